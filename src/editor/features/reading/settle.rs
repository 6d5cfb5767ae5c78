//! What the user does about a finding. Each deed is one undo step.

use crate::{analysis::reading::settlement::KEY_PREFIX, editor::kernel::commands::command};
use std::sync::Arc;

use serde_json::{Value, json};

use super::Findings;
use crate::{
    analysis::reading::{
        Finding, FindingKind, QUESTION_KEY, Reader, Side, Standing,
        settlement::{Settlement, Settlements, Verdict},
    },
    assistant::Ask,
    board::{
        CARD_SIZE, Card, Change, Field, Group, Id, Item, Key, Kind, Link, LinkKind, Op, Origin, Point, Rect, placement,
        point, spatial::Shape,
    },
    editor::{
        features::{assist::operate, echo},
        kernel::{Context, Scene, cards::GROUP_PADDING},
    },
    i18n::Phrase,
    phrase,
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    /// *They differ*, or what stands for that in a finding of another kind.
    Dismiss,
    /// This one of several cards does not make their point.
    SetApart(Id),
    Gather,
    Merge,
    /// This one of two cards holds, and the other is refuted.
    Choose(Id),
    /// Both hold, for a reason that the user is to type on a link between them.
    Reconcile,
    /// Starts the card that would settle it: a point for the other side, evidence, or an answer.
    Write,
    Develop,
    Reopen,
}

/// Keys of the header to set, or with `None` to remove.
type Keys = Vec<(String, Option<Value>)>;

fn question_text(scene: Scene<'_>) -> &str {
    scene.insight().reading.question.as_ref().map_or("", |question| &question.text)
}

fn settlements(scene: Scene) -> Settlements {
    Settlements::of(scene.board(), question_text(scene))
}

fn settlement(scene: Scene, verdict: Verdict, cards: &[Arc<Card>]) -> Settlement {
    Settlement::new(verdict, cards.iter().map(|card| &**card), question_text(scene))
}

fn key_for(cx: &mut Context, settlement: &Settlement) -> (String, Option<Value>) {
    (format!("{KEY_PREFIX}{}", Id::timed(cx.now, &mut *cx.rng)), Some(json!(settlement)))
}

fn rekeyed(scene: Scene, keys: Keys) -> Op {
    let mut header = Item::Header(scene.board().header().clone());
    for (key, value) in keys {
        header.set_further_key(&key, value);
    }
    Op::Put(header)
}

fn settle_as(cx: &mut Context, verdict: Verdict, cards: &[Arc<Card>]) {
    let key = key_for(cx, &settlement(cx.scene(), verdict, cards));
    cx.commit(rekeyed(cx.scene(), vec![key]).into());
}

/// `None` if one of them is gone.
fn cards_named(scene: Scene, ids: &[Id]) -> Option<Vec<Arc<Card>>> {
    ids.iter().map(|id| scene.board().card(id).filter(|card| !card.archived).cloned()).collect()
}

impl Findings {
    pub(super) fn act_on(&mut self, cx: &mut Context, finding: &Finding, action: Action) {
        cx.finish_typing();
        cx.chrome.cover = None;
        cx.withdraw("review-built-in");
        if let (Action::Reopen, Standing::Settled(key, _)) = (&action, &finding.standing) {
            cx.commit(rekeyed(cx.scene(), vec![(key.clone(), None)]).into());
            return;
        }
        let Some(cards) = cards_named(cx.scene(), &finding.cards).filter(|cards| !cards.is_empty()) else {
            return cx.inform(phrase!("card-is-gone"));
        };
        // The finding stays on show until the next reading, and a second press must do nothing.
        let named = if finding.kind == FindingKind::OneSided { &[] } else { &finding.cards[..] };
        if settlements(cx.scene()).cover(finding.kind, &Vec::from_iter(named)) {
            return;
        }
        self.point_out(cx, Vec::new());
        match action {
            Action::Dismiss => match finding.kind {
                FindingKind::Repeat => settle_as(cx, Verdict::Differ, &cards),
                FindingKind::Tension => settle_as(cx, Verdict::NoConflict, &cards),
                FindingKind::OneSided => settle_as(cx, Verdict::Dismissed, &[]),
                FindingKind::Assumption => settle_as(cx, Verdict::RiskAccepted, &cards),
                FindingKind::Objection => settle_as(cx, Verdict::Conceded, &cards),
            },
            Action::Choose(holds) => {
                let (held, refuted): (Vec<_>, Vec<_>) = cards.into_iter().partition(|card| card.id == holds);
                settle_as(cx, Verdict::Refuted, &[refuted, held].concat());
            }
            Action::SetApart(odd) => {
                let (odd, rest): (Vec<_>, Vec<_>) = cards.into_iter().partition(|card| card.id == odd);
                settle_as(cx, Verdict::SetApart, &[odd, rest].concat());
            }
            Action::Gather => gather(cx, &cards, &finding.note),
            Action::Merge => cx.send(echo::PrivateMsg::Merge(cards)),
            Action::Reconcile => self.reconcile(cx, &cards),
            Action::Write => write_for(cx, finding),
            Action::Develop if cx.scene().is_idle() => {
                let question = question_card(cx.scene()).filter(|card| !finding.cards.contains(card));
                let selection = finding.cards.iter().chain(question).cloned().collect();
                cx.make_room_for_the_board();
                operate(cx, Ask { selection, ..Ask::default() });
            }
            Action::Develop | Action::Reopen => {}
        }
    }

    fn reconcile(&mut self, cx: &mut Context, cards: &[Arc<Card>]) {
        let [one, other] = cards else { return };
        let key = key_for(cx, &settlement(cx.scene(), Verdict::BothHold, cards));
        let mut change = Change::from(rekeyed(cx.scene(), vec![key]));
        let between = cx.board().links_of(&one.id).find(|link| *link.other_end(&one.id) == other.id);
        let is_new = between.is_none();
        let link = match between.map(|link| link.id.clone()) {
            Some(link) => link,
            None => {
                let id = cx.new_id();
                let order = cx.board().last_order() + 1;
                let from = one.id.clone();
                let to = other.id.clone();
                change.put(Link { id: id.clone(), order, from, to, kind: LinkKind::Resonance, ..Link::default() });
                id
            }
        };
        let link = Kind::Link.key(&link);
        cx.history.close();
        if cx.extend_step(change, Some(vec![link.clone()])) {
            cx.make_room_for_the_board();
            cx.start_typing(link.clone(), is_new);
            self.reconciling = Some(link);
        }
    }

    /// Whether what is typed on this link is why two cards both hold.
    pub(crate) fn asks_why_both_hold(&self, link: &Key) -> bool {
        self.reconciling.as_ref() == Some(link)
    }
}

fn question_card(scene: Scene<'_>) -> Option<&Id> {
    scene.insight().reading.question.as_ref()?.card.as_ref()
}

/// Stacks the cards in a group, as near as may be to the first. It replaces a group that some were gathered in.
fn gather(cx: &mut Context, cards: &[Arc<Card>], name: &str) {
    let is_among = |id: &Id| cards.iter().any(|card| card.id == *id);
    let mut earlier = settlements(cx.scene()).0;
    earlier.retain(|(_, it)| it.verdict == Verdict::Gathered && it.ids().all(is_among));
    let mut old_groups: Vec<Id> = earlier.iter().filter_map(|(_, it)| it.group.clone()).collect();
    // A reopened finding has left its group behind.
    let holds_no_other = |group: &Group| {
        cx.spatial.within(group.rect()).all(|it| !matches!(it, Shape::Card(card) if !is_among(&card.id)))
    };
    let left_behind = cx.board().groups_around(&cards[0]).into_iter();
    let left_behind = left_behind.filter(|group| *group.label == *name && holds_no_other(group));
    old_groups.extend(left_behind.map(|group| group.id.clone()));
    old_groups.sort_unstable();
    old_groups.dedup();
    let spots = placement::grid(&cards.iter().map(|card| card.size).collect::<Vec<_>>());
    let stack = Rect::enclosing(cards.iter().zip(&spots).map(|(card, at)| Rect::new(*at, card.size)));
    let frame = stack.unwrap_or_default().grow(GROUP_PADDING);
    // Its label stands above it.
    let headroom = point(0.0, GROUP_PADDING);
    let is_in_the_way = |shape: &Shape, region: Rect| match shape {
        Shape::Card(card) => !is_among(&card.id),
        Shape::Group(group) => !old_groups.contains(&group.id) && !group.rect().contains(region),
        Shape::Link(..) => false,
    };
    let wanted = Rect::new(cards[0].at + frame.min - headroom, frame.size() + headroom);
    let is_taken = |region| cx.spatial.within(region).any(|shape| is_in_the_way(shape, region));
    let corner = placement::free_spot(wanted, is_taken) + headroom;

    let id = cx.new_id();
    let order = cx.board().last_order() + 1;
    let mut change: Change = old_groups.iter().map(|group| Op::Remove(Kind::Group.key(group))).collect();
    change.put(Group { id: id.clone(), order, label: name.into(), at: corner, size: frame.size(), ..Group::default() });
    for (card, spot) in cards.iter().zip(spots) {
        change.set(&Kind::Card.key(&card.id), Field::At(corner - frame.min + spot));
    }
    let mut keys: Keys = earlier.into_iter().map(|(key, _)| (key, None)).collect();
    keys.push(key_for(cx, &Settlement { group: Some(id), ..settlement(cx.scene(), Verdict::Gathered, cards) }));
    // The cards may be leaving the group that gave them their side.
    let point = cx.insight.reading.points.iter().find(|point| point.cards.contains(&cards[0].id));
    if let Some(side) = point.filter(|point| point.sided_by == Some(Reader::User)).map(|point| point.side) {
        keys.push(key_for(cx, &settlement(cx.scene(), Verdict::giving(side), cards)));
    }
    change.0.push(rekeyed(cx.scene(), keys));
    if cx.commit(change) {
        cx.reveal_under_notice(Rect::new(corner - headroom, frame.size() + headroom));
        cx.offer(phrase!("gathered", count = cards.len()), command!("undo"));
    }
}

fn spot_beside(scene: Scene, card: Option<&Id>, size: Point) -> Point {
    let [side, ..] = scene.sides_by_room();
    match card.and_then(|card| scene.board().node_rect(card)) {
        Some(card) => scene.free_spot_by(card, placement::beside(card, side, size)),
        None => scene.free_spot(Rect::around(scene.drop_point(), size)),
    }
}

fn write_for(cx: &mut Context, finding: &Finding) {
    let side = finding.argued.map(|(side, _)| side.other());
    let target = if side.is_some() { question_card(cx.scene()) } else { finding.cards.first() }.cloned();
    // An answer does not oppose its question.
    let asks =
        target.as_ref().and_then(|card| cx.board().card(card)).is_some_and(|card| card.text.trim_end().ends_with('?'));
    let opposes = finding.kind == FindingKind::Objection && !asks || side == Some(Side::Against);
    // A link that opposes the question says which side its card is on. For any other, a tag has to.
    let tagged = side.filter(|_| !opposes || target.is_none());
    let tags = Vec::from_iter(tagged.map(|side| cx.say(&Phrase::new(format!("tag-{}", side.name()))).into()));
    let id = cx.new_id();
    let order = cx.board().last_order() + 1;
    let size = CARD_SIZE.max(placement::size_with_tags("", !tags.is_empty()));
    let at = spot_beside(cx.scene(), target.as_ref(), size);
    let mut change = Change::default();
    change.put(Card { id: id.clone(), order, at, size, tags, created: cx.now, ..Card::default() });
    if let Some(to) = target {
        let kind = if opposes { LinkKind::Opposes } else { LinkKind::Implies };
        change.put(Link { id: cx.new_id(), order: order + 1, from: id.clone(), to, kind, ..Link::default() });
    }
    let key = Kind::Card.key(&id);
    cx.history.close();
    if cx.extend_step(change, Some(vec![key.clone()])) {
        cx.make_room_for_the_board();
        cx.start_typing(key, true);
    }
}

pub(super) fn add_missing(cx: &mut Context, text: &str) {
    cx.finish_typing();
    if cx.board().cards().any(|card| &*card.text == text && !card.archived) {
        return;
    }
    let id = cx.new_id();
    let order = cx.board().last_order() + 1;
    let size = placement::size_for(text);
    let key = Kind::Card.key(&id);
    let at = spot_beside(cx.scene(), question_card(cx.scene()), size);
    let card =
        Card { id, order, text: text.into(), at, size, created: cx.now, origin: Origin::Model, ..Card::default() };
    if cx.commit_selecting(Op::Put(card.into()).into(), Some(vec![key])) {
        cx.make_readable(Rect::new(at, size));
    }
}

pub(super) fn take_side(cx: &mut Context, ids: &[Id], side: Option<Side>) {
    let Some(cards) = cards_named(cx.scene(), ids) else { return };
    let mut replaced = settlements(cx.scene()).0;
    replaced.retain(|(_, it)| it.verdict.settles().is_none() && it.ids().all(|card| ids.contains(card)));
    let mut keys: Keys = replaced.into_iter().map(|(key, _)| (key, None)).collect();
    keys.push(key_for(cx, &settlement(cx.scene(), Verdict::giving(side), &cards)));
    cx.commit(rekeyed(cx.scene(), keys).into());
}

pub(super) fn mark_question(cx: &mut Context, card: &Id) {
    cx.finish_typing();
    cx.commit(rekeyed(cx.scene(), vec![(QUESTION_KEY.into(), Some(json!(card)))]).into());
}

pub(super) fn mark_selected_as_question(cx: &mut Context) {
    if let Some(card) = cx.scene().selected_cards().pop() {
        mark_question(cx, &card.id);
        cx.offer(phrase!("question-marked"), command!("undo"));
    }
}
