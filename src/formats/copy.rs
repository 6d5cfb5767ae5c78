//! A board beside a copy of it that went away and came back, card by card.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use crate::{
    board::{
        Board, Card, Change, Field, Id, Item, Kind, Op, Rect, Set, Time, oldest_first, placement, sorting::SharedSort,
    },
    text::tags,
};

/// Fingerprints of a card's, link's or group's words, and of its other fields. They hold no word.
type Print = (u32, u32);

/// A board as it was when a copy of it left or arrived. It tells which side has changed what since.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Base(BTreeMap<String, Print>);

fn is_on_canvas(item: &Item) -> bool {
    matches!(item, Item::Card(_) | Item::Link(_) | Item::Group(_))
}

fn name(item: &Item) -> String {
    let key = item.key();
    format!("{:012x}", xxh3_64(format!("{}/{}", key.kind.name(), key.id).as_bytes()) >> 16)
}

fn is_wording(field: &Field) -> bool {
    matches!(field, Field::Text(_) | Field::Edited(_))
}

/// A card's size follows from its words.
fn print(item: &Item) -> Print {
    let is_own = |it: &Field| !is_wording(it) && (item.key().kind != Kind::Card || !matches!(it, Field::Size(_)));
    let others: Vec<Field> = item.fields().into_iter().filter(is_own).collect();
    (xxh3_64(item.text().as_bytes()) as u32, xxh3_64(format!("{others:?}").as_bytes()) as u32)
}

impl Base {
    pub fn of<'a>(items: impl Iterator<Item = &'a Item>) -> Self {
        Self(items.filter(|item| item.key().kind != Kind::Header).map(|item| (name(item), print(item))).collect())
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether the two have most of the smaller one's items in common.
    pub fn is_akin(&self, other: &Self) -> bool {
        2 * self.0.keys().filter(|name| other.0.contains_key(*name)).count() > self.len().min(other.len())
    }

    /// Higher for the one that a copy is likelier to have come from.
    fn likeness(&self, copy: &Self) -> isize {
        let same =
            self.0.iter().filter(|(name, (words, _))| copy.0.get(*name).is_some_and(|it| it.0 == *words)).count();
        2 * same as isize - self.len() as isize
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Way {
    New,
    /// Only the copy has rewritten it.
    Rewritten,
    /// Both have, or it is not known which. The copy's words become a card beside it.
    BothRewrote,
    /// Moved, recoloured or marked.
    Altered,
    /// The copy has it still, and it has been deleted here.
    DeletedHere,
    Gone,
}

impl Way {
    pub fn name(self) -> &'static str {
        ["new", "rewritten", "both", "altered", "deleted-here", "gone"][self as usize]
    }

    /// Nothing is deleted, or brought back, unless the user ticks it.
    pub fn starts_ticked(self) -> bool {
        self < Self::DeletedHere
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Difference {
    pub way: Way,
    pub mine: Option<Item>,
    pub theirs: Option<Item>,
    /// Whether only the copy has changed its other fields.
    takes_fields: bool,
}

/// The same for the same words, so that bringing a copy back twice doubles nothing.
fn id_of_their_words(theirs: &Item) -> Id {
    format!("{}-{:08x}", theirs.key().id, print(theirs).0).into()
}

/// Whether these are cards of this board. Other programs number their cards alike, so the dates must agree too.
pub fn is_copy_of(board: &Board, copy: &[Item]) -> bool {
    let cards: Vec<&Card> =
        copy.iter().filter_map(|it| if let Item::Card(card) = it { Some(&**card) } else { None }).collect();
    let shared = cards.iter().filter(|card| board.card(&card.id).is_some_and(|own| own.created == card.created));
    2 * shared.count() > cards.len().min(board.cards().len())
}

pub fn differences(board: &Board, copy: &[Item], bases: &[Base]) -> Vec<Difference> {
    let arrived = Base::of(copy.iter());
    let best = bases.iter().filter(|base| base.is_akin(&arrived)).map(|base| base.likeness(&arrived)).max();
    // Where two are as likely, a side counts as unchanged only if it is so by both.
    let bases: Vec<&Base> = bases.iter().filter(|base| Some(base.likeness(&arrived)) == best).collect();
    let sent = |item: &Item| -> Option<Vec<Print>> {
        bases
            .iter()
            .map(|base| base.0.get(&name(item)).copied())
            .collect::<Option<Vec<_>>>()
            .filter(|it| !it.is_empty())
    };
    let mut found = Vec::new();
    for theirs in copy.iter().filter(|item| is_on_canvas(item)) {
        let (mine, sent, other) = (board.item(&theirs.key()), sent(theirs), print(theirs));
        let was = |is_so: &dyn Fn(&Print) -> bool| sent.as_ref().is_some_and(|prints| prints.iter().all(is_so));
        let own = mine.as_ref().map(print);
        let takes_fields = own.is_some_and(|own| own.1 != other.1 && was(&|it| it.1 == own.1));
        let has_their_words = |mine: &Item| {
            mine.text() == theirs.text()
                || was(&|it| it.0 == other.0)
                || board.card(&id_of_their_words(theirs)).is_some()
        };
        let way = match (&mine, own) {
            (Some(mine), _) if has_their_words(mine) => takes_fields.then_some(Way::Altered),
            (_, Some(own)) if was(&|it| it.0 == own.0) => Some(Way::Rewritten),
            (Some(_), _) => (!theirs.text().trim().is_empty()).then_some(Way::BothRewrote),
            _ if was(&|it| it.0 == other.0) => Some(Way::DeletedHere),
            _ => (!is_drawn_already(board, theirs)).then_some(Way::New),
        };
        found.extend(way.map(|way| Difference { way, mine, theirs: Some(theirs.clone()), takes_fields }));
    }
    // A memo, a decision or a synthesis in other words comes in beside those here.
    let is_new = |it: &&Item| {
        let is_sent = bases.iter().any(|base| base.0.get(&name(it)).is_some_and(|sent| sent.0 == print(it).0));
        it.key().kind == Kind::Synthesis && !is_sent && board.syntheses().all(|own| own.text != *it.text())
    };
    let renamed = copy.iter().filter(is_new).map(|it| it.clone().renamed(id_of_their_words(it), 0));
    let absent = renamed.filter(|it| board.item(&it.key()).is_none());
    found.extend(absent.map(|it| Difference { way: Way::New, mine: None, theirs: Some(it), takes_fields: false }));
    // What was added or rewritten here since is not the copy's to delete.
    let is_gone = |mine: &Item| {
        let was_sent =
            bases.is_empty() || sent(mine).is_some_and(|prints| prints.iter().all(|it| it.0 == print(mine).0));
        is_on_canvas(mine) && was_sent && !arrived.0.contains_key(&name(mine))
    };
    let gone = oldest_first(board.unordered_items().filter(is_gone));
    found.extend(gone.into_iter().map(|mine| Difference {
        way: Way::Gone,
        mine: Some(mine),
        theirs: None,
        takes_fields: false,
    }));
    found.sort_shared_by_key(|difference| difference.way);
    found
}

fn is_drawn_already(board: &Board, theirs: &Item) -> bool {
    let Item::Link(link) = theirs else { return false };
    board
        .links_of(&link.from)
        .any(|own| own.duplicates(link) && own.kind == link.kind && own.mechanism == link.mechanism)
}

/// The change that takes these differences in. `is_taken` says whether a region of the board has something in it.
pub fn merged<'a>(
    board: &Board,
    chosen: impl Iterator<Item = &'a Difference> + Clone,
    is_taken: impl Fn(Rect) -> bool,
    now: Time,
) -> Change {
    let (mut change, mut orders, mut placed) = (Change::default(), board.last_order() + 1.., Vec::<Rect>::new());
    let mut beside = |wanted: Rect| {
        let at = placement::free_spot(wanted, |region| {
            is_taken(region) || placed.iter().rev().take(200).any(|it| it.intersects(region))
        });
        placed.push(Rect::new(at, wanted.size()));
        at
    };
    let arriving: Set<Id> = chosen
        .clone()
        .filter_map(|it| it.theirs.as_ref().filter(|it| it.rect().is_some()))
        .map(|it| it.key().id)
        .collect();
    let has_ends = |item: &Item| match item {
        Item::Link(link) => {
            [&link.from, &link.to].iter().all(|end| arriving.contains(*end) || board.node_key(end).is_some())
        }
        _ => true,
    };
    let (mut links, mut removals) = (Vec::new(), Vec::new());
    for Difference { way, mine, theirs, takes_fields } in chosen {
        let Some(theirs) = theirs else {
            removals.extend(mine.as_ref().map(|mine| Op::Remove(mine.key())));
            continue;
        };
        let mut item =
            mine.clone().unwrap_or_else(|| theirs.clone().renamed(theirs.key().id, orders.next().unwrap_or_default()));
        for field in
            theirs.fields().into_iter().filter(|it| if is_wording(it) { *way == Way::Rewritten } else { *takes_fields })
        {
            item.set(field);
        }
        if let (Item::Card(card), None) = (&item, mine) {
            let at = if is_taken(card.rect()) { beside(card.rect()) } else { card.at };
            item.set(Field::At(at));
        }
        // The words of a link whose end has gone are kept as a card too.
        if *way == Way::BothRewrote || !has_ends(&item) && !theirs.text().trim().is_empty() {
            let near =
                item.rect().or_else(|| if let Item::Link(link) = &item { board.node_rect(&link.from) } else { None });
            let (text, size) = (theirs.text().clone(), placement::size_with_tags(theirs.text(), true));
            let tags = tags::distinct(tags::typed_in(&text).into_iter().chain(["conflict".into()]));
            let (at, order) =
                (beside(Rect::new(near.unwrap_or_default().min, size)), orders.next().unwrap_or_default());
            change.put(Card {
                id: id_of_their_words(theirs),
                order,
                text,
                at,
                size,
                tags,
                created: now,
                ..Card::default()
            });
        }
        match item {
            Item::Link(_) => links.extend(has_ends(&item).then_some(Op::Put(item))),
            node => change.put(node),
        }
    }
    change.0.extend(links.into_iter().chain(removals));
    change
}
