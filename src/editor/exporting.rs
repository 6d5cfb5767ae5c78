//! The board, or a part of it, as a file for other programs.

use std::sync::Arc;

use icondata_lu as icon;

use super::{Editor, Effect, chrome::Dialog, commands::Command, notices::Notice};
use crate::{
    board::{Board, Header, Item, Point},
    formats::{self, json_canvas, kairos, mermaid, record::Record, svg},
    phrase,
    text::markdown,
};

/// What browsers are asked to draw: at first a size that desktop ones allow, then one that phones do.
const PICTURE_AREAS: [f64; 2] = [67_108_864.0, 16_777_216.0];
const PICTURE_SIDE: f64 = 16_384.0;

pub(super) const COMMANDS: &[Command] = &[
    Command::new("export", icon::LuDownload, Editor::show_export),
    Command::new("export-kairos", icon::LuDownload, Editor::export_kairos),
    Command::new("export-canvas", icon::LuDownload, |editor| {
        let board = editor.exported();
        editor.download("canvas", json_canvas::write(&board))
    }),
    Command::new("export-markdown", icon::LuFileText, |editor| {
        let board = editor.exported();
        editor.download("md", formats::markdown::write(&board, &editor.title(), editor.lang()))
    }),
    Command::new("export-mermaid", icon::LuWorkflow, Editor::export_mermaid),
    Command::new("export-svg", icon::LuPenTool, |editor| {
        let board = editor.exported();
        editor.download("svg", svg::write(&board).svg)
    }),
    Command::new("export-png", icon::LuImage, Editor::export_png),
];

/// They apply only while their dialog shows.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Options {
    pub only_selection: bool,
    pub with_archived: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    Options(Options),
    /// The scale that the picture was drawn at.
    Pictured(Result<f64, String>),
}

pub(super) fn update(editor: &mut Editor, msg: Msg) {
    match msg {
        Msg::Options(options) => editor.view.export = options,
        Msg::Pictured(Ok(1.0..)) => {}
        Msg::Pictured(Ok(scale)) => editor
            .offer_until_dismissed(phrase!("export-scaled", value = (100.0 * scale).ceil() as usize), "export-svg"),
        Msg::Pictured(Err(why)) => editor
            .notify(Notice { action: Some("export-svg"), ..Notice::error(phrase!("export-no-picture", why = why)) }),
    }
}

/// The scales to try, the sharpest first.
pub fn picture_scales(size: Point) -> [f64; 2] {
    PICTURE_AREAS.map(|area| (area / (size.x * size.y)).sqrt().min(PICTURE_SIDE / size.x.max(size.y)).min(2.0))
}

impl Editor {
    fn show_export(&mut self) {
        self.view.export = Options { only_selection: self.chosen_cards().len() > 1, with_archived: false };
        self.shell.chrome.dialog = Some(Dialog::Export);
    }

    fn export_options(&self) -> Options {
        if self.shell.chrome.dialog == Some(Dialog::Export) { self.view.export } else { Options::default() }
    }

    fn selected_part(&self) -> Vec<Item> {
        std::iter::once(Item::Header(self.board().header().clone())).chain(self.excerpt()).collect()
    }

    /// An archived card is either left out, or shown as any other.
    fn exported(&mut self) -> Board {
        let archived = self.board().cards().len() - self.board().active_card_count();
        if archived > 0 && self.shell.chrome.dialog != Some(Dialog::Export) {
            self.offer(phrase!("export-no-archived", count = archived), "export");
        }
        let Options { only_selection, with_archived } = self.export_options();
        let items = if only_selection { self.selected_part() } else { self.board().unordered_items().collect() };
        let shown = items.into_iter().filter_map(|item| match item {
            Item::Card(mut card) if card.archived => with_archived.then(|| {
                Arc::make_mut(&mut card).archived = false;
                Item::Card(card)
            }),
            other => Some(other),
        });
        Board::from_items(shown.collect()).0
    }

    fn export_kairos(&mut self) {
        let part = || self.selected_part().into_iter().map(Record::Item).collect();
        let mut records = if self.export_options().only_selection { part() } else { self.doc.records() };
        for record in &mut records {
            if let Record::Item(Item::Header(header)) = record {
                *header = Header { deleted: 0, ..Header::clone(header) }.into();
            }
        }
        self.download("kairos.json", kairos::write(&records));
    }

    fn export_mermaid(&mut self) {
        let board = self.exported();
        let text = mermaid::write(&board);
        if board.links().len() > mermaid::MAX_LINKS || text.len() > mermaid::MAX_CHARS {
            self.offer_until_dismissed(phrase!("export-large-mermaid"), "export");
        }
        self.download("mmd", text);
    }

    fn export_png(&mut self) {
        let (picture, name) = (svg::write(&self.exported()), self.file_name(&self.title(), "png"));
        self.shell.chrome.dialog.take_if(|dialog| *dialog == Dialog::Export);
        self.emit(Effect::DownloadPicture { name, scales: picture_scales(picture.size), picture });
    }

    fn title(&self) -> String {
        Some(self.doc.summary().title)
            .filter(|title| !title.is_empty())
            .unwrap_or_else(|| self.say(&phrase!("untitled")))
    }

    fn file_name(&self, title: &str, extension: &str) -> String {
        let stem = title.replace(|c: char| c.is_control() || "/\\:*?\"<>|…".contains(c), " ");
        let stem = Some(stem).filter(|stem| !stem.trim().is_empty()).unwrap_or_else(|| self.say(&phrase!("untitled")));
        format!("{}.{extension}", markdown::head(stem.trim(), 80))
    }

    pub(super) fn download(&mut self, extension: &str, text: String) {
        self.shell.chrome.dialog.take_if(|dialog| *dialog == Dialog::Export);
        self.download_as(&self.title(), extension, text);
    }

    pub(super) fn download_as(&mut self, title: &str, extension: &str, text: String) {
        // Given a JSON type, some browsers would add `.json` to a `.canvas` name.
        self.emit(Effect::Download { name: self.file_name(title, extension), mime: "application/octet-stream", text });
    }
}
