//! The fields of the selected step.

use icondata_lu as icon;
use leptos::prelude::*;
use wasm_bindgen::JsCast;

use crate::{
    board::{LinkKind, MAX_TEXT_CHARS, PRESET_COLOURS},
    editor::{Editor, assist::MAX_COUNT, builder::Msg},
    i18n::Phrase,
    phrase,
    text::tags,
    ui::{
        dom,
        fields::{self, Choice, press, stacked},
        store::{self, send, t, watch},
        widgets::{action, when},
    },
    workflow::{Action, Edit, Source, Target},
};

const MAX_MAKERS: usize = 60;

fn selected(editor: &Editor) -> Option<&Action> {
    Some(&editor.view.builder.as_ref()?.workflow.steps[editor.selected_step()?].action)
}

fn change(edit: impl FnOnce(&mut Action)) {
    if let Some(mut action) = store::read(|editor| selected(editor).cloned()) {
        edit(&mut action);
        send(Msg::Set(action));
    }
}

pub fn view(place: usize) -> AnyView {
    let Some(mut action) = store::read(|editor| selected(editor).cloned()) else { return ().into_any() };
    let (count, takes_any) = (action.targets().len(), action.cards_mut().is_some());
    let label = |target: usize| if takes_any { "step-cards" } else { ["step-from", "step-to"][target] };
    let add = || change(|action| action.cards_mut().into_iter().for_each(|cards| cards.push(Source::Selection.into())));
    let is_for_board = count == 0 && matches!(action, Action::Ask { .. } | Action::Arrange { .. });
    view! {
        <div class="form step-form">
            {(action.words().is_some() || matches!(action, Action::Link { .. })).then(|| words(&action))}
            {(0..count).map(|at| target(place, at, label(at), takes_any)).collect_view()}
            {is_for_board.then(|| view! { <p class="hint">{t("step-whole-board")}</p> })}
            {takes_any.then(|| view! { <div>{press("step-add-target", "chip", "step-add-target", add)}</div> })}
            {options(&action)}
        </div>
    }
    .into_any()
}

/// What is selected in the field, or else all of it.
fn chosen_words() -> Option<String> {
    let field: web_sys::HtmlTextAreaElement = dom::find("[data-testid=step-words]")?.unchecked_into();
    let (start, end) = (field.selection_start().ok()??, field.selection_end().ok()??);
    Some(if start == end { field.value() } else { js_sys::JsString::from(field.value()).slice(start, end).into() })
}

fn words(action: &Action) -> AnyView {
    let label = match action {
        Action::Ask { .. } => "step-instruction",
        Action::Link { .. } => "step-mechanism",
        Action::Edit { edit: Edit::Tag(_) | Edit::Untag(_), .. } => "step-tag-name",
        _ => "step-text",
    };
    let set = |typed: String| {
        change(|action| match action {
            Action::Link { mechanism, .. } => *mechanism = Some(typed).filter(|typed| !typed.is_empty()),
            other => other.words_mut().into_iter().for_each(|words| words.clone_from(&typed)),
        })
    };
    let text = watch(|editor| selected(editor).and_then(Action::words).unwrap_or_default());
    let make = || send(Msg::MakeParameter(chosen_words().unwrap_or_default()));
    view! {
        {stacked(t(label), fields::words("step-words", text, set).attr("maxlength", MAX_TEXT_CHARS).into_any())}
        <div>{press("make-parameter", "chip", "make-parameter", make).attr("title", t("make-parameter-hint")).attr("disabled", move || text.read().trim().is_empty())}</div>
    }
    .into_any()
}

fn target(step: usize, place: usize, label: &'static str, can_go: bool) -> AnyView {
    let own = move |editor: &Editor| selected(editor)?.targets().get(place).copied().cloned();
    let set = move |target: Target| {
        change(|action| action.target_mut(place).into_iter().for_each(|own| *own = target.clone()))
    };
    let Some(current) = store::read(own) else { return ().into_any() };
    let choices = store::read(|editor| {
        let by_tag =
            if matches!(current.from, Source::Tag(_)) { current.clone() } else { Source::Tag("".into()).into() };
        let mut targets = Vec::from([None, Some(0), Some(1)].map(|place| Target { from: Source::Selection, place }));
        targets.extend(editor.makers_before(step).into_iter().take(MAX_MAKERS).chain([by_tag]));
        targets.extend((!targets.contains(&current)).then(|| current.clone()));
        let words = |target: &Target| match (&target.from, &editor.view.builder) {
            (Source::Tag(_), _) | (_, None) => phrase!("target-by-tag"),
            (_, Some(builder)) => builder.workflow.target_in_words(target),
        };
        targets.into_iter().enumerate().map(|(at, target)| (at.to_string(), words(&target), target)).collect()
    });
    let has_tag = watch(move |editor| own(editor).is_some_and(|it| matches!(it.from, Source::Tag(_))));
    let tag = move || {
        let typed = if let Some(Target { from: Source::Tag(tag), .. }) = store::read(own) {
            tag.to_string()
        } else {
            String::new()
        };
        let set =
            move |event| set(Source::Tag(tags::normalise(&event_target_value(&event)).unwrap_or_default()).into());
        view! { <input data-testid="step-tag" aria-label=t("step-tag-name") placeholder=t("step-tag-name") value=typed on:input=set /> }
    };
    let remove = move || {
        change(|action| _ = action.cards_mut().filter(|cards| place < cards.len()).map(|cards| cards.remove(place)))
    };
    view! {
        <div class="target-row">
            {stacked(t(label), fields::select("step-target", choices, current, set))}
            {can_go.then(|| action(icon::LuX, "brief-remove", remove))}
            {when(has_tag, tag)}
        </div>
    }
    .into_any()
}

fn options(action: &Action) -> AnyView {
    let edits = |label, choices: Vec<(Phrase, Edit)>, current: &Edit| {
        let choices =
            choices.into_iter().enumerate().map(|(at, (label, edit))| (at.to_string(), label, edit)).collect();
        let set = |chosen: Edit| {
            change(|action| {
                if let Action::Edit { edit, .. } = action {
                    *edit = chosen;
                }
            })
        };
        stacked(t(label), fields::select("step-option", choices, current.clone(), set))
    };
    let either = |make: fn(bool) -> Edit| {
        Vec::from(
            [true, false].map(|is_on| (Action::Edit { cards: Vec::new(), edit: make(is_on) }.title(), make(is_on))),
        )
    };
    match action {
        Action::Link { kind, .. } => {
            let kinds = [LinkKind::Implies, LinkKind::Resonance, LinkKind::Opposes];
            let choices =
                fields::named(kinds.map(|kind| (kind.name(), Phrase::new(format!("cmd-link-{}", kind.name())), kind)));
            let set = |chosen| {
                change(|action| {
                    if let Action::Link { kind, .. } = action {
                        *kind = chosen;
                    }
                })
            };
            stacked(t("step-kind"), fields::select("step-option", choices, *kind, set))
        }
        Action::Ask { count, .. } if action.verb() != "synthesise" => {
            let numbers = (1..=MAX_COUNT)
                .map(|count| (count.to_string(), phrase!("options-count-of", count = count), Some(count)));
            let choices: Vec<Choice<_>> =
                std::iter::once(("auto".into(), phrase!("options-count-auto"), None)).chain(numbers).collect();
            let set = |chosen| {
                change(|action| {
                    if let Action::Ask { count, .. } = action {
                        *count = chosen;
                    }
                })
            };
            stacked(t("options-count"), fields::select("step-option", choices, *count, set))
        }
        Action::Edit { edit: edit @ Edit::Colour(_), .. } => {
            let presets = PRESET_COLOURS.into_iter().zip(1..).map(|(name, number)| (name, format!("{number}")));
            let colours = [("none", String::new())].into_iter().chain(presets);
            edits(
                "step-colour-name",
                colours.map(|(name, it)| (Phrase::new(format!("colour-{name}")), Edit::Colour(it.into()))).collect(),
                edit,
            )
        }
        Action::Edit { edit: edit @ Edit::Priority(_), .. } => edits("step-kind", either(Edit::Priority), edit),
        Action::Edit { edit: edit @ Edit::Archived(_), .. } => edits("step-kind", either(Edit::Archived), edit),
        _ => ().into_any(),
    }
}
