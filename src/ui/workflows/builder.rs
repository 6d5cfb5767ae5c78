//! The builder's side panel: adding a step, the selected step, and the parameters.

use icondata_lu as icon;
use leptos::prelude::*;

use super::step_form;
use crate::{
    editor::{Editor, builder::Msg, commands::command},
    phrase,
    ui::{
        canvas, dom, fields,
        store::{self, say, send, t, watch},
        widgets::{action, tool},
    },
    workflow::Parameter,
};

pub fn view() -> AnyView {
    canvas::reclaim_focus();
    // The form is built afresh when its lists of choices may have changed.
    let selected = watch(|editor| {
        let (builder, place) = (editor.view.builder.as_ref()?, editor.selected_step()?);
        let step = &builder.workflow.steps[place];
        Some((place, step.id, step.action.targets().len(), builder.travels))
    });
    let focusings = watch(|editor| editor.view.builder.as_ref().map_or(0, |builder| builder.focusings));
    Effect::new(move || {
        if focusings.get() > 0 {
            request_animation_frame(|| _ = dom::find(".step-form :is(textarea, select)").map(|field| field.focus()));
        }
    });
    let title = watch(|editor| {
        let place = editor.selected_step()?;
        Some(phrase!(
            "flaw",
            number = place + 1,
            why = editor.view.builder.as_ref()?.workflow.steps[place].action.title()
        ))
    });
    let outcome = watch(|editor| editor.view.builder.as_ref()?.outcomes.get(editor.selected_step()?).cloned()?.err());
    let kinds = store::read(Editor::new_steps).into_iter().enumerate().map(|(place, action)| {
        let add = move |_| send(Msg::Add(store::read(Editor::new_steps).swap_remove(place)));
        let verb = action.verb();
        view! { <button type="button" class="chip" data-step=verb on:click=add>{move || say(&action.title())}</button> }
    });
    let mut kinds: Vec<_> = kinds.collect();
    let rarer = kinds.split_off(6);
    let count = watch(|editor| editor.view.builder.as_ref().map_or(0, |builder| builder.workflow.parameters.len()));
    view! {
        <div class="step-head" hidden=move || selected.read().is_none()>
            <h3>{move || title.get().as_ref().map(say)}</h3>
            {tool(command!("builder-earlier"))}
            {tool(command!("builder-later"))}
            {tool(command!("delete")).attr("data-testid", "delete-step")}
        </div>
        {move || outcome.get().map(|why| view! { <p class="flaw">{say(&why)}</p> })}
        {move || match selected.get() {
            Some((place, ..)) => untrack(|| step_form::view(place)),
            None => view! { <p class="hint">{t("builder-pick")}</p> }.into_any(),
        }}
        <hr />
        <h3>{t("builder-add")}</h3>
        <div class="wrapping kinds">{kinds}</div>
        <details><summary>{t("builder-add-more")}</summary><div class="wrapping kinds">{rarer}</div></details>
        <hr />
        <h3>{t("builder-parameters")}</h3>
        <p class="hint" hidden=move || { count.get() > 0 }>{t("builder-no-parameter")}</p>
        <For each=move || 0..count.get() key=|place| *place children=parameter />
    }
    .into_any()
}

fn parameter(place: usize) -> impl IntoView {
    let part = move |read: fn(&Parameter) -> &String| {
        watch(move |editor| {
            editor
                .view
                .builder
                .as_ref()
                .and_then(|it| it.workflow.parameters.get(place))
                .map(read)
                .cloned()
                .unwrap_or_default()
        })
    };
    let (name, default) = (part(|it| &it.name), part(|it| &it.default));
    let rename = move |event| {
        send(Msg::NameParameter(place, event_target_value(&event)));
        // A name that was refused must not stay on show.
        event_target::<web_sys::HtmlInputElement>(&event).set_value(&name.get_untracked());
    };
    view! {
        <div class="parameter">
            <input data-testid="parameter-name" dir="auto" maxlength="60" aria-label=t("parameter-name") prop:value=move || name.get() on:change=rename />
            {action(icon::LuX, "parameter-remove", move || send(Msg::RemoveParameter(place)))}
            {fields::words("parameter-default", default, move |text| send(Msg::SetDefault(place, text))).attr("aria-label", t("parameter-default")).attr("placeholder", t("parameter-default"))}
        </div>
    }
}
