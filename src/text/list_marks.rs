//! What starts an item of a list: Markdown's marks, a word processor's bullets, letters and dotted numbers.

use crate::board::Set;

const BULLETS: [char; 14] = ['-', '*', '+', '•', '◦', '▪', '‣', '·', '–', '○', '■', '●', '\u{f0b7}', '\u{f0a7}'];
const ROMAN: [&str; 12] = ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii"];

/// With no indents to go by, a new style of mark starts a deeper level.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Style {
    Bullet(char),
    /// Of so many parts: `1.2` has two.
    Number(usize),
    Letter {
        is_capital: bool,
    },
    Roman {
        is_capital: bool,
    },
}

/// "A." may be an initial and "1.5" a quantity, so such a mark counts only as one of a series.
pub(super) struct Marks<'a> {
    /// The first word of every line, without the dot or the bracket after it.
    openings: Set<&'a str>,
    last_letter: Option<char>,
}

fn first_word(line: &str) -> (&str, &str) {
    line.split_once(char::is_whitespace).map_or((line, ""), |(word, rest)| (word, rest.trim_start()))
}

fn bare(word: &str) -> &str {
    word.trim_start_matches('(').trim_end_matches(['.', ')'])
}

impl<'a> Marks<'a> {
    pub fn of(text: &'a str) -> Self {
        let openings = text.lines().map(|line| bare(first_word(line.trim_start()).0));
        Self { openings: openings.filter(|word| word.len() < 12).collect(), last_letter: None }
    }

    /// The style of a line's mark, and the text after it. `is_in_list` if the line before is an item.
    pub fn item<'b>(&mut self, line: &'b str, is_in_list: bool) -> Option<(Style, &'b str)> {
        let (word, rest) = first_word(line);
        let (name, is_closed) = (bare(word), word.ends_with(['.', ')']));
        let is_number = |part: &str| (1..=3).contains(&part.len()) && part.bytes().all(|it| it.is_ascii_digit());
        let style = match word.chars().next()? {
            '-' | '*' | '+' | '•' if word.chars().count() == 1 => Style::Bullet('-'),
            bullet if BULLETS.contains(&bullet) && word.len() == bullet.len_utf8() => Style::Bullet(bullet),
            bullet @ ('o' | '§') if line[bullet.len_utf8()..].starts_with('\t') => Style::Bullet(bullet),
            _ if is_closed && is_number(name) => Style::Number(1),
            _ if name.contains('.') && name.split('.').all(is_number) => self.dotted(name)?,
            _ if is_closed && !rest.is_empty() => self.lettered(name, is_in_list)?,
            _ => return None,
        };
        Some((style, rest))
    }

    fn dotted(&self, name: &str) -> Option<Style> {
        let (parent, last) = name.rsplit_once('.')?;
        let before = match last.parse::<u32>().ok()?.checked_sub(1)? {
            0 => parent.to_owned(),
            number => format!("{parent}.{number}"),
        };
        (self.openings.contains(parent) && self.openings.contains(&*before))
            .then(|| Style::Number(name.split('.').count()))
    }

    fn lettered(&mut self, name: &str, is_in_list: bool) -> Option<Style> {
        let (is_capital, lower) = (name.starts_with(char::is_uppercase), name.to_ascii_lowercase());
        let opens_a_line =
            |other: &str| self.openings.contains(&*if is_capital { other.to_uppercase() } else { other.into() });
        let may_be_alone = is_in_list && !is_capital;
        let letter = lower.chars().next().filter(|letter| lower.len() == 1 && letter.is_ascii_lowercase());
        let before = letter.map(|letter| char::from(letter as u8 - 1));
        let roman = ROMAN
            .iter()
            .position(|numeral| *numeral == lower)
            .filter(|_| before.is_none() || before != self.last_letter);
        match (roman, letter) {
            (Some(0), _) if may_be_alone || opens_a_line("ii") => Some(Style::Roman { is_capital }),
            (Some(place @ 1..), _) if opens_a_line(ROMAN[place - 1]) => Some(Style::Roman { is_capital }),
            (_, Some(letter)) => {
                let is_in_series = if letter == 'a' {
                    may_be_alone || opens_a_line("b")
                } else {
                    opens_a_line("a") && opens_a_line(&before?.to_string())
                };
                self.last_letter = Some(letter);
                is_in_series.then_some(Style::Letter { is_capital })
            }
            _ => None,
        }
    }
}
