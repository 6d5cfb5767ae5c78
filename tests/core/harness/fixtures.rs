//! Boards, texts and contacts that many tests start from.

use super::*;

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() }
}

/// The cards' texts, oldest first.
pub fn texts(board: &Board) -> Vec<String> {
    board.items().iter().filter(|item| matches!(item, Item::Card(_))).map(|card| card.text().to_string()).collect()
}

pub fn mouse(at: Point) -> Contact {
    Contact { id: 1, at, ..Contact::default() }
}

pub fn finger(id: i32, at: Point) -> Contact {
    Contact { id, at, is_touch: true, ..Contact::default() }
}

/// A JSON Canvas of cards `c0`, `c1`… in rows of four, with an arrow for each pair.
pub fn canvas<T: AsRef<str>>(texts: &[T], arrows: &[(usize, usize)]) -> Value {
    let node = |(at, text): (usize, &T)| json!({ "id": format!("c{at}"), "type": "text", "text": text.as_ref(), "x": at % 4 * 300, "y": at / 4 * 160, "width": 200, "height": 80 });
    let edge = |(at, (from, to)): (usize, &(usize, usize))| json!({ "id": format!("e{at}"), "fromNode": format!("c{from}"), "toNode": format!("c{to}") });
    json!({ "nodes": texts.iter().enumerate().map(node).collect::<Vec<_>>(), "edges": arrows.iter().enumerate().map(edge).collect::<Vec<_>>() })
}

pub fn id(name: &str) -> Id {
    name.into()
}

pub const THREE_IDEAS: [&str; 3] = [
    "Remote work makes our team more productive",
    "The office lease costs too much money every month",
    "Junior staff learn by overhearing their seniors",
];
pub const TWO_REWORDINGS: [&str; 2] =
    ["Our team is more productive with remote work", "Every month the office lease is costing too much money"];

pub const KEY: &str = "sk-very-secret-key";

pub fn on_server(mut tab: Tab) -> Tab {
    tab.use_server();
    tab
}

pub fn circling() -> Tab {
    Tab::with_cards(&[&THREE_IDEAS[..], &TWO_REWORDINGS[..]].concat())
}
