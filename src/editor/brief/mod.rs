//! Starting from a question: the dialogue that is open, its stages, and the dialogues that are stored.

mod accept;
mod stages;

use icondata_lu as icon;
pub(super) use stages::Reply;

use super::{Editor, Effect, assist::has_model, chrome::Dialog, commands::Command};
use crate::{
    assistant::{
        Task,
        brief::{Dialogue, MAX_REQUEST_CHARS, state_id},
    },
    board::{Field, Key, Op},
    formats, phrase,
    service::{Ticket, store::BRIEFS},
};

/// The name of a request that has not been sent.
const DRAFT: &str = "draft";
/// A file cannot use up the numbers.
const MAX_IMPORTED_NUMBER: u32 = 9_000;

pub(super) const COMMANDS: &[Command] = &[
    Command::new("brief-start", icon::LuMessageCircleQuestion, Editor::start_brief),
    Command::new("show-brief", icon::LuClipboardList, |editor| editor.shell.chrome.dialog = Some(Dialog::Brief))
        .when(|editor| !editor.shell.briefs.open.state.state_id.is_empty()),
    Command::new("brief-board", icon::LuLayoutGrid, |editor| editor.shell.briefs.sends_board ^= true)
        .switches(|editor| editor.shell.briefs.sends_board)
        .when(|editor| {
            editor.shell.chrome.dialog == Some(Dialog::Brief) && has_model(editor) && !editor.board().is_blank()
        }),
    Command::new("restore-brief", icon::LuUndo2, Editor::restore_brief)
        .when(|editor| !editor.shell.briefs.deleted.is_empty()),
    Command::new("forget-brief", icon::LuClipboardX, |editor| {
        if editor.commit(Op::Set(Key::header(), Field::Brief(Default::default())).into()) {
            editor.offer(phrase!("brief-forgotten"), "undo");
        }
    })
    .when(|editor| !editor.board().header().brief.is_empty()),
];

#[derive(Debug, Default)]
pub struct Briefs {
    pub open: Dialogue,
    /// The latest first.
    pub stored: Vec<Dialogue>,
    /// Those that wait for a number. `None` is the open one.
    claims: Vec<(Ticket, Option<Dialogue>)>,
    /// Between one call and the next.
    is_due: bool,
    /// Whether the first stage also gets the board's cards, title and chat.
    sends_board: bool,
    /// The unsent request as this tab last read or wrote it.
    draft: Option<String>,
    deleted: Vec<Dialogue>,
    /// The private ones, while another board is open: the open one, and those that were sent.
    put_aside: (Option<Dialogue>, Vec<Dialogue>),
}

impl Briefs {
    /// What was asked on a private board shows on no other kind.
    pub(super) fn follow_privacy(&mut self, is_secret: bool) {
        self.sends_board = false;
        if is_secret {
            let (open, sent) = std::mem::take(&mut self.put_aside);
            self.stored.extend(sent);
            open.into_iter().for_each(|open| self.open = open);
            return;
        }
        self.deleted.retain(|dialogue| !dialogue.is_private);
        self.put_aside.1.extend(self.stored.extract_if(.., |dialogue| dialogue.is_private));
        if self.open.is_private {
            self.put_aside.0 = Some(std::mem::take(&mut self.open));
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    /// The open dialogue, with something typed or ticked.
    Edit(Box<Dialogue>),
    Send,
    /// `None` if storage could give no number.
    Claimed(Ticket, Option<u32>),
    /// Runs the next stage of the dialogue with this id, or asks for a repair of this reply.
    Continue(String, Option<(String, Vec<String>)>),
    Open(String),
    /// A new request, with the words of the open one.
    StartOver,
    Delete(String),
    Export,
    Accept {
        on_new_board: bool,
    },
}

pub(super) fn update(editor: &mut Editor, msg: Msg) {
    let is_briefing = editor.is_briefing();
    let briefs = &mut editor.shell.briefs;
    match msg {
        Msg::Claimed(ticket, number) => editor.claimed(ticket, number),
        Msg::Continue(id, rejected) => {
            if std::mem::take(&mut briefs.is_due) && briefs.open.state.state_id == id {
                editor.run_stage(rejected);
            }
        }
        Msg::Export => {
            let (id, text) = (briefs.open.state.state_id.clone(), formats::brief::write_state(&briefs.open.state));
            editor.download_as(&id, "brief.json", text);
        }
        _ if is_briefing => {}
        Msg::Edit(edited) => {
            briefs.open = Dialogue { is_private: edited.is_private || editor.doc.is_secret(), ..*edited };
            editor.keep_brief(editor.shell.briefs.open.clone());
        }
        Msg::Send => editor.send_brief(),
        Msg::Open(id) => {
            briefs.stored.iter().find(|it| it.state.state_id == id).into_iter().for_each(|it| briefs.open = it.clone());
            editor.clear_notices();
        }
        Msg::StartOver => {
            let Dialogue { request, is_private, .. } = std::mem::take(&mut briefs.open);
            briefs.open = Dialogue { request, is_private, ..Dialogue::default() };
            editor.clear_notices();
        }
        Msg::Delete(id) => {
            briefs.deleted.extend(briefs.stored.extract_if(.., |it| it.state.state_id == id));
            if briefs.open.state.state_id == id {
                briefs.open = Dialogue::default();
            }
            editor.shelve(vec![BRIEFS.into()], &id, None);
            editor.offer_until_dismissed(phrase!("brief-deleted", id = id), "restore-brief");
        }
        Msg::Accept { on_new_board } => editor.accept_brief(on_new_board),
    }
}

impl Editor {
    /// Whether a stage is under way.
    pub fn is_briefing(&self) -> bool {
        let briefs = &self.shell.briefs;
        briefs.is_due
            || briefs.claims.iter().any(|(_, imported)| imported.is_none())
            || self.view.assist.call.as_ref().is_some_and(|call| matches!(call.ask.task, Task::Brief(_)))
    }

    /// A request that has had no answer yet is still there.
    fn start_brief(&mut self) {
        let open = &self.shell.briefs.open;
        if !self.is_briefing() && (!open.state.completed_steps.is_empty() || open.request.is_empty()) {
            self.shell.briefs.open = Dialogue::default();
        }
        self.shell.chrome.dialog = Some(Dialog::Brief);
        self.clear_notices();
        self.read_shelf(vec![BRIEFS.into()]);
    }

    pub(super) fn briefs_read(&mut self, texts: &[String]) {
        let briefs = &mut self.shell.briefs;
        briefs.stored.retain(|dialogue| dialogue.is_private);
        for dialogue in texts.iter().filter_map(|text| formats::brief::parse(text).ok()) {
            match dialogue.state.state_id.is_empty() {
                true if briefs.open == Dialogue::default() => {
                    briefs.draft = Some(formats::brief::write(&dialogue));
                    briefs.open = dialogue;
                }
                true => {}
                false if briefs.stored.iter().any(|it| it.state.state_id == dialogue.state.state_id) => {}
                false => briefs.stored.push(dialogue),
            }
        }
        briefs.stored.sort_by_key(|it| std::cmp::Reverse(it.state.number()));
    }

    fn keep_brief(&mut self, dialogue: Dialogue) {
        let id = dialogue.state.state_id.clone();
        if !dialogue.is_private {
            let text = (!dialogue.request.is_empty() || !id.is_empty()).then(|| formats::brief::write(&dialogue));
            let briefs = &mut self.shell.briefs;
            let (name, base) = match &*id {
                "" => (DRAFT, std::mem::replace(&mut briefs.draft, text.clone())),
                id => (id, briefs.stored.iter().find(|it| it.state.state_id == id).map(formats::brief::write)),
            };
            self.shelve_edit(BRIEFS, name, base, text);
        }
        let stored = &mut self.shell.briefs.stored;
        stored.retain(|it| it.state.state_id != id);
        stored.extend((!id.is_empty()).then_some(dialogue));
        stored.sort_by_key(|it| std::cmp::Reverse(it.state.number()));
    }

    fn restore_brief(&mut self) {
        self.withdraw("brief-deleted");
        self.shell.briefs.deleted.pop().into_iter().for_each(|dialogue| self.keep_brief(dialogue));
    }

    /// What another tab made of a request that this one has changed too.
    pub(super) fn keep_rival_brief(&mut self, text: &str) {
        if let Ok(rival) = formats::brief::parse(text) {
            self.claim(self.unused_number(), Some(Dialogue { at: self.now, ..rival }));
        }
    }

    pub(super) fn shelve_briefs_again(&mut self) {
        for dialogue in self.shell.briefs.stored.clone() {
            self.keep_brief(dialogue);
        }
    }

    fn send_brief(&mut self) {
        let open = &self.shell.briefs.open;
        match () {
            () if open.request.trim().is_empty() => {}
            () if open.own_words().map(|text| text.chars().count()).sum::<usize>() > MAX_REQUEST_CHARS => {
                self.alert(phrase!("limit-request"));
            }
            () if open.state.state_id.is_empty() => self.claim(self.unused_number(), None),
            () => self.run_stage(None),
        }
    }

    fn unused_number(&self) -> u32 {
        self.shell.briefs.stored.iter().filter_map(|it| it.state.number()).max().unwrap_or(0).saturating_add(1)
    }

    fn claim(&mut self, wanted: u32, imported: Option<Dialogue>) {
        let ticket = self.new_ticket();
        self.shell.briefs.claims.push((ticket, imported));
        self.emit(Effect::ClaimNumber(ticket, wanted));
    }

    fn claimed(&mut self, ticket: Ticket, number: Option<u32>) {
        let (id, briefs) = (state_id(number.unwrap_or(self.unused_number())), &mut self.shell.briefs);
        let Some(place) = briefs.claims.iter().position(|(own, _)| *own == ticket) else { return };
        match briefs.claims.remove(place).1 {
            Some(mut imported) => {
                if briefs.open == imported {
                    briefs.open.state.state_id.clone_from(&id);
                }
                imported.state.state_id = id;
                self.keep_brief(imported);
            }
            None => {
                (briefs.open.state.state_id, briefs.open.at) = (id, self.now);
                if !briefs.open.is_private {
                    let base = briefs.draft.take();
                    self.shelve_edit(BRIEFS, DRAFT, base, None);
                }
                self.keep_brief(self.shell.briefs.open.clone());
                self.run_stage(None);
            }
        }
    }

    /// Each keeps its id if no request here has ever had it. One that is here already is not added again.
    pub(super) fn add_briefs(&mut self, mut dialogues: Vec<Dialogue>, shows: bool) {
        dialogues.sort_by_key(|dialogue| dialogue.state.number());
        for mut dialogue in dialogues {
            let content =
                |it: &Dialogue| crate::assistant::brief::State { state_id: String::new(), ..it.state.clone() };
            // A file of the state alone has no date and no request. An unsent request has no date either.
            let is_unsent = dialogue.state.completed_steps.is_empty();
            let is_same = |it: &&Dialogue| {
                let has_its_words = it.own_words().eq(dialogue.own_words());
                content(it) == content(&dialogue) && (has_its_words || dialogue.at == 0 && !is_unsent)
            };
            match self.shell.briefs.stored.iter().find(is_same) {
                Some(known) => dialogue = known.clone(),
                None => {
                    let wanted = dialogue.state.number().filter(|number| *number < MAX_IMPORTED_NUMBER).unwrap_or(1);
                    dialogue.at = if dialogue.at == 0 { self.now } else { dialogue.at };
                    dialogue.state.state_id.clear();
                    dialogue.is_private = shows && self.doc.is_secret();
                    self.claim(wanted, Some(dialogue.clone()));
                }
            }
            if shows && !self.is_briefing() {
                (self.shell.briefs.open, self.shell.chrome.dialog) = (dialogue, Some(Dialog::Brief));
            }
        }
    }
}
