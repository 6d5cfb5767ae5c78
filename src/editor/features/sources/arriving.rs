//! Puts a file that has been taken in on the board, or among its sources.

use std::collections::BTreeMap;

use super::Msg;
use crate::{
    assistant::{capture::Capture, source},
    board::{
        Board, Card, Change, Id, Kind, Link, Origin, Point, Provenance, Rect, Side, placement, point,
        sourced::{PICTURE, Picture, QUOTE},
    },
    editor::{
        features::captures,
        kernel::{Context, captured::find_capture},
        services::documents::{Arrival, Wanted},
    },
    formats::{files, record::Record},
    text::markdown,
};

const PICTURE_WIDTH: f64 = 320.0;
const CAPTION_HEIGHT: f64 = 44.0;

pub(super) fn wanted_by(board: &Board, cards: &[Id]) -> Vec<Wanted> {
    let mut wanted = BTreeMap::<String, Vec<Id>>::new();
    for card in cards.iter().filter_map(|id| board.card(id)).filter(|card| !card.is_sourced()) {
        files::attachments(card).into_iter().for_each(|path| wanted.entry(path).or_default().push(card.id.clone()));
    }
    wanted.into_iter().map(|(path, cards)| Wanted { path, cards }).collect()
}

/// `named_by` are the cards of a vault that name the file. There are none if the user gave it.
pub(super) fn take(cx: &mut Context, region: Option<(Id, usize)>, named_by: &[Id], name: &str, arrival: Arrival) {
    let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
    let titled = |title: &str| if title.trim().is_empty() { stem.to_owned() } else { title.trim().to_owned() };
    let capture = match arrival {
        Arrival::Picture(picture) if named_by.is_empty() => return add_picture(cx, region, stem, &picture),
        Arrival::Picture(picture) => return named_by.iter().for_each(|card| attach_picture(cx, card, stem, &picture)),
        Arrival::Pdf { title, pages, source } => source.into_pdf(&titled(&title), pages),
        Arrival::Article { title, markdown, source } => source.into_article(&titled(&title), &markdown),
    };
    if find_capture(cx.scene(), &capture.id).is_none() {
        cx.doc.keep(Record::Capture(Capture { imported: cx.now, ..capture.clone() }.into()));
        cx.save_soon();
    }
    let pointing = named_by.iter().filter_map(|id| cx.board().card(id)).filter(|card| !card.is_sourced()).map(|card| {
        let source = Some(Provenance::Capture(capture.id.clone(), 0).into());
        Card { source, ..Card::clone(card) }.with(QUOTE, &source::quote(&capture, None, ""))
    });
    let mut change = Change::default();
    pointing.for_each(|card| change.put(card));
    cx.apply(change);
    cx.send(Msg::Shown(capture.id.clone()));
    if named_by.is_empty() {
        cx.send(captures::Msg::Show(Some(capture.id), None));
    }
}

fn size_of(picture: &Picture) -> Point {
    let shape = f64::from(picture.height) / f64::from(picture.width.max(1));
    point(PICTURE_WIDTH, (PICTURE_WIDTH * shape.clamp(0.15, 1.5)).round() + CAPTION_HEIGHT)
}

fn new_card(cx: &mut Context, caption: &str, picture: &Picture, wanted: Rect) -> Card {
    let (id, order, at) = (cx.new_id(), cx.board().last_order() + 1, cx.scene().free_spot(wanted));
    let text = markdown::escape(caption).into();
    Card { id, order, text, at, size: wanted.size(), created: cx.now, ..Card::default() }.with(PICTURE, picture)
}

fn add_picture(cx: &mut Context, region: Option<(Id, usize)>, caption: &str, picture: &Picture) {
    cx.finish_typing();
    let mut card = new_card(cx, caption, picture, Rect::around(cx.scene().drop_point(), size_of(picture)));
    if let Some((capture, place)) = region.and_then(|(id, place)| Some((find_capture(cx.scene(), &id)?, place))) {
        let quote = source::quote(capture, Some(place), "");
        let (source, text) =
            (Some(Provenance::Capture(capture.id.clone(), place).into()), markdown::escape(&quote.place()).into());
        card = Card { source, text, ..card }.with(QUOTE, &quote);
    }
    let (key, rect) = (Kind::Card.key(&card.id), card.rect());
    if cx.commit_selecting(crate::board::Op::Put(card.into()).into(), Some(vec![key])) {
        cx.reveal(rect);
    }
}

/// A canvas's file node becomes the picture. A note gets it as a card beside it. Both are part of the import.
fn attach_picture(cx: &mut Context, named_by: &Id, caption: &str, picture: &Picture) {
    let Some(card) = cx.board().card(named_by).cloned() else { return };
    let mut change = Change::default();
    if card.canvas.contains_key("file") {
        change.put(Card::clone(&card).with(PICTURE, picture));
    } else {
        let own = new_card(cx, caption, picture, placement::beside(card.rect(), Side::Right, size_of(picture)));
        let link = Link {
            id: cx.new_id(),
            order: own.order + 1,
            from: card.id.clone(),
            to: own.id.clone(),
            ..Link::default()
        };
        change.put(Card { origin: Origin::Import, ..own });
        change.put(Link { origin: Origin::Import, ..link });
    }
    cx.apply(change);
}
