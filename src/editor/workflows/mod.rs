//! The workflows of this browser: finding one, and what can be done to it as a whole.

pub mod builder;
mod events;
pub mod pictures;
pub mod recorder;
pub mod replay;
mod sheet;

use icondata_lu as icon;

use super::{Editor, catalogue::DAY, chrome::Panel, commands::Command};
use crate::{
    board::{Id, Map, Status, Time},
    formats, phrase,
    service::store::WORKFLOWS,
    text::words::{Query, fold},
    workflow::{
        Birthplace, Class, Standing, Workflow, naming,
        recording::{Event, Shot},
        starters,
    },
};

pub(super) const COMMANDS: &[Command] = &[
    Command::new("workflows", icon::LuRoute, Editor::show_workflows).keys(&["Shift+W"]),
    Command::new("new-workflow", icon::LuListPlus, Editor::new_workflow),
    Command::new("restore-workflow", icon::LuUndo2, Editor::restore_workflow)
        .when(|editor| !editor.shell.workflows.deleted.is_empty()),
];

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
    pub(super) utc_offset: i32,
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

pub(super) fn update(editor: &mut Editor, msg: Msg) {
    match (msg, editor.shown_workflow()) {
        (Msg::Filter(filter), _) => editor.shell.workflows.filter = filter,
        (Msg::Show(id), _) => editor.show_workflow(id),
        (_, None) => {}
        (Msg::Value(name, value), _) => _ = editor.shell.workflows.values.insert(name, value),
        (Msg::Rename(name), Some(workflow)) => editor.keep_workflow(Workflow { name, ..workflow }),
        (Msg::SettleName, Some(workflow)) => editor.keep_workflow(editor.uniquely_named(workflow)),
        (Msg::Archive(archived), Some(workflow)) => editor.keep_workflow(Workflow { archived, ..workflow }),
        (Msg::Keep, Some(workflow)) => editor.keep_workflow(Workflow { is_private: false, origin: None, ..workflow }),
        (Msg::Duplicate, Some(workflow)) => _ = editor.duplicate_workflow(workflow),
        (Msg::Delete, Some(workflow)) => editor.delete_workflow(&workflow),
        (Msg::Export, Some(workflow)) => {
            let text = formats::workflow::write(&workflow);
            editor.download_as(&workflow.name, "workflow.json", text);
        }
    }
}

impl Editor {
    /// The user's own, then the starters.
    pub fn workflows(&self) -> Vec<Workflow> {
        let uses = |starter: &Workflow| self.shell.settings.starter_uses.get(starter.id.as_str()).copied().unwrap_or(0);
        let starters =
            starters::all(self.lang()).into_iter().map(|starter| Workflow { uses: uses(&starter), ..starter });
        self.shell.workflows.stored.iter().cloned().chain(starters).collect()
    }

    pub fn shown_workflow(&self) -> Option<Workflow> {
        let id = self.shell.workflows.shown.as_ref()?;
        let own = self.shell.workflows.stored.iter().find(|it| it.id == *id).cloned();
        own.or_else(|| {
            self.workflows().into_iter().find(|it| it.id == *id).map(|starter| self.about_this_board(starter))
        })
    }

    /// A starter's subject is the selected card, or else the board's only priority card.
    fn about_this_board(&self, mut starter: Workflow) -> Workflow {
        let chosen = self.view.selection.only().filter(|_| self.view.selection.is_chosen());
        let priorities = || {
            let mut cards = self.board().cards().filter(|card| card.status == Status::Priority && !card.archived);
            cards.next().filter(|_| cards.next().is_none())
        };
        let subject = chosen.and_then(|key| self.board().card(&key.id)).or_else(priorities);
        if let Some((card, parameter)) =
            subject.filter(|card| !card.text.trim().is_empty()).zip(starter.parameters.first_mut())
        {
            parameter.default = card.text.to_string();
        }
        starter
    }

    /// The time on the user's clock.
    fn local(&self, at: Time) -> Time {
        at.saturating_add_signed(i64::from(self.shell.workflows.utc_offset) * 60_000)
    }

    /// Those that the filters let through.
    pub fn found_workflows(&self) -> Vec<Workflow> {
        let Filter { typed, period, class, board, standing } = &self.shell.workflows.filter;
        let (query, date) = (Query::new(typed), |at: Time| naming::date(self.local(at)));
        let is_in_period = |at: Time| match period {
            Period::Any => true,
            _ if at == 0 => false,
            Period::Today => date(at) == date(self.now),
            Period::Days(days) => at.saturating_add(days * DAY) >= self.now,
            Period::Between(from, to) => *from <= date(at) && (to.is_empty() || date(at) <= *to),
        };
        let has_words = |it: &Workflow| {
            let defaults = it.parameters.iter().map(|parameter| parameter.default.clone());
            let texts = it.steps.iter().filter_map(|step| step.action.words()).chain(defaults);
            query.is_empty()
                || query.matches(&fold(&format!("{} {} {}", it.name, it.about, Vec::from_iter(texts).join(" "))))
        };
        let mut found = self.workflows();
        found.retain(|it| {
            standing.map_or(!it.archived || !query.is_empty(), |standing| it.standing() == standing)
                && class.is_none_or(|class| it.class == class)
                && board.as_ref().is_none_or(|board| it.origin.as_ref().is_some_and(|origin| origin.board == *board))
                && is_in_period(it.created)
                && has_words(it)
        });
        found
    }

    fn show_workflows(&mut self) {
        self.shell.chrome.panel = Some(Panel::Workflows);
        self.read_shelf(vec![WORKFLOWS.into()]);
    }

    fn show_workflow(&mut self, id: Option<Id>) {
        let state = &mut self.shell.workflows;
        (state.shown, state.values, state.fresh) = (id, Map::default(), None);
        // What is stored is read again when it is shown, so only that of a private board has to stay in memory.
        let unseen = state.stored.iter().filter(|it| !it.is_private && Some(&it.id) != state.shown.as_ref());
        unseen.flat_map(|it| &it.origin).for_each(|origin| _ = state.traces.remove(&origin.recording));
        self.show_workflows();
        if let Some(Workflow { origin: Some(origin), is_private: false, .. }) = self.shown_workflow() {
            [recorder::EVENTS, recorder::PICTURES]
                .into_iter()
                .for_each(|part| self.read_shelf(recorder::path(&origin, part)));
        }
    }

    pub(super) fn workflows_read(&mut self, texts: &[String]) {
        let state = &mut self.shell.workflows;
        // The builder goes on from its own copy, which must stay the base of its edits.
        let built = self.view.builder.as_ref().map(|builder| &builder.workflow.id);
        let read: Vec<Workflow> = texts.iter().filter_map(|text| formats::workflow::parse(text).ok()).collect();
        let count = texts.len() - read.len();
        state.stored.retain(|workflow| workflow.is_private || Some(&workflow.id) == built);
        state.stored.extend(read.into_iter().filter(|workflow| Some(&workflow.id) != built));
        state.stored.sort_by_key(|workflow| std::cmp::Reverse(workflow.created));
        state.revision += 1;
        if count > 0 && self.shell.chrome.panel == Some(Panel::Workflows) {
            self.inform(phrase!("workflows-unreadable", count = count));
        }
    }

    fn keep_workflow(&mut self, workflow: Workflow) {
        self.shell.workflows.revision += 1;
        if starters::is_starter(&workflow.id) {
            return self.configure(|settings| _ = settings.starter_uses.insert(workflow.id.to_string(), workflow.uses));
        }
        if !workflow.is_private {
            let before = self.shell.workflows.stored.iter().find(|known| known.id == workflow.id && !known.is_private);
            let (base, text) = (before.map(formats::workflow::write), formats::workflow::write(&workflow));
            self.shelve_edit(WORKFLOWS, workflow.id.as_str(), base, Some(text));
        }
        let stored = &mut self.shell.workflows.stored;
        match stored.iter_mut().find(|known| known.id == workflow.id) {
            Some(known) => *known = workflow,
            None => stored.insert(0, workflow),
        }
    }

    fn uniquely_named(&self, workflow: Workflow) -> Workflow {
        let (all, untitled) = (self.workflows(), self.say(&phrase!("workflow-untitled")));
        let taken: Vec<&str> = all.iter().filter(|it| it.id != workflow.id).map(|it| it.name.as_str()).collect();
        let name = Some(crate::text::markdown::shorten(&workflow.name, 120)).filter(|name| !name.is_empty());
        Workflow { name: naming::unique(&name.unwrap_or(untitled), &taken), ..workflow }
    }

    /// Keeps it under a new id, and shows it.
    fn add_workflow(&mut self, workflow: Workflow) -> Workflow {
        let id = self.new_id();
        let added = self.uniquely_named(Workflow { id, created: self.now, uses: 0, archived: false, ..workflow });
        self.keep_workflow(added.clone());
        self.show_workflow(Some(added.id.clone()));
        added
    }

    fn duplicate_workflow(&mut self, workflow: Workflow) -> Workflow {
        self.add_workflow(Workflow { name: self.say(&phrase!("board-copy", title = &*workflow.name)), ..workflow })
    }

    fn new_workflow(&mut self) {
        self.add_workflow(Workflow::default());
        self.open_builder();
    }

    fn delete_workflow(&mut self, workflow: &Workflow) {
        let state = &mut self.shell.workflows;
        state.stored.retain(|it| it.id != workflow.id);
        (state.shown, state.revision) = (None, state.revision + 1);
        let is_unshared = |origin: &&Birthplace| state.stored.iter().all(|it| it.origin.as_ref() != Some(origin));
        if let Some(origin) = workflow.origin.as_ref().filter(is_unshared) {
            self.erase_recording(origin, workflow.is_private);
        }
        if !workflow.is_private {
            self.shelve_edit(WORKFLOWS, workflow.id.as_str(), Some(formats::workflow::write(workflow)), None);
        }
        self.shell.workflows.deleted.push(workflow.clone());
        let text = phrase!("workflow-deleted", name = &*workflow.name, count = workflow.steps.len());
        self.offer_until_dismissed(text, "restore-workflow");
    }

    fn restore_workflow(&mut self) {
        let Some(workflow) = self.shell.workflows.deleted.pop() else { return };
        self.withdraw("workflow-deleted");
        self.keep_workflow(self.uniquely_named(workflow.clone()));
        self.show_workflow(Some(workflow.id));
    }

    /// What another tab made of a workflow that this one has changed too.
    pub(super) fn keep_rival_workflow(&mut self, text: &str) {
        if let Ok(rival) = formats::workflow::parse(text) {
            let (id, name) = (self.new_id(), self.say(&phrase!("board-copy", title = &*rival.name)));
            self.keep_workflow(self.uniquely_named(Workflow { id, name, ..rival }));
        }
    }

    pub(super) fn shelve_workflows_again(&mut self) {
        for workflow in self.shell.workflows.stored.clone() {
            self.keep_workflow(workflow);
        }
    }

    /// None here is replaced: one that differs comes in as a copy.
    pub(super) fn add_workflows(&mut self, workflows: Vec<Workflow>, shows: bool) {
        for mut workflow in workflows {
            let here = self.shell.workflows.stored.iter().find(|it| it.id == workflow.id);
            if here.is_none_or(|it| (&it.steps, &it.parameters) != (&workflow.steps, &workflow.parameters)) {
                if here.is_some() || workflow.id.as_str().is_empty() || starters::is_starter(&workflow.id) {
                    workflow.id = self.new_id();
                }
                workflow.is_private = shows && self.doc.is_secret();
                let created = if workflow.created == 0 { self.now } else { workflow.created };
                self.keep_workflow(self.uniquely_named(Workflow { created, ..workflow.clone() }));
            }
            if shows && self.view.builder.is_none() {
                self.show_workflow(Some(workflow.id));
            }
        }
    }
}
