//! The tools that float over the selection.

use std::sync::Arc;

use leptos::prelude::*;

use crate::{
    board::{Card, Item, Kind, Point, Rect, point},
    editor::{
        Editor,
        commands::{Command, command},
        pointer::{GROUP_LABEL_HEIGHT, Gesture},
    },
    ui::{
        dom,
        store::{t, watch},
        widgets::{if_enabled, tool, when},
    },
};

/// How far above the selection the tools float, and how much room they need there.
const LIFT: f64 = 22.0;
const HEIGHT: f64 = 48.0;
/// The canvas's own tools lie along its top.
const TOP_ROW: f64 = 62.0;
/// And the search bar, when it is open.
const SEARCH_BAR: f64 = 112.0;
/// How far badges stand out of a card, in the board's pixels.
const BADGES: f64 = 12.0;
const HALF_WIDTH: f64 = 185.0;
const MAX_COUNTED: usize = 20;

/// The middle of the toolbar's lower edge; none while it would be in the way.
fn spot(editor: &Editor) -> Option<Point> {
    let (view, viewport) = (&editor.view, editor.view.camera.viewport);
    let is_free = matches!(view.pointer.gesture, Gesture::Idle | Gesture::Pressed { .. }) && view.typing.is_none();
    let bounds =
        view.selection.summary().bounds.filter(|bounds| is_free && bounds.intersects(view.camera.visible()))?;
    let bounds = view.camera.rect_to_screen(bounds);
    let label = if view.selection.summary().groups > 0 { GROUP_LABEL_HEIGHT * view.camera.zoom } else { 0.0 };
    let lift = LIFT.max((BADGES + 6.0) * view.camera.zoom);
    let (above, below) = (bounds.min.y - label - lift, bounds.max.y + lift + HEIGHT);
    let top = if view.find.search.is_some() { SEARCH_BAR } else { TOP_ROW };
    let (highest, lowest) = (top + HEIGHT, view.camera.clear_area().max.y);
    let reach = HALF_WIDTH.min(viewport.x / 2.0);
    let x = bounds.centre().x.clamp(reach, viewport.x - reach);
    // A badge is a button, and a proposal has some, so they count for more than a card's words.
    let covered = |y: f64| -> usize {
        let [one, other] = [point(x - reach, y - HEIGHT), point(x + reach, y)].map(|at| view.camera.to_world(at));
        let tools = Rect::between(one, other);
        let cost = |card: &Arc<Card>| {
            let badge = Rect::around(card.rect().max - point(36.0, 0.0), point(44.0, 2.0 * BADGES));
            1 + 10 * usize::from(badge.intersects(tools) && editor.related_count(&card.id) > 0)
        };
        let near = view.spatial.cards_within(tools.grow(BADGES)).take(MAX_COUNTED);
        near.filter(|card| !view.selection.contains(&Kind::Card.key(&card.id))).map(cost).sum::<usize>()
            + 10 * editor
                .proposals()
                .filter_map(Item::rect)
                .filter(|ghost| ghost.grow(2.0 * BADGES).intersects(tools))
                .count()
    };
    let goes_below = below < lowest && (above < highest || covered(below) < covered(above));
    Some(point(x, if goes_below { below } else { above.min(lowest) }.max(highest)).round())
}

pub fn view() -> impl IntoView {
    let spot = watch(spot);
    when(Memo::new(move |_| spot.get().is_some()), move || {
        let has_nodes = watch(|editor| editor.view.selection.summary().links < editor.view.selection.keys().len());

        let tools = move || {
            let names: &[&Command] = match has_nodes.get() {
                true => &[
                    command!("edit"),
                    command!("show-source"),
                    command!("new-child"),
                    command!("merge"),
                    command!("priority"),
                    command!("group"),
                    command!("tags"),
                ],
                false => &[
                    command!("edit"),
                    command!("link-implies"),
                    command!("link-resonance"),
                    command!("link-opposes"),
                    command!("link-flip"),
                ],
            };
            view! {
                {names.iter().map(|command| if_enabled(command, tool)).collect_view()}
                {tool(command!("colour"))}
                {tool(command!("delete")).attr("data-testid", "delete-selection")}
                {tool(command!("menu"))}
            }
        };
        view! {
            <div class="anchor" style:transform=move || dom::transform(spot.get().unwrap_or_default(), 1.0)>
                <div class="island selection-tools" role="toolbar" aria-label=t("selection-label")>
                    {tools}
                </div>
            </div>
        }
    })
}
