//! What the device makes of the notes that nothing was fitted to. The floors lie a little under the figures in
//! `docs/analysis.md`, since processors round differently.

use std::collections::BTreeSet;

use kairos::{
    analysis::{
        Activity, Analysis, Corpus, Subject,
        reading::{FindingKind, Lens, Reading, Side},
    },
    board::{Board, CARD_SIZE, Card, Id, Op},
};

use crate::{MODELS, judging};

fn read(texts: &[&str]) -> (Reading, bool) {
    let card = |(place, text): (usize, &&str)| {
        let card =
            Card { id: id(place), order: place as u64 + 1, text: (*text).into(), size: CARD_SIZE, ..Card::default() };
        Op::Put(card.into())
    };
    let mut board = Board::default();
    board.apply(texts.iter().enumerate().map(card).collect()).unwrap();
    let (mut corpus, activity) = (Corpus::of(board), Activity::default());
    corpus.meanings.learn(MODELS.0.read(texts));
    judging::read(&MODELS.1, &MODELS.0, &mut corpus);
    let subject = Subject::through(Lens::new(true), &corpus, &activity);
    (subject.reading().clone(), Analysis::of(&subject).is_circling())
}

fn id(place: usize) -> Id {
    format!("c{place:02}").as_str().into()
}

fn pairs<'a>(groups: impl Iterator<Item = &'a Vec<Id>>) -> BTreeSet<[Id; 2]> {
    let within = |cards: &'a Vec<Id>| cards.iter().flat_map(move |a| cards.iter().map(move |b| [a.clone(), b.clone()]));
    groups.flat_map(within).filter(|[a, b]| a < b).collect()
}

#[derive(Debug, Default)]
struct Tally {
    right: usize,
    wrong: usize,
    marked: usize,
}

impl Tally {
    fn add<'a>(&mut self, found: impl Iterator<Item = &'a Vec<Id>>, labels: &[&str]) {
        let with = |label: &&str| (0..labels.len()).filter(|place| labels[*place] == *label).map(id).collect();
        let groups: Vec<Vec<Id>> = labels.iter().filter(|label| **label != ".").map(with).collect();
        let (found, marked) = (pairs(found), pairs(groups.iter()));
        self.right += found.intersection(&marked).count();
        self.wrong += found.difference(&marked).count();
        self.marked += marked.len();
    }
}

/// Of each file's stuck boards every sixth, and of its healthy ones too, as `examples/tuning/boards.py` splits them.
fn reported(is_stuck: bool) -> Vec<&'static str> {
    let files = [
        include_str!("../fixtures/notes/notes-en-life.txt"),
        include_str!("../fixtures/notes/notes-en-public.txt"),
        include_str!("../fixtures/notes/notes-en-work.txt"),
        include_str!("../fixtures/notes/notes-fr-life.txt"),
        include_str!("../fixtures/notes/notes-fr-work.txt"),
    ];
    let is_of_kind = |board: &&str| board.lines().next().unwrap().ends_with("stuck") == is_stuck;
    files.into_iter().flat_map(|file| file.split("\n# ").filter(is_of_kind).skip(5).step_by(6)).collect()
}

#[test]
fn it_finds_some_repeats_and_tensions_of_oblique_notes_and_rarely_cries_wolf() {
    let (mut points, mut tensions, mut alarms) = (Tally::default(), Tally::default(), [0, 0]);
    for is_stuck in [false, true] {
        for board in reported(is_stuck) {
            let rows: Vec<Vec<&str>> = board.trim().lines().skip(1).map(|line| line.splitn(4, ' ').collect()).collect();
            let column = |place: usize| rows.iter().map(|row| row[place]).collect::<Vec<_>>();
            let (reading, is_circling) = read(&column(3));
            points.add(reading.points.iter().map(|point| &point.cards), &column(1));
            tensions.add(reading.open().filter(|it| it.kind == FindingKind::Tension).map(|it| &it.cards), &column(2));
            alarms[usize::from(is_stuck)] += usize::from(is_circling);
        }
    }
    assert!(100 * points.right >= 15 * points.marked, "{points:?}");
    assert!(points.wrong <= 25, "{points:?}");
    assert!(100 * tensions.right >= 27 * tensions.marked, "{tensions:?}");
    assert!(tensions.wrong <= 15, "{tensions:?}");
    assert!(alarms[0] <= 1, "{alarms:?}");
    assert!(alarms[1] >= 4, "{alarms:?}");
}

#[test]
fn it_sees_a_missing_side_where_the_cards_speak_of_the_question() {
    let mut cards = vec![
        "The town should close the high street to cars",
        "Closing the high street to cars would make the air cleaner",
        "Children would be safer on a high street without cars",
        "A car-free high street leaves room for trees and market stalls",
        "Shops do better when the street is pleasant to walk along",
        "Traffic noise in the town centre would stop",
    ];
    let is_one_sided = |reading: &Reading| reading.open().any(|finding| finding.kind == FindingKind::OneSided);
    assert!(is_one_sided(&read(&cards).0));
    cards.extend([
        "Closing the street to cars would ruin the shops",
        "Disabled people need their cars to reach the town",
    ]);
    let (reading, _) = read(&cards);
    assert!(!is_one_sided(&reading));
    assert!(reading.cards_on(Side::Against).any(|card| *card == id(6)));
}
