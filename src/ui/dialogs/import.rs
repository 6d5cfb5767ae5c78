//! The questions that a file raises: which conversations, how to read it, what passphrase.

use std::collections::BTreeSet;

use leptos::prelude::*;

use crate::{
    board::sorting::SharedSort,
    editor::transfer::{Msg, Transfer},
    formats::{
        Choices, Question,
        chats::{Listed, MAX_CAPTURED_BYTES, Wanted},
    },
    phrase,
    text::words::{Query, fold},
    ui::{
        dom, fields,
        keyboard::on_enter,
        store::{self, say, send, t},
    },
};

const PAGE: usize = 100;

pub fn view() -> AnyView {
    let previewed = |it: &Transfer| it.rereading.last.clone().filter(|_| it.rereading.way.is_some());
    if let Some((name, guess)) = store::read(|editor| previewed(&editor.shell.transfer)) {
        return super::import_preview::view(name, guess);
    }
    match store::read(|editor| editor.shell.transfer.question.clone()) {
        Some((name, Question::Conversations(listed))) => conversations(name, listed),
        Some((name, Question::Passphrase)) => passphrase(name),
        Some((_, Question::Column(_))) | None => ().into_any(),
    }
}

pub(super) fn footer(is_ready: impl Fn() -> bool + Send + 'static, answer: impl Fn() + 'static) -> impl IntoView {
    view! {
        {fields::press("import-cancel", "outlined", "cancel", super::close)}
        {fields::press("import-confirm", "primary", "import-confirm", answer).attr("disabled", move || !is_ready())}
    }
}

fn conversations(name: String, mut listed: Vec<Listed>) -> AnyView {
    listed.sort_shared_by_key(|it| std::cmp::Reverse(it.at));
    let (count, listed) =
        (listed.len(), StoredValue::new(listed.into_iter().map(|it| (fold(&it.title), it)).collect::<Vec<_>>()));
    let (typed, room, picked) =
        (RwSignal::new(String::new()), RwSignal::new(PAGE), RwSignal::new(BTreeSet::<usize>::new()));
    let matching = Memo::new(move |_| {
        let query = Query::new(&typed.read());
        listed
            .read_value()
            .iter()
            .filter(|(title, _)| query.matches(title))
            .map(|(_, it)| it.clone())
            .collect::<Vec<_>>()
    });
    let bytes = Memo::new(move |_| {
        let picked = picked.read();
        listed.read_value().iter().filter(|(_, it)| picked.contains(&it.place)).map(|(_, it)| it.bytes).sum::<usize>()
    });
    let pick = move |place: usize, is_on: bool| {
        picked.update(|picked| _ = if is_on { picked.insert(place) } else { picked.remove(&place) })
    };
    let are_all = Memo::new(move |_| {
        !matching.read().is_empty() && matching.read().iter().all(|it| picked.read().contains(&it.place))
    });
    let row = move |Listed { place, title, at, messages, .. }| {
        let date = if at == 0 { String::new() } else { dom::day(at, store::lang()) };
        view! {
            <label class="check" data-testid="conversation">
                <input type="checkbox" prop:checked=move || picked.read().contains(&place) on:change=move |event| pick(place, event_target_checked(&event)) />
                <span dir="auto">{title}</span>
                <small>{say(&phrase!("capture-messages", count = messages))} <time>{date}</time></small>
            </label>
        }
    };
    let answer =
        move || send(Msg::Answer(Choices { conversations: Wanted::Only(picked.get_untracked()), column: None }));
    let state = move || {
        say(&if bytes.get() > MAX_CAPTURED_BYTES {
            phrase!("limit-captured")
        } else {
            phrase!("import-picked", count = picked.read().len())
        })
    };
    view! {
        <div class="dialog-body form">
            <p class="hint">{say(&phrase!("import-which-talks", name = name, count = count))}</p>
            <input type="search" autofocus aria-label=t("import-filter") placeholder=t("import-filter") bind:value=typed />
            {fields::check("pick-all", "import-all", are_all, move |is_on| matching.get_untracked().iter().for_each(|it| pick(it.place, is_on)))}
            <div class="pick-list">
                <For each=move || { matching.read().iter().take(room.get()).cloned().collect::<Vec<_>>() } key=|it| it.place children=row />
            </div>
            {fields::more(room, move || matching.read().len())}
        </div>
        <footer>
            <small class="spacer" role="status">{state}</small>
            {footer(move || (1..=MAX_CAPTURED_BYTES).contains(&bytes.get()), answer)}
        </footer>
    }
    .into_any()
}

fn passphrase(name: String) -> AnyView {
    let typed = RwSignal::new(String::new());
    let answer = move || send(Msg::Passphrase(typed.get_untracked()));
    let field = view! { <input type="password" data-testid="passphrase" autofocus autocomplete="off" bind:value=typed on:keydown=on_enter(answer) /> };
    view! {
        <div class="dialog-body form">
            <p class="hint">{say(&phrase!("import-sealed", name = name))}</p>
            {fields::row("backup-passphrase", field.into_any())}
        </div>
        <footer>{footer(move || !typed.read().is_empty(), answer)}</footer>
    }
    .into_any()
}
