//! Copy, cut, paste and duplicate. Other programs get the cards' text; Kairos gets the cards with their links.

use std::sync::Arc;

use icondata_lu as icon;

use super::{Editor, Effect, cards::has_nodes, commands::Command};
use crate::{
    board::{Change, Field, Id, Item, Map, Origin, Point, Rect, oldest_first},
    formats::{self, kairos, prose, record::Record},
    phrase,
};

pub(super) const COMMANDS: &[Command] = &[
    Command::new("copy", icon::LuCopy, |editor| editor.copy(&editor.excerpt())).keys(&["Mod+C"]).when(has_nodes),
    Command::new("cut", icon::LuScissors, Editor::cut).keys(&["Mod+X"]).when(has_nodes),
    Command::new("paste", icon::LuClipboardPaste, Editor::ask_for_clipboard).keys(&["Mod+V"]),
    Command::new("duplicate", icon::LuCopyPlus, Editor::duplicate).keys(&["D"]).when(has_nodes),
];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Clip {
    pub text: String,
    /// Kairos JSON, or nothing if the text comes from elsewhere.
    pub board: String,
    /// For programs that take rich text.
    pub html: String,
}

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

pub(super) fn update(editor: &mut Editor, msg: Msg) {
    let Clipboard { last, spot } = &mut editor.shell.clipboard;
    let (last, spot) = (last.clone(), spot.take());
    match msg {
        Msg::Paste(clip)
            if clip.board.is_empty() && !clip.text.is_empty() && clip.text.lines().eq(last.text.lines()) =>
        {
            editor.paste(last, spot)
        }
        Msg::Paste(clip) => editor.paste(clip, spot),
        Msg::Denied if last.board.is_empty() => editor.inform(phrase!("paste-denied")),
        Msg::Denied => editor.paste(last, spot),
    }
}

impl Editor {
    /// The selected cards and groups, what they show, and the links among them. Oldest first.
    pub(super) fn excerpt(&self) -> Vec<Item> {
        let (board, nodes) = (self.board(), self.shown_nodes_of_selection());
        let outgoing = nodes.iter().flat_map(|id| board.links_of(id).filter(move |link| link.from == *id));
        let links = outgoing.filter(|link| nodes.contains(&link.to)).cloned().map(Item::Link);
        oldest_first(nodes.iter().filter_map(|id| board.item(&board.node_key(id)?)).chain(links))
    }

    fn copy(&mut self, items: &[Item]) {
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
        self.shell.clipboard.last = clip.clone();
        self.put_on_clipboard(clip);
    }

    pub(super) fn put_on_clipboard(&mut self, clip: Clip) {
        self.withdraw("copy-refused");
        self.emit(Effect::Copy(clip));
    }

    fn cut(&mut self) {
        let items = self.excerpt();
        self.copy(&items);
        self.remove(items.iter().map(Item::key).collect());
    }

    fn duplicate(&mut self) {
        let items = self.excerpt();
        let centre = Rect::enclosing(items.iter().filter_map(Item::rect)).unwrap_or_default().centre();
        self.add_copies(items, centre);
    }

    fn ask_for_clipboard(&mut self) {
        self.shell.clipboard.spot = Some(self.drop_point());
        self.emit(Effect::ReadClipboard);
    }

    fn paste(&mut self, clip: Clip, spot: Option<Point>) {
        self.finish_typing();
        self.rewind_drag();
        if clip.board.is_empty() && formats::is_document(&clip.text) {
            return self.import_pasted(clip.text);
        }
        let own = kairos::read_own(&clip.board).into_iter().flatten();
        let own =
            oldest_first(own.filter_map(|record| if let Record::Item(item) = record { Some(item) } else { None }));
        let under_pointer = self.view.pointer.last_seen.map(|at| self.view.camera.to_world(at));
        let centre = spot.or(under_pointer).unwrap_or(self.drop_point());
        match if own.iter().any(|item| item.rect().is_some()) {
            Ok(own)
        } else {
            prose::items(&clip.text, Origin::User)
        } {
            Ok(items) if items.is_empty() => self.inform(phrase!("paste-nothing")),
            Ok(items) => _ = self.add_copies(items, centre),
            Err(refusal) => self.alert(refusal.phrase()),
        }
    }

    /// Adds cards, groups and their links under new ids, in the free space nearest to `centre`, as one undo step.
    /// False if it was refused.
    pub(super) fn add_copies(&mut self, mut items: Vec<Item>, centre: Point) -> bool {
        let Some(bounds) = Rect::enclosing(items.iter().filter_map(Item::rect)) else { return true };
        let offset = self.free_spot(Rect::around(centre, bounds.size())) - bounds.min;
        items.sort_by_key(|item| item.rect().is_none());
        let (mut names, mut change, mut made) = (Map::<Id, Id>::default(), Change::default(), Vec::new());
        for (item, order) in items.into_iter().zip(self.board().last_order() + 1..) {
            let (old, mut copy) = (item.key().id, item.clone().renamed(self.new_id(), order));
            if let Item::Card(card) = &mut copy {
                Arc::make_mut(card).created = self.now;
            }
            if let Some(rect) = item.rect() {
                copy.set(Field::At(rect.min + offset));
                names.insert(old, copy.key().id);
                made.push(copy.key());
            } else if let Item::Link(link) = &item
                && let Some((from, to)) = names.get(&link.from).zip(names.get(&link.to))
            {
                copy.set(Field::From(from.clone()));
                copy.set(Field::To(to.clone()));
            } else if !matches!(item, Item::Synthesis(_)) {
                continue;
            }
            change.put(copy);
        }
        let is_done = self.commit_selecting(change, Some(made));
        if is_done {
            self.reveal(bounds.shift(offset));
        }
        is_done
    }
}
