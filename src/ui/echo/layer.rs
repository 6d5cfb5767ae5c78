//! Related pairs, drawn over the canvas.

use std::fmt::Write;

use leptos::prelude::*;

use crate::{
    board::{Set, Side},
    editor::Editor,
    ui::{store::watch, widgets::when},
};

fn path(editor: &Editor) -> String {
    let (camera, mut path) = (editor.view.camera, String::new());
    let pairs: Set<_> = editor.related_pairs().map(|[a, b]| (a.min(b), a.max(b))).collect();
    for (a, b) in pairs.into_iter().filter_map(|(a, b)| editor.shown_rect(a).zip(editor.shown_rect(b))) {
        if camera.visible().intersects(a) || camera.visible().intersects(b) {
            let [from, to] =
                [(a, b), (b, a)].map(|(own, other)| camera.to_screen(own.anchor(Side::facing(own, other))).round());
            _ = write!(path, "M{} {}L{} {}", from.x, from.y, to.x, to.y);
        }
    }
    path
}

pub fn view() -> AnyView {
    when(watch(|editor| editor.shell.settings.shows_related && !editor.is_mirroring()), || {
        let path = watch(path);
        view! { <svg class="related-layer" data-testid="related-pairs" aria-hidden="true"><path d=move || path.get() /></svg> }
    })
}
