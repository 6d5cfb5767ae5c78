//! The Insight panel: what the analysis sees, each figure with a way to the cards behind it.

mod charts;
mod figures;
mod findings;

use std::sync::Arc;

use leptos::prelude::*;

use crate::{
    analysis::Analysis,
    editor::{
        commands::command,
        observations::{Msg, Topic},
    },
    ui::{
        store::{self, send, t, watch, watch_when},
        widgets::{button, when},
    },
};

type Latest = Memo<Arc<Analysis>>;

pub fn view() -> impl IntoView {
    let analysis = watch_when(|editor| editor.view.insight.revision, |editor| editor.view.insight.analysis.clone());
    queue_microtask(|| send(Msg::Shown));
    on_cleanup(|| queue_microtask(|| send(Msg::Point(None))));
    let is_mirroring = watch(|editor| editor.is_mirroring());
    let has_cards = Memo::new(move |_| analysis.read().counts.cards > 0 && !is_mirroring.get());
    view! {
        <p class="hint" hidden=move || has_cards.get()>{move || t(if is_mirroring.get() { "insight-mirrored" } else { "insight-empty" })()}</p>
        {when(has_cards, move || view! {
            {crate::ui::reading::view()}
            {section("oxygen", charts::oxygen(analysis))}
            {section("insight-signals", findings::signals(analysis))}
            {section("insight-recommendations", findings::recommendations(analysis))}
            {section("insight-novelty", charts::novelty(analysis))}
            {section("insight-attractors", findings::attractors(analysis))}
            {section("insight-gaps", findings::gaps(analysis))}
            {section("section-related", view! { <div class="chips">{[command!("duplicates"), command!("related-layer")].map(|command| button(command).attr("class", "chip")).collect_view()}</div> }.into_any())}
            {section("insight-keywords", figures::keywords(analysis))}
            {section("insight-ownership", figures::ownership(analysis))}
            {section("insight-counts", figures::counts(analysis))}
            <p class="hint">{t("insight-limits")}</p>
        })}
    }
}

fn section(heading: &'static str, content: AnyView) -> AnyView {
    view! { <section class="insight" aria-label=t(heading)><h3>{t(heading)}</h3>{content}</section> }.into_any()
}

/// Puts the spotlight on a topic's cards, or takes it off them.
fn toggle(topic: Topic) {
    let is_on = store::read(|editor| editor.view.observations.topic.as_ref() == Some(&topic));
    send(Msg::Point((!is_on).then_some(topic)));
}

/// A row that points at cards, for as long as it has any.
fn pointer(topic: Topic, name: String, content: AnyView) -> AnyView {
    let (own, behind) = (topic.clone(), topic.clone());
    let is_on = watch(move |editor| editor.view.observations.topic.as_ref() == Some(&own));
    let has_cards =
        watch_when(|editor| editor.view.insight.revision, move |editor| !editor.cards_behind(&behind).is_empty());
    view! {
        <button type="button" class="finding" data-testid=name disabled=move || !has_cards.get() aria-pressed=move || is_on.get().to_string() on:click=move |_| toggle(topic.clone())>
            {content}
        </button>
    }
    .into_any()
}
