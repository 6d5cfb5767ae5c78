//! A canvas with the pictures and PDFs that it names, as a ZIP will hold them.

use serde_json::json;

use super::write;
use crate::{
    assistant::{capture::Capture, source::Source},
    board::{Board, Card, Item, Provenance, point},
};

const CAPTION_HEIGHT: f64 = 60.0;

/// Where it lay in its own vault, unless that leads out of the ZIP.
fn known_path(card: &Card) -> Option<String> {
    let path = card.canvas.get("file")?.as_str()?;
    (!path.contains("..") && !path.contains([':', '\\']) && !path.starts_with('/')).then(|| path.to_owned())
}

/// The canvas, and each file's path with its name in storage.
pub(crate) fn write_vault(board: &Board, sources: &[&Capture]) -> (String, Vec<(String, String)>) {
    let (mut items, mut files) = (Vec::new(), Vec::new());
    for item in board.items() {
        let Some((card, picture)) =
            (if let Item::Card(card) = &item { card.picture().map(|it| (card, it)) } else { None })
        else {
            items.push(item);
            continue;
        };
        let extension: String = picture.extension.chars().filter(char::is_ascii_alphanumeric).collect();
        let path = known_path(card).unwrap_or_else(|| format!("files/{}.{extension}", &picture.file[..12]));
        let mut node = Card { text: path.as_str().into(), ..Card::clone(card) };
        node.canvas.extend([("type".into(), json!("file")), ("file".into(), json!(path))]);
        node.text = super::reference_text(&node.canvas).unwrap_or_default().into();
        // A file node has no words, so the caption becomes a node of its own.
        if node.text != card.text && !card.text.trim().is_empty() {
            let (at, size) = (card.at + point(0.0, card.size.y), point(card.size.x, CAPTION_HEIGHT));
            let id = format!("{}-caption", card.id).into();
            items.push(Card { id, order: card.order, text: card.text.clone(), at, size, ..Card::default() }.into());
        }
        items.push(node.into());
        files.push((path, picture.file));
    }
    for (capture, source) in sources.iter().filter_map(|it| Some((it, Source::of(it).filter(Source::has_pages)?))) {
        let names_it = |card: &&std::sync::Arc<Card>| matches!(card.source.as_deref(), Some(Provenance::Capture(id, _)) if *id == capture.id);
        let known = board.cards().filter(names_it).find_map(|card| known_path(card));
        let title = capture.title.replace(|c: char| !c.is_alphanumeric() && c != ' ', "-");
        files.push((known.unwrap_or_else(|| format!("files/{title} {}.pdf", &source.file[..6])), source.file));
    }
    (write(&Board::from_items(items).0), files)
}
