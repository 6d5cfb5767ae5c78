//! Copy, cut, paste and duplicate. Other programs get the cards' text; Kairos gets the cards with their links.

use std::sync::Arc;

use icondata_lu as icon;

use crate::{
    board::{Id, Item, Link, Origin, Point, Rect, oldest_first},
    editor::{
        Effect,
        kernel::{Context, Feature, Handle, cards::has_nodes, commands::Row, copies::Clip},
        services::documents::Job,
    },
    formats::{self, kairos, prose, record::Record},
    phrase,
    text::pasted_lists,
};

type Command = Row<fn(&mut Clipboard, &mut Context)>;

pub(crate) const COMMANDS: &[Command] = &[
    Command::new("copy", icon::LuCopy, |clipboard, cx| clipboard.copy(cx, &cx.scene().excerpt()))
        .keys(&["Mod+C"])
        .when(has_nodes),
    Command::new("cut", icon::LuScissors, Clipboard::cut).keys(&["Mod+X"]).when(has_nodes),
    Command::new("paste", icon::LuClipboardPaste, Clipboard::ask_for_clipboard).keys(&["Mod+V"]),
    Command::new("duplicate", icon::LuCopyPlus, |_, cx| duplicate(cx)).keys(&["D"]).when(has_nodes),
];

/// A menu can only read the clipboard's text, so the last copy is remembered in order to know it again.
#[derive(Debug, Default)]
pub struct Clipboard {
    last: Clip,
    /// Where the menu was that asked to paste.
    spot: Option<Point>,
    /// The links that the last cut severed, and their board. The first paste there ties them again.
    severed: Option<(Id, Vec<Arc<Link>>)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    Paste(Clip),
    /// The browser would not let the page read the clipboard.
    Denied,
}

impl Handle<Msg> for Clipboard {
    fn update(&mut self, cx: &mut Context, msg: Msg) {
        let last = self.last.clone();
        let spot = self.spot.take();
        match msg {
            Msg::Paste(clip)
                if clip.board.is_empty() && !clip.text.is_empty() && clip.text.lines().eq(last.text.lines()) =>
            {
                self.paste(cx, last, spot)
            }
            Msg::Paste(clip) => self.paste(cx, clip, spot),
            Msg::Denied if last.board.is_empty() => cx.inform(phrase!("paste-denied")),
            Msg::Denied => self.paste(cx, last, spot),
        }
    }
}

impl Clipboard {
    fn copy(&mut self, cx: &mut Context, items: &[Item]) {
        let texts: Vec<&str> = items
            .iter()
            .filter(|item| item.rect().is_some() && !item.text().is_empty())
            .map(|item| &**item.text())
            .collect();
        let clip = Clip {
            html: String::new(),
            text: texts.join("\n\n"),
            board: kairos::write(&items.iter().cloned().map(Record::Item).collect::<Vec<_>>()),
        };
        self.last = clip.clone();
        self.severed = None;
        cx.put_on_clipboard(clip);
    }

    fn cut(&mut self, cx: &mut Context) {
        let items = cx.scene().excerpt();
        self.copy(cx, &items);
        let nodes = cx.scene().shown_nodes_of_selection();
        let links = nodes.iter().flat_map(|node| cx.board().links_of(node));
        let outer = links.filter(|link| !nodes.contains(&link.from) || !nodes.contains(&link.to));
        self.severed = Some((cx.doc.id.clone(), outer.cloned().collect()));
        cx.remove(items.iter().map(Item::key).collect());
    }

    fn paste(&mut self, cx: &mut Context, clip: Clip, spot: Option<Point>) {
        cx.finish_typing();
        cx.rewind_drag();
        if clip.board.is_empty() && formats::is_document(&clip.text) {
            return cx.import_pasted(clip.text);
        }
        if clip.board.is_empty() && is_rich(&clip.html) {
            self.spot = spot;
            return cx.work_on_documents(Job::Convert {
                plain: pasted_lists::indented(&clip.text, &clip.html),
                html: clip.html,
            });
        }
        let records = kairos::read_own(&clip.board).unwrap_or_default();
        let own = oldest_first(records.iter().filter_map(Record::item).cloned());
        let has_nodes = own.iter().any(|item| item.rect().is_some());
        let items = if has_nodes {
            Ok(own)
        } else {
            prose::items(&pasted_lists::indented(&clip.text, &clip.html), Origin::User)
        };
        let under_pointer = cx.pointer.last_seen.map(|at| cx.camera.to_world(at));
        let centre = spot.or(under_pointer).unwrap_or(cx.scene().drop_point());
        let severed = self.severed.take_if(|(board, _)| *board == cx.doc.id && clip.board == self.last.board);
        let mut links = severed.map(|(_, links)| links).unwrap_or_default();
        // The cut may have been undone.
        links.retain(|link| cx.board().link(&link.id).is_none());
        match items {
            Ok(items) if items.is_empty() => cx.inform(phrase!("paste-nothing")),
            Ok(items) => _ = cx.add_linked_copies(items, &links, centre),
            Err(refusal) => cx.alert(refusal.phrase()),
        }
    }

    fn ask_for_clipboard(&mut self, cx: &mut Context) {
        self.spot = Some(cx.scene().drop_point());
        cx.emit(Effect::ReadClipboard);
    }
}

/// Whether it has more than its plain text and the nesting of its lists would give.
fn is_rich(html: &str) -> bool {
    ["<a ", "<strong", "<b>", "<em>", "<i>", "<h1", "<h2", "<h3"].iter().any(|tag| html.contains(tag))
}

fn duplicate(cx: &mut Context) {
    let items = cx.scene().excerpt();
    let centre = Rect::enclosing(items.iter().filter_map(Item::rect)).unwrap_or_default().centre();
    cx.add_copies(items, centre);
}

impl Feature for Clipboard {}
