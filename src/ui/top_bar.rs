//! The bar across the top: which board this is, whether it is saved, and the ways in and out.

use icondata_core::Icon;
use icondata_lu as icon;
use leptos::prelude::*;
use web_sys::{Element, HtmlInputElement, KeyboardEvent, MouseEvent};

use super::{
    canvas, dom, keyboard, on_demand,
    store::{self, say, send, t, watch, watch_when},
    widgets::{self, tool, when},
};
use crate::{
    board::point,
    editor::{
        chrome::{self, Menu},
        commands::command,
        typing,
    },
    i18n::Phrase,
    platform::files,
};

pub fn view() -> impl IntoView {
    view! {
        <header class="top-bar">
            {menu_button(Menu::Boards, icon::LuLayoutGrid, "menu-boards")}
            {title()}
            {saved_mark()}
            <span class="spacer"></span>
            {tool(command!("find"))}
            {tool(command!("undo"))}
            {tool(command!("redo"))}
            {menu_button(Menu::Files, icon::LuArrowDownUp, "menu-files")}
            {engine()}
            {tool(command!("chat")).attr("class", "wide-only").attr("data-testid", "open-chat")}
            {when(watch(|editor| editor.shell.chrome.panel.is_none()), || tool(command!("decide")).attr("class", "wide-only"))}
            {tool(command!("panel"))}
            {tool(command!("help")).attr("class", "wide-only")}
            {tool(command!("settings"))}
            {file_input(files::PICKER, "import-file").attr("multiple", true)}
            {file_input(files::FOLDER_PICKER, "import-folder-input").attr("webkitdirectory", true)}
            {file_input(files::ADDITION_PICKER, "import-addition").attr("multiple", true)}
        </header>
    }
}

fn menu_button(menu: Menu, picture: Icon, label: &'static str) -> impl IntoView {
    let is_open = watch(move |editor| editor.shell.chrome.menu.is_some_and(|(open, _)| open == menu));
    let toggle = move |event: MouseEvent| {
        let left =
            dom::closest(&event, "button").map_or(0.0, |button: Element| canvas::local(dom::top_left(&button)).x);
        send(if is_open.get() { chrome::Msg::CloseMenu } else { chrome::Msg::OpenMenu(menu, point(left, 4.0)) });
    };
    view! {
        <button type="button" data-testid=label aria-label=t(label) aria-haspopup="menu" aria-expanded=move || is_open.get().to_string() on:click=toggle>
            {widgets::icon(picture)}
            <span class="label wide-only">{t(label)}</span>
        </button>
    }
}

fn title() -> impl IntoView {
    let title = watch(|editor| editor.board().header().title.to_string());
    let named =
        watch_when(|editor| (editor.board_revision(), editor.doc.kept_revision()), |editor| editor.doc.summary().title);
    let on_key = |event: KeyboardEvent| {
        if matches!(event.key().as_str(), "Enter" | "Escape") && !keyboard::is_composing(&event) {
            canvas::focus();
        }
    };
    // A conflict takes the typing from here to a card.
    let on_blur = |_| {
        if store::read(|editor| editor.view.typing.is_none()) {
            send(typing::Msg::Finish);
        }
    };
    view! {
        <input
            class="title"
            data-testid="board-title"
            maxlength="200"
            dir="auto"
            aria-label=t("board-title")
            placeholder=move || Some(named.get()).filter(|name| !name.is_empty()).unwrap_or_else(t("untitled"))
            prop:value=move || title.get()
            on:input=|event| send(typing::Msg::Rename(event_target_value(&event)))
            on:focus=|_| send(typing::Msg::Finish)
            on:blur=on_blur
            on:keydown=on_key
        />
    }
}

fn saved_mark() -> impl IntoView {
    let state =
        watch(|editor| (editor.shell.storage.failure.is_some(), editor.is_work_saved(), editor.doc.is_secret()));
    move || {
        let (class, picture, label) = match state.get() {
            (.., true) => ("saved is-private", icon::LuVenetianMask, t("save-private")),
            (true, ..) => ("saved is-failing", icon::LuTriangleAlert, t("save-failing")),
            (_, true, _) => ("saved", icon::LuCheck, t("save-done")),
            _ => ("saved", icon::LuEllipsis, t("save-pending")),
        };
        view! { <span class=class title=label>{widgets::icon(picture)} <span class="wide-only">{label}</span></span> }
    }
}

fn engine() -> impl IntoView {
    let name = watch(|editor| match editor.shell.settings.model_name() {
        "" => editor.shell.settings.provider.name(),
        model => Phrase::verbatim(model),
    });
    view! {
        <button type="button" class="wide-only engine" title=t("settings-engine") on:click=|_| store::run(command!("settings"))>
            {widgets::icon(icon::LuCpu)}
            <span class="label">{move || say(&name.get())}</span>
        </button>
    }
}

fn file_input(id: &'static str, name: &'static str) -> AnyView {
    let import = move |event| {
        let input: HtmlInputElement = event_target(&event);
        input
            .files()
            .iter()
            .for_each(|files| on_demand::import(js_sys::Array::from(files), id == files::ADDITION_PICKER));
        // Or choosing the same file again would be no change.
        input.set_value("");
    };
    view! { <input type="file" id=id data-testid=name hidden on:change=import /> }.into_any()
}
