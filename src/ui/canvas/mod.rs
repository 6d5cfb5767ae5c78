//! The canvas: the renderer's layers, what floats over them, and the pointer's way in.

pub mod ghosts;
mod input;
pub mod minimap;
mod overlay;
pub mod toolbar;
mod typing;

use leptos::{html::Div, prelude::*};

use super::{
    dom,
    on_demand::{self, Slot},
    render,
    store::{self, say, t, watch, watch_when},
    widgets::{keep_focus, tool},
};
use crate::{
    board::{Item, Point, Rect},
    editor::{
        Editor,
        camera::Camera,
        commands::command,
        pointer::{Drag, Gesture, Hit},
    },
    phrase,
    text::markdown,
};

const SELECTOR: &str = ".canvas";

pub fn focus() {
    dom::find(SELECTOR).into_iter().for_each(|canvas| _ = canvas.focus());
}

/// Takes the focus back from something that has just closed, unless what it did has put the focus elsewhere.
pub fn reclaim_focus() {
    crate::platform::after(0, || {
        if dom::find("body :focus").is_none() {
            focus()
        }
    });
}

/// A point of the window in the canvas's own pixels.
pub fn local(client: Point) -> Point {
    client - dom::find(SELECTOR).map(|canvas| dom::top_left(&canvas)).unwrap_or_default()
}

/// The transform that puts an element, sized in the board's pixels, over `rect`.
fn over(camera: Camera, rect: Rect) -> String {
    dom::transform(camera.to_screen(rect.min).round(), camera.zoom)
}

fn cursor(editor: &Editor) -> &'static str {
    match (&editor.view.pointer.gesture, &editor.view.pointer.hover) {
        (Gesture::Panning | Gesture::Dragging { drag: Drag::Move { .. }, .. }, _) => "grabbing",
        (Gesture::Aiming(_) | Gesture::Dragging { drag: Drag::Link { .. }, .. }, _) => "crosshair",
        (_, Hit::Handle(..) | Hit::LinkEnd { .. }) => "crosshair",
        (Gesture::Dragging { drag: Drag::Resize { corner, .. }, .. }, _) | (_, Hit::Corner(_, corner)) => {
            if corner.x == corner.y { "nwse-resize" } else { "nesw-resize" }
        }
        (_, Hit::Item(key)) if !key.kind.is_node() => "pointer",
        _ => "",
    }
}

pub fn view() -> impl IntoView {
    let (canvas, picture) = (NodeRef::<Div>::new(), NodeRef::<Div>::new());
    canvas.on_load(|canvas| {
        input::listen(&canvas);
        reclaim_focus();
    });
    picture.on_load(|picture| render::attach(&picture));
    // The counts are absent until the board is there, so that nothing takes a loading board for an empty one.
    let counts = watch_when(
        |editor| (editor.board_revision(), editor.shell.library.loading.is_some()),
        |editor| {
            let counts = [editor.board().active_card_count(), editor.board().active_link_count()];
            editor.shell.library.loading.is_none().then_some(counts)
        },
    );
    // The arrows and Enter are the canvas's, wherever the link was begun.
    let is_aiming = watch(|editor| editor.is_aiming_link());
    Effect::new(move || {
        if is_aiming.get() {
            focus();
        }
    });
    let is_saved = watch(Editor::is_saved);
    let is_busy = watch(|editor| editor.is_busy() || editor.scene().is_judging());
    let (cursor, zoom) = (watch(cursor), watch(|editor| (editor.view.camera.zoom * 100.0).round().max(1.0) as usize));
    view! {
        <div
            class="canvas"
            node_ref=canvas
            role="application"
            tabindex="0"
            aria-label=t("canvas-label")
            data-testid="canvas"
            data-cards=move || counts.get().map(|[cards, _]| cards.to_string())
            data-links=move || counts.get().map(|[_, links]| links.to_string())
            data-saved=move || is_saved.get().to_string()
            data-busy=move || (is_busy.get() || on_demand::is_awaited()).to_string()
            style:cursor=move || cursor.get()
        >
            <div class="picture" node_ref=picture></div>
            {on_demand::view(Slot::Ghosts)}
            {overlay::view()}
            {typing::view()}
        </div>
        <div class="island rail" role="toolbar" aria-label=t("tools-label")>
            {tool(command!("new-card"))}
            {tool(command!("link"))}
            {tool(command!("multi-select"))}
            {tool(command!("arrange"))}
            {tool(command!("record"))}
            {tool(command!("palette"))}
        </div>
        <div class="corner">
            {on_demand::view(Slot::Minimap)}
            <div class="island" role="toolbar" aria-label=t("section-view")>
                {tool(command!("zoom-out"))}
                <button type="button" class="zoom" title=t("cmd-zoom-reset") on:mousedown=keep_focus on:click=|_| store::run(command!("zoom-reset"))>
                    {move || say(&phrase!("percent", value = zoom.get()))}
                </button>
                {tool(command!("zoom-in"))}
                {tool(command!("fit-all"))}
            </div>
        </div>
        {announcement()}
    }
}

/// Tells a screen reader what the keyboard has moved to.
fn announcement() -> impl IntoView {
    let selected = watch_when(
        |editor| (editor.view.selection.revision(), editor.view.typing.is_some()),
        |editor| match editor.view.selection.only().and_then(|key| editor.board().item(key)) {
            _ if editor.view.typing.is_some() || editor.view.selection.is_empty() => None,
            Some(Item::Link(link)) => Some(editor.scene().link_in_words(&link)),
            Some(item) => {
                Some(phrase!(format!("selected-{}", item.key().kind.name()), text = markdown::title(item.text(), 200)))
            }
            None => Some(phrase!("selected-many", count = editor.view.selection.keys().len())),
        },
    );
    view! { <p class="unseen" aria-live="polite">{move || selected.get().as_ref().map(say)}</p> }
}
