//! A board as a Mermaid flowchart.

use super::markdown::{Step, walk};
use crate::{
    board::{Board, Id, Item, LinkKind, Map},
    text::markdown,
};

/// Mermaid refuses more than these, unless its host raises them.
pub const MAX_LINKS: usize = 500;
pub const MAX_CHARS: usize = 50_000;

/// In quotation marks, with a code for each character that Mermaid, Markdown or HTML would act on.
fn label(plain: &str) -> String {
    let coded = |c: char| match c {
        '\n' => "<br>".to_owned(),
        _ if c.is_control() => " ".to_owned(),
        _ if !c.is_ascii() || c.is_ascii_alphanumeric() || " ,.?!'/-".contains(c) => c.to_string(),
        _ => format!("#{};", u32::from(c)),
    };
    // Even in quotation marks, "direction" with a space and TB or LR after it turns the chart.
    let label = plain.trim().chars().map(coded).collect::<String>();
    let label = label.replace("direction ", "direction#32;").replace("direction\u{a0}", "direction#160;");
    format!("\"{}\"", if label.trim().is_empty() { "#32;" } else { &label })
}

pub fn write(board: &Board) -> String {
    let (mut text, mut names) = ("flowchart LR\n".to_owned(), Map::<Id, usize>::default());
    for step in walk(board) {
        let Step::Enter(item, _) = step else {
            text += "  end\n";
            continue;
        };
        let number = names.len() + 1;
        names.insert(item.key().id, number);
        text += &match item {
            Item::Group(group) => format!("  subgraph n{number}[{}]\n", label(&group.label)),
            card => format!("  n{number}[{}]\n", label(&markdown::blocks(card.text()).join("\n"))),
        };
    }
    for item in board.items() {
        let Item::Link(link) = item else { continue };
        let Some((from, to)) = names.get(&link.from).zip(names.get(&link.to)) else { continue };
        let arrow = match link.kind {
            LinkKind::Implies => "-->",
            LinkKind::Resonance => "<-->",
            LinkKind::Opposes => "--x",
        };
        let why =
            if link.mechanism.trim().is_empty() { String::new() } else { format!("|{}|", label(&link.mechanism)) };
        text += &format!("  n{from} {arrow}{why} n{to}\n");
    }
    text
}
