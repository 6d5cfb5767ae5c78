//! The menus of boards and of files, and the context menu.

mod marks;

use leptos::{html::Div, prelude::*};
use web_sys::KeyboardEvent;

use super::{
    canvas, dom,
    store::{self, say, send, t, watch},
    widgets::{command_row, if_enabled},
};
use crate::{
    board::{Point, point},
    editor::{
        Editor,
        catalogue::Standing,
        chrome::{self, Menu},
        commands::{Command, command},
        library,
    },
    formats::record::Summary,
    phrase, platform,
};

/// Runs of commands, with a line between one run and the next.
type Layout = &'static [&'static [&'static Command]];

const BOARDS: Layout = &[
    &[
        command!("library"),
        command!("new-board"),
        command!("brief-start"),
        command!("new-private-board"),
        command!("open-example"),
    ],
    &[command!("workflows"), command!("forget-brief")],
    &[command!("versions"), command!("duplicate-board"), command!("delete-board")],
];
const MAX_RECENT: usize = 6;
const FILES: Layout = &[
    &[
        command!("import"),
        command!("import-folder"),
        command!("import-here"),
        command!("read-another-way"),
        command!("paste-conversation"),
    ],
    &[
        command!("share-page"),
        command!("export"),
        command!("export-kairos"),
        command!("export-canvas"),
        command!("export-related"),
    ],
    &[command!("backup"), command!("backup-sealed")],
];
const BACKGROUND: Layout = &[
    &[command!("new-card"), command!("paste"), command!("select-all"), command!("arrange")],
    &[command!("fit-all"), command!("zoom-reset"), command!("minimap"), command!("hide-archived")],
    &[command!("show-points"), command!("decide"), command!("related-layer"), command!("duplicates")],
    &[command!("clear-board")],
];
const NODES: Layout = &[
    &[
        command!("edit"),
        command!("edit-full"),
        command!("new-child"),
        command!("link"),
        command!("priority"),
        command!("mark-question"),
        command!("find-evidence"),
        command!("colour"),
        command!("tags"),
        command!("group"),
        command!("ungroup"),
    ],
    &[command!("related"), command!("compare"), command!("merge"), command!("show-source")],
    &[
        command!("op-develop"),
        command!("op-diverge"),
        command!("op-link"),
        command!("op-synthesise"),
        command!("op-review"),
    ],
    &[command!("builder-earlier"), command!("builder-later")],
    &[command!("copy"), command!("cut"), command!("duplicate"), command!("arrange"), command!("fit-selection")],
    &[command!("archive"), command!("restore"), command!("delete")],
];
const LINKS: Layout = &[
    &[command!("edit"), command!("colour")],
    &[command!("link-implies"), command!("link-resonance"), command!("link-opposes"), command!("link-flip")],
    &[command!("delete")],
];

fn close() {
    send(chrome::Msg::CloseMenu);
}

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
            close();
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
        _ = dom::find(".menu input").unwrap_or(list.into()).focus();
    });
    let items = match menu {
        Menu::Boards => view! { {commands(BOARDS)} {boards()} }.into_any(),
        Menu::Files => commands(FILES),
        Menu::Context => commands(store::read(context)),
        Menu::Colours => marks::colours().into_any(),
        Menu::Tags => marks::tags().into_any(),
    };
    on_cleanup(|| {
        if dom::find(".menu:focus-within").is_some() {
            canvas::focus();
        }
    });
    let is_form = menu == Menu::Tags;
    let on_key = move |event: KeyboardEvent| match event.key().as_str() {
        _ if is_form => {}
        "Tab" => close(),
        _ => dom::move_focus(&event, ".menu [role=menuitem]"),
    };
    view! {
        <div
            class="island menu rows scrolls"
            role=if is_form { "dialog" } else { "menu" }
            aria-label=t(if is_form { "cmd-tags" } else { "cmd-menu" })
            tabindex="-1"
            node_ref=list
            on:keydown=on_key
            on:contextmenu=|event| event.prevent_default()
        >
            {items}
        </div>
    }
}

fn commands(layout: Layout) -> AnyView {
    let run = |names: &&[&'static Command]| view! { <div role="group">{names.iter().map(|command| if_enabled(command, item)).collect_view()}</div> };
    layout.iter().map(run).collect_view().into_any()
}

fn item(command: &'static Command) -> AnyView {
    view! { <button type="button" role="menuitem" tabindex="-1" data-command=command.name on:click=move |_| store::run(command)>{command_row(command)}</button> }.into_any()
}

fn boards() -> impl IntoView {
    let boards = watch(|editor| {
        let active = editor.shell.library.boards.iter().filter(|board| Standing::of(board) == Standing::Active);
        active.take(MAX_RECENT).cloned().collect::<Vec<_>>()
    });
    let row = |Summary { id, title, cards, edited, .. }| {
        let is_open = store::read(|editor| editor.doc.id == id);
        view! {
            <button type="button" role="menuitem" tabindex="-1" class="board-row" aria-current=is_open.to_string() on:click=move |_| send(library::Msg::Open(id.clone()))>
                <span class="label" dir="auto">{title}</span>
                <small>{say(&phrase!("board-facts", count = cards, date = dom::moment(edited, store::lang())))}</small>
            </button>
        }
    };
    view! { <div role="group">{move || boards.get().into_iter().map(row).collect_view()}</div> }
}
