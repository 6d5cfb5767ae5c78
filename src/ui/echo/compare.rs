//! Cards side by side. The words that are not in all of them are marked.

use icondata_lu as icon;
use leptos::{html::Div, prelude::*};
use unicode_segmentation::UnicodeSegmentation;
use web_sys::Element;

use super::{add_card, board_mark, model_button, revision};
use crate::{
    board::Set,
    echo::{Place, Source, sentences},
    editor::{
        commands::command,
        echo::{MAX_ADDED, Msg},
        merging,
    },
    phrase,
    text::words::fold,
    ui::{
        cited, dom,
        fields::press,
        markdown,
        store::{say, send, t, watch, watch_when},
        widgets::{self, when},
    },
};

pub fn view() -> AnyView {
    let sources = watch_when(revision, |editor| editor.view.echo.comparison.sources.clone());
    let places = Memo::new(move |_| sources.read().iter().map(|it| it.place.clone()).collect::<Vec<_>>());
    let insight: Memo<cited::Citing> =
        watch(|editor| (editor.view.echo.comparison.insight.as_str().into(), Vec::new()));
    let left_out = watch(|editor| editor.view.echo.left_uncompared);
    let columns = move || {
        let sources = sources.get();
        let common = sentences::common_words(&sources.iter().map(|it| &*it.card.text).collect::<Vec<_>>());
        untrack(|| sources.into_iter().map(|source| column(source, common.clone())).collect_view())
    };
    let back = move || places.get_untracked().first().into_iter().for_each(|first| send(Msg::Open(first.card.clone())));
    view! {
        <p class="subtitle">
            {t("compare-hint")} " "
            {move || (left_out.get() > 0).then(|| say(&phrase!("compare-left-out", count = left_out.get())))}
        </p>
        <div class="dialog-body form">
            {when(Memo::new(move |_| !insight.read().0.is_empty()), move || view! { <div class="model-insight" data-testid="comparison-insight" aria-live="polite">{widgets::icon(icon::LuLightbulb)} {cited::view(insight)}</div> })}
            <div class="columns">{columns}</div>
        </div>
        <footer class="wrapping">
            {press("compare-back", "outlined", "echo-back", back)}
            {when(Memo::new(move |_| places.read().len() < MAX_ADDED), move || add_card(places, |place| send(Msg::CompareToo(place))))}
            {model_button(command!("explain-comparison"))}
            <span class="spacer"></span>
            {press("compare-merge", "primary", "compare-merge", move || send(merging::Msg::Open(places.get_untracked().into_iter().skip(1).collect())))}
        </footer>
    }
    .into_any()
}

fn write_marked(parent: &Element, text: &str, common: &Set<String>) {
    let parts: Vec<(&str, bool)> = text
        .split_word_bounds()
        .map(|part| (part, part.contains(char::is_alphanumeric) && !common.contains(&fold(part))))
        .collect();
    // A space between two marked words is marked too, so that a phrase reads as one.
    let is_marked = |place: usize| {
        parts[place].1
            || parts[place].0 == " "
                && place > 0
                && parts[place - 1].1
                && parts.get(place + 1).is_some_and(|next| next.1)
    };
    for run in Vec::from_iter(0..parts.len()).chunk_by(|a, b| is_marked(*a) == is_marked(*b)) {
        let words: String = run.iter().map(|place| parts[*place].0).collect();
        if is_marked(run[0]) { dom::text(&dom::child(parent, "mark", ""), &words) } else { dom::text(parent, &words) }
    }
}

fn column(source: Source, common: Set<String>) -> impl IntoView {
    let (body, text) = (NodeRef::<Div>::new(), source.card.text.clone());
    body.on_load(move |body| markdown::render(&body, &text, |parent, words| write_marked(parent, words, &common)));
    let (own, place): (Place, Place) = (source.place.clone(), source.place.clone());
    let percent = watch_when(revision, move |editor| editor.related_hit(&own).map(|hit| hit.percent()));
    view! {
        <article data-testid="compared">
            <div class="prose scrolls" tabindex="0" role="group" aria-label=t("echo-card") node_ref=body></div>
            <div class="wrapping">
                {press("compared-go", "chip", "echo-go", move || send(Msg::GoTo(place.clone())))}
                {board_mark(&source)}
                <span class="spacer"></span>
                <b>{move || percent.get().map(|value| say(&phrase!("echo-similar", value = value)))}</b>
            </div>
        </article>
    }
}
