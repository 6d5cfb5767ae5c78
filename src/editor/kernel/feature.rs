//! All that the editor knows of a feature, besides its `COMMANDS`.

use super::{Context, Event};
use crate::editor::Editor;

/// Implemented by a feature's state.
pub(crate) trait Feature {
    /// State that is about the open board must be reset at [`Event::Opened`].
    fn on(&mut self, _cx: &mut Context, _event: &Event) {}

    /// Whether what the board shows is still on its way.
    fn is_busy(_editor: &Editor) -> bool {
        false
    }

    /// Whether closing the page would lose something that the user typed.
    fn holds_unsaved_words(_editor: &Editor) -> bool {
        false
    }
}

pub(crate) trait Handle<Msg> {
    fn update(&mut self, cx: &mut Context, msg: Msg);
}
