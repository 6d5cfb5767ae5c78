use super::{Msg, clipboard::Clip, settings::Settings, storage::Batch};
use crate::{assistant::openai::HttpRequest, board::Id, service};

/// What the editor asks of the world. Results come back as messages.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Sends the message after so many milliseconds.
    After(u32, Msg),
    /// Sends the message before the next frame is drawn.
    NextFrame(Msg),
    /// Sends the message again once [`super::Editor::complete`] has been called.
    WhenComplete(Msg),
    Copy(Clip),
    ReadClipboard,
    LoadBoard(Id),
    ListBoards,
    Write(Batch),
    /// Shows this board's address, and remembers it as the one to reopen.
    ShowAddress(Id),
    SaveSettings(Settings),
    Worker(service::Request),
    /// Streams a model's reply, in place of any that is under way.
    Stream(service::Ticket, HttpRequest),
    CancelStream,
    PickFile,
    CancelImport,
    Download {
        name: String,
        mime: &'static str,
        text: String,
    },
}
