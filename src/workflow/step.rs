//! What a step does, and to which cards. It names no stored id and no place on a screen. This is also the file's form.

use serde::{Deserialize, Serialize};

use crate::{
    analysis::{Mode, Operation},
    board::{Field, Item, LinkKind, Point, Status, Text, point},
    text::{fit, tags},
};

/// In the text of [`Edit::Text`], it stands for what the card says already.
pub(crate) const OWN_TEXT: &str = "{…}";

/// Stays the same when steps are reordered.
pub type StepId = u32;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Step {
    pub id: StepId,
    pub action: Action,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Source {
    /// What was selected when the run began.
    Selection,
    /// What an earlier step made or found.
    Step(StepId),
    /// The cards that had it when the run began; if none had, those that have it by now.
    Tag(Text),
    /// What said this when the run began. The last resort, for a card that the recording reached no other way.
    Text(Text),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Target {
    pub from: Source,
    /// One of them, from 0 for the oldest. `None` for all.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub place: Option<usize>,
}

impl From<Source> for Target {
    fn from(from: Source) -> Self {
        Self { from, place: None }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Edit {
    Untag(String),
    Text(String),
    Append(String),
    Tag(String),
    Priority(bool),
    Colour(Text),
    Archived(bool),
    Move(Point),
    Size(Point),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Action {
    Write {
        text: String,
        /// From the first selected card, or else from the workflow's other cards. `None` goes under the last one.
        at: Option<Point>,
        size: Option<Point>,
    },
    /// A frame around the cards.
    Group {
        label: String,
        cards: Vec<Target>,
    },
    /// Makes the link, or changes the one that is there. What is `None` stays as it is.
    Link {
        from: Target,
        to: Target,
        #[serde(default)]
        kind: LinkKind,
        mechanism: Option<String>,
        colour: Option<Text>,
    },
    Unlink {
        from: Target,
        to: Target,
    },
    Edit {
        cards: Vec<Target>,
        edit: Edit,
    },
    Delete {
        cards: Vec<Target>,
    },
    /// With no cards, it is about the whole board. So is `Arrange`.
    Ask {
        operation: Operation,
        mode: Option<Mode>,
        #[serde(default)]
        instruction: String,
        count: Option<usize>,
        #[serde(default)]
        cards: Vec<Target>,
    },
    Arrange {
        #[serde(default)]
        cards: Vec<Target>,
    },
    Find {
        query: String,
    },
    Title {
        text: String,
    },
    /// Something that only the user can do. A run passes over it.
    Other {
        command: String,
    },
}

impl Action {
    pub fn write(text: impl Into<String>, at: Option<Point>) -> Self {
        Self::Write { text: text.into(), at, size: None }
    }

    pub fn link(from: Target, to: Target, kind: LinkKind) -> Self {
        Self::Link { from, to, kind, mechanism: None, colour: None }
    }

    pub fn targets(&self) -> Vec<&Target> {
        match self {
            Self::Link { from, to, .. } | Self::Unlink { from, to } => vec![from, to],
            Self::Group { cards, .. }
            | Self::Edit { cards, .. }
            | Self::Delete { cards }
            | Self::Ask { cards, .. }
            | Self::Arrange { cards } => cards.iter().collect(),
            _ => Vec::new(),
        }
    }

    /// For a step that takes any number of targets.
    pub fn cards_mut(&mut self) -> Option<&mut Vec<Target>> {
        match self {
            Self::Group { cards, .. }
            | Self::Edit { cards, .. }
            | Self::Delete { cards }
            | Self::Ask { cards, .. }
            | Self::Arrange { cards } => Some(cards),
            _ => None,
        }
    }

    pub fn target_mut(&mut self, place: usize) -> Option<&mut Target> {
        match self {
            Self::Link { from, to, .. } | Self::Unlink { from, to } => [from, to].into_iter().nth(place),
            other => other.cards_mut()?.get_mut(place),
        }
    }

    /// The steps that must come before it.
    pub fn needs(&self) -> impl Iterator<Item = StepId> {
        self.targets().into_iter().filter_map(|it| if let Source::Step(step) = it.from { Some(step) } else { None })
    }

    /// Whether later steps can refer to it.
    pub fn makes_cards(&self) -> bool {
        matches!(
            self,
            Self::Write { .. }
                | Self::Group { .. }
                | Self::Find { .. }
                | Self::Ask { operation: Operation::Develop, .. }
        )
    }

    /// The typed text in it, where a parameter can stand.
    pub fn words(&self) -> Option<String> {
        self.clone().words_mut().map(std::mem::take)
    }

    /// Whether its words are the dots of an anonymised recording.
    pub(super) fn has_masked_words(&self) -> bool {
        self.words().is_some_and(|words| words.contains("••") && words == super::recording::masked(&words))
    }

    pub fn words_mut(&mut self) -> Option<&mut String> {
        match self {
            Self::Write { text, .. }
            | Self::Group { label: text, .. }
            | Self::Link { mechanism: Some(text), .. }
            | Self::Edit {
                edit: Edit::Text(text) | Edit::Append(text) | Edit::Tag(text) | Edit::Untag(text), ..
            }
            | Self::Ask { instruction: text, .. }
            | Self::Find { query: text }
            | Self::Title { text } => Some(text),
            _ => None,
        }
    }
}

impl Edit {
    /// Whether it leaves nothing of what a card said.
    pub(super) fn overwrites(&self) -> bool {
        matches!(self, Self::Text(text) if !text.contains(OWN_TEXT))
    }

    /// What it sets on a card or a group.
    pub(super) fn fields(&self, item: &Item) -> Vec<Field> {
        let card = if let Item::Card(card) = item { Some(card) } else { None };
        let rewritten = |text: String, tags: &[Text]| match card {
            Some(card) => {
                let tags = tags::after_edit(tags, &card.text, &text);
                let size = card.size.max(point(0.0, fit::height(&text, &tags, card.size.x)));
                vec![Field::Tags(tags), Field::Size(size), Field::Text(text.into())]
            }
            None => vec![Field::Text(text.into())],
        };
        let own_tags = card.map_or(&[][..], |card| &card.tags);
        match (self, card) {
            (Self::Text(text), _) => rewritten(text.replace(OWN_TEXT, item.text()), own_tags),
            (Self::Append(more), _) => rewritten(format!("{}{more}", item.text()), own_tags),
            (Self::Colour(colour), _) => vec![Field::Color(colour.clone())],
            (Self::Move(by), _) => item.rect().map(|rect| Field::At(rect.min + *by)).into_iter().collect(),
            (Self::Size(size), _) => vec![Field::Size(*size)],
            (_, None) => Vec::new(),
            (Self::Tag(tag), _) => {
                vec![Field::Tags(tags::distinct(own_tags.iter().cloned().chain(tags::normalise(tag))))]
            }
            (Self::Untag(tag), _) => {
                let tag = tags::normalise(tag).unwrap_or_default();
                let kept = own_tags.iter().filter(|own| **own != tag).cloned().collect();
                vec![Field::Tags(kept), Field::Text(tags::without(item.text(), &tag).into())]
            }
            (Self::Priority(is_on), _) => vec![Field::Status(if *is_on { Status::Priority } else { Status::Neutral })],
            (Self::Archived(is_on), _) => vec![Field::Archived(*is_on)],
        }
    }

    /// The edits that make `after` of `before`, in the order of the variants.
    pub(super) fn between(before: &Item, after: &Item) -> Vec<Self> {
        let tags_of = |item: &Item| if let Item::Card(card) = item { card.tags.clone() } else { Vec::new() };
        let (mut edits, mut now, wanted) = (Vec::new(), before.clone(), tags_of(after));
        let mut add = |edit: Self, now: &mut Item| {
            edit.fields(now).into_iter().for_each(|field| _ = now.set(field));
            edits.push(edit);
        };
        // A tag that went with the words around it needs no step of its own.
        let is_only_untagged = |tag: &Text| **after.text() == tags::without(before.text(), tag);
        let [typed, now_typed] = [before, after].map(|item| tags::typed_in(item.text()));
        for tag in tags_of(before) {
            // One that moves into the text goes with that text from then on.
            let goes = if typed.contains(&tag) {
                is_only_untagged(&tag)
            } else {
                now_typed.contains(&tag) || !wanted.contains(&tag)
            };
            if goes {
                add(Self::Untag(tag.to_string()), &mut now);
            }
        }
        if now.text() != after.text() {
            add(Self::Text(after.text().to_string()), &mut now);
        }
        let had = tags_of(&now);
        wanted.iter().filter(|tag| !had.contains(tag)).for_each(|tag| add(Self::Tag(tag.to_string()), &mut now));
        let is_rewritten = before.text() != after.text() || tags_of(before) != wanted;
        edits.extend(before.fields().into_iter().zip(after.fields()).filter(|(old, new)| old != new).filter_map(
            |fields| match fields {
                (_, Field::Status(status)) => Some(Self::Priority(status == Status::Priority)),
                (_, Field::Color(colour)) => Some(Self::Colour(colour)),
                (_, Field::Archived(is_on)) => Some(Self::Archived(is_on)),
                (Field::At(from), Field::At(to)) => Some(Self::Move(to - from)),
                (_, Field::Size(size)) if !is_rewritten => Some(Self::Size(size)),
                _ => None,
            },
        ));
        edits
    }
}
