//! Colours and tags of the selection.

use icondata_lu as icon;

use crate::{
    board::{Change, Field, Kind, Op, Text},
    editor::kernel::{Context, Feature, Handle, cards::has_cards, chrome::Menu, commands::Row},
    text::tags,
};

type Command = Row<fn(&mut Marks, &mut Context)>;

pub(crate) const COMMANDS: &[Command] = &[
    Command::new("colour", icon::LuPalette, |_, cx| cx.open_menu_at_selection(Menu::Colours))
        .keys(&["C"])
        .when(|editor| !editor.view.selection.is_empty()),
    Command::new("tags", icon::LuTag, |_, cx| cx.open_menu_at_selection(Menu::Tags)).keys(&["T"]).when(has_cards),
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

impl Handle<Msg> for Marks {
    fn update(&mut self, cx: &mut Context, msg: Msg) {
        cx.finish_typing();
        let mut change = Change::default();
        match msg {
            Msg::Colour(colour) => {
                cx.chrome.menu = None;
                change = cx.selection.keys().map(|key| Op::Set(key.clone(), Field::Color(colour.clone()))).collect();
            }
            Msg::Tag(typed) => {
                for card in cx.scene().selected_cards() {
                    let added = typed.split([',', '#']).filter_map(tags::normalise);
                    change.set(
                        &Kind::Card.key(&card.id),
                        Field::Tags(tags::distinct(card.tags.iter().cloned().chain(added))),
                    );
                }
            }
            Msg::Untag(tag) => {
                for card in cx.scene().selected_cards().iter().filter(|card| card.tags.contains(&tag)) {
                    let key = Kind::Card.key(&card.id);
                    change.set(&key, Field::Tags(card.tags.iter().filter(|kept| **kept != tag).cloned().collect()));
                    change.set(&key, Field::Text(tags::without(&card.text, &tag).into()));
                }
            }
        }
        cx.commit(change);
    }
}

#[derive(Debug, Default)]
pub(crate) struct Marks;

impl Feature for Marks {}
