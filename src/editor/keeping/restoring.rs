//! Brings a backup's boards back, one at a time. It adds what a board here lacks, and replaces nothing.

use std::collections::VecDeque;

use crate::{
    assistant::templates::Edited,
    board::{Field, Id, Key, Op},
    editor::{Editor, Effect, catalogue::Standing, notices::Notice, storage::Document},
    formats::{
        Another,
        record::{Record, Summary},
    },
    i18n::Phrase,
    phrase,
};

#[derive(Debug, Default)]
pub(super) struct Restoring {
    /// The first is being read from storage.
    waiting: VecDeque<(Summary, Vec<Record>)>,
    /// The boards that must be stored before it is done.
    written: Vec<Id>,
    problems: Vec<Phrase>,
    restored: usize,
    repaired: usize,
    copies: usize,
    same: usize,
    has_warned: bool,
}

impl Editor {
    pub(in crate::editor) fn restore_backup(&mut self, boards: Vec<Another>, problems: Vec<Phrase>) {
        let restoring = self.shell.keeping.restoring.get_or_insert_default();
        let is_idle = restoring.waiting.is_empty();
        restoring.waiting.extend(boards.into_iter().map(|board| (board.summary.unwrap_or_default(), board.records)));
        restoring.problems.extend(problems);
        if is_idle {
            self.restore_next();
        }
    }

    pub(in crate::editor) fn is_restoring(&self) -> bool {
        self.shell.keeping.restoring.as_ref().is_some_and(|restoring| !restoring.waiting.is_empty())
    }

    fn restore_next(&mut self) {
        let next = self.shell.keeping.restoring.as_ref().and_then(|restoring| restoring.waiting.front());
        match next.map(|(summary, _)| summary.id.clone()) {
            Some(id) if id.as_str().is_empty() => self.restore_beside(&id, None),
            Some(id) => self.emit(Effect::LoadBoard(id)),
            None => {
                self.show_library(Standing::Active);
                self.report_restored();
            }
        }
    }

    /// `stored` is what storage holds under the id, or `None` if that is not known.
    pub(in crate::editor) fn restore_beside(&mut self, id: &Id, stored: Option<&[String]>) {
        let is_awaited = |it: &mut Restoring| it.waiting.front().is_some_and(|(summary, _)| summary.id == *id);
        let Some(mut restoring) = self.shell.keeping.restoring.take_if(is_awaited) else { return };
        if let Some((summary, records)) = restoring.waiting.pop_front() {
            let is_held = self.documents().any(|doc| doc.id == *id && doc.is_worth_listing());
            match stored {
                None => self.restore_as_copy(&summary, records, &mut restoring),
                Some([]) if !is_held => self.restore_whole(&summary, records, &mut restoring),
                Some(stored) => self.restore_over(&summary, records, stored, &mut restoring),
            }
        }
        self.shell.keeping.restoring = Some(restoring);
        self.flush();
        self.restore_next();
    }

    fn restore_whole(&mut self, summary: &Summary, records: Vec<Record>, restoring: &mut Restoring) {
        let mut doc = Document::unsaved(summary.id.clone(), records, self.now);
        if summary.deleted > 0 {
            _ = doc.apply(Op::Set(Key::header(), Field::Deleted(self.now)).into());
        }
        doc.keep_date(summary.edited);
        doc.start_new_era(&mut self.rng);
        restoring.restored += 1;
        restoring.written.push(doc.id.clone());
        // The open board can only be an empty one, at the address of this one.
        if doc.id == self.doc.id { self.open(doc) } else { self.shell.storage.keep_until_saved(doc) }
    }

    fn restore_as_copy(&mut self, summary: &Summary, records: Vec<Record>, restoring: &mut Restoring) {
        let copy = self.copy_of_records(records, &summary.title);
        restoring.copies += 1;
        restoring.written.push(copy.id.clone());
        self.shell.storage.keep_until_saved(copy);
    }

    fn restore_over(&mut self, summary: &Summary, records: Vec<Record>, stored: &[String], restoring: &mut Restoring) {
        let (id, (mut in_storage, _)) = (&summary.id, Document::load(summary.id.clone(), stored));
        let is_damaged = in_storage.is_damaged();
        let held = self.documents().find(|doc| doc.id == *id);
        let (is_held, comparison) = (held.is_some(), held.unwrap_or(&in_storage).compare(&records));
        // Where both have moved on, a card that this board never had belongs to the other.
        let is_completed = !comparison.missing.is_empty() && (is_damaged || !comparison.differs);
        if is_completed && !is_held {
            in_storage.keep_date(summary.edited);
            self.hold(in_storage);
        }
        if is_completed {
            self.complete_board(id, comparison.missing);
        }
        // This tab may hold a good copy of what storage has lost.
        let is_mended = is_held && (is_damaged || stored.is_empty());
        if is_mended {
            self.store_again(id);
        }
        if is_completed || is_mended {
            restoring.repaired += 1;
            restoring.written.push(id.clone());
        } else if !comparison.differs {
            restoring.same += 1;
        }
        if comparison.differs {
            self.restore_as_copy(summary, records, restoring);
        }
    }

    /// Says how it went, once the boards are stored or cannot be.
    pub(in crate::editor) fn report_restored(&mut self) {
        let Some(mut restoring) = self.shell.keeping.restoring.take_if(|it| it.waiting.is_empty()) else { return };
        let unsaved =
            self.documents().filter(|doc| restoring.written.contains(&doc.id) && !doc.is_work_saved()).count();
        if unsaved > 0 {
            if self.shell.storage.failure.is_some() && !std::mem::replace(&mut restoring.has_warned, true) {
                self.alert(phrase!("restore-unsaved", count = unsaved));
            }
            self.shell.keeping.restoring = Some(restoring);
            return;
        }
        let Restoring { problems, restored, repaired, copies, same, .. } = restoring;
        let mut text = phrase!("backup-restored", restored = restored, copies = copies, same = same);
        if repaired > 0 {
            text = phrase!("import-both", first = phrase!("backup-repaired", count = repaired), second = text);
        }
        self.withdraw("restore-unsaved");
        self.withdraw("storage-cleared");
        self.withdraw("load-incomplete");
        self.notify(Notice { details: problems, ..Notice::new(text) });
    }

    /// One that has been rewritten here too stays as it is, and the backup's text is shown.
    pub(super) fn restore_templates(&mut self, backed_up: &Edited) {
        let mut templates = self.shell.settings.templates.clone();
        let (added, differing) = templates.add_missing(backed_up);
        if added == 0 && differing.is_empty() {
            return;
        }
        self.configure(|settings| settings.templates = templates);
        let quoted = differing.join("\n\n");
        let details = Vec::from_iter((!quoted.is_empty()).then(|| phrase!("templates-differ")));
        self.notify(Notice { details, quoted, ..Notice::new(phrase!("templates-restored", count = added)) });
    }
}
