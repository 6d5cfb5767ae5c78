//! Takes in what storage holds: a board, or the list of them.

use crate::{
    board::{Id, Set, sorting::SharedSort},
    editor::kernel::{Context, Event, Scene, document::Document, notices::Notice},
    formats::record::Summary,
    i18n::Phrase,
    phrase,
    service::store::parse_summaries,
};

impl Context<'_> {
    /// Where nothing can be read, one alert says so.
    pub(crate) fn alert_unreadable(&mut self, what: Phrase) {
        if !self.scene().is_showing("load-failed") {
            self.alert(what);
        }
    }

    pub(crate) fn listed(&mut self, summaries: &[String]) {
        let mut boards = parse_summaries(summaries);
        // What is in memory is newer than what is stored, and may not be stored at all.
        for doc in self.scene().documents().filter(|doc| doc.is_worth_listing()) {
            match boards.iter_mut().find(|listed| listed.id == doc.id) {
                Some(listed) if !doc.is_work_saved() => *listed = doc.summary(),
                Some(_) => {}
                None => boards.push(doc.summary()),
            }
        }
        self.scene().tell_apart(&mut boards);
        boards.sort_shared_by_key(|summary| std::cmp::Reverse(summary.edited));
        self.library.boards = boards;
        self.announce(Event::BoardsListed);
    }

    fn loaded(&mut self, id: &Id, records: &Result<Vec<String>, String>) {
        let Some(loading) = self.library.loading.take_if(|loading| loading.id == *id) else { return };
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
        let doc = self.storage.take_unsaved(id).unwrap_or(doc);
        self.open(doc);
        self.hear(id, loading.heard);
        self.resume_relay();
        if !problems.is_empty() {
            self.notify(Notice { details: problems, ..Notice::error(phrase!("load-incomplete")) });
        } else if records.is_empty() && loading.is_expected {
            self.inform(phrase!("load-unknown"));
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    Loaded(Id, Result<Vec<String>, String>),
    Listed(Vec<String>),
}

pub(crate) fn update(cx: &mut Context, msg: Msg) {
    match msg {
        Msg::Loaded(id, records) => {
            cx.loaded(&id, &records);
            cx.announce(Event::Loaded(id, records.ok()));
        }
        Msg::Listed(summaries) => cx.listed(&summaries),
    }
}

impl<'a> Scene<'a> {
    /// Numbers the boards that would have one name, in an order that no edit changes.
    fn tell_apart(self, boards: &mut [Summary]) {
        for it in boards.iter_mut().filter(|it| it.title.is_empty()) {
            it.title = self.say(&phrase!("untitled"));
        }
        boards.sort_shared_by(|a, b| (a.deleted > 0, &a.id).cmp(&(b.deleted > 0, &b.id)));
        let own: Set<String> = boards.iter().map(|it| it.title.clone()).collect();
        let (mut given, mut last_numbers) = (Set::default(), crate::board::Map::<String, usize>::default());
        for board in boards {
            if !given.insert(board.title.clone()) {
                let last = last_numbers.entry(board.title.clone()).or_insert(1);
                let mut numbered = std::iter::repeat_with(|| {
                    *last += 1;
                    format!("{} ({last})", board.title)
                });
                board.title =
                    numbered.find(|name| !own.contains(name) && given.insert(name.clone())).unwrap_or_default();
            }
        }
    }
}
