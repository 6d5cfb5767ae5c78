//! Runs the commands whose code is not in the first download.

use super::{Editor, commands};

#[derive(Clone, Debug, PartialEq)]
pub struct Msg(pub(super) &'static str);

pub(super) fn update(editor: &mut Editor, Msg(name): Msg) {
    commands::ON_DEMAND
        .iter()
        .copied()
        .flatten()
        .filter(|command| command.name == name)
        .for_each(|command| command.perform(editor));
}
