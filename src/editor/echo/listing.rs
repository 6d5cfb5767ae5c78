//! One card's list of related cards, in the overlay or under the full editor, and what its rows can do.

use crate::{
    board::{Card, Change, Id, Kind, Link, LinkKind, Origin, Side, placement},
    echo::{Depth, Found, Hit, Pair, Place, Source, Standing},
    editor::{Editor, chrome::Dialog, library},
    formats::record::Record,
    text::words::{Query, fold},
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

impl Editor {
    /// The card whose related cards are listed.
    pub fn listed_card(&self) -> Option<&crate::board::Card> {
        self.board().card(&self.view.echo.listing.as_ref()?.card).map(|card| &**card)
    }
    pub fn related_hit(&self, place: &Place) -> Option<&Hit> {
        self.view.echo.listing.as_ref()?.found.as_ref()?.hits.iter().find(|hit| hit.source.place == *place)
    }

    /// A card of this board as it is now, or of another as it was found.
    pub fn source_at(&self, place: &Place) -> Option<Source> {
        match place.board {
            None => self.board().card(&place.card).map(Source::here),
            Some(_) => self.related_hit(place).map(|hit| hit.source.clone()),
        }
    }

    /// What the user has said of the listed card and another.
    pub fn pair_with(&self, other: &Place) -> Pair {
        self.kept_pair(Pair::of(&self.view.echo.listing.as_ref().map(|it| it.card.clone()).unwrap_or_default(), other))
    }

    pub(super) fn kept_pair(&self, blank: Pair) -> Pair {
        if let Some(Record::Pair(kept)) = self.doc.kept_at(&Kind::Pair.key(&blank.id)) {
            Pair::clone(kept)
        } else {
            blank
        }
    }

    pub fn is_linked_with(&self, other: &Place) -> bool {
        let listed = self.view.echo.listing.iter().filter(|_| other.board.is_none());
        listed.into_iter().any(|it| self.board().links_of(&it.card).any(|link| *link.other_end(&it.card) == other.card))
    }

    /// `None` until there is an answer.
    pub fn related_rows(&self) -> Option<Rows> {
        let Listing { found, filter, order, page, .. } = self.view.echo.listing.as_ref()?;
        let (found, query) = (found.as_ref()?, Query::new(filter));
        let (hidden, shown): (Vec<&Hit>, Vec<&Hit>) =
            found.hits.iter().partition(|hit| self.pair_with(&hit.source.place).hidden);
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
            Order::Similar => rows.sort_by_cached_key(|hit| -self.pair_with(&hit.source.place).vote.signum()),
            Order::Newest => rows.sort_by_key(|hit| std::cmp::Reverse(age(hit))),
            Order::Oldest => rows.sort_by_key(age),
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

    pub(super) fn open_selected(&mut self, dialog: Dialog) {
        self.view.selection.only().cloned().into_iter().for_each(|key| self.open_listing(key.id, dialog));
    }

    pub(in crate::editor) fn open_listing(&mut self, card: Id, dialog: Dialog) {
        self.finish_typing();
        self.shell.chrome.dialog = Some(dialog);
        self.view.echo.listing =
            Some(Listing { card, is_stale: true, has_failed: self.view.insight.is_halted(), ..Listing::default() });
        self.view.echo.revision += 1;
        self.attend_echo();
    }

    pub(super) fn stale_listing(&self) -> Option<(Vec<Id>, Depth)> {
        let is_shown = self.shell.chrome.dialog.is_some_and(Dialog::is_echo);
        self.view
            .echo
            .listing
            .as_ref()
            .filter(|it| it.is_stale && is_shown && !it.has_failed)
            .map(|it| (vec![it.card.clone()], Depth::List))
    }

    pub(super) fn type_in_full(&mut self, text: String) {
        let Some(card) = self.view.echo.listing.as_ref().and_then(|it| self.board().card(&it.card)).cloned() else {
            return;
        };
        // The card is not on show to be measured, so its height is estimated.
        let needed = placement::size_for(&text);
        self.rewrite(&Kind::Card.key(&card.id), text, card.size.y, needed.y * (needed.x / card.size.x).max(0.5));
    }

    pub(super) fn go_to(&mut self, Place { board, card }: Place) {
        self.shell.chrome.dialog = None;
        match board {
            None => self.visit_item(Kind::Card.key(&card)),
            Some(board) => self.dispatch(library::Msg::OpenAt(board, card).into()),
        }
    }

    /// A card of another board is copied in first.
    pub(super) fn link_related(&mut self, place: &Place) {
        let listed = self.view.echo.listing.as_ref().and_then(|it| self.board().card(&it.card)).cloned();
        let (Some(from), Some(Source { card, .. }), false) =
            (listed, self.source_at(place), self.is_linked_with(place))
        else {
            return;
        };
        let (mut change, mut to, order) = (Change::default(), card.id.clone(), self.board().last_order() + 1);
        if place.board.is_some() {
            to = self.new_id();
            let at = self.free_spot(placement::beside(from.rect(), Side::Right, card.size));
            change.put(Card {
                id: to.clone(),
                order,
                at,
                created: self.now,
                canvas: Default::default(),
                ..Card::clone(&card)
            });
        }
        change.put(Link {
            id: self.new_id(),
            order: order + 1,
            from: from.id.clone(),
            to,
            kind: LinkKind::Resonance,
            origin: Origin::User,
            ..Link::default()
        });
        if self.commit(change) && place.board.is_some() {
            // The copy takes its place in the list.
            self.judge_pair(place, |pair| pair.hidden = true);
        }
    }

    pub(super) fn judge_pair(&mut self, other: &Place, judge: impl FnOnce(&mut Pair)) {
        let mut pair = self.pair_with(other);
        let was_hidden = pair.hidden;
        judge(&mut pair);
        let is_recounted = pair.hidden != was_hidden;
        if pair.hidden || pair.vote != 0 {
            self.doc.keep(Record::Pair(pair.into()))
        } else {
            self.doc.discard(Kind::Pair.key(&pair.id))
        }
        self.save_soon();
        if is_recounted {
            self.relate_again();
        }
    }
}
