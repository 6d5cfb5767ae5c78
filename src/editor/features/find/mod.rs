//! Finding text on the board, and hearing that an idea is there already.

use icondata_lu as icon;

use crate::{
    board::{Id, Item, Key, Kind, Map, Rect, Text, sorting::SharedSort},
    editor::{
        Editor,
        kernel::{
            Context, Event, Feature, Handle, Scene,
            commands::{Row, command},
            filter::Filter,
            journal::Noted,
        },
    },
    phrase,
    text::{
        markdown, tags,
        words::{Query, searchable},
    },
};

/// While the board is edited with the search open, hits are counted again at this pace.
const REFRESH_MILLIS: u32 = 400;

fn has_hits(editor: &Editor) -> bool {
    editor.view.find.search.as_ref().is_some_and(|search| !search.hits.is_empty())
}

type Command = Row<fn(&mut Find, &mut Context)>;

pub(crate) const COMMANDS: &[Command] = &[
    Command::new("find", icon::LuSearch, Find::open_search).on_scratch_too().keys(&["Mod+F"]),
    Command::new("find-next", icon::LuChevronDown, |find, cx| find.step_hit(cx, 1))
        .on_scratch_too()
        .keys(&["F3"])
        .when(has_hits),
    Command::new("find-previous", icon::LuChevronUp, |find, cx| find.step_hit(cx, -1))
        .on_scratch_too()
        .keys(&["Shift+F3"])
        .when(has_hits),
    Command::new("close-find", icon::LuX, Find::close_search)
        .on_scratch_too()
        .when(|editor| editor.view.find.search.is_some()),
    Command::new("show-twin", icon::LuCopy, Find::show_twins).when(|editor| editor.view.find.twins.is_some()),
];

#[derive(Debug, Default)]
pub struct Find {
    pub search: Option<Search>,
    /// The card that was just written, until the analysis has seen it.
    written: Option<Id>,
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

impl Handle<Msg> for Find {
    fn update(&mut self, cx: &mut Context, msg: Msg) {
        match msg {
            Msg::Query(query) => {
                cx.note(|| Noted::Searched(query.clone()));
                let search = self.search.get_or_insert_default();
                search.query = query;
                search.hits = Vec::new();
                cx.chrome.has_bar = true;
                self.search(cx);
                self.step_hit(cx, 0);
            }
            Msg::Filter(filter) => cx.set_filter(filter),
            Msg::Refresh => self.search(cx),
            Msg::CheckWritten => self.warn_of_twin(cx),
        }
    }
}

impl Search {
    fn finds(&mut self, query: &Query, item: &Item) -> bool {
        let text = item.text();
        let mut folded = if text.is_ascii() && !text.contains("[[") {
            searchable(text)
        } else {
            self.folded.entry(text.clone()).or_insert_with(|| searchable(text)).clone()
        };
        if let Item::Card(card) = item {
            folded += &tags::searchable(&card.tags);
        }
        query.matches(&folded)
    }
}

impl Find {
    fn open_search(&mut self, cx: &mut Context) {
        self.search.get_or_insert_default().openings += 1;
        cx.chrome.has_bar = true;
    }

    /// The filters go with the bar, so that nothing stays hidden with no sign of it.
    fn close_search(&mut self, cx: &mut Context) {
        self.search = None;
        cx.chrome.has_bar = false;
        cx.spotlight_on([]);
        cx.set_filter(Filter::default());
    }

    fn search_again(&mut self, cx: &mut Context) {
        let search = self.search.as_mut().filter(|search| !search.query.is_empty());
        if search.is_some_and(|search| !std::mem::replace(&mut search.is_refresh_due, true)) {
            cx.after(REFRESH_MILLIS, Msg::Refresh);
        }
    }

    fn search(&mut self, cx: &mut Context) {
        let Some(mut search) = self.search.take() else { return };
        let query = Query::new(&search.query);
        let current = search.hits.get(search.current).cloned();
        let drawn =
            cx.board().unordered_items().filter(|item| matches!(item, Item::Card(_) | Item::Group(_) | Item::Link(_)));
        let found = drawn
            .take_while(|_| !query.is_empty())
            .filter(|item| cx.scene().is_shown(item) && search.finds(&query, item));
        let mut found: Vec<Item> = found.collect();
        found.sort_shared_by_key(Item::order);
        search.hits = found.iter().map(Item::key).collect();
        search.current = search.hits.iter().position(|hit| Some(hit) == current.as_ref()).unwrap_or(0);
        search.is_refresh_due = false;
        cx.spotlight_on(search.hits.iter().map(|hit| hit.id.clone()));
        self.search = Some(search);
    }

    fn step_hit(&mut self, cx: &mut Context, step: isize) {
        let Some(search) = self.search.as_mut().filter(|search| !search.hits.is_empty()) else { return };
        search.current = (search.current as isize + step).rem_euclid(search.hits.len() as isize) as usize;
        let hit = search.hits[search.current].clone();
        cx.visit_item(hit);
    }

    fn warn_of_twin(&mut self, cx: &mut Context) {
        let Some(card) = self.written.take_if(|_| !cx.insight.is_busy()) else { return };
        let recent = cx.insight.analysis.recent.iter().find(|recent| recent.card == card);
        if let Some(twin) = recent.and_then(|recent| cx.board().card(recent.twin.as_ref()?)).cloned() {
            self.twins = Some([twin.id.clone(), card]);
            cx.offer(phrase!("twin-found", text = markdown::title(&twin.text, 70)), command!("show-twin"));
        }
    }

    fn show_twins(&mut self, cx: &mut Context) {
        let twins = self.twins.clone().unwrap_or_default();
        cx.select(twins.iter().map(|id| Kind::Card.key(id)));
        match Rect::enclosing(twins.iter().filter_map(|id| cx.board().node_rect(id))) {
            Some(both) if cx.scene().can_be_read_whole(both) => cx.make_readable(both),
            _ => cx.visit_item(Kind::Card.key(&twins[0])),
        }
    }
}

/// Every tag on the board with how many cards have it, the most used first.
pub(crate) fn tags_in_use(scene: Scene) -> Vec<(Text, usize)> {
    let mut counts: Map<&Text, usize> = Map::default();
    for tag in scene.board().cards().flat_map(|card| &card.tags) {
        *counts.entry(tag).or_default() += 1;
    }
    let mut tags: Vec<_> = counts.into_iter().map(|(tag, count)| (tag.clone(), count)).collect();
    tags.sort_shared_by(|a, b| b.1.cmp(&a.1).then(a.0.cmp(&b.0)));
    tags
}

impl Feature for Find {
    fn on(&mut self, cx: &mut Context, event: &Event) {
        match event {
            Event::Opened => *self = Find::default(),
            Event::Changed | Event::VisibilityChanged => self.search_again(cx),
            Event::BarDismissed => self.close_search(cx),
            Event::CardWritten(card) => {
                self.written = Some(card.clone());
                cx.after(0, Msg::CheckWritten);
            }
            Event::Analysed if !cx.scene().is_mirroring() => self.warn_of_twin(cx),
            _ => {}
        }
    }
}
