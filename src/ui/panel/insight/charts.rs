//! Oxygen over the turns, and the novelty of the recent cards.

use leptos::prelude::*;

use super::Latest;
use crate::{
    analysis::{CONFIG, Direction, Recent},
    board::Kind,
    editor::cards,
    phrase,
    text::markdown,
    ui::store::{self, say, send, t},
};

const MAX_TURNS: usize = 30;

fn percent(share: f32) -> usize {
    (share * 100.0).round() as usize
}

pub fn oxygen(analysis: Latest) -> AnyView {
    let levels = Memo::new(move |_| {
        let now = analysis.read().oxygen();
        let mut levels: Vec<u32> = store::read(|editor| {
            editor.doc.activity().turns().rev().take(MAX_TURNS).map(|(_, turn)| turn.oxygen.min(100)).collect()
        });
        levels.reverse();
        levels.push(now);
        levels
    });
    let line = move || {
        let levels = levels.read();
        let spot =
            |(place, level): (usize, &u32)| format!("{},{}", 100 * place / (levels.len() - 1).max(1), 100 - level);
        levels.iter().enumerate().map(spot).collect::<Vec<_>>().join(" ")
    };
    let told = move || levels.read().iter().map(u32::to_string).collect::<Vec<_>>().join(", ");
    let is_read = store::watch(|editor| editor.scene().is_read_for_meaning());
    let verdict = move || match analysis.read().score {
        0 if !is_read.get() => t("oxygen-unproven")(),
        score if analysis.read().is_circling() => say(&phrase!("oxygen-circling", count = score)),
        score => say(&phrase!("oxygen-healthy", count = score)),
    };
    let alarm = (CONFIG.oxygen_per_point as f32 * (CONFIG.moderate_friction_above + 0.5)).to_string();
    view! {
        <p class="headline"><b>{move || analysis.read().oxygen().to_string()}</b>{verdict}</p>
        <figure hidden=move || levels.read().len() < 2>
            <svg class="history" viewBox="0 -3 100 106" preserveAspectRatio="none" role="img" aria-label=told>
                <line class="alarm" x1="0" x2="100" y1=alarm.clone() y2=alarm />
                <polyline class="level" points=line />
            </svg>
            <figcaption class="hint">{move || say(&phrase!("oxygen-history", count = levels.read().len() - 1))}</figcaption>
        </figure>
    }
    .into_any()
}

pub fn novelty(analysis: Latest) -> AnyView {
    let bar = |Recent { card, novelty, twin }: Recent| {
        let title = store::read(|editor| editor.board().card(&card).map(|card| markdown::title(&card.text, 60)))
            .unwrap_or_default();
        let told = if twin.is_some() { phrase!("novelty-restates") } else { phrase!("novelty-of") };
        let label = say(&told.with("card", title).with("value", percent(novelty)));
        view! {
            <button type="button" class:is-restating=twin.is_some() aria-label=label.clone() title=label on:click=move |_| send(cards::Msg::Visit(Kind::Card.key(&card)))>
                <span style:height=format!("{}%", percent(novelty))></span>
            </button>
        }
    };
    let trend = move || {
        let trend = analysis.read().trend;
        let told = match trend.direction {
            Direction::Unknown => phrase!("trend-unknown"),
            Direction::Converging if trend.restating >= CONFIG.converging_restatements => {
                phrase!("trend-restating", count = trend.restating)
            }
            Direction::Converging => phrase!("trend-converging"),
            Direction::Stable => phrase!("trend-stable"),
            Direction::Exploring => phrase!("trend-exploring"),
        };
        say(&told.with("earlier", percent(trend.earlier)).with("later", percent(trend.later)))
    };
    view! {
        <p>{trend}</p>
        <div class="bars">{move || analysis.read().recent.iter().cloned().map(bar).collect_view()}</div>
        <p class="hint">{t("novelty-hint")}</p>
    }
    .into_any()
}
