//! What comes and goes at the dock: an operation's options, its progress, the review of its proposals, and the mirror.

use leptos::prelude::*;

use super::{
    fields, keyboard,
    store::{self, say, send, t, watch},
    widgets::{button, icon, if_enabled, tool, when},
};
use crate::{
    analysis::Mode,
    board::Kind,
    editor::{
        Editor,
        assist::{Call, MAX_COUNT, Msg, Options, Phase},
        commands::command,
        settings::Provider,
    },
    i18n::Phrase,
    phrase,
    platform::ambience,
};

pub fn view() -> impl IntoView {
    let is_sounding = watch(|editor| editor.view.chat.is_sounding && editor.is_mirroring());
    Effect::new(move || ambience::set(is_sounding.get()));
    (
        super::echo::meaning::pill(),
        super::reading::dock::pill(),
        review(),
        when(watch(Editor::is_mirroring), mirror),
        when(watch(|editor| editor.view.assist.shows_options), options),
    )
}

fn status(call: &Call) -> Phrase {
    let doing = match call.phase {
        Phase::Previewing => phrase!("call-previewing"),
        Phase::Relaying => phrase!("call-relaying"),
        Phase::Loading => phrase!("call-loading"),
        Phase::Pausing(seconds) => phrase!("call-pausing", seconds = seconds),
        Phase::Thinking => phrase!("call-thinking"),
        Phase::Preparing | Phase::Waiting | Phase::Receiving => phrase!("call-progress", count = call.words_so_far()),
    };
    match call.step() {
        (_, 1) => doing,
        (step, steps) => phrase!("call-step", step = step, steps = steps, doing = doing),
    }
}

/// `cancel` is the test id of its button.
pub fn progress(cancel: &'static str) -> impl IntoView {
    let status = watch(|editor| editor.view.assist.call.as_ref().map(status));
    view! {
        <div class="progress" role="status">
            <span class="spinner"></span>
            <p>{move || status.get().as_ref().map(say)}</p>
            {if_enabled(command!("show-prompt"), tool)}
            {button(command!("op-cancel")).attr("class", "outlined").attr("data-testid", cancel)}
        </div>
    }
}

fn review() -> AnyView {
    let count = watch(|editor| editor.proposals().count());
    when(Memo::new(move |_| count.get() > 0), move || {
        let twins = watch(|editor| editor.proposals().filter_map(|item| editor.twin_of(&item.key().id)).count());
        let tokens =
            watch(|editor| editor.view.assist.last_tokens.phrase().filter(|_| editor.view.assist.call.is_none()));
        let parts = watch(|editor| {
            let count = |kind| editor.proposals().filter(|item| item.key().kind == kind).count();
            let (cards, links) = (count(Kind::Card), count(Kind::Link));
            (cards > 0 && links > 0).then(|| phrase!("review-parts", cards = cards, links = links))
        });
        let note = move || {
            (twins.get() > 0).then(|| phrase!("review-twins", count = twins.get())).or(tokens.get()).or(parts.get())
        };
        view! {
            <section class="island review" aria-label=t("review-label")>
                {tool(command!("next-proposal"))}
                <p>{move || say(&phrase!("review-count", count = count.get()))} <small>{move || note().as_ref().map(say)}</small></p>
                {button(command!("reject-all"))}
                {button(command!("accept-all")).attr("class", "primary")}
            </section>
        }
    })
}

fn change(edit: impl FnOnce(&mut Options)) {
    let mut options = store::read(|editor| editor.view.assist.options.clone());
    edit(&mut options);
    send(Msg::Options(options));
}

fn options() -> impl IntoView {
    let Options { instruction, count, mode } = store::read(|editor| editor.view.assist.options.clone());
    let is_built_in = watch(|editor| editor.shell.settings.provider == Provider::Builtin);
    let numbers =
        (1..=MAX_COUNT).map(|count| (count.to_string(), phrase!("options-count-of", count = count), Some(count)));
    let counts = std::iter::once(("auto".into(), phrase!("options-count-auto"), None)).chain(numbers);
    let modes = [
        ("auto", phrase!("options-mode-auto"), None),
        ("deepen", phrase!("options-mode-deepen"), Some(Mode::Deepen)),
        ("diverge", phrase!("cmd-op-diverge"), Some(Mode::Diverge)),
    ];
    view! {
        <section class="island options" aria-label=t("cmd-op-options")>
            <input
                data-testid="instruction"
                dir="auto"
                maxlength="2000"
                aria-label=t("options-instruction")
                placeholder=move || t(if is_built_in.get() { "options-needs-model" } else { "options-instruction" })()
                disabled=move || is_built_in.get()
                prop:value=instruction
                on:input=|event| change(|it| it.instruction = event_target_value(&event))
                on:keydown=keyboard::on_enter(|| store::run(command!("op-develop")))
            />
            {fields::select("count", counts.collect(), count, |count| change(|it| it.count = count)).attr("aria-label", t("options-count"))}
            {fields::select("mode", fields::named(modes), mode, |mode| change(|it| it.mode = mode)).attr("aria-label", t("options-mode"))}
            {if_enabled(command!("preview-prompts"), button)}
        </section>
    }
}

fn mirror() -> impl IntoView {
    let intention = watch(|editor| editor.board().header().intention.to_string());
    view! {
        <section class="island intention" aria-label=t("cmd-mirror")>
            {icon(icondata_lu::LuMoonStar)}
            <p dir="auto">{move || intention.get()}</p>
            {tool(command!("ambience"))}
            <button type="button" class="outlined" data-testid="leave-mirror" on:click=|_| store::run(command!("mirror"))>{t("mirror-leave")}</button>
        </section>
    }
}
