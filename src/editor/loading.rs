//! Takes in what storage holds: a board, or the list of them.

use super::{Editor, Effect, notices::Notice, storage::Document};
use crate::{board::Id, formats::record::Summary, phrase};

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    Loaded(Id, Result<Vec<String>, String>),
    Listed(Vec<String>),
}

pub(super) fn update(editor: &mut Editor, msg: Msg) {
    match msg {
        Msg::Loaded(id, records) => editor.loaded(&id, records),
        Msg::Listed(summaries) => editor.listed(&summaries),
    }
}

impl Editor {
    fn listed(&mut self, summaries: &[String]) {
        let stored = summaries.iter().filter_map(|json| serde_json::from_str::<Summary>(json).ok());
        let mut boards: Vec<Summary> = stored.collect();
        // What is in memory is newer than what is stored, and may not be stored at all.
        for doc in self.documents().filter(|doc| doc.is_worth_listing()) {
            match boards.iter_mut().find(|listed| listed.id == doc.id) {
                Some(listed) if !doc.is_work_saved() => *listed = doc.summary(),
                Some(_) => {}
                None => boards.push(doc.summary()),
            }
        }
        boards.sort_by_key(|summary| std::cmp::Reverse(summary.edited));
        self.shell.library.boards = boards;
    }

    fn loaded(&mut self, id: &Id, records: Result<Vec<String>, String>) {
        let Some(loading) = self.shell.library.loading.take_if(|loading| loading.id == *id) else { return };
        let records = match records {
            // The user did not wait, and what they are writing must not be swept away.
            Ok(_) if loading.replaces_blank && !self.board().is_blank() => {
                return self.emit(Effect::ShowAddress(self.doc.id.clone()));
            }
            Ok(records) => records,
            // The open board has another id, so nothing can be written over the one that could not be read.
            Err(why) => {
                self.emit(Effect::ShowAddress(self.doc.id.clone()));
                return self.alert(phrase!("load-failed", why = why));
            }
        };
        let (doc, problems) = Document::load(loading.id, &records);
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
