//! The ways in which models write a review.

use proptest::prelude::*;

use super::reader::*;
use crate::{
    analysis::reading::review::Review,
    assistant::review::{Answer, Request},
    board::Set,
};

fn read(tab: &Tab, reply: &str) -> Answer {
    Answer::read(&Request::for_board(tab.board()).unwrap().1, tab.board(), reply)
}

#[test]
fn a_reply_reads_the_same_however_it_is_dressed() {
    let tab = decision();
    let (plain, pretty) = (tab.full_review().to_string(), format!("{:#}", tab.full_review()));
    let clean = read(&tab, &plain).found;
    assert_eq!((clean.points.len(), clean.tensions.len(), clean.assumptions.len(), clean.missing.len()), (5, 1, 1, 1));
    let mut is_opening = false;
    let curl = |c: char| {
        is_opening ^= c == '"';
        if c != '"' {
            c
        } else if is_opening {
            '“'
        } else {
            '”'
        }
    };
    for reply in [
        format!("Sure. The points: below.\n\n```json\n{pretty}\n```\nAnything else?"),
        format!("<think>\"points\": [{{\"cards\": [\"c2\"]}}]</think>{plain}"),
        pretty.replace("\n    }\n", "\n    },\n").replace("\"\n      ]", "\",\n      ]"),
        plain.replace('[', "\\[").replace(']', "\\]"),
        plain.chars().map(curl).collect(),
        plain.replace("\"for\"", "\"Pour\"").replace(&format!("\"{}\"", tab.alias(3)), &tab.alias(3)[1..]),
        plain.replace(&format!("\"{}\"", tab.alias(2)), &format!("\"{}\"", DECISION[2])),
    ] {
        let answer = read(&tab, &reply);
        assert_eq!((answer.found, answer.dropped), (clean.clone(), Vec::new()), "{reply}");
    }
}

#[test]
fn wherever_a_reply_is_cut_what_is_kept_was_in_it() {
    let tab = decision();
    let whole = tab.full_review().to_string();
    let all = read(&tab, &whole).found;
    for end in 0..whole.len() - 1 {
        let Answer { found, dropped, change } = read(&tab, &whole[..end]);
        assert!(all.points.starts_with(&found.points));
        assert!(all.tensions.starts_with(&found.tensions));
        assert!(change.is_none() || !dropped.is_empty(), "nothing is said of {}", &whole[..end]);
    }
}

#[test]
fn any_reply_leaves_each_card_in_one_point_at_most() {
    let tab = decision();
    let piece = r#"("points":\[|"tensions":\[|\{"cards":\["c[0-9]","c1?[0-9]"\]\},|\{"card":[0-9]\}|[\]\[{}",\\é]|"side":"for")"#;
    proptest!(seeded(300), |(pieces in prop::collection::vec(piece, 0..24))| {
        let mut board = tab.board().clone();
        if let Some(change) = read(&tab, &pieces.concat()).change {
            board.apply(change).unwrap();
        }
        let (review, mut seen) = (Review::of(&board), Set::default());
        prop_assert!(review.points.iter().flat_map(|point| &point.cards).all(|card| seen.insert(card) && board.card(card).is_some()));
        prop_assert!(review.tensions.iter().all(|tension| tension.cards[0] != tension.cards[1]));
        prop_assert_eq!(texts(&board), DECISION);
    });
}

#[test]
fn a_reply_that_puts_every_card_in_every_point_is_no_reading() {
    let tab = decision();
    let cards: Vec<String> = (1..9).map(|place| tab.alias(place)).collect();
    let points = ["Move", "Stay", "Wait"].map(|name| serde_json::json!({ "name": name, "cards": cards }));
    let answer = read(&tab, &serde_json::json!({ "points": points }).to_string());
    assert!(answer.change.is_none());
    assert_eq!(answer.dropped, [crate::phrase!("review-no-sorting")]);
}
