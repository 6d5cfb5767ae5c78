//! Files coming in, the questions that they raise, and the example board.

use icondata_lu as icon;

use super::{Editor, Effect, chrome::Dialog, commands::Command, notices::Notice, storage::Document};
use crate::{
    board::{Kind, oldest_first},
    formats::{Choices, Found, Imported, Question, kairos, record::Record},
    i18n::{Lang, Phrase},
    phrase,
    text::markdown,
};

pub(super) const COMMANDS: &[Command] = &[
    Command::new("import", icon::LuUpload, |editor| editor.emit(Effect::PickFile)).keys(&["Mod+O"]),
    Command::new("import-folder", icon::LuFolderUp, |editor| editor.emit(Effect::PickFolder)),
    Command::new("import-here", icon::LuFileInput, |editor| editor.emit(Effect::PickAddition)),
    Command::new("open-example", icon::LuBookOpen, Editor::open_example),
    Command::new("cancel-import", icon::LuX, Editor::cancel_import)
        .when(|editor| editor.shell.transfer.reading.is_some()),
];

#[derive(Debug, Default)]
pub struct Transfer {
    /// The name of the file that is being read.
    pub reading: Option<String>,
    /// How much of it has been, from 0 to 1.
    pub progress: Option<f64>,
    /// With the name of the file that raised it.
    pub question: Option<(String, Question)>,
    /// Whether it is for the open board.
    pub is_addition: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    Reading(String),
    /// The file that is being read is to be added to the open board.
    Adding,
    Progress(f64),
    /// `Found`, for a file that is one board.
    Read(String, Result<Imported, Phrase>),
    Found(String, Result<Found, Phrase>),
    Answer(Choices),
    Passphrase(String),
}

pub(super) fn update(editor: &mut Editor, msg: Msg) {
    match msg {
        Msg::Reading(name) => {
            editor.clear_notices();
            editor.shell.chrome.dialog.take_if(|dialog| *dialog == Dialog::Import);
            editor.shell.transfer = Transfer { reading: Some(name), ..Transfer::default() };
        }
        Msg::Adding => editor.shell.transfer.is_addition = true,
        Msg::Progress(share) => editor.shell.transfer.progress = Some(share),
        Msg::Read(name, outcome) => update(editor, Msg::Found(name, outcome.map(Found::from))),
        Msg::Found(name, outcome) => {
            (editor.shell.transfer.reading, editor.shell.transfer.progress) = (None, None);
            match outcome {
                Ok(Found { question: Some(question), problems, .. }) => {
                    (editor.shell.transfer.question, editor.shell.chrome.dialog) =
                        (Some((name, question)), Some(Dialog::Import));
                    problems.into_iter().for_each(|why| editor.alert(why));
                }
                Ok(imported) => editor.take_imported(imported),
                Err(why) => editor.alert(phrase!("import-refused", name = markdown::shorten(&name, 60), why = why)),
            }
        }
        Msg::Answer(choices) => editor.read_again(Effect::ImportAgain(choices)),
        Msg::Passphrase(passphrase) => editor.read_again(Effect::Unseal(passphrase)),
    }
}

pub fn example(lang: Lang) -> &'static str {
    match lang {
        Lang::En => include_str!("../../examples/boards/bakery.en.kairos.json"),
        Lang::Fr => include_str!("../../examples/boards/bakery.fr.kairos.json"),
    }
}

fn counts(records: &[Record]) -> Phrase {
    let count = |kind: Kind| records.iter().filter(|record| record.key().kind == kind).count();
    phrase!("import-done", cards = count(Kind::Card), links = count(Kind::Link), groups = count(Kind::Group))
}

impl Editor {
    pub(super) fn import_pasted(&mut self, text: String) {
        self.emit(Effect::ImportText { name: self.say(&phrase!("import-pasted")), text });
    }

    fn read_again(&mut self, effect: Effect) {
        self.shell.transfer.reading = self.shell.transfer.question.take().map(|(name, _)| name);
        self.shell.chrome.dialog = None;
        self.clear_notices();
        self.emit(effect);
    }

    fn take_imported(&mut self, Found { records, mut problems, conversations, boards, workflows, briefs, .. }: Found) {
        let (backed_up, others): (Vec<_>, Vec<_>) = boards.into_iter().partition(|board| board.summary.is_some());
        let mut report = (!records.is_empty()).then(|| counts(&records));
        match std::mem::take(&mut self.shell.transfer.is_addition) {
            _ if records.is_empty() => {}
            true if self.add_records(records.clone(), &mut problems) => {}
            true => return,
            false => {
                self.shell.chrome.dialog = None;
                let doc = self.imported_board(records);
                self.open(doc);
            }
        }
        let mut add = |more: Phrase| {
            report = Some(report.take().map_or(more.clone(), |it| phrase!("import-both", first = it, second = more)))
        };
        let is_alone = backed_up.is_empty();
        if !workflows.is_empty() {
            add(phrase!("import-workflows", count = workflows.len()));
            self.add_workflows(workflows, is_alone);
        }
        if !briefs.is_empty() {
            add(phrase!("import-briefs", count = briefs.len()));
            self.add_briefs(briefs, is_alone);
        }
        if !conversations.is_empty() {
            self.leave_builder_for_blank();
            add(phrase!("import-conversations", count = conversations.len()));
            self.add_captures(conversations);
        }
        if !others.is_empty() {
            add(phrase!("import-other-boards", count = others.len()));
        }
        for board in others {
            let doc = self.imported_board(board.records);
            self.shell.storage.keep_until_saved(doc);
        }
        self.save_soon();
        match report {
            _ if !backed_up.is_empty() => self.restore_backup(backed_up, problems),
            Some(counts) if problems.is_empty() => self.inform(counts),
            Some(counts) => self.notify(Notice {
                details: problems,
                ..Notice::new(phrase!("import-done-with-problems", counts = counts))
            }),
            None => {}
        }
    }

    /// One undo step. False if the board refused it.
    fn add_records(&mut self, records: Vec<Record>, problems: &mut Vec<Phrase>) -> bool {
        let items = oldest_first(records.iter().filter_map(Record::item).cloned());
        self.finish_typing();
        if !self.add_copies(items, self.drop_point()) {
            return false;
        }
        if records.iter().any(|record| matches!(record, Record::Message(_) | Record::Proposal(_))) {
            problems.push(phrase!("import-only-cards"));
        }
        records
            .into_iter()
            .filter(|record| matches!(record, Record::Capture(_)))
            .for_each(|capture| self.doc.keep(capture));
        true
    }

    /// What is imported from a private board is private too.
    fn imported_board(&mut self, records: Vec<Record>) -> Document {
        let mut doc = Document::unsaved(self.new_id(), records, self.now);
        doc.is_private = self.doc.is_secret();
        doc
    }

    fn open_example(&mut self) {
        match kairos::read_own(example(self.lang())) {
            Ok(records) => {
                let doc = Document::unsaved(self.new_id(), records, self.now);
                self.open(doc);
            }
            Err(why) => self.alert(why),
        }
    }

    fn cancel_import(&mut self) {
        self.shell.transfer = Transfer::default();
        self.emit(Effect::CancelImport);
    }
}
