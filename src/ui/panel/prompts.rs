//! The prompt log.

use std::sync::Arc;

use icondata_lu as icon;
use leptos::prelude::*;

use crate::{
    assistant::{
        Prompt, Role,
        log::{Logged, Outcome, Pressure},
        wire::providers::Provider,
    },
    board::Id,
    editor::commands::command,
    i18n::Phrase,
    phrase,
    ui::{
        dom,
        store::{self, say, t, watch, watch_when},
        widgets::{self, button, if_enabled, when},
    },
};

pub fn view() -> impl IntoView {
    let ids = watch_when(
        |editor| editor.doc.kept_revision(),
        |editor| editor.logged_calls().map(|call| call.id.clone()).collect::<Vec<_>>(),
    );
    view! {
        <p class="hint">{move || t(if ids.read().is_empty() { "prompts-empty" } else { "prompts-hint" })()}</p>
        <div class="calls"><For each=move || ids.get() key=Id::clone children=entry /></div>
        <div>{if_enabled(command!("clear-prompts"), |command| button(command).attr("class", "chip").into_any())}</div>
    }
}

fn entry(id: Id) -> impl IntoView {
    let own = id.clone();
    let is_running = watch(move |editor| editor.view.assist.call.as_ref().is_some_and(|call| call.log.id == own));
    let call: Memo<Arc<Logged>> = watch_when(
        |editor| editor.doc.kept_revision(),
        move |editor| editor.logged_calls().find(|call| call.id == id).cloned().unwrap_or_default(),
    );
    let is_open = RwSignal::new(false);
    let summary = move || {
        let call = call.get();
        let (picture, outcome) = match call.outcome {
            Outcome::Done => (icon::LuCheck, phrase!("outcome-done")),
            Outcome::Failed => (icon::LuTriangleAlert, phrase!("outcome-failed")),
            Outcome::Cancelled => (icon::LuSquare, phrase!("outcome-cancelled")),
            Outcome::Pending if is_running.get() => (icon::LuEllipsis, phrase!("outcome-running")),
            Outcome::Pending => (icon::LuEllipsis, phrase!("outcome-pending")),
        };
        let duration = (call.outcome != Outcome::Pending)
            .then(|| phrase!("log-seconds", seconds = call.millis.div_ceil(1_000) as usize));
        let facts = [Some(outcome), duration, call.tokens.phrase()].into_iter().flatten().map(|fact| say(&fact));
        view! {
            {widgets::icon(picture)}
            <b>{say(&Phrase::new(format!("task-{}", call.task)))} {(!call.friction.block.is_empty()).then(|| view! { <span class="badge friction">{widgets::icon(icon::LuZap)} {t("badge-friction")}</span> })}</b>
            <time>{dom::moment(call.at, store::lang())}</time>
            <small>{facts.collect::<Vec<_>>().join(" · ")}</small>
        }
    };
    view! {
        <details class="call" data-testid="logged-call" on:toggle=move |event| is_open.set(event_target::<web_sys::Element>(&event).has_attribute("open"))>
            <summary>{summary}</summary>
            {when(Memo::new(move |_| is_open.get()), move || move || details(&call.get()))}
        </details>
    }
}

/// Nothing if there is no text.
fn quoted(label: &'static str, text: &str) -> AnyView {
    (!text.is_empty())
        .then(
            || view! { <section><h3>{t(label)}</h3><pre class="verbatim" dir="auto">{text.to_owned()}</pre></section> },
        )
        .into_any()
}

pub fn sent(prompt: &Prompt) -> AnyView {
    let turn = |(role, text)| quoted(if role == Role::Model { "log-earlier-reply" } else { "log-message" }, text);
    (quoted("log-system", &prompt.system), prompt.turns().map(turn).collect_view()).into_any()
}

fn details(call: &Logged) -> AnyView {
    let Pressure { score, threshold, signals, block } = &call.friction;
    let signals =
        signals.iter().map(|(name, points)| format!(" · {} {points:+}", say(&Phrase::new(format!("signal-{name}")))));
    let engine = Provider::with_id(&call.provider).map_or(call.provider.clone(), |provider| say(&provider.name()));
    let facts = [
        ("settings-engine", format!("{engine} {}", call.model)),
        (
            "log-cards",
            say(&phrase!("log-scope", cards = call.cards, selected = call.selected, left_out = call.left_out)),
        ),
        (
            "badge-friction",
            say(&phrase!("log-pressure", score = *score, threshold = threshold.to_string()))
                + &String::from_iter(signals),
        ),
        ("log-attempts", if call.attempts > 1 { call.attempts.to_string() } else { String::new() }),
        ("outcome-failed", call.problem.clone()),
    ];
    let fact = |(label, value): (&'static str, String)| {
        (!value.is_empty()).then(|| view! { <div><dt>{t(label)}</dt><dd>{value}</dd></div> })
    };
    let parsed: Vec<String> = call.parsed.iter().map(ToString::to_string).collect();
    view! {
        <div class="form">
            <dl class="facts">{facts.map(fact).collect_view()}</dl>
            {call.prompt.user.is_empty().then(|| view! { <p class="hint">{t("log-nothing-sent")}</p> })}
            {sent(&call.prompt)}
            {quoted("log-friction-block", block)}
            {quoted("log-reasoning", &call.reasoning)}
            {quoted("log-reply", &call.reply)}
            {quoted("log-parsed", &parsed.join("\n"))}
            {quoted("log-request", &call.request)}
        </div>
    }
    .into_any()
}
