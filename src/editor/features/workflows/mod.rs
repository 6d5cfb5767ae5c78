//! The workflows of this browser: finding one, and what can be done to it as a whole.

mod aftermath;
pub mod builder;
mod commands;
mod events;
mod hearing;
pub mod pictures;
pub mod recorder;
pub mod replay;
mod sheet;

pub(crate) use commands::COMMANDS;

use crate::{
    board::{Card, Id, Map, Status, Time, sorting::SharedSort},
    editor::{
        kernel::{Context, Handle, Scene, chrome::Panel, commands::command},
        services::library::DAY,
    },
    formats, phrase,
    service::store::WORKFLOWS,
    text::words::{Query, fold},
    workflow::{
        Birthplace, Class, Standing, Workflow, naming,
        recording::{Event, Shot},
        starters,
    },
};

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Period {
    #[default]
    Any,
    Today,
    Days(Time),
    /// From one date to another, as `naming::date` writes them. Either may be empty.
    Between(String, String),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Filter {
    pub typed: String,
    pub period: Period,
    pub class: Option<Class>,
    pub board: Option<Id>,
    /// `None` is all but the archived.
    pub standing: Option<Standing>,
}

/// What is kept of a recording beside its workflow.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Trace {
    pub events: Vec<Event>,
    pub shots: Vec<Shot>,
}

#[derive(Debug, Default)]
pub struct Workflows {
    /// The latest first.
    stored: Vec<Workflow>,
    /// Those that can be brought back, the last one last.
    deleted: Vec<Workflow>,
    pub filter: Filter,
    pub shown: Option<Id>,
    /// What has been typed for its parameters, by their names.
    pub values: Map<String, String>,
    /// For the one that has just been recorded: other names, and how many steps it had before it was optimised.
    pub fresh: Option<(Vec<String>, usize)>,
    /// By their recordings.
    pub traces: Map<Id, Trace>,
    /// Changes whenever a workflow or a trace does.
    pub revision: u64,
    /// In minutes.
    utc_offset: i32,
    aftermath: aftermath::Aftermath,
}

/// The workflows, and whichever is being recorded, run or edited.
pub(crate) struct Workshop<'a> {
    pub workflows: &'a mut Workflows,
    pub recorder: &'a mut recorder::Recorder,
    pub run: &'a mut Option<Box<replay::Run>>,
    pub builder: &'a mut Option<Box<builder::Builder>>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    Filter(Filter),
    /// A workflow, or the list of them.
    Show(Option<Id>),
    /// The rest are about the one that is shown.
    Rename(String),
    /// The name has been typed, and must now be one that no other has.
    SettleName,
    Value(String, String),
    Duplicate,
    Archive(bool),
    /// Stores one that was recorded on a private board.
    Keep,
    Delete,
    Export,
}

impl Handle<Msg> for Workshop<'_> {
    fn update(&mut self, cx: &mut Context, msg: Msg) {
        match (msg, self.workflows.shown_as_kept(cx.scene())) {
            (Msg::Filter(filter), _) => self.workflows.filter = filter,
            (Msg::Show(id), _) => self.workflows.show_workflow(cx, id),
            (_, None) => {}
            (Msg::Value(name, value), _) => _ = self.workflows.values.insert(name, value),
            (Msg::Rename(name), Some(workflow)) => self.workflows.keep_workflow(cx, Workflow { name, ..workflow }),
            (Msg::SettleName, Some(workflow)) => {
                self.workflows.keep_workflow(cx, self.workflows.uniquely_named(cx.scene(), workflow))
            }
            (Msg::Archive(archived), Some(workflow)) => {
                self.workflows.keep_workflow(cx, Workflow { archived, ..workflow })
            }
            (Msg::Keep, Some(workflow)) => {
                self.workflows.keep_workflow(cx, Workflow { is_private: false, origin: None, ..workflow })
            }
            (Msg::Duplicate, Some(workflow)) => _ = self.workflows.duplicate_workflow(cx, workflow),
            (Msg::Delete, Some(workflow)) => self.workflows.delete_workflow(cx, &workflow),
            (Msg::Export, Some(workflow)) => {
                // The board that it was recorded on is no business of whoever gets the file.
                let origin = workflow.origin.clone().map(|origin| Birthplace { title: String::new(), ..origin });
                let text = formats::workflow::write(&Workflow { origin, ..workflow.clone() });
                cx.download_as(&workflow.name, "workflow.json", text);
            }
        }
    }
}

impl Workflows {
    /// The user's own, then the starters.
    pub(crate) fn workflows(&self, scene: Scene) -> Vec<Workflow> {
        let uses = |starter: &Workflow| scene.settings().starter_uses.get(starter.id.as_str()).copied().unwrap_or(0);
        let starters =
            starters::all(scene.lang()).into_iter().map(|starter| Workflow { uses: uses(&starter), ..starter });
        self.stored.iter().cloned().chain(starters).collect()
    }

    /// As it would run on this board.
    pub(crate) fn shown_workflow(&self, scene: Scene) -> Option<Workflow> {
        self.shown_as_kept(scene).map(|workflow| about_this_board(scene, workflow))
    }

    fn shown_as_kept(&self, scene: Scene) -> Option<Workflow> {
        let id = self.shown.as_ref()?;
        let own = self.stored.iter().find(|it| it.id == *id).cloned();
        own.or_else(|| self.workflows(scene).into_iter().find(|it| it.id == *id))
    }

    pub(crate) fn shows_one_with_a_subject(&self) -> bool {
        let has_one =
            |id: &Id| starters::is_starter(id) || self.stored.iter().any(|it| it.id == *id && it.has_subject());
        self.shown.as_ref().is_some_and(has_one)
    }

    /// The time on the user's clock.
    fn local(&self, at: Time) -> Time {
        at.saturating_add_signed(i64::from(self.utc_offset) * 60_000)
    }

    /// Those that the filters let through.
    pub(crate) fn found_workflows(&self, scene: Scene) -> Vec<Workflow> {
        let Filter { typed, period, class, board, standing } = &self.filter;
        let query = Query::new(typed);
        let date = |at: Time| naming::date(self.local(at));
        let is_in_period = |at: Time| match period {
            Period::Any => true,
            _ if at == 0 => false,
            Period::Today => date(at) == date(scene.now()),
            Period::Days(days) => at.saturating_add(days * DAY) >= scene.now(),
            Period::Between(from, to) => *from <= date(at) && (to.is_empty() || date(at) <= *to),
        };
        let has_words = |it: &Workflow| {
            let defaults = it.parameters.iter().map(|parameter| parameter.default.clone());
            let texts = it.steps.iter().filter_map(|step| step.action.words()).chain(defaults);
            query.is_empty()
                || query.matches(&fold(&format!("{} {} {}", it.name, it.about, Vec::from_iter(texts).join(" "))))
        };
        let mut found = self.workflows(scene);
        found.retain(|it| {
            standing.map_or(!it.archived || !query.is_empty(), |standing| it.standing() == standing)
                && class.is_none_or(|class| it.class == class)
                && board.as_ref().is_none_or(|board| it.origin.as_ref().is_some_and(|origin| origin.board == *board))
                && is_in_period(it.created)
                && has_words(it)
        });
        found
    }

    fn show_workflow(&mut self, cx: &mut Context, id: Option<Id>) {
        self.shown = id;
        self.values = Map::default();
        self.fresh = None;
        // What is stored is read again when it is shown, so only that of a private board has to stay in memory.
        let unseen = self.stored.iter().filter(|it| !it.is_private && Some(&it.id) != self.shown.as_ref());
        for origin in unseen.flat_map(|it| &it.origin) {
            self.traces.remove(&origin.recording);
        }
        show_workflows(cx);
        if let Some(Workflow { origin: Some(origin), is_private: false, .. }) = self.shown_workflow(cx.scene()) {
            for part in [recorder::EVENTS, recorder::PICTURES] {
                cx.read_shelf(recorder::path(&origin, part));
            }
        }
    }

    fn keep_workflow(&mut self, cx: &mut Context, workflow: Workflow) {
        self.revision += 1;
        if starters::is_starter(&workflow.id) {
            return cx.configure(|settings| _ = settings.starter_uses.insert(workflow.id.to_string(), workflow.uses));
        }
        if !workflow.is_private {
            let before = self.stored.iter().find(|known| known.id == workflow.id && !known.is_private);
            let base = before.map(formats::workflow::write);
            let text = formats::workflow::write(&workflow);
            cx.shelve_edit(WORKFLOWS, workflow.id.as_str(), base, Some(text));
        }
        let stored = &mut self.stored;
        match stored.iter_mut().find(|known| known.id == workflow.id) {
            Some(known) => *known = workflow,
            None => stored.insert(0, workflow),
        }
    }

    fn uniquely_named(&self, scene: Scene, workflow: Workflow) -> Workflow {
        let all = self.workflows(scene);
        let untitled = scene.say(&phrase!("workflow-untitled"));
        let taken: Vec<&str> = all.iter().filter(|it| it.id != workflow.id).map(|it| it.name.as_str()).collect();
        let name = Some(crate::text::markdown::shorten(&workflow.name, 120)).filter(|name| !name.is_empty());
        Workflow { name: naming::unique(&name.unwrap_or(untitled), &taken), ..workflow }
    }

    /// Keeps it under a new id, and shows it.
    fn add_workflow(&mut self, cx: &mut Context, workflow: Workflow) -> Workflow {
        let id = cx.new_id();
        let added =
            self.uniquely_named(cx.scene(), Workflow { id, created: cx.now, uses: 0, archived: false, ..workflow });
        self.keep_workflow(cx, added.clone());
        self.show_workflow(cx, Some(added.id.clone()));
        added
    }

    fn duplicate_workflow(&mut self, cx: &mut Context, workflow: Workflow) -> Workflow {
        self.add_workflow(cx, Workflow { name: cx.say(&phrase!("board-copy", title = &*workflow.name)), ..workflow })
    }

    fn delete_workflow(&mut self, cx: &mut Context, workflow: &Workflow) {
        self.stored.retain(|it| it.id != workflow.id);
        self.shown = None;
        self.revision += 1;
        let is_unshared = |origin: &&Birthplace| self.stored.iter().all(|it| it.origin.as_ref() != Some(origin));
        if let Some(origin) = workflow.origin.as_ref().filter(is_unshared) {
            self.erase_recording(cx, origin, workflow.is_private);
        }
        if !workflow.is_private {
            cx.shelve_edit(WORKFLOWS, workflow.id.as_str(), Some(formats::workflow::write(workflow)), None);
        }
        self.deleted.push(workflow.clone());
        let text = phrase!("workflow-deleted", name = &*workflow.name, count = workflow.steps.len());
        cx.offer_until_dismissed(text, command!("restore-workflow"));
    }

    fn restore_workflow(&mut self, cx: &mut Context) {
        let Some(workflow) = self.deleted.pop() else { return };
        cx.withdraw("workflow-deleted");
        self.keep_workflow(cx, self.uniquely_named(cx.scene(), workflow.clone()));
        self.show_workflow(cx, Some(workflow.id));
    }

    /// What another tab made of a workflow that this one has changed too.
    fn keep_rival_workflow(&mut self, cx: &mut Context, text: &str) {
        if let Ok(rival) = formats::workflow::parse(text) {
            let id = cx.new_id();
            let name = cx.say(&phrase!("board-copy", title = &*rival.name));
            self.keep_workflow(cx, self.uniquely_named(cx.scene(), Workflow { id, name, ..rival }));
        }
    }

    fn shelve_workflows_again(&mut self, cx: &mut Context) {
        for workflow in self.stored.clone() {
            self.keep_workflow(cx, workflow);
        }
    }
}

/// The selected card, or else the board's only priority card.
fn subject_card(scene: Scene<'_>) -> Option<&Card> {
    let chosen = scene.selection().only().filter(|_| scene.selection().is_chosen());
    let priorities = || {
        let mut cards = scene.board().cards().filter(|card| card.status == Status::Priority && !card.archived);
        cards.next().filter(|_| cards.next().is_none())
    };
    let subject = chosen.and_then(|key| scene.board().card(&key.id)).or_else(priorities);
    subject.map(|card| &**card).filter(|card| !card.text.trim().is_empty())
}

fn about_this_board(scene: Scene, mut workflow: Workflow) -> Workflow {
    if let Some(card) = subject_card(scene).filter(|_| workflow.has_subject()) {
        workflow.parameters[0].default = card.text.to_string();
    }
    workflow
}

fn show_workflows(cx: &mut Context) {
    cx.chrome.panel = Some(Panel::Workflows);
    cx.read_shelf(vec![WORKFLOWS.into()]);
}

impl Workshop<'_> {
    fn workflows_read(&mut self, cx: &mut Context, texts: &[String]) {
        let state = &mut *self.workflows;
        // The builder goes on from its own copy, which must stay the base of its edits.
        let built = self.builder.as_ref().map(|builder| &builder.workflow.id);
        let read: Vec<Workflow> = texts.iter().filter_map(|text| formats::workflow::parse(text).ok()).collect();
        let count = texts.len() - read.len();
        state.stored.retain(|workflow| workflow.is_private || Some(&workflow.id) == built);
        state.stored.extend(read.into_iter().filter(|workflow| Some(&workflow.id) != built));
        state.stored.sort_shared_by_key(|workflow| std::cmp::Reverse(workflow.created));
        state.revision += 1;
        if count > 0 && cx.chrome.panel == Some(Panel::Workflows) {
            cx.inform(phrase!("workflows-unreadable", count = count));
        }
    }

    fn new_workflow(&mut self, cx: &mut Context) {
        self.workflows.add_workflow(cx, Workflow::default());
        self.open_builder(cx);
    }

    /// None here is replaced: one that differs comes in as a copy.
    fn add_workflows(&mut self, cx: &mut Context, workflows: Vec<Workflow>, shows: bool) {
        let mut has_added = false;
        for mut workflow in workflows {
            let here = self.workflows.stored.iter().find(|it| it.id == workflow.id);
            if here.is_none_or(|it| (&it.steps, &it.parameters) != (&workflow.steps, &workflow.parameters)) {
                if here.is_some() || workflow.id.as_str().is_empty() || starters::is_starter(&workflow.id) {
                    workflow.id = cx.new_id();
                }
                has_added = true;
                workflow.is_private = shows && cx.doc.is_secret();
                let created = if workflow.created == 0 { cx.now } else { workflow.created };
                self.workflows.keep_workflow(
                    cx,
                    self.workflows.uniquely_named(cx.scene(), Workflow { created, ..workflow.clone() }),
                );
            }
            if shows && self.builder.is_none() {
                self.workflows.show_workflow(cx, Some(workflow.id));
            }
        }
        if !has_added && cx.scene().is_showing("import-workflows") {
            cx.withdraw("import-workflows");
            cx.inform(phrase!("import-workflows-known"));
        }
    }
}
