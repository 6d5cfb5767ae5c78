//! The change that makes one card of several.

use super::{Source, sentences};
use crate::{
    board::{Board, Card, Change, Field, Id, Kind, Link, MAX_TEXT_CHARS, Origin, Set, Status},
    text::tags,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    pub archives: bool,
    pub keeps_tags: bool,
    pub takes_newest_title: bool,
    pub links_back: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { archives: true, keeps_tags: true, takes_newest_title: false, links_back: false }
    }
}

/// What the preview opens with.
pub fn draft(sources: &[&Source], options: Options) -> String {
    titled(&sentences::union(&sources.iter().map(|it| &*it.card.text).collect::<Vec<_>>()), sources, options)
}

/// `text` under the first line of the newest card, if that is asked for.
pub fn titled(text: &str, sources: &[&Source], options: Options) -> String {
    let newest = sources.iter().max_by_key(|it| (it.card.created.max(it.card.edited), it.card.order));
    match newest.and_then(|it| it.card.text.trim().lines().next()).filter(|_| options.takes_newest_title) {
        Some(title) => {
            // What the title says, word for word or in another form, is not said again under it.
            let only_repeats = |line: &str| !line.trim().is_empty() && sentences::missing(&[line], title).is_empty();
            let mut lines: Vec<String> = text.lines().map(str::to_owned).collect();
            if let Some(place) = lines.iter().position(|line| line.trim() == title.trim() || only_repeats(line)) {
                lines.remove(place);
            } else if let Some(line) = lines.iter_mut().find(|line| is_sentence_of(title, line)) {
                *line = line.replacen(title, "", 1).replace("  ", " ").trim().to_owned();
            }
            format!("{title}\n\n{}", lines.join("\n").trim()).trim_end().replace("\n\n\n\n", "\n\n")
        }
        None => text.to_owned(),
    }
}

fn is_sentence_of(sentence: &str, line: &str) -> bool {
    let ends = |text: &str| text.trim_end().ends_with(['.', '!', '?']);
    line.split_once(sentence)
        .is_some_and(|(before, after)| (before.is_empty() || ends(before)) && (after.is_empty() || ends(sentence)))
}

/// `card` brings the id, the text, the box and the time. Cards of other boards are only read.
pub fn plan(
    board: &Board,
    sources: &[&Source],
    card: Card,
    options: Options,
    mut new_id: impl FnMut() -> Id,
) -> Change {
    let own: Vec<Id> = sources.iter().filter(|it| it.place.board.is_none()).map(|it| it.place.card.clone()).collect();
    let cards = || sources.iter().map(|it| &it.card);
    let inherited = cards().flat_map(|card| card.tags.iter().cloned()).filter(|_| options.keeps_tags);
    let merged = Card {
        order: board.last_order() + 1,
        tags: tags::distinct(tags::typed_in(&card.text).into_iter().chain(inherited)),
        status: if cards().any(|card| card.status == Status::Priority) { Status::Priority } else { Status::Neutral },
        color: cards().map(|card| card.color.clone()).find(|colour| !colour.is_empty()).unwrap_or_default(),
        friction: cards().all(|card| card.friction),
        origin: Origin::Merge,
        ..card
    };
    let mut change = Change::default();
    let (moved, mut links) = inherited_links(board, &own, &merged.id);
    let back = own.iter().filter(|_| options.links_back);
    links.extend(back.map(|from| Link {
        from: from.clone(),
        to: merged.id.clone(),
        origin: Origin::Merge,
        ..Link::default()
    }));
    let orders = merged.order + 1..;
    change.put(merged);
    links.into_iter().zip(orders).for_each(|(link, order)| change.put(Link { id: new_id(), order, ..link }));
    moved.iter().for_each(|link| change.remove(Kind::Link.key(link)));
    own.iter().filter(|_| options.archives).for_each(|card| change.set(&Kind::Card.key(card), Field::Archived(true)));
    change
}

/// The links between `cards` and the rest of the board, and copies of them for `heir`, which need an id and an order.
/// Where several say the same of one pair, one is left, with all their reasons.
pub fn inherited_links(board: &Board, cards: &[Id], heir: &Id) -> (Vec<Id>, Vec<Link>) {
    let (among, mut originals, mut copies) = (Set::from_iter(cards), Vec::new(), Vec::<Link>::new());
    for link in cards.iter().flat_map(|card| board.links_of(card).filter(|link| !among.contains(link.other_end(card))))
    {
        let [from, to] = [&link.from, &link.to].map(|end| if among.contains(end) { heir } else { end }.clone());
        let copy = Link { from, to, from_side: None, to_side: None, canvas: Default::default(), ..Link::clone(link) };
        originals.push(link.id.clone());
        let has_room = |other: &Link| other.mechanism.len() + copy.mechanism.len() < MAX_TEXT_CHARS - 2;
        let gives_it = |other: &Link| format!("; {}; ", other.mechanism).contains(&format!("; {}; ", copy.mechanism));
        match copies.iter_mut().find(|other| other.duplicates(&copy) && has_room(other)) {
            Some(other) if copy.mechanism.is_empty() || gives_it(other) => {}
            Some(other) if other.mechanism.is_empty() => other.mechanism = copy.mechanism,
            Some(other) => other.mechanism = format!("{}; {}", other.mechanism, copy.mechanism).into(),
            None => copies.push(copy),
        }
    }
    (originals, copies)
}
