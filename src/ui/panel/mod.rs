//! The side panel. A tab is a file here and a row in [`TABS`].

mod captures;
mod chat;
mod insight;
mod outline;
pub mod prompts;
mod syntheses;

use leptos::prelude::*;

use super::{
    canvas, dom,
    store::{self, say, t, watch},
    widgets::{action, icon, when},
};
use crate::editor::{chrome::Panel, commands, settings::ChatSize};

/// The panel, the command that shows it, and its content.
type Tab = (Panel, &'static str, fn() -> AnyView);

const TABS: &[Tab] = &[
    (Panel::Insight, "insight", || insight::view().into_any()),
    (Panel::Chat, "chat", || chat::view().into_any()),
    (Panel::Captures, "captures", captures::view),
    (Panel::Syntheses, "syntheses", || syntheses::view().into_any()),
    (Panel::Outline, "outline", || outline::view().into_any()),
    (Panel::Workflows, "workflows", super::workflows::view),
    (Panel::Prompts, "prompts", || prompts::view().into_any()),
];

/// Back to the top, for new content.
pub fn rewind() {
    dom::find(".panel-body").into_iter().for_each(|body| body.set_scroll_top(0));
}

pub fn view() -> impl IntoView {
    let open = watch(|editor| editor.shell.chrome.panel);
    let chat_size = watch(|editor| editor.shell.settings.chat_size);
    let class = move || match chat_size.get() {
        _ if open.get() == Some(Panel::Captures) => "panel is-chat",
        _ if open.get() != Some(Panel::Chat) => "panel",
        ChatSize::Normal => "panel is-chat",
        ChatSize::Wide => "panel is-chat is-wide",
        ChatSize::Full => "panel is-chat is-full",
    };
    let tab = move |&(panel, name, _): &Tab| {
        commands::find(name).map(|command| {
            let label = move || say(&command.label());
            view! {
                <button type="button" data-testid=name aria-label=label title=label aria-pressed=move || (open.get() == Some(panel)).to_string() on:click=move |_| store::run(name)>
                    {icon(command.icon)}
                    <span class="label">{label}</span>
                </button>
            }
        })
    };
    let content = move || {
        rewind();
        TABS.iter().find(|(panel, ..)| open.get() == Some(*panel)).map(|(.., view)| untrack(view))
    };
    when(Memo::new(move |_| open.get().is_some()), move || {
        on_cleanup(canvas::reclaim_focus);
        let leave = |event: web_sys::KeyboardEvent| {
            if event.key() == "Escape" {
                canvas::focus()
            }
        };
        view! {
            <aside class=class aria-label=t("cmd-panel") on:keydown=leave>
                <header>
                    <nav>{TABS.iter().map(tab).collect_view()}</nav>
                    {action(icondata_lu::LuX, "close", || store::run("panel"))}
                </header>
                <div class="panel-body">{content}</div>
            </aside>
        }
    })
}
