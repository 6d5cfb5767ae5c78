//! Two tabs on a large board, with a fault at each write in turn.

use std::{
    cell::RefCell,
    collections::{BTreeMap, BTreeSet},
    rc::Rc,
};

use super::harness::*;
use crate::{
    board::{Id, Item, Kind},
    echo::Place,
    editor::{cards, echo, merging, safekeeping, storage::Document, typing, versions},
};

const CARDS: usize = 540;
const FAULTS: [Fault; 4] = [Fault::Kill, Fault::Failure, Fault::Damage, Fault::Clearing];

/// One change, as the user makes it.
type Act = fn(&mut Tab, &mut fastrand::Rng);
type Boards = BTreeMap<Id, Vec<Item>>;

/// Two hubs, each linked to half of the other cards.
fn large_board() -> String {
    let texts = Vec::from_iter((0..CARDS).map(|card| format!("w{card}")));
    canvas(&texts, &Vec::from_iter((2..CARDS).map(|card| (card % 2, card)))).to_string()
}

fn rewrite(tab: &mut Tab, card: usize, word: &str) {
    let Some(card) = tab.board().card(&id(&format!("c{card}"))).cloned() else {
        tab.write(word);
        return;
    };
    tab.send(cards::Msg::Visit(Kind::Card.key(&card.id)));
    tab.run("edit");
    tab.type_text(&format!("{} {word}", card.text));
    tab.send(typing::Msg::Finish);
}

const TYPE: Act = |tab, rng| rewrite(tab, rng.usize(2..4), &format!("typed{}", rng.u16(..)));
const UNDO: Act = |tab, _| tab.run("undo");
const CLEAR: Act = |tab, _| tab.run("clear-board");
const MERGE: Act = |tab, _| {
    tab.send(echo::Msg::Open(id("c0")));
    tab.send(merging::Msg::Open(vec![Place::here(&id("c1"))]));
    tab.run("merge-confirm");
};
const GO_BACK: Act = |tab, _| {
    tab.run("versions");
    tab.wait(50);
    if let Some(oldest) = tab.view.versions.listed.iter().flatten().last() {
        tab.send(versions::Msg::Choose(oldest.at));
        tab.wait(50);
        tab.run("version-restore");
    }
};
const CUT: Act = |tab, _| ["select-all", "cut"].into_iter().for_each(|command| tab.run(command));
const PASTE: Act = |tab, _| tab.run("paste");
const IMPORT: Act = |tab, _| tab.import("more.canvas", &large_board());
const RESTORE: Act = |tab, _| {
    let elsewhere = tab.downloads[0].1.replace(tab.doc.id.as_str(), "elsewhere");
    tab.import("backup.json", &elsewhere);
};

fn stored(disk: &RefCell<Disk>) -> (Boards, usize) {
    let (disk, mut boards, mut problems) = (disk.borrow(), Boards::new(), 0);
    for board in disk.summaries.keys() {
        let own = disk.records.iter().filter(|((own, _), _)| own == board).map(|(_, json)| json.clone());
        let (doc, unreadable) = Document::load(board.clone(), &Vec::from_iter(own));
        problems += unreadable.len();
        boards.insert(board.clone(), doc.board().items());
    }
    (boards, problems)
}

struct Trial {
    seed: u64,
    disk: Rc<RefCell<Disk>>,
    one: Tab,
    other: Tab,
}

impl Trial {
    /// `first` is a tab that has stored the large board, and backed it up.
    fn new(first: &Tab, seed: u64, fault: Option<(usize, Fault)>) -> Self {
        let disk = Rc::new(RefCell::new(Disk { writes: 0, fault, ..first.disk.borrow().clone() }));
        let [mut one, other] =
            [10, 11].map(|tab| Tab::start(seed * 100 + tab, disk.clone(), Some(first.doc.id.clone()), false));
        one.downloads.clone_from(&first.downloads);
        Self { seed, disk, one, other }
    }

    fn is_killed(&self) -> bool {
        self.disk.borrow().failure.is_some()
    }

    /// Each act of one tab, then an edit in the other, which may not have heard of it. Calls `check` after each.
    fn play(&mut self, acts: &[Act], mut check: impl FnMut(&Self)) {
        let mut rng = fastrand::Rng::with_seed(self.seed);
        for (number, act) in acts.iter().enumerate() {
            act(&mut self.one, &mut rng);
            self.one.wait(4_000);
            check(self);
            if self.is_killed() {
                return;
            }
            if number + 1 == acts.len() {
                if rng.bool() {
                    self.other.hear();
                }
                rewrite(&mut self.other, rng.usize(2..4), "afterthought");
                self.other.wait(4_000);
                check(self);
            }
        }
    }

    /// What the page does by itself: it hears the other tab, and notices that its board has gone from storage.
    fn recover(&mut self) {
        for _ in 0..3 {
            for tab in [&mut self.one, &mut self.other] {
                let board = tab.doc.id.clone();
                if !tab.disk.borrow().summaries.contains_key(&board) {
                    tab.send(safekeeping::PrivateMsg::Vanished(board));
                }
                tab.hear();
                tab.wait(4_000);
            }
        }
    }
}

fn words(boards: &Boards) -> Vec<&str> {
    let mut words: Vec<&str> = boards.values().flatten().flat_map(|item| item.text().split_whitespace()).collect();
    words.sort_unstable();
    words.dedup();
    words
}

/// New things get other ids after a retry.
fn texts_by_board(boards: &Boards) -> BTreeSet<Vec<&str>> {
    boards.values().map(|items| items.iter().map(|item| &**item.text()).collect()).collect()
}

/// Returns how many faults it injected.
fn survive(acts: &[Act]) -> usize {
    let seed = std::env::var("SEED").map_or(acts.len() as u64, |seed| seed.parse().unwrap());
    let mut first = Tab::start(1, Rc::default(), None, false);
    first.import("large.canvas", &large_board());
    first.run("backup");
    assert!(first.disk.borrow().records.len() > 1_000);

    let mut faultless = Trial::new(&first, seed, None);
    let mut states = vec![stored(&faultless.disk).0];
    faultless.play(acts, |trial| states.push(stored(&trial.disk).0));
    let writes = faultless.disk.borrow().writes;

    for (write, fault) in (1..=writes).flat_map(|write| FAULTS.map(|fault| (write, fault))) {
        let (mut trial, mut played) = (Trial::new(&first, seed, Some((write, fault))), 0);
        trial.play(acts, |_| played += 1);
        let case = format!("{fault:?} at write {write} of {writes}, seed {seed}");
        if fault == Fault::Kill {
            let (now, _) = stored(&trial.disk);
            assert!(states[played - 1..].contains(&now), "{case}: a board is neither as before nor as after");
            continue;
        }
        trial.recover();
        let (now, problems) = stored(&trial.disk);
        for tab in [&trial.one, &trial.other] {
            assert!(tab.is_saved(), "{case}: it is not saved");
            assert!(tab.shell.storage.failure.is_none(), "{case}: it is not saved");
            let is_as_shown = now.get(&tab.doc.id) == Some(&tab.board().items());
            assert!(is_as_shown || fault == Fault::Damage && problems > 0, "{case}: Saved is not true");
        }
        let kept = words(&now);
        let is_kept = |word: &&str| kept.binary_search(word).is_ok();
        let lost: Vec<&str> = words(&states[played]).into_iter().filter(|word| !is_kept(word)).collect();
        match fault {
            Fault::Failure => {
                assert!(texts_by_board(&now) == texts_by_board(&states[played]), "{case}: a retry differs")
            }
            Fault::Damage => assert!(lost.is_empty() || problems > 0, "{case}: {lost:?} went unreported"),
            _ => {
                let notices = trial.one.notices() + &trial.other.notices();
                assert!(lost.is_empty() || notices.contains("has been cleared"), "{case}: {lost:?} went unreported");
                assert!(is_kept(&"afterthought"), "{case}");
                assert!(lost.iter().all(|word| !word.starts_with("typed")), "{case}: {lost:?}");
            }
        }
    }
    writes * FAULTS.len()
}

macro_rules! stories {
    ($($name:ident: $acts:expr,)*) => {
        $(#[test]
        fn $name() {
            let faults = survive(&$acts);
            println!("{faults} faults survived");
            assert!(faults >= 2 * FAULTS.len());
        })*
    };
}

stories! {
    typing: [TYPE, TYPE, UNDO],
    importing: [TYPE, IMPORT],
    restoring_a_backup: [RESTORE],
    merging_two_hubs: [MERGE, UNDO],
    going_back_to_a_version: [CLEAR, GO_BACK],
    cutting_and_pasting: [CUT, PASTE],
}
