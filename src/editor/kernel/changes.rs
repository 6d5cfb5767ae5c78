//! The one path by which the board changes, and what follows from that.

use super::{Context, Event, camera::Camera};
use crate::{
    board::{Change, Diff, spatial::Spatial},
    editor::kernel::commands::command,
};

impl Context<'_> {
    /// Takes no undo step, as `commit` does. A refusal is shown, and alters nothing.
    pub(crate) fn apply(&mut self, change: Change) -> Option<Diff> {
        self.snapshot_before(&change);
        match self.doc.apply(change) {
            Ok(diff) => {
                self.show_new_cards(&diff);
                self.announce(Event::Edited(diff.clone()));
                self.follow(&diff);
                let revived = self.doc.revive_links();
                self.follow(&revived);
                self.save_soon();
                Some(diff)
            }
            Err(refusal) => {
                self.alert(refusal.phrase());
                None
            }
        }
    }

    /// Brings all that derives from the board in step with a change, whichever tab made it.
    pub(crate) fn follow(&mut self, diff: &Diff) {
        if diff.is_empty() {
            return;
        }
        let redrawn = self.spatial.follow(self.doc.board(), diff);
        self.damage.note_change(redrawn, diff, self.typing.as_ref().map(|typing| &typing.key));
        self.forget_removed(diff);
        self.refilter(diff);
        // An offer to undo is about the change before this one.
        self.notices.shown.retain(|notice| notice.action != Some(command!("undo").name));
        self.reanalyse(diff);
        self.announce(Event::Changed);
    }

    /// Forgets how the last document was looked at.
    pub(crate) fn look_afresh(&mut self) {
        *self.spatial = Spatial::of(self.doc.board());
        *self.camera = Camera { viewport: self.camera.viewport, ..Camera::default() };
        *self.flight = None;
        *self.damage = Default::default();
        *self.selection = Default::default();
        *self.history = Default::default();
        *self.pointer = Default::default();
        *self.typing = None;
        *self.is_renaming = false;
        *self.filter = Default::default();
        *self.spotlight = None;
        self.chrome.leave_board();
    }
}
