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
    widgets::{action, when},
};
use crate::{
    editor::{
        chrome::Panel,
        commands::{Command, command},
        features::{decide, memo},
        settings::ChatSize,
    },
    i18n::Phrase,
};

/// The panel, the command that shows it, and its content.
type Tab = (Panel, &'static Command, fn() -> AnyView);

/// Under what people come to them for.
const TABS: &[(&str, &[Tab])] = &[
    (
        "panel-think",
        &[
            (Panel::Insight, command!("insight"), || insight::view().into_any()),
            (Panel::Chat, command!("chat"), || chat::view().into_any()),
            (Panel::Syntheses, command!("syntheses"), || syntheses::view().into_any()),
        ],
    ),
    (
        "panel-conclude",
        &[
            (decide::PANEL, command!("decide"), super::decide::view),
            (memo::PANEL, command!("write-memo"), super::memo::view),
        ],
    ),
    (
        "panel-browse",
        &[
            (Panel::Outline, command!("outline"), || outline::view().into_any()),
            (Panel::Captures, command!("captures"), captures::view),
        ],
    ),
    (
        "panel-steer",
        &[
            (Panel::Workflows, command!("workflows"), super::workflows::view),
            (Panel::Prompts, command!("prompts"), || prompts::view().into_any()),
        ],
    ),
];

/// Back to the top, for new content.
pub fn rewind() {
    dom::find(".panel-body").into_iter().for_each(|body| body.set_scroll_top(0));
}

pub fn view() -> impl IntoView {
    let open = watch(|editor| editor.shell.chrome.panel);
    let chat_size = watch(|editor| editor.shell.settings.chat_size);
    let is_reading = watch(|editor| editor.open_capture().is_some() || editor.features.evidence.search.is_some());
    let class = move || match chat_size.get() {
        _ if open.get() == Some(Panel::Captures) && is_reading.get() => "panel is-chat is-document",
        _ if open.get() == Some(Panel::Captures) => "panel is-chat",
        _ if matches!(open.get(), Some(decide::PANEL | memo::PANEL)) => "panel is-document",
        _ if open.get() != Some(Panel::Chat) => "panel",
        ChatSize::Normal => "panel is-chat",
        ChatSize::Wide => "panel is-chat is-wide",
        ChatSize::Full => "panel is-chat is-full",
    };
    let tab = move |&(panel, command, _): &Tab| {
        let about = move || say(&Phrase::new(format!("about-{}", command.name)));
        view! {
            <button type="button" data-testid=command.name title=about aria-pressed=move || (open.get() == Some(panel)).to_string() on:click=move |_| store::run(command)>
                {move || say(&command.label())}
            </button>
        }
    };
    let group = move |&(name, tabs): &(&'static str, &[Tab])| {
        view! {
            <div role="group" aria-label=t(name)>
                <small aria-hidden="true">{t(name)}</small>
                {tabs.iter().map(tab).collect_view()}
            </div>
        }
    };
    let content = move || {
        rewind();
        TABS.iter()
            .flat_map(|(_, tabs)| *tabs)
            .find(|(panel, ..)| open.get() == Some(*panel))
            .map(|(.., view)| untrack(view))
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
                    <nav>{TABS.iter().map(group).collect_view()}</nav>
                    {action(icondata_lu::LuX, "close", || store::run(command!("panel")))}
                </header>
                <div class="panel-body">{content}</div>
            </aside>
        }
    })
}
