//! Files in and out, and the example board.

use icondata_lu as icon;

use super::{Editor, Effect, commands::Command, notices::Notice, storage::Document};
use crate::{
    formats::{Imported, json_canvas, kairos},
    i18n::{Lang, Phrase},
    phrase,
    text::markdown,
};

pub(super) const COMMANDS: &[Command] = &[
    Command::new("import", icon::LuUpload, |editor| editor.emit(Effect::PickFile)).keys(&["Mod+O"]),
    Command::new("export-kairos", icon::LuDownload, |editor| {
        editor.download("kairos.json", kairos::write(&editor.doc.records()))
    }),
    Command::new("export-canvas", icon::LuDownload, |editor| {
        editor.download("canvas", json_canvas::write(editor.board()))
    }),
    Command::new("open-example", icon::LuBookOpen, Editor::open_example),
    Command::new("cancel-import", icon::LuX, Editor::cancel_import)
        .when(|editor| editor.shell.transfer.reading.is_some()),
];

#[derive(Debug, Default)]
pub struct Transfer {
    /// The name of the file that is being read.
    pub reading: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    Reading(String),
    Read(String, Result<Imported, Phrase>),
}

pub(super) fn update(editor: &mut Editor, msg: Msg) {
    match msg {
        Msg::Reading(name) => {
            editor.clear_notices();
            editor.shell.transfer.reading = Some(name);
        }
        Msg::Read(name, outcome) => {
            editor.shell.transfer.reading = None;
            match outcome {
                Ok(imported) => editor.open_imported(imported),
                Err(why) => editor.alert(phrase!("import-refused", name = markdown::shorten(&name, 60), why = why)),
            }
        }
    }
}

pub fn example(lang: Lang) -> &'static str {
    match lang {
        Lang::En => include_str!("../../examples/boards/bakery.en.kairos.json"),
        Lang::Fr => include_str!("../../examples/boards/bakery.fr.kairos.json"),
    }
}

impl Editor {
    fn open_imported(&mut self, Imported { records, problems }: Imported) {
        let doc = Document::unsaved(self.new_id(), records, self.now);
        self.open(doc);
        let board = self.board();
        let counts = phrase!(
            "import-done",
            cards = board.cards().len(),
            links = board.links().len(),
            groups = board.groups().len()
        );
        let text = if problems.is_empty() { counts } else { phrase!("import-done-with-problems", counts = counts) };
        self.notify(Notice { details: problems, ..Notice::new(text) });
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
        self.shell.transfer.reading = None;
        self.emit(Effect::CancelImport);
    }

    pub(super) fn download(&mut self, extension: &str, text: String) {
        self.download_as(&self.doc.summary().title, extension, text);
    }

    pub(super) fn download_as(&mut self, title: &str, extension: &str, text: String) {
        let title = Some(title.to_owned()).filter(|title| !title.trim().is_empty());
        let stem = title.unwrap_or_else(|| self.say(&phrase!("untitled"))).replace(|c| "/\\:*?\"<>|…".contains(c), " ");
        let name = format!("{}.{extension}", markdown::head(stem.trim(), 80));
        // Given a JSON type, some browsers would add `.json` to a `.canvas` name.
        self.emit(Effect::Download { name, mime: "application/octet-stream", text });
    }
}
