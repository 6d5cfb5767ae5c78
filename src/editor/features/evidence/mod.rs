//! *Find evidence*: the passages of the board's sources that support a card, beside those that contradict it.

mod by_model;

use icondata_lu as icon;

use crate::{
    assistant::source::evidence::{Bearing, Passage, by_wording},
    board::{Id, LinkKind},
    editor::{
        features::{captures, sources},
        kernel::{
            Context, Event, Feature, Handle,
            commands::{Row, command},
        },
    },
    phrase,
    text::{
        markdown,
        meaning::judge::{Judgements, Query},
    },
};

const MAX_CLAIM_CHARS: usize = 600;
/// About a third of a second's work.
const AT_ONCE: usize = 6;

type Command = Row<fn(&mut Evidence, &mut Context)>;

pub(crate) const COMMANDS: &[Command] = &[Command::new("find-evidence", icon::LuFileSearch, |_, cx| {
    if let Some(card) = cx.scene().only_card().map(|card| card.id.clone()) {
        cx.send(Msg::Find(card));
    }
})
.when(|editor| editor.scene().only_card().is_some())];

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Search {
    pub card: Id,
    /// The card's words, as plain text.
    pub claim: String,
    pub passages: Vec<Passage>,
    /// What the judge has yet to be asked.
    pub unjudged: Vec<Query>,
    /// How many pages a model has read, and of how many.
    pub read_by_model: Option<(usize, usize)>,
}

#[derive(Debug, Default)]
pub(crate) struct Evidence {
    pub search: Option<Search>,
    judgements: Judgements,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Msg {
    Find(Id),
    AskModel,
    /// For this card: what a model found, and in how many pages.
    Found(Id, Vec<Passage>, usize),
    Pin(Passage),
    Close,
}

impl Handle<Msg> for Evidence {
    fn update(&mut self, cx: &mut Context, msg: Msg) {
        match (msg, &self.search) {
            (Msg::Find(card), _) => self.find(cx, card),
            (Msg::Found(card, passages, pages), _) => self.take_found(cx, card, passages, pages),
            (Msg::AskModel, Some(search)) => by_model::ask(cx, search),
            (Msg::Pin(passage), Some(search)) => {
                let kind = match passage.bearing {
                    Bearing::Supports => LinkKind::Implies,
                    Bearing::Contradicts => LinkKind::Opposes,
                    Bearing::Related => LinkKind::Resonance,
                };
                sources::quoting::pin(
                    cx,
                    (&passage.source, passage.place),
                    &passage.words,
                    None,
                    Some((search.card.clone(), kind)),
                );
            }
            (Msg::Close, _) | (_, None) => self.search = None,
        }
    }
}

impl Evidence {
    fn find(&mut self, cx: &mut Context, card: Id) {
        let (Some(text), all) = (cx.board().card(&card).map(|it| it.text.clone()), sources::all(cx.scene())) else {
            return;
        };
        if all.is_empty() {
            return cx.offer(phrase!("evidence-no-source"), command!("import"));
        }
        let claim = markdown::plain(markdown::head(&text, MAX_CLAIM_CHARS));
        // A quote is no evidence for itself.
        let passages: Vec<Passage> = by_wording(&claim, &all).into_iter().filter(|it| it.words != claim).collect();
        let unjudged = passages.iter().flat_map(|passage| passage.queries(&claim)).collect();
        self.search = Some(Search { card, claim, passages, unjudged, read_by_model: None });
        self.take_judgements();
        cx.send(captures::Msg::Show(None, None));
    }

    fn take_judgements(&mut self) {
        let Some(Search { claim, passages, unjudged, .. }) = &mut self.search else { return };
        unjudged.retain(|query| !self.judgements.has_judged(query.about()));
        passages.iter_mut().for_each(|passage| passage.take_judgements(claim, &self.judgements));
    }

    /// The model's word on a passage replaces any other.
    fn take_found(&mut self, cx: &mut Context, card: Id, mut found: Vec<Passage>, pages: usize) {
        if self.search.as_ref().is_none_or(|search| search.card != card) {
            self.find(cx, card);
        }
        let Some(search) = &mut self.search else { return };
        let is_replaced =
            |old: &Passage| found.iter().any(|it| it.words.contains(&old.words) || old.words.contains(&it.words));
        search.passages.retain(|old| !is_replaced(old));
        found.append(&mut search.passages);
        let all =
            sources::all(cx.scene()).iter().flat_map(|it| &it.messages).filter(|page| !page.content.is_empty()).count();
        (search.passages, search.read_by_model) = (found, Some((pages, all)));
    }
}

impl Feature for Evidence {
    fn on(&mut self, cx: &mut Context, event: &Event) {
        match (event, &self.search) {
            (Event::Opened, _) => *self = Self::default(),
            (Event::CallResumed, _) => by_model::resume(cx),
            (Event::Judged(judgements), Some(_)) => {
                self.judgements.learn(judgements.iter().cloned());
                self.take_judgements();
            }
            (Event::Settled, Some(search)) if !search.unjudged.is_empty() && cx.scene().is_judge_free() => {
                cx.ask_judge(search.unjudged.iter().take(AT_ONCE).cloned().collect());
            }
            _ => {}
        }
    }
}
