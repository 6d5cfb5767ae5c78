//! The model files of the engine on this device.

use icondata_lu as icon;
use leptos::{html::Input, prelude::*};
use web_sys::HtmlInputElement;

use super::settings::change;
use crate::{
    editor::device::{Model, Msg, Request, SUGGESTED, name_of},
    phrase, platform,
    ui::{
        fields::{press, row},
        store::{self, say, send, t, watch},
        widgets::{action, when},
    },
};

fn megabytes(bytes: u64) -> usize {
    (bytes / 1_000_000) as usize
}

fn kept(Model { address, bytes }: Model) -> impl IntoView {
    let (own, chosen, removed) = (address.clone(), address.clone(), address.clone());
    let is_chosen = watch(move |editor| editor.shell.settings.model == own);
    view! {
        <div class="kept-model" data-testid="kept-model">
            <label class="check">
                <input type="radio" name="device-model" prop:checked=move || is_chosen.get() on:change=move |_| change(|it| it.model = chosen.clone()) />
                <span>{name_of(&address).to_owned()}</span>
                <small>{move || say(&phrase!("megabytes", count = megabytes(bytes)))}</small>
            </label>
            {action(icon::LuTrash2, "cmd-delete", move || send(Msg::Ask(Request::Remove(removed.clone()))))}
        </div>
    }
}

fn progress() -> impl IntoView {
    let progress =
        watch(|editor| editor.shell.device.progress.map(|(done, all)| [done, all].map(megabytes)).unwrap_or_default());
    view! {
        <div class="progress" role="status">
            <progress aria-label=t("device-download") max=move || progress.get()[1].max(1) value=move || progress.get()[0]></progress>
            <p>{move || say(&phrase!("megabytes-of", done = progress.get()[0], all = progress.get()[1]))}</p>
            {press("cancel-download", "outlined", "cmd-op-cancel", || send(Msg::Ask(Request::List)))}
        </div>
    }
}

pub fn view() -> impl IntoView {
    queue_microtask(|| send(Msg::Shown));
    let (models, problem) = (watch(|it| it.shell.device.models.clone()), watch(|it| it.shell.device.problem.clone()));
    let is_busy = watch(|editor| editor.shell.device.progress.is_some());
    let cannot_run = move || problem.read().as_ref().is_some_and(|why| why.key == "device-unsupported");
    let (address, picker) = (RwSignal::new(SUGGESTED.to_owned()), NodeRef::<Input>::new());
    let add = |event| {
        let input: HtmlInputElement = event_target(&event);
        input.files().and_then(|files| files.get(0)).iter().for_each(|file| platform::device::add(file, store::post));
        input.set_value("");
    };
    let field =
        view! { <input data-testid="model-address" spellcheck="false" autocapitalize="off" bind:value=address /> };
    view! {
        <p class="hint">{t("settings-device-hint")}</p>
        <For each=move || models.get() key=|model| model.address.clone() children=kept />
        {row("device-address", field.into_any()).attr("hidden", cannot_run)}
        <div class="beneath" hidden=move || is_busy.get() || cannot_run()>
            {move || press("download-model", "outlined", if address.get() == SUGGESTED { "device-download-suggested" } else { "device-download" }, move || send(Msg::Ask(Request::Download(address.get_untracked()))))}
            {press("pick-model", "outlined", "device-pick", move || picker.get_untracked().iter().for_each(|picker| picker.click()))}
            <input type="file" data-testid="model-file" hidden node_ref=picker on:change=add />
        </div>
        {when(is_busy, progress)}
        <div class="finding-line">{move || problem.get().map(|why| super::engine::problem(say(&why)))}</div>
    }
}
