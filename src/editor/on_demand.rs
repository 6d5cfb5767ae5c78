//! Runs the commands whose code is not in the first download.

use super::{Editor, Effect, commands};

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

impl Editor {
    pub(super) fn put_off(&mut self, msg: super::Msg) {
        let may_take_focus = |name| commands::find(name).is_some_and(|command| command.ends_typing);
        self.has_put_off_command |= matches!(msg, super::Msg::OnDemand(Msg(name)) if may_take_focus(name));
        self.emit(Effect::WhenComplete(msg));
    }

    /// Whether the user has asked for something that may take their next keys, and whose code has not come.
    pub fn awaits_code(&self) -> bool {
        let chrome = &self.shell.chrome;
        self.route_on_demand.is_none() && (self.has_put_off_command || chrome.dialog.is_some() || chrome.menu.is_some())
    }
}
