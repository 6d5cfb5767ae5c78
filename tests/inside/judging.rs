//! The reading on the device, with a judge that says what each test has it say. `tests/device` has the real one.

use super::reader::*;
use crate::{
    editor::{
        Effect,
        services::judging::{Job, Report},
    },
    phrase,
    service::store::VECTORS,
    text::meaning::{
        Model, Reading, hash,
        judge::{JUDGE_ID, Judgement, Odds, Outcome, Query},
    },
};

/// Each card is the subject that they share, its point, and two words of its own.
const POINTS: [&str; 3] = ["rent", "timber", "tides"];
const OWN: [&str; 16] = [
    "amber", "birch", "cedar", "delta", "ember", "fjord", "grove", "heath", "inlet", "jetty", "knoll", "larch",
    "marsh", "north", "oaken", "plume",
];
const QUESTION: &str = "should we move to the harbour";

fn board(points: &[usize]) -> Tab {
    let text = |(at, point): (usize, &usize)| format!("the {} {} {}", POINTS[*point], OWN[2 * at], OWN[2 * at + 1]);
    let texts: Vec<String> = std::iter::once(QUESTION.into()).chain(points.iter().enumerate().map(text)).collect();
    let mut tab = Tab::with_canvas(&canvas(&texts, &[]));
    let words = QUESTION.split(' ').chain(POINTS).chain(OWN).map(|word| format!("▁{word}")).collect::<Vec<_>>();
    let rows: Vec<[&str; 1]> = words.iter().map(|word| [word.as_str()]).collect();
    tab.pack = toy_knowing(&rows.iter().map(|row| &row[..]).collect::<Vec<_>>(), 0);
    tab
}

fn point_of(text: &str) -> &str {
    text.split(' ').nth(1).unwrap()
}

/// Cards of one point are the same, and every card is for the question.
fn agreeable(query: &Query) -> Odds {
    match query {
        Query::Relation(older, newer) if point_of(older) != point_of(newer) => Odds { at_odds: 0.01, at_one: 0.01 },
        _ => Odds { at_odds: 0.01, at_one: 0.95 },
    }
}

impl Tab {
    fn jobs(&mut self) -> Vec<Job> {
        self.settle();
        let effects = std::mem::take(&mut self.unanswered).into_iter();
        effects.filter_map(|effect| if let Effect::Judge(job) = effect { Some(job) } else { None }).collect()
    }

    /// Answers until nothing is left to ask, and returns all that was asked.
    fn judge(&mut self, odds: impl Fn(&Query) -> Odds) -> Vec<Query> {
        let (model, mut asked) = (Model::unpack(&self.pack).unwrap(), Vec::new());
        let answer = |query: &Query| match query {
            Query::Point(text) => Outcome::Place(Reading(hash(text), model.read(&[point_of(text)]).remove(0).1)),
            _ => Outcome::Odds(Some(odds(query))),
        };
        while let jobs = self.jobs()
            && !jobs.is_empty()
        {
            for job in jobs {
                match job {
                    Job::Ask(queries) => {
                        let judgements = queries.iter().map(|query| Judgement(query.about(), answer(query))).collect();
                        self.send(Msg::Judge(Report::Judged(judgements)));
                        asked.extend(queries);
                    }
                    Job::Store(board, judgements) => {
                        for judgement in judgements {
                            let key = [VECTORS, board.as_str(), JUDGE_ID, &judgement.0.name()].map(String::from);
                            self.disk.borrow_mut().shelves.insert(key.into(), serde_json::to_vec(&judgement).unwrap());
                        }
                    }
                }
            }
        }
        asked
    }
}

fn judged(points: &[usize], odds: impl Fn(&Query) -> Odds) -> Tab {
    let mut tab = board(points);
    tab.run("read-on-device");
    tab.judge(odds);
    tab
}

#[test]
fn the_download_is_offered_from_six_cards_until_it_is_declined() {
    assert_eq!(board(&[0, 1, 2, 0]).scene().download_offered(), None);
    let mut tab = board(&[0, 1, 2, 0, 1]);
    assert!(tab.scene().download_offered().is_some_and(|megabytes| megabytes <= 100));
    assert_eq!((tab.jobs().len(), tab.embedded.len()), (0, 0));
    tab.send(Msg::DeclineDevice);
    assert_eq!(tab.reopened().scene().download_offered(), None);
}

#[test]
fn a_lone_doubt_asks_and_scores_nothing() {
    let tab = judged(&[0, 1, 0], agreeable);
    assert_eq!((tab.open_kinds(), tab.oxygen(), tab.is_busy()), (vec![Repeat], 100, false));
    assert_eq!(tab.say(&tab.finding(Repeat).headline()), "Same point?");
}

#[test]
fn many_doubts_seem_to_circle_until_they_are_settled() {
    let mut tab = judged(&[0, 1, 0, 2, 1, 0, 1, 2], agreeable);
    assert_eq!((tab.open_kinds(), tab.oxygen()), (vec![Repeat; 3], 40));
    assert!(tab.banner().contains("seem"), "{}", tab.banner());
    tab.act(Repeat, Action::Gather);
    tab.act(Repeat, Action::Dismiss);
    assert_eq!(tab.oxygen(), 100);
}

#[test]
fn a_review_outranks_the_device() {
    let mut tab = on_server(judged(&[0, 1, 0, 1, 0, 1], agreeable));
    tab.ask("op-review");
    let points = (1..=6).map(|at| tab.point(OWN[at], if at % 2 == 0 { "against" } else { "for" }, &[at]));
    tab.reply(&serde_json::json!({ "points": points.collect::<Vec<_>>() }).to_string());
    assert_eq!((tab.open_kinds(), tab.oxygen()), (vec![Objection; 3], 100));
}

#[test]
fn cards_at_odds_are_a_tension_and_no_repeat() {
    let tab = judged(&[0, 1, 0], |query| {
        let Odds { at_odds, at_one } = agreeable(query);
        Odds { at_odds: at_one, at_one: at_odds }
    });
    assert_eq!((tab.open_kinds(), tab.finding(Tension).cards), (vec![Tension], ids(&[1, 3])));
    assert_eq!(tab.finding(Tension).by, Reader::Device);
    let mut tab = on_server(tab);
    tab.ask("op-review");
    let points = (1..=3).map(|at| tab.point(OWN[at], "none", &[at]));
    tab.reply(&serde_json::json!({ "points": points.collect::<Vec<_>>(), "tensions": [] }).to_string());
    assert_eq!(tab.open_kinds(), []);
}

#[test]
fn only_what_is_new_is_judged_after_an_edit_or_a_reload() {
    let first = judged(&[0, 1, 0, 2], agreeable);
    let mut tab = first.reopened();
    tab.pack.clone_from(&first.pack);
    assert_eq!((tab.judge(agreeable), &tab.view.insight.reading), (Vec::new(), &first.view.insight.reading));
    tab.write("the timber oaken plume");
    let asked = tab.judge(agreeable);
    assert!(!asked.is_empty());
    assert!(asked.iter().all(|query| format!("{query:?}").contains("oaken")));
}

#[test]
fn a_private_boards_judgements_are_not_stored() {
    let mut tab = board(&[0, 1, 0]);
    tab.make_private();
    tab.run("read-on-device");
    tab.judge(agreeable);
    assert_eq!((tab.open_kinds(), tab.shelved(&[VECTORS])), (vec![Repeat], String::new()));
}

#[test]
fn a_failed_download_says_so_and_leaves_the_other_readers_working() {
    let mut tab = board(&[0, 1, 0]);
    tab.run("read-on-device");
    tab.jobs();
    tab.send(Msg::Judge(Report::Failed(phrase!("meaning-corrupt"))));
    assert!(tab.notices().contains("Wording and Review still work"));
    tab.write("The van is big enough");
    tab.write("The van is not big enough");
    assert_eq!((tab.jobs().len(), tab.open_kinds(), tab.is_busy()), (0, vec![Tension], false));
    tab.run("read-on-device");
    tab.judge(agreeable);
    assert!(tab.open_kinds().contains(&Repeat));
}

#[test]
fn it_says_which_cards_it_cannot_read() {
    let mut tab = board(&[0, 1]);
    tab.write("港の家賃は半分です");
    tab.write("nous ne sommes pas dans le port et il est loin");
    tab.run("read-on-device");
    let asked = tab.judge(agreeable);
    assert_eq!((tab.view.insight.reading.checked.foreign, tab.view.insight.reading.checked.french), (1, 1));
    assert!(asked.iter().all(|query| matches!(query, Query::Point(_)) || !format!("{query:?}").contains("nous")));
}
