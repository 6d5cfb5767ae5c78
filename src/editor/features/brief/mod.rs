//! Starting from a question: the dialogue that is open, its stages, and the dialogues that are stored.

mod accept;
mod stages;

pub(crate) use stages::PrivateMsg;

use icondata_lu as icon;

use crate::{
    assistant::{
        Task,
        brief::{Dialogue, MAX_REQUEST_CHARS, state_id},
    },
    board::{Field, Key, Op, sorting::SharedSort},
    editor::{
        Effect,
        kernel::{
            Context, Event, Feature, Handle, Import, Scene,
            chrome::Dialog,
            commands::{Row, command},
        },
    },
    formats, phrase,
    service::{Ticket, store::BRIEFS},
    text::meaning::hash,
};

/// The name of a request that has not been sent.
const DRAFT: &str = "draft";
/// A file cannot use up the numbers.
const MAX_IMPORTED_NUMBER: u32 = 9_000;

/// It is listed after the draft that took its place.
fn displaced_name(draft: &Dialogue) -> String {
    format!("{DRAFT}-{:x}", hash(&draft.request))
}

type Command = Row<fn(&mut Briefs, &mut Context)>;

pub(crate) const COMMANDS: &[Command] = &[
    Command::new("brief-start", icon::LuMessageCircleQuestion, Briefs::start_brief),
    Command::new("show-brief", icon::LuClipboardList, |_, cx| cx.chrome.dialog = Some(Dialog::Brief))
        .when(|editor| !editor.shell.briefs.open.state.state_id.is_empty()),
    Command::new("brief-board", icon::LuLayoutGrid, |briefs, _| briefs.sends_board ^= true)
        .switches(|editor| editor.shell.briefs.sends_board)
        .when(|editor| {
            editor.shell.chrome.dialog == Some(Dialog::Brief)
                && editor.scene().has_model()
                && !editor.board().is_blank()
        }),
    Command::new("restore-brief", icon::LuUndo2, Briefs::restore_brief)
        .when(|editor| !editor.shell.briefs.deleted.is_empty()),
    Command::new("forget-brief", icon::LuClipboardX, |_, cx| {
        if cx.commit(Op::Set(Key::header(), Field::Brief(Default::default())).into()) {
            cx.offer(phrase!("brief-forgotten"), command!("undo"));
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
    fn follow_privacy(&mut self, is_secret: bool) {
        self.sends_board = false;
        if is_secret {
            let (open, sent) = std::mem::take(&mut self.put_aside);
            self.stored.extend(sent);
            if let Some(open) = open {
                self.open = open;
            }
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

impl Handle<Msg> for Briefs {
    fn update(&mut self, cx: &mut Context, msg: Msg) {
        let is_briefing = self.is_briefing(cx.scene());
        match msg {
            Msg::Claimed(ticket, number) => self.claimed(cx, ticket, number),
            Msg::Continue(id, rejected) => {
                if std::mem::take(&mut self.is_due) && self.open.state.state_id == id {
                    self.run_stage(cx, rejected);
                }
            }
            Msg::Export => {
                let id = self.open.state.state_id.clone();
                let text = formats::brief::write_state(&self.open.state);
                cx.download_as(&id, "brief.json", text);
            }
            _ if is_briefing => {}
            Msg::Edit(edited) => {
                self.open = Dialogue { is_private: edited.is_private || cx.doc.is_secret(), ..*edited };
                self.keep_brief(cx, self.open.clone());
            }
            Msg::Send => self.send_brief(cx),
            Msg::Open(id) => {
                if let Some(it) = self.stored.iter().find(|it| it.state.state_id == id) {
                    self.open = it.clone();
                }
                cx.clear_notices();
            }
            Msg::StartOver => {
                let Dialogue { request, is_private, .. } = std::mem::take(&mut self.open);
                self.open = Dialogue { request, is_private, ..Dialogue::default() };
                cx.clear_notices();
            }
            Msg::Delete(id) => {
                self.deleted.extend(self.stored.extract_if(.., |it| it.state.state_id == id));
                if self.open.state.state_id == id {
                    self.open = Dialogue::default();
                }
                cx.shelve(vec![BRIEFS.into()], &id, None);
                cx.offer_until_dismissed(phrase!("brief-deleted", id = id), command!("restore-brief"));
            }
            Msg::Accept { on_new_board } => self.accept_brief(cx, on_new_board),
        }
    }
}

impl Briefs {
    /// Whether a stage is under way.
    pub(crate) fn is_briefing(&self, scene: Scene) -> bool {
        self.is_due
            || self.claims.iter().any(|(_, imported)| imported.is_none())
            || scene.has_call(|call| matches!(call.ask.task, Task::Brief(_)))
    }

    /// A request that has had no answer yet is still there.
    fn start_brief(&mut self, cx: &mut Context) {
        let open = &self.open;
        if !self.is_briefing(cx.scene()) && (!open.state.completed_steps.is_empty() || open.request.is_empty()) {
            self.open = Dialogue::default();
        }
        cx.chrome.dialog = Some(Dialog::Brief);
        cx.clear_notices();
        cx.read_shelf(vec![BRIEFS.into()]);
    }

    fn briefs_read(&mut self, cx: &mut Context, texts: &[String]) {
        self.stored.retain(|dialogue| dialogue.is_private);
        let read = texts.iter().filter_map(|text| formats::brief::parse(text).ok());
        let (drafts, sent): (Vec<_>, Vec<_>) = read.partition(|dialogue| dialogue.state.state_id.is_empty());
        for dialogue in sent {
            if self.stored.iter().all(|it| it.state.state_id != dialogue.state.state_id) {
                self.stored.push(dialogue);
            }
        }
        self.stored.sort_shared_by_key(|it| std::cmp::Reverse(it.state.number()));
        for draft in drafts {
            self.draft_read(cx, draft);
        }
    }

    /// Only a draft that another tab's has displaced has a date. It waits until the field is free.
    fn draft_read(&mut self, cx: &mut Context, draft: Dialogue) {
        let is_free = self.open == Dialogue::default();
        if draft.at == 0 {
            if is_free {
                self.draft = Some(formats::brief::write(&draft));
                self.open = draft;
            }
            return;
        }
        let has_been_sent = self.stored.iter().any(|sent| !sent.is_private && sent.request.contains(&draft.request));
        if has_been_sent || is_free {
            cx.shelve(vec![BRIEFS.into()], &displaced_name(&draft), None);
        }
        if is_free && !has_been_sent {
            self.open = Dialogue { at: 0, ..draft };
            self.keep_brief(cx, self.open.clone());
        }
    }

    fn keep_brief(&mut self, cx: &mut Context, dialogue: Dialogue) {
        let id = dialogue.state.state_id.clone();
        if !dialogue.is_private {
            let text = (!dialogue.request.is_empty() || !id.is_empty()).then(|| formats::brief::write(&dialogue));
            let (name, base) = match &*id {
                "" => (DRAFT, std::mem::replace(&mut self.draft, text.clone())),
                id => (id, self.stored.iter().find(|it| it.state.state_id == id).map(formats::brief::write)),
            };
            cx.shelve_edit(BRIEFS, name, base, text);
        }
        let stored = &mut self.stored;
        stored.retain(|it| it.state.state_id != id);
        stored.extend((!id.is_empty()).then_some(dialogue));
        stored.sort_shared_by_key(|it| std::cmp::Reverse(it.state.number()));
    }

    fn restore_brief(&mut self, cx: &mut Context) {
        cx.withdraw("brief-deleted");
        if let Some(dialogue) = self.deleted.pop() {
            self.keep_brief(cx, dialogue);
        }
    }

    /// What another tab made of a request that this one has changed too.
    fn keep_rival_brief(&mut self, cx: &mut Context, text: &str) {
        let Ok(rival) = formats::brief::parse(text) else { return };
        let rival = Dialogue { at: cx.now, ..rival };
        if rival.state.state_id.is_empty() {
            // It takes no number, since its own tab may yet send it.
            cx.shelve(vec![BRIEFS.into()], &displaced_name(&rival), Some(formats::brief::write(&rival)));
        } else {
            self.claim(cx, self.unused_number(), Some(rival));
        }
    }

    fn shelve_briefs_again(&mut self, cx: &mut Context) {
        for dialogue in self.stored.clone() {
            self.keep_brief(cx, dialogue);
        }
    }

    fn send_brief(&mut self, cx: &mut Context) {
        let open = &self.open;
        if open.request.trim().is_empty() {
            return;
        }
        if open.own_words().map(|text| text.chars().count()).sum::<usize>() > MAX_REQUEST_CHARS {
            cx.alert(phrase!("limit-request"));
        } else if open.state.state_id.is_empty() {
            self.claim(cx, self.unused_number(), None);
        } else {
            self.run_stage(cx, None);
        }
    }

    fn unused_number(&self) -> u32 {
        self.stored.iter().filter_map(|it| it.state.number()).max().unwrap_or(0).saturating_add(1)
    }

    fn claim(&mut self, cx: &mut Context, wanted: u32, imported: Option<Dialogue>) {
        let ticket = cx.new_ticket();
        self.claims.push((ticket, imported));
        cx.emit(Effect::ClaimNumber(ticket, wanted));
    }

    fn claimed(&mut self, cx: &mut Context, ticket: Ticket, number: Option<u32>) {
        let id = state_id(number.unwrap_or(self.unused_number()));
        let Some(place) = self.claims.iter().position(|(own, _)| *own == ticket) else { return };
        match self.claims.remove(place).1 {
            Some(mut imported) => {
                if self.open == imported {
                    self.open.state.state_id.clone_from(&id);
                }
                imported.state.state_id = id;
                self.keep_brief(cx, imported);
            }
            None => {
                self.open.state.state_id = id;
                self.open.at = cx.now;
                if !self.open.is_private {
                    let base = self.draft.take();
                    cx.shelve_edit(BRIEFS, DRAFT, base, None);
                }
                self.keep_brief(cx, self.open.clone());
                self.run_stage(cx, None);
            }
        }
    }

    /// Each keeps its id if no request here has ever had it. One that is here already is not added again.
    fn add_briefs(&mut self, cx: &mut Context, mut dialogues: Vec<Dialogue>, shows: bool) {
        dialogues.sort_shared_by_key(|dialogue| dialogue.state.number());
        for mut dialogue in dialogues {
            let content =
                |it: &Dialogue| crate::assistant::brief::State { state_id: String::new(), ..it.state.clone() };
            // A file of the state alone has no date and no request. An unsent request has no date either.
            let is_unsent = dialogue.state.completed_steps.is_empty();
            let is_same = |it: &&Dialogue| {
                let has_its_words = it.own_words().eq(dialogue.own_words());
                content(it) == content(&dialogue) && (has_its_words || dialogue.at == 0 && !is_unsent)
            };
            match self.stored.iter().find(is_same) {
                Some(known) => dialogue = known.clone(),
                None => {
                    let wanted = dialogue.state.number().filter(|number| *number < MAX_IMPORTED_NUMBER).unwrap_or(1);
                    dialogue.at = if dialogue.at == 0 { cx.now } else { dialogue.at };
                    dialogue.state.state_id.clear();
                    dialogue.is_private = shows && cx.doc.is_secret();
                    self.claim(cx, wanted, Some(dialogue.clone()));
                }
            }
            if shows && !self.is_briefing(cx.scene()) {
                self.open = dialogue;
                cx.chrome.dialog = Some(Dialog::Brief);
            }
        }
    }
}

impl Feature for Briefs {
    fn on(&mut self, cx: &mut Context, event: &Event) {
        match event {
            Event::Opened => self.follow_privacy(cx.doc.is_secret()),
            Event::Started { .. } => cx.read_shelf(vec![BRIEFS.into()]),
            Event::ShelfRead(path, texts) if *path == [BRIEFS] => self.briefs_read(cx, texts),
            Event::ShelfClash { shelf, theirs } if shelf == BRIEFS => self.keep_rival_brief(cx, theirs),
            Event::CallResumed => self.resume_stage(cx),
            Event::StorageCleared => self.shelve_briefs_again(cx),
            Event::Imported(Import::Briefs { briefs, is_alone }) => self.add_briefs(cx, briefs.clone(), *is_alone),
            _ => {}
        }
    }
}
