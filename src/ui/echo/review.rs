//! The review of duplicates, a cluster at a time.

use leptos::prelude::*;

use super::{meaning, merge};
use crate::{
    editor::{
        commands::command,
        echo::Scan,
        features::echo::PrivateMsg,
        merging::{Msg, Review},
    },
    phrase,
    ui::{
        dialogs, dom,
        fields::press,
        store::{self, say, send, t, watch},
        widgets::button,
    },
};

pub fn scanning() -> AnyView {
    let progress = watch(|editor| editor.view.echo.scan.as_ref().map_or((0, 0), Scan::progress));
    view! {
        <div class="dialog-body">
            <div class="progress" role="status">
                <progress aria-label=t("gaps-pending") max=move || progress.get().1.max(1) value=move || progress.get().0></progress>
                <p>{move || say(&phrase!("echo-scanning", done = progress.get().0, all = progress.get().1))}</p>
            </div>
        </div>
        <footer>{press("scan-cancel", "outlined", "cancel", dialogs::close)}</footer>
    }
    .into_any()
}

pub fn view() -> AnyView {
    let review =
        watch(|editor| editor.view.merging.review.as_ref().map(|review| (review.place, review.count(), review.merged)));
    let content = move || {
        let review = review.get();
        // The button that was pressed has gone with its cluster. A second Enter must not merge one unread.
        request_animation_frame(|| {
            _ = dom::find("[data-testid=review-skip], [data-testid=review-done]").map(|next| next.focus())
        });
        untrack(|| {
            match review {
            None => scanning(),
            Some((place, count, _)) if place < count => cluster(place, count),
            Some((_, count, merged)) => view! {
                <div class="dialog-body form">
                    <p role="status">{move || say(&if count == 0 { phrase!("duplicates-none") } else { phrase!("duplicates-done", count = merged) })}</p>
                    {passed()}
                    <div class="wrapping">{meaning::offer()}</div>
                </div>
                <footer>{press("review-done", "primary", "done", dialogs::close)}</footer>
            }
            .into_any(),
        }
        })
    };
    content.into_any()
}

fn passed() -> impl IntoView {
    let count = store::read(|editor| editor.view.merging.review.as_ref().map_or(0, Review::passed_count));
    (count > 0).then(|| {
        view! {
            <div class="invitation">
                <p class="hint">{say(&phrase!("duplicates-passed", count = count))}</p>
                {press("review-passed", "chip", "duplicates-again", || send(PrivateMsg::ReviewPassed))}
            </div>
        }
    })
}

fn cluster(place: usize, count: usize) -> AnyView {
    view! {
        <p class="subtitle" aria-live="polite">{move || say(&phrase!("duplicates-place", place = place + 1, count = count))}</p>
        {merge::form(false)}
        <footer class="wrapping">
            {(place > 0).then(|| press("review-previous", "outlined", "duplicates-previous", move || send(Msg::Review(place - 1))))}
            <span class="spacer"></span>
            {press("review-skip", "outlined", "duplicates-skip", move || send(Msg::Review(place + 1)))}
            {button(command!("merge-confirm")).attr("class", "primary")}
        </footer>
    }
    .into_any()
}
