//! A merge that the user is preparing, alone or in a review of duplicates. Only confirming it changes the board.

use std::sync::Arc;

use icondata_lu as icon;
use serde_json::json;

use super::{
    Editor,
    assist::{Call, Harvest, Listener, has_model, is_idle},
    chrome::Dialog,
    commands::Command,
};
use crate::{
    assistant::{Ask, Passage, Task, reply::Draft},
    board::{Card, Id, Item, Kind, Map, Rect, placement},
    echo::{
        Place, Source, duplicates,
        merge::{self, Options},
        sentences,
    },
    formats::record::{Record, Stored},
    phrase,
};

fn is_open(editor: &Editor) -> bool {
    matches!(editor.shell.chrome.dialog, Some(Dialog::Merge | Dialog::Duplicates))
        && editor.view.merging.ticked().len() > 1
}

pub(super) const COMMANDS: &[Command] = &[
    Command::new("merge", icon::LuMerge, Editor::merge_selected)
        .when(|editor| editor.view.selection.summary().cards > 1),
    Command::new("merge-generate", icon::LuWandSparkles, Editor::generate_merge)
        .when(|editor| is_open(editor) && has_model(editor) && is_idle(editor)),
    Command::new("merge-confirm", icon::LuCheck, Editor::confirm_merge).when(|editor| {
        is_open(editor) && editor.view.merging.generated.is_none() && !editor.view.merging.text.trim().is_empty()
    }),
];

#[derive(Clone, Debug, PartialEq)]
pub struct Pick {
    pub source: Source,
    pub is_ticked: bool,
    pub is_namesake: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    clusters: Vec<Vec<Id>>,
    /// The one on show. Past the last, the review is over.
    pub place: usize,
    pub merged: usize,
}

impl Review {
    pub fn count(&self) -> usize {
        self.clusters.len()
    }
}

#[derive(Debug, Default)]
pub struct Merging {
    pub picks: Vec<Pick>,
    pub text: String,
    /// What a model has written so far. It takes the text's place only if it ends well.
    pub generated: Option<String>,
    pub instruction: String,
    pub options: Options,
    pub review: Option<Review>,
    /// Once the text is the user's or a model's, no choice of cards writes over it.
    pub is_edited: bool,
    /// What has since been stored for the picks of other boards.
    elsewhere: Map<Place, Option<Arc<Card>>>,
}

impl Merging {
    pub fn ticked(&self) -> Vec<&Source> {
        self.picks.iter().filter(|pick| pick.is_ticked).map(|pick| &pick.source).collect()
    }

    /// The sentences of the ticked cards that the text has no counterpart for.
    pub fn missing(&self) -> Vec<String> {
        sentences::missing(&self.ticked().iter().map(|it| &*it.card.text).collect::<Vec<_>>(), &self.text)
    }

    fn redraft(&mut self) {
        if !self.is_edited {
            self.text = merge::draft(&self.ticked(), self.options);
        }
    }

    fn task(&self) -> Task {
        Task::Merge(self.ticked().into_iter().map(Passage::from).collect())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    /// Merges these with the card whose list is open.
    Open(Vec<Place>),
    Add(Place),
    Tick(Place, bool),
    Instruct(String),
    Type(String),
    /// Goes back to the union of the cards.
    Reset,
    Options(Options),
    /// Takes in the changes to the cards.
    Refresh,
    /// Shows the cluster at this place of the review.
    Review(usize),
    Cancel,
}

pub(super) fn update(editor: &mut Editor, msg: Msg) {
    let merging = &mut editor.view.merging;
    match msg {
        Msg::Open(others) => {
            let own = editor.view.echo.listing.iter().map(|listing| Place::here(&listing.card));
            let sources = own.chain(others).filter_map(|place| editor.source_at(&place)).collect();
            editor.open_merge(sources);
        }
        Msg::Add(place) if merging.picks.iter().any(|pick| pick.source.place == place) => {}
        Msg::Add(place) => {
            let pick = editor.source_at(&place).map(|source| Pick { source, is_ticked: true, is_namesake: false });
            editor.view.merging.picks.extend(pick);
        }
        Msg::Tick(place, is_on) => {
            merging.picks.iter_mut().filter(|it| it.source.place == place).for_each(|it| it.is_ticked = is_on)
        }
        Msg::Instruct(instruction) => merging.instruction = instruction,
        Msg::Type(text) => (merging.text, merging.is_edited) = (text, true),
        Msg::Reset => merging.is_edited = false,
        Msg::Options(options) => {
            if options.takes_newest_title && !merging.options.takes_newest_title {
                merging.text = merge::titled(&merging.text, &merging.ticked(), options);
            }
            merging.options = options;
        }
        Msg::Refresh => editor.refresh_picks(),
        Msg::Review(place) => editor.review_at(place),
        Msg::Cancel => {
            editor.stop_generating();
            (editor.view.merging, editor.shell.chrome.dialog) = Default::default();
        }
    }
    editor.view.merging.redraft();
}

#[derive(Debug, Default)]
pub(super) struct Rewrite;

impl Listener for Rewrite {
    fn hear(&mut self, editor: &mut Editor, call: &Call, _: Vec<Draft>) -> bool {
        editor.view.merging.generated = Some(call.reader.answer().trim().to_owned());
        true
    }

    fn close(&mut self, editor: &mut Editor, _: &Call, is_whole: bool) -> Harvest {
        let merging = &mut editor.view.merging;
        let Some(text) = merging.generated.take().filter(|_| is_whole) else { return Harvest::default() };
        (merging.text, merging.is_edited) = (merge::titled(&text, &merging.ticked(), merging.options), true);
        Harvest { parsed: vec![json!({ "text": text })], ..Harvest::default() }
    }
}

impl Editor {
    fn merge_selected(&mut self) {
        let mut cards = self.selected_cards();
        cards.sort_by_key(|card| card.order);
        cards.first().into_iter().for_each(|first| self.open_listing(first.id.clone(), Dialog::Merge));
        self.open_merge(cards.iter().map(Source::here).collect());
    }

    /// Words typed for these same cards are still there, in case the dialog was closed by mistake.
    pub(super) fn open_merge(&mut self, sources: Vec<Source>) {
        let merging = &self.view.merging;
        if !merging.is_edited || !merging.picks.iter().map(|it| &it.source.place).eq(sources.iter().map(|it| &it.place))
        {
            self.pick(sources.into_iter().map(|source| Pick { source, is_ticked: true, is_namesake: false }).collect());
        }
        (self.view.merging.review, self.shell.chrome.dialog) = (None, Some(Dialog::Merge));
    }

    fn pick(&mut self, picks: Vec<Pick>) {
        self.stop_generating();
        let merging = &mut self.view.merging;
        *merging = Merging { picks, options: merging.options, review: merging.review.take(), ..Merging::default() };
        merging.redraft();
    }

    pub(super) fn start_review(&mut self, mut clusters: Vec<Vec<Id>>) {
        // Those that are only namesakes seldom need merging, so they come last.
        clusters.sort_by_cached_key(|cluster| {
            let cards = Vec::from_iter(cluster.iter().filter_map(|id| self.board().card(id)).map(|card| &**card));
            duplicates::namesakes(self.board(), &cards).into_iter().filter(|is_namesake| !is_namesake).count() < 2
        });
        self.view.merging.review = Some(Review { clusters, place: 0, merged: 0 });
        self.review_at(0);
    }

    /// A cluster that has been merged, or has lost its cards, is passed over.
    fn review_at(&mut self, wanted: usize) {
        let (board, Some(review)) = (self.doc.board(), &mut self.view.merging.review) else { return };
        let active = |place: usize| {
            review.clusters[place]
                .iter()
                .filter_map(|id| board.card(id))
                .filter(|card| !card.archived)
                .collect::<Vec<_>>()
        };
        let is_left = |place: &usize| active(*place).len() > 1;
        let earlier = (0..=wanted).rev().filter(|_| wanted < review.place).find(is_left);
        let place = earlier.or_else(|| (wanted..review.count()).find(is_left));
        let cards = place.map(active).unwrap_or_default();
        review.place = place.unwrap_or(review.count());
        let namesakes = duplicates::namesakes(board, &cards.iter().map(|card| &***card).collect::<Vec<_>>());
        let picks = cards.into_iter().zip(namesakes).map(|(card, is_namesake)| Pick {
            source: Source::here(card),
            is_ticked: !is_namesake,
            is_namesake,
        });
        self.pick(picks.collect());
    }

    fn generate_merge(&mut self) {
        let (task, instruction) = (self.view.merging.task(), self.view.merging.instruction.clone());
        self.start_call(Ask { task, instruction, ..Ask::default() });
    }

    fn stop_generating(&mut self) {
        if self.view.assist.call.as_ref().is_some_and(|call| matches!(call.ask.task, Task::Merge(_))) {
            self.cancel_call();
        }
    }

    /// Notes what another tab stored for the picks that are on `board`.
    pub(super) fn picks_heard<'a>(&mut self, board: &Id, records: impl Iterator<Item = &'a Stored>) {
        let Merging { picks, elsewhere, .. } = &mut self.view.merging;
        for Stored { key, record, .. } in records.filter(|stored| stored.key.kind == Kind::Card) {
            let place = Place { board: Some(board.clone()), card: key.id.clone() };
            if picks.iter().any(|pick| pick.source.place == place) {
                elsewhere.insert(
                    place,
                    if let Some(Record::Item(Item::Card(card))) = record { Some(card.clone()) } else { None },
                );
            }
        }
    }

    /// `None` if it has been deleted or archived since it was picked.
    fn latest(&self, Source { place, card, .. }: &Source) -> Option<Arc<Card>> {
        let latest = match place.board {
            None => self.board().card(&place.card).cloned(),
            Some(_) => self.view.merging.elsewhere.get(place).cloned().unwrap_or(Some(card.clone())),
        };
        latest.filter(|latest| !latest.archived || card.archived)
    }

    /// How many of the ticked cards no longer say what the preview was made from.
    pub fn changed_picks(&self) -> usize {
        let has_changed =
            |it: &&Source| self.latest(it).is_none_or(|now| now.text != it.card.text || now.tags != it.card.tags);
        self.view.merging.ticked().into_iter().filter(has_changed).count()
    }

    fn refresh_picks(&mut self) {
        let refreshed = |pick: &Pick| {
            Some(Pick { source: Source { card: self.latest(&pick.source)?, ..pick.source.clone() }, ..*pick })
        };
        self.view.merging.picks = self.view.merging.picks.iter().filter_map(refreshed).collect();
    }

    fn confirm_merge(&mut self) {
        if self.changed_picks() > 0 {
            return self.alert(phrase!("merge-refused"));
        }
        self.stop_generating();
        self.refresh_picks();
        let (id, merging) = (self.new_id(), &self.view.merging);
        let (sources, text) = (merging.ticked(), merging.text.trim());
        let first = sources.iter().find(|it| it.place.board.is_none()).map(|it| it.card.rect().centre());
        let has_tags = merging.options.keeps_tags && sources.iter().any(|it| !it.card.tags.is_empty());
        let size = placement::size_with_tags(text, has_tags);
        let at = self.free_spot(Rect::around(first.unwrap_or(self.drop_point()), size));
        let card = Card { id: id.clone(), text: text.into(), at, size, created: self.now, ..Card::default() };
        let (count, change) = (
            sources.len(),
            merge::plan(self.doc.board(), &sources, card, merging.options, || Id::random(&mut self.rng)),
        );
        if !self.commit_selecting(change, Some(vec![Kind::Card.key(&id)])) {
            return;
        }
        self.make_readable(Rect::new(at, size));
        self.clear_notices();
        self.offer(phrase!("merge-done", count = count), "undo");
        match &mut self.view.merging.review {
            Some(review) => {
                // What was left unticked has been judged.
                (review.merged, review.clusters[review.place]) = (review.merged + 1, Vec::new());
                let next = review.place + 1;
                self.review_at(next);
            }
            None => {
                self.pick(Vec::new());
                self.shell.chrome.dialog = None;
            }
        }
    }
}
