//! Brings a backup's boards back, one at a time. It adds what a board here lacks, and replaces nothing.

use std::collections::VecDeque;

use super::Safekeeping;
use crate::{
    assistant::templates::Edited,
    board::{Field, Id, Key, Op},
    editor::{
        Effect,
        features::catalogue,
        kernel::{Context, document::Document, notices::Notice},
    },
    formats::{
        Another, kairos,
        record::{Record, Summary},
    },
    i18n::Phrase,
    phrase,
    text::meaning::hash,
};

#[derive(Debug, Default)]
pub(super) struct Restoring {
    /// The first is being read from storage.
    waiting: VecDeque<(Summary, Vec<Record>)>,
    /// The boards that must be stored before it is done.
    written: Vec<Id>,
    /// Those that are restored beside a board that differs.
    copy_ids: Vec<Id>,
    problems: Vec<Phrase>,
    restored: usize,
    repaired: usize,
    copies: usize,
    same: usize,
    has_warned: bool,
}

impl Safekeeping {
    pub(super) fn restore_backup(&mut self, cx: &mut Context, boards: Vec<Another>, problems: Vec<Phrase>) {
        let restoring = self.restoring.get_or_insert_default();
        let is_idle = restoring.waiting.is_empty();
        restoring.waiting.extend(boards.into_iter().map(|board| (board.summary.unwrap_or_default(), board.records)));
        restoring.problems.extend(problems);
        if is_idle {
            self.restore_next(cx);
        }
    }

    pub(super) fn is_restoring(&self) -> bool {
        self.restoring.as_ref().is_some_and(|restoring| !restoring.waiting.is_empty())
    }

    fn restore_next(&mut self, cx: &mut Context) {
        let next = self.restoring.as_ref().and_then(|restoring| restoring.waiting.front());
        match next.map(|(summary, _)| summary.id.clone()) {
            Some(id) if id.as_str().is_empty() => self.restore_beside(cx, &id, None),
            Some(id) => cx.emit(Effect::LoadBoard(id)),
            None => {
                cx.send(catalogue::PrivateMsg::Show);
                self.report_restored(cx);
            }
        }
    }

    /// `stored` is what storage holds under the id, or `None` if that is not known.
    pub(super) fn restore_beside(&mut self, cx: &mut Context, id: &Id, stored: Option<&[String]>) {
        let is_awaited = |it: &mut Restoring| it.waiting.front().is_some_and(|(summary, _)| summary.id == *id);
        let Some(mut restoring) = self.restoring.take_if(is_awaited) else { return };
        if let Some((summary, records)) = restoring.waiting.pop_front() {
            let is_held = cx.scene().documents().any(|doc| doc.id == *id && doc.is_worth_listing());
            match stored {
                None => restore_as_copy(cx, &summary, records, &mut restoring),
                Some([]) if !is_held => restore_whole(cx, &summary, records, &mut restoring),
                Some(stored) => restore_over(cx, &summary, records, stored, &mut restoring),
            }
        }
        self.restoring = Some(restoring);
        cx.flush();
        self.restore_next(cx);
    }

    /// Says how it went, once the boards are stored or cannot be.
    pub(super) fn report_restored(&mut self, cx: &mut Context) {
        let Some(mut restoring) = self.restoring.take_if(|it| it.waiting.is_empty()) else { return };
        let unsaved =
            cx.scene().documents().filter(|doc| restoring.written.contains(&doc.id) && !doc.is_work_saved()).count();
        if unsaved > 0 {
            if cx.storage.failure.is_some() && !std::mem::replace(&mut restoring.has_warned, true) {
                cx.alert(phrase!("restore-unsaved", count = unsaved));
            }
            self.restoring = Some(restoring);
            return;
        }
        let Restoring { problems, restored, repaired, copies, same, .. } = restoring;
        let mut text = phrase!("backup-restored", restored = restored, copies = copies, same = same);
        if repaired > 0 {
            text = phrase!("import-both", first = phrase!("backup-repaired", count = repaired), second = text);
        }
        cx.withdraw("restore-unsaved");
        cx.withdraw("storage-cleared");
        cx.withdraw("load-incomplete");
        cx.notify(Notice { details: problems, ..Notice::new(text) });
    }
}

fn restore_whole(cx: &mut Context, summary: &Summary, records: Vec<Record>, restoring: &mut Restoring) {
    let mut doc = Document::unsaved(summary.id.clone(), records, cx.now);
    if summary.deleted > 0 {
        _ = doc.apply(Op::Set(Key::header(), Field::Deleted(cx.now)).into());
    }
    doc.keep_date(summary.edited);
    doc.start_new_era(&mut *cx.rng);
    *if restoring.copy_ids.contains(&doc.id) { &mut restoring.copies } else { &mut restoring.restored } += 1;
    restoring.written.push(doc.id.clone());
    // The open board can only be an empty one, at the address of this one.
    if doc.id == cx.doc.id { cx.open(doc) } else { cx.storage.keep_until_saved(doc) }
}

fn restore_as_copy(cx: &mut Context, summary: &Summary, records: Vec<Record>, restoring: &mut Restoring) {
    let copy = cx.copy_of_records(records, &summary.title);
    restoring.copies += 1;
    restoring.written.push(copy.id.clone());
    cx.storage.keep_until_saved(copy);
}

fn restore_over(
    cx: &mut Context,
    summary: &Summary,
    records: Vec<Record>,
    stored: &[String],
    restoring: &mut Restoring,
) {
    let id = &summary.id;
    let (mut in_storage, _) = Document::load(summary.id.clone(), stored);
    let is_damaged = in_storage.is_damaged();
    let held = cx.scene().documents().find(|doc| doc.id == *id);
    let is_held = held.is_some();
    let comparison = held.unwrap_or(&in_storage).compare(&records);
    // Where both have moved on, a card that this board never had belongs to the other.
    let is_completed = !comparison.missing.is_empty() && (is_damaged || !comparison.differs);
    if is_completed && !is_held {
        in_storage.keep_date(summary.edited);
        cx.hold(in_storage);
    }
    if is_completed {
        cx.complete_board(id, comparison.missing);
    }
    // This tab may hold a good copy of what storage has lost.
    let is_mended = is_held && (is_damaged || stored.is_empty());
    if is_mended {
        cx.store_again(id);
    }
    if is_completed || is_mended {
        restoring.repaired += 1;
        restoring.written.push(id.clone());
    } else if !comparison.differs {
        restoring.same += 1;
    }
    if comparison.differs {
        let copy = as_copy(cx, summary, records, restoring);
        restoring.copy_ids.push(copy.0.id.clone());
        restoring.waiting.push_front(copy);
    }
}

/// Its id follows from the backup, so that restoring that again finds the same copy.
fn as_copy(cx: &mut Context, summary: &Summary, records: Vec<Record>, restoring: &Restoring) -> (Summary, Vec<Record>) {
    let mut contents: Vec<u64> =
        records.iter().map(|record| hash(&kairos::write(std::slice::from_ref(record)))).collect();
    contents.sort_unstable();
    let id = format!("{:016x}", hash(&format!("{} {contents:?}", summary.id.as_str()))).into();
    // The copy itself has been edited since.
    let records = if restoring.copy_ids.contains(&summary.id) {
        records
    } else {
        cx.copy_of_records(records, &summary.title).records()
    };
    (Summary { id, deleted: 0, edited: cx.now, ..summary.clone() }, records)
}

/// One that has been rewritten here too stays as it is, and the backup's text is shown.
pub(super) fn restore_templates(cx: &mut Context, backed_up: &Edited) {
    let mut templates = cx.settings.templates.clone();
    let (added, differing) = templates.add_missing(backed_up);
    if added == 0 && differing.is_empty() {
        return;
    }
    cx.configure(|settings| settings.templates = templates);
    let quoted = differing.join("\n\n");
    let details = Vec::from_iter((!quoted.is_empty()).then(|| phrase!("templates-differ")));
    cx.notify(Notice { details, quoted, ..Notice::new(phrase!("templates-restored", count = added)) });
}
