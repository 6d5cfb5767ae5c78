//! *Show the points*: the board drawn as its points, for and against. No card moves.

use leptos::prelude::*;

use super::{chip, excerpt, finding, latest};
use crate::{
    analysis::reading::{FindingKind, Point, Reader, Reading, Side},
    board::{Id, Kind, sorting::SharedSort},
    editor::{
        cards,
        commands::command,
        features::reading::{Action, Msg, POINTS},
    },
    i18n::Phrase,
    phrase,
    text::markdown,
    ui::{
        dialogs, fields,
        store::{self, say, send, t, watch},
        widgets::{self, button},
    },
};

pub fn view() -> AnyView {
    dialogs::cover(POINTS, || send(Msg::HidePoints), "points", "points-title", content)
}

fn close() {
    dialogs::close();
    send(Msg::HidePoints);
}

fn content() -> AnyView {
    let reading = latest();
    let is_read = watch(|editor| editor.scene().is_read_for_meaning());
    let drawn = move || {
        let reading = reading.get();
        let question = reading.question.clone().unwrap_or_default();
        let has_sides = question.has_sides || reading.points.iter().any(|point| point.side.is_some());
        let cards: usize = reading.points.iter().map(|point| point.cards.len()).sum();
        view! {
            <h3 dir="auto">{markdown::title(&question.text, 200)}</h3>
            <p class="hint">{say(&phrase!("reading-points", cards = cards, count = reading.points.len()))}</p>
            {has_sides.then(|| view! { <div class="sides">{[Side::For, Side::Against].map(|it| column(&reading, Some(it), true))}</div> })}
            {reading.points.iter().any(|point| point.side.is_none()).then(|| column(&reading, None, has_sides))}
        }
    };
    view! {
        <div class="dialog-body" tabindex="0" data-testid="points">{drawn}</div>
        <footer hidden=move || is_read.get()>
            <p class="hint">{t("points-unread")}</p>
            {button(command!("op-review")).attr("class", "outlined").attr("data-testid", "points-review")}
        </footer>
    }
    .into_any()
}

fn column(reading: &Reading, side: Option<Side>, has_sides: bool) -> AnyView {
    let mut points: Vec<&Point> = reading.points.iter().filter(|point| point.side == side).collect();
    points.sort_shared_by_key(|point| std::cmp::Reverse(point.cards.len()));
    let name = side.map_or("none", Side::name);
    let lacking = reading.open().find(|it| it.argued.is_some_and(|(argued, _)| Some(argued.other()) == side));
    let write =
        lacking.map(|it| chip("points-write", phrase!("settle-other-side"), Msg::Act(it.clone(), Action::Write)));
    view! {
        <section class="side" data-testid="side" data-side=name>
            {has_sides.then(|| view! { <h4>{say(&side_name(side))} <small>{points.len()}</small></h4> })}
            {points.is_empty().then(|| view! { <div class="absent"><p>{t("points-absent")}</p> {write}</div> })}
            <div class="pile">{points.into_iter().map(|point| drawn(reading, point, has_sides)).collect_view()}</div>
        </section>
    }
    .into_any()
}

fn side_name(side: Option<Side>) -> Phrase {
    match side {
        Some(Side::For) => phrase!("side-for"),
        Some(Side::Against) => phrase!("side-against"),
        None => phrase!("side-none"),
    }
}

fn drawn(reading: &Reading, point: &Point, has_sides: bool) -> AnyView {
    let count = point.cards.len();
    let is_doubted = point.joined_by == Some(Reader::Device);
    let times = (count > 1).then(|| if is_doubted { phrase!("points-times-doubted") } else { phrase!("points-times") });
    let badge = |kind: FindingKind, text: Phrase| view! { <span class="badge">{widgets::icon(finding::picture(kind))} {say(&text)}</span> };
    let has = |kind| reading.open().any(|it| it.kind == kind && it.cards.iter().any(|card| point.cards.contains(card)));
    let marks =
        [(FindingKind::Tension, phrase!("points-tension")), (FindingKind::Assumption, phrase!("points-assumption"))];
    let card = |id: &Id| {
        let key = Kind::Card.key(id);
        let visit = move |_| {
            close();
            send(cards::Msg::Visit(key.clone()));
        };
        view! { <li><button type="button" dir="auto" on:click=visit>{store::read(|editor| excerpt(editor, id))}</button></li> }
    };
    let cards = point.cards.clone();
    let choices = [Some(Side::For), Some(Side::Against), None]
        .map(|side| (side.map_or("none", Side::name), side_name(side), side));
    let picker = has_sides.then(|| {
        fields::select("point-side", fields::named(choices), point.side, move |side| {
            send(Msg::TakeSide(cards.clone(), side))
        })
        .attr("aria-label", t("points-side"))
    });
    view! {
        <details class="point" class:is-stacked={count > 1} data-testid="point">
            <summary>
                <span dir="auto">{point.name.clone()}</span>
                {times.map(|times| badge(FindingKind::Repeat, times.with("count", count)))}
                {marks.into_iter().filter(|(kind, _)| has(*kind)).map(|(kind, text)| badge(kind, text)).collect_view()}
            </summary>
            <ul>{point.cards.iter().map(card).collect_view()}</ul>
            <div class="wrapping">{picker} {point.sided_by.or(point.joined_by).map(|by| view! { <small>{say(&finding::found_by(by))}</small> })}</div>
        </details>
    }
    .into_any()
}
