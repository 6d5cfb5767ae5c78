//! What is asked of the browser about documents and pictures, and what it makes of one.

use serde::Deserialize;

use crate::{
    assistant::source::Source,
    board::{Id, sourced::Picture},
    editor::{Effect, kernel::Context},
};

/// The board that files are for.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Target {
    pub board: Id,
    /// `None` for a private board, whose files stay in memory.
    pub in_storage: Option<Id>,
    /// The source and the page that a picture is cut from.
    pub region: Option<(Id, usize)>,
}

/// A file of a vault, and the cards that name it.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Wanted {
    pub path: String,
    pub cards: Vec<Id>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Job {
    /// The files that have been offered.
    Take(Target),
    Attach(Target, Vec<Wanted>),
    /// `None` gives up.
    Unlock(Option<String>),
    /// Of the PDF that the reader has open: its capture and its file.
    ReadText(Id, String),
    /// Pastes rich text as Markdown, or else as `plain`.
    Convert {
        html: String,
        plain: String,
    },
    /// Each entry is a path, with its text or its file.
    SaveZip {
        name: String,
        texts: Vec<(String, String)>,
        files: Vec<(String, String)>,
    },
}

/// A [`Job`], which only the crate can look into.
#[derive(Clone, Debug, PartialEq)]
pub struct DocumentJob(pub(crate) Job);

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub(crate) enum Arrival {
    Picture(Picture),
    Pdf { title: String, pages: usize, source: Source },
    Article { title: String, markdown: String, source: Source },
}

impl Context<'_> {
    pub(crate) fn work_on_documents(&mut self, job: Job) {
        self.emit(Effect::Documents(DocumentJob(job)));
    }
}
