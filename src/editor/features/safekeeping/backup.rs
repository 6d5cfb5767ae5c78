//! Asks for a backup, and says what it holds.

use super::Safekeeping;
use crate::{
    board::Id,
    editor::{
        Effect,
        kernel::{Context, chrome::Dialog, notices::Notice},
    },
    formats::{backup, templates},
    phrase,
    service::backing_up::Report,
};

impl Safekeeping {
    pub(super) fn back_up(&mut self, cx: &mut Context, passphrase: String) {
        let ahead = cx.scene().documents().filter(|doc| doc.id_in_storage().is_some() && !doc.is_work_saved());
        let boards = ahead.map(|doc| (doc.id.clone(), backup::board(&doc.summary(), &backup::encoded(doc.records()))));
        let others = cx.shelf.unsaved_texts().chain(templates::write(&cx.settings.templates));
        let unsaved = boards.chain(others.map(|text| (Id::default(), text))).collect();
        self.is_backing_up = true;
        cx.emit(Effect::BackUp { unsaved, passphrase });
    }

    pub(super) fn backed_up(&mut self, cx: &mut Context, report: Report) {
        self.is_backing_up = false;
        cx.chrome.dialog.take_if(|dialog| *dialog == Dialog::Backup);
        cx.clear_notices();
        if report.left_out.is_empty() {
            let now = cx.now;
            cx.configure(|settings| settings.last_backup = now);
        }
        let mut details = report.left_out;
        for (board, count) in report.damaged {
            details.push(phrase!("backup-damaged", title = board.title, count = count));
            cx.store_again(&board.id);
        }
        if !details.is_empty() {
            return cx.notify(Notice { details, ..Notice::error(phrase!("backup-in-part")) });
        }
        let done =
            if cx.scene().has_private_work() { phrase!("backup-done-but-private") } else { phrase!("backup-done") };
        match report.files {
            ..=1 => cx.inform(done),
            count => cx.inform(phrase!("import-both", first = done, second = phrase!("backup-files", count = count))),
        }
    }
}
