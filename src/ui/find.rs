//! The search bar, with its filters.

use leptos::{html::Input, prelude::*};
use web_sys::KeyboardEvent;

use super::{
    canvas, keyboard,
    store::{self, say, send, t, watch, watch_when},
    widgets::{self, tool, when},
};
use crate::{
    board::Origin,
    editor::{
        Editor,
        commands::command,
        filter::{Filter, Standing},
        find::{Msg, Search},
    },
    i18n::Phrase,
    phrase,
};

const MAX_TAGS: usize = 200;

pub fn view() -> AnyView {
    when(watch(|editor| editor.view.find.search.is_some()), bar)
}

fn watch_search<T: Default + PartialEq + Send + Sync + 'static>(select: fn(&Search) -> T) -> Memo<T> {
    watch(move |editor| editor.view.find.search.as_ref().map(select).unwrap_or_default())
}

fn bar() -> impl IntoView {
    let (field, openings) = (NodeRef::<Input>::new(), watch_search(|search| search.openings));
    Effect::new(move || {
        store::depend_on(openings);
        field.get().iter().for_each(|field| {
            _ = field.focus();
            field.select();
        });
    });
    on_cleanup(canvas::reclaim_focus);
    let query = watch_search(|search| search.query.clone());
    let count = watch_search(|search| match search.hits.len() {
        _ if search.query.trim().is_empty() => None,
        0 => Some(phrase!("find-none")),
        count => Some(phrase!("find-count", place = search.current + 1, count = count)),
    });
    let on_key = |event: KeyboardEvent| {
        let command = match event.key().as_str() {
            _ if keyboard::is_composing(&event) => return,
            "Enter" | "F3" if event.shift_key() => command!("find-previous"),
            "Enter" | "F3" => command!("find-next"),
            "Escape" => command!("close-find"),
            _ => return,
        };
        if command == command!("close-find") || keyboard::focus_of(&event) == crate::editor::keys::Focus::Field {
            event.prevent_default();
            store::run(command);
        }
    };
    view! {
        <search class="island find" on:keydown=on_key>
            <div>
                {widgets::icon(icondata_lu::LuSearch)}
                <input
                    node_ref=field
                    type="search"
                    dir="auto"
                    data-testid="find-text"
                    prop:value=move || query.get()
                    aria-label=t("cmd-find")
                    placeholder=t("cmd-find")
                    on:input=|event| send(Msg::Query(event_target_value(&event)))
                />
                <output data-testid="find-count">{move || count.get().as_ref().map(say)}</output>
                {tool(command!("find-previous"))}
                {tool(command!("find-next"))}
                {tool(command!("close-find"))}
            </div>
            <div>{filters()}</div>
        </search>
    }
}

fn filters() -> impl IntoView {
    fn named<T: Copy>(prefix: &str, names: &[(T, &str)]) -> Vec<(T, String)> {
        names.iter().map(|(value, name)| (*value, say(&Phrase::new(format!("{prefix}-{name}"))))).collect()
    }
    let tags = watch_when(|editor| editor.view.insight.revision, Editor::tags_in_use);
    let chosen = watch(|editor| editor.view.filter.tag.clone());
    let tags = move || {
        let mut tags = tags.get();
        // A tag that no card has any more still hides them all, so it stays named.
        let unused = chosen.get().filter(|chosen| tags.iter().all(|(tag, _)| tag != chosen));
        tags.truncate(MAX_TAGS);
        tags.extend(unused.map(|tag| (tag, 0)));
        tags.into_iter().map(|(tag, count)| (tag.clone(), format!("#{tag} ({count})"))).collect()
    };
    view! {
        {choice("filter-status", || named("standing", &Standing::NAMES), |filter| &mut filter.standing)}
        {choice("filter-tag", tags, |filter| &mut filter.tag)}
        {choice("filter-origin", || named("origin", &Origin::NAMES), |filter| &mut filter.origin)}
    }
}

/// `name` is also the message for choosing none.
fn choice<T: Clone + PartialEq + Send + Sync + 'static>(
    name: &'static str,
    options: impl Fn() -> Vec<(T, String)> + Copy + Send + 'static,
    field: fn(&mut Filter) -> &mut Option<T>,
) -> AnyView {
    let current = watch(move |editor| field(&mut editor.view.filter.clone()).take());
    let choose = move |event| {
        let mut filter = store::read(|editor| editor.view.filter.clone());
        *field(&mut filter) =
            options().into_iter().find(|(_, label)| *label == event_target_value(&event)).map(|(value, _)| value);
        send(Msg::Filter(filter));
    };
    let option = move |(value, label): (T, String)| view! { <option prop:selected=move || current.read().as_ref() == Some(&value)>{label}</option> };
    view! {
        <select data-testid=name aria-label=t(name) class:is-set=move || current.read().is_some() on:change=choose>
            <option prop:selected=move || current.read().is_none()>{t(name)}</option>
            {move || options().into_iter().map(option).collect_view()}
        </select>
    }
    .into_any()
}
