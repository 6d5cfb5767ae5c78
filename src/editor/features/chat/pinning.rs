//! Makes a card of something that was said.

use std::sync::Arc;

use crate::{
    analysis::activity,
    board::{Card, Kind, Op, Origin, Provenance, Rect, placement},
    editor::kernel::{Context, commands::command},
    phrase,
    text::{markdown, tags},
};

/// Pinning the same words again makes no second card, and counts as coming back to the first.
pub(crate) fn pin(cx: &mut Context, whole: String, passage: &str, source: Provenance) {
    let text = if passage.trim().is_empty() { whole } else { markdown::escape(passage.trim()) };
    cx.finish_typing();
    let is_it = |card: &&Arc<Card>| card.source.as_deref() == Some(&source) && *card.text == *text && !card.archived;
    let pinned = cx.board().cards().find(is_it).map(|card| card.id.clone());
    if let Some(id) = pinned {
        cx.visit_item(Kind::Card.key(&id));
        return cx.log(activity::Event::Pinned(id));
    }
    let id = cx.new_id();
    let size = placement::size_for(&text);
    let order = cx.board().last_order() + 1;
    let at = match cx.scene().chosen_cards().first().and_then(|card| cx.board().node_rect(card)) {
        Some(subject) => {
            cx.scene().free_spot_by(subject, placement::beside(subject, cx.scene().sides_by_room()[0], size))
        }
        None => cx.scene().free_spot(Rect::around(cx.scene().drop_point(), size)),
    };
    let tags = tags::typed_in(&text);
    let card = Card {
        id: id.clone(),
        order,
        text: text.into(),
        at,
        size,
        tags,
        origin: Origin::Capture,
        source: Some(source.into()),
        created: cx.now,
        ..Card::default()
    };
    // The cards that the user chose are still what the chat is about.
    let made = cx.scene().chosen_cards().is_empty().then(|| vec![Kind::Card.key(&id)]);
    if cx.commit_selecting(Op::Put(card.into()).into(), made) {
        cx.log(activity::Event::Pinned(id));
        cx.reveal_under_notice(Rect::new(at, size));
        cx.offer(phrase!("chat-pinned"), command!("undo"));
    }
}
