//! Takes in what storage holds: a board, or the list of them.

use super::{Editor, notices::Notice, storage::Document};
use crate::{
    board::{Id, Set},
    formats::record::Summary,
    phrase,
    service::store::parse_summaries,
};

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    Loaded(Id, Result<Vec<String>, String>),
    Listed(Vec<String>),
}

pub(super) fn update(editor: &mut Editor, msg: Msg) {
    match msg {
        Msg::Loaded(id, records) => {
            editor.loaded(&id, &records);
            editor.restore_beside(&id, records.as_deref().ok());
        }
        Msg::Listed(summaries) => editor.listed(&summaries),
    }
}

impl Editor {
    fn listed(&mut self, summaries: &[String]) {
        let mut boards = parse_summaries(summaries);
        // What is in memory is newer than what is stored, and may not be stored at all.
        for doc in self.documents().filter(|doc| doc.is_worth_listing()) {
            match boards.iter_mut().find(|listed| listed.id == doc.id) {
                Some(listed) if !doc.is_work_saved() => *listed = doc.summary(),
                Some(_) => {}
                None => boards.push(doc.summary()),
            }
        }
        self.tell_apart(&mut boards);
        boards.sort_by_key(|summary| std::cmp::Reverse(summary.edited));
        self.shell.library.boards = boards;
        self.sketch_boards();
        self.boards_listed();
    }

    /// Numbers the boards that would have one name, in an order that no edit changes.
    fn tell_apart(&self, boards: &mut [Summary]) {
        boards.iter_mut().filter(|it| it.title.is_empty()).for_each(|it| it.title = self.say(&phrase!("untitled")));
        boards.sort_by(|a, b| (a.deleted > 0, &a.id).cmp(&(b.deleted > 0, &b.id)));
        let (own, mut given): (Set<String>, _) = (boards.iter().map(|it| it.title.clone()).collect(), Set::default());
        for board in boards {
            if !given.insert(board.title.clone()) {
                let mut numbered = (2..).map(|number| format!("{} ({number})", board.title));
                board.title =
                    numbered.find(|name| !own.contains(name) && given.insert(name.clone())).unwrap_or_default();
            }
        }
    }

    fn loaded(&mut self, id: &Id, records: &Result<Vec<String>, String>) {
        let Some(loading) = self.shell.library.loading.take_if(|loading| loading.id == *id) else { return };
        let records = match records {
            // The user did not wait, and what they are writing must not be swept away.
            Ok(_) if loading.replaces_blank && !self.board().is_blank() => {
                return self.show_address();
            }
            Ok(records) => records,
            // The open board has another id, so nothing can be written over the one that could not be read.
            Err(why) => {
                self.show_address();
                self.withdraw("shelf-unreadable");
                return self.alert(phrase!("load-failed", why = why.as_str()));
            }
        };
        let (doc, problems) = Document::load(loading.id, records);
        let doc = self.shell.storage.take_unsaved(id).unwrap_or(doc);
        self.open(doc);
        self.hear(id, &loading.heard);
        self.resume_relay();
        if !problems.is_empty() {
            self.notify(Notice { details: problems, ..Notice::error(phrase!("load-incomplete")) });
        } else if records.is_empty() && loading.is_expected {
            self.inform(phrase!("load-unknown"));
        }
    }
}
