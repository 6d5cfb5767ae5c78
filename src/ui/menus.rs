//! The menus of boards and of files, and the context menu.

use leptos::{html::Div, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, KeyboardEvent};

use super::{
    canvas, dom,
    store::{self, say, send, watch},
    widgets::{icon, if_enabled, spell},
};
use crate::{
    board::{Point, point},
    editor::{
        Editor,
        chrome::{self, Menu},
        commands, library,
    },
    formats::record::Summary,
    phrase, platform,
};

/// Runs of commands, with a line between one run and the next.
type Layout = &'static [&'static [&'static str]];

const FILES: Layout = &[&["import"], &["export-kairos", "export-canvas"]];
const BACKGROUND: Layout = &[&["new-card", "select-all"], &["fit-all", "zoom-reset"], &["clear-board"]];
const NODES: Layout = &[
    &["edit", "new-child", "link", "priority", "group"],
    &["op-develop", "op-diverge", "op-link", "op-synthesise"],
    &["fit-selection"],
    &["archive", "restore", "delete"],
];
const LINKS: Layout = &[&["edit"], &["link-implies", "link-resonance", "link-opposes", "link-flip"], &["delete"]];

fn context(editor: &Editor) -> Layout {
    match editor.view.selection.keys().len() {
        0 => BACKGROUND,
        all if all == editor.view.selection.summary().links => LINKS,
        _ => NODES,
    }
}

pub fn view() -> impl IntoView {
    let open = watch(|editor| editor.shell.chrome.menu);
    platform::listen(&document(), "pointerdown", move |event: &web_sys::Event| {
        if open.get_untracked().is_some() && dom::closest(event, ".menu, [aria-haspopup]").is_none() {
            send(chrome::Msg::CloseMenu);
        }
    });
    move || open.get().map(|(menu, at)| untrack(|| popup(menu, at)))
}

fn popup(menu: Menu, at: Point) -> impl IntoView {
    let list = NodeRef::<Div>::new();
    list.on_load(move |list| {
        let room = store::read(|editor| editor.view.camera.viewport)
            - point(list.offset_width().into(), list.offset_height().into());
        dom::set_style(
            &list,
            "transform",
            &dom::transform(at.min(room - point(6.0, 6.0)).max(point(6.0, 4.0)).round(), 1.0),
        );
        _ = list.focus();
    });
    let items = match menu {
        Menu::Boards => view! { {commands(&[&["new-board", "open-example"]])} {boards()} }.into_any(),
        Menu::Files => commands(FILES),
        Menu::Context => commands(store::read(context)),
    };
    on_cleanup(|| {
        if dom::find(".menu:focus-within").is_some() {
            canvas::focus();
        }
    });
    view! {
        <div class="island menu scrolls" role="menu" tabindex="-1" node_ref=list on:keydown=move_focus on:contextmenu=|event| event.prevent_default()>
            {items}
        </div>
    }
}

fn move_focus(event: KeyboardEvent) {
    let step = match event.key().as_str() {
        "ArrowDown" => 1,
        "ArrowUp" => -1,
        "Tab" => return send(chrome::Msg::CloseMenu),
        _ => return,
    };
    let Ok(items) = document().query_selector_all(".menu [role=menuitem]") else { return };
    let (count, focused) = (items.length() as i32, document().active_element().map(Into::into));
    let place = (0..count).find(|place| items.get(*place as u32) == focused).unwrap_or(if step > 0 { -1 } else { 0 });
    let next = items.get((place + step).rem_euclid(count.max(1)) as u32);
    next.into_iter().for_each(|item| _ = item.unchecked_into::<HtmlElement>().focus());
    event.prevent_default();
}

fn commands(layout: Layout) -> AnyView {
    let run = |names: &&[&'static str]| view! { <div role="group">{names.iter().map(|name| if_enabled(name, item)).collect_view()}</div> };
    layout.iter().map(run).collect_view().into_any()
}

fn item(name: &'static str) -> AnyView {
    let row = |command: &'static commands::Command| {
        view! {
            <button type="button" role="menuitem" tabindex="-1" data-command=name on:click=move |_| store::run(name)>
                {icon(command.icon)}
                <span class="label">{move || say(&command.label())}</span>
                {command.keys.first().map(|chord| view! { <kbd aria-hidden="true">{move || spell(chord)}</kbd> })}
            </button>
        }
    };
    commands::find(name).map(row).into_any()
}

fn boards() -> impl IntoView {
    let boards = watch(|editor| editor.shell.library.boards.clone());
    let row = |Summary { id, title, cards, edited, .. }| {
        let is_open = store::read(|editor| editor.doc.id == id);
        let title = if title.is_empty() { say(&phrase!("untitled")) } else { title };
        let date =
            js_sys::Date::new(&(edited as f64).into()).to_locale_date_string(store::lang().code(), &Default::default());
        view! {
            <button type="button" role="menuitem" tabindex="-1" class="board-row" aria-current=is_open.to_string() on:click=move |_| send(library::Msg::Open(id.clone()))>
                <span class="label" dir="auto">{title}</span>
                <small>{say(&phrase!("board-facts", count = cards, date = String::from(date)))}</small>
            </button>
        }
    };
    view! { <div role="group">{move || boards.get().into_iter().map(row).collect_view()}</div> }
}
