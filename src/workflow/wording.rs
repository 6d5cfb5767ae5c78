//! Steps in words.

use super::{Action, Edit, Source, Target, Workflow};
use crate::{analysis::Mode, i18n::Phrase, phrase, text::markdown};

pub fn quoted(text: &str) -> String {
    markdown::shorten(text, 50)
}

impl Action {
    /// Its title is the message `step-<verb>`.
    pub fn verb(&self) -> &'static str {
        match self {
            Self::Write { .. } => "write",
            Self::Group { .. } => "group",
            Self::Link { .. } => "link",
            Self::Unlink { .. } => "unlink",
            Self::Delete { .. } => "delete",
            Self::Arrange { .. } => "arrange",
            Self::Find { .. } => "find",
            Self::Title { .. } => "title",
            Self::Other { .. } => "other",
            Self::Ask { operation, mode, .. } => match operation.name() {
                "develop" if *mode == Some(Mode::Diverge) => "diverge",
                "link" => "find-links",
                name => name,
            },
            Self::Edit { edit, .. } => match edit {
                Edit::Text(_) => "rewrite",
                Edit::Append(_) => "append",
                Edit::Tag(_) => "tag",
                Edit::Untag(_) => "untag",
                Edit::Priority(true) => "priority",
                Edit::Priority(false) => "no-priority",
                Edit::Colour(_) => "colour",
                Edit::Archived(true) => "archive",
                Edit::Archived(false) => "restore",
                Edit::Move(_) => "move",
                Edit::Size(_) => "resize",
            },
        }
    }

    pub fn title(&self) -> Phrase {
        Phrase::new(format!("step-{}", self.verb()))
    }
}

impl Workflow {
    pub fn target_in_words(&self, Target { from, place }: &Target) -> Phrase {
        let all = match from {
            Source::Selection => phrase!("target-selection"),
            Source::Tag(tag) => phrase!("target-tag", tag = &**tag),
            Source::Text(text) => return phrase!("target-text", text = quoted(text)),
            Source::Step(step) => match self.place_of(*step).map(|place| (place + 1, &self.steps[place].action)) {
                Some((number, Action::Write { text, .. } | Action::Group { label: text, .. })) => {
                    phrase!("target-written", number = number, text = markdown::shorten(text, 28))
                }
                Some((number, _)) => phrase!("target-step", number = number),
                None => phrase!("target-gone"),
            },
        };
        place.map_or(all.clone(), |place| phrase!("target-one", number = place.saturating_add(1), all = all))
    }

    /// What a step is about, without its typed text.
    pub fn subject_in_words(&self, action: &Action) -> Option<Phrase> {
        let targets = action.targets();
        let mut named = targets.iter().map(|target| self.target_in_words(target));
        match action {
            Action::Link { kind, .. } => Some(phrase!(
                "step-ends",
                from = named.next()?,
                kind = Phrase::new(format!("cmd-link-{}", kind.name())),
                to = named.next()?
            )),
            Action::Ask { .. } | Action::Arrange { .. } if targets.is_empty() => Some(phrase!("target-board")),
            _ if targets.len() > 3 => Some(phrase!("target-more", first = named.next()?, count = targets.len() - 1)),
            _ => named.reduce(|first, second| phrase!("target-both", first = first, second = second)),
        }
    }
}
