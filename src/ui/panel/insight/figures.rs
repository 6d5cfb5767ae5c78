//! Keywords, ownership and counts.

use leptos::prelude::*;

use super::Latest;
use crate::{
    analysis::Counts,
    editor::{commands::command, find},
    phrase,
    ui::store::{self, say, send, t},
};

pub fn keywords(analysis: Latest) -> AnyView {
    let chip = |(word, count): (String, usize)| {
        let query = word.clone();
        let search = move |_| {
            store::run(command!("find"));
            send(find::Msg::Query(query.clone()));
        };
        view! { <button type="button" class="chip" title=t("cmd-find") on:click=search>{word}<small>{count}</small></button> }
    };
    view! {
        <div class="chips">{move || analysis.read().keywords.iter().cloned().map(chip).collect_view()}</div>
        <p class="hint" hidden=move || !analysis.read().keywords.is_empty()>{t("keywords-none")}</p>
    }
    .into_any()
}

pub fn ownership(analysis: Latest) -> AnyView {
    (move || {
        let counts = analysis.read().counts;
        let percent = (100.0 * counts.ownership().unwrap_or(0.0)).round() as usize;
        view! {
            <div class="share" aria-hidden="true"><span style:width=format!("{percent}%")></span></div>
            <p data-testid="ownership">{say(&phrase!("ownership", value = percent, own = counts.own, count = counts.cards + counts.links))}</p>
            {(counts.imported > 0).then(|| view! { <p class="hint">{say(&phrase!("ownership-imported", count = counts.imported))}</p> })}
        }
    })
    .into_any()
}

pub fn counts(analysis: Latest) -> AnyView {
    let rows = move || {
        let Counts { cards, priority, isolated, links, resonances, .. } = analysis.read().counts;
        let density = format!("{:.1}", links as f32 / cards.max(1) as f32).replace('.', &t("decimal-mark")());
        let share = say(&phrase!("percent", value = 100 * priority / cards.max(1)));
        let rows = [
            (t("section-cards"), cards.to_string()),
            (t("section-links"), links.to_string()),
            (t("count-linked"), (cards - isolated).to_string()),
            (t("count-directed"), (links - resonances).to_string()),
            (t("count-isolated"), isolated.to_string()),
            (t("count-resonances"), resonances.to_string()),
            (t("standing-priority"), format!("{priority} ({share})")),
            (t("count-density"), density),
            (t("standing-neutral"), (cards - priority).to_string()),
        ];
        rows.map(|(name, value)| view! { <div><dt>{name}</dt><dd>{value}</dd></div> }).collect_view()
    };
    view! { <dl class="counts">{rows}</dl> }.into_any()
}
