//! Signals, recommendations, attractors and gaps.

use icondata_lu as icon;
use leptos::prelude::*;

use super::{Latest, pointer, toggle};
use crate::{
    analysis::{
        attractors::Attractor,
        gaps::Gap,
        recommendations::{Recommendation, Remedy, recommend},
        signals::SIGNALS,
    },
    board::Kind,
    editor::{
        assist::{self, Qualification},
        cards,
        commands::command,
        observations::Topic,
    },
    i18n::Phrase,
    phrase,
    text::markdown,
    ui::{
        store::{self, say, send, t, watch},
        widgets::{self, button, if_enabled, when},
    },
};

/// A list, or else a few words that say that having none is normal.
fn list<T: Clone + PartialEq + Send + Sync + 'static>(
    rows: Memo<Vec<T>>,
    none: impl Fn() -> Phrase + Send + 'static,
    row: fn((usize, T)) -> AnyView,
) -> AnyView {
    (move || match rows.get() {
        rows if rows.is_empty() => view! { <p class="hint">{say(&none())}</p> }.into_any(),
        rows => rows.into_iter().enumerate().map(row).collect_view().into_any(),
    })
    .into_any()
}

pub fn signals(analysis: Latest) -> AnyView {
    let row = move |name: &'static str| {
        let finding = Memo::new(move |_| analysis.read().signal(name).cloned());
        let points =
            move || finding.get().map_or("–".into(), |finding| format!("{:+}", finding.points).replace('-', "−"));
        let content = view! {
            <span>{move || say(&Phrase::new(format!("signal-{name}")))}</span>
            <b class:is-raised=move || finding.get().is_some_and(|finding| finding.points > 0)>{points}</b>
            {move || finding.get().map(|finding| view! { <small>{say(&finding.reason)}</small> })}
        };
        pointer(Topic::Signal(name), format!("signal-{name}"), content.into_any())
    };
    let loops = when(Memo::new(move |_| analysis.read().loops > 0), move || {
        let content = view! {
            <span>{move || say(&phrase!("insight-loops", count = analysis.read().loops))}</span>
            <small>{t("insight-loops-hint")}</small>
        };
        pointer(Topic::Loops, "loops".into(), content.into_any())
    });
    (SIGNALS.iter().map(|(name, _)| row(name)).collect_view(), loops).into_any()
}

pub fn recommendations(analysis: Latest) -> AnyView {
    let rows = Memo::new(move |_| analysis.with(|analysis| store::read(|editor| recommend(analysis, editor.board()))));
    list(
        rows,
        || phrase!("recommend-nothing"),
        |(_, Recommendation { text, remedy })| {
            let label = t(match remedy {
                Remedy::Diverge => "cmd-op-diverge",
                Remedy::Develop(_) => "cmd-op-develop",
                Remedy::ShowLoops => "recommend-show",
            });
            let act = move |_| match &remedy {
                Remedy::Diverge => store::run(command!("op-diverge")),
                Remedy::Develop(card) => {
                    send(cards::Msg::Visit(Kind::Card.key(card)));
                    store::run(command!("op-develop"));
                }
                Remedy::ShowLoops => toggle(Topic::Loops),
            };
            view! { <div class="invitation"><p>{say(&text)}</p><button type="button" class="chip" on:click=act>{label}</button></div> }.into_any()
        },
    )
}

pub fn attractors(analysis: Latest) -> AnyView {
    let none = move || analysis.read().attractor_report();
    let rows = list(
        Memo::new(move |_| analysis.read().attractors.clone()),
        none,
        |(_, Attractor { card, score, parts, is_hub, is_in_loop })| {
            let (key, [links, recent, selections, sends]) = (Kind::Card.key(&card), parts);
            let own = card.clone();
            let is_circling = store::watch(move |editor| editor.view.insight.analysis.holds_loop_against(&own));
            let loop_label = move || if is_circling.get() { "badge-loop" } else { "badge-feedback" };
            let judged = card.clone();
            let judgement =
                store::watch_when(|editor| editor.doc.kept_revision(), move |editor| editor.qualification(&judged));
            let judgement = move || {
                judgement.get().map(|Qualification { verdict, reason, action, .. }| {
                let verdict = Phrase::new(format!("verdict-{verdict}"));
                view! { <small class="judgement" dir="auto">{say(&phrase!("attractor-judgement", verdict = verdict, reason = reason, action = action))}</small> }
            })
            };
            let text =
                watch(move |editor| editor.board().card(&card).map(|card| card.text.clone()).unwrap_or_default());
            let badge = |picture, label| view! { <span class="badge">{widgets::icon(picture)} {t(label)}</span> };
            view! {
            <button type="button" class="finding" data-testid="attractor" on:click=move |_| send(cards::Msg::Visit(key.clone()))>
                <span dir="auto">
                    {move || markdown::title(&text.get(), 70)}
                    {is_hub.then(|| badge(icon::LuMagnet, "badge-hub"))}
                    {is_in_loop.then_some(move || badge(icon::LuRefreshCw, loop_label()))}
                </span>
                <b>{format!("{:.0}", 100.0 * score)}</b>
                <small>{say(&phrase!("attractor-parts", links = links, recent = recent, selections = selections, sends = sends))}</small>
                {judgement}
            </button>
        }
        .into_any()
        },
    );
    view! { {rows} <div class="chips">{[command!("detect-attractors"), command!("badges")].map(|command| button(command).attr("class", "chip")).collect_view()} {if_enabled(command!("qualify-attractors"), |command| button(command).attr("class", "chip").into_any())}</div> }.into_any()
}

pub fn gaps(analysis: Latest) -> AnyView {
    let none = move || if analysis.read().gaps.is_some() { phrase!("gaps-none") } else { phrase!("gaps-pending") };
    list(
        Memo::new(move |_| analysis.read().gaps.clone().unwrap_or_default()),
        none,
        |(place, [one, other]): (usize, Gap)| {
            let is_calling = watch(|editor| editor.view.assist.call.is_some());
            let content = view! {
                <span>{say(&phrase!("gap-between", one = one.name, other = other.name))}</span>
                <small>{say(&phrase!("gap-sizes", one = one.size, other = other.size))}</small>
            };
            view! {
            <div class="invitation">
                {pointer(Topic::Gap(place), "gap".into(), content.into_any())}
                <button type="button" class="chip" title=t("gap-bridge-hint") disabled=move || is_calling.get() on:click=move |_| send(assist::Msg::Bridge(place))>{t("gap-bridge")}</button>
            </div>
        }
        .into_any()
        },
    )
}
