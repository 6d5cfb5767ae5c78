//! One conversation under audit.

use std::sync::Arc;

use crate::{
    assistant::{
        audit::{Audit, Auditor, Kept},
        capture::Said,
    },
    editor::kernel::{Context, Scene},
    text::meaning::judge::Judgements,
};

#[derive(Debug, Default)]
pub(crate) struct Watched {
    pub auditor: Auditor,
    pub kept: Kept,
    pub audit: Arc<Audit>,
    /// The prompt for a fresh chat, as Kairos last wrote it.
    pub(super) handed_over: Option<String>,
    /// The findings are gathered again once so many messages have been read, so that the cost stays linear.
    next_gathering: usize,
}

impl Watched {
    pub(super) fn new(said: Vec<Said>, kept: Kept) -> Self {
        Self { auditor: Auditor::new(said), kept, ..Self::default() }
    }

    pub(super) fn take_kept(&mut self, kept: Kept) {
        self.kept = kept;
        self.gather();
    }

    fn gather(&mut self) {
        let audit = self.auditor.audit(&self.kept);
        if *self.audit != audit {
            self.audit = audit.into();
        }
    }

    pub fn is_judged(&self) -> bool {
        self.kept.is_read_on_device() || self.auditor.is_judged()
    }

    pub(super) fn has_work(&self, scene: Scene) -> bool {
        !self.auditor.is_read() || !self.is_judged() && scene.is_judge_free()
    }

    /// Returns whether there is more to keep.
    pub(super) fn work(&mut self, cx: &mut Context, judgements: &Judgements) -> bool {
        if !self.has_work(cx.scene()) {
            return false;
        }
        let was_read = self.auditor.is_read();
        self.auditor.read_on();
        let queries = if was_read { self.auditor.judge_on(judgements) } else { Vec::new() };
        if !queries.is_empty() {
            cx.ask_judge(queries);
        }
        let is_finished = was_read && self.auditor.is_judged();
        if is_finished {
            self.auditor.keep_judged(&mut self.kept);
        }
        let (done, _) = self.auditor.progress();
        if done >= self.next_gathering || is_finished || was_read != self.auditor.is_read() {
            self.next_gathering = done + done / 8 + 1;
            self.gather();
        }
        is_finished
    }
}
