//! What each reader has checked, and the ways to have more checked.

use std::sync::Arc;

use icondata_lu as icon;
use leptos::prelude::*;

use crate::{
    analysis::reading::{Checked, Reading},
    editor::{Editor, commands::command, meaning::Stage, services::calls::REVIEW_TASK, settings::Provider},
    i18n::Phrase,
    phrase,
    ui::{
        fields::{self, press},
        store::{self, say, t, watch, watch_when},
        widgets::{self, button, when},
    },
};

pub fn line(is_done: bool, text: Phrase) -> AnyView {
    let mark = widgets::icon(if is_done { icon::LuCheck } else { icon::LuCircleDashed });
    view! { <p class="reader" class:is-done=is_done>{mark} <span>{say(&text)}</span></p> }.into_any()
}

pub(super) fn view(reading: Memo<Arc<Reading>>) -> AnyView {
    let checked = Memo::new(move |_| reading.read().checked);
    view! {
        <div class="readers" data-testid="readers">
            {move || line(true, phrase!("checked-wording"))}
            {device(checked)}
            {model(checked)}
        </div>
    }
    .into_any()
}

fn device(checked: Memo<Checked>) -> AnyView {
    let state = watch(|editor| {
        let stages = [&editor.shell.meaning.stage, &editor.shell.meaning.judging.stage];
        let failure =
            stages.into_iter().find_map(|it| if let Stage::Failed(why) = it { Some(why.clone()) } else { None });
        (editor.scene().download_needed(), editor.scene().can_start_judging(), failure)
    });
    let content = move || {
        let Checked { cards, by_device, french, foreign, .. } = checked.get();
        let (download, can_start, failure) = state.get();
        let told = match (download, failure) {
            (Some(_), _) => phrase!("checked-device-off"),
            (_, Some(why)) => phrase!("checked-device-failed", why = why),
            _ => phrase!("checked-device", count = by_device, all = cards),
        };
        let limits = [(french, phrase!("checked-french")), (foreign, phrase!("checked-foreign"))];
        let limits = limits.into_iter().filter(|(count, _)| *count > 0);
        view! {
            {line(download.is_none() && by_device == cards, told)}
            {limits.map(|(count, text)| view! { <p class="hint">{say(&text.with("count", count))}</p> }).collect_view()}
            {can_start.then(|| start_device(download))}
        }
    };
    content.into_any()
}

/// `download` is its size in megabytes, unless the models are here already.
pub fn start_device(download: Option<usize>) -> AnyView {
    let start = download.map_or(phrase!("judge-resume"), |size| phrase!("judge-offer", size = size));
    view! {
        <div class="chips">
            <button type="button" class="chip" data-testid="read-on-device" on:click=|_| store::run(command!("read-on-device"))>
                {widgets::icon(icon::LuBrain)} {say(&start)}
            </button>
        </div>
    }
    .into_any()
}

fn model(checked: Memo<Checked>) -> AnyView {
    let told = move || match checked.get() {
        Checked { by_model: 0, .. } => line(false, phrase!("checked-model-off")),
        Checked { by_model, cards, .. } => {
            line(by_model == cards, phrase!("checked-model", count = by_model, all = cards))
        }
    };
    let is_built_in = watch(|editor| editor.shell.settings.provider == Provider::Builtin);
    let is_calling = watch(|editor| !editor.scene().is_idle());
    let ways = move || {
        if is_built_in.get() {
            let connect = press("review-connect", "chip", "review-connect", || store::run(command!("settings")));
            (
                button(command!("review-by-chat-site")).attr("class", "chip").attr("data-testid", "review-by-paste"),
                connect,
            )
                .into_any()
        } else {
            press("review-now", "chip", "cmd-op-review", || store::run(command!("op-review")))
                .attr("disabled", move || is_calling.get())
                .into_any()
        }
    };
    let keeping_up = || {
        let is_on = watch(|editor| editor.features.reading.keeps_reviewing(editor.scene()));
        view! {
            {fields::check("keep-reviewing", "cmd-keep-reviewing", is_on, |_| store::run(command!("keep-reviewing")))}
            <p class="hint" hidden=move || !is_on.get()>{t("keep-reviewing-hint")}</p>
        }
    };
    let spent = watch_when(|editor| editor.doc.kept_revision(), tokens_spent);
    view! {
        {told}
        <div class="chips">{ways}</div>
        {when(widgets::is_enabled(command!("keep-reviewing")), keeping_up)}
        {move || spent.get().map(|spent| view! { <p class="hint" data-testid="review-tokens">{say(&spent)}</p> })}
    }
    .into_any()
}

/// Over the reviews that the prompt log holds. Where a server gave no count, it is estimated.
fn tokens_spent(editor: &Editor) -> Option<Phrase> {
    let (mut count, mut tokens, mut is_estimated) = (0_usize, 0, false);
    let reviews =
        editor.logged_calls().filter(|call| call.task == REVIEW_TASK && call.provider != Provider::Relay.id());
    for call in reviews.filter(|call| !call.reply.is_empty()) {
        let counted = call.tokens.input + call.tokens.output;
        count += 1;
        tokens += if counted > 0 { counted } else { call.prompt.tokens() + call.reply.len() / 3 };
        is_estimated |= counted == 0;
    }
    let told = if is_estimated { phrase!("review-tokens-about") } else { phrase!("review-tokens") };
    (count > 0).then(|| told.with("count", count).with("tokens", tokens))
}
