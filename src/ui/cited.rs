//! Markdown whose citations go to their cards.

use leptos::{html::Div, prelude::*};
use web_sys::{Element, MouseEvent};

use super::{
    dom, fields, markdown,
    store::{self, send},
    widgets,
};
use crate::{
    assistant::citations::{Cited, citations},
    board::{Id, Kind, Text},
    deciding::DECISION,
    editor::{cards, commands::command},
    text,
};

/// Laying out much more, again and again as it arrives, would freeze the page.
const FOLDED_CHARS: usize = 30_000;

/// The text, then the id and words of each card that it may cite.
pub type Citing = (Text, Vec<(Id, Text)>);

fn write(parent: &Element, words: &str, cards: &[(Id, Text)]) {
    for part in citations(words, cards.len()) {
        match part {
            Cited::Text(words) => dom::text(parent, words),
            Cited::Card(place) => {
                let ((id, words), mark) = (&cards[place], dom::child(parent, "button", "citation"));
                dom::set(&mark, "data-cites", id.as_str());
                dom::set(&mark, "title", &text::markdown::title(words, 120));
                dom::text(&mark, &(place + 1).to_string());
            }
        }
    }
}

pub fn view(citing: Memo<Citing>) -> AnyView {
    let (body, is_unfolded) = (NodeRef::<Div>::new(), RwSignal::new(false));
    let shown = Memo::new(move |_| {
        let (text, cards) = &*citing.read();
        let shown = if is_unfolded.get() { text } else { text::markdown::head(text, FOLDED_CHARS) };
        (shown.to_owned(), cards.clone(), shown.len() < text.len())
    });
    Effect::new(move || {
        let (Some(body), (text, cards, _)) = (body.get(), &*shown.read()) else { return };
        body.set_text_content(None);
        markdown::render(&body, text, |parent, words| write(parent, words, cards));
    });
    let visit = |event: MouseEvent| {
        let cited = dom::closest(&event, "[data-cites]").and_then(|mark| mark.get_attribute("data-cites"));
        match cited.as_deref() {
            Some(DECISION) => store::run(command!("decide")),
            Some(card) => send(cards::Msg::Visit(Kind::Card.key(&card.into()))),
            None => {}
        }
    };
    let unfold = widgets::when(Memo::new(move |_| shown.read().2), move || {
        view! { <div>{fields::press("unfold", "outlined", "text-unfold", move || is_unfolded.set(true))}</div> }
    });
    view! { <div class="prose" node_ref=body on:click=visit></div> {unfold} }.into_any()
}
