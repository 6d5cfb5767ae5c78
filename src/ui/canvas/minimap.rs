//! The whole board in small, with a frame for what is in view. Pressing or dragging on it goes there.

use gloo::timers::callback::Timeout;
use leptos::{html::Canvas, prelude::*};
use web_sys::{Element, PointerEvent};

use crate::{
    board::{Point, Rect, point},
    editor::camera::{self, Camera},
    ui::{
        dom, render,
        store::{self, send, t, watch},
        widgets::when,
    },
};

const SIZE: Point = point(168.0, 108.0);
/// It is drawn again only once the board has kept still for this long.
const SETTLE_MILLIS: u32 = 300;

pub fn view() -> AnyView {
    when(watch(|editor| editor.shows_minimap() && !editor.board().is_blank()), map)
}

/// The camera that shows all of a board in the minimap.
fn overview(all: Rect) -> Camera {
    let room = SIZE - point(12.0, 12.0);
    Camera { centre: all.centre(), zoom: (room.x / all.size().x).min(room.y / all.size().y).min(0.1), viewport: SIZE }
}

fn map() -> impl IntoView {
    let (picture, lens) = (NodeRef::<Canvas>::new(), RwSignal::new(None::<Camera>));
    let cause = watch(|editor| {
        // A card that grows as it is typed in is no reason to draw the board again.
        let layout = editor.view.typing.is_none().then_some(editor.view.damage.layout_revision);
        layout.map(|layout| (editor.doc.id.clone(), layout, editor.view.damage.look_revision))
    });
    let draw = move || {
        let Some(picture) = picture.try_get_untracked().flatten() else { return };
        let camera = overview(store::read(|editor| editor.view.spatial.bounds()).unwrap_or_default());
        render::overview(&picture, camera);
        lens.set(Some(camera));
    };
    // Each timer is the effect's value, so the next run drops it.
    Effect::new(move |_: Option<Option<Timeout>>| {
        render::follow_style();
        cause.read().is_some().then(|| Timeout::new(SETTLE_MILLIS, draw))
    });
    let visible = watch(|editor| editor.view.camera.visible());
    let frame = Memo::new(move |_| {
        let (seen, least) = (lens.get()?.rect_to_screen(visible.get()), point(6.0, 6.0));
        // Out of sight of the board, the frame stays at the edge, to say which way back is.
        let min = seen.min.max(Point::default()).min(SIZE - least).round();
        Some(Rect { min, max: seen.max.min(SIZE).round().max(min + least) })
    });
    let go = move |event: PointerEvent| {
        let map: Element = event_target(&event);
        if event.type_() == "pointerdown" {
            event.prevent_default();
            _ = map.set_pointer_capture(event.pointer_id());
        }
        if let Some(lens) = lens.get_untracked().filter(|_| map.has_pointer_capture(event.pointer_id())) {
            let at = point(event.client_x().into(), event.client_y().into()) - dom::top_left(&map);
            send(camera::Msg::CentreOn(lens.to_world(at.max(Point::default()).min(SIZE))));
        }
    };
    view! {
        <div class="island minimap" data-testid="minimap-picture" role="img" aria-label=t("cmd-minimap")>
            <canvas node_ref=picture on:pointerdown=go on:pointermove=go></canvas>
            <div
                hidden=move || frame.get().is_none()
                style:transform=move || dom::transform(frame.get().unwrap_or_default().min, 1.0)
                style:width=move || dom::px(frame.get().unwrap_or_default().size().x)
                style:height=move || dom::px(frame.get().unwrap_or_default().size().y)
            ></div>
        </div>
    }
}
