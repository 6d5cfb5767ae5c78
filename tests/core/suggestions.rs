//! Each row of the suggestion table where it holds, and where it just fails to.

use kairos::analysis::{
    Analysis, Counts, Direction, Operation, Trend,
    suggestion::{Situation, suggest},
};

use crate::{harness::*, signals::unlike};

fn board(cards: usize, links: usize, isolated: usize, score: u32) -> Analysis {
    Analysis { score, counts: Counts { cards, links, isolated, ..Counts::default() }, ..Analysis::default() }
}

fn told(analysis: &Analysis, situation: Situation) -> String {
    let suggestion = suggest(analysis, situation);
    let mode = suggestion.mode.map(|mode| format!(" {mode:?}")).unwrap_or_default();
    format!("{}{mode} {:?}", suggestion.operation.map_or("nothing", Operation::name), suggestion.urgency).to_lowercase()
}

#[test]
fn a_selection_comes_first() {
    let rows = [
        (0, 0, "develop deepen urgent"),
        (1, 0, "develop deepen normal"),
        (5, 0, "develop deepen normal"),
        (6, 4, "link normal"),
        (6, 5, "develop deepen normal"),
        (9, 10, "link normal"),
        (9, 11, "develop deepen normal"),
        (10, 0, "synthesise normal"),
    ];
    for (selected, linked_pairs, expected) in rows {
        assert_eq!(told(&board(20, 0, 20, 6), Situation { selected, linked_pairs, just_synthesised: false }), expected);
    }
}

#[test]
fn then_the_first_row_that_holds_for_the_board() {
    let converging = |score| Analysis {
        trend: Trend { direction: Direction::Converging, ..Trend::default() },
        ..board(9, 0, 9, score)
    };
    let rows = [
        (board(2, 0, 2, 6), "develop deepen high"),
        (board(3, 0, 3, 4), "develop deepen urgent"),
        (board(3, 0, 3, 3), "develop deepen normal"),
        (converging(2), "develop deepen high"),
        (converging(1), "develop deepen medium"),
        (board(5, 2, 2, 0), "link medium"),
        (board(4, 0, 4, 0), "nothing normal"),
        (board(10, 6, 3, 0), "nothing normal"),
        (board(12, 10, 0, 0), "synthesise high"),
        (board(11, 20, 0, 0), "nothing normal"),
        (board(15, 12, 0, 0), "synthesise medium"),
        (board(15, 12, 1, 1), "nothing normal"),
        (board(15, 12, 1, 2), "develop deepen normal"),
    ];
    for (analysis, expected) in rows {
        assert_eq!(told(&analysis, Situation::default()), expected, "{:?}", analysis.counts);
    }
}

fn chain(cards: usize) -> Tab {
    Tab::with_canvas(&canvas(&unlike(cards), &(1..cards).map(|at| (at - 1, at)).collect::<Vec<_>>()))
}

#[test]
fn after_a_synthesis_the_board_rests_for_a_minute_and_until_it_has_changed() {
    for (millis, added, expected) in [(50_000, 3, false), (61_000, 2, false), (61_000, 3, true)] {
        let mut tab = chain(20);
        assert_eq!(tab.advice().highlighted, Some(Operation::Synthesise));
        tab.run("op-synthesise");
        tab.wait(millis);
        unlike(20 + added)[20..].iter().for_each(|text| _ = tab.write(text));
        assert_eq!(tab.advice().highlighted == Some(Operation::Synthesise), expected);
    }
}

#[test]
fn a_manual_choice_stands_until_the_selection_or_a_tenth_of_the_board_changes() {
    let mut tab = chain(20);
    tab.run("op-link");
    tab.settle();
    assert_eq!(tab.advice().highlighted, Some(Operation::Link));
    let mut other = tab.reopened();
    for (card, expected) in [("c0", Some(Operation::Link)), ("c5", None)] {
        other.pick(&[&id(card)]);
        other.run("delete");
        other.settle();
        tab.hear();
        assert_eq!(tab.manual_choice(), expected);
    }
    tab.run("op-link");
    tab.pick(&[&id("c9")]);
    assert_eq!(tab.advice().highlighted, Some(Operation::Develop));
}
