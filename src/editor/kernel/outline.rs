//! The board as text, for the keyboard and for screen readers.

use super::Scene;
use crate::{
    board::{Id, Item, Key, Link, LinkKind, Map, nesting, sorting::SharedSort},
    i18n::Phrase,
    phrase,
    text::markdown,
};

impl<'a> Scene<'a> {
    /// What is shown, with how deep it lies: the loose cards, then each group followed by what it holds.
    pub(crate) fn outline(self) -> Vec<(Key, usize)> {
        let holders = nesting::holders(self.board(), self.spatial());
        let mut nodes: Vec<Item> =
            self.board().unordered_items().filter(|item| item.rect().is_some() && self.is_shown(item)).collect();
        nodes.sort_shared_by_key(|item| std::cmp::Reverse((matches!(item, Item::Group(_)), item.order())));
        let mut held: Map<Option<&Id>, Vec<Key>> = Map::default();
        for key in nodes.iter().map(Item::key) {
            held.entry(holders.get(&key.id)).or_default().push(key);
        }
        let inside =
            |holder: Option<&Id>, depth| held.get(&holder).cloned().into_iter().flatten().map(move |key| (key, depth));
        let mut rows = Vec::with_capacity(nodes.len());
        let mut waiting: Vec<_> = inside(None, 0).collect();
        while let Some((key, depth)) = waiting.pop() {
            waiting.extend(inside(Some(&key.id), depth + 1));
            rows.push((key, depth));
        }
        rows
    }

    pub(crate) fn link_in_words(self, link: &Link) -> Phrase {
        let node = |id| self.board().item(&self.board().node_key(id)?);
        let [from, to] = [&link.from, &link.to].map(|end| node(end).map(|it| markdown::title(it.text(), 60)));
        let sentence = phrase!(
            format!("selected-{}", link.kind.name()),
            from = from.unwrap_or_default(),
            to = to.unwrap_or_default()
        );
        phrase!("selected-link", link = sentence, text = markdown::shorten(&link.mechanism, 200))
    }

    /// The links of a card or group, each as a sentence from its side.
    pub(crate) fn links_in_words(self, node: &Id, most: usize) -> Vec<(Id, Phrase)> {
        let board = self.board();
        let shown = board.links_of(node).filter(|link| self.is_shown(&Item::Link((*link).clone())));
        let told = shown.take(most).filter_map(|link| {
            let other = board.item(&board.node_key(link.other_end(node))?)?;
            let sentence = match (link.kind, link.from == *node) {
                (LinkKind::Resonance, _) => phrase!("told-resonates"),
                (LinkKind::Implies, true) => phrase!("told-implies"),
                (LinkKind::Implies, false) => phrase!("told-implied"),
                (LinkKind::Opposes, true) => phrase!("told-opposes"),
                (LinkKind::Opposes, false) => phrase!("told-opposed"),
            }
            .with("other", markdown::title(other.text(), 60));
            let why = markdown::shorten(&link.mechanism, 120);
            Some((
                link.id.clone(),
                if why.is_empty() { sentence } else { phrase!("told-why", link = sentence, why = why) },
            ))
        });
        told.collect()
    }
}
