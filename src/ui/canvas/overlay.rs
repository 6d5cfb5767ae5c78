//! Handles, the marquee and alignment guides. They keep their size at any zoom, and take no pointer events.

use leptos::prelude::*;

use crate::{
    board::{Rect, point},
    editor::{
        Editor,
        pointer::{Drag, Gesture, Hit},
    },
    ui::{dom, store::watch},
};

fn marks(editor: &Editor) -> Vec<(&'static str, Rect)> {
    let camera = editor.view.camera;
    match editor.drag() {
        Some(Drag::Marquee { rect, .. }) => vec![("marquee", camera.rect_to_screen(*rect))],
        Some(Drag::Move { guides, .. }) => {
            guides.iter().map(|(from, to)| ("guide", camera.rect_to_screen(Rect::between(*from, *to)))).collect()
        }
        Some(Drag::Link { target, .. }) => {
            let rect = target.as_ref().and_then(|target| editor.board().node_rect(target));
            rect.map(|rect| ("target", camera.rect_to_screen(rect).grow(4.0))).into_iter().collect()
        }
        None if matches!(editor.view.pointer.gesture, Gesture::Idle | Gesture::Pressed { .. }) => {
            let class = |hit: &Hit| match hit {
                Hit::Corner(..) => "handle square",
                _ if *hit == editor.view.pointer.hover => "handle is-hot",
                _ => "handle",
            };
            editor.handles().iter().map(|(hit, at)| (class(hit), Rect::around(*at, point(10.0, 10.0)))).collect()
        }
        _ => Vec::new(),
    }
}

pub fn view() -> impl IntoView {
    let marks = watch(marks);
    let mark = |(class, rect): (&'static str, Rect)| {
        view! {
            <div
                class=class
                style:transform=dom::transform(rect.min.round(), 1.0)
                style:width=dom::px(rect.size().x.round())
                style:height=dom::px(rect.size().y.round())
            ></div>
        }
    };
    view! { <div class="overlay">{move || marks.get().into_iter().map(mark).collect_view()}</div> }
}
