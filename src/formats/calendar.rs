//! The day to look at a decision again, as an iCalendar file (RFC 5545).

use jiff::{Timestamp, civil::Date};

use crate::board::Time;

const MAX_LINE_BYTES: usize = 75;

pub struct Reminder<'a> {
    /// The same each time, so that a calendar moves the event and makes no second.
    pub id: &'a str,
    pub day: &'a str,
    pub title: &'a str,
    pub notes: &'a str,
}

fn escape(text: &str) -> String {
    let text = text.replace('\\', "\\\\").replace(';', "\\;").replace(',', "\\,").replace('\n', "\\n");
    text.replace(char::is_control, " ")
}

fn folded(mut line: &str) -> String {
    let mut pieces = Vec::new();
    while !line.is_empty() {
        let piece;
        (piece, line) = line.split_at(line.floor_char_boundary(MAX_LINE_BYTES - 1));
        pieces.push(piece);
    }
    pieces.join("\r\n ") + "\r\n"
}

/// A date or a time of ISO 8601, without its separators.
fn compact(moment: impl ToString) -> String {
    moment.to_string().replace(['-', ':'], "")
}

/// `None` if the day is no date.
pub fn write(reminder: &Reminder, now: Time) -> Option<String> {
    let day: Date = reminder.day.parse().ok()?;
    let lines = [
        "BEGIN:VCALENDAR".into(),
        "VERSION:2.0".into(),
        "PRODID:-//Kairos//Decision//EN".into(),
        "BEGIN:VEVENT".into(),
        format!("UID:kairos-{}", escape(reminder.id)),
        format!("DTSTAMP:{}", compact(format_args!("{:.0}", Timestamp::from_millisecond(now as i64).ok()?))),
        format!("DTSTART;VALUE=DATE:{}", compact(day)),
        format!("DTEND;VALUE=DATE:{}", compact(day.tomorrow().ok()?)),
        format!("SUMMARY:{}", escape(reminder.title)),
        format!("DESCRIPTION:{}", escape(reminder.notes)),
        "END:VEVENT".into(),
        "END:VCALENDAR".to_owned(),
    ];
    Some(lines.iter().map(|line| folded(line)).collect())
}
