use super::{
    Msg,
    features::{catalogue::Errand, device, workflows::pictures},
    kernel::{copies::Clip, document::Batch, settings::Settings},
    services::{judging, shelf},
};
use crate::{
    assistant::wire::HttpRequest,
    board::{Id, Text},
    formats::{Choices, svg::Picture},
    service,
    text::meaning::Reading,
};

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
    /// Reads a board for an errand, and not to open it.
    FetchBoard(Id, Errand),
    ListBoards,
    /// Removes from every store those of these boards that are in the bin.
    EraseBoards(Vec<Id>),
    /// Reports how storage stands, after asking that it be persistent or not.
    CheckStorage {
        asks: bool,
    },
    /// `unsaved` is what is ahead of storage, as the file has it: boards under their ids, and anything else under an
    /// empty one. The passphrase may be empty.
    BackUp {
        unsaved: Vec<(Id, String)>,
        passphrase: String,
    },
    /// Reloads the page, into the build that has arrived.
    Update,
    Write(Batch),
    Shelve(Vec<shelf::Write>),
    ReadShelf(shelf::Path),
    /// Takes a number for a brief that no tab has had: this one if it is still free, else the next.
    ClaimNumber(service::Ticket, u32),
    /// As a PNG at this scale, for a recording.
    DrawShot(Box<pictures::Order>, Picture, f64),
    /// Shows this board's address, and remembers it as the one to reopen.
    ShowAddress(Id),
    /// For a private board.
    HideAddress,
    SaveSettings(Settings),
    /// Keeps a key, encrypted, for an origin. An empty one deletes what is there.
    StoreKey {
        origin: String,
        key: String,
    },
    Worker(service::Request),
    /// Streams a model's reply, in place of any that is under way.
    Stream(service::Ticket, HttpRequest),
    /// As `Stream`, from the model on this device. It takes an OpenAI request's body.
    StreamOnDevice(service::Ticket, String),
    CancelStream,
    /// A request of the connection test, in place of its last. `None` only ends that one.
    Probe(Option<(service::Ticket, HttpRequest)>),
    /// In place of the last such request.
    ManageModels(device::Request),
    /// Has the meaning model read these, fetching it first if need be.
    Embed(Vec<Text>),
    StopEmbedding,
    StoreVectors(Id, Vec<Reading>),
    /// Deletes the on-device models, and all that they have made of the cards.
    ForgetMeanings,
    PickFile,
    PickFolder,
    /// A file to add to the open board.
    PickAddition,
    ImportText {
        name: String,
        text: String,
    },
    /// The last files again, now that their question has been answered.
    ImportAgain(Choices),
    /// The last file again, with this passphrase.
    Unseal(String),
    /// As a PNG, at the first of these scales that the browser can draw.
    Documents(super::services::documents::DocumentJob),
    DownloadPicture {
        name: String,
        picture: Picture,
        scales: [f64; 2],
    },
    CancelImport,
    Download {
        name: String,
        mime: &'static str,
        text: String,
    },
    Judge(judging::Job),
    /// The last files again, read in the way that the user chose.
    ImportAs(crate::formats::guess::Way, Choices),
}
