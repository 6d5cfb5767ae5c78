//! Conversations from elsewhere: the list with its search, and one of them to audit, pin from and map.

use std::sync::Arc;

use icondata_lu as icon;
use leptos::prelude::*;

use super::chat::{follow_focus, pin_button};
use crate::{
    assistant::{
        audit::{Audit, Kind},
        capture::{Capture, Speaker},
        source::{Source, is_source},
    },
    board::{Id, Provenance, sorting::SharedSort},
    editor::{captures::Msg, commands::command, features::audit::counting::Counts},
    phrase,
    ui::{
        audit, cited, dom, fields, sources,
        store::{self, say, send, t, watch, watch_when},
        widgets::{action, button, tool},
    },
};

/// So many conversations or messages are laid out at a time.
const PAGE: usize = 40;

pub fn view() -> AnyView {
    let open = watch(|editor| editor.open_capture().map(|capture| capture.id.clone()));
    // It outlives the list, so that going back from a result finds the others still there.
    let typed = RwSignal::new(String::new());
    let has_evidence = watch(|editor| editor.features.evidence.search.is_some());
    let content = move |id: Option<Id>| match id.and_then(|id| store::read(|editor| editor.capture(&id).cloned())) {
        Some(capture) if is_source(&capture) => sources::reader::view(capture),
        Some(capture) => reader(capture),
        None if has_evidence.get_untracked() => sources::evidence::view(),
        None => list(typed),
    };
    // Keyed, so that one source is never drawn into the elements of the last.
    let key = move || [(open.get(), open.read().is_none() && has_evidence.get())];
    view! { <For each=key key=Clone::clone children=move |(id, _)| content(id) /> }.into_any()
}

fn facts(capture: &Capture) -> String {
    if let Some(source) = Source::of(capture) {
        return sources::facts(capture, &source);
    }
    let count = say(&phrase!("capture-messages", count = capture.spoken().count()));
    let date = dom::day(if capture.at > 0 { capture.at } else { capture.imported }, store::lang());
    site(capture).into_iter().map(str::to_owned).chain([count, date]).collect::<Vec<_>>().join(" · ")
}

fn site(capture: &Capture) -> Option<&'static str> {
    ["ChatGPT", "Claude", "Gemini", "DeepSeek", "Grok"]
        .into_iter()
        .find(|name| name.eq_ignore_ascii_case(&capture.platform))
}

fn list(typed: RwSignal<String>) -> AnyView {
    let (revision, room, pasted) =
        (watch(|it| it.doc.kept_revision()), RwSignal::new(PAGE), RwSignal::new(String::new()));
    let count = watch_when(|it| it.doc.kept_revision(), |it| it.captures().len());
    let (uncounted, worst_first) = (watch(|it| it.features.audit.counting.left()), RwSignal::new(false));
    let rows = Memo::new(move |_| {
        store::depend_on(revision);
        let typed = typed.get();
        let mut found = store::read(|editor| match typed.trim() {
            "" => editor.captures().into_iter().map(|it| (it.clone(), None)).collect::<Vec<_>>(),
            typed => {
                let found = editor.search_captures(typed).into_iter();
                found
                    .filter_map(|(id, place, words)| Some((editor.capture(&id)?.clone(), Some((place, words)))))
                    .collect()
            }
        });
        if worst_first.get() {
            store::depend_on(uncounted);
            store::read(|editor| {
                found.sort_shared_by_key(|(it, _)| std::cmp::Reverse(editor.features.audit.counting.of(&it.id)))
            });
        }
        let row = |(it, hit): (Arc<Capture>, Option<(usize, String)>)| {
            (
                it.id.clone(),
                it.title.clone(),
                hit.as_ref().map(|(place, _)| *place),
                hit.map_or_else(|| facts(&it), |(_, words)| words),
            )
        };
        found.into_iter().take(room.get() + 1).map(row).collect::<Vec<_>>()
    });
    let row = |(id, title, place, detail): (Id, String, Option<usize>, String)| {
        let own = id.clone();
        let counts = watch(move |editor| editor.features.audit.counting.of(&own).unwrap_or_default());
        view! {
            <button type="button" class="board-row" data-testid="capture" on:click=move |_| send(Msg::Show(Some(id.clone()), place))>
                <span class="label" dir="auto">{title}</span>
                <small dir="auto">{detail}</small>
                <small class="audit-counts" data-testid="audit-counts">{move || counted(counts.get())}</small>
            </button>
        }
    };
    view! {
        <div class="messages scrolls capture-list">
            <p class="hint" hidden=move || { count.get() > 0 }>{t("captures-empty")}</p>
            <input type="search" data-testid="capture-search" hidden=move || count.get() == 0 aria-label=t("captures-search") placeholder=t("captures-search") bind:value=typed />
            <div class="chat-tools" hidden=move || count.get() < 2>
                <button type="button" class="chip" data-testid="worst-first" aria-pressed=move || worst_first.get().to_string() on:click=move |_| worst_first.update(|it| *it ^= true)>{t("audit-worst-first")}</button>
                <small class="hint" hidden=move || uncounted.get() == 0>{move || say(&phrase!("audit-counting", count = uncounted.get()))}</small>
            </div>
            <div class="rows">{move || rows.get().into_iter().take(room.get()).map(row).collect_view()}</div>
            <p class="hint" hidden=move || count.get() == 0 || !rows.read().is_empty()>{t("captures-no-match")}</p>
            {fields::more(room, move || rows.read().len())}
        </div>
        <div class="composer">
            <textarea data-testid="capture-input" rows="3" dir="auto" aria-label=t("captures-paste") placeholder=t("captures-paste") bind:value=pasted></textarea>
            <div class="chat-tools">
                {fields::press("import-chats", "outlined", "captures-import", || store::run(command!("import")))}
                <span class="spacer"></span>
                {fields::press("capture-add", "primary", "captures-add", move || send(Msg::Paste(pasted.get_untracked()))).attr("disabled", move || pasted.read().trim().is_empty())}
            </div>
        </div>
    }
    .into_any()
}

fn counted(counts: Counts) -> String {
    let found = Kind::ALL.into_iter().zip(counts).filter(|(_, count)| *count > 0);
    found.map(|(kind, count)| say(&kind.phrase("count").with("count", count))).collect::<Vec<_>>().join(" · ")
}

fn reader(capture: Arc<Capture>) -> AnyView {
    let (all, title, about) = (capture.messages.len(), capture.title.clone(), facts(&capture));
    let focus = watch(|editor| match editor.view.captures.focus {
        Some((Provenance::Capture(_, place), _)) => place,
        _ => 0,
    });
    let window = move |place: usize| place.saturating_sub(PAGE / 2)..(place.saturating_sub(PAGE / 2) + PAGE).min(all);
    let shown = RwSignal::new(window(focus.get_untracked()));
    Effect::new(move || {
        if !shown.read_untracked().contains(&focus.get()) {
            shown.set(window(focus.get()));
        }
    });
    follow_focus();
    let repeats = watch_when(
        |it| it.doc.kept_revision(),
        |it| it.open_capture().map(|it| it.repeats.clone()).unwrap_or_default(),
    );
    let (capture, found) = (StoredValue::new(capture), audit::open_audit());
    let beginning = move || {
        let (later, _) = *repeats.read().first()?;
        let words = say(&phrase!("map-repeats", from = capture.read_value().number(later)));
        Some(
            view! { <button type="button" class="repeat-mark" data-testid="repeats-from" on:click=move |_| send(Msg::Show(Some(capture.read_value().id.clone()), Some(later)))>{words}</button> },
        )
    };
    view! {
        <div class="capture-head">
            {action(icon::LuChevronLeft, "captures-back", || send(Msg::Show(None, None)))}
            <div><h3 dir="auto">{title}</h3><small>{about}</small></div>
            {tool(command!("chat-about-capture"))}
            {tool(command!("delete-capture"))}
        </div>
        <div class="messages scrolls" tabindex="0" role="region" aria-label=t("cmd-captures")>
            {audit::view(capture, found)}
            {beginning}
            {fields::press("earlier", "outlined", "captures-earlier", move || shown.update(|it| it.start = it.start.saturating_sub(PAGE))).attr("hidden", move || shown.read().start == 0)}
            <For each=move || shown.get() key=|place| *place children=move |place| message(capture.get_value(), place, repeats, found) />
            {fields::press("more", "outlined", "show-more", move || shown.update(|it| it.end = (it.end + PAGE).min(all))).attr("hidden", move || shown.read().end == all)}
        </div>
        <div class="composer ways-on">
            {button(command!("continue-from-here")).attr("class", "primary")}
            {button(command!("map-capture")).attr("class", "outlined")}
        </div>
    }
    .into_any()
}

fn message(
    capture: Arc<Capture>,
    place: usize,
    repeats: Memo<Vec<(usize, usize)>>,
    found: Memo<Arc<Audit>>,
) -> AnyView {
    let (said, source) = (capture.messages[place].clone(), Provenance::Capture(capture.id.clone(), place));
    let is_focused = watch(move |editor| editor.view.captures.focus.as_ref().is_some_and(|(own, _)| *own == source));
    let prose = cited::view(Memo::new(move |_| (said.content.clone(), Vec::new())));
    let pin = pin_button(move |passage| send(Msg::Pin(place, passage)));
    if said.role == Speaker::Thinking {
        return view! {
            <details class="message thinking" class:is-focused=is_focused open=move || is_focused.get()>
                <summary>{t("captures-thinking")}</summary>
                {prose}
                <footer>{pin}</footer>
            </details>
        }
        .into_any();
    }
    let (is_own, own) = (said.role == Speaker::User, capture.number(place));
    let who = site(&capture)
        .filter(|_| !is_own)
        .map_or_else(t(if is_own { "chat-you" } else { "chat-model" }), str::to_owned);
    let repeated = move || {
        let (_, earlier) = *repeats.read().iter().find(|(later, _)| *later == place)?;
        let (id, words) = (capture.id.clone(), say(&phrase!("captures-repeats", number = capture.number(earlier))));
        Some(
            view! { <button type="button" class="chip repeat-mark" on:click=move |_| send(Msg::Show(Some(id.clone()), Some(earlier)))>{words}</button> },
        )
    };
    let marks = move || {
        let found = found.read();
        found.marks().filter(|(own, _)| *own == place).map(|(_, kind)| audit::finding::mark(kind)).collect::<Vec<_>>()
    };
    view! {
        <article class="message" class:is-own=is_own class:is-focused=is_focused data-testid="captured">
            {prose}
            <footer><small>{format!("{own} · {who}")}</small> {marks} {repeated} {pin}</footer>
        </article>
    }
    .into_any()
}
