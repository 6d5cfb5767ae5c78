//! The inside of a card's element, for cards on the board and proposed ones alike.

use icondata_lu as icon;
use web_sys::HtmlElement;

use super::{dom, markdown, widgets};
use crate::{
    assistant::capture::SAID_BY,
    board::{Card, PRESET_COLOURS, Status, Text},
    drawing::look::Rgb,
    i18n::Lang,
    phrase,
    text::{self, fit, tags},
};

/// A stored colour as CSS. Only colours that were parsed come out.
pub fn css_colour(colour: &str) -> Option<String> {
    let preset = colour.parse::<usize>().ok().and_then(|number| PRESET_COLOURS.get(number.checked_sub(1)?));
    preset.map(|name| format!("var(--{name})")).or_else(|| Rgb::from_hex(colour).map(|colour| colour.to_string()))
}

/// What the analysis says of a card.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Observed {
    pub is_hub: bool,
    pub is_in_loop: bool,
    pub is_refuted: bool,
}

pub fn untyped_tags(card: &Card) -> Vec<Text> {
    if card.tags.is_empty() { Vec::new() } else { tags::untyped(&card.tags, &card.text) }
}

pub fn write(body: &HtmlElement, text: &str, untyped_tags: &[Text]) {
    markdown::render(body, text, markdown::with_tags);
    if !untyped_tags.is_empty() {
        let row = dom::child(body, "p", "tags");
        for tag in untyped_tags.iter().take(fit::MAX_TAGS) {
            dom::text(&dom::child(&row, "span", "tag"), &format!("#{tag}"));
        }
    }
}

pub fn fill(element: &HtmlElement, card: &Card, observed: Observed, lang: Lang) {
    element.set_text_content(None);
    dom::set_style(element, "--tint", &css_colour(&card.color).unwrap_or_default());
    _ = element.class_list().toggle_with_force("is-tinted", css_colour(&card.color).is_some());
    let body = dom::child(&dom::child(element, "div", "card-inside"), "div", "prose");
    // No more is laid out than the box could show, however long the text is.
    let most = (card.size.x * card.size.y / 25.0).min(20_000.0) as usize + 1_500;
    write(&body, text::markdown::head(&card.text, most), &untyped_tags(card));

    let speaker = card.unknown.get(SAID_BY).and_then(|speaker| speaker.as_str());
    let marks = [
        ("user", speaker == Some("user"), icon::LuUser, phrase!("badge-user")),
        ("assistant", speaker == Some("assistant"), icon::LuBot, phrase!("badge-assistant")),
        ("priority", card.status == Status::Priority, icon::LuStar, phrase!("badge-priority")),
        ("friction", card.friction, icon::LuZap, phrase!("badge-friction")),
        ("hub", observed.is_hub, icon::LuMagnet, phrase!("badge-hub")),
        ("loop", observed.is_in_loop, icon::LuRefreshCw, phrase!("badge-loop")),
        ("refuted", observed.is_refuted, icon::LuX, phrase!("badge-refuted")),
        ("archived", card.archived, icon::LuArchive, phrase!("badge-archived")),
    ];
    let mut badges = None;
    for (name, is_on, icon, label) in marks {
        _ = element.class_list().toggle_with_force(&format!("is-{name}"), is_on);
        if is_on {
            let badge = dom::child(
                badges.get_or_insert_with(|| dom::child(element, "div", "badges")),
                "span",
                &format!("badge {name}"),
            );
            dom::set_style(&dom::child(&badge, "i", "icon"), "mask-image", &widgets::mask(icon));
            dom::text(&badge, &label.say(lang));
        }
    }
    if let Some(rest) = super::on_demand::for_card(card) {
        (rest.decorate_card)(element, card, lang);
    }
}
