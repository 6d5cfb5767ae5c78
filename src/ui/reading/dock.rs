//! In the dock: the way to the first finding, and the offer and progress of reading on the device.

use icondata_lu as icon;
use leptos::prelude::*;

use super::finding::picture;
use crate::{
    editor::{chrome::Panel, commands::command, features::reading::Msg},
    phrase,
    ui::{
        store::{self, say, send, t, watch},
        widgets::{self, action, keep_focus, when},
    },
};

pub fn view() -> AnyView {
    let open = watch(|editor| {
        let is_hidden = editor.is_mirroring() || editor.view.assist.call.is_some() || editor.view.builder.is_some();
        let reading = &editor.view.insight.reading;
        reading.open().next().filter(|_| !is_hidden).map(|first| (first.kind, reading.open().count()))
    });
    let is_in_view = watch(|editor| editor.shell.chrome.panel == Some(Panel::Insight));
    let settle = move || {
        open.get().filter(|_| !is_in_view.get()).map(|(kind, count)| {
            view! {
                <button type="button" class="chip primary" data-testid="settle" on:mousedown=keep_focus on:click=|_| send(Msg::ShowFirst)>
                    {widgets::icon(picture(kind))}
                    {say(&phrase!("dock-settle", kind = kind.name(), others = count - 1))}
                </button>
            }
        })
    };
    let offered = watch(|editor| editor.scene().download_offered());
    let offer = move || {
        offered.get().filter(|_| !is_in_view.get()).map(|size| {
            view! {
                <p class="offer">
                    <button type="button" data-testid="device-offer" title=t("judge-hint") on:mousedown=keep_focus on:click=|_| store::run(command!("read-on-device"))>
                        {widgets::icon(icon::LuBrain)} {say(&phrase!("judge-offer", size = size))}
                    </button>
                    {action(icon::LuX, "judge-decline", || send(Msg::DeclineDevice)).attr("data-testid", "device-decline")}
                </p>
            }
        })
    };
    (settle, offer).into_any()
}

pub fn pill() -> AnyView {
    let progress = watch(|editor| editor.scene().judging_progress());
    when(Memo::new(move |_| progress.read().is_some()), move || {
        let done = move || progress.get().map_or(0, |(_, done, _)| done);
        let all = move || progress.get().map_or(1, |(.., all)| all.max(1));
        view! {
            <section class="island meaning-pill" aria-label=t("by-device")>
                <div class="progress meaning-progress">
                    <progress aria-label=t("by-device") max=all value=done></progress>
                    <p>{move || progress.get().map(|(words, ..)| say(&words))}</p>
                    {action(icon::LuPause, "cmd-meaning-pause", || send(Msg::StopDevice)).attr("data-testid", "device-stop")}
                </div>
            </section>
        }
    })
}
