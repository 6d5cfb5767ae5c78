//! Cards that come with links and groups but with no usable places, laid out as a board.

use std::collections::BTreeMap;

use super::Builder;
use crate::{
    board::{
        Card, Field, Group, Id, Link, LinkKind, MAX_CARDS, Op, Origin, Point, Rect, Refusal, layout, placement, point,
    },
    i18n::Phrase,
};

/// Its ends are places among the cards.
pub(super) struct Tie {
    pub ends: (usize, usize),
    pub kind: LinkKind,
    pub mechanism: String,
}

/// Each card comes with the label of its group, or with none.
pub(super) fn add(cards: Vec<(Card, String)>, ties: Vec<Tie>, builder: &mut Builder) -> Result<(), Phrase> {
    match cards.len() {
        0 => return Ok(()),
        count if count > MAX_CARDS => return Err(Refusal::TooManyCards.phrase()),
        _ => builder.has_board = true,
    }
    let (id, origin) = (|place: usize| Id::from(format!("note-{place}")), Origin::Import);
    let mut sections = BTreeMap::<&str, Vec<usize>>::new();
    for (place, (_, label)) in cards.iter().enumerate() {
        sections.entry(label).or_default().push(place);
    }
    let mut left = 0.0;
    for (label, members) in sections {
        let sizes: Vec<Point> = members.iter().map(|place| cards[*place].0.size).collect();
        let corners: Vec<Point> = placement::grid(&sizes).into_iter().map(|at| at + point(left, 0.0)).collect();
        let boxes = corners.iter().zip(&sizes).map(|(at, size)| Rect::new(*at, *size));
        let frame = Rect::enclosing(boxes).unwrap_or_default().grow(placement::GAP / 2.0);
        left = frame.max.x + 2.0 * placement::GAP;
        if !label.is_empty() {
            let (id, label) = (format!("folder-{}", members[0]).into(), label.into());
            builder.add(Group { id, label, at: frame.min, size: frame.size(), origin, ..Group::default() }.into())?;
        }
        for (place, at) in members.into_iter().zip(corners) {
            builder.add(Card { id: id(place), order: place as u64 + 1, at, ..cards[place].0.clone() }.into())?;
        }
    }
    for (Tie { ends: (from, to), kind, mechanism }, order) in ties.into_iter().zip(cards.len() as u64 + 1..) {
        let (from, to, mechanism) = (id(from), id(to), mechanism.into());
        let id = format!("link-{order}").into();
        builder.add(Link { id, order, from, to, kind, mechanism, origin, ..Link::default() }.into())?;
    }
    drop(cards);
    let board = &builder.board;
    let placed = layout::arrange(board, &[]).into_iter().filter_map(|(id, rect)| Some((board.node_key(&id)?, rect)));
    let moves =
        placed.flat_map(|(key, it)| [Op::Set(key.clone(), Field::At(it.min)), Op::Set(key, Field::Size(it.size()))]);
    let change = moves.collect();
    builder.board.apply(change).map(drop).map_err(Refusal::phrase)
}
