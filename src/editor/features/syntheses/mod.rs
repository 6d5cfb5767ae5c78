//! What can be done with a synthesis once it is written.

use std::sync::Arc;

use icondata_lu as icon;

use crate::{
    analysis::Operation,
    assistant::{Ask, Passage, Task, citations},
    board::{Card, Change, Field, Id, Item, Kind, Link, Op, Rect, Set, Synthesis, placement, sorting::SharedSort},
    echo::merge::inherited_links,
    editor::{
        features::assist::Prose,
        kernel::{Context, Event, Feature, Handle, Scene, commands::Row, copies::Clip},
    },
    formats::synthesis::{as_html, as_markdown},
    phrase,
    text::markdown,
};

/// The stand-in is a way to the synthesis, not a copy of it.
const STAND_IN_LINES: usize = 2;
const STAND_IN_CHARS: usize = 240;

type Command = Row<fn(&mut Syntheses, &mut Context)>;

pub(crate) const COMMANDS: &[Command] = &[Command::new("combine-syntheses", icon::LuCombine, Syntheses::combine)
    .when(|editor| editor.scene().is_idle() && editor.view.syntheses.ticked_syntheses(editor.scene()).len() > 1)];

#[derive(Debug, Default)]
pub struct Syntheses {
    /// Whether accepting one archives its cards.
    pub archives: bool,
    pub ticked: Set<Id>,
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

impl Handle<Msg> for Syntheses {
    fn update(&mut self, cx: &mut Context, msg: Msg) {
        finish_typing_if_any(cx);
        if !matches!(msg, Msg::Type(..)) {
            cx.history.close();
        }
        match msg {
            Msg::Type(id, field) => type_in_synthesis(cx, &id, field),
            Msg::EndTyping => {}
            Msg::Reinject(id, is_on) => {
                _ = cx.commit(Op::Set(Kind::Synthesis.key(&id), Field::Reinjected(is_on)).into())
            }
            Msg::ArchiveOnAccept(is_on) => self.archives = is_on,
            Msg::Condense(id) => {
                condense(cx, &id);
                cx.history.close();
            }
            Msg::Restore(id) => restore_sources(cx, &id),
            Msg::Tick(id, true) => _ = self.ticked.insert(id),
            Msg::Tick(id, false) => _ = self.ticked.remove(&id),
            Msg::Copy(id) => {
                if let Some(it) = &synthesis(cx.scene(), &id) {
                    cx.put_on_clipboard(Clip { text: as_markdown(it), html: as_html(it), ..Clip::default() });
                    cx.inform(phrase!("synthesis-copied"));
                }
            }
            Msg::Export(id) => {
                if let Some(it) = &synthesis(cx.scene(), &id) {
                    cx.download_as(&it.title, "md", as_markdown(it));
                }
            }
        }
    }
}

/// Accepted or proposed.
pub(crate) fn synthesis(scene: Scene, id: &Id) -> Option<Arc<Synthesis>> {
    match scene.proposal(id) {
        Some(Item::Synthesis(proposed)) => Some(proposed.clone()),
        _ => scene.board().synthesis(id).cloned(),
    }
}

/// Whether some of its cards have been archived or deleted since.
pub(crate) fn can_restore(scene: Scene, synthesis: &Synthesis) -> bool {
    synthesis
        .cards
        .iter()
        .any(|card| !card.text.is_empty() && scene.board().card(&card.id).is_none_or(|card| card.archived))
}

pub(crate) fn can_archive(scene: Scene, synthesis: &Synthesis) -> bool {
    synthesis.chosen().iter().any(|id| scene.board().card(id).is_some_and(|card| !card.archived))
}

fn finish_typing_if_any(cx: &mut Context) {
    if cx.typing.is_some() {
        cx.finish_typing();
    }
}

fn type_in_synthesis(cx: &mut Context, id: &Id, field: Field) {
    match cx.scene().proposal(id).cloned() {
        Some(mut proposed) => {
            proposed.set(field);
            cx.doc.propose(proposed);
            cx.save_soon();
        }
        None => _ = cx.extend_step(Op::Set(Kind::Synthesis.key(id), field).into(), None),
    }
}

/// Archives the cards that it was asked about, and leaves one card with their links to the rest of the board. It joins the open undo step.
fn condense(cx: &mut Context, id: &Id) {
    let Some(synthesis) = cx.board().synthesis(id).cloned() else { return };
    let active = synthesis.chosen().into_iter().filter_map(|id| cx.board().card(&id)).filter(|card| !card.archived);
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
    let stand_in = cx.new_id();
    let size = placement::size_for(&text);
    let order = cx.board().last_order() + 1;
    let origin = synthesis.origin;
    let mut change: Change =
        cards.iter().map(|card| Op::Set(Kind::Card.key(&card.id), Field::Archived(true))).collect();
    let at = cx.scene().spot_for_heir(held, size, &mut change);
    change.put(Card {
        id: stand_in.clone(),
        order,
        text: text.into(),
        at,
        size,
        origin,
        created: cx.now,
        ..Card::default()
    });
    change.set(&Kind::Synthesis.key(id), Field::StandIn(Some(stand_in.clone())));
    let among: Vec<Id> = cards.iter().map(|card| card.id.clone()).collect();
    let (_, links) = inherited_links(cx.board(), &among, &stand_in);
    for (link, order) in links.into_iter().zip(order + 1..) {
        change.put(Link { id: cx.new_id(), order, ..link });
    }
    if cx.extend_step(change, Some(vec![Kind::Card.key(&stand_in)])) {
        cx.reveal(Rect::new(at, size));
    }
}

/// Brings its cards back, from its copies if they were deleted. The stand-in goes, unless the user has rewritten it.
fn restore_sources(cx: &mut Context, id: &Id) {
    let Some(synthesis) = cx.board().synthesis(id).cloned() else { return };
    let board = cx.board();
    let mut change = Change::default();
    let mut revived = Set::default();
    for card in synthesis.cards.iter().filter(|card| !card.text.is_empty()) {
        if board.card(&card.id).is_some() {
            change.set(&Kind::Card.key(&card.id), Field::Archived(false));
        } else if revived.insert(&card.id) {
            change.put(Item::Card(card.clone()));
        }
    }
    let is_there = |end: &Id| revived.contains(end) || board.card(end).is_some();
    let lost = synthesis.links.iter().filter(|link| revived.contains(&link.from) || revived.contains(&link.to));
    for link in lost.filter(|link| is_there(&link.from) && is_there(&link.to)) {
        change.put(Item::Link(link.clone()));
    }
    let stand_in = synthesis.stand_in.iter().filter_map(|card| board.card(card)).filter(|card| card.edited == 0);
    for card in stand_in {
        change.remove(Kind::Card.key(&card.id));
    }
    change.set(&Kind::Synthesis.key(id), Field::StandIn(None));
    cx.commit(change);
}

impl Syntheses {
    /// Oldest first.
    fn ticked_syntheses<'a>(&'a self, scene: Scene<'a>) -> Vec<&'a Arc<Synthesis>> {
        let mut ticked: Vec<_> = self.ticked.iter().filter_map(|id| scene.board().synthesis(id)).collect();
        ticked.sort_shared_by_key(|synthesis| synthesis.order);
        ticked
    }

    /// Their cards make one list, and their citations are numbered again to match it.
    fn combine(&mut self, cx: &mut Context) {
        let mut whole = Synthesis::default();
        let mut ids = Vec::new();
        let mut passages = Vec::new();
        let mut chosen = Vec::new();
        for synthesis in self.ticked_syntheses(cx.scene()) {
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
        self.ticked.clear();
        let ask =
            Ask { task: Task::Combine(passages), operation: Operation::Synthesise, ..cx.scene().ask_with_options() };
        cx.start_call(ask, Box::new(Prose::combining(whole)));
    }
}

impl Feature for Syntheses {
    fn on(&mut self, cx: &mut Context, event: &Event) {
        match event {
            Event::Opened => *self = Syntheses::default(),
            Event::Accepted(ids) => {
                let has_synthesis = ids.iter().any(|id| cx.board().synthesis(id).is_some());
                if has_synthesis && std::mem::take(&mut self.archives) {
                    for id in ids {
                        condense(cx, id);
                    }
                }
            }
            _ => {}
        }
    }
}
