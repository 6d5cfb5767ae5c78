//! Colours and tags of the selection.

use icondata_lu as icon;

use super::{Editor, chrome::Menu, commands::Command};
use crate::{
    board::{Change, Field, Kind, Op, Text},
    text::tags,
};

pub(super) const COMMANDS: &[Command] = &[
    Command::new("colour", icon::LuPalette, |editor| editor.open_menu_at_selection(Menu::Colours))
        .keys(&["C"])
        .when(|editor| !editor.view.selection.is_empty()),
    Command::new("tags", icon::LuTag, |editor| editor.open_menu_at_selection(Menu::Tags))
        .keys(&["T"])
        .when(super::cards::has_cards),
];

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    /// An empty colour clears it.
    Colour(Text),
    /// Tags as they were typed, with commas or `#` between them.
    Tag(String),
    /// Takes it out of the text too.
    Untag(Text),
}

pub(super) fn update(editor: &mut Editor, msg: Msg) {
    editor.finish_typing();
    let mut change = Change::default();
    match msg {
        Msg::Colour(colour) => {
            editor.shell.chrome.menu = None;
            change =
                editor.view.selection.keys().map(|key| Op::Set(key.clone(), Field::Color(colour.clone()))).collect();
        }
        Msg::Tag(typed) => {
            for card in editor.selected_cards() {
                let added = typed.split([',', '#']).filter_map(tags::normalise);
                change.set(
                    &Kind::Card.key(&card.id),
                    Field::Tags(tags::distinct(card.tags.iter().cloned().chain(added))),
                );
            }
        }
        Msg::Untag(tag) => {
            for card in editor.selected_cards().iter().filter(|card| card.tags.contains(&tag)) {
                let key = Kind::Card.key(&card.id);
                change.set(&key, Field::Tags(card.tags.iter().filter(|kept| **kept != tag).cloned().collect()));
                change.set(&key, Field::Text(tags::without(&card.text, &tag).into()));
            }
        }
    }
    editor.commit(change);
}
