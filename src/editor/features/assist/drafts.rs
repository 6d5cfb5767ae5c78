//! Turns the pieces of a reply into proposed cards and links, as they arrive.

use serde_json::{Value, json};

use super::{
    PrivateMsg,
    ghosts::{first_spot_for_ghost, place_beside, subject_of},
    proposals::show_proposals,
    proposals_changed,
    twins::objects,
};
use crate::{
    analysis::Operation,
    assistant::{
        citations::{self, place_of},
        ends::{Ends, Miss},
        reply::{Draft, DraftCard, DraftLink},
    },
    board::{Card, Id, Item, Link, Map, Set},
    editor::{
        kernel::Context,
        services::calls::{Call, Harvest, Listener},
    },
    i18n::Phrase,
    phrase,
    text::{fit, markdown, tags},
};

/// Far more than is ever asked for. A model that runs on must not bury the board.
const MAX_PROPOSALS: usize = 60;
const MAX_DROPPED: usize = 20;

#[derive(Debug, Default)]
pub(crate) struct Drafts {
    pub(crate) made: Vec<Id>,
    /// The proposed cards, as the engine wrote them.
    pub(crate) cards: Vec<(Id, String)>,
    pub(crate) parsed: Vec<Value>,
    /// The proposed cards, by the short ids that the reply gave them.
    aliases: Map<String, Id>,
    /// Proposed cards that have not yet been put beside a card that they link to.
    unplaced: Set<Id>,
    /// Links whose ends may be still to come.
    waiting: Vec<DraftLink>,
    pub(crate) dropped: Vec<Phrase>,
}

fn describe(link: &DraftLink) -> String {
    format!("{} → {}", markdown::shorten(&link.from, 40), markdown::shorten(&link.to, 40))
}

/// `c1` means nothing once the prompt is gone. The built-in engine only quotes the user.
fn without_aliases(cx: &Context, call: &Call, text: &str) -> String {
    let sent = call.cards().iter().map(|id| cx.board().card(id).map_or("", |card| &*card.text));
    if call.ask.built_in { text.into() } else { citations::named(text, &sent.collect::<Vec<_>>()) }
}

impl Listener for Drafts {
    fn hear(&mut self, cx: &mut Context, call: &Call, drafts: Vec<Draft>) -> bool {
        if drafts.is_empty() {
            return true;
        }
        for draft in drafts {
            match draft {
                Draft::Restart => {
                    for id in &std::mem::take(self).made {
                        cx.doc.withdraw(id);
                    }
                }
                _ if self.made.len() + self.waiting.len() >= MAX_PROPOSALS => self.drop(phrase!("dropped-too-many")),
                Draft::Card(card) if self.has_cards_enough(call, &card) => {
                    self.drop(phrase!("dropped-beyond-count", text = markdown::shorten(&card.text, 200)));
                }
                Draft::Card(card) => self.add_card(cx, call, card),
                Draft::Link(link) => self.waiting.push(link),
                Draft::Other(item) => {
                    let text = item.as_str().map_or_else(|| item.to_string(), str::to_owned);
                    self.drop(phrase!("dropped-unreadable", text = markdown::shorten(&text, 120)));
                }
            }
        }
        self.link_up(cx, call, false);
        proposals_changed(cx);
        true
    }

    fn close(&mut self, cx: &mut Context, call: &Call, is_whole: bool) -> Harvest {
        self.link_up(cx, call, true);
        self.place_the_rest(cx);
        show_proposals(cx, &self.made);
        let is_develop = call.ask.operation == Operation::Develop;
        if is_whole {
            cx.send(PrivateMsg::Proposed(self.cards.iter().map(|(id, _)| id.clone()).collect()));
        }
        let is_an_answer =
            call.ask.built_in || !is_develop && (call.reader.is_well_formed() || !self.dropped.is_empty());
        let remark = match (is_develop, call.ask.built_in) {
            (true, _) => phrase!("assist-no-question"),
            (_, true) => phrase!("assist-no-shared-words"),
            _ => phrase!("assist-no-link"),
        };
        // An objection has to name what it objects to, so it is no echo.
        let adding = self.cards.iter().filter(|(id, _)| is_develop && !call.ask.built_in && !objects(cx.scene(), id));
        let words: Vec<&str> = adding.map(|(_, text)| text.as_str()).collect();
        Harvest {
            problem: (self.made.is_empty() && !is_an_answer).then(|| phrase!("engine-unusable")),
            remark: self.made.is_empty().then_some(remark),
            turn: call.turn(&words.join("\n\n")),
            parsed: std::mem::take(&mut self.parsed),
            dropped: std::mem::take(&mut self.dropped),
        }
    }

    fn afresh(&self) -> Box<dyn Listener> {
        Box::<Self>::default()
    }
}

impl Drafts {
    fn drop(&mut self, why: Phrase) {
        self.dropped.extend((self.dropped.len() < MAX_DROPPED && !self.dropped.contains(&why)).then_some(why));
    }

    /// The count of a Link is of links: it brings a card only to push back.
    fn has_cards_enough(&self, call: &Call, card: &DraftCard) -> bool {
        let most = match call.ask.operation {
            Operation::Link => call.ask.count.map(|_| usize::from(card.friction)),
            _ => call.ask.count,
        };
        most.is_some_and(|most| self.cards.len() >= most)
    }

    fn has_links_enough(&self, cx: &Context, call: &Call, link: &Link) -> bool {
        let is_counted = |link: &Link| call.ask.operation == Operation::Link && cx.board().link_ends(link).is_some();
        let made = self.made.iter().filter_map(|id| cx.scene().proposal(id));
        let counted = made.filter(|item| matches!(item, Item::Link(link) if is_counted(link)));
        is_counted(link) && call.ask.count.is_some_and(|count| counted.count() >= count)
    }

    /// A card that has no link to the board goes by the proposed card that it is linked to.
    fn place_the_rest(&mut self, cx: &mut Context) {
        let made = self.made.iter().filter_map(|id| cx.scene().proposal(id));
        let ends = |item: &Item| if let Item::Link(it) = item { Some((it.from.clone(), it.to.clone())) } else { None };
        let links: Vec<(Id, Id)> = made.filter_map(ends).collect();
        for (from, to) in &links {
            let (ghost, source) = if self.unplaced.contains(to) { (to, from) } else { (from, to) };
            if self.unplaced.remove(ghost) {
                self.unplaced.remove(source);
                place_beside(cx, ghost, source);
            }
        }
    }

    fn add_card(&mut self, cx: &mut Context, call: &Call, mut draft: DraftCard) {
        let chosen = &call.ask.selection;
        let near = subject_of(cx.scene(), &draft.text, if chosen.is_empty() { call.cards() } else { chosen });
        draft.text = without_aliases(cx, call, &draft.text);
        let tags = tags::distinct(draft.tags.into_iter().chain(tags::typed_in(&draft.text)));
        let size = fit::size(&draft.text, &tags);
        let parsed = json!({ "text": draft.text, "tags": tags, "friction": draft.friction });
        let card = Card {
            id: cx.new_id(),
            order: cx.scene().next_proposal_order(),
            text: draft.text.as_str().into(),
            at: first_spot_for_ghost(cx.scene(), near.or(chosen.first()), size),
            size,
            tags,
            origin: call.origin(),
            friction: draft.friction,
            ..Card::default()
        };
        let id = card.id.clone();
        let item = Item::from(card);
        if let Err(refusal) = cx.board().check(&item) {
            return self.drop(refusal.phrase());
        }
        self.aliases.entry(draft.alias.to_lowercase()).or_insert(id.clone());
        self.unplaced.insert(id.clone());
        self.cards.push((id.clone(), draft.text));
        self.made.push(id);
        self.parsed.push(parsed);
        cx.doc.propose(item);
        if self.made.len() == 1 && !call.ask.built_in {
            show_proposals(cx, &self.made);
        }
    }

    /// Proposes the waiting links whose ends are known. At the last, those that are left are dropped.
    pub(crate) fn link_up(&mut self, cx: &mut Context, call: &Call, is_last: bool) {
        let mut quoted = None;
        for link in std::mem::take(&mut self.waiting) {
            match [&link.from, &link.to].map(|end| self.resolve(cx, call, end, &mut quoted)) {
                [Ok(from), Ok(to)] => self.add_link(cx, call, &link, [from, to]),
                _ if !is_last => self.waiting.push(link),
                [Err(Miss::Ambiguous), _] | [_, Err(Miss::Ambiguous)] => {
                    self.drop(phrase!("dropped-ambiguous", link = describe(&link)))
                }
                _ => self.drop(phrase!("dropped-unknown-end", link = describe(&link))),
            }
        }
    }

    /// `quoted` is only built for a reply that gives an end by its text.
    fn resolve(&self, cx: &Context, call: &Call, end: &str, quoted: &mut Option<Ends>) -> Result<Id, Miss> {
        let sent = place_of(end).and_then(|place| call.cards().get(place));
        if let Some(card) = sent.or_else(|| self.aliases.get(&end.to_lowercase()).filter(|_| !end.is_empty())) {
            return Ok(card.clone());
        }
        let ends = quoted.get_or_insert_with(|| {
            let mut ends = Ends::default();
            for card in call.cards().iter().filter_map(|id| cx.board().card(id)) {
                ends.add(&card.id, &card.text);
            }
            for (id, text) in &self.cards {
                ends.add(id, text);
            }
            ends
        });
        ends.find(end)
    }

    fn add_link(&mut self, cx: &mut Context, call: &Call, draft: &DraftLink, [from, to]: [Id; 2]) {
        let order = cx.scene().next_proposal_order();
        let mechanism = without_aliases(cx, call, markdown::head(&draft.mechanism, 2_000)).into();
        let link = Link {
            id: cx.new_id(),
            order,
            from,
            to,
            kind: draft.kind,
            mechanism,
            origin: call.origin(),
            ..Link::default()
        };
        let is_proposed =
            cx.doc.proposals().iter().any(|item| matches!(item, Item::Link(other) if other.duplicates(&link)));
        let problem = match cx.scene().proposal_ends(&link) {
            None => Some(phrase!("dropped-end-gone")),
            Some(_) if link.from == link.to => Some(phrase!("dropped-self-link")),
            Some(_) => (is_proposed || cx.board().has_duplicate_of(&link)).then(|| phrase!("dropped-duplicate")),
        };
        if let Some(why) = problem {
            return self.drop(why.with("link", describe(draft)));
        }
        if self.has_links_enough(cx, call, &link) {
            let text =
                if link.mechanism.is_empty() { describe(draft) } else { markdown::shorten(&link.mechanism, 200) };
            return self.drop(phrase!("dropped-beyond-count", text = text));
        }
        for (ghost, source) in [(&link.to, &link.from), (&link.from, &link.to)] {
            if self.unplaced.contains(ghost)
                && cx.board().node_rect(source).is_some()
                && place_beside(cx, ghost, source)
            {
                self.unplaced.remove(ghost);
            }
        }
        self.parsed.push(json!({ "from": draft.from, "to": draft.to, "type": link.kind, "mechanism": link.mechanism }));
        self.made.push(link.id.clone());
        cx.doc.propose(link.into());
    }
}
