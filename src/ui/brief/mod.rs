//! The dialog that starts a board from a question: the request, the questions, then the brief.

mod sheet;

use icondata_lu as icon;
use leptos::prelude::*;

use super::{
    dialogs::settings,
    dom,
    fields::{self, final_button, press, stacked},
    keyboard,
    store::{self, say, send, t, watch, watch_when},
    tray,
    widgets::{self, action, when},
};
use crate::{
    assistant::brief::{Dialogue, Stage},
    editor::{Editor, brief::Msg, commands::command},
    formats, phrase,
    text::markdown,
};

const MAX_LISTED: usize = 200;

fn change(edit: impl FnOnce(&mut Dialogue)) {
    let mut dialogue = store::read(|editor| editor.shell.briefs.open.clone());
    edit(&mut dialogue);
    send(Msg::Edit(dialogue.into()));
}

fn watch_open<T: PartialEq + Send + Sync + 'static>(
    select: impl Fn(&Dialogue) -> T + Send + Sync + 'static,
) -> Memo<T> {
    watch(move |editor| select(&editor.shell.briefs.open))
}

fn focus_first_field() {
    request_animation_frame(|| _ = dom::find("dialog.brief textarea").map(|field| field.focus()));
}

pub fn view() -> AnyView {
    let (page, is_busy) = (watch_open(|it| it.state.next_stage()), watch(Editor::is_briefing));
    let id = watch_open(|it| it.state.state_id.clone());
    let body = move || {
        store::depend_on(id);
        let stage = page.get();
        focus_first_field();
        untrack(|| match stage {
            Some(Stage::Dialogue) => request(),
            Some(stage) => questions(stage),
            None => sheet::view(),
        })
    };
    let mark = move |(stage, label): (Stage, &'static str)| {
        let is_current = move || (page.get().unwrap_or(Stage::Brief) == stage).then_some("step");
        view! { <li aria-current=is_current>{t(label)}</li> }
    };
    let marks = [
        (Stage::Dialogue, "brief-step-request"),
        (Stage::Thinker, "brief-step-questions"),
        (Stage::Brief, "brief-step-brief"),
    ];
    view! {
        <ol class="brief-steps">{marks.map(mark).collect_view()}</ol>
        <div class="dialog-body form">
            <fieldset class="form" disabled=move || is_busy.get()>{body}</fieldset>
            {when(Memo::new(move |_| !id.read().is_empty()), state)}
            <div>{widgets::if_enabled(command!("restore-brief"), |command| widgets::button(command).attr("class", "chip").into_any())}</div>
            {when(Memo::new(move |_| page.get() == Some(Stage::Dialogue) && !is_busy.get()), earlier)}
        </div>
        <footer>{move || if is_busy.get() { tray::progress("brief-cancel").into_any() } else { untrack(|| buttons(page)) }}</footer>
    }
    .into_any()
}

fn buttons(page: Memo<Option<Stage>>) -> AnyView {
    let (is_empty, has_cards) =
        (watch_open(|it| it.request.trim().is_empty()), watch(|editor| !editor.board().is_blank()));
    let accept = |name, class, on_new_board| press(name, class, name, move || send(Msg::Accept { on_new_board }));
    let start_over = || press("brief-restart", "outlined", "brief-restart", || send(Msg::StartOver));
    (move || match page.get() {
        Some(Stage::Dialogue) => press("brief-send", "primary", "brief-send", || send(Msg::Send))
            .attr("disabled", move || is_empty.get())
            .into_any(),
        Some(_) => (start_over(), press("brief-send", "primary", "brief-go-on", || send(Msg::Send))).into_any(),
        None if has_cards.get() => {
            (start_over(), accept("brief-accept-here", "outlined", false), accept("brief-accept", "primary", true))
                .into_any()
        }
        None => (start_over(), accept("brief-accept", "primary", false)).into_any(),
    })
    .into_any()
}

fn request() -> AnyView {
    let sensitivity = watch(|editor| editor.shell.settings.sensitivity());
    let text = fields::words("brief-input", watch_open(|it| it.request.clone()), |text| change(|it| it.request = text));
    let set = |event| settings::change(|it| it.missing_sensitivity = event_target_value(&event).parse().ok());
    view! {
        <div class="request" on:keydown=keyboard::on_enter(|| send(Msg::Send))>
            {stacked(t("brief-question"), text.attr("placeholder", t("brief-example")).into_any())}
        </div>
        <div>{widgets::if_enabled(command!("brief-board"), |command| widgets::button(command).attr("class", "chip").into_any())}</div>
        <div class="slider">
            <small>{t("brief-blocking")}</small>
            <input type="range" min="0" max="1" step="0.05" data-testid="brief-sensitivity" aria-label=t("brief-sensitivity") title=t("brief-sensitivity") prop:value=move || sensitivity.get().to_string() on:input=set />
            <small>{t("brief-every-detail")}</small>
        </div>
    }
    .into_any()
}

fn questions(stage: Stage) -> AnyView {
    let Dialogue { request, state, .. } = store::read(|editor| editor.shell.briefs.open.clone());
    let question = |(place, question): (usize, String)| {
        let answer = watch_open(move |it| it.answers.get(place).cloned().unwrap_or_default());
        let set = move |text| {
            change(|it| {
                it.answers.resize(it.answers.len().max(place + 1), String::new());
                it.answers[place] = text;
            })
        };
        stacked(
            move || question.clone(),
            fields::words("brief-answer", answer, set).attr("placeholder", t("brief-skip")).into_any(),
        )
    };
    let asked = Some(state.core.questions_ouvertes).filter(|asked| stage == Stage::Thinker && !asked.is_empty());
    let more = || {
        stacked(
            t("brief-more"),
            fields::words("brief-input", watch_open(|it| it.more.clone()), |text| change(|it| it.more = text)),
        )
    };
    view! {
        <blockquote dir="auto">{request}</blockquote>
        {asked.map(|asked| (asked.into_iter().enumerate().map(question).collect_view(), more()))}
    }
    .into_any()
}

fn state() -> impl IntoView {
    let json = watch_when(
        |editor| editor.shell.briefs.open.state.clone(),
        |editor| formats::brief::write_state(&editor.shell.briefs.open.state),
    );
    let id = watch_open(|it| it.state.state_id.clone());
    view! {
        <details>
            <summary>{move || say(&phrase!("brief-state", id = id.get()))}</summary>
            <pre class="verbatim" data-testid="brief-json">{move || json.get()}</pre>
            <div class="wrapping">
                {press("brief-export", "chip", "brief-export", || send(Msg::Export))}
                <a href="brief.schema.json" target="_blank" rel="noopener">{t("brief-schema")}</a>
                <span class="spacer"></span>
                {final_button("brief-delete", "cmd-delete", move || send(Msg::Delete(id.get_untracked())))}
            </div>
        </details>
    }
}

fn earlier() -> impl IntoView {
    let rows = watch(|editor| {
        let others =
            editor.shell.briefs.stored.iter().filter(|it| it.state.state_id != editor.shell.briefs.open.state.state_id);
        let row = |it: &Dialogue| {
            (it.state.state_id.clone(), markdown::shorten(&it.request, 120), it.at, it.state.next_stage().is_none())
        };
        others.take(MAX_LISTED).map(row).collect::<Vec<_>>()
    });
    let row = |(id, request, at, is_done): (String, String, u64, bool)| {
        let facts = format!(
            "{id} · {} · {}",
            dom::moment(at, store::lang()),
            t(if is_done { "brief-done" } else { "brief-unfinished" })()
        );
        view! {
            <button type="button" class="board-row" data-testid="brief" on:click=move |_| send(Msg::Open(id.clone()))>
                <span class="label" dir="auto">{request}</span>
                <small>{facts}</small>
            </button>
        }
    };
    view! {
        <section class="earlier" hidden=move || rows.read().is_empty()>
            <header><h3>{t("brief-earlier")}</h3> {action(icon::LuUpload, "cmd-import", || store::run(command!("import")))}</header>
            <div class="rows">{move || rows.get().into_iter().map(row).collect_view()}</div>
        </section>
    }
}
