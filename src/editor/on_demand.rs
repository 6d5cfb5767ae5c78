//! Runs the commands whose code is not in the first download.

use super::{Editor, commands};

const PATIENCE_MILLIS: u32 = 100;

#[derive(Clone, Debug, PartialEq)]
pub struct Msg(pub(super) &'static str);

pub(super) fn update(editor: &mut Editor, Msg(name): Msg) {
    let Some(command) = commands::ON_DEMAND.iter().copied().flatten().find(|command| command.name == name) else {
        return;
    };
    // This typing began while the code was on its way. Ended now, its next keys would be taken for shortcuts.
    if command.ends_typing && editor.view.typing.is_some() {
        editor.after(PATIENCE_MILLIS, Msg(name));
    } else {
        command.perform(editor);
    }
}
