//! What the user does about a finding. Each deed is one undo step.

use std::sync::Arc;

use serde_json::{Value, json};

use crate::{
    analysis::reading::{
        Finding, FindingKind, QUESTION_KEY, Reader, Side, Standing,
        settlement::{KEY_PREFIX, Settlement, Settlements, Verdict},
    },
    assistant::Ask,
    board::{
        CARD_SIZE, Card, Change, Field, Group, Id, Item, Key, Kind, Link, LinkKind, Op, Origin, Point, Rect, placement,
        point, spatial::Shape,
    },
    echo::Source,
    editor::{Editor, assist::is_idle, cards::GROUP_PADDING, chrome::Dialog},
    i18n::Phrase,
    phrase,
};

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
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

impl Editor {
    fn question_text(&self) -> &str {
        self.reading.latest.question.as_ref().map_or("", |question| &question.text)
    }

    fn settlements(&self) -> Settlements {
        Settlements::of(self.board(), self.question_text())
    }

    fn settlement(&self, verdict: Verdict, cards: &[Arc<Card>]) -> Settlement {
        Settlement::new(verdict, cards.iter().map(|card| &**card), self.question_text())
    }

    fn key_for(&mut self, settlement: &Settlement) -> (String, Option<Value>) {
        (format!("{KEY_PREFIX}{}", Id::timed(self.now, &mut self.rng)), Some(json!(settlement)))
    }

    fn rekeyed(&self, keys: Keys) -> Op {
        let mut header = Item::Header(self.board().header().clone());
        for (key, value) in keys {
            header.set_further_key(&key, value);
        }
        Op::Put(header)
    }

    fn settle_as(&mut self, verdict: Verdict, cards: &[Arc<Card>]) {
        let key = self.key_for(&self.settlement(verdict, cards));
        self.commit(self.rekeyed(vec![key]).into());
    }

    /// `None` if one of them is gone.
    fn cards_named(&self, ids: &[Id]) -> Option<Vec<Arc<Card>>> {
        ids.iter().map(|id| self.board().card(id).filter(|card| !card.archived).cloned()).collect()
    }

    pub(super) fn act_on(&mut self, finding: &Finding, action: Action) {
        self.finish_typing();
        self.reading.shows_points = false;
        self.withdraw("review-built-in");
        if let (Action::Reopen, Standing::Settled(key, _)) = (&action, &finding.standing) {
            self.commit(self.rekeyed(vec![(key.clone(), None)]).into());
            return;
        }
        let Some(cards) = self.cards_named(&finding.cards).filter(|cards| !cards.is_empty()) else {
            return self.inform(phrase!("card-is-gone"));
        };
        // The finding stays on show until the next reading, and a second press must do nothing.
        let named = if finding.kind == FindingKind::OneSided { &[] } else { &finding.cards[..] };
        if self.settlements().cover(finding.kind, &Vec::from_iter(named)) {
            return;
        }
        self.point_out(Vec::new());
        match action {
            Action::Dismiss => match finding.kind {
                FindingKind::Repeat => self.settle_as(Verdict::Differ, &cards),
                FindingKind::Tension => self.settle_as(Verdict::NoConflict, &cards),
                FindingKind::OneSided => self.settle_as(Verdict::Dismissed, &[]),
                FindingKind::Assumption => self.settle_as(Verdict::RiskAccepted, &cards),
                FindingKind::Objection => self.settle_as(Verdict::Conceded, &cards),
            },
            Action::Choose(holds) => {
                let (held, refuted): (Vec<_>, Vec<_>) = cards.into_iter().partition(|card| card.id == holds);
                self.settle_as(Verdict::Refuted, &[refuted, held].concat());
            }
            Action::SetApart(odd) => {
                let (odd, rest): (Vec<_>, Vec<_>) = cards.into_iter().partition(|card| card.id == odd);
                self.settle_as(Verdict::SetApart, &[odd, rest].concat());
            }
            Action::Gather => self.gather(&cards, &finding.note),
            Action::Merge => {
                self.open_listing(cards[0].id.clone(), Dialog::Merge);
                self.open_merge(cards.iter().map(Source::here).collect());
            }
            Action::Reconcile => self.reconcile(&cards),
            Action::Write => self.write_for(finding),
            Action::Develop if is_idle(self) => {
                let question = self.question_card().filter(|card| !finding.cards.contains(card));
                let selection = finding.cards.iter().chain(question).cloned().collect();
                self.make_room_for_the_board();
                self.start_call(Ask { selection, ..Ask::default() });
            }
            Action::Develop | Action::Reopen => {}
        }
    }

    fn question_card(&self) -> Option<&Id> {
        self.reading.latest.question.as_ref()?.card.as_ref()
    }

    /// Stacks the cards in a group, as near as may be to the first. It replaces a group that some were gathered in.
    fn gather(&mut self, cards: &[Arc<Card>], name: &str) {
        let is_among = |id: &Id| cards.iter().any(|card| card.id == *id);
        let mut earlier = self.settlements().0;
        earlier.retain(|(_, it)| it.verdict == Verdict::Gathered && it.ids().all(is_among));
        let mut old_groups: Vec<Id> = earlier.iter().filter_map(|(_, it)| it.group.clone()).collect();
        // A reopened finding has left its group behind.
        let holds_no_other = |group: &Group| {
            self.view.spatial.within(group.rect()).all(|it| !matches!(it, Shape::Card(card) if !is_among(&card.id)))
        };
        let left_behind = self.board().groups_around(&cards[0]).into_iter();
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
        let is_taken = |region| self.view.spatial.within(region).any(|shape| is_in_the_way(shape, region));
        let corner = placement::free_spot(wanted, is_taken) + headroom;

        let (id, order) = (self.new_id(), self.board().last_order() + 1);
        let mut change: Change = old_groups.iter().map(|group| Op::Remove(Kind::Group.key(group))).collect();
        change.put(Group {
            id: id.clone(),
            order,
            label: name.into(),
            at: corner,
            size: frame.size(),
            ..Group::default()
        });
        for (card, spot) in cards.iter().zip(spots) {
            change.set(&Kind::Card.key(&card.id), Field::At(corner - frame.min + spot));
        }
        let mut keys: Keys = earlier.into_iter().map(|(key, _)| (key, None)).collect();
        keys.push(self.key_for(&Settlement { group: Some(id), ..self.settlement(Verdict::Gathered, cards) }));
        // The cards may be leaving the group that gave them their side.
        let point = self.reading.latest.points.iter().find(|point| point.cards.contains(&cards[0].id));
        if let Some(side) = point.filter(|point| point.sided_by == Some(Reader::User)).map(|point| point.side) {
            keys.push(self.key_for(&self.settlement(Verdict::giving(side), cards)));
        }
        change.0.push(self.rekeyed(keys));
        if self.commit(change) {
            self.reveal(Rect::new(corner - headroom, frame.size() + headroom));
            self.offer(phrase!("gathered", count = cards.len()), "undo");
        }
    }

    fn reconcile(&mut self, cards: &[Arc<Card>]) {
        let [one, other] = cards else { return };
        let key = self.key_for(&self.settlement(Verdict::BothHold, cards));
        let mut change = Change::from(self.rekeyed(vec![key]));
        let between = self.board().links_of(&one.id).find(|link| *link.other_end(&one.id) == other.id);
        let is_new = between.is_none();
        let link = match between.map(|link| link.id.clone()) {
            Some(link) => link,
            None => {
                let (id, order) = (self.new_id(), self.board().last_order() + 1);
                let (from, to) = (one.id.clone(), other.id.clone());
                change.put(Link { id: id.clone(), order, from, to, kind: LinkKind::Resonance, ..Link::default() });
                id
            }
        };
        let link = Kind::Link.key(&link);
        self.view.history.close();
        if self.extend_step(change, Some(vec![link.clone()])) {
            self.make_room_for_the_board();
            self.start_typing(link.clone(), is_new);
            self.reading.reconciling = Some(link);
        }
    }

    /// Whether what is typed on this link is why two cards both hold.
    pub(crate) fn asks_why_both_hold(&self, link: &Key) -> bool {
        self.reading.reconciling.as_ref() == Some(link)
    }

    fn spot_beside(&self, card: Option<&Id>, size: Point) -> Point {
        let [side, ..] = self.sides_by_room();
        let beside = card.and_then(|card| self.board().node_rect(card)).map(|it| placement::beside(it, side, size));
        self.free_spot(beside.unwrap_or(Rect::around(self.drop_point(), size)))
    }

    fn write_for(&mut self, finding: &Finding) {
        let side = finding.argued.map(|(side, _)| side.other());
        let target = if side.is_some() { self.question_card() } else { finding.cards.first() }.cloned();
        let opposes = finding.kind == FindingKind::Objection || side == Some(Side::Against);
        // A link that opposes the question says which side its card is on. For any other, a tag has to.
        let tagged = side.filter(|_| !opposes || target.is_none());
        let tags = Vec::from_iter(tagged.map(|side| self.say(&Phrase::new(format!("tag-{}", side.name()))).into()));
        let (id, order) = (self.new_id(), self.board().last_order() + 1);
        let size = CARD_SIZE.max(placement::size_with_tags("", !tags.is_empty()));
        let at = self.spot_beside(target.as_ref(), size);
        let mut change = Change::default();
        change.put(Card { id: id.clone(), order, at, size, tags, created: self.now, ..Card::default() });
        if let Some(to) = target {
            let kind = if opposes { LinkKind::Opposes } else { LinkKind::Implies };
            change.put(Link { id: self.new_id(), order: order + 1, from: id.clone(), to, kind, ..Link::default() });
        }
        let key = Kind::Card.key(&id);
        self.view.history.close();
        if self.extend_step(change, Some(vec![key.clone()])) {
            self.make_room_for_the_board();
            self.start_typing(key, true);
        }
    }

    pub(super) fn add_missing(&mut self, text: &str) {
        self.finish_typing();
        if self.board().cards().any(|card| &*card.text == text && !card.archived) {
            return;
        }
        let (id, order, size) = (self.new_id(), self.board().last_order() + 1, placement::size_for(text));
        let (key, at) = (Kind::Card.key(&id), self.spot_beside(self.question_card(), size));
        let card = Card {
            id,
            order,
            text: text.into(),
            at,
            size,
            created: self.now,
            origin: Origin::Model,
            ..Card::default()
        };
        if self.commit_selecting(Op::Put(card.into()).into(), Some(vec![key])) {
            self.make_readable(Rect::new(at, size));
        }
    }

    pub(super) fn take_side(&mut self, ids: &[Id], side: Option<Side>) {
        let Some(cards) = self.cards_named(ids) else { return };
        let mut replaced = self.settlements().0;
        replaced.retain(|(_, it)| it.verdict.settles().is_none() && it.ids().all(|card| ids.contains(card)));
        let mut keys: Keys = replaced.into_iter().map(|(key, _)| (key, None)).collect();
        keys.push(self.key_for(&self.settlement(Verdict::giving(side), &cards)));
        self.commit(self.rekeyed(keys).into());
    }

    pub(super) fn mark_question(&mut self, card: &Id) {
        self.finish_typing();
        self.commit(self.rekeyed(vec![(QUESTION_KEY.into(), Some(json!(card)))]).into());
    }

    pub(super) fn mark_selected_as_question(&mut self) {
        if let Some(card) = self.selected_cards().pop() {
            self.mark_question(&card.id);
            self.offer(phrase!("question-marked"), "undo");
        }
    }
}
