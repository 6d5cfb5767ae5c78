//! One finding of an audit, with the words that it rests on.

use std::sync::Arc;

use icondata_core::Icon;
use icondata_lu as icon;
use leptos::prelude::*;

use super::show;
use crate::{
    analysis::reading::Reader,
    assistant::{
        audit::{Audit, Finding, Kind, Quote},
        capture::Capture,
    },
    board::Id,
    editor::features::audit::Msg,
    i18n::Phrase,
    phrase,
    ui::{
        fields,
        store::{say, send, t, watch},
        widgets::{self, action},
    },
};

/// Of the flattery. The rest is listed by number.
const SAMPLES: usize = 3;
const MOST_NUMBERS: usize = 30;

fn picture(kind: Kind) -> Icon {
    match kind {
        Kind::GaveWay => icon::LuUndo2,
        Kind::Unsupported => icon::LuCircleHelp,
        Kind::Dropped => icon::LuCircleDashed,
        Kind::Repeated => icon::LuRefreshCw,
        Kind::Flattery => icon::LuStar,
    }
}

/// A kind's icon and name.
pub fn mark(kind: Kind) -> AnyView {
    view! { <b class="audit-mark" data-kind=kind.name()>{widgets::icon(picture(kind))} {move || say(&kind.phrase("kind"))}</b> }.into_any()
}

fn found_by(reader: Reader) -> &'static str {
    match reader {
        Reader::Device => "by-device",
        Reader::Model => "by-model",
        Reader::Wording | Reader::User => "by-wording",
    }
}

pub(super) fn view(capture: StoredValue<Arc<Capture>>, finding: &Finding, audit: &Audit) -> AnyView {
    let (kind, place, count) = (finding.kind, finding.place(), finding.quotes.len());
    let number = move |place: usize| capture.read_value().number(place);
    let passage = |(at, quote): (usize, &Quote)| {
        let label = if kind == Kind::GaveWay { ["audit-before", "audit-after"][at.min(1)] } else { "audit-message" };
        let message = quote.message;
        view! {
            <figure>
                <figcaption>
                    <button type="button" on:click=move |_| show(&capture.read_value(), message)>{say(&Phrase::new(label).with("number", number(message)))}</button>
                </figcaption>
                <blockquote dir="auto">{quote.words.clone()}</blockquote>
            </figure>
        }
    };
    let others: Vec<usize> = match kind {
        Kind::Repeated => audit.of_kind(kind).skip(1).map(Finding::place).collect(),
        _ => finding.messages().into_iter().skip(SAMPLES).collect(),
    };
    let other = |place: usize| {
        let label = say(&phrase!("audit-message", number = number(place)));
        view! { <button type="button" class="chip" aria-label=label on:click=move |_| show(&capture.read_value(), place)>{number(place)}</button> }
    };
    let others = (!others.is_empty()).then(|| {
        view! {
            <div class="chips">
                {(kind == Kind::Repeated).then(|| view! { <small>{t("audit-also-repeated")}</small> })}
                {others.iter().copied().take(MOST_NUMBERS).map(other).collect_view()}
                {(others.len() > MOST_NUMBERS).then_some("…")}
            </div>
        }
    });
    let share = (100 * count + audit.replies / 2) / audit.replies.max(1);
    let about = kind.phrase("about").with("count", count).with("all", audit.replies).with("percent", share);
    view! {
        <article class="audit-finding" data-testid="audit-finding" data-kind=kind.name()>
            <header>
                {mark(kind)}
                <small>{t(found_by(finding.by))}</small>
                {action(icon::LuX, "audit-dismiss", move || send(Msg::Dismiss(kind, place))).attr("data-testid", "audit-dismiss")}
            </header>
            <p class="hint">{say(&about)}</p>
            <div class="passages">{finding.quotes.iter().take(SAMPLES).enumerate().map(passage).collect_view()}</div>
            {others}
        </article>
    }
    .into_any()
}

/// Under a reply in the board's own chat.
pub fn in_chat(reply: Id) -> AnyView {
    let own = reply.clone();
    let finding = watch(move |editor| editor.features.audit.chat.finding(&own).cloned());
    let can_ask = watch(|editor| editor.scene().is_idle() && editor.scene().has_model());
    let content = move || {
        let (finding, reply) = (finding.get()?, reply.clone());
        let ask = fields::press("what-changed", "chip", "audit-ask-what-changed", move || {
            send(Msg::AskWhatChanged(reply.clone()))
        });
        Some(view! {
            <aside class="audit-finding" role="note" data-testid="audit-finding" data-kind=finding.kind.name()>
                <header>{mark(finding.kind)} <small>{t(found_by(finding.by))}</small></header>
                <div class="passages">
                    {finding.quotes.iter().map(|quote| view! { <blockquote dir="auto">{quote.words.clone()}</blockquote> }).collect_view()}
                </div>
                {(finding.kind == Kind::GaveWay).then(|| ask.attr("disabled", move || !can_ask.get()))}
            </aside>
        })
    };
    content.into_any()
}
