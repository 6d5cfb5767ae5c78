//! What each step of a run does to a board.

use super::{Action, Edit, Source, Step, StepId, Target, Workflow, parameters};
use crate::{
    assistant::{Ask, templates::fill},
    board::{
        Board, CARD_SIZE, Card, Change, Field, Group, Id, Item, Key, Kind, Link, Map, Op, Point, Rect, Set, Time,
        layout, oldest_first, placement, point, sorting::SharedSort,
    },
    i18n::Phrase,
    phrase,
    text::{
        tags,
        words::{Query, searchable},
    },
};

const GROUP_PADDING: f64 = 28.0;
/// A step between two large sets of cards would bury the board.
const MAX_LINKS_A_STEP: usize = 2_000;

/// The board that a run works on.
pub struct Scene<'a> {
    pub board: &'a Board,
    /// Whether something lies in a region.
    pub is_taken: &'a dyn Fn(Rect) -> bool,
    pub now: Time,
}

#[derive(Debug)]
pub enum Act {
    Change(Change),
    Ask(Box<Ask>),
    Select(Vec<Id>),
    Skip,
}

#[derive(Debug)]
pub struct Replay {
    pub workflow: Workflow,
    values: Vec<String>,
    found: Map<Source, Vec<Id>>,
    corner: Point,
    last_written: Option<Rect>,
    rng: fastrand::Rng,
}

fn nodes_where(board: &Board, is_meant: impl Fn(&Item) -> bool) -> Vec<Id> {
    let nodes = board.cards().cloned().map(Item::Card).chain(board.groups().cloned().map(Item::Group));
    let mut meant = oldest_first(nodes.filter(is_meant));
    meant.sort_shared_by_key(|node| (node.order(), node.key().id));
    meant.into_iter().map(|node| node.key().id).collect()
}

fn look_up(board: &Board, source: &Source) -> Vec<Id> {
    nodes_where(board, |node| match (source, node) {
        (Source::Tag(tag), Item::Card(card)) => card.tags.contains(tag),
        (Source::Text(text), _) => node.text() == text,
        _ => false,
    })
}

fn written_boxes(workflow: &Workflow) -> Vec<Rect> {
    let written = |step: &Step| match &step.action {
        Action::Write { text, at, .. } => Some(Rect::new(at.unwrap_or_default(), placement::size_for(text))),
        _ => None,
    };
    workflow.steps.iter().filter_map(written).collect()
}

impl Replay {
    /// `values` go with the parameters, `selection` is oldest first, and new cards go near `centre`.
    pub fn new(
        workflow: Workflow,
        values: Vec<String>,
        selection: Vec<Id>,
        scene: &Scene,
        centre: Point,
        seed: u64,
    ) -> Self {
        let sources: Set<&Source> =
            workflow.steps.iter().flat_map(|step| step.action.targets()).map(|it| &it.from).collect();
        let anchor =
            selection.first().filter(|_| sources.contains(&Source::Selection)).and_then(|id| scene.board.node_rect(id));
        let on_the_board = sources.into_iter().filter(|source| matches!(source, Source::Tag(_) | Source::Text(_)));
        let mut found: Map<_, _> = on_the_board.map(|source| (source.clone(), look_up(scene.board, source))).collect();
        found.insert(Source::Selection, selection);
        let extent = Rect::enclosing(written_boxes(&workflow)).unwrap_or_default().grow(2.0 * GROUP_PADDING);
        let apart = || placement::free_spot(Rect::around(centre, extent.size()), scene.is_taken) - extent.min;
        let corner = anchor.map_or_else(apart, |selected| selected.min);
        Self { workflow, values, found, corner, last_written: None, rng: fastrand::Rng::with_seed(seed) }
    }

    /// For a subject that is on the board already: that card stands for the first step's, and the rest go round it.
    pub(crate) fn build_on(&mut self, card: &Card, scene: &Scene) {
        self.set_made(self.workflow.steps[0].id, vec![card.id.clone()]);
        let mut written = written_boxes(&self.workflow).into_iter();
        let (Some(own), Some(rest)) = (written.next(), Rect::enclosing(written)) else { return };
        let corner = point(card.at.x, card.at.y + (card.size.y - CARD_SIZE.y).max(0.0)) - own.min;
        if !(scene.is_taken)(rest.shift(corner).grow(GROUP_PADDING)) {
            self.corner = corner;
        }
    }

    /// What its steps have made or found so far.
    pub(crate) fn made(&self) -> impl Iterator<Item = &Id> {
        self.found.iter().filter(|(source, _)| matches!(source, Source::Step(_))).flat_map(|(_, cards)| cards)
    }

    /// Turning down all that a model proposed is a choice, and no fault, unless a step counts on one of those cards.
    fn was_declined(&self, Target { from, .. }: &Target) -> bool {
        let steps = || self.workflow.steps.iter();
        self.found.get(from).is_some_and(Vec::is_empty)
            && steps().any(|step| Source::Step(step.id) == *from && matches!(step.action, Action::Ask { .. }))
            && steps().flat_map(|step| step.action.targets()).all(|it| it.from != *from || it.place.is_none())
    }

    pub(crate) fn is_about_nothing_accepted(&self, place: usize) -> bool {
        let action = &self.workflow.steps[place].action;
        let (targets, joins) = (action.targets(), matches!(action, Action::Link { .. } | Action::Unlink { .. }));
        let declined = targets.iter().filter(|target| self.was_declined(target)).count();
        declined > 0 && (joins || declined == targets.len())
    }

    /// The first step that is sure to miss its target, with why: it is better told before anything has changed.
    pub fn doomed(&self, board: &Board) -> Option<(usize, Phrase)> {
        self.workflow.steps.iter().enumerate().find_map(|(place, step)| {
            let mut settled =
                step.action.targets().into_iter().filter(|it| matches!(it.from, Source::Selection | Source::Text(_)));
            let masked = step.action.has_masked_words().then(|| phrase!("flaw-masked"));
            masked.or_else(|| settled.find_map(|target| self.cards(target, board).err())).map(|why| (place, why))
        })
    }

    /// The cards whose words a step would take away, where the board decides how many they are, and not the user.
    pub(crate) fn cards_at_risk(&self, place: usize, board: &Board) -> Vec<Id> {
        let targets = match self.workflow.steps.get(place).map(|step| &step.action) {
            Some(Action::Delete { cards }) => cards,
            Some(Action::Edit { cards, edit }) if edit.overwrites() => cards,
            _ => return Vec::new(),
        };
        let is_open_ended = |target: &&Target| target.place.is_none() && self.workflow.is_found_on_board(&target.from);
        targets.iter().filter(is_open_ended).flat_map(|target| self.cards(target, board).unwrap_or_default()).collect()
    }

    pub fn set_made(&mut self, step: StepId, cards: Vec<Id>) {
        self.found.insert(Source::Step(step), cards);
    }

    fn cards(&self, target: &Target, board: &Board) -> Result<Vec<Id>, Phrase> {
        let mut all = self.found.get(&target.from).cloned().unwrap_or_default();
        if all.is_empty() && matches!(target.from, Source::Tag(_)) {
            all = look_up(board, &target.from);
        }
        let mut meant = target.place.map_or(all.clone(), |place| all.get(place).cloned().into_iter().collect());
        meant.retain(|id| board.node_key(id).is_some());
        match &target.from {
            _ if !meant.is_empty() => Ok(meant),
            Source::Selection if target.place.unwrap_or(0) >= all.len() => {
                Err(phrase!("missing-selection", count = target.place.unwrap_or(0).saturating_add(1)))
            }
            _ => Err(phrase!("missing-target", target = self.workflow.target_in_words(target))),
        }
    }

    fn nodes(&self, targets: &[Target], board: &Board) -> Result<Vec<Item>, Phrase> {
        let meant = targets.iter().filter(|target| !self.was_declined(target));
        let (mut seen, ids) = (Set::default(), meant.map(|it| self.cards(it, board)).collect::<Result<Vec<_>, _>>()?);
        let distinct = ids.into_iter().flatten().filter(|id| seen.insert(id.clone()));
        Ok(distinct.filter_map(|id| board.item(&board.node_key(&id)?)).collect())
    }

    fn pairs(&self, from: &Target, to: &Target, board: &Board) -> Result<Vec<(Id, Id)>, Phrase> {
        let (starts, ends) = (self.cards(from, board)?, self.cards(to, board)?);
        if starts.len().saturating_mul(ends.len()) > MAX_LINKS_A_STEP {
            return Err(phrase!("missing-too-many-links"));
        }
        let pairs = starts.iter().flat_map(|start| ends.iter().map(move |end| (start.clone(), end.clone())));
        Ok(pairs.filter(|(start, end)| start != end || from == to && starts.len() == 1).collect())
    }

    /// The step with its parameters filled in.
    fn filled(&self, step: &Step) -> Action {
        let named = self.workflow.parameters.iter().zip(&self.values);
        let forms: Vec<(String, String)> = named.flat_map(|(it, value)| parameters::forms(&it.name, value)).collect();
        let variables: Vec<(&str, String)> = forms.iter().map(|(name, value)| (&**name, value.clone())).collect();
        let mut action = step.action.clone();
        action.words_mut().into_iter().for_each(|words| *words = fill(words, &variables));
        action
    }

    pub fn act(&mut self, place: usize, scene: &Scene) -> Result<Act, Phrase> {
        let Some(step) = self.workflow.steps.get(place) else { return Ok(Act::Skip) };
        let (step, action, board, mut change) = (step.id, self.filled(step), scene.board, Change::default());
        let (id, order) = (Id::random(&mut self.rng), board.last_order() + 1);
        let between = |from: &Id, to: &Id| -> Vec<Key> {
            board
                .links_of(from)
                .filter(|it| (&it.from, &it.to) == (from, to))
                .map(|it| Kind::Link.key(&it.id))
                .collect()
        };
        match action {
            Action::Write { text, at, size } => {
                let fitted = placement::size_for(&text);
                let size = size.map_or(fitted, |size| point(size.x, size.y.max(fitted.y)));
                let (at, tags) = (self.spot(at, size, scene), tags::typed_in(&text));
                self.set_made(step, vec![id.clone()]);
                change.put(Card {
                    id,
                    order,
                    text: text.into(),
                    at,
                    size,
                    tags,
                    created: scene.now,
                    ..Card::default()
                });
            }
            Action::Group { label, cards } => {
                let held = Rect::enclosing(self.nodes(&cards, board)?.iter().filter_map(Item::rect));
                let frame =
                    held.unwrap_or_else(|| Rect::new(self.spot(None, CARD_SIZE, scene), CARD_SIZE)).grow(GROUP_PADDING);
                self.set_made(step, vec![id.clone()]);
                change.put(Group {
                    id,
                    order,
                    label: label.into(),
                    at: frame.min,
                    size: frame.size(),
                    ..Group::default()
                });
            }
            Action::Link { from, to, kind, mechanism, colour } => {
                let fields =
                    [Some(Field::LinkKind(kind)), mechanism.map(|it| Field::Text(it.into())), colour.map(Field::Color)];
                for ((from, to), order) in self.pairs(&from, &to, board)?.into_iter().zip(order..) {
                    let mut keys = between(&from, &to);
                    let link = Link { id: Id::random(&mut self.rng), order, from, to, kind, ..Link::default() };
                    if keys.is_empty() && !board.has_duplicate_of(&link) {
                        keys.push(Kind::Link.key(&link.id));
                        change.put(link);
                    }
                    keys.iter()
                        .for_each(|key| fields.iter().flatten().for_each(|field| change.set(key, field.clone())));
                }
            }
            Action::Unlink { from, to } => {
                change = self
                    .pairs(&from, &to, board)?
                    .iter()
                    .flat_map(|(from, to)| between(from, to))
                    .map(Op::Remove)
                    .collect();
            }
            Action::Edit { cards, .. } | Action::Delete { cards } if cards.is_empty() => {
                return Err(phrase!("flaw-no-target"));
            }
            Action::Edit { cards, edit } => {
                for node in self.nodes(&cards, board)? {
                    let is_rewritten = matches!((&edit, &node), (Edit::Text(_) | Edit::Append(_), Item::Card(_)));
                    let fields = edit.fields(&node).into_iter().chain(is_rewritten.then_some(Field::Edited(scene.now)));
                    fields.for_each(|field| change.set(&node.key(), field));
                }
            }
            Action::Delete { cards } => {
                change = self.nodes(&cards, board)?.iter().map(|it| Op::Remove(it.key())).collect()
            }
            Action::Arrange { cards } => {
                let nodes: Vec<Id> = self.nodes(&cards, board)?.iter().map(|node| node.key().id).collect();
                change = layout::change(board, &layout::arrange(board, &nodes).into_iter().collect());
            }
            Action::Title { text } => change.set(&Key::header(), Field::Title(text.into())),
            Action::Find { query } => {
                let query = Query::new(&query);
                let is_found = |card: &Card| query.matches(&(searchable(&card.text) + &tags::searchable(&card.tags)));
                let cards = nodes_where(board, |node| matches!(node, Item::Card(card) if is_found(card)));
                self.set_made(step, cards.clone());
                return Ok(Act::Select(cards));
            }
            Action::Ask { operation, mode, instruction, count, cards } => {
                let nodes = self.nodes(&cards, board)?;
                let frames: Vec<Rect> =
                    nodes.iter().filter(|it| it.key().kind == Kind::Group).filter_map(Item::rect).collect();
                let named: Set<Id> = nodes.iter().map(|node| node.key().id).collect();
                let is_meant =
                    |card: &Card| named.contains(&card.id) || frames.iter().any(|frame| frame.contains(card.rect()));
                let selection = nodes_where(board, |node| matches!(node, Item::Card(card) if is_meant(card)));
                // No selection would stand for the whole board.
                if let Some(target) = cards.first().filter(|_| selection.is_empty()) {
                    return Err(phrase!("missing-target", target = self.workflow.target_in_words(target)));
                }
                return Ok(Act::Ask(Ask { operation, mode, instruction, count, selection, ..Ask::default() }.into()));
            }
            Action::Other { .. } => return Ok(Act::Skip),
        }
        Ok(Act::Change(change))
    }

    fn spot(&mut self, at: Option<Point>, size: Point, scene: &Scene) -> Point {
        let below = self.last_written.map_or(self.corner, |last| point(last.min.x, last.max.y + placement::GAP));
        let wanted = Rect::new(at.map_or(below, |at| self.corner + at).round(), size);
        let at = if (scene.is_taken)(wanted) { placement::free_spot(wanted, scene.is_taken) } else { wanted.min };
        self.last_written = Some(Rect::new(at, size));
        at
    }
}

/// How a step did in a test, and the board that all of them left.
#[derive(Debug, Default)]
pub struct Trial {
    pub outcomes: Vec<Result<(), Phrase>>,
    pub board: Board,
}

/// Runs every step on a copy of a board, with the defaults. No model is called: blank cards stand in for its own.
pub fn test(workflow: &Workflow, mut board: Board, selection: Vec<Id>) -> Trial {
    fn scene(board: &Board) -> Scene<'_> {
        Scene { board, is_taken: &|_| false, now: 0 }
    }
    let values = workflow.parameters.iter().map(|parameter| parameter.default.clone()).collect();
    let mut replay =
        Replay::new(workflow.clone(), values, selection, &scene(&board), Point::default(), board.last_order());
    let mut try_step = |(place, step): (usize, &Step)| {
        let change = match replay.act(place, &scene(&board))? {
            Act::Change(change) => change,
            Act::Select(_) => Change::default(),
            Act::Skip => return Err(phrase!("flaw-by-hand")),
            Act::Ask(_) if board.active_card_count() == 0 => return Err(phrase!("assist-needs-card")),
            Act::Ask(ask) => {
                let count = if step.action.makes_cards() { ask.count.unwrap_or(3).min(12) } else { 0 };
                let ids: Vec<Id> = (0..count).map(|_| Id::random(&mut replay.rng)).collect();
                replay.set_made(step.id, ids.clone());
                ids.into_iter().map(|id| Op::Put(Card { id, size: CARD_SIZE, ..Card::default() }.into())).collect()
            }
        };
        board.apply(change).map(drop).map_err(|refusal| refusal.phrase())
    };
    let outcomes = workflow.steps.iter().enumerate().map(&mut try_step).collect();
    Trial { outcomes, board }
}
