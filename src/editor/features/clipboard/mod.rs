//! Copy, cut, paste and duplicate. Other programs get the cards' text; Kairos gets the cards with their links.

use icondata_lu as icon;

use crate::{
    board::{Item, Origin, Point, Rect, oldest_first},
    editor::{
        Effect,
        kernel::{Context, Feature, Handle, cards::has_nodes, commands::Row, copies::Clip},
    },
    formats::{self, kairos, prose, record::Record},
    phrase,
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
}

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    Paste(Clip),
    /// The browser would not let the page read the clipboard.
    Denied,
}

impl Handle<Msg> for Clipboard {
    fn update(&mut self, cx: &mut Context, msg: Msg) {
        let Clipboard { last, spot } = self;
        let last = last.clone();
        let spot = spot.take();
        match msg {
            Msg::Paste(clip)
                if clip.board.is_empty() && !clip.text.is_empty() && clip.text.lines().eq(last.text.lines()) =>
            {
                paste(cx, last, spot)
            }
            Msg::Paste(clip) => paste(cx, clip, spot),
            Msg::Denied if last.board.is_empty() => cx.inform(phrase!("paste-denied")),
            Msg::Denied => paste(cx, last, spot),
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
        cx.put_on_clipboard(clip);
    }

    fn cut(&mut self, cx: &mut Context) {
        let items = cx.scene().excerpt();
        self.copy(cx, &items);
        cx.remove(items.iter().map(Item::key).collect());
    }

    fn ask_for_clipboard(&mut self, cx: &mut Context) {
        self.spot = Some(cx.scene().drop_point());
        cx.emit(Effect::ReadClipboard);
    }
}

fn duplicate(cx: &mut Context) {
    let items = cx.scene().excerpt();
    let centre = Rect::enclosing(items.iter().filter_map(Item::rect)).unwrap_or_default().centre();
    cx.add_copies(items, centre);
}

fn paste(cx: &mut Context, clip: Clip, spot: Option<Point>) {
    cx.finish_typing();
    cx.rewind_drag();
    if clip.board.is_empty() && formats::is_document(&clip.text) {
        return cx.import_pasted(clip.text);
    }
    let own = kairos::read_own(&clip.board).into_iter().flatten();
    let own = oldest_first(own.filter_map(|record| if let Record::Item(item) = record { Some(item) } else { None }));
    let under_pointer = cx.pointer.last_seen.map(|at| cx.camera.to_world(at));
    let centre = spot.or(under_pointer).unwrap_or(cx.scene().drop_point());
    match if own.iter().any(|item| item.rect().is_some()) { Ok(own) } else { prose::items(&clip.text, Origin::User) } {
        Ok(items) if items.is_empty() => cx.inform(phrase!("paste-nothing")),
        Ok(items) => _ = cx.add_copies(items, centre),
        Err(refusal) => cx.alert(refusal.phrase()),
    }
}

impl Feature for Clipboard {}
