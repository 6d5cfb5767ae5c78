//! Text that goes out as a file, or comes in to be read as one.

use crate::{
    editor::{
        Effect,
        kernel::{Context, Scene, chrome::Dialog},
    },
    phrase,
    text::markdown,
};

impl<'a> Scene<'a> {
    pub(crate) fn title(self) -> String {
        Some(self.doc().summary().title)
            .filter(|title| !title.is_empty())
            .unwrap_or_else(|| self.say(&phrase!("untitled")))
    }

    pub(crate) fn file_name(self, title: &str, extension: &str) -> String {
        let stem = title.replace(|c: char| c.is_control() || "/\\:*?\"<>|…".contains(c), " ");
        let stem = Some(stem).filter(|stem| !stem.trim().is_empty()).unwrap_or_else(|| self.say(&phrase!("untitled")));
        format!("{}.{extension}", markdown::head(stem.trim(), 80))
    }
}

impl Context<'_> {
    pub(crate) fn download(&mut self, extension: &str, text: String) {
        self.chrome.dialog.take_if(|dialog| *dialog == Dialog::Export);
        self.download_as(&self.scene().title(), extension, text);
    }

    pub(crate) fn download_as(&mut self, title: &str, extension: &str, text: String) {
        // Given a JSON type, some browsers would add `.json` to a `.canvas` name.
        self.emit(Effect::Download {
            name: self.scene().file_name(title, extension),
            mime: "application/octet-stream",
            text,
        });
    }

    pub(crate) fn import_pasted(&mut self, text: String) {
        self.emit(Effect::ImportText { name: self.say(&phrase!("import-pasted")), text });
    }
}
