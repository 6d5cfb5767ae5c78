//! One finding: what it says, who found it, its cards, and the ways to settle it.

use icondata_lu as icon;
use leptos::prelude::*;

use super::{chip, excerpt};
use crate::{
    analysis::reading::{Finding, FindingKind, Reader, Standing, settlement::Verdict},
    board::Id,
    editor::features::reading::{Action, Msg},
    i18n::Phrase,
    phrase,
    ui::{
        store::{self, say, send, t, watch},
        widgets,
    },
};

/// A point made more often than this lists the rest on the canvas, when it is pointed at.
const MAX_QUOTED: usize = 6;

pub(super) fn picture(kind: FindingKind) -> icondata_core::Icon {
    match kind {
        FindingKind::Repeat => icon::LuRepeat2,
        FindingKind::Tension => icon::LuSplit,
        FindingKind::OneSided => icon::LuScale,
        FindingKind::Assumption => icon::LuFlaskConical,
        FindingKind::Objection => icon::LuMessageCircleWarning,
    }
}

pub(super) fn found_by(reader: Reader) -> Phrase {
    match reader {
        Reader::Wording => phrase!("by-wording"),
        Reader::Device => phrase!("by-device"),
        Reader::Model => phrase!("by-model"),
        Reader::User => phrase!("by-user"),
    }
}

fn outcome(finding: &Finding) -> Phrase {
    match finding.standing {
        Standing::Open => finding.headline(),
        Standing::Answered if finding.kind == FindingKind::Assumption => phrase!("settled-evidence"),
        Standing::Answered => phrase!("settled-answered"),
        Standing::Settled(_, Verdict::Gathered) => phrase!("settled-gathered"),
        Standing::Settled(_, Verdict::Differ) => phrase!("settled-differ"),
        Standing::Settled(_, Verdict::SetApart) => phrase!("settled-apart"),
        Standing::Settled(_, Verdict::Refuted) => phrase!("settled-refuted"),
        Standing::Settled(_, Verdict::BothHold) => phrase!("settled-both"),
        Standing::Settled(_, Verdict::NoConflict) => phrase!("settled-no-conflict"),
        Standing::Settled(_, Verdict::RiskAccepted) => phrase!("settled-risk"),
        Standing::Settled(_, Verdict::Conceded) => phrase!("settled-conceded"),
        Standing::Settled(..) => phrase!("settled-one-sided"),
    }
}

/// Each with its test id and its label.
fn actions(finding: &Finding) -> Vec<(&'static str, Phrase, Action)> {
    let dismiss = |label| ("finding-dismiss", label, Action::Dismiss);
    let write = |label| ("finding-write", label, Action::Write);
    let develop = ("finding-develop", phrase!("cmd-op-develop"), Action::Develop);
    match (&finding.standing, finding.kind) {
        (Standing::Answered, _) => Vec::new(),
        (Standing::Settled(..), _) => vec![("finding-reopen", phrase!("settle-reopen"), Action::Reopen)],
        (_, FindingKind::Repeat) => vec![
            ("finding-gather", phrase!("settle-gather"), Action::Gather),
            ("finding-merge", phrase!("settle-merge"), Action::Merge),
            dismiss(phrase!("settle-differ")),
        ],
        (_, FindingKind::Tension) => {
            vec![
                ("finding-both", phrase!("settle-both"), Action::Reconcile),
                develop,
                dismiss(phrase!("settle-no-conflict")),
            ]
        }
        (_, FindingKind::OneSided) => {
            vec![write(phrase!("settle-other-side")), develop, dismiss(phrase!("settle-dismiss"))]
        }
        (_, FindingKind::Assumption) => {
            vec![write(phrase!("settle-evidence")), develop, dismiss(phrase!("settle-risk"))]
        }
        (_, FindingKind::Objection) => {
            let leave = if finding.note.ends_with('?') { phrase!("settle-dismiss") } else { phrase!("settle-concede") };
            vec![write(phrase!("settle-answer")), develop, dismiss(leave)]
        }
    }
}

fn quotation(finding: &Finding, card: &Id) -> AnyView {
    let is_refuted = matches!(finding.standing, Standing::Settled(_, Verdict::Refuted)) && finding.cards[0] == *card;
    let is_a_choice = finding.is_open() && finding.kind == FindingKind::Tension;
    let choice = is_a_choice.then(|| {
        chip("finding-choose", phrase!("settle-choose"), Msg::Act(finding.clone(), Action::Choose(card.clone())))
    });
    let is_one_of_several = finding.is_open() && finding.kind == FindingKind::Repeat && finding.cards.len() > 2;
    let removal = is_one_of_several.then(|| {
        let msg = Msg::Act(finding.clone(), Action::SetApart(card.clone()));
        widgets::action(icon::LuX, "settle-apart", move || send(msg.clone())).attr("data-testid", "finding-apart")
    });
    let card = card.clone();
    let text = store::watch_when(|editor| editor.view.insight.reading_revision, move |editor| excerpt(editor, &card));
    view! { <li><span dir="auto" class:is-refuted=is_refuted>{move || text.get()}</span> {choice} {removal}</li> }
        .into_any()
}

fn note(finding: &Finding) -> Option<Phrase> {
    let is_a_card = |text: &str| {
        store::read(|editor| {
            finding.cards.iter().any(|card| excerpt(editor, card).starts_with(text.trim_end_matches('…')))
        })
    };
    match finding.kind {
        _ if finding.unplaced > 0 => Some(phrase!("finding-unplaced", count = finding.unplaced)),
        _ if finding.note.is_empty() || is_a_card(&finding.note) => None,
        FindingKind::Assumption => Some(phrase!("finding-test", text = finding.note.as_str())),
        _ => Some(Phrase::verbatim(&finding.note)),
    }
}

fn in_sources(finding: &Finding) -> Option<AnyView> {
    use crate::editor::features::{evidence, sources};
    let card = finding.cards.first().filter(|_| finding.kind == FindingKind::Assumption && finding.is_open())?.clone();
    let find = move || crate::ui::store::send(evidence::Msg::Find(card.clone()));
    let has_none = crate::ui::store::watch_when(
        |editor| editor.doc.kept_revision(),
        |editor| sources::all(editor.scene()).is_empty(),
    );
    Some(
        crate::ui::fields::press("finding-sources", "chip", "cmd-find-evidence", find)
            .attr("hidden", move || has_none.get())
            .into_any(),
    )
}

pub(super) fn row(finding: Finding) -> AnyView {
    let (own, lit) = (finding.cards.clone(), finding.cards.clone());
    let is_lit = watch(move |editor| !own.is_empty() && editor.features.reading.points_at(editor.scene(), &own));
    let toggle = move |_| send(Msg::Point(if is_lit.get_untracked() { Vec::new() } else { lit.clone() }));
    let quoted = if finding.kind == FindingKind::OneSided { &[] } else { &finding.cards[..] };
    let hidden = quoted.len().saturating_sub(MAX_QUOTED);
    let is_calling = watch(|editor| !editor.scene().is_idle());
    let action = |(name, label, action): (&'static str, Phrase, Action)| {
        let waits = action == Action::Develop;
        chip(name, label, Msg::Act(finding.clone(), action)).attr("disabled", move || waits && is_calling.get())
    };
    let (says, by) = (outcome(&finding), finding.is_open().then(|| found_by(finding.by)));
    view! {
        <div class="found" data-testid="finding" data-kind=finding.kind.name() data-open=finding.is_open().to_string()>
            <button type="button" class="says" title=t("finding-show") aria-pressed=move || is_lit.get().to_string() on:click=toggle>
                {widgets::icon(picture(finding.kind))}
                <b>{move || say(&says)}</b>
            </button>
            {note(&finding).map(|note| view! { <p dir="auto">{move || say(&note)}</p> })}
            {(!quoted.is_empty()).then(|| view! {
                <ul>
                    {quoted.iter().take(MAX_QUOTED).map(|card| quotation(&finding, card)).collect_view()}
                    {(hidden > 0).then(|| view! { <li>{move || say(&phrase!("outline-more", count = hidden))}</li> })}
                </ul>
            })}
            <div class="chips">{actions(&finding).into_iter().map(action).collect_view()} {in_sources(&finding)}</div>
            {by.map(|by| view! { <small>{move || say(&by)}</small> })}
        </div>
    }
    .into_any()
}
