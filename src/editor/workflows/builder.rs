//! Editing a workflow on the canvas. Gestures there are read as edits of the workflow, and the cards are drawn again from it.

use icondata_lu as icon;

pub use super::sheet::lines;
use super::sheet::{self, card_id, step_of};
use crate::{
    analysis::{Mode, Operation},
    board::{Board, Change, Field, Id, Item, Kind, LinkKind, Op, Rect, point},
    editor::{Editor, chrome::Panel, commands::Command, notices::Notice, storage::Document},
    i18n::Phrase,
    phrase,
    workflow::{self, Action, Edit, MAX_STEPS, Source, Step, Target, Workflow, starters},
};

const MAX_UNDO_STEPS: usize = 100;

fn is_building(editor: &Editor) -> bool {
    editor.view.builder.is_some()
}

pub(in crate::editor) const COMMANDS: &[Command] = &[
    Command::new("builder-test", icon::LuFlaskConical, Editor::test_workflow).when(is_building),
    Command::new("builder-earlier", icon::LuArrowUp, |editor| editor.shift_step(-1))
        .keys(&["Shift+ArrowUp"])
        .when(|editor| editor.selected_step().is_some()),
    Command::new("builder-later", icon::LuArrowDown, |editor| editor.shift_step(1))
        .keys(&["Shift+ArrowDown"])
        .when(|editor| editor.selected_step().is_some()),
    Command::new("builder-done", icon::LuCheck, Editor::close_builder).when(is_building),
];

#[derive(Debug, Default)]
pub struct Builder {
    pub workflow: Workflow,
    /// The board that was open, with its selection. Tests run on a copy of it.
    board: (Id, Board, Vec<Id>),
    pub outcomes: Vec<Result<(), Phrase>>,
    /// Counts the requests to type in the selected step.
    pub focusings: u32,
    /// Counts the undos and redos.
    pub travels: u32,
    pub(in crate::editor) past: Vec<Workflow>,
    pub(in crate::editor) future: Vec<Workflow>,
    /// The step that is being typed in: its keystrokes are undone together.
    typed_in: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    /// On the workflow that is shown.
    Open,
    /// What a gesture would have done to the cards.
    Gesture(Change),
    Focus,
    Travel(bool),
    /// After the selected step, or at the end.
    Add(Action),
    /// The selected step.
    Set(Action),
    /// Of these words, wherever they stand.
    MakeParameter(String),
    NameParameter(usize, String),
    SetDefault(usize, String),
    RemoveParameter(usize),
}

pub(in crate::editor) fn update(editor: &mut Editor, msg: Msg) {
    let selected = editor.selected_step();
    match msg {
        Msg::Open => editor.open_builder(),
        Msg::Gesture(change) => editor.read_gesture(change),
        Msg::Focus => editor.focus_step(),
        Msg::Travel(is_back) => editor.travel_in_builder(is_back),
        Msg::Add(action) => editor.add_steps(vec![action]),
        Msg::Set(action) => editor.edit_workflow(selected, |it| {
            selected.into_iter().for_each(|place| it.steps[place].action = action.clone())
        }),
        Msg::MakeParameter(words) => {
            let (stem, mut is_made) = (editor.say(&phrase!("parameter-stem")), false);
            editor.edit_workflow(None, |it| is_made = it.make_parameter(&words, &stem));
            if !is_made {
                editor.inform(phrase!("parameter-needs-words"));
            }
        }
        Msg::NameParameter(place, name) => editor.edit_workflow(None, |it| it.rename_parameter(place, &name)),
        Msg::SetDefault(place, value) => editor.edit_workflow(Some(MAX_STEPS + place), |it| {
            it.parameters.get_mut(place).into_iter().for_each(|parameter| parameter.default.clone_from(&value));
        }),
        Msg::RemoveParameter(place) => editor.edit_workflow(None, |it| it.remove_parameter(place)),
    }
}

impl Editor {
    /// Its place.
    pub fn selected_step(&self) -> Option<usize> {
        let card = self.view.selection.only().filter(|key| key.kind == Kind::Card)?;
        self.view.builder.as_ref()?.workflow.place_of(step_of(&card.id)?)
    }

    /// The steps before a place that others can refer to, the nearest first.
    pub fn makers_before(&self, place: usize) -> Vec<Target> {
        let steps = self.view.builder.iter().flat_map(|builder| builder.workflow.steps.iter().take(place).rev());
        steps.filter(|step| step.action.makes_cards()).map(|step| Source::Step(step.id).into()).collect()
    }

    /// One of each kind, on the cards that the steps just before it made.
    pub fn new_steps(&self) -> Vec<Action> {
        let mut makers = self.makers_before(self.selected_step().map_or(usize::MAX, |place| place + 1)).into_iter();
        let [last, other] = [makers.next(), makers.next()].map(|maker| maker.unwrap_or(Source::Selection.into()));
        let cards = || vec![last.clone()];
        let ask = |operation, mode| Action::Ask {
            operation,
            mode,
            instruction: String::new(),
            count: None,
            cards: Vec::new(),
        };
        let edits = [
            Edit::Text(String::new()),
            Edit::Append(String::new()),
            Edit::Tag(String::new()),
            Edit::Untag(String::new()),
            Edit::Priority(true),
            Edit::Colour("1".into()),
            Edit::Archived(true),
        ];
        let mut steps = vec![Action::write("", None), Action::link(other.clone(), last.clone(), LinkKind::Implies)];
        steps.extend([None, Some(Mode::Diverge)].map(|mode| ask(Operation::Develop, mode)));
        steps.extend([Operation::Link, Operation::Synthesise].map(|operation| ask(operation, None)));
        steps.push(Action::Group { label: String::new(), cards: cards() });
        steps.extend(edits.map(|edit| Action::Edit { cards: cards(), edit }));
        steps.extend([Action::Delete { cards: cards() }, Action::Unlink { from: other, to: last.clone() }]);
        steps.extend([
            Action::Find { query: String::new() },
            Action::Arrange { cards: Vec::new() },
            Action::Title { text: String::new() },
        ]);
        steps
    }

    /// A starter stays as it is: its copy is edited.
    pub(super) fn open_builder(&mut self) {
        let Some(workflow) = self.shown_workflow().filter(|_| !is_building(self)) else { return };
        let workflow = if starters::is_starter(&workflow.id) { self.duplicate_workflow(workflow) } else { workflow };
        let (board, scratch) =
            ((self.doc.id.clone(), self.board().clone(), self.selected_nodes()), Document::scratch(self.new_id()));
        self.finish_typing();
        self.view.history.release();
        let interrupted = (self.doc.id.clone(), std::mem::take(&mut self.view.history), self.view.camera);
        self.open(scratch);
        self.shell.library.interrupted = Some(interrupted);
        let first = workflow.steps.first().map(|step| Kind::Card.key(&card_id(step.id)));
        self.view.builder = Some(Builder { workflow, board, ..Builder::default() }.into());
        self.draw_steps();
        self.select(first);
        let room = self.view.camera.clear_area().size();
        self.view
            .spatial
            .bounds()
            .into_iter()
            .for_each(|all| self.visit(Rect::new(all.min, point(all.size().x, room.y.min(all.size().y)))));
    }

    fn close_builder(&mut self) {
        if let Some(board) = self.view.builder.as_ref().map(|builder| builder.board.0.clone()) {
            self.load(board, false);
        }
    }

    /// For what arrives and needs a board to be kept with.
    pub(in crate::editor) fn leave_builder_for_blank(&mut self) {
        if is_building(self) {
            self.new_board();
        }
    }

    fn draw_steps(&mut self) {
        let Some(builder) = &self.view.builder else { return };
        self.apply(sheet::change(self.board(), &builder.workflow, &builder.outcomes, self.lang()));
    }

    /// `typed_in` names the field, if it is a keystroke.
    fn edit_workflow(&mut self, typed_in: Option<usize>, edit: impl FnOnce(&mut Workflow)) {
        let Some(builder) = &mut self.view.builder else { return };
        let before = builder.workflow.clone();
        edit(&mut builder.workflow);
        if builder.workflow == before {
            return;
        }
        if std::mem::replace(&mut builder.typed_in, typed_in) != typed_in || typed_in.is_none() {
            builder.past.push(before);
            builder.past.drain(..builder.past.len().saturating_sub(MAX_UNDO_STEPS));
        }
        builder.future.clear();
        self.save_steps();
    }

    fn save_steps(&mut self) {
        let Some(builder) = &mut self.view.builder else { return };
        builder.outcomes.clear();
        let workflow = builder.workflow.clone();
        self.keep_workflow(workflow);
        self.draw_steps();
    }

    fn travel_in_builder(&mut self, is_back: bool) {
        let Some(Builder { workflow, past, future, typed_in, travels, .. }) = self.view.builder.as_deref_mut() else {
            return;
        };
        let (from, to) = if is_back { (past, future) } else { (future, past) };
        to.extend(from.pop().map(|other| std::mem::replace(workflow, other)));
        (*typed_in, *travels) = (None, *travels + 1);
        self.save_steps();
    }

    fn focus_step(&mut self) {
        self.shell.chrome.panel = Some(Panel::Workflows);
        self.view.builder.iter_mut().for_each(|builder| builder.focusings += 1);
    }

    fn add_steps(&mut self, actions: Vec<Action>) {
        let (after, mut last) = (self.selected_step(), None);
        self.edit_workflow(None, |workflow| {
            let (place, room) =
                (after.map_or(workflow.steps.len(), |place| place + 1), MAX_STEPS.saturating_sub(workflow.steps.len()));
            let steps =
                actions.into_iter().take(room).zip(workflow.unused_step_ids()).map(|(action, id)| Step { id, action });
            let steps: Vec<Step> = steps.collect();
            last = steps.last().map(|step| card_id(step.id));
            workflow.steps.splice(place..place, steps);
        });
        self.show_step(last);
        self.focus_step();
    }

    fn show_step(&mut self, card: Option<Id>) {
        self.select(card.iter().map(|card| Kind::Card.key(card)));
        card.and_then(|card| self.board().node_rect(&card)).into_iter().for_each(|region| self.reveal(region));
    }

    fn shift_step(&mut self, by: isize) {
        let Some((place, other)) = self.selected_step().and_then(|place| Some((place, place.checked_add_signed(by)?)))
        else {
            return;
        };
        self.edit_workflow(None, |it| {
            if other < it.steps.len() {
                it.steps.swap(place, other);
            }
        });
        self.show_step(self.view.selection.only().map(|key| key.id.clone()));
    }

    /// A card that is dropped goes where it lies, a link puts one step after another, and a new card is a step that writes it.
    fn read_gesture(&mut self, change: Change) {
        let middle = |card: &Id, top: Option<f64>| {
            self.board().node_rect(card).map(|it| top.unwrap_or(it.min.y) + it.size().y / 2.0)
        };
        let (mut heights, mut removed, mut added, mut name) =
            (crate::board::Map::default(), Vec::new(), Vec::new(), None);
        heights.extend(self.board().cards().filter_map(|card| Some((card.id.clone(), middle(&card.id, None)?))));
        for op in change.0 {
            match op {
                Op::Set(key, Field::At(at)) => {
                    heights.extend(middle(&key.id, Some(at.y)).map(|height| (key.id, height)))
                }
                Op::Set(_, Field::Title(title)) => name = Some(title.to_string()),
                Op::Remove(key) if key.kind == Kind::Card => removed.extend(step_of(&key.id)),
                Op::Put(Item::Card(card)) => added.push(Action::write(&*card.text, None)),
                Op::Put(Item::Link(link)) => {
                    heights.extend(middle(&link.from, None).map(|height| (link.to.clone(), height + 1.0)))
                }
                _ => {}
            }
        }
        if !added.is_empty() {
            return self.add_steps(added);
        }
        self.edit_workflow(name.as_ref().map(|_| usize::MAX), |workflow| {
            let height = |step: &Step| heights.get(&card_id(step.id)).copied().unwrap_or_default();
            workflow.steps.retain(|step| !removed.contains(&step.id));
            workflow.steps.sort_by(|a, b| height(a).total_cmp(&height(b)));
            name.clone().into_iter().for_each(|name| workflow.name = name);
        });
    }

    fn test_workflow(&mut self) {
        let Some(builder) = &mut self.view.builder else { return };
        let (_, board, selection) = builder.board.clone();
        builder.outcomes = workflow::test(&builder.workflow, board, selection).outcomes;
        let failed = builder.outcomes.iter().zip(&builder.workflow.steps).filter(|(outcome, _)| outcome.is_err());
        let (first, failed, count) =
            (failed.clone().next().map(|(_, step)| card_id(step.id)), failed.count(), builder.outcomes.len());
        self.draw_steps();
        self.clear_notices();
        if first.is_some() {
            self.show_step(first);
            self.notify(Notice::error(phrase!("test-some-failed", count = failed)));
        } else {
            self.inform(if count == 0 { phrase!("run-no-step") } else { phrase!("test-all-passed") });
        }
    }
}
