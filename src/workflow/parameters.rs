//! Typed text that is asked for at the start of each run. Steps hold it as `{name}`; other braces are text.

use serde::{Deserialize, Serialize};

use super::{Action, Workflow};
use crate::text::markdown;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Parameter {
    pub name: String,
    pub default: String,
}

fn braced(name: &str) -> String {
    format!("{{{name}}}")
}

/// Each way of naming a parameter, with what that stands for: `{name↑}` opens with a capital, and `{name↓}` with none.
pub(super) fn forms(name: &str, value: &str) -> [(String, String); 3] {
    let (first, rest) = value.split_at(value.chars().next().map_or(0, char::len_utf8));
    [("", first.to_owned()), ("↑", first.to_uppercase()), ("↓", first.to_lowercase())]
        .map(|(mark, first)| (format!("{name}{mark}"), first + rest))
}

fn replace_whole(text: &str, words: &str, by: &str) -> String {
    let is_edge = |beside: Option<char>| beside.is_none_or(|c| !c.is_alphanumeric() && !"{}".contains(c));
    let (mut rewritten, mut done) = (String::new(), 0);
    for (start, _) in text.match_indices(words) {
        if is_edge(text[..start].chars().next_back()) && is_edge(text[start + words.len()..].chars().next()) {
            rewritten.extend([&text[done..start], by]);
            done = start + words.len();
        }
    }
    rewritten + &text[done..]
}

impl Workflow {
    /// Whether it opens by writing its first parameter on a card, as a starter and its copies do.
    pub(crate) fn has_subject(&self) -> bool {
        let first = self.steps.first().map(|step| &step.action).zip(self.parameters.first());
        self.origin.is_none() && matches!(first, Some((Action::Write { text, .. }, it)) if *text == braced(&it.name))
    }

    /// The words that a recording hid are asked for at each run.
    pub(crate) fn ask_for_masked_words(&mut self, stem: &str) {
        for step in self.steps.iter_mut().filter(|step| step.action.has_masked_words()) {
            let name = format!("{stem} {}", self.parameters.len() + 1);
            if let Some(words) = step.action.words_mut() {
                *words = braced(&name);
            }
            self.parameters.push(Parameter { name, default: String::new() });
        }
    }

    fn rewrite_words(&mut self, rewrite: impl Fn(&str) -> String) {
        self.steps.iter_mut().filter_map(|step| step.action.words_mut()).for_each(|words| *words = rewrite(words));
    }

    fn is_name_taken(&self, name: &str) -> bool {
        let is_written = |words: String| words.contains(&braced(name));
        self.parameters.iter().any(|it| it.name == name)
            || self.steps.iter().filter_map(|step| step.action.words()).any(is_written)
    }

    /// Wherever these words stand whole, a new parameter takes their place. False if they stand nowhere.
    pub fn make_parameter(&mut self, words: &str, stem: &str) -> bool {
        let words = words.trim();
        if words.is_empty() || self.parameters.iter().any(|it| words.contains(&braced(&it.name))) {
            return false;
        }
        let numbered = (2..).map(|number| format!("{stem} {number}"));
        let name = std::iter::once(stem.to_owned()).chain(numbered).find(|name| !self.is_name_taken(name));
        let (name, before) = (name.unwrap_or_default(), self.steps.clone());
        for (form, spelling) in forms(&name, words) {
            self.rewrite_words(|text| replace_whole(text, &spelling, &braced(&form)));
        }
        self.parameters.extend((self.steps != before).then(|| Parameter { name, default: words.into() }));
        self.steps != before
    }

    /// A name that is empty, or that stands for something else, changes nothing.
    pub fn rename_parameter(&mut self, place: usize, name: &str) {
        let name = markdown::head(name.replace(['{', '}'], "").trim(), 60).to_owned();
        if place < self.parameters.len() && !name.is_empty() && !self.is_name_taken(&name) {
            let old = std::mem::replace(&mut self.parameters[place].name, name.clone());
            for ((old, _), (new, _)) in forms(&old, "").into_iter().zip(forms(&name, "")) {
                self.rewrite_words(|text| text.replace(&braced(&old), &braced(&new)));
            }
        }
    }

    /// Its default goes back into the steps.
    pub fn remove_parameter(&mut self, place: usize) {
        if place < self.parameters.len() {
            let Parameter { name, default } = self.parameters.remove(place);
            for (form, spelling) in forms(&name, &default) {
                self.rewrite_words(|text| text.replace(&braced(&form), &spelling));
            }
        }
    }
}
