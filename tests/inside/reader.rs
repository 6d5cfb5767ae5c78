//! A decision that goes in circles, and what a test reads back of a board's reading.

use serde_json::{Value, json};

pub use super::harness::*;
pub(crate) use crate::{
    analysis::reading::{Finding, FindingKind, FindingKind::*, Reader, Side},
    board::Id,
    editor::features::reading::{Action, Msg},
};

/// No two of its cards are alike in wording.
pub const DECISION: [&str; 9] = [
    "Should we move the workshop to the harbour?",
    "Rent there is half of what we pay",
    "Timber could come in by boat",
    "Our monthly outgoings would shrink",
    "A smaller bill from the landlord",
    "We cannot afford a single idle week",
    "Closing for all of June is fine",
    "Customers will follow us anywhere",
    "Cheaper premises leave money for tools",
];

pub fn decision() -> Tab {
    on_server(Tab::with_canvas(&canvas(&DECISION, &[])))
}

/// The decision, after the review that a sharp colleague would give it.
pub fn reviewed() -> Tab {
    let mut tab = decision();
    tab.review();
    tab
}

impl Tab {
    /// What a prompt calls the card `c<place>` of an imported canvas.
    pub fn alias(&self, place: usize) -> String {
        format!("c{}", self.card(&id(&format!("c{place}"))).order)
    }

    pub fn point(&self, name: &str, side: &str, places: &[usize]) -> Value {
        json!({ "name": name, "side": side, "cards": Vec::from_iter(places.iter().map(|place| self.alias(*place))) })
    }

    pub fn full_review(&self) -> Value {
        json!({
            "points": [
                self.point("It costs less", "for", &[1, 3, 4, 8]),
                self.point("Boats bring timber", "for", &[2]),
                self.point("No idle week", "none", &[5]),
                self.point("June is free", "none", &[6]),
                self.point("Customers follow", "for", &[7]),
            ],
            "tensions": [{ "cards": [self.alias(5), self.alias(6)], "why": "No idle week, yet a month closed" }],
            "assumptions": [{ "card": self.alias(7), "test": "Ask ten customers" }],
            "missing": ["Damp is bad for timber"],
        })
    }

    pub fn review(&mut self) {
        self.ask("op-review");
        self.reply(&self.full_review().to_string());
    }

    pub fn open_kinds(&self) -> Vec<FindingKind> {
        self.view.insight.reading.open().map(|finding| finding.kind).collect()
    }

    pub fn finding(&self, kind: FindingKind) -> Finding {
        self.view.insight.reading.findings.iter().find(|finding| finding.kind == kind).unwrap().clone()
    }

    pub fn act(&mut self, kind: FindingKind, action: Action) {
        self.send(Msg::Act(self.finding(kind), action));
        self.settle();
    }

    /// Types on the card or link that an action has opened.
    pub fn go_on_to_type(&mut self, text: &str) {
        self.type_text(text);
        self.send(crate::editor::typing::Msg::Finish);
        self.settle();
    }

    pub fn undo(&mut self) {
        self.run("undo");
        self.settle();
    }
}

pub fn ids(places: &[usize]) -> Vec<Id> {
    places.iter().map(|place| id(&format!("c{place}"))).collect()
}
