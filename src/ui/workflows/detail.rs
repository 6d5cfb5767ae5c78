//! One workflow: its name, what it asks for, its steps, and what was recorded.

use icondata_lu as icon;
use leptos::{ev, prelude::*, tachys::html::event::on};

use super::{list::facts, monitor};
use crate::{
    editor::{
        builder, commands, replay,
        workflows::{Msg, Trace},
    },
    i18n::Phrase,
    phrase,
    text::markdown,
    ui::{
        dom,
        fields::{self, final_button, press},
        store::{self, say, send, t, watch, watch_when},
        widgets::{self, action, when},
    },
    workflow::{
        Parameter, Workflow,
        recording::{Event, Shot},
        starters,
    },
};

const MAX_ROWS: usize = 200;

pub fn view() -> AnyView {
    let workflow = watch_when(
        |editor| {
            // A starter takes its subject from the board.
            let follows = editor.shell.workflows.shows_one_with_a_subject();
            let subject = follows.then(|| (editor.board_revision(), editor.view.selection.revision()));
            (editor.shell.workflows.revision, editor.lang(), subject)
        },
        |editor| editor.shown_workflow().unwrap_or_default(),
    );
    let is_starter = starters::is_starter(&workflow.read_untracked().id);
    let parameters = Memo::new(move |_| workflow.read().parameters.clone());
    let is_running = watch(|editor| editor.view.run.is_some());
    let run = move |name, class, is_stepping| {
        press(name, class, name, move || send(replay::Msg::Start { is_stepping }))
            .attr("disabled", move || is_running.get())
    };
    let own_tools = move || {
        let is_archived = workflow.read().archived;
        let (picture, label) =
            if is_archived { (icon::LuArchiveRestore, "library-unarchive") } else { (icon::LuArchive, "cmd-archive") };
        (
            action(picture, label, move || send(Msg::Archive(!is_archived))),
            final_button("workflow-delete", "cmd-delete", || send(Msg::Delete)),
        )
    };
    let unkept = || view! { <p class="hint">{t("workflow-private")}</p> {press("workflow-keep", "outlined", "workflow-keep", || send(Msg::Keep))} };
    view! {
        <div class="workflow-head">
            {action(icon::LuArrowLeft, "workflows-back", || send(Msg::Show(None)))}
            <input
                data-testid="workflow-name"
                dir="auto"
                maxlength="120"
                aria-label=t("workflow-name")
                readonly=is_starter
                prop:value=move || workflow.read().name.clone()
                on:input=|event| send(Msg::Rename(event_target_value(&event)))
                on:change=|_| send(Msg::SettleName)
            />
        </div>
        {other_names(workflow)}
        <p class="hint">{move || facts(&workflow.read())}</p>
        <p dir="auto" hidden=move || workflow.read().about.is_empty()>{move || markdown::shorten(&workflow.read().about, 600)}</p>
        {when(Memo::new(move |_| workflow.read().is_private), unkept)}
        {move || parameters.get().into_iter().map(parameter).collect_view()}
        <div class="wrapping">
            {run("workflow-run", "primary", false)}
            {run("workflow-step", "outlined", true)}
            {press("workflow-edit", "outlined", "workflow-edit", || send(builder::Msg::Open))}
        </div>
        <div class="tools">
            {action(icon::LuCopyPlus, "cmd-duplicate", || send(Msg::Duplicate))}
            {action(icon::LuDownload, "workflow-export", || send(Msg::Export))}
            {(!is_starter).then_some(own_tools)}
        </div>
        <hr />
        {move || steps(&workflow.read())}
        {trace(workflow)}
    }
    .into_any()
}

fn other_names(workflow: Memo<Workflow>) -> impl IntoView {
    let names = store::read(|editor| editor.shell.workflows.fresh.clone()).map(|(names, _)| names);
    let chip = move |name: String| {
        let (own, chosen) = (name.clone(), name.clone());
        view! {
            <button type="button" class="chip" data-testid="workflow-other-name" hidden=move || workflow.read().name == own on:click=move |_| send(Msg::Rename(chosen.clone()))>
                <span class="label">{name}</span>
            </button>
        }
    };
    names.map(|names| view! { <div class="wrapping names" role="group" aria-label=t("workflow-other-names")>{names.into_iter().map(chip).collect_view()}</div> })
}

fn parameter(Parameter { name, default }: Parameter) -> AnyView {
    let (label, key) = (name.clone(), name.clone());
    let typed = watch(move |editor| editor.shell.workflows.values.get(&key).cloned());
    let value = Memo::new(move |_| typed.get().unwrap_or(default.clone()));
    // A default is an example, which typing replaces.
    let select = move |event: web_sys::Event| {
        if typed.read_untracked().is_none() {
            event_target::<web_sys::HtmlTextAreaElement>(&event).select();
        }
    };
    let field = fields::words("workflow-value", value, move |text| send(Msg::Value(name.clone(), text)));
    let field = field.add_any_attr(on(ev::focus, move |event| select(event.into())));
    let field = field.add_any_attr(on(ev::click, move |event| select(event.into())));
    fields::stacked(move || label.clone(), field.into_any())
}

fn steps(workflow: &Workflow) -> AnyView {
    let (flaws, lang) = (workflow.flaws(), store::lang());
    let row = |(place, step): (usize, &crate::workflow::Step)| {
        let flaw = flaws
            .iter()
            .find(|(own, _)| *own == place)
            .map(|(_, why)| view! { <small class="flaw">{widgets::icon(icon::LuTriangleAlert)} {say(why)}</small> });
        view! { <li><b>{say(&step.action.title())}</b> " " <span dir="auto">{builder::lines(workflow, &step.action, lang).join(" ")}</span> {flaw}</li> }
    };
    let beyond = flaws.iter().filter(|(place, _)| *place >= MAX_ROWS).take(MAX_ROWS);
    let beyond = beyond.map(|(place, why)| view! { <small class="flaw">{say(&phrase!("flaw", number = place + 1, why = why.clone()))}</small> });
    let summary = match workflow.steps.len() {
        0 => phrase!("workflow-no-step"),
        count => phrase!("workflow-quality", count = count, quality = workflow.quality()),
    };
    let more = workflow.steps.len().saturating_sub(MAX_ROWS);
    view! {
        <h3 data-testid="workflow-quality">{say(&summary)}</h3>
        <ol class="steps" data-testid="workflow-steps">{workflow.steps.iter().take(MAX_ROWS).enumerate().map(row).collect_view()}</ol>
        {(more > 0).then(|| view! { <p class="hint">{say(&phrase!("import-more-problems", count = more))}</p> })}
        {beyond.collect_view()}
    }
    .into_any()
}

fn command_label(name: &str) -> Phrase {
    commands::find(name).map_or_else(|| Phrase::new(format!("event-{name}")), |command| command.label())
}

fn picture(shot: Shot) -> impl IntoView {
    let (is_large, label) = (RwSignal::new(false), say(&command_label(&shot.command)));
    view! {
        <button type="button" class="shot" aria-pressed=move || is_large.get().to_string() on:click=move |_| is_large.update(|it| *it ^= true)>
            <img src=shot.address alt="" data-testid="workflow-picture" />
            <small>{label}</small>
        </button>
    }
}

fn event(Event { at, command, key, typed, target, .. }: &Event) -> impl IntoView + use<> {
    let key = (!key.is_empty()).then(|| view! { <kbd>{widgets::spell(key)}</kbd> });
    let label = if typed.is_empty() && target.frame.is_some() { &target.label } else { typed };
    let parent = (!target.parent.is_empty()).then(|| say(&phrase!("event-in", parent = &*target.parent)));
    view! { <li title=dom::moment(*at, store::lang())><b>{say(&command_label(command))}</b> " " {key} " " <span dir="auto">{markdown::shorten(label, 80)}</span> " " <small>{parent}</small></li> }
}

fn trace(workflow: Memo<Workflow>) -> impl IntoView {
    fn read<T: Default>(workflow: Memo<Workflow>, look: impl FnOnce(&Trace) -> T) -> T {
        let recording = workflow.read_untracked().origin.as_ref().map(|origin| origin.recording.clone());
        store::read(|editor| editor.shell.workflows.traces.get(&recording?).map(look)).unwrap_or_default()
    }
    let revision = watch(|editor| editor.shell.workflows.revision);
    let shots = Memo::new(move |_| revision.with(|_| read(workflow, |trace| trace.shots.clone())));
    let count = Memo::new(move |_| revision.with(|_| read(workflow, |trace| trace.events.len())));
    let events = move || {
        let built = store::read(|editor| editor.shell.workflows.fresh.as_ref().map(|(_, built)| *built));
        let made = built.map(|built| {
            let joined = phrase!("workflow-joined", built = built, kept = workflow.read_untracked().steps.len());
            view! { {monitor::stages(Memo::new(|_| None))} <p class="hint">{say(&joined)}</p> }
        });
        // Of the keystrokes in one field, the last says it all.
        let rows = read(workflow, |trace| {
            let bursts =
                trace.events.chunk_by(|a, b| a.command == b.command && !a.typed.is_empty() && !b.typed.is_empty());
            bursts.filter_map(<[Event]>::last).take(MAX_ROWS).cloned().collect::<Vec<_>>()
        });
        view! {
            <details>
                <summary>{move || say(&phrase!("workflow-events", count = count.get()))}</summary>
                {made}
                <ol class="steps" data-testid="workflow-events">{rows.iter().map(event).collect_view()}</ol>
            </details>
        }
    };
    view! {
        <div class="shots" hidden=move || shots.read().is_empty()><For each=move || shots.get() key=|shot| shot.number children=picture /></div>
        {when(Memo::new(move |_| count.get() > 0), events)}
    }
}
