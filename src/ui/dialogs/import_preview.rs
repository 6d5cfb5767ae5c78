//! How a file is to be read, with the cards that this would give.

use std::sync::Arc;

use leptos::prelude::*;

use crate::{
    editor::features::transfer::PrivateMsg,
    formats::{
        guess::{Guess, Way},
        table::{self, Layout, NO_SEPARATOR},
    },
    i18n::Phrase,
    phrase,
    text::markdown,
    ui::{
        fields,
        store::{self, say, send, t, watch},
    },
};

const SHOWN: usize = 6;

fn choose(way: Way) {
    send(PrivateMsg::Choose(way));
}

pub fn view(name: String, guess: Arc<Guess>) -> AnyView {
    let way = watch(|editor| editor.shell.transfer.rereading.way.clone().unwrap_or_default());
    let is_again = store::read(|editor| editor.shell.transfer.rereading.has_imported());
    let (own, sample) = (guess.clone(), guess.clone());
    let texts = Memo::new(move |_| own.preview(&way.read()));
    let separator = Memo::new(move |_| if let Way::Table(layout) = way.get() { Some(layout.separator) } else { None });
    let is_longer = guess.is_longer;
    let outcome = move || match (way.get(), texts.read().len()) {
        (Way::Recognised, _) => phrase!("way-recognised-hint"),
        (_, 1..) if is_longer => phrase!("way-start"),
        (Way::Conversation, count) => phrase!("way-messages", count = count),
        (_, count) => phrase!("way-cards", count = count),
    };
    let shown = move || {
        let row = |text: &String| view! { <li dir="auto">{markdown::shorten(text, 140)}</li> };
        texts.read().iter().take(SHOWN).map(row).collect_view()
    };
    view! {
        <div class="dialog-body form" tabindex="0">
            <p class="hint" data-testid="import-doubt">
                {say(&phrase!("way-question", name = name))} " "
                {guess.doubt.as_ref().map(say)} {is_again.then(t("way-again"))}
            </p>
            {fields::row("way-form", forms(&guess, way.get_untracked()))}
            {move || separator.get().map(|separator| untrack(|| table(&sample, separator, way)))}
            <p role="status">{move || say(&outcome())}</p>
            <ul class="previewed" data-testid="import-preview">{shown}</ul>
        </div>
        <footer>
            {super::import::footer(move || way.get() == Way::Recognised || !texts.read().is_empty(), || send(PrivateMsg::Confirm))}
        </footer>
    }
    .into_any()
}

fn forms(guess: &Guess, current: Way) -> AnyView {
    let table = if let Way::Table(_) = current { current.clone() } else { Way::Table(table::guess(&guess.sample).0) };
    let ways = match guess.is_text {
        true => vec![("notes", Way::Notes), ("table", table), ("conversation", Way::Conversation)],
        false => vec![("recognised", Way::Recognised), ("notes", Way::Notes)],
    };
    let choices = fields::named(ways.into_iter().map(|(name, way)| (name, Phrase::new(format!("way-{name}")), way)));
    fields::select("import-form", choices, current, choose)
}

fn table(guess: &Arc<Guess>, separator: u8, way: Memo<Way>) -> impl IntoView + use<> {
    let layout = Memo::new(move |_| if let Way::Table(layout) = way.get() { layout } else { Layout::default() });
    let edit = move |edit: &dyn Fn(&mut Layout)| {
        let mut layout = layout.get_untracked();
        edit(&mut layout);
        choose(Way::Table(layout));
    };
    let marks = [("comma", b','), ("semicolon", b';'), ("tab", b'\t'), ("bar", b'|'), ("none", NO_SEPARATOR)];
    let separators = fields::named(marks.map(|(name, mark)| (name, Phrase::new(format!("way-{name}")), mark)));
    let own = guess.clone();
    let split = move |separator| {
        choose(Way::Table(table::guess_with(&own.sample, separator).0));
        // The field is drawn afresh with the columns.
        request_animation_frame(|| _ = crate::ui::dom::find("[data-testid=import-separator]").map(|it| it.focus()));
    };
    let row = move |(column, cells): (usize, Vec<String>)| {
        let (first, rest) = cells.split_first().filter(|_| cells.iter().any(|cell| !cell.is_empty()))?;
        let tick = move |event| {
            edit(&|layout| {
                layout.columns.retain(|other| *other != column);
                let place = layout.columns.partition_point(|other| *other < column);
                layout.columns.splice(place..place, event_target_checked(&event).then_some(column));
            })
        };
        Some(view! {
            <label class="check is-column">
                <input type="checkbox" data-testid="import-column" prop:checked=move || layout.read().columns.contains(&column) on:change=tick />
                <span dir="auto"><b>{first.clone()}</b> <small>{rest.join(" · ")}</small></span>
            </label>
        })
    };
    view! {
        {fields::row("way-separator", fields::select("import-separator", separators, separator, split))}
        {fields::check("has-header", "import-has-header", Memo::new(move |_| layout.read().has_header), move |is_on| edit(&|layout| layout.has_header = is_on))}
        <div class="pick-list" role="group" aria-label=t("way-columns") hidden=separator == NO_SEPARATOR>
            {table::columns(&guess.sample, separator).into_iter().enumerate().map(row).collect_view()}
        </div>
    }
}
