//! The gauge, what it suggests and why, and the four operations.

use leptos::prelude::*;

use super::{
    on_demand::{self, Slot},
    store::{self, say, t, watch, watch_when},
    widgets::{button, icon, keep_focus, tool, when},
};
use crate::{
    analysis::{Friction, Operation},
    editor::{Editor, advice::Advice, commands::command},
};

pub fn view() -> impl IntoView {
    let advice = watch_when(Editor::advice_revision, Editor::advice);
    let is_calling = watch(|editor| editor.view.assist.call.is_some());
    let operation = move |operation: Operation| {
        let name = match operation {
            Operation::Develop => command!("op-develop"),
            Operation::Link => command!("op-link"),
            Operation::Synthesise => command!("op-synthesise"),
        };
        button(name)
            .attr("class", move || if advice.read().highlighted == Some(operation) { "primary" } else { "outlined" })
    };
    let is_mirroring = watch(Editor::is_mirroring);
    let banner = move || advice.read().reasons.iter().map(say).collect::<Vec<_>>().join(" ");
    view! {
        <div class="dock">
            {on_demand::view(Slot::Review)}
            <section class="island advice" class:is-circling=move || advice.read().is_circling class:is-quiet=move || is_mirroring.get() aria-label=t("dock-label")>
                {when(Memo::new(move |_| !is_mirroring.get()), gauge)}
                <div class="advice-text">
                    <p data-testid="suggestion" aria-live="polite" hidden=move || is_calling.get() || is_mirroring.get()>{banner}</p>
                    {when(is_calling, || on_demand::view(Slot::Progress))}
                    <div class="advice-chips">{on_demand::view(Slot::Finding)} {friction(advice)}</div>
                </div>
                <div class="operations">
                    {Operation::ALL.map(operation).collect_view()}
                    {button(command!("op-review")).attr("class", "outlined")}
                    {tool(command!("op-options"))}
                </div>
            </section>
        </div>
    }
}

fn gauge() -> impl IntoView {
    let oxygen = watch(|editor| editor.view.insight.analysis.oxygen());
    let is_circling = watch(|editor| editor.view.insight.analysis.is_circling());
    let is_read = watch(|editor| editor.scene().is_read_for_meaning());
    let tone = move || match oxygen.get() {
        _ if is_circling.get() => "gauge is-low",
        ..85 => "gauge is-falling",
        _ if is_read.get() => "gauge",
        _ => "gauge is-unproven",
    };
    view! {
        <div
            class=tone
            role="meter"
            data-testid="oxygen"
            aria-label=t("oxygen")
            title=t("oxygen-hint")
            on:click=|_| store::run(command!("insight"))
            aria-valuemin="0"
            aria-valuemax="100"
            aria-valuenow=move || oxygen.get().to_string()
        >
            <svg viewBox="0 0 44 44" aria-hidden="true">
                <circle cx="22" cy="22" r="19" />
                <circle class="level" cx="22" cy="22" r="19" pathLength="100" stroke-dasharray=move || format!("{} 100", oxygen.get()) />
            </svg>
            <b>{move || oxygen.get().to_string()}</b>
            <small>"O₂"</small>
        </div>
    }
}

/// Says beforehand that the next prompt will push back, and lets the user turn that off.
fn friction(advice: Memo<Advice>) -> impl IntoView {
    let is_on = watch(|editor| !editor.view.assist.refuses_friction);
    let label = move || match advice.read().friction {
        _ if !is_on.get() => t("friction-off")(),
        Some(Friction::Strong) => t("friction-strong")(),
        _ => t("friction-moderate")(),
    };
    when(Memo::new(move |_| advice.read().friction.is_some()), move || {
        view! {
            <button
                type="button"
                class="chip"
                role="switch"
                data-testid="friction"
                title=t("friction-hint")
                aria-checked=move || is_on.get().to_string()
                on:mousedown=keep_focus
                on:click=|_| store::run(command!("toggle-friction"))
            >
                {icon(icondata_lu::LuZap)}
                {label}
            </button>
        }
    })
}
