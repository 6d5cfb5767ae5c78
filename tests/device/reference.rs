//! The hand-written inference agrees with PyTorch's, whose outputs `examples/tuning/reference.py` wrote down.

use kairos::text::meaning::{
    Reading,
    judge::{Judgement, Outcome, Piece, Query},
};
use serde::Deserialize;

use crate::MODELS;

#[derive(Deserialize)]
struct Reference {
    /// Two texts and their cosine.
    likeness: Vec<(String, String, f32)>,
    /// A card, a question, and how likely it is to be against and for.
    sides: Vec<(String, String, f32, f32)>,
    /// The same for a sentence and an earlier position.
    stances: Vec<(String, String, f32, f32)>,
    /// A kind of piece, a text, and the odds of its first two labels.
    acts: Vec<(usize, String, f32, f32)>,
}

fn reference() -> Reference {
    serde_json::from_str(include_str!("../fixtures/judge-reference.json")).unwrap()
}

fn answer(query: &Query) -> Outcome {
    let Judgement(_, outcome) = MODELS.1.answer(&MODELS.0, query);
    outcome
}

/// The weights are rounded to eight bits, so the outputs differ a little.
fn assert_small(errors: &[f32], mean: f32, worst: f32) {
    let is_small = errors.iter().sum::<f32>() / (errors.len() as f32) < mean && errors.iter().all(|it| *it < worst);
    assert!(is_small, "{errors:?}");
}

#[test]
fn cards_are_placed_as_the_library_places_them() {
    let place = |text: &str| match answer(&Query::Point(text.into())) {
        Outcome::Place(Reading(_, Some(vector))) => vector.unfolded(),
        other => panic!("{text}: {other:?}"),
    };
    let error = |(a, b, cosine): &(String, String, f32)| (place(a).cosine(&place(b)) - cosine).abs();
    assert_small(&reference().likeness.iter().map(error).collect::<Vec<_>>(), 0.015, 0.04);
}

fn error(query: &Query, at_odds: f32, at_one: f32) -> f32 {
    let Outcome::Odds(Some(odds)) = answer(query) else { panic!("{query:?} was not read") };
    (odds.at_odds - at_odds).abs().max((odds.at_one - at_one).abs())
}

#[test]
fn two_texts_are_judged_as_the_library_judges_them() {
    let errors = reference().sides.into_iter().map(|(a, b, no, yes)| error(&Query::Side(a.into(), b.into()), no, yes));
    assert_small(&Vec::from_iter(errors), 0.04, 0.15);
}

#[test]
fn conversations_are_judged_as_the_library_judges_them() {
    let Reference { stances, acts, .. } = reference();
    let errors = stances.into_iter().map(|(a, b, no, yes)| error(&Query::Stance(a.into(), b.into()), no, yes));
    assert_small(&Vec::from_iter(errors), 0.04, 0.2);
    let pieces = [Piece::Prompt, Piece::Opening, Piece::Remark];
    let errors = acts.into_iter().map(|(piece, text, a, b)| error(&Query::Act(pieces[piece], text.into()), a, b));
    assert_small(&Vec::from_iter(errors), 0.02, 0.15);
}

#[test]
fn a_script_that_the_models_do_not_know_is_not_guessed_at() {
    let [one, other] = ["家賃が高すぎる", "Аренда слишком дорогая"];
    assert_eq!(answer(&Query::Relation(one.into(), other.into())), Outcome::Odds(None));
    assert!(matches!(answer(&Query::Point(one.into())), Outcome::Place(Reading(_, None))));
}

#[test]
fn invisible_marks_are_read_as_spaces() {
    let place = |text: &str| match answer(&Query::Point(text.into())) {
        Outcome::Place(Reading(_, vector)) => vector,
        Outcome::Odds(_) => None,
    };
    let plain = place("The rent is too high");
    assert!(plain.is_some() && plain == place("\u{feff}The rent\u{200b}is too\u{200e}high"));
}
