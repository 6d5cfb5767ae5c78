//! The options that a board already holds. They are a start, which the user edits.

use super::Course;
use crate::{
    analysis::reading::Question,
    board::{Board, Card, LinkKind},
    i18n::Lang,
    phrase,
    text::{markdown, words::fold},
};

pub(super) const INACTION: &str = "nothing";
/// The option that a question proposes, which the reading's sides are for and against.
pub(super) const PROPOSAL: &str = "proposal";
const MAX_NAME_CHARS: usize = 120;
const MOST: usize = 8;
const OPENINGS: &str = "should we |should i |shall we |shall i |do we |do i |whether to |faut-il |dois-je |devrais-je |\
    devons-nous |devrions-nous |doit-on ";

fn course(id: &str, name: &str) -> Course {
    let mut letters = name.trim().chars();
    Course { id: id.into(), name: letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect() }
}

/// A card that is tagged or worded as an option, or that gives its words to the group around it.
fn is_option(board: &Board, card: &Card) -> bool {
    let words = fold(markdown::head(&card.text, MAX_NAME_CHARS));
    let is_named_so = words.trim_start_matches(['#', '*', ' ']).starts_with("option ");
    let names_its_group = || board.groups_around(card).iter().any(|group| group.label.trim() == card.text.trim());
    is_named_so || card.tags.iter().any(|tag| tag.eq_ignore_ascii_case("option")) || names_its_group()
}

/// An open question leads to its options, and they have points of their own.
fn is_an_answer(board: &Board, card: &Card, question: &Question) -> bool {
    let links = || board.links_of(&card.id);
    let is_led_to = links().any(|link| Some(&link.from) == question.card.as_ref() && link.kind == LinkKind::Implies);
    !question.has_sides && is_led_to && links().count() > 1 && !card.text.trim_end().ends_with('?')
}

/// "Should we sell or lease?" proposes two things.
fn proposed(question: &Question, lang: Lang) -> Vec<Course> {
    let asked = markdown::title(&question.text, 2 * MAX_NAME_CHARS);
    let asked = asked.trim_end_matches(['?', ' ', '\u{a0}', '\u{202f}']);
    let opens = |opening: &&str| asked.get(..opening.len()).is_some_and(|start| start.eq_ignore_ascii_case(opening));
    let Some(deed) = OPENINGS.split('|').find(opens).map(|opening| &asked[opening.len()..]) else {
        let name = if question.has_sides { phrase!("decide-yes").say(lang) } else { String::new() };
        return vec![course(PROPOSAL, &name)];
    };
    match [" or ", " ou "].iter().find_map(|or| deed.split_once(or)) {
        Some((first, "not" | "non" | "pas")) => vec![course(PROPOSAL, first.trim_end_matches(','))],
        Some((first, second)) => vec![course("first", first.trim_end_matches(',')), course("second", second)],
        None => vec![course(PROPOSAL, deed)],
    }
}

pub(super) fn held_by(board: &Board, cards: &[&Card], question: &Question, lang: Lang) -> Vec<Course> {
    let written = cards.iter().filter(|card| is_option(board, card) || is_an_answer(board, card, question));
    let named = |card: &&Card| course(card.id.as_str(), &markdown::title(&card.text, MAX_NAME_CHARS));
    let mut options: Vec<Course> = written.take(MOST).map(named).collect();
    if options.is_empty() {
        options = proposed(question, lang);
    }
    options.push(course(INACTION, &phrase!("decide-nothing").say(lang)));
    options
}
