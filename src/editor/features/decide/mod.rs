//! *Decide*: the options with their points, the user's choice, and looking at it again. Kairos never makes the choice.

mod edits;

pub(crate) use edits::{Edit, Words};

use icondata_lu as icon;

use crate::{
    analysis::{Mode, Operation},
    assistant::Ask,
    board::{Id, Kind, Op, Synthesis, sorting::SharedSort},
    deciding::{self, DECISION, Decision, Listed, Look, Placement, Taken, sheet::Sheet},
    editor::{
        Effect,
        features::assist,
        kernel::{
            Context, Event, Feature, Handle, Scene,
            chrome::{Dialog, Panel},
            commands::{Row, command},
        },
        services::library,
    },
    formats::calendar::{self, Reminder},
    phrase,
    service::{Chore, Done, Request, Response},
};

pub(crate) const PANEL: Panel = Panel::Named("decide");
/// How many cards make the case for the runner-up.
const OBJECTIONS: usize = 3;

type Command = Row<fn(&mut Deciding, &mut Context)>;

pub(crate) const COMMANDS: &[Command] = &[Command::new("decide", icon::LuScale, |_, cx| cx.chrome.panel = Some(PANEL))];

#[derive(Debug, Default)]
pub(crate) struct Deciding {
    /// The field that was last typed in, and its undo step.
    typing: Option<(Words, u64)>,
    /// Of every board, for the library.
    pub listed: Vec<Listed>,
    is_listing: bool,
    /// The board that is being opened for its decision.
    awaited: Option<Id>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Msg {
    Type(Words, String),
    Edit(Edit),
    Record,
    Reopen,
    RecordLook,
    Discard,
    Argue,
    SaveDate,
    /// Opens a board on its decision.
    Visit(Id),
}

pub(crate) fn sheet(scene: Scene) -> Sheet {
    Sheet::of(scene.board(), &scene.insight().reading, scene.lang())
}

/// The board's decision, or a new one, with this content.
fn holding(cx: &Context, decision: &Decision) -> Synthesis {
    let new = || Synthesis {
        id: DECISION.into(),
        order: cx.board().last_order() + 1,
        created: cx.now,
        ..Synthesis::default()
    };
    decision.put_in(deciding::stored(cx.board()).map_or_else(new, |stored| Synthesis::clone(stored)))
}

fn keep(cx: &mut Context, decision: &Decision) {
    cx.commit(Op::Put(holding(cx, decision).into()).into());
}

impl Handle<Msg> for Deciding {
    fn update(&mut self, cx: &mut Context, msg: Msg) {
        let sheet = sheet(cx.scene());
        let mut decision = sheet.decision.clone();
        match msg {
            Msg::Type(words, text) => {
                words.set(&mut decision, text);
                let last = self.typing.take().filter(|(last, _)| *last == words).map(|(_, step)| step);
                let step = cx.commit_typing(Op::Put(holding(cx, &decision).into()).into(), last);
                self.typing = step.map(|step| (words, step));
            }
            Msg::Edit(edit) => {
                if let Some(removed) = edit.apply(&mut decision, cx.new_id()) {
                    cx.offer(phrase!("decide-removed", name = removed), command!("undo"));
                }
                keep(cx, &decision);
            }
            Msg::Record => record(cx, sheet),
            Msg::Reopen => reopen(cx, decision),
            Msg::RecordLook if decision.next_look.trim().is_empty() => {}
            Msg::RecordLook => {
                let day = cx.scene().today();
                if decision.is_due(&day) {
                    decision.look_again.clear();
                }
                decision.looks.push(Look { day, text: std::mem::take(&mut decision.next_look) });
                keep(cx, &decision);
            }
            Msg::Discard => {
                let Some(key) = deciding::stored(cx.board()).map(|it| Kind::Synthesis.key(&it.id)) else { return };
                cx.commit(Op::Remove(key).into());
                cx.offer_until_dismissed(phrase!("decide-discarded"), command!("undo"));
            }
            Msg::Argue => argue(cx, &sheet),
            Msg::SaveDate => save_date(cx, &decision),
            Msg::Visit(board) if board == cx.doc.id => cx.chrome.panel = Some(PANEL),
            Msg::Visit(board) => {
                self.awaited = Some(board.clone());
                cx.send(library::Msg::Open(board));
            }
        }
    }
}

/// What is still open becomes the accepted risks, and the cards that it rests on are copied.
fn record(cx: &mut Context, Sheet { mut decision, mut points, risks, cards, .. }: Sheet) {
    if decision.taken.is_some() || decision.chosen_option().is_none_or(|option| option.name.trim().is_empty()) {
        return;
    }
    points.retain(|point| point.placement != Placement::Aside);
    decision.last_recorded.clone_from(&decision.chosen);
    let named = points.iter().flat_map(|it| &it.cards).chain(risks.iter().flat_map(|it| &it.cards));
    let mut copies: Vec<_> = named.filter_map(|id| cards.get(id).cloned()).collect();
    copies.sort_shared_by(|a, b| (a.order, &a.id).cmp(&(b.order, &b.id)));
    copies.dedup_by(|a, b| a.id == b.id);
    decision.taken = Some(Taken { day: cx.scene().today(), points, risks });
    cx.commit(Op::Put(Synthesis { cards: copies, ..holding(cx, &decision) }.into()).into());
}

/// What had been decided stays, among the looks.
fn reopen(cx: &mut Context, mut decision: Decision) {
    let Some(taken) = decision.taken.take() else { return };
    let (day, chosen) = (cx.scene().today(), decision.chosen_option().map_or("", |option| &option.name));
    if taken.day != day {
        let told = phrase!(
            "decide-reopened",
            day = deciding::spelt_out(&taken.day),
            option = chosen,
            words = decision.choice.as_str()
        );
        decision.looks.push(Look { day, text: cx.say(&told).trim().into() });
    }
    cx.commit(Op::Put(Synthesis { cards: Vec::new(), ..holding(cx, &decision) }.into()).into());
}

fn argue(cx: &mut Context, sheet: &Sheet) {
    let Some((chosen, other)) = sheet.decision.chosen_option().zip(sheet.runner_up()).filter(|_| cx.scene().is_idle())
    else {
        return;
    };
    if !cx.scene().has_model() {
        return cx.offer(phrase!("decide-argue-needs-model"), command!("settings"));
    }
    let asked = phrase!(
        "decide-argue-instruction",
        chosen = chosen.name.as_str(),
        other = other.name.as_str(),
        why = sheet.decision.choice.as_str()
    );
    let (instruction, count) = (cx.say(&asked), Some(OBJECTIONS));
    cx.make_room_for_the_board();
    assist::operate(
        cx,
        Ask { operation: Operation::Develop, mode: Some(Mode::Diverge), instruction, count, ..Ask::default() },
    );
}

fn save_date(cx: &mut Context, decision: &Decision) {
    let title = cx.say(&phrase!("decide-reminder", question = decision.question.as_str()));
    let chosen = decision.chosen_option().map_or("", |option| &option.name);
    let notes = [chosen, &decision.choice, &decision.signs].map(str::trim).join("\n\n");
    let reminder = Reminder { id: cx.doc.id.as_str(), day: &decision.look_again, title: &title, notes: notes.trim() };
    if let Some(file) = calendar::write(&reminder, cx.now) {
        cx.download_as(&decision.question, "ics", file);
    }
}

impl Feature for Deciding {
    fn on(&mut self, cx: &mut Context, event: &Event) {
        match event {
            Event::Opened => {
                if self.awaited.take().is_some_and(|board| board == cx.doc.id) {
                    cx.chrome.panel = Some(PANEL);
                }
                *self = Self::default();
            }
            Event::BoardsErased | Event::Written { .. } => self.is_listing = false,
            Event::Answered(Response::Done(Done::Decisions(listed))) => self.listed.clone_from(listed),
            Event::Settled => {
                let is_wanted = cx.chrome.dialog == Some(Dialog::Library);
                if !std::mem::replace(&mut self.is_listing, is_wanted) && is_wanted {
                    cx.emit(Effect::Worker(Request::Chore(Chore::ListDecisions)));
                }
            }
            _ => {}
        }
    }
}
