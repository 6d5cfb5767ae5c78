//! Finding text on the board, and hearing that an idea is there already.

use icondata_lu as icon;

use super::{Editor, commands::Command, filter::Filter, journal::Noted};
use crate::{
    board::{Id, Item, Key, Kind, Map, Rect, Text},
    phrase,
    text::{
        markdown,
        words::{Query, fold},
    },
};

/// While the board is edited with the search open, hits are counted again at this pace.
const REFRESH_MILLIS: u32 = 400;

fn has_hits(editor: &Editor) -> bool {
    editor.view.find.search.as_ref().is_some_and(|search| !search.hits.is_empty())
}

pub(super) const COMMANDS: &[Command] = &[
    Command::new("find", icon::LuSearch, Editor::open_search).keys(&["Mod+F"]),
    Command::new("find-next", icon::LuChevronDown, |editor| editor.step_hit(1)).keys(&["F3"]).when(has_hits),
    Command::new("find-previous", icon::LuChevronUp, |editor| editor.step_hit(-1)).keys(&["Shift+F3"]).when(has_hits),
    Command::new("close-find", icon::LuX, Editor::close_search).when(|editor| editor.view.find.search.is_some()),
    Command::new("show-twin", icon::LuCopy, Editor::show_twins).when(|editor| editor.view.find.twins.is_some()),
];

#[derive(Debug, Default)]
pub struct Find {
    pub search: Option<Search>,
    /// The card that was just written, until the analysis has seen it.
    pub(super) written: Option<Id>,
    twins: Option<[Id; 2]>,
}

#[derive(Debug, Default)]
pub struct Search {
    pub query: String,
    /// Oldest first.
    pub hits: Vec<Key>,
    pub current: usize,
    /// Counts the requests to search, each of which gives the field the focus.
    pub openings: u32,
    is_refresh_due: bool,
    /// The texts that are slow to fold.
    folded: Map<Text, String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    Query(String),
    Filter(Filter),
    Refresh,
    /// Warns if the card that was just written restates another.
    CheckWritten,
}

pub(super) fn update(editor: &mut Editor, msg: Msg) {
    match msg {
        Msg::Query(query) => {
            editor.note(|| Noted::Searched(query.clone()));
            let search = editor.view.find.search.get_or_insert_default();
            (search.query, search.hits) = (query, Vec::new());
            editor.search();
            editor.step_hit(0);
        }
        Msg::Filter(filter) => editor.set_filter(filter),
        Msg::Refresh => editor.search(),
        Msg::CheckWritten => editor.warn_of_twin(),
    }
}

impl Search {
    fn finds(&mut self, query: &Query, item: &Item) -> bool {
        let text = item.text();
        let mut folded = if text.is_ascii() {
            fold(text)
        } else {
            self.folded.entry(text.clone()).or_insert_with(|| fold(text)).clone()
        };
        if let Item::Card(card) = item {
            card.tags.iter().for_each(|tag| folded.extend([" #", &fold(tag)]));
        }
        query.matches(&folded)
    }
}

impl Editor {
    fn open_search(&mut self) {
        self.view.find.search.get_or_insert_default().openings += 1;
    }

    /// The filters go with the bar, so that nothing stays hidden with no sign of it.
    pub(super) fn close_search(&mut self) {
        self.view.find.search = None;
        self.light([]);
        self.set_filter(Filter::default());
    }

    pub(super) fn search_again(&mut self) {
        let search = self.view.find.search.as_mut().filter(|search| !search.query.is_empty());
        if search.is_some_and(|search| !std::mem::replace(&mut search.is_refresh_due, true)) {
            self.after(REFRESH_MILLIS, Msg::Refresh);
        }
    }

    fn search(&mut self) {
        let Some(mut search) = self.view.find.search.take() else { return };
        let (query, current) = (Query::new(&search.query), search.hits.get(search.current).cloned());
        let drawn = self
            .board()
            .unordered_items()
            .filter(|item| matches!(item, Item::Card(_) | Item::Group(_) | Item::Link(_)));
        let found =
            drawn.take_while(|_| !query.is_empty()).filter(|item| self.is_shown(item) && search.finds(&query, item));
        let mut found: Vec<Item> = found.collect();
        found.sort_unstable_by_key(Item::order);
        search.hits = found.iter().map(Item::key).collect();
        search.current = search.hits.iter().position(|hit| Some(hit) == current.as_ref()).unwrap_or(0);
        search.is_refresh_due = false;
        self.light(search.hits.iter().map(|hit| hit.id.clone()));
        self.view.find.search = Some(search);
    }

    fn step_hit(&mut self, step: isize) {
        let Some(search) = self.view.find.search.as_mut().filter(|search| !search.hits.is_empty()) else { return };
        search.current = (search.current as isize + step).rem_euclid(search.hits.len() as isize) as usize;
        let hit = search.hits[search.current].clone();
        self.visit_item(hit);
    }

    /// Every tag on the board with how many cards have it, the most used first.
    pub fn tags_in_use(&self) -> Vec<(Text, usize)> {
        let mut counts: Map<&Text, usize> = Map::default();
        self.board().cards().flat_map(|card| &card.tags).for_each(|tag| *counts.entry(tag).or_default() += 1);
        let mut tags: Vec<_> = counts.into_iter().map(|(tag, count)| (tag.clone(), count)).collect();
        tags.sort_unstable_by(|a, b| b.1.cmp(&a.1).then(a.0.cmp(&b.0)));
        tags
    }

    pub(super) fn warn_of_twin(&mut self) {
        let Some(card) = self.view.find.written.take_if(|_| !self.view.insight.is_busy()) else { return };
        let recent = self.view.insight.analysis.recent.iter().find(|recent| recent.card == card);
        if let Some(twin) = recent.and_then(|recent| self.board().card(recent.twin.as_ref()?)).cloned() {
            self.view.find.twins = Some([twin.id.clone(), card]);
            self.offer(phrase!("twin-found", text = markdown::title(&twin.text, 70)), "show-twin");
        }
    }

    fn show_twins(&mut self) {
        let twins = self.view.find.twins.clone().unwrap_or_default();
        self.select(twins.iter().map(|id| Kind::Card.key(id)));
        match Rect::enclosing(twins.iter().filter_map(|id| self.board().node_rect(id))) {
            Some(both) if self.can_be_read_whole(both) => self.make_readable(both),
            _ => self.visit_item(Kind::Card.key(&twins[0])),
        }
    }
}
