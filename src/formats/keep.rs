//! A note of Google Keep, as Takeout writes it.

use serde_json::Value;

use super::{
    Builder, Root,
    json::{list, member, time, words},
};
use crate::{
    board::{Card, Status},
    i18n::Phrase,
    phrase,
    text::markdown,
};

/// Keep's colours, by the preset that each is nearest to.
const COLOURS: [&str; 6] = ["RED PINK", "ORANGE BROWN", "YELLOW", "GREEN", "TEAL BLUE CERULEAN", "PURPLE"];

pub(super) fn recognises(root: &Root) -> bool {
    root.contains_key("userEditedTimestampUsec") || root.contains_key("createdTimestampUsec")
}

pub(super) fn read(root: Root, builder: &mut Builder) -> Result<(), Phrase> {
    let field = |name: &str| member(&root, name);
    if field("isTrashed") == true {
        builder.tally(phrase!("import-trashed"), 1);
        return Ok(());
    }
    let task = |it: &Value| format!("- [{}] {}", if it["isChecked"] == true { 'x' } else { ' ' }, words(&it["text"]));
    let (title, body) =
        (markdown::shorten(words(&field("title")), 2_000), words(&field("textContent")).trim().to_owned());
    let addresses = list(&field("annotations"))
        .iter()
        .map(|it| words(&it["url"]).to_owned())
        .filter(|it| !body.contains(it))
        .collect::<Vec<_>>();
    let tasks = list(&field("listContent")).iter().map(task).collect::<Vec<_>>();
    let parts =
        [if title.is_empty() { title } else { format!("## {title}") }, body, tasks.join("\n"), addresses.join("\n")];
    let text = parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n\n");
    builder.tally(phrase!("import-attachments"), list(&field("attachments")).len());
    if text.is_empty() {
        builder.tally(phrase!("import-empty-notes"), 1);
        return Ok(());
    }
    let colour = COLOURS.iter().position(|names| names.split(' ').any(|name| field("color") == name));
    builder.add_loose(Card {
        text: text.into(),
        tags: list(&field("labels")).iter().map(|label| words(&label["name"]).into()).collect(),
        color: colour.map(|place| (place + 1).to_string().into()).unwrap_or_default(),
        status: if field("isPinned") == true { Status::Priority } else { Status::Neutral },
        archived: field("isArchived") == true,
        created: time(&field("createdTimestampUsec")),
        ..Card::default()
    })
}
