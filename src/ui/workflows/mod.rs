//! The workflows tab: the list, one workflow, the making of a new one, or the builder's forms.

pub mod bars;
mod builder;
mod detail;
mod list;
mod monitor;
mod step_form;

use leptos::prelude::*;

use super::store::watch;
use crate::board::Id;

#[derive(Clone, PartialEq)]
enum Page {
    Builder,
    Monitor,
    Detail(Id),
    List,
}

pub fn view() -> AnyView {
    let page = watch(|editor| match &editor.shell.workflows.shown {
        _ if editor.view.builder.is_some() => Page::Builder,
        _ if editor.shell.recorder.processing.is_some() => Page::Monitor,
        Some(id) => Page::Detail(id.clone()),
        None => Page::List,
    });
    let content = move || {
        let page = page.get();
        super::panel::rewind();
        untrack(|| match page {
            Page::Builder => builder::view(),
            Page::Monitor => monitor::view(),
            Page::Detail(_) => detail::view(),
            Page::List => list::view(),
        })
    };
    view! { <div class="form workflows">{content}</div> }.into_any()
}
