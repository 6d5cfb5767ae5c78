//! What can be done with a synthesis once it is written.

use std::sync::Arc;

use icondata_lu as icon;

use super::{Editor, assist::is_idle, clipboard::Clip, commands::Command};
use crate::{
    analysis::Operation,
    assistant::{Ask, Passage, Task, citations},
    board::{Card, Change, Field, Id, Item, Kind, Link, Op, Rect, Set, Synthesis, placement},
    echo::merge::inherited_links,
    formats::synthesis::{as_html, as_markdown},
    phrase,
    text::markdown,
};

/// The stand-in is a way to the synthesis, not a copy of it.
const STAND_IN_LINES: usize = 2;
const STAND_IN_CHARS: usize = 240;

pub(super) const COMMANDS: &[Command] = &[Command::new("combine-syntheses", icon::LuCombine, Editor::combine)
    .when(|editor| is_idle(editor) && editor.ticked_syntheses().len() > 1)];

#[derive(Debug, Default)]
pub struct Syntheses {
    /// Whether accepting one archives its cards.
    pub archives: bool,
    pub ticked: Set<Id>,
    /// All but the text of the synthesis that is being made out of several.
    pub(super) combined: Synthesis,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    /// A keystroke in its title or text, proposed or accepted.
    Type(Id, Field),
    EndTyping,
    Reinject(Id, bool),
    ArchiveOnAccept(bool),
    Condense(Id),
    Restore(Id),
    Tick(Id, bool),
    Copy(Id),
    Export(Id),
}

pub(super) fn update(editor: &mut Editor, msg: Msg) {
    editor.finish_typing_if_any();
    if !matches!(msg, Msg::Type(..)) {
        editor.view.history.close();
    }
    match msg {
        Msg::Type(id, field) => editor.type_in_synthesis(&id, field),
        Msg::EndTyping => {}
        Msg::Reinject(id, is_on) => {
            _ = editor.commit(Op::Set(Kind::Synthesis.key(&id), Field::Reinjected(is_on)).into())
        }
        Msg::ArchiveOnAccept(is_on) => editor.view.syntheses.archives = is_on,
        Msg::Condense(id) => {
            editor.condense(&id);
            editor.view.history.close();
        }
        Msg::Restore(id) => editor.restore_sources(&id),
        Msg::Tick(id, true) => _ = editor.view.syntheses.ticked.insert(id),
        Msg::Tick(id, false) => _ = editor.view.syntheses.ticked.remove(&id),
        Msg::Copy(id) => editor.synthesis(&id).iter().for_each(|it| {
            editor.put_on_clipboard(Clip { text: as_markdown(it), html: as_html(it), ..Clip::default() });
            editor.inform(phrase!("synthesis-copied"));
        }),
        Msg::Export(id) => {
            editor.synthesis(&id).iter().for_each(|it| editor.download_as(&it.title, "md", as_markdown(it)))
        }
    }
}

impl Editor {
    /// Accepted or proposed.
    pub fn synthesis(&self, id: &Id) -> Option<Arc<Synthesis>> {
        match self.proposal(id) {
            Some(Item::Synthesis(proposed)) => Some(proposed.clone()),
            _ => self.board().synthesis(id).cloned(),
        }
    }

    /// Whether some of its cards have been archived or deleted since.
    pub fn can_restore(&self, synthesis: &Synthesis) -> bool {
        synthesis
            .cards
            .iter()
            .any(|card| !card.text.is_empty() && self.board().card(&card.id).is_none_or(|card| card.archived))
    }

    fn finish_typing_if_any(&mut self) {
        if self.view.typing.is_some() {
            self.finish_typing();
        }
    }

    fn type_in_synthesis(&mut self, id: &Id, field: Field) {
        match self.proposal(id).cloned() {
            Some(mut proposed) => {
                proposed.set(field);
                self.doc.propose(proposed);
                self.save_soon();
            }
            None => _ = self.extend_step(Op::Set(Kind::Synthesis.key(id), field).into(), None),
        }
    }

    /// Archives the cards that it was asked about, and leaves one card with their links to the rest of the board. It joins the open undo step.
    pub(super) fn condense(&mut self, id: &Id) {
        let Some(synthesis) = self.board().synthesis(id).cloned() else { return };
        let active =
            synthesis.chosen().into_iter().filter_map(|id| self.board().card(&id)).filter(|card| !card.archived);
        let cards: Vec<Arc<Card>> = active.cloned().collect();
        let Some(held) = Rect::enclosing(cards.iter().map(|card| card.rect())) else { return };
        let prose = citations::without(&synthesis.text, synthesis.cards.len());
        let body: Vec<&str> = prose.lines().filter(|line| !line.starts_with('#')).collect();
        let gist = markdown::plain(&body.join("\n"));
        let gist = gist
            .lines()
            .take(STAND_IN_LINES)
            .map(|line| markdown::escape(&markdown::shorten(line, STAND_IN_CHARS)))
            .collect::<Vec<_>>()
            .join("\n");
        let text = format!("### {}\n{}", markdown::escape(&synthesis.title), gist);
        let (stand_in, size, order) = (self.new_id(), placement::size_for(&text), self.board().last_order() + 1);
        let (at, origin) = (self.free_spot(Rect::around(held.centre(), size)), synthesis.origin);
        let mut change: Change =
            cards.iter().map(|card| Op::Set(Kind::Card.key(&card.id), Field::Archived(true))).collect();
        change.put(Card {
            id: stand_in.clone(),
            order,
            text: text.into(),
            at,
            size,
            origin,
            created: self.now,
            ..Card::default()
        });
        change.set(&Kind::Synthesis.key(id), Field::StandIn(Some(stand_in.clone())));
        let among: Vec<Id> = cards.iter().map(|card| card.id.clone()).collect();
        let (_, links) = inherited_links(self.board(), &among, &stand_in);
        links
            .into_iter()
            .zip(order + 1..)
            .for_each(|(link, order)| change.put(Link { id: self.new_id(), order, ..link }));
        if self.extend_step(change, Some(vec![Kind::Card.key(&stand_in)])) {
            self.reveal(Rect::new(at, size));
        }
    }

    /// Brings its cards back, from its copies if they were deleted. The stand-in goes, unless the user has rewritten it.
    fn restore_sources(&mut self, id: &Id) {
        let Some(synthesis) = self.board().synthesis(id).cloned() else { return };
        let (board, mut change, mut revived) = (self.board(), Change::default(), Set::default());
        for card in synthesis.cards.iter().filter(|card| !card.text.is_empty()) {
            if board.card(&card.id).is_some() {
                change.set(&Kind::Card.key(&card.id), Field::Archived(false));
            } else if revived.insert(&card.id) {
                change.put(Item::Card(card.clone()));
            }
        }
        let is_there = |end: &Id| revived.contains(end) || board.card(end).is_some();
        let lost = synthesis.links.iter().filter(|link| revived.contains(&link.from) || revived.contains(&link.to));
        lost.filter(|link| is_there(&link.from) && is_there(&link.to))
            .for_each(|link| change.put(Item::Link(link.clone())));
        let stand_in = synthesis.stand_in.iter().filter_map(|card| board.card(card)).filter(|card| card.edited == 0);
        stand_in.for_each(|card| change.remove(Kind::Card.key(&card.id)));
        change.set(&Kind::Synthesis.key(id), Field::StandIn(None));
        self.commit(change);
    }

    /// Oldest first.
    fn ticked_syntheses(&self) -> Vec<&Arc<Synthesis>> {
        let mut ticked: Vec<_> =
            self.view.syntheses.ticked.iter().filter_map(|id| self.board().synthesis(id)).collect();
        ticked.sort_by_key(|synthesis| synthesis.order);
        ticked
    }

    /// Their cards make one list, and their citations are numbered again to match it.
    fn combine(&mut self) {
        let (mut whole, mut ids, mut passages) = (Synthesis::default(), Vec::new(), Vec::new());
        let mut chosen = Vec::new();
        for synthesis in self.ticked_syntheses() {
            let mut numbers = Vec::new();
            for card in &synthesis.cards {
                numbers.push(citations::number_in(&mut ids, &card.id));
                whole.cards.extend((whole.cards.len() < ids.len()).then(|| card.clone()));
            }
            let known: Set<Id> = whole.links.iter().map(|link| link.id.clone()).collect();
            whole.links.extend(synthesis.links.iter().filter(|link| !known.contains(&link.id)).cloned());
            whole.sources.push(synthesis.id.clone());
            chosen.extend(synthesis.chosen());
            let text = citations::rewritten(&synthesis.text, numbers.len(), |place| format!("[c{}]", numbers[place]));
            passages.push(Passage { title: synthesis.title.to_string(), text });
        }
        let mut titles: Vec<&str> = passages.iter().map(|it| it.title.as_str()).collect();
        titles.dedup();
        whole.set_chosen(&chosen);
        whole.title = markdown::shorten(&titles.join(" + "), 90).into();
        (self.view.syntheses.combined, self.view.syntheses.ticked) = (whole, Set::default());
        self.start_call(Ask {
            task: Task::Combine(passages),
            operation: Operation::Synthesise,
            ..self.ask_with_options()
        });
    }
}
