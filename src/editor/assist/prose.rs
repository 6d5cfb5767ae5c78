//! Turns a reply into a proposed synthesis, as it arrives.

use std::sync::Arc;

use serde_json::json;

use super::{Call, Harvest, Listener};
use crate::{
    analysis::CONFIG,
    assistant::{Task, reply::Draft},
    board::{Card, Id, Item, Set, Synthesis},
    editor::{Editor, chrome::Panel, insight},
    phrase,
    text::markdown,
};

#[derive(Debug, Default)]
pub struct Prose {
    made: Option<Id>,
}

impl Listener for Prose {
    fn hear(&mut self, editor: &mut Editor, call: &Call, _: Vec<Draft>) -> bool {
        // The parts stay in view until the text that merges them begins.
        let ((step, steps), answer) = (call.step(), call.reader.answer().trim());
        let parts = call.answers.iter().map(|part| part.text.as_str()).filter(|_| step < steps);
        let mut draft = match self.made.as_ref().map(|id| editor.proposal(id)) {
            Some(Some(Item::Synthesis(draft))) => Synthesis::clone(draft),
            // The user has rejected it already.
            Some(_) => return false,
            None if answer.is_empty() => return true,
            None => editor.open_synthesis(call),
        };
        if !answer.is_empty() {
            draft.text = parts.chain([answer]).collect::<Vec<_>>().join("\n\n").into();
            if self.made.replace(draft.id.clone()).is_none() {
                editor.view.assist.unfinished = Some((draft.id.clone(), false));
            }
            draft.set_unfinished(true);
            editor.doc.propose(draft.into());
        }
        true
    }

    fn close(&mut self, editor: &mut Editor, call: &Call, is_whole: bool) -> Harvest {
        if is_whole {
            editor.after(CONFIG.synthesis_rest as u32, insight::Msg::Rested);
            if let Some(Item::Synthesis(draft)) = self.made.as_ref().and_then(|id| editor.proposal(id)) {
                let mut whole = Synthesis::clone(draft);
                whole.set_unfinished(false);
                editor.doc.propose(whole.into());
            }
        }
        let made = self.made.iter().filter_map(|id| editor.proposal(id));
        let parsed = made.map(|draft| json!({ "synthesis": markdown::shorten(draft.text(), 200) })).collect();
        if let Some((id, true)) = editor.view.assist.unfinished.take() {
            editor.withdraw("synthesis-accepted-early");
            if is_whole { editor.accept(&[id]) } else { editor.inform(phrase!("synthesis-not-accepted")) }
        }
        Harvest { parsed, turn: call.turn(""), ..Harvest::default() }
    }
}

impl Editor {
    fn open_synthesis(&mut self, call: &Call) -> Synthesis {
        self.shell.chrome.panel = Some(Panel::Syntheses);
        let sources = if let Task::Combine(_) = call.ask.task {
            self.view.syntheses.combined.clone()
        } else {
            let mut copy = self.copy_of(call.cards(), call.ask.selection.is_empty());
            copy.set_chosen(&call.ask.selection);
            copy
        };
        Synthesis {
            id: self.new_id(),
            order: self.next_proposal_order(),
            created: self.now,
            origin: call.origin(),
            ..sources
        }
    }

    /// Named after the board if it is about all of it, else after its most linked card.
    fn copy_of(&self, ids: &[Id], is_whole: bool) -> Synthesis {
        let (board, among) = (self.board(), Set::from_iter(ids));
        // A card deleted meanwhile keeps its place, or every later citation would be off by one.
        let cards: Vec<Arc<Card>> = ids.iter().map(|id| board.card(id).cloned().unwrap_or_default()).collect();
        let outgoing = ids.iter().flat_map(|id| board.links_of(id).filter(move |link| link.from == *id));
        let links = outgoing.filter(|link| among.contains(&link.to)).cloned().collect();
        let hub = cards.iter().rev().max_by_key(|card| board.links_of(&card.id).count());
        let of_hub =
            || hub.map(|card| markdown::title(&card.text, 60)).unwrap_or_default().trim_end_matches(':').into();
        let title = Some(board.header().title.clone())
            .filter(|title| is_whole && !title.trim().is_empty())
            .unwrap_or_else(of_hub);
        Synthesis { title, cards, links, ..Synthesis::default() }
    }
}
