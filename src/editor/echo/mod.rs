//! Asks the worker for related cards, one question at a time, and only about what someone is to see.

mod compare;
mod listing;
mod scan;

pub(super) use compare::Explanation;
pub use compare::{Comparison, MAX_ADDED, MAX_COMPARED};
use icondata_lu as icon;
pub use listing::{FILTERS_FROM, Listing, Order, Rows};
pub use scan::Scan;

use super::{
    Editor,
    assist::{has_model, is_idle},
    camera::READABLE_ZOOM,
    chrome::Dialog,
    commands::Command,
    pointer::Gesture,
};
use crate::{
    board::{Id, Kind, Map, Set, Time},
    echo::{Depth, Found, Pair, Place, Query},
    formats::record::Record,
    service::{Recall, Request, Ticket},
    text::index::BATCH,
};

/// Nothing is asked until the view has been still this long.
const REST_MILLIS: u32 = 200;
/// Another tab's typing is let run this long before its board is read again.
const OTHER_TAB_MILLIS: u32 = 1_500;
/// Of the cards in view, those nearest the middle.
const MAX_IN_VIEW: usize = 400;

fn has_one_card(editor: &Editor) -> bool {
    editor.view.selection.only().is_some_and(|key| key.kind == Kind::Card)
}

pub(super) const COMMANDS: &[Command] = &[
    Command::new("related", icon::LuSparkles, |editor| editor.open_selected(Dialog::Related))
        .keys(&["E"])
        .when(has_one_card),
    Command::new("edit-full", icon::LuMaximize2, |editor| editor.open_selected(Dialog::Card))
        .keys(&["Shift+Enter"])
        .when(has_one_card),
    Command::new("compare", icon::LuColumns2, Editor::compare_selected)
        .when(|editor| (2..=MAX_COMPARED).contains(&editor.view.selection.summary().cards)),
    Command::new("explain-comparison", icon::LuLightbulb, Editor::explain_comparison)
        .when(|editor| editor.shell.chrome.dialog == Some(Dialog::Compare) && has_model(editor) && is_idle(editor)),
    Command::new("related-layer", icon::LuWaypoints, Editor::toggle_related_layer)
        .keys(&["Shift+E"])
        .switches(|editor| editor.shell.settings.shows_related),
    Command::new("duplicates", icon::LuCopyCheck, |editor| editor.start_scan(Depth::Twin)),
    Command::new("export-related", icon::LuDownload, |editor| editor.start_scan(Depth::Export)),
];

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

    is_shelf_stale: bool,
    /// Whether what is in view has yet to catch up with a change to the board.
    is_behind: bool,
    is_scheduled: bool,
    moved_at: Time,
}

impl Echo {
    pub fn is_busy(&self) -> bool {
        self.is_behind
    }

    /// Whatever was asked of a worker that has failed will not be answered.
    pub(super) fn give_up(&mut self) {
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

pub(super) fn update(editor: &mut Editor, msg: Msg) {
    let echo = &mut editor.view.echo;
    match msg {
        Msg::Look => echo.is_scheduled = false,
        Msg::Reshelve => {
            (echo.recalled, echo.is_shelf_stale) = (Recalled::Not, false);
            editor.relate_again();
        }
        Msg::Open(card) => editor.open_listing(card, Dialog::Related),
        Msg::Retry => {
            echo.listing.iter_mut().for_each(|listing| listing.has_failed = false);
            editor.analyse_afresh();
        }
        Msg::Type(text) => editor.type_in_full(text),
        Msg::Filter(text) => echo.listing.iter_mut().for_each(|it| (it.filter, it.page) = (text.clone(), 0)),
        Msg::Sort(order) => echo.listing.iter_mut().for_each(|it| (it.order, it.page) = (order, 0)),
        Msg::Page(page) => echo.listing.iter_mut().for_each(|it| it.page = page),
        Msg::GoTo(place) => editor.go_to(place),
        Msg::Link(place) => editor.link_related(&place),
        Msg::Hide(place, is_hidden) => editor.judge_pair(&place, |pair| pair.hidden = is_hidden),
        Msg::Vote(place, vote) => editor.judge_pair(&place, |pair| pair.vote = vote),
        Msg::Compare(places) => editor.compare(&places),
        Msg::CompareToo(place) => editor.compare_too(&place),
    }
    editor.view.echo.revision += 1;
    editor.attend_echo();
}

impl Editor {
    /// What a card's badge shows; 0 for no badge.
    pub fn related_count(&self, card: &Id) -> usize {
        let is_shown = !self.shell.settings.hides_badges && !self.is_mirroring();
        self.view.echo.glances.get(card).filter(|_| is_shown).map_or(0, |found| found.count)
    }

    /// For the layer: each card that has been in view, with its nearest on this board.
    pub fn related_pairs(&self) -> impl Iterator<Item = [&Id; 2]> {
        self.view.echo.glances.values().flat_map(|found| {
            let here = found.hits.iter().map(|hit| &hit.source.place).filter(|place| place.board.is_none());
            here.map(|place| [&found.card, &place.card])
        })
    }

    fn toggle_related_layer(&mut self) {
        self.configure(|settings| settings.shows_related ^= true);
    }

    pub(super) fn note_motion(&mut self) {
        self.view.echo.moved_at = self.now;
        self.look_soon();
    }

    pub(super) fn look_soon(&mut self) {
        if !self.board().is_blank() && !std::mem::replace(&mut self.view.echo.is_scheduled, true) {
            self.after(REST_MILLIS, Msg::Look);
        }
    }

    pub(super) fn other_board_changed(&mut self) {
        if self.view.echo.recalled != Recalled::Not && !std::mem::replace(&mut self.view.echo.is_shelf_stale, true) {
            self.after(OTHER_TAB_MILLIS, Msg::Reshelve);
        }
    }

    /// For when the stored vectors are needed too.
    pub(super) fn recall_again(&mut self) {
        self.view.echo.recalled = Recalled::Not;
    }

    /// Every answer so far may be out of date.
    pub(super) fn relate_again(&mut self) {
        let echo = &mut self.view.echo;
        (echo.fresh, echo.is_behind) = (Set::default(), true);
        echo.listing.iter_mut().for_each(|listing| listing.is_stale = true);
        self.attend_echo();
    }

    pub(super) fn cards_in_view(&self) -> Vec<Id> {
        let camera = self.view.camera;
        let mut cards: Vec<_> = self
            .view
            .spatial
            .cards_within(camera.visible())
            .filter(|card| !card.archived)
            .take(10 * MAX_IN_VIEW)
            .collect();
        cards.sort_by_cached_key(|card| (card.rect().centre() - camera.centre).length() as u64);
        cards.into_iter().take(MAX_IN_VIEW).map(|card| card.id.clone()).collect()
    }

    fn unglanced(&self) -> Vec<Id> {
        let settings = &self.shell.settings;
        let shows_badges = self.view.camera.zoom >= READABLE_ZOOM && !settings.hides_badges && !self.is_mirroring();
        let in_view = if shows_badges || settings.shows_related { self.cards_in_view() } else { Vec::new() };
        in_view.into_iter().filter(|card| !self.view.echo.fresh.contains(card)).take(3 * BATCH).collect()
    }

    /// Asks whatever comes next. It is called again by each answer, by each analysis, and when the view comes to rest.
    pub(super) fn attend_echo(&mut self) {
        if self.view.insight.is_busy()
            || self.view.insight.is_halted()
            || matches!(self.view.echo.recalled, Recalled::Awaited(_))
        {
            return;
        }
        let is_dragging = matches!(self.view.pointer.gesture, Gesture::Dragging { .. });
        if self.now < self.view.echo.moved_at + u64::from(REST_MILLIS) || is_dragging {
            self.view.echo.is_behind &= !self.board().is_blank();
            return self.look_soon();
        }
        let glances = || Some((self.unglanced(), Depth::Glance)).filter(|(cards, _)| !cards.is_empty());
        let next = self.stale_listing().or_else(|| self.next_of_scan()).or_else(glances);
        let with_vectors = self.shell.settings.uses_meaning;
        if self.view.echo.recalled == Recalled::Not && (next.is_some() || with_vectors) {
            let ticket = self.new_ticket();
            self.view.echo.recalled = Recalled::Awaited(ticket);
            return self.ask_worker(Request::Recall(Recall { ticket, open: self.doc.id.clone(), with_vectors }));
        }
        self.read_on();
        self.judge_on();
        match next {
            _ if self.view.echo.awaited.is_some() => {}
            Some((cards, depth)) => self.relate(cards, depth),
            None => {
                // All that is in view is up to date, so whatever is stale is out of sight, archived or gone.
                let Echo { glances, fresh, is_behind, .. } = &mut self.view.echo;
                glances.retain(|card, _| fresh.contains(card));
                *is_behind = false;
            }
        }
    }

    fn relate(&mut self, cards: Vec<Id>, depth: Depth) {
        let ticket = self.new_ticket();
        let echo = &mut self.view.echo;
        echo.awaited = Some((ticket, depth));
        match depth {
            Depth::Glance => {
                echo.fresh.extend(cards.iter().cloned());
                echo.glancing.clone_from(&cards);
            }
            Depth::List => echo.listing.iter_mut().for_each(|listing| listing.is_stale = false),
            Depth::Twin | Depth::Export => echo.scan.iter_mut().for_each(|scan| scan.asked(cards.len(), ticket)),
        }
        let hidden = self.pairs().filter(|pair| pair.hidden).map(|pair| pair.ends.clone()).collect();
        self.ask_worker(Request::Relate(ticket, Query { cards, depth, hidden }));
    }

    fn pairs(&self) -> impl Iterator<Item = &Pair> {
        self.doc
            .kept(Kind::Pair)
            .filter_map(|record| if let Record::Pair(pair) = record { Some(&**pair) } else { None })
    }

    pub(super) fn recalled(&mut self, ticket: Ticket) {
        if self.view.echo.recalled == Recalled::Awaited(ticket) {
            self.view.echo.recalled = Recalled::Yes;
            // The vectors that have just been read change the analysis.
            if self.shell.settings.uses_meaning { self.analyse_soon() } else { self.relate_again() }
        }
    }

    pub(super) fn related(&mut self, ticket: Ticket, found: Vec<Found>) {
        let echo = &mut self.view.echo;
        let Some((_, depth)) = echo.awaited.take_if(|(awaited, _)| *awaited == ticket) else { return };
        echo.revision += 1;
        match depth {
            Depth::Glance => {
                echo.glancing.iter().for_each(|card| _ = echo.glances.remove(card));
                echo.glances.extend(found.into_iter().map(|found| (found.card.clone(), found)));
            }
            Depth::List => echo.listing.iter_mut().for_each(|listing| listing.take(&found)),
            Depth::Twin | Depth::Export => self.scanned(ticket, found),
        }
        self.attend_echo();
    }
}
