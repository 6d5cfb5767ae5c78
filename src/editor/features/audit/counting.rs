//! The counts that the list of conversations shows.

use std::sync::{Arc, Weak};

use crate::{
    assistant::{
        audit::{Auditor, Kept, Kind},
        capture::Capture,
        source::is_source,
    },
    board::{Id, Map},
    editor::kernel::{Scene, captured::captures},
};

/// The findings of each kind, the gravest first, so that the worst conversation has the greatest counts.
pub(crate) type Counts = [usize; Kind::ALL.len()];

#[derive(Debug, Default)]
pub(crate) struct Counting {
    /// Each with the version of the capture that was counted.
    counted: Map<Id, (Weak<Capture>, Counts)>,
    /// The next comes last.
    waiting: Vec<Arc<Capture>>,
    under_way: Option<(Arc<Capture>, Auditor)>,
    pub(super) is_stale: bool,
}

impl Counting {
    pub fn of(&self, capture: &Id) -> Option<Counts> {
        self.counted.get(capture).map(|(_, counts)| *counts)
    }

    pub fn left(&self) -> usize {
        self.waiting.len() + usize::from(self.under_way.is_some())
    }

    pub(super) fn has_work(&self) -> bool {
        self.is_stale || self.left() > 0
    }

    pub(super) fn work(&mut self, scene: Scene) {
        if std::mem::take(&mut self.is_stale) {
            let is_counted =
                |it: &&Arc<Capture>| self.counted.get(&it.id).is_some_and(|(own, _)| own.as_ptr() == Arc::as_ptr(it));
            self.waiting =
                captures(scene).into_iter().rev().filter(|it| !is_source(it) && !is_counted(it)).cloned().collect();
            self.under_way = None;
        }
        let next = || self.waiting.pop().map(|capture| (capture.clone(), Auditor::new(capture.messages.clone())));
        let Some((capture, mut auditor)) = self.under_way.take().or_else(next) else { return };
        auditor.read_on();
        if auditor.is_read() {
            let audit = auditor.audit(&Kept::of(&capture));
            self.counted
                .insert(capture.id.clone(), (Arc::downgrade(&capture), Kind::ALL.map(|kind| audit.count(kind))));
        } else {
            self.under_way = Some((capture, auditor));
        }
    }
}
