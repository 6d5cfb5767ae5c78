//! A conversation's audit: the verdict, the strip of its messages, and the findings.

pub mod finding;
pub mod handover;
mod readers;

use std::sync::Arc;

use leptos::prelude::*;

use super::{
    fields,
    store::{say, send, t, watch, watch_when},
};
use crate::{
    assistant::{
        audit::{Audit, Kind},
        capture::Capture,
    },
    editor::{Editor, captures, features::audit::Msg},
    phrase,
};

/// A longer conversation has several messages to a cell of its strip.
const MOST_CELLS: usize = 120;
const PAGE: usize = 20;

/// It changes only when the findings do.
pub fn open_audit() -> Memo<Arc<Audit>> {
    fn audit(editor: &Editor) -> Option<&Arc<Audit>> {
        editor.features.audit.watched().map(|watched| &watched.audit)
    }
    watch_when(
        |editor| audit(editor).map(|it| Arc::as_ptr(it).addr()),
        |editor| audit(editor).cloned().unwrap_or_default(),
    )
}

fn show(capture: &Capture, place: usize) {
    send(captures::Msg::Show(Some(capture.id.clone()), Some(place)));
}

pub fn view(capture: StoredValue<Arc<Capture>>, audit: Memo<Arc<Audit>>) -> AnyView {
    let reading = watch(|editor| {
        editor.features.audit.watched().filter(|it| !it.auditor.is_read()).map(|it| it.auditor.progress())
    });
    let verdict = move || match reading.get() {
        Some((done, all)) => say(&phrase!("audit-reading", done = done, all = all)),
        None => audit.read().verdict(|place| capture.read_value().number(place)).each_ref().map(say).join(" "),
    };
    let room = RwSignal::new(PAGE);
    // The repeats after the first are listed in it.
    let listed = Memo::new(move |_| {
        let audit = audit.get();
        let first_repeat = audit.of_kind(Kind::Repeated).next();
        Vec::from_iter(
            audit.findings.iter().filter(|it| it.kind != Kind::Repeated || Some(*it) == first_repeat).cloned(),
        )
    });
    let findings = move || {
        let shown = listed.get().into_iter().take(room.get());
        shown.map(|it| finding::view(capture, &it, &audit.read())).collect_view()
    };
    let dismissed = watch(|editor| editor.features.audit.watched().map_or(0, |it| it.kept.dismissed.len()));
    view! {
        <section class="audit" data-testid="audit" aria-label=t("audit-title")>
            <p class="audit-verdict" data-testid="audit-verdict" role="status" aria-busy=move || reading.get().is_some().to_string()>{verdict}</p>
            {move || strip(capture, &audit.read())}
            {findings}
            {fields::more(room, move || listed.read().len())}
            <button type="button" class="chip" data-testid="audit-restore" hidden=move || dismissed.get() == 0 on:click=|_| send(Msg::BringBackDismissed)>
                {move || say(&phrase!("audit-dismissed", count = dismissed.get()))}
            </button>
            {readers::view(capture)}
        </section>
    }
    .into_any()
}

/// It is a picture of the findings below it, which have the buttons that a keyboard needs.
fn strip(capture: StoredValue<Arc<Capture>>, audit: &Audit) -> AnyView {
    let places: Vec<usize> = capture.read_value().spoken().map(|(place, _)| place).collect();
    let width = places.len().div_ceil(MOST_CELLS).max(1);
    let mut cells: Vec<(Option<Kind>, usize)> = places.chunks(width).map(|cell| (None, cell[0])).collect();
    for (place, kind) in audit.marks() {
        if let Some(cell) =
            cells.get_mut(places.partition_point(|own| *own < place) / width).filter(|it| it.0.is_none())
        {
            *cell = (Some(kind), place);
        }
    }
    let cell = |(kind, place): (Option<Kind>, usize)| {
        let number = phrase!("audit-message", number = places.partition_point(|own| *own <= place));
        let title = [Some(number), kind.map(|kind| kind.phrase("kind"))].iter().flatten().map(say).collect::<Vec<_>>();
        view! { <span data-kind=kind.map(Kind::name) title=title.join(" · ") on:click=move |_| show(&capture.read_value(), place)></span> }
    };
    view! { <div class="strip" data-testid="audit-strip" role="img" aria-label=t("audit-strip")>{cells.into_iter().map(cell).collect_view()}</div> }
        .into_any()
}
