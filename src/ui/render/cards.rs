//! Real elements for the cards in view, under one transform.

use std::sync::Arc;

use web_sys::HtmlElement;

use super::Frame;
use crate::{
    board::{Card, Id, Kind, Map, Point, Rect, sorting::SharedSort},
    drawing::look::Scene,
    editor::{camera::READABLE_ZOOM, echo, pointer::Drag},
    i18n::Lang,
    phrase, platform,
    ui::{card, dom, store, widgets},
};

/// Cards are mounted this many screen pixels before they come into view.
const MARGIN: f64 = 160.0;
/// Past this many in view they lie in heaps, and stay pictures.
const MAX_CARDS: usize = 1_200;
/// How many are mounted in one frame: laying out more would drop it. The rest are pictured meanwhile.
const PER_FRAME: usize = 120;
const PER_MOVING_FRAME: usize = 10;
/// A zoom that goes on below this leaves the cards to their pictures until it stops: stretching both is slow.
const SWEEP_ZOOM: f64 = 0.75;
/// Browsers place elements with single precision, so positions are kept relative to a point this near.
const MAX_REACH: f64 = 30_000.0;

#[derive(Clone, Copy, Default, PartialEq)]
struct State {
    rect: Rect,
    is_selected: bool,
    is_lifted: bool,
    is_typed_in: bool,
    is_lit: Option<bool>,
}

struct Mounted {
    element: HtmlElement,
    /// What the element has been filled from.
    content: Option<(Arc<Card>, card::Observed)>,
    /// The badge of related cards, and its count.
    echo: Option<(HtmlElement, usize)>,
    state: Option<State>,
    is_wanted: bool,
}

impl Drop for Mounted {
    fn drop(&mut self) {
        self.element.remove();
    }
}

pub struct Cards {
    layer: HtmlElement,
    mounted: Map<Id, Mounted>,
    origin: Point,
    lang: Lang,
    resting_zoom: f64,
    /// The layer's transform, and whether it is in motion.
    placement: (String, bool),
}

impl Cards {
    pub fn new(host: &HtmlElement) -> Self {
        let (mounted, origin, lang, placement) = Default::default();
        let layer = dom::child(host, "div", "cards");
        dom::set_style(&layer, "--echo-icon", &widgets::mask(icondata_lu::LuSparkles));
        platform::listen(&layer, "click", |event: &web_sys::Event| {
            let card = dom::closest(event, ".echo-badge")
                .and_then(|badge| badge.parent_element()?.get_attribute("data-card-id"));
            card.into_iter().for_each(|card| store::send(echo::Msg::Open(card.into())));
        });
        Self { layer, mounted, origin, lang, resting_zoom: 1.0, placement }
    }

    pub fn clear(&mut self) {
        self.mounted.clear();
    }

    /// Returns whether every card in view is mounted.
    pub fn draw(&mut self, scene: Scene, frame: &Frame) -> bool {
        let (editor, camera) = (scene.editor, frame.camera);
        if std::mem::replace(&mut self.lang, editor.lang()) != self.lang {
            self.clear();
        }
        if (camera.centre - self.origin).length() > MAX_REACH {
            self.origin = camera.centre.round();
            self.mounted.values_mut().for_each(|mounted| mounted.state = None);
        }
        if !frame.is_zooming {
            self.resting_zoom = camera.zoom;
        }
        let has_gone_far = self.mounted.is_empty() || camera.zoom < self.resting_zoom * SWEEP_ZOOM;
        let is_sweeping = frame.is_zooming && camera.zoom < SWEEP_ZOOM && has_gone_far;
        let mut wanted = if camera.zoom >= READABLE_ZOOM && !is_sweeping { in_view(scene, frame) } else { Vec::new() };
        let distance = |card: &Card| (card.rect().centre() - camera.centre).length();
        wanted.sort_shared_by(|a, b| distance(a).total_cmp(&distance(b)));
        let mut allowance = if frame.is_zooming { PER_MOVING_FRAME } else { PER_FRAME };
        let mut is_complete = true;
        for card in wanted {
            if !self.mounted.contains_key(&card.id) {
                let Some(rest) = allowance.checked_sub(1) else {
                    is_complete = false;
                    continue;
                };
                allowance = rest;
                self.mounted.insert(card.id.clone(), self.mount(card, scene));
            }
            self.mounted.get_mut(&card.id).into_iter().for_each(|mounted| mounted.update(card, scene, self.origin));
        }
        self.mounted.retain(|_, mounted| std::mem::take(&mut mounted.is_wanted));

        let placement = (dom::transform(frame.place(self.origin), camera.zoom), frame.is_moving);
        if !self.mounted.is_empty() && placement != self.placement {
            dom::set_style(&self.layer, "transform", &placement.0);
            if placement.1 != self.placement.1 {
                // Left on, it would keep the text as it was drawn at another zoom.
                dom::set_style(&self.layer, "will-change", if frame.is_moving { "transform" } else { "auto" });
            }
            self.placement = placement;
        }
        is_complete
    }

    fn mount(&self, card: &Arc<Card>, scene: Scene) -> Mounted {
        let element = dom::child(&self.layer, "article", "card");
        dom::set(&element, "data-card-id", card.id.as_str());

        if scene.editor.now.saturating_sub(card.created) < 600 && !card.text.is_empty() {
            _ = element.class_list().add_1("is-new");
        }
        Mounted { element, content: None, echo: None, state: None, is_wanted: true }
    }
}

fn in_view<'a>(scene: Scene<'a>, frame: &Frame) -> Vec<&'a Arc<Card>> {
    let (editor, region) = (scene.editor, frame.camera.visible().grow(MARGIN / frame.camera.zoom));
    let carried = match editor.drag() {
        Some(Drag::Move { nodes, offset, .. }) => Some((nodes, region.shift(*offset * -1.0))),
        _ => None,
    };
    let is_carried = |card: &Card| carried.is_some_and(|(nodes, _)| nodes.contains(&card.id));
    let still = editor.view.spatial.cards_within(region).filter(|card| !is_carried(card));
    let moved = carried.into_iter().flat_map(|(_, source)| editor.view.spatial.cards_within(source));
    // The selected card keeps its element wherever the view goes, so that a screen reader does not lose its place.
    let selected = editor.view.selection.only().and_then(|key| editor.board().card(&key.id));
    let cards =
        still.chain(moved.filter(|card| is_carried(card))).chain(selected).filter(|card| editor.is_card_shown(card));
    Some(cards.take(MAX_CARDS + 1).collect::<Vec<_>>()).filter(|cards| cards.len() <= MAX_CARDS).unwrap_or_default()
}

impl Mounted {
    fn show_related(&mut self, count: usize, lang: Lang) {
        if count == 0 {
            return self.echo.take().into_iter().for_each(|(badge, _)| badge.remove());
        }
        let (badge, shown) = self.echo.get_or_insert_with(|| (dom::child(&self.element, "button", "echo-badge"), 0));
        if std::mem::replace(shown, count) != count {
            let label = phrase!("echo-badge", count = count).say(lang);
            // The keyboard reaches it by selecting the card, not by a tab stop on every one.
            for (name, value) in
                [("data-testid", "echo-badge"), ("tabindex", "-1"), ("aria-label", &label), ("title", &label)]
            {
                dom::set(badge, name, value);
            }
            badge.set_text_content(Some(&if count > 999 { "999+".into() } else { count.to_string() }));
        }
    }
    fn update(&mut self, card: &Arc<Card>, scene: Scene, origin: Point) {
        let editor = scene.editor;
        self.is_wanted = true;
        let rect = editor.displace(&card.id, card.rect());
        let is_typed_in = editor.is_typed_in(&card.id);
        let is_selected = editor.view.selection.contains(&Kind::Card.key(&card.id));
        // Under the text field nothing shows, so a keystroke need not parse the Markdown.
        let badges = editor.badges_of(&card.id);
        let observed = card::Observed {
            is_hub: badges.is_some_and(|it| it.is_hub),
            is_in_loop: badges.is_some() && editor.view.insight.analysis.holds_loop_against(&card.id),
            is_refuted: editor.scene().is_refuted(&card.id),
        };
        if !self
            .content
            .as_ref()
            .is_some_and(|(shown, seen)| (is_typed_in || Arc::ptr_eq(shown, card)) && *seen == observed)
        {
            card::fill(&self.element, card, observed, editor.lang());
            (self.content, self.echo) = (Some((card.clone(), observed)), None);
        }
        self.show_related(if is_typed_in || card.archived { 0 } else { editor.related_count(&card.id) }, editor.lang());
        let state =
            State { rect, is_selected, is_lifted: rect != card.rect(), is_typed_in, is_lit: editor.is_lit(&card.id) };
        let (before, element) = (self.state.replace(state), &self.element);
        if before == Some(state) {
            return;
        }
        dom::set_style(element, "transform", &dom::transform(rect.min - origin, 1.0));
        if before.map(|before| State { rect: Rect::new(rect.min, before.rect.size()), ..before }) != Some(state) {
            dom::set_style(element, "width", &dom::px(rect.size().x));
            dom::set_style(element, "height", &dom::px(rect.size().y));
            dom::set_style(
                element,
                "z-index",
                &if state.is_lifted { i32::MAX as u64 } else { card.order.min(1 << 30) }.to_string(),
            );
            for (class, is_on) in [
                ("is-selected", is_selected),
                ("is-lifted", state.is_lifted),
                ("is-typed-in", is_typed_in),
                ("is-lit", state.is_lit == Some(true)),
                ("is-unlit", state.is_lit == Some(false)),
            ] {
                _ = element.class_list().toggle_with_force(class, is_on);
            }
        }
    }
}
