//! Asks for a backup, and says what it holds.

use crate::{
    board::Id,
    editor::{Editor, Effect, chrome::Dialog, notices::Notice},
    formats::{backup, templates},
    phrase,
    service::backing_up::Report,
};

impl Editor {
    pub(in crate::editor) fn back_up(&mut self, passphrase: String) {
        let ahead = self.documents().filter(|doc| doc.id_in_storage().is_some() && !doc.is_work_saved());
        let boards = ahead.map(|doc| (doc.id.clone(), backup::board(&doc.summary(), &backup::encoded(doc.records()))));
        let others = self.shell.shelf.unsaved_texts().chain(templates::write(&self.shell.settings.templates));
        let unsaved = boards.chain(others.map(|text| (Id::default(), text))).collect();
        self.shell.safekeeping.is_backing_up = true;
        self.emit(Effect::BackUp { unsaved, passphrase });
    }

    pub(in crate::editor) fn backed_up(&mut self, report: Report) {
        self.shell.safekeeping.is_backing_up = false;
        self.shell.chrome.dialog.take_if(|dialog| *dialog == Dialog::Backup);
        self.clear_notices();
        if report.left_out.is_empty() {
            let now = self.now;
            self.configure(|settings| settings.last_backup = now);
        }
        let mut details = report.left_out;
        for (board, count) in report.damaged {
            details.push(phrase!("backup-damaged", title = board.title, count = count));
            self.store_again(&board.id);
        }
        if !details.is_empty() {
            return self.notify(Notice { details, ..Notice::error(phrase!("backup-in-part")) });
        }
        let done = if self.has_private_work() { phrase!("backup-done-but-private") } else { phrase!("backup-done") };
        match report.files {
            ..=1 => self.inform(done),
            count => self.inform(phrase!("import-both", first = done, second = phrase!("backup-files", count = count))),
        }
    }
}
