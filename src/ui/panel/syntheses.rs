//! The board's syntheses, the proposed one first. A citation goes to its card.

use std::sync::Arc;

use icondata_lu as icon;
use leptos::{html::Div, prelude::*};
use web_sys::{Element, MouseEvent};

use crate::{
    assistant::reply::{self, Cited},
    board::{Id, Item, Kind, Synthesis},
    editor::{Editor, assist, cards},
    text,
    ui::{
        dom, markdown,
        store::{send, t, watch},
        widgets::{self, action, when},
    },
};

fn listed(editor: &Editor) -> Vec<(Id, bool)> {
    let mut kept: Vec<_> = editor.board().syntheses().collect();
    kept.sort_by_key(|synthesis| std::cmp::Reverse(synthesis.order));
    let proposed =
        editor.proposals().filter(|item| matches!(item, Item::Synthesis(_))).map(|item| (item.key().id, true));
    proposed.chain(kept.into_iter().map(|synthesis| (synthesis.id.clone(), false))).collect()
}

pub fn view() -> impl IntoView {
    let listed = watch(listed);
    view! {
        {when(Memo::new(move |_| listed.read().is_empty()), || view! { <p class="hint">{t("syntheses-empty")}</p> })}
        <For each=move || listed.get() key=Clone::clone children=|(id, is_proposed)| synthesis(id, is_proposed) />
    }
}

fn write_cited(parent: &Element, words: &str, synthesis: &Synthesis) {
    for part in reply::citations(words, synthesis.cards.len()) {
        match part {
            Cited::Text(words) => dom::text(parent, words),
            Cited::Card(place) => {
                let (card, mark) = (&synthesis.cards[place], dom::child(parent, "button", "citation"));
                dom::set(&mark, "data-cites", card.id.as_str());
                dom::set(&mark, "title", &text::markdown::title(&card.text, 120));
                dom::text(&mark, &(place + 1).to_string());
            }
        }
    }
}

fn synthesis(id: Id, is_proposed: bool) -> impl IntoView {
    let (key, body) = (Kind::Synthesis.key(&id), NodeRef::<Div>::new());
    let own = key.clone();
    let synthesis =
        watch(move |editor| match editor.proposal(&own.id).cloned().or_else(|| editor.board().item(&own)) {
            Some(Item::Synthesis(synthesis)) => synthesis,
            _ => Arc::default(),
        });
    Effect::new(move || {
        let (Some(body), synthesis) = (body.get(), synthesis.get()) else { return };
        body.set_text_content(None);
        markdown::render(&body, &synthesis.text, |parent, words| write_cited(parent, words, &synthesis));
    });
    let visit = |event: MouseEvent| {
        let cited = dom::closest(&event, "[data-cites]").and_then(|mark| mark.get_attribute("data-cites"));
        cited.into_iter().for_each(|card| send(cards::Msg::Visit(Kind::Card.key(&card.into()))));
    };
    let verdict = is_proposed.then(|| {
        let (accepted, rejected) = (id.clone(), id);
        view! {
            <footer>
                <button type="button" on:click=move |_| send(assist::Msg::Reject(rejected.clone()))>{widgets::icon(icon::LuX)} {t("proposal-reject")}</button>
                <button type="button" class="primary" on:click=move |_| send(assist::Msg::Accept(accepted.clone()))>{widgets::icon(icon::LuCheck)} {t("proposal-accept")}</button>
            </footer>
        }
    });
    view! {
        <article class="synthesis" class:is-proposed=is_proposed data-testid=if is_proposed { "proposal" } else { "synthesis" }>
            <header>
                <h3 dir="auto">{move || synthesis.read().title.to_string()}</h3>
                {(!is_proposed).then(|| action(icon::LuTrash2, "cmd-delete", move || send(cards::Msg::Remove(key.clone()))))}
            </header>
            <div class="prose" node_ref=body on:click=visit></div>
            {verdict}
        </article>
    }
}
