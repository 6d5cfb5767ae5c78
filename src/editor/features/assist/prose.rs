//! Turns a reply into a proposed synthesis, as it arrives.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{PrivateMsg, Proposing};
use crate::{
    analysis::CONFIG,
    assistant::reply::Draft,
    board::{Card, Id, Item, Set, Synthesis},
    editor::{
        kernel::{Context, Scene, chrome::Panel},
        services::{
            calls::{Call, Harvest, Listener},
            worker,
        },
    },
    phrase,
    text::{markdown, tags},
};

#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct Prose {
    made: Option<Id>,
    /// All but the text, for a synthesis that is made out of several.
    combined: Option<Synthesis>,
}

impl Prose {
    pub(crate) fn combining(sources: Synthesis) -> Self {
        Self { made: None, combined: Some(sources) }
    }
}

impl Listener for Prose {
    fn hear(&mut self, cx: &mut Context, call: &Call, _: Vec<Draft>) -> bool {
        // The parts stay in view until the text that merges them begins.
        let (step, steps) = call.step();
        let answer = call.reader.answer().trim();
        let parts = call.answers.iter().map(|part| part.text.as_str()).filter(|_| step < steps);
        let mut draft = match self.made.as_ref().map(|id| cx.scene().proposal(id)) {
            Some(Some(Item::Synthesis(draft))) => Synthesis::clone(draft),
            // The user has rejected it already.
            Some(_) => return false,
            None if answer.is_empty() => return true,
            None => open_synthesis(cx, call, self.combined.clone()),
        };
        if !answer.is_empty() {
            draft.text = parts.chain([answer]).collect::<Vec<_>>().join("\n\n").into();
            if self.made.replace(draft.id.clone()).is_none() {
                cx.send(PrivateMsg::SynthesisBegun(draft.id.clone()));
            }
            draft.set_unfinished(true);
            cx.doc.propose(draft.into());
        }
        true
    }

    fn close(&mut self, cx: &mut Context, call: &Call, is_whole: bool) -> Harvest {
        if is_whole {
            cx.after(CONFIG.synthesis_rest as u32, worker::Msg::Rested);
            if let Some(Item::Synthesis(draft)) = self.made.as_ref().and_then(|id| cx.scene().proposal(id)) {
                let mut whole = Synthesis::clone(draft);
                whole.set_unfinished(false);
                take_title(&mut whole);
                cx.doc.propose(whole.into());
            }
        }
        let made = self.made.iter().filter_map(|id| cx.scene().proposal(id));
        let parsed = made.map(|draft| json!({ "synthesis": markdown::shorten(draft.text(), 200) })).collect();
        cx.send(PrivateMsg::SynthesisEnded { is_whole });
        Harvest { parsed, turn: call.turn(""), ..Harvest::default() }
    }

    fn memory(&self) -> Value {
        json!(self)
    }

    fn afresh(&self) -> Box<dyn Listener> {
        Box::new(Self { made: None, combined: self.combined.clone() })
    }
}

impl Proposing {
    pub(super) fn resume_synthesis(&mut self, cx: &mut Context, prose: Prose) {
        self.unfinished = prose.made.clone().map(|draft| (draft, false));
        cx.adopt_call(|_| Box::new(prose));
    }

    pub(super) fn end_synthesis(&mut self, cx: &mut Context, is_whole: bool) {
        if let Some((id, true)) = self.unfinished.take() {
            cx.withdraw("synthesis-accepted-early");
            if is_whole { self.accept(cx, &[id]) } else { cx.inform(phrase!("synthesis-not-accepted")) }
        }
    }
}

/// A reply that opens with its only main heading has named itself.
fn take_title(synthesis: &mut Synthesis) {
    let heading = synthesis.text.strip_prefix("# ").and_then(|text| text.split_once('\n'));
    if let Some((title, rest)) = heading.filter(|(title, rest)| title.len() < 200 && !rest.contains("\n# ")) {
        (synthesis.title, synthesis.text) = (markdown::plain(title).into(), rest.trim_start().into());
    }
}

fn open_synthesis(cx: &mut Context, call: &Call, combined: Option<Synthesis>) -> Synthesis {
    cx.chrome.panel = Some(Panel::Syntheses);
    let sources = combined.unwrap_or_else(|| {
        let mut copy = copy_of(cx.scene(), call.cards(), call.ask.selection.is_empty());
        copy.set_chosen(&call.ask.selection);
        copy
    });
    Synthesis {
        id: cx.new_id(),
        order: cx.scene().next_proposal_order(),
        created: cx.now,
        origin: call.origin(),
        ..sources
    }
}

/// Named after the board or its question if it is about all of it, else after its most linked card.
fn copy_of(scene: Scene, ids: &[Id], is_whole: bool) -> Synthesis {
    let board = scene.board();
    let among = Set::from_iter(ids);
    // A card deleted meanwhile keeps its place, or every later citation would be off by one.
    let cards: Vec<Arc<Card>> = ids.iter().map(|id| board.card(id).cloned().unwrap_or_default()).collect();
    let outgoing = ids.iter().flat_map(|id| board.links_of(id).filter(move |link| link.from == *id));
    let links = outgoing.filter(|link| among.contains(&link.to)).cloned().collect();
    let hub = cards.iter().rev().max_by_key(|card| board.links_of(&card.id).count());
    let asked = scene.insight().reading.question.as_ref().and_then(|question| board.card(question.card.as_ref()?));
    let named = asked.filter(|card| is_whole && card.text.contains('?')).or(hub);
    let of_hub = || {
        tags::unmarked(&named.map(|card| markdown::title(&card.text, 60)).unwrap_or_default())
            .trim_end_matches(':')
            .into()
    };
    let title =
        Some(board.header().title.clone()).filter(|title| is_whole && !title.trim().is_empty()).unwrap_or_else(of_hub);
    Synthesis { title, cards, links, ..Synthesis::default() }
}
