//! What kind of work a recording is, and names for it.

use super::{Action, Class, Source, Step, recording::Recording};
use crate::{
    board::{Map, Time, sorting::SharedSort},
    i18n::{Lang, Phrase},
    phrase,
    text::{markdown, words},
};

/// Such as `2026-03-09`.
pub fn date(local: Time) -> String {
    let moment = jiff::Timestamp::from_millisecond(local as i64).unwrap_or_default();
    let day = jiff::tz::Offset::UTC.to_datetime(moment).date();
    format!("{}-{:02}-{:02}", day.year(), day.month(), day.day())
}

pub fn classify(recording: &Recording, steps: &[Step]) -> Class {
    let is_on_older_cards =
        |action: &Action| action.targets().iter().any(|target| !matches!(target.from, Source::Step(_)));
    let class_of = |step: &Step| match &step.action {
        Action::Write { .. } => Some(Class::Entry),
        Action::Find { .. } => Some(Class::Search),
        Action::Ask { .. } | Action::Other { .. } => Some(Class::Other),
        Action::Arrange { .. } | Action::Title { .. } => Some(Class::Edit),
        action => is_on_older_cards(action).then_some(Class::Edit),
    };
    let count = |class: &Class| steps.iter().filter(|step| class_of(step) == Some(*class)).count();
    match [Class::Other, Class::Edit, Class::Search, Class::Entry].into_iter().max_by_key(count) {
        Some(class) if !steps.is_empty() => class,
        _ if recording.events.iter().any(|event| event.deed == Default::default()) => Class::Navigation,
        _ => Class::Other,
    }
}

/// The most used first, capitalised. The first text is taken for the subject, and what was only touched counts
/// if nothing was typed.
fn keywords(recording: &Recording, steps: &[Step], class: Class) -> Vec<String> {
    let is_telling = |step: &&Step| class != Class::Search || matches!(step.action, Action::Find { .. });
    let typed: Vec<String> = steps.iter().filter(is_telling).filter_map(|step| step.action.words()).collect();
    let touched = recording.events.iter().rev().filter(|it| it.target.frame.is_some() && it.typed.is_empty());
    let texts = typed
        .iter()
        .zip([250].into_iter().chain(std::iter::repeat(100)))
        .chain(touched.take(if typed.concat().is_empty() { 50 } else { 0 }).map(|event| (&event.target.label, 1)));
    let mut counts: Map<String, (usize, usize, String)> = Map::default();
    for (text, weight) in texts {
        for word in words::keywords(&markdown::plain(markdown::head(text, 500))) {
            let (first, mut letters) = (counts.len(), markdown::head(word.written, 24).chars());
            let capitalised = letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect();
            counts.entry(word.folded).or_insert((0, first, capitalised)).0 += weight;
        }
    }
    let mut counted = Vec::from_iter(counts.into_values());
    counted.sort_shared_by_key(|(count, first, _)| (std::cmp::Reverse(*count), *first));
    counted.into_iter().take(5).map(|(.., word)| word).collect()
}

/// `name`, or the same with the first number that no other has.
pub fn unique(name: &str, taken: &[&str]) -> String {
    let is_free = |name: &String| taken.iter().all(|other| words::fold(other) != words::fold(name));
    let mut names = std::iter::once(name.to_owned()).chain((2..).map(|number| format!("{name}_{number}")));
    names.find(is_free).unwrap_or_default()
}

/// The best first. `local` is the time on the user's clock.
pub fn propose(recording: &Recording, steps: &[Step], local: Time, lang: Lang, taken: &[&str]) -> Vec<String> {
    let (class, date) = (classify(recording, steps), date(local));
    let keywords = keywords(recording, steps, class);
    let title = words::keywords(&recording.start.origin.title).into_iter().take(3).map(|word| word.written);
    let board = Some(title.collect::<Vec<_>>().join("_")).filter(|it| !it.is_empty()).unwrap_or("Kairos".into());
    let time = format!("{:02}{:02}", local / 3_600_000 % 24, local / 60_000 % 60);
    let main = steps
        .iter()
        .rev()
        .max_by_key(|step| steps.iter().take(200).filter(|it| it.action.verb() == step.action.verb()).count());
    let verb = main.map(|step| step.action.title().say(lang)).unwrap_or_default();
    let name = |class: Class, keywords: &[String]| {
        let subject = if keywords.is_empty() { board.clone() } else { keywords.join("_") };
        let pattern = Phrase::new(format!("name-{}", Class::NAMES[class as usize].1)).with("subject", subject);
        pattern
            .with("board", &*board)
            .with("action", verb.split(' ').next().unwrap_or_default())
            .with("date", &*date)
            .with("time", &*time)
            .say(lang)
    };
    let (main, more) = keywords.split_at(keywords.len().min(3));
    let plain = phrase!("name-plain", subject = keywords.join(" "), kind = class.label()).say(lang);
    let mut names = Vec::new();
    let candidates = [
        Some(name(class, main)),
        Some(name(class, more)).filter(|_| more.len() != 1),
        Some(plain).filter(|_| !main.is_empty()),
    ];
    for candidate in candidates.into_iter().flatten().chain([name(Class::Other, &[])]) {
        names.extend(Some(unique(&candidate, taken)).filter(|name| !names.contains(name)));
    }
    names
}
