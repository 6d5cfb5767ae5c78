//! A prompt that waits on the user: to be read and sent, or carried to a chat site.

use icondata_lu as icon;
use leptos::prelude::*;

use crate::{
    assistant::{log::Logged, wire::providers::CHAT_SITES},
    editor::{
        assist::{Msg, Phase},
        commands::command,
    },
    phrase,
    ui::{
        fields::press,
        panel::prompts,
        store::{self, say, send, t, watch},
        widgets,
    },
};

pub fn view() -> AnyView {
    // A synthesis by parts brings one prompt after another.
    let step = watch(|editor| editor.view.assist.call.as_ref().map(|call| call.step()));
    let content = move || {
        let (step, steps) = step.get()?;
        let (phase, log) =
            store::read(|editor| editor.view.assist.call.as_ref().map(|call| (call.phase, call.log.clone())))?;
        let size = phrase!("prompt-size", tokens = log.prompt.tokens(), cards = log.cards, left_out = log.left_out);
        let facts = say(&if steps > 1 { phrase!("call-step", step = step, steps = steps, doing = size) } else { size });
        Some(untrack(|| {
            if phase == Phase::Relaying { relay(&log, facts).into_any() } else { preview(&log, facts).into_any() }
        }))
    };
    content.into_any()
}

fn cancel() -> AnyView {
    press("prompt-cancel", "outlined", "cancel", || store::run(command!("op-cancel")))
}

fn preview(log: &Logged, facts: String) -> impl IntoView + use<> {
    view! {
        <div class="dialog-body form" tabindex="0">
            <p class="hint">{facts}</p>
            {prompts::sent(&log.prompt)}
        </div>
        <footer>{cancel()} {press("prompt-send", "primary", "cmd-chat-send", || send(Msg::Proceed(String::new())))}</footer>
    }
}

fn relay(log: &Logged, facts: String) -> impl IntoView + use<> {
    let (reply, is_copied) = (
        watch(|editor| editor.view.assist.call.as_ref().map(|call| call.pasted.clone()).unwrap_or_default()),
        RwSignal::new(false),
    );
    let is_prompt = Memo::new(move |_| {
        reply.with(|reply| store::read(|editor| editor.view.assist.call.iter().any(|call| call.is_own_prompt(reply))))
    });
    let copy = move |_| {
        store::run(command!("copy-prompt"));
        is_copied.set(store::read(|editor| !editor.scene().is_showing("copy-refused")));
    };
    let site = |(name, address)| view! { <a class="site" href=address target="_blank" rel="noopener noreferrer" on:click=copy>{name} {widgets::icon(icon::LuExternalLink)}</a> };
    view! {
        <div class="dialog-body form">
            <h3>{t("relay-copy")}</h3>
            <div class="wrapping">
                <button type="button" class="outlined" data-testid="copy-prompt" autofocus on:click=copy>
                    {move || widgets::icon(if is_copied.get() { icon::LuCheck } else { icon::LuCopy })}
                    <span aria-live="polite">{move || t(if is_copied.get() { "relay-copied" } else { "cmd-copy-prompt" })()}</span>
                </button>
                {CHAT_SITES.map(site).collect_view()}
            </div>
            <details>
                <summary>{facts}</summary>
                <pre class="verbatim" data-testid="relay-prompt">{log.prompt.in_one_piece()}</pre>
            </details>
            <h3>{t("relay-paste")}</h3>
            <textarea data-testid="relay-reply" rows="7" dir="auto" aria-label=t("relay-paste") placeholder=t("relay-paste-hint") prop:value=move || reply.get() on:input=|event| send(Msg::Paste(event_target_value(&event)))></textarea>
            <div class="finding-line">{move || is_prompt.get().then(|| super::engine::problem(t("relay-own-prompt")()))}</div>
        </div>
        <footer>
            {cancel()}
            {press("relay-use", "primary", "relay-use", move || send(Msg::Proceed(reply.get_untracked()))).attr("disabled", move || reply.read().trim().is_empty() || is_prompt.get())}
        </footer>
    }
}
