//! Asks the worker for related cards, one question at a time, and only about what someone is to see.

mod commands;
mod compare;
mod hearing;
mod listing;
pub mod merging;
mod review;
mod scan;

pub(crate) use commands::COMMANDS;
pub use compare::{Comparison, MAX_ADDED, MAX_COMPARED};
pub(crate) use hearing::PrivateMsg;
pub use listing::{FILTERS_FROM, Listing};
pub use listing::{Order, Rows};
pub use scan::Scan;

use listing::go_to;
use merging::Merging;

use crate::{
    board::{Id, Kind, Map, Set, Time},
    echo::{Depth, Found, Pair, Place, Query},
    editor::kernel::{Context, Handle, Scene, camera::READABLE_ZOOM, chrome::Dialog, pointer::Gesture},
    formats::record::Record,
    service::{Recall, Request, Ticket},
    text::index::BATCH,
};

/// Nothing is asked until the view has been still this long.
const REST_MILLIS: u32 = 200;
/// Another tab's typing is let run this long before its board is read again.
const OTHER_TAB_MILLIS: u32 = 1_500;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Recalled {
    #[default]
    Not,
    Awaited(Ticket),
    Yes,
}

#[derive(Debug, Default)]
pub struct Echo {
    pub listing: Option<Listing>,
    pub comparison: Comparison,
    /// How many more were asked for than can be set side by side.
    pub(crate) left_uncompared: usize,
    pub scan: Option<Scan>,
    /// Changes whenever what is shown of it may.
    pub revision: u64,
    /// A stale one shows until the next comes, so that badges do not blink.
    glances: Map<Id, Found>,
    fresh: Set<Id>,
    /// Those that the last glance asked about.
    glancing: Vec<Id>,
    awaited: Option<(Ticket, Depth)>,
    recalled: Recalled,
    /// Each card that was copied in from another board, the pair that hides its original, and whether it is there.
    copies: Vec<(Id, Pair, bool)>,
    are_others_stale: bool,
    /// Whether what is in view has yet to catch up with a change to the board.
    is_behind: bool,
    is_scheduled: bool,
    moved_at: Time,
}

/// The related cards, and the merge that is being made of some.
pub(crate) struct Related<'a> {
    pub echo: &'a mut Echo,
    pub merging: &'a mut Merging,
}

impl Echo {
    pub fn is_busy(&self) -> bool {
        self.is_behind
    }

    /// Whatever was asked of a worker that has failed will not be answered.
    fn give_up(&mut self) {
        let listing = self.listing.take().map(|listing| Listing { has_failed: true, ..listing });
        *self = Self {
            listing,
            revision: self.revision + 1,
            comparison: std::mem::take(&mut self.comparison),
            ..Self::default()
        };
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    /// Time to see whether the view has come to rest.
    Look,
    /// Time to read the other boards again.
    Reshelve,
    Open(Id),
    Retry,
    /// A keystroke in the full editor.
    Type(String),
    Filter(String),
    Sort(Order),
    Page(usize),
    GoTo(Place),
    Link(Place),
    Hide(Place, bool),
    Vote(Place, i8),
    /// Sets these beside the card whose list is open.
    Compare(Vec<Place>),
    CompareToo(Place),
}

impl Handle<Msg> for Related<'_> {
    fn update(&mut self, cx: &mut Context, msg: Msg) {
        let echo = &mut *self.echo;
        match msg {
            Msg::Look => echo.is_scheduled = false,
            Msg::Reshelve => {
                echo.recalled = Recalled::Not;
                echo.are_others_stale = false;
                self.echo.relate_again(cx);
            }
            Msg::Open(card) => self.echo.open_listing(cx, card, Dialog::Related),
            Msg::Retry => {
                if let Some(listing) = &mut echo.listing {
                    listing.has_failed = false;
                }
                cx.analyse_afresh();
            }
            Msg::Type(text) => self.echo.type_in_full(cx, text),
            Msg::Filter(text) => {
                if let Some(it) = &mut echo.listing {
                    it.filter = text.clone();
                    it.page = 0;
                }
            }
            Msg::Sort(order) => {
                if let Some(it) = &mut echo.listing {
                    it.order = order;
                    it.page = 0;
                }
            }
            Msg::Page(page) => {
                if let Some(it) = &mut echo.listing {
                    it.page = page;
                }
            }
            Msg::GoTo(place) => go_to(cx, place),
            Msg::Link(place) => self.echo.link_related(cx, &place),
            Msg::Hide(place, is_hidden) => self.echo.judge_pair(cx, &place, |pair| pair.hidden = is_hidden),
            Msg::Vote(place, vote) => self.echo.judge_pair(cx, &place, |pair| pair.vote = vote),
            Msg::Compare(places) => self.echo.compare(cx, &places),
            Msg::CompareToo(place) => self.echo.compare_too(cx, &place),
        }
        self.echo.revision += 1;
        self.echo.attend_echo(cx);
    }
}

impl Echo {
    /// What a card's badge shows; 0 for no badge.
    pub(crate) fn related_count(&self, scene: Scene, card: &Id) -> usize {
        let is_shown = !scene.settings().hides_badges && !scene.is_mirroring();
        self.glances.get(card).filter(|_| is_shown).map_or(0, |found| found.count)
    }

    /// For the layer: each card that has been in view, with its nearest on this board.
    pub(crate) fn related_pairs(&self) -> impl Iterator<Item = [&Id; 2]> {
        self.glances.values().flat_map(|found| {
            let here = found.hits.iter().map(|hit| &hit.source.place).filter(|place| place.board.is_none());
            here.map(|place| [&found.card, &place.card])
        })
    }

    fn look_soon(&mut self, cx: &mut Context) {
        if !cx.board().is_blank() && !std::mem::replace(&mut self.is_scheduled, true) {
            cx.after(REST_MILLIS, Msg::Look);
        }
    }

    fn other_board_changed(&mut self, cx: &mut Context) {
        if self.recalled != Recalled::Not && !std::mem::replace(&mut self.are_others_stale, true) {
            cx.after(OTHER_TAB_MILLIS, Msg::Reshelve);
        }
    }

    /// Every answer so far may be out of date.
    fn relate_again(&mut self, cx: &mut Context) {
        self.fresh = Set::default();
        self.is_behind = true;
        if let Some(listing) = &mut self.listing {
            listing.is_stale = true;
        }
        self.attend_echo(cx);
    }

    fn unglanced(&self, scene: Scene) -> Vec<Id> {
        let settings = scene.settings();
        let shows_badges = scene.camera().zoom >= READABLE_ZOOM && !settings.hides_badges && !scene.is_mirroring();
        let in_view = if shows_badges || settings.shows_related { scene.cards_in_view() } else { Vec::new() };
        in_view.into_iter().filter(|card| !self.fresh.contains(card)).take(3 * BATCH).collect()
    }

    /// Asks whatever comes next. It is called again by each answer, by each analysis, and when the view comes to rest.
    fn attend_echo(&mut self, cx: &mut Context) {
        if cx.insight.is_busy() || cx.insight.is_halted() || matches!(self.recalled, Recalled::Awaited(_)) {
            return;
        }
        let is_dragging = matches!(cx.pointer.gesture, Gesture::Dragging { .. });
        if cx.now < self.moved_at + u64::from(REST_MILLIS) || is_dragging {
            self.is_behind &= !cx.board().is_blank();
            return self.look_soon(cx);
        }
        let glances = || Some((self.unglanced(cx.scene()), Depth::Glance)).filter(|(cards, _)| !cards.is_empty());
        let next = self.stale_listing(cx.scene()).or_else(|| self.next_of_scan(cx.scene())).or_else(glances);
        let with_vectors = cx.settings.uses_meaning;
        if self.recalled == Recalled::Not && (next.is_some() || with_vectors) {
            let ticket = cx.new_ticket();
            self.recalled = Recalled::Awaited(ticket);
            return cx.ask_worker(Request::Recall(Recall { ticket, open: cx.doc.id.clone(), with_vectors }));
        }
        cx.read_on(self.listing.as_ref().map(|listing| listing.card.clone()));
        cx.judge_on();
        match next {
            _ if self.awaited.is_some() => {}
            Some((cards, depth)) => self.relate(cx, cards, depth),
            None => {
                // All that is in view is up to date, so whatever is stale is out of sight, archived or gone.
                let Echo { glances, fresh, is_behind, .. } = self;
                glances.retain(|card, _| fresh.contains(card));
                *is_behind = false;
            }
        }
    }

    fn relate(&mut self, cx: &mut Context, cards: Vec<Id>, depth: Depth) {
        let ticket = cx.new_ticket();
        self.awaited = Some((ticket, depth));
        match depth {
            Depth::Glance => {
                self.fresh.extend(cards.iter().cloned());
                self.glancing.clone_from(&cards);
            }
            Depth::List => {
                if let Some(listing) = &mut self.listing {
                    listing.is_stale = false;
                }
            }
            Depth::Twin | Depth::Export => {
                if let Some(scan) = &mut self.scan {
                    scan.asked(cards.len(), ticket);
                }
            }
        }
        let hidden = pairs(cx.scene()).filter(|pair| pair.hidden).map(|pair| pair.ends.clone()).collect();
        cx.ask_worker(Request::Relate(ticket, Query { cards, depth, hidden }));
    }

    fn recalled(&mut self, cx: &mut Context, ticket: Ticket) {
        if self.recalled == Recalled::Awaited(ticket) {
            self.recalled = Recalled::Yes;
            // The vectors that have just been read change the analysis.
            if cx.settings.uses_meaning { cx.analyse_soon() } else { self.relate_again(cx) }
        }
    }
}

fn toggle_related_layer(cx: &mut Context) {
    cx.configure(|settings| settings.shows_related ^= true);
}

pub(crate) fn pairs(scene: Scene<'_>) -> impl Iterator<Item = &Pair> {
    scene.doc().kept(Kind::Pair).filter_map(|record| if let Record::Pair(pair) = record { Some(&**pair) } else { None })
}

impl Related<'_> {
    fn related(&mut self, cx: &mut Context, ticket: Ticket, found: Vec<Found>) {
        let echo = &mut *self.echo;
        let Some((_, depth)) = echo.awaited.take_if(|(awaited, _)| *awaited == ticket) else { return };
        echo.revision += 1;
        match depth {
            Depth::Glance => {
                for card in &echo.glancing {
                    echo.glances.remove(card);
                }
                echo.glances.extend(found.into_iter().map(|found| (found.card.clone(), found)));
            }
            Depth::List => {
                if let Some(listing) = &mut echo.listing {
                    listing.take(&found);
                }
            }
            Depth::Twin | Depth::Export => self.scanned(cx, ticket, found),
        }
        self.echo.attend_echo(cx);
    }
}
