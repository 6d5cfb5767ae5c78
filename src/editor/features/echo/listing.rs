//! One card's list of related cards, in the overlay or under the full editor, and what its rows can do.

use super::Echo;
use crate::{
    board::{Card, Change, Id, Kind, Link, LinkKind, Origin, Side, placement, sorting::SharedSort},
    echo::{Depth, Found, Hit, Pair, Place, Source, Standing},
    editor::{
        kernel::{Context, Scene, chrome::Dialog},
        services::library,
    },
    formats::record::Record,
    text::{
        fit, tags,
        words::{Query, fold},
    },
};

/// With so many rows, they can be filtered and sorted.
pub const FILTERS_FROM: usize = 7;
const PAGE: usize = 10;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Order {
    #[default]
    Similar,
    Newest,
    Oldest,
}

#[derive(Debug, Default)]
pub struct Listing {
    pub card: Id,
    /// `None` until the first answer.
    pub found: Option<Found>,
    pub filter: String,
    pub order: Order,
    pub page: usize,
    pub has_failed: bool,
    pub(super) is_stale: bool,
}

impl Listing {
    pub(super) fn take(&mut self, found: &[Found]) {
        // While it is stale again, an empty answer may be about the card that was open before.
        let own = found.iter().find(|found| found.card == self.card).cloned();
        self.found = own.or((!self.is_stale).then(Found::default)).or(self.found.take());
    }
}

/// The list as it is shown.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Rows {
    /// Before the filter.
    pub count: usize,
    /// After it, on all pages.
    pub matching: Vec<Place>,
    pub page: usize,
    pub pages: usize,
    pub further: Vec<Place>,
    pub hidden: Vec<Place>,
}

impl Rows {
    pub fn on_page(&self) -> &[Place] {
        self.matching.chunks(PAGE).nth(self.page).unwrap_or_default()
    }
}

impl Echo {
    /// The card whose related cards are listed.
    pub(crate) fn listed_card<'a>(&'a self, scene: Scene<'a>) -> Option<&'a crate::board::Card> {
        scene.board().card(&self.listing.as_ref()?.card).map(|card| &**card)
    }

    pub(crate) fn related_hit(&self, place: &Place) -> Option<&Hit> {
        self.listing.as_ref()?.found.as_ref()?.hits.iter().find(|hit| hit.source.place == *place)
    }

    /// A card of this board as it is now, or of another as it was found.
    pub(crate) fn source_at(&self, scene: Scene, place: &Place) -> Option<Source> {
        match place.board {
            None => scene.board().card(&place.card).map(Source::here),
            Some(_) => self.related_hit(place).map(|hit| hit.source.clone()),
        }
    }

    /// What the user has said of the listed card and another.
    pub(crate) fn pair_with(&self, scene: Scene, other: &Place) -> Pair {
        kept_pair(scene, Pair::of(&self.listing.as_ref().map(|it| it.card.clone()).unwrap_or_default(), other))
    }

    pub(crate) fn is_linked_with(&self, scene: Scene, other: &Place) -> bool {
        let listed = self.listing.iter().filter(|_| other.board.is_none());
        listed
            .into_iter()
            .any(|it| scene.board().links_of(&it.card).any(|link| *link.other_end(&it.card) == other.card))
    }

    /// `None` until there is an answer.
    pub(crate) fn related_rows(&self, scene: Scene) -> Option<Rows> {
        let Listing { found, filter, order, page, .. } = self.listing.as_ref()?;
        let found = found.as_ref()?;
        let query = Query::new(filter);
        let (hidden, shown): (Vec<&Hit>, Vec<&Hit>) =
            found.hits.iter().partition(|hit| self.pair_with(scene, &hit.source.place).hidden);
        let (further, mut rows): (Vec<_>, Vec<_>) =
            shown.into_iter().partition(|hit| matches!(hit.standing, Standing::Through(_)));
        let count =
            rows.len() + found.count - found.hits.iter().filter(|hit| hit.standing == Standing::Related).count();
        let words = |Source { card, board_title, .. }: &Source| {
            fold(&format!("{} {} {board_title}", card.text, card.tags.join(" ")))
        };
        rows.retain(|hit| query.is_empty() || count < FILTERS_FROM || query.matches(&words(&hit.source)));
        let age = |hit: &&Hit| (hit.source.card.created, hit.source.card.order);
        match order {
            Order::Similar => rows.sort_by_cached_key(|hit| -self.pair_with(scene, &hit.source.place).vote.signum()),
            Order::Newest => rows.sort_shared_by_key(|hit| std::cmp::Reverse(age(hit))),
            Order::Oldest => rows.sort_shared_by_key(age),
        }
        let places = |hits: Vec<&Hit>| hits.into_iter().map(|hit| hit.source.place.clone()).collect();
        let pages = rows.len().div_ceil(PAGE);
        Some(Rows {
            count,
            page: (*page).min(pages.saturating_sub(1)),
            pages,
            matching: places(rows),
            further: places(further),
            hidden: places(hidden),
        })
    }

    pub(super) fn open_selected(&mut self, cx: &mut Context, dialog: Dialog) {
        if let Some(key) = cx.selection.only().cloned() {
            self.open_listing(cx, key.id, dialog);
        }
    }

    pub(super) fn open_listing(&mut self, cx: &mut Context, card: Id, dialog: Dialog) {
        cx.finish_typing();
        cx.chrome.dialog = Some(dialog);
        cx.chrome.editing = Some((Dialog::Card, Kind::Card.key(&card)));
        self.listing = Some(Listing { card, is_stale: true, has_failed: cx.insight.is_halted(), ..Listing::default() });
        self.revision += 1;
        self.attend_echo(cx);
    }

    pub(super) fn stale_listing(&self, scene: Scene) -> Option<(Vec<Id>, Depth)> {
        let is_shown = scene.chrome().dialog.is_some_and(Dialog::is_echo);
        self.listing
            .as_ref()
            .filter(|it| it.is_stale && is_shown && !it.has_failed)
            .map(|it| (vec![it.card.clone()], Depth::List))
    }

    pub(super) fn type_in_full(&mut self, cx: &mut Context, text: String) {
        let Some(card) = self.listing.as_ref().and_then(|it| cx.board().card(&it.card)).cloned() else {
            return;
        };
        // The card is not on show to be measured, so its height is estimated.
        let needed = fit::height(&text, &tags::after_edit(&card.tags, &card.text, &text), card.size.x);
        cx.rewrite(&Kind::Card.key(&card.id), text, card.size.y, needed);
    }

    /// A card of another board is copied in first.
    pub(super) fn link_related(&mut self, cx: &mut Context, place: &Place) {
        let listed = self.listing.as_ref().and_then(|it| cx.board().card(&it.card)).cloned();
        let (Some(from), Some(Source { card, .. }), false) =
            (listed, self.source_at(cx.scene(), place), self.is_linked_with(cx.scene(), place))
        else {
            return;
        };
        let mut change = Change::default();
        let mut to = card.id.clone();
        let order = cx.board().last_order() + 1;
        if place.board.is_some() {
            to = cx.new_id();
            let at = cx.scene().free_spot(placement::beside(from.rect(), Side::Right, card.size));
            change.put(Card {
                id: to.clone(),
                order,
                at,
                created: cx.now,
                canvas: Default::default(),
                ..Card::clone(&card)
            });
        }
        change.put(Link {
            id: cx.new_id(),
            order: order + 1,
            from: from.id.clone(),
            to: to.clone(),
            kind: LinkKind::Resonance,
            origin: Origin::User,
            ..Link::default()
        });
        if cx.commit(change) && place.board.is_some() {
            self.copies.push((to, self.pair_with(cx.scene(), place), false));
        }
    }

    /// A copy takes the place of its original in the list, for as long as it is on the board.
    pub(super) fn follow_copies(&mut self, cx: &mut Context) {
        let mut turned = Vec::new();
        for (copy, pair, was_there) in &mut self.copies {
            let is_there = cx.board().card(copy).is_some();
            turned.extend((std::mem::replace(was_there, is_there) != is_there).then(|| (pair.clone(), is_there)));
        }
        for (pair, is_there) in turned {
            self.keep_pair(cx, kept_pair(cx.scene(), pair), |pair| pair.hidden = is_there);
        }
    }

    pub(super) fn judge_pair(&mut self, cx: &mut Context, other: &Place, judge: impl FnOnce(&mut Pair)) {
        self.keep_pair(cx, self.pair_with(cx.scene(), other), judge);
    }

    fn keep_pair(&mut self, cx: &mut Context, mut pair: Pair, judge: impl FnOnce(&mut Pair)) {
        let was_hidden = pair.hidden;
        judge(&mut pair);
        let is_recounted = pair.hidden != was_hidden;
        if pair.hidden || pair.vote != 0 || !pair.unknown.is_empty() {
            cx.doc.keep(Record::Pair(pair.into()))
        } else {
            cx.doc.discard(Kind::Pair.key(&pair.id))
        }
        cx.save_soon();
        if is_recounted {
            self.relate_again(cx);
        }
    }
}

pub(super) fn kept_pair(scene: Scene, blank: Pair) -> Pair {
    if let Some(Record::Pair(kept)) = scene.doc().kept_at(&Kind::Pair.key(&blank.id)) {
        Pair::clone(kept)
    } else {
        blank
    }
}

pub(super) fn go_to(cx: &mut Context, Place { board, card }: Place) {
    cx.chrome.dialog = None;
    match board {
        None => cx.visit_item(Kind::Card.key(&card)),
        Some(board) => cx.send(library::Msg::OpenAt(board, card)),
    }
}
