//! Makes a quote card of a passage.

use std::sync::Arc;

use crate::{
    assistant::source,
    board::{Card, Change, Id, Kind, Link, LinkKind, Origin, Point, Provenance, Rect, placement, sourced::QUOTE},
    editor::kernel::{Context, captured::find_capture, commands::command},
    phrase,
    text::markdown,
};

pub(super) fn pin_selection(cx: &mut Context, id: &Id, place: usize, selected: &str, at: Option<Point>) {
    match find_capture(cx.scene(), id).map(|capture| source::cleaned(capture, selected)) {
        Some(words) if !words.is_empty() => pin(cx, (id, place), &words, at, None),
        _ => cx.inform(phrase!("source-select-first")),
    }
}

/// `bears_on` links it to a card. Pinning the same words again makes no second card.
pub(crate) fn pin(
    cx: &mut Context,
    (id, place): (&Id, usize),
    words: &str,
    at: Option<Point>,
    bears_on: Option<(Id, LinkKind)>,
) {
    let Some(capture) = find_capture(cx.scene(), id).cloned() else { return };
    cx.finish_typing();
    let (text, source) = (markdown::escape(words), Provenance::Capture(id.clone(), place));
    let is_it = |card: &&Arc<Card>| card.source.as_deref() == Some(&source) && *card.text == *text && !card.archived;
    let (pinned, order) = (cx.board().cards().find(is_it).cloned(), cx.board().last_order() + 1);
    let mut change = Change::default();
    let card = pinned.map(Arc::unwrap_or_clone).unwrap_or_else(|| {
        let size = placement::size_for(&text);
        let at = match bears_on.as_ref().and_then(|(card, _)| cx.board().node_rect(card)) {
            Some(claim) => {
                cx.scene().free_spot_by(claim, placement::beside(claim, cx.scene().sides_by_room()[0], size))
            }
            None => cx.scene().free_spot(Rect::around(at.unwrap_or(cx.scene().drop_point()), size)),
        };
        let (quote, source) = (source::quote(&capture, Some(place), &text), Some(source.clone().into()));
        let card = Card {
            id: cx.new_id(),
            order,
            text: text.as_str().into(),
            at,
            size,
            source,
            created: cx.now,
            ..Card::default()
        };
        let card = Card { origin: Origin::Capture, ..card }.with(QUOTE, &quote);
        change.put(card.clone());
        card
    });
    let is_unlinked =
        |to: &Id| cx.board().card(to).is_some() && cx.board().links_of(&card.id).all(|link| link.to != *to);
    if let Some((to, kind)) = bears_on.filter(|(to, _)| *to != card.id && is_unlinked(to)) {
        change.put(Link { id: cx.new_id(), order: order + 1, from: card.id.clone(), to, kind, ..Link::default() });
    }
    if change.0.is_empty() {
        cx.visit_item(Kind::Card.key(&card.id));
    } else if cx.commit(change) {
        cx.reveal_under_notice(card.rect());
        cx.offer(phrase!("chat-pinned"), command!("undo"));
    }
}
