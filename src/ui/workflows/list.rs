//! Every workflow, with the search and the filters.

use leptos::prelude::*;

use crate::{
    editor::{
        commands::command,
        workflows::{Filter, Msg, Period},
    },
    i18n::Phrase,
    phrase,
    text::markdown,
    ui::{
        dialogs::settings,
        dom,
        fields::{self, Choice},
        store::{self, say, send, t, watch, watch_when},
        widgets::{button, when},
    },
    workflow::{Class, Standing, Workflow},
};

const PAGE: usize = 50;

fn filter(edit: impl FnOnce(&mut Filter)) {
    let mut filter = store::read(|editor| editor.shell.workflows.filter.clone());
    edit(&mut filter);
    send(Msg::Filter(filter));
}

pub fn facts(workflow: &Workflow) -> String {
    let made = if workflow.created == 0 { t("workflow-starter")() } else { dom::day(workflow.created, store::lang()) };
    let uses =
        if workflow.uses == 0 { t("workflow-unused")() } else { say(&phrase!("workflow-uses", count = workflow.uses)) };
    [say(&workflow.standing().label()), say(&workflow.class.label()), made, uses].join(" · ")
}

fn choice<T: Clone + PartialEq + 'static>(
    name: &'static str,
    choices: impl IntoIterator<Item = Choice<T>>,
    field: fn(&mut Filter) -> &mut Option<T>,
) -> AnyView {
    let some = choices.into_iter().map(|(value, label, meaning)| (value, label, Some(meaning)));
    let all = std::iter::once((String::new(), Phrase::new(name), None)).chain(some).collect();
    let current = field(&mut store::read(|editor| editor.shell.workflows.filter.clone())).clone();
    fields::select(name, all, current, move |chosen| filter(|it| *field(it) = chosen))
        .attr("aria-label", t(name))
        .into_any()
}

fn date(label: &'static str, is_start: bool) -> AnyView {
    let end = move |period: &mut Period| match period {
        Period::Between(from, to) => Some(std::mem::take(if is_start { from } else { to })),
        _ => None,
    };
    let current = end(&mut store::read(|editor| editor.shell.workflows.filter.period.clone()));
    let set = move |event| {
        filter(|it| {
            if let Period::Between(from, to) = &mut it.period {
                *(if is_start { from } else { to }) = event_target_value(&event);
            }
        })
    };
    fields::stacked(t(label), view! { <input type="date" data-testid=label value=current on:input=set /> }.into_any())
}

fn filters() -> impl IntoView {
    let Filter { period, class, board, standing, .. } = store::read(|editor| editor.shell.workflows.filter.clone());
    let is_set = period != Period::Any || class.is_some() || board.is_some() || standing.is_some();
    let custom = if matches!(period, Period::Between(..)) {
        period.clone()
    } else {
        Period::Between(String::new(), String::new())
    };
    let periods = fields::named([
        ("any", phrase!("period-any"), Period::Any),
        ("today", phrase!("period-today"), Period::Today),
        ("week", phrase!("period-week"), Period::Days(7)),
        ("month", phrase!("period-month"), Period::Days(30)),
        ("custom", phrase!("period-custom"), custom),
    ]);
    let boards = watch_when(
        |editor| editor.shell.workflows.revision,
        |editor| {
            let mut boards: Vec<Choice<_>> = Vec::new();
            for origin in editor.workflows().into_iter().filter_map(|workflow| workflow.origin) {
                let title = if origin.title.is_empty() {
                    phrase!("untitled")
                } else {
                    Phrase::verbatim(markdown::shorten(&origin.title, 40))
                };
                let is_new = boards.iter().all(|(.., known)| *known != origin.board);
                boards.extend(is_new.then(|| (origin.board.to_string(), title, origin.board)));
            }
            boards
        },
    );
    let is_custom = watch(|editor| matches!(editor.shell.workflows.filter.period, Period::Between(..)));
    view! {
        <details open=is_set>
            <summary>{t("workflows-filters")}</summary>
            <div class="two-columns">
                {fields::select("workflows-period", periods, period, |period| filter(|it| it.period = period)).attr("aria-label", t("library-period"))}
                {choice("workflows-any-class", Class::NAMES.map(|(class, name)| (name.into(), class.label(), class)), |it| &mut it.class)}
                {when(is_custom, || (date("period-from", true), date("period-to", false)))}
                {move || choice("workflows-any-board", boards.get(), |it| &mut it.board)}
                {choice("workflows-any-standing", Standing::NAMES.map(|(standing, name)| (name.into(), standing.label(), standing)), |it| &mut it.standing)}
            </div>
        </details>
    }
}

pub fn view() -> AnyView {
    let found = watch_when(
        |editor| (editor.shell.workflows.revision, editor.shell.workflows.filter.clone(), editor.lang()),
        |editor| editor.found_workflows(),
    );
    let row = |workflow: Workflow| {
        let (facts, id) = (facts(&workflow), workflow.id);
        view! {
            <button type="button" class="board-row" data-testid="workflow" on:click=move |_| send(Msg::Show(Some(id.clone())))>
                <b class="label" dir="auto">{workflow.name}</b>
                {(!workflow.about.is_empty()).then(|| view! { <span class="about" dir="auto">{markdown::shorten(&workflow.about, 160)}</span> })}
                <small>{facts}</small>
            </button>
        }
    };
    let room = RwSignal::new(PAGE);
    let masks = watch(|editor| editor.shell.settings.masks_recordings);
    let search = fields::input(
        "workflows-search",
        "search",
        |editor| editor.shell.workflows.filter.typed.clone(),
        |typed| filter(|it| it.typed = typed),
    );
    view! {
        <p class="hint wide-only">{t("workflows-pitch")}</p>
        <div class="wrapping">
            {button(command!("record")).attr("class", "primary").attr("data-testid", "workflows-record")}
            {button(command!("new-workflow")).attr("class", "outlined")}
            {crate::ui::widgets::tool(command!("import")).attr("data-testid", "workflows-import")}
        </div>
        {search.attr("aria-label", t("workflows-search")).attr("placeholder", t("workflows-search"))}
        {filters()}
        <div class="rows">{move || found.read().iter().take(room.get()).cloned().map(row).collect_view()}</div>
        {fields::more(room, move || found.read().len())}
        {fields::check("workflows-mask", "workflows-mask", masks, |is_on| settings::change(|it| it.masks_recordings = is_on))}
        <p class="hint" hidden=move || !found.read().is_empty()>{t("workflows-no-match")}</p>
    }
    .into_any()
}
