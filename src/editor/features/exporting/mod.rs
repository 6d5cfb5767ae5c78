//! The board, or a part of it, as a file for other programs.

use std::sync::Arc;

use icondata_lu as icon;

use crate::{
    board::{Board, Header, Item, Point},
    editor::{
        Effect,
        features::{sources, transfer},
        kernel::{
            Context, Event, Feature, Handle, Scene,
            chrome::Dialog,
            commands::{Row, command},
            notices::Notice,
        },
        services::documents::Job,
    },
    formats::{self, json_canvas, kairos, mermaid, record::Record, svg},
    phrase,
};

/// What browsers are asked to draw: at first a size that desktop ones allow, then one that phones do.
const PICTURE_AREAS: [f64; 2] = [67_108_864.0, 16_777_216.0];
const PICTURE_SIDE: f64 = 16_384.0;

type Command = Row<fn(&mut Options, &mut Context)>;

pub(crate) const COMMANDS: &[Command] = &[
    Command::new("export", icon::LuDownload, Options::show_export),
    Command::new("export-kairos", icon::LuDownload, Options::export_kairos),
    Command::new("export-canvas", icon::LuDownload, |options, cx| {
        let board = options.exported(cx);
        cx.download("canvas", json_canvas::write(&board))
    }),
    Command::new("export-vault", icon::LuFolderArchive, Options::export_vault),
    Command::new("export-markdown", icon::LuFileText, |options, cx| {
        let board = options.exported(cx);
        cx.download("md", formats::markdown::write(&board, &cx.scene().title(), cx.lang()))
    }),
    Command::new("export-mermaid", icon::LuWorkflow, Options::export_mermaid),
    Command::new("export-svg", icon::LuPenTool, |options, cx| {
        let board = options.exported(cx);
        cx.download("svg", svg::write(&board).svg)
    }),
    Command::new("export-png", icon::LuImage, Options::export_png),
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

impl Handle<Msg> for Options {
    fn update(&mut self, cx: &mut Context, msg: Msg) {
        match msg {
            Msg::Options(options) => *self = options,
            Msg::Pictured(Ok(1.0..)) => {}
            Msg::Pictured(Ok(scale)) => cx.offer_until_dismissed(
                phrase!("export-scaled", value = (100.0 * scale).ceil() as usize),
                command!("export-svg"),
            ),
            Msg::Pictured(Err(why)) => cx.notify(Notice {
                action: Some(command!("export-svg").name),
                ..Notice::error(phrase!("export-no-picture", why = why))
            }),
        }
    }
}

/// The scales to try, the sharpest first.
pub fn picture_scales(size: Point) -> [f64; 2] {
    PICTURE_AREAS.map(|area| (area / (size.x * size.y)).sqrt().min(PICTURE_SIDE / size.x.max(size.y)).min(2.0))
}

impl Options {
    fn show_export(&mut self, cx: &mut Context) {
        *self = Options { only_selection: cx.scene().chosen_cards().len() > 1, with_archived: false };
        cx.chrome.dialog = Some(Dialog::Export);
    }

    fn export_options(&self, scene: Scene) -> Options {
        if scene.chrome().dialog == Some(Dialog::Export) { *self } else { Options::default() }
    }

    /// An archived card is either left out, or shown as any other.
    fn exported(&mut self, cx: &mut Context) -> Board {
        let archived = cx.board().cards().len() - cx.board().active_card_count();
        if archived > 0 && cx.chrome.dialog != Some(Dialog::Export) {
            cx.offer(phrase!("export-no-archived", count = archived), command!("export"));
        }
        let Options { only_selection, with_archived } = self.export_options(cx.scene());
        let items = if only_selection { selected_part(cx.scene()) } else { cx.board().unordered_items().collect() };
        let shown = items.into_iter().filter_map(|item| match item {
            Item::Card(mut card) if card.archived => with_archived.then(|| {
                Arc::make_mut(&mut card).archived = false;
                Item::Card(card)
            }),
            other => Some(other),
        });
        Board::from_items(shown.collect()).0
    }

    fn export_kairos(&mut self, cx: &mut Context) {
        let part = || selected_part(cx.scene()).into_iter().map(Record::Item).collect();
        let mut records = if self.export_options(cx.scene()).only_selection { part() } else { cx.doc.records() };
        for record in &mut records {
            if let Record::Item(Item::Header(header)) = record {
                *header = Header { deleted: 0, ..Header::clone(header) }.into();
            }
        }
        cx.download("kairos.json", kairos::write_with_files(&records));
        transfer::returning::note_copy(cx, &Vec::from_iter(records.iter().filter_map(Record::item).cloned()));
    }

    fn export_vault(&mut self, cx: &mut Context) {
        let (canvas, files) = json_canvas::vault::write_vault(&self.exported(cx), &sources::all(cx.scene()));
        let [name, path] = ["zip", "canvas"].map(|extension| cx.scene().file_name(&cx.scene().title(), extension));
        cx.chrome.dialog.take_if(|dialog| *dialog == Dialog::Export);
        cx.work_on_documents(Job::SaveZip { name, texts: vec![(path, canvas)], files });
    }

    fn export_mermaid(&mut self, cx: &mut Context) {
        let board = self.exported(cx);
        let text = mermaid::write(&board);
        if board.links().len() > mermaid::MAX_LINKS || text.len() > mermaid::MAX_CHARS {
            cx.offer_until_dismissed(phrase!("export-large-mermaid"), command!("export"));
        }
        cx.download("mmd", text);
    }

    fn export_png(&mut self, cx: &mut Context) {
        let picture = svg::write(&self.exported(cx));
        let name = cx.scene().file_name(&cx.scene().title(), "png");
        cx.chrome.dialog.take_if(|dialog| *dialog == Dialog::Export);
        cx.emit(Effect::DownloadPicture { name, scales: picture_scales(picture.size), picture });
    }
}

fn selected_part(scene: Scene) -> Vec<Item> {
    std::iter::once(Item::Header(scene.board().header().clone())).chain(scene.excerpt()).collect()
}

impl Feature for Options {
    fn on(&mut self, _: &mut Context, event: &Event) {
        if let Event::Opened = event {
            *self = Options::default();
        }
    }
}
