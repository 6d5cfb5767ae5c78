//! The stored files that records name, and their places in what is exported. The core never holds a file: it writes a
//! mark, which the page replaces as it saves.

use percent_encoding::percent_decode_str;
use serde_json::json;

use super::{Builder, Root, import::extension, json::has_keys, record::Record};
use crate::{
    assistant::source::Source,
    board::{Card, Item},
    i18n::Phrase,
    text::markdown,
};

/// The list of files in a backup or a Kairos file. A large one takes several entries.
pub const LIST: &str = "kairos_files";
/// A character of Unicode's private area, which XML, HTML and JSON all let stand.
pub const MARK: char = '\u{f8e9}';
const PICTURES: [&str; 5] = ["png", "jpg", "jpeg", "webp", "gif"];

/// It becomes a `data:` address.
pub fn address_mark(file: &str) -> String {
    format!("{MARK}{file}")
}

/// It becomes the file's entries in [`LIST`].
pub fn entry_mark(file: &str) -> serde_json::Value {
    json!({ "file": address_mark(file) })
}

pub fn named_in<'a>(records: impl IntoIterator<Item = &'a Record>) -> Vec<String> {
    let of_card = |card: &Card| card.picture().into_iter().flat_map(|picture| [picture.file, picture.small]);
    let mut files: Vec<String> = Vec::new();
    for record in records {
        match record {
            Record::Item(Item::Card(card)) | Record::Proposal(Item::Card(card)) => files.extend(of_card(card)),
            Record::Capture(capture) => files.extend(Source::of(capture).filter(Source::has_pages).map(|it| it.file)),
            _ => {}
        }
    }
    files.sort_unstable();
    files.dedup();
    files
}

pub fn is_picture(path: &str) -> bool {
    PICTURES.contains(&&*extension(path))
}

/// Whether a file that is picked, dropped or pasted goes to the reader, and not to the importers.
pub fn is_source(path: &str) -> bool {
    // Google Takeout's page has a cure of its own.
    let is_page =
        matches!(&*extension(path), "html" | "htm" | "xhtml") && !path.replace(' ', "").contains("MyActivity");
    is_picture(path) || is_page || matches!(&*extension(path), "pdf" | "docx")
}

/// The pictures and PDFs of its own vault that a card names, by their paths.
pub fn attachments(card: &Card) -> Vec<String> {
    let own = card.canvas.get("file").and_then(|path| path.as_str()).map(str::to_owned);
    let may_name_one = own.is_none() && (card.text.contains("](") || card.text.contains("[["));
    let linked = if may_name_one { markdown::addresses(&card.text) } else { Vec::new() };
    let linked = linked
        .into_iter()
        .map(|it| percent_decode_str(it.split('#').next().unwrap_or_default()).decode_utf8_lossy().into());
    own.into_iter()
        .chain(linked)
        .filter(|path| !path.contains("://") && (is_picture(path) || extension(path) == "pdf"))
        .collect()
}

pub(super) fn recognises(root: &Root) -> bool {
    has_keys(root, &["file", "part", "data"])
}

/// The page puts the parts together, and checks each file against its name.
pub(super) fn read(root: Root, builder: &mut Builder) -> Result<(), Phrase> {
    builder.file_parts.extend(serde_json::to_string(&root).ok());
    Ok(())
}
