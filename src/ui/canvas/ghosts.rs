//! Proposed cards and links, each with its buttons.

use icondata_lu as icon;
use leptos::{
    html::{Div, Textarea},
    prelude::*,
};

use wasm_bindgen::JsCast;

use super::{over, typing};
use crate::{
    board::{Id, Item, LinkKind, Map, Point, point, route::Route},
    editor::{Editor, assist::Msg, camera::READABLE_ZOOM, cards},
    phrase,
    text::markdown,
    ui::{
        card, dom,
        store::{self, send, t, watch, watch_when},
        widgets::{self, action, when},
    },
};

pub fn view() -> impl IntoView {
    let ids = |wanted: fn(&Item) -> bool| {
        watch(move |editor| {
            editor.proposals().filter(|item| wanted(item)).map(|item| item.key().id).collect::<Vec<_>>()
        })
    };
    let (cards, links) = (ids(|item| matches!(item, Item::Card(_))), ids(|item| matches!(item, Item::Link(_))));
    let routes = watch_when(
        |editor| {
            let proposed: Vec<Item> = editor.proposals().cloned().collect();
            let shown =
                proposed.iter().map(|item| if let Item::Link(link) = item { editor.proposal_ends(link) } else { None });
            (editor.board_revision(), shown.collect::<Vec<_>>(), proposed)
        },
        |editor| editor.scene().proposal_routes(),
    );
    let is_far = watch(|editor| editor.view.camera.zoom < READABLE_ZOOM);
    view! {
        <div class="ghosts" class:is-far=move || is_far.get()>
            <For each=move || links.get() key=Id::clone children=move |id| ghost_link(id, routes) />
            <For each=move || cards.get() key=Id::clone children=ghost_card />
        </div>
    }
}

fn buttons(id: &Id, is_editing: RwSignal<bool>) -> impl IntoView + use<> {
    let (accepted, rejected) = (id.clone(), id.clone());
    let decide = |msg| {
        send(msg);
        super::focus();
    };
    // Going to a proposal puts the focus on its buttons, so that Enter accepts it.
    let (own, bar) = (id.clone(), NodeRef::<Div>::new());
    let visit = watch(move |editor| {
        let proposing = &editor.features.assist;
        (proposing.visited.as_ref() == Some(&own)).then_some(proposing.visited_proposals)
    });
    Effect::watch(
        move || visit.get(),
        move |visit, _, _| {
            let first = bar.get_untracked().and_then(|bar| bar.first_element_child()).filter(|_| visit.is_some());
            first.into_iter().for_each(|first| _ = first.unchecked_into::<web_sys::HtmlElement>().focus());
        },
        false,
    );
    view! {
        <div class="island verdict" node_ref=bar>
            {action(icon::LuCheck, "proposal-accept", move || decide(Msg::Accept(accepted.clone())))}
            {action(icon::LuPencil, "proposal-edit", move || is_editing.set(true))}
            {action(icon::LuX, "proposal-reject", move || decide(Msg::Reject(rejected.clone())))}
        </div>
    }
}

fn field(id: Id, is_editing: RwSignal<bool>) -> AnyView {
    when(Memo::new(move |_| is_editing.get()), move || {
        let (id, area) = (id.clone(), NodeRef::<Textarea>::new());
        let text = store::read(|editor| editor.proposal(&id).map(|item| item.text().clone())).unwrap_or_default();
        area.on_load(move |area| typing::enter(&area, &text));
        let on_input = move |_| {
            let Some(area) = area.get_untracked() else { return };
            typing::fit(&area);
            send(Msg::Rewrite(id.clone(), area.value()));
        };
        let on_key = |event: web_sys::KeyboardEvent| {
            if typing::ends_typing(&event) {
                event.prevent_default();
                super::focus();
            }
        };
        view! {
            <div class="card-inside">
                <textarea node_ref=area rows="1" dir="auto" aria-label=t("proposal-edit") on:input=on_input on:keydown=on_key on:blur=move |_| _ = is_editing.try_set(false)></textarea>
            </div>
        }
    })
}

fn twin_mark(twin: Item) -> impl IntoView {
    let (key, words) = (twin.key(), markdown::title(twin.text(), 80));
    let is_on_board = store::read(|editor| editor.board().item(&key).is_some());
    view! {
        <button type="button" class="badge twin" data-testid="twin" title=words.clone() disabled=!is_on_board on:click=move |_| send(cards::Msg::Visit(key.clone()))>
            {widgets::icon(icon::LuEqualApproximately)}
            <span>{store::say(&phrase!("proposal-twin", text = words.as_str()))}</span>
        </button>
    }
}

fn ghost_card(id: Id) -> impl IntoView {
    let (own, face, is_editing) = (id.clone(), NodeRef::<Div>::new(), RwSignal::new(false));
    let card = watch(move |editor| match editor.proposal(&own) {
        Some(Item::Card(card)) => card.clone(),
        _ => Default::default(),
    });
    let (camera, checked) = (watch(|editor| editor.view.camera), id.clone());
    let twin = watch(move |editor| editor.twin_of(&checked));
    Effect::new(move || {
        face.get().iter().for_each(|face| card::fill(face, &card.get(), Default::default(), store::lang()))
    });
    view! {
        <div
            class="ghost"
            class:is-editing=move || is_editing.get()
            role="group"
            class:is-twin=move || twin.read().is_some()
            aria-label=t("proposal-card")
            data-testid="proposal"
            style:transform=move || over(camera.get(), card.get().rect())
            style:width=move || dom::px(card.get().size.x)
            style:height=move || dom::px(card.get().size.y)
            on:dblclick=move |event| is_editing.set(dom::closest(&event, "button").is_none())
        >
            <div class="card" node_ref=face></div>
            {move || twin.get().map(twin_mark)}
            {field(id.clone(), is_editing)}
            {buttons(&id, is_editing)}
        </div>
    }
}

/// A proposed link as it is on screen.
#[derive(Clone, Default, PartialEq)]
struct Drawn {
    path: String,
    middle: Point,
    zoom: f64,
    kind: LinkKind,
    mechanism: String,
    /// A link to a proposed card comes with that card, so its own buttons show only when it is pointed at.
    is_between_cards: bool,
}

fn drawn(editor: &Editor, id: &Id, routes: &Map<Id, Route>) -> Option<Drawn> {
    let Item::Link(link) = editor.proposal(id)? else { return None };
    let (camera, route) = (editor.view.camera, routes.get(id)?);
    let [a, b, c, d] = route.points.map(|spot| camera.to_screen(spot));
    let mut path = format!("M{} {}C{} {} {} {} {} {}", a.x, a.y, b.x, b.y, c.x, c.y, d.x, d.y);
    let mut end = |tip: Point, tail: Point, is_bar: bool| {
        let back = tail * (9.0 * camera.zoom).max(4.0);
        let (across, base) = (point(-back.y, back.x) * 0.7, tip + back * if is_bar { 0.5 } else { 1.0 });
        let [left, middle, right] = [base + across, if is_bar { base } else { tip }, base - across];
        path += &format!(
            "M{} {}L{} {}M{} {}L{} {}",
            middle.x, middle.y, left.x, left.y, middle.x, middle.y, right.x, right.y
        );
    };
    end(d, route.tail(1), link.kind == LinkKind::Opposes);
    if link.kind == LinkKind::Resonance {
        end(a, route.tail(0), false);
    }
    let (middle, mechanism) = (camera.to_screen(route.middle()).round(), link.mechanism.to_string());
    let is_between_cards = editor.board().link_ends(link).is_some();
    Some(Drawn { path, middle, zoom: camera.zoom, kind: link.kind, mechanism, is_between_cards })
}

fn ghost_link(id: Id, routes: Memo<Map<Id, Route>>) -> impl IntoView {
    let (own, is_editing) = (id.clone(), RwSignal::new(false));
    let link = watch(move |editor| drawn(editor, &own, &routes.read()).unwrap_or_default());
    view! {
        <svg class=move || format!("ghost-line {}", link.read().kind.name()) aria-hidden="true">
            <path d=move || link.get().path />
        </svg>
        <div class="anchor" style:transform=move || dom::transform(link.read().middle, link.read().zoom)>
            <div
                class="ghost ghost-label"
                class:is-editing=move || is_editing.get()
                class:is-quiet=move || !link.read().is_between_cards
                role="group"
                aria-label=t("proposal-link")
                data-testid="proposal"
            >
                <p dir="auto">{move || link.get().mechanism}</p>
                {field(id.clone(), is_editing)}
                {buttons(&id, is_editing)}
            </div>
        </div>
    }
}
