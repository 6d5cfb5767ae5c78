//! A merge that the user is preparing, alone or in a review of duplicates. Only confirming it changes the board.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

pub use super::review::Review;
use super::{Related, hearing::PrivateMsg};
use crate::{
    assistant::{Ask, Passage, Task, reply::Draft},
    board::{Card, Change, Id, Item, Kind, Map, Rect, sorting::SharedSort},
    echo::{
        Place, Source,
        merge::{self, Options},
        sentences,
    },
    editor::{
        kernel::{
            Context, Handle, Scene,
            chrome::Dialog,
            commands::{self, command},
        },
        services::calls::{Call, Harvest, Listener},
    },
    formats::record::{Record, Stored},
    phrase,
    text::{fit, tags},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Pick {
    pub source: Source,
    pub is_ticked: bool,
    pub is_namesake: bool,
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

    pub(super) fn take_generated(&mut self, text: Option<String>) {
        self.generated = None;
        if let Some(text) = text {
            self.text = merge::titled(&text, &self.ticked(), self.options);
            self.is_edited = true;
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

impl Handle<Msg> for Related<'_> {
    fn update(&mut self, cx: &mut Context, msg: Msg) {
        let merging = &mut *self.merging;
        match msg {
            Msg::Open(others) => {
                let own = self.echo.listing.iter().map(|listing| Place::here(&listing.card));
                let sources = own.chain(others).filter_map(|place| self.echo.source_at(cx.scene(), &place)).collect();
                self.merging.open_merge(cx, sources);
            }
            Msg::Add(place) if merging.picks.iter().any(|pick| pick.source.place == place) => {}
            Msg::Add(place) => {
                let pick = self.echo.source_at(cx.scene(), &place).map(|source| Pick {
                    source,
                    is_ticked: true,
                    is_namesake: false,
                });
                self.merging.picks.extend(pick);
            }
            Msg::Tick(place, is_on) => {
                for it in merging.picks.iter_mut().filter(|it| it.source.place == place) {
                    it.is_ticked = is_on;
                }
            }
            Msg::Instruct(instruction) => merging.instruction = instruction,
            Msg::Type(text) => {
                merging.text = text;
                merging.is_edited = true;
            }
            Msg::Reset => merging.is_edited = false,
            Msg::Options(options) => {
                if options.takes_newest_title && !merging.options.takes_newest_title {
                    merging.text = merge::titled(&merging.text, &merging.ticked(), options);
                }
                merging.options = options;
            }
            Msg::Refresh => self.merging.refresh_picks(cx),
            Msg::Review(place) => self.merging.turn_to(cx, place),
            Msg::Cancel => {
                stop_generating(cx);
                *self.merging = Merging::default();
                cx.chrome.dialog = None;
            }
        }
        self.merging.redraft();
    }
}

/// With the merge as it stood when the model was asked.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Rewrite {
    sources: Vec<Source>,
    text: String,
}

impl Listener for Rewrite {
    fn hear(&mut self, cx: &mut Context, call: &Call, _: Vec<Draft>) -> bool {
        cx.send(PrivateMsg::Generating(call.reader.answer().trim().to_owned()));
        true
    }

    fn close(&mut self, cx: &mut Context, call: &Call, is_whole: bool) -> Harvest {
        let text = is_whole.then(|| call.reader.answer().trim().to_owned());
        let parsed = text.iter().map(|text| json!({ "text": text })).collect();
        cx.send(PrivateMsg::Generated(text));
        Harvest { parsed, ..Harvest::default() }
    }

    fn retries_itself(&self, cx: &mut Context) -> bool {
        cx.send(commands::Msg::Run(command!("merge-generate").name));
        true
    }

    fn memory(&self) -> Value {
        json!(self)
    }

    fn afresh(&self) -> Box<dyn Listener> {
        Box::new(self.clone())
    }
}

impl Related<'_> {
    pub(super) fn merge_selected(&mut self, cx: &mut Context) {
        let mut cards = cx.scene().selected_cards();
        cards.sort_shared_by_key(|card| card.order);
        self.merge_cards(cx, &cards);
    }

    pub(super) fn resume_merge(&mut self, cx: &mut Context) {
        let Some(call) = cx.calls.call.take() else { return };
        let kept: Rewrite = call.memory().unwrap_or_default();
        if let Some(first) = kept.sources.first() {
            self.echo.open_listing(cx, first.card.id.clone(), Dialog::Merge);
        }
        self.merging.open_merge(cx, kept.sources.clone());
        self.merging.is_edited = self.merging.text != kept.text;
        self.merging.text.clone_from(&kept.text);
        self.merging.instruction.clone_from(&call.ask.instruction);
        cx.calls.call = Some(call);
        cx.adopt_call(|_| Box::new(kept));
        cx.return_from_call_to(Dialog::Merge);
    }

    pub(super) fn merge_cards(&mut self, cx: &mut Context, cards: &[Arc<Card>]) {
        if let Some(first) = cards.first() {
            self.echo.open_listing(cx, first.id.clone(), Dialog::Merge);
        }
        self.merging.open_merge(cx, cards.iter().map(Source::here).collect());
    }
}

impl Merging {
    /// Words typed for these same cards are still there, in case the dialog was closed by mistake.
    fn open_merge(&mut self, cx: &mut Context, sources: Vec<Source>) {
        if !self.is_edited || !self.picks.iter().map(|it| &it.source.place).eq(sources.iter().map(|it| &it.place)) {
            self.pick(
                cx,
                sources.into_iter().map(|source| Pick { source, is_ticked: true, is_namesake: false }).collect(),
            );
        }
        self.review = None;
        cx.chrome.dialog = Some(Dialog::Merge);
    }

    pub(super) fn pick(&mut self, cx: &mut Context, picks: Vec<Pick>) {
        stop_generating(cx);
        *self = Merging { picks, options: self.options, review: self.review.take(), ..Merging::default() };
        self.redraft();
    }

    pub(super) fn generate_merge(&mut self, cx: &mut Context) {
        let task = self.task();
        let instruction = self.instruction.clone();
        let listener = Rewrite { sources: self.ticked().into_iter().cloned().collect(), text: self.text.clone() };
        cx.start_call(Ask { task, instruction, ..Ask::default() }, Box::new(listener));
    }

    /// Notes what another tab stored for the picks that are on `board`.
    pub(super) fn follow_picks_elsewhere(&mut self, board: &Id, records: &[String]) {
        let Merging { picks, elsewhere, .. } = self;
        let records = records.iter().filter(|_| !picks.is_empty()).filter_map(|json| Stored::decode(json).ok());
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
    fn latest(&self, scene: Scene, Source { place, card, .. }: &Source) -> Option<Arc<Card>> {
        let latest = match place.board {
            None => scene.board().card(&place.card).cloned(),
            Some(_) => self.elsewhere.get(place).cloned().unwrap_or(Some(card.clone())),
        };
        latest.filter(|latest| !latest.archived || card.archived)
    }

    /// How many of the ticked cards no longer say what the preview was made from.
    pub(crate) fn changed_picks(&self, scene: Scene) -> usize {
        let has_changed = |it: &&Source| {
            self.latest(scene, it).is_none_or(|now| now.text != it.card.text || now.tags != it.card.tags)
        };
        self.ticked().into_iter().filter(has_changed).count()
    }

    fn refresh_picks(&mut self, cx: &mut Context) {
        let refreshed = |pick: &Pick| {
            Some(Pick {
                source: Source { card: self.latest(cx.scene(), &pick.source)?, ..pick.source.clone() },
                ..*pick
            })
        };
        self.picks = self.picks.iter().filter_map(refreshed).collect();
    }

    pub(super) fn confirm_merge(&mut self, cx: &mut Context) {
        if self.changed_picks(cx.scene()) > 0 {
            return cx.alert(phrase!("merge-refused"));
        }
        stop_generating(cx);
        self.refresh_picks(cx);
        let id = cx.new_id();
        let sources = self.ticked();
        let text = self.text.trim();
        let inherited = sources.iter().flat_map(|it| it.card.tags.clone()).filter(|_| self.options.keeps_tags);
        let size = fit::size(text, &tags::distinct(inherited));
        let mut room = Change::default();
        let at = match sources.iter().find(|it| it.place.board.is_none()) {
            Some(first) => cx.scene().spot_for_heir(first.card.rect(), size, &mut room),
            None => cx.scene().free_spot(Rect::around(cx.scene().drop_point(), size)),
        };
        let card = Card { id: id.clone(), text: text.into(), at, size, created: cx.now, ..Card::default() };
        let count = sources.len();
        let mut change = merge::plan(cx.doc.board(), &sources, card, self.options, || Id::random(&mut *cx.rng));
        change.0.extend(room.0);
        if !cx.commit_selecting(change, Some(vec![Kind::Card.key(&id)])) {
            return;
        }
        cx.reveal_under_notice(Rect::new(at, size));
        cx.clear_notices();
        cx.offer(phrase!("merge-done", count = count), command!("undo"));
        if self.review.is_some() {
            self.go_on_from(cx, id);
        } else {
            self.pick(cx, Vec::new());
            cx.chrome.dialog = None;
        }
    }
}

fn stop_generating(cx: &mut Context) {
    if cx.scene().has_call(|call| matches!(call.ask.task, Task::Merge(_))) {
        cx.cancel_call();
    }
}
