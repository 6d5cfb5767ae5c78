//! Editing a workflow on the canvas. Gestures there are read as edits of the workflow, and the cards are drawn again from it.

pub use super::sheet::lines;
use super::{
    Workshop,
    sheet::{self, card_id, step_of},
};
use crate::{
    analysis::{Mode, Operation},
    board::{Board, Change, Field, Id, Item, Kind, LinkKind, Op, Rect, point, sorting::SharedSort},
    editor::kernel::{
        Attempt, Context, Handle, Scene, chrome::Panel, document::Document, history::ScratchSteps, notices::Notice,
        selection::Selection,
    },
    i18n::Phrase,
    phrase,
    workflow::{self, Action, Edit, MAX_STEPS, Source, Step, Target, Workflow, starters},
};

const MAX_UNDO_STEPS: usize = 100;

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
    past: Vec<Workflow>,
    future: Vec<Workflow>,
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

impl Handle<Msg> for Workshop<'_> {
    fn update(&mut self, cx: &mut Context, msg: Msg) {
        let selected = self.step_under_selection(cx.scene());
        match msg {
            Msg::Open => self.open_builder(cx),
            Msg::Gesture(change) => self.read_gesture(cx, change),
            Msg::Focus => self.focus_step(cx),
            Msg::Travel(is_back) => self.travel_in_builder(cx, is_back),
            Msg::Add(action) => self.add_steps(cx, vec![action]),
            Msg::Set(action) => self.edit_workflow(cx, selected, |it| {
                if let Some(place) = selected {
                    it.steps[place].action = action.clone();
                }
            }),
            Msg::MakeParameter(words) => {
                let stem = cx.say(&phrase!("parameter-stem"));
                let mut is_made = false;
                self.edit_workflow(cx, None, |it| is_made = it.make_parameter(&words, &stem));
                if !is_made {
                    cx.inform(phrase!("parameter-needs-words"));
                }
            }
            Msg::NameParameter(place, name) => self.edit_workflow(cx, None, |it| it.rename_parameter(place, &name)),
            Msg::SetDefault(place, value) => self.edit_workflow(cx, Some(MAX_STEPS + place), |it| {
                if let Some(parameter) = it.parameters.get_mut(place) {
                    parameter.default.clone_from(&value);
                }
            }),
            Msg::RemoveParameter(place) => self.edit_workflow(cx, None, |it| it.remove_parameter(place)),
        }
    }
}

impl Builder {
    /// Its place.
    pub(crate) fn selected_step(&self, selection: &Selection) -> Option<usize> {
        let card = selection.only().filter(|key| key.kind == Kind::Card)?;
        self.workflow.place_of(step_of(&card.id)?)
    }

    pub(super) fn restore_selection(&self, cx: &mut Context) {
        let (board, _, selection) = &self.board;
        if *board == cx.doc.id {
            let keys: Vec<_> = selection.iter().filter_map(|node| cx.board().node_key(node)).collect();
            cx.select(keys);
        }
    }

    /// The steps before a place that others can refer to, the nearest first.
    pub(crate) fn makers_before(&self, place: usize) -> Vec<Target> {
        let steps = self.workflow.steps.iter().take(place).rev();
        steps.filter(|step| step.action.makes_cards()).map(|step| Source::Step(step.id).into()).collect()
    }

    /// One of each kind, on the cards that the steps just before it made.
    pub(crate) fn new_steps(&self, selection: &Selection) -> Vec<Action> {
        let mut makers =
            self.makers_before(self.selected_step(selection).map_or(usize::MAX, |place| place + 1)).into_iter();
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
}

impl Workshop<'_> {
    fn step_under_selection(&self, scene: Scene) -> Option<usize> {
        self.builder.as_ref()?.selected_step(scene.selection())
    }

    pub(super) fn read_attempt(&mut self, cx: &mut Context, attempt: &Attempt) {
        match attempt {
            Attempt::Change(change) => self.read_gesture(cx, change.clone()),
            Attempt::Typing => self.focus_step(cx),
            Attempt::Undo => self.travel_in_builder(cx, true),
            Attempt::Redo => self.travel_in_builder(cx, false),
        }
    }

    /// A starter stays as it is: its copy is edited.
    pub(super) fn open_builder(&mut self, cx: &mut Context) {
        let Some(workflow) = self.workflows.shown_as_kept(cx.scene()).filter(|_| self.builder.is_none()) else {
            return;
        };
        let workflow =
            if starters::is_starter(&workflow.id) { self.workflows.duplicate_workflow(cx, workflow) } else { workflow };
        let board = (cx.doc.id.clone(), cx.board().clone(), cx.scene().selected_nodes());
        let scratch = Document::scratch(cx.new_id());
        cx.finish_typing();
        cx.history.release();
        let interrupted = (cx.doc.id.clone(), std::mem::take(&mut *cx.history), *cx.camera);
        cx.open(scratch);
        cx.library.interrupted = Some(interrupted);
        let first = workflow.steps.first().map(|step| Kind::Card.key(&card_id(step.id)));
        *self.builder = Some(Builder { workflow, board, ..Builder::default() }.into());
        self.draw_steps(cx);
        cx.select(first);
        let room = cx.camera.clear_area().size();
        if let Some(all) = cx.spatial.bounds() {
            cx.visit(Rect::new(all.min, point(all.size().x, room.y.min(all.size().y))));
        }
    }

    pub(super) fn close_builder(&mut self, cx: &mut Context) {
        if let Some(board) = self.builder.as_ref().map(|builder| builder.board.0.clone()) {
            cx.load(board, false);
        }
    }

    fn draw_steps(&mut self, cx: &mut Context) {
        let Some(builder) = &*self.builder else { return };
        cx.apply(sheet::change(cx.board(), &builder.workflow, &builder.outcomes, cx.lang()));
    }

    /// `typed_in` names the field, if it is a keystroke.
    fn edit_workflow(&mut self, cx: &mut Context, typed_in: Option<usize>, edit: impl FnOnce(&mut Workflow)) {
        let Some(builder) = &mut *self.builder else { return };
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
        self.save_steps(cx);
    }

    fn save_steps(&mut self, cx: &mut Context) {
        let Some(builder) = &mut *self.builder else { return };
        builder.outcomes.clear();
        cx.history.on_scratch =
            ScratchSteps { can_undo: !builder.past.is_empty(), can_redo: !builder.future.is_empty() };
        let workflow = builder.workflow.clone();
        self.workflows.keep_workflow(cx, workflow);
        self.draw_steps(cx);
    }

    fn travel_in_builder(&mut self, cx: &mut Context, is_back: bool) {
        let Some(Builder { workflow, past, future, typed_in, travels, .. }) = self.builder.as_deref_mut() else {
            return;
        };
        let (from, to) = if is_back { (past, future) } else { (future, past) };
        to.extend(from.pop().map(|other| std::mem::replace(workflow, other)));
        *typed_in = None;
        *travels += 1;
        self.save_steps(cx);
    }

    fn focus_step(&mut self, cx: &mut Context) {
        cx.chrome.panel = Some(Panel::Workflows);
        if let Some(builder) = self.builder {
            builder.focusings += 1;
        }
    }

    fn add_steps(&mut self, cx: &mut Context, actions: Vec<Action>) {
        let after = self.step_under_selection(cx.scene());
        let mut last = None;
        self.edit_workflow(cx, None, |workflow| {
            let place = after.map_or(workflow.steps.len(), |place| place + 1);
            let room = MAX_STEPS.saturating_sub(workflow.steps.len());
            let steps =
                actions.into_iter().take(room).zip(workflow.unused_step_ids()).map(|(action, id)| Step { id, action });
            let steps: Vec<Step> = steps.collect();
            last = steps.last().map(|step| card_id(step.id));
            workflow.steps.splice(place..place, steps);
        });
        show_step(cx, last);
        self.focus_step(cx);
    }

    pub(super) fn shift_step(&mut self, cx: &mut Context, by: isize) {
        let Some((place, other)) =
            self.step_under_selection(cx.scene()).and_then(|place| Some((place, place.checked_add_signed(by)?)))
        else {
            return;
        };
        self.edit_workflow(cx, None, |it| {
            if other < it.steps.len() {
                it.steps.swap(place, other);
            }
        });
        show_step(cx, cx.selection.only().map(|key| key.id.clone()));
    }

    /// A card that is dropped goes where it lies, a link puts one step after another, and a new card is a step that writes it.
    fn read_gesture(&mut self, cx: &mut Context, change: Change) {
        let middle = |card: &Id, top: Option<f64>| {
            cx.board().node_rect(card).map(|it| top.unwrap_or(it.min.y) + it.size().y / 2.0)
        };
        let mut heights = crate::board::Map::default();
        let mut removed = Vec::new();
        let mut added = Vec::new();
        let mut name = None;
        heights.extend(cx.board().cards().filter_map(|card| Some((card.id.clone(), middle(&card.id, None)?))));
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
            return self.add_steps(cx, added);
        }
        self.edit_workflow(cx, name.as_ref().map(|_| usize::MAX), |workflow| {
            let height = |step: &Step| heights.get(&card_id(step.id)).copied().unwrap_or_default();
            workflow.steps.retain(|step| !removed.contains(&step.id));
            workflow.steps.sort_shared_by(|a, b| height(a).total_cmp(&height(b)));
            if let Some(name) = name.clone() {
                workflow.name = name;
            }
        });
    }

    pub(super) fn test_workflow(&mut self, cx: &mut Context) {
        let Some(builder) = &mut *self.builder else { return };
        let (_, board, selection) = builder.board.clone();
        builder.outcomes = workflow::test(&builder.workflow, board, selection).outcomes;
        let failed = builder.outcomes.iter().zip(&builder.workflow.steps).filter(|(outcome, _)| outcome.is_err());
        let first = failed.clone().next().map(|(_, step)| card_id(step.id));
        let failed = failed.count();
        let count = builder.outcomes.len();
        self.draw_steps(cx);
        cx.clear_notices();
        if first.is_some() {
            show_step(cx, first);
            cx.notify(Notice::error(phrase!("test-some-failed", count = failed)));
        } else {
            cx.inform(if count == 0 { phrase!("run-no-step") } else { phrase!("test-all-passed") });
        }
    }
}

fn show_step(cx: &mut Context, card: Option<Id>) {
    cx.select(card.iter().map(|card| Kind::Card.key(card)));
    if let Some(region) = card.and_then(|card| cx.board().node_rect(&card)) {
        cx.reveal(region);
    }
}
