//! Link mode: drawing a link by two clicks, or by the arrow keys and Enter, with no button held.

use super::{Gesture, drag::Drag};
use crate::{
    board::{Id, Point, Side},
    editor::kernel::{Context, Scene},
};

impl<'a> Scene<'a> {
    pub(crate) fn is_aiming_link(self) -> bool {
        matches!(self.pointer().gesture, Gesture::Aiming(_))
    }
}

impl Context<'_> {
    /// With no card to start from, the next one pointed at is the start.
    pub(crate) fn aim_link_from(&mut self, from: Option<Id>) {
        let link = |fixed: Id| {
            let to = self.board().node_rect(&fixed)?.anchor(Side::Right) + Side::Right.outward() * 48.0;
            Some(Drag::Link { fixed, moved: None, to, target: None })
        };
        self.pointer.gesture = Gesture::Aiming(from.and_then(link));
    }

    pub(super) fn aim_at(&mut self, screen: Point) {
        if let Some(mut drag) = self.scene().drag().cloned() {
            let spot = self.camera.to_world(screen);
            self.move_drag(&mut drag, spot, spot, false);
            self.pointer.gesture = Gesture::Aiming(Some(drag));
        }
    }

    pub(super) fn click_while_aiming(&mut self, screen: Point) {
        self.aim_at(screen);
        match (self.scene().drag(), self.scene().item_at(screen, 6.0).filter(|key| key.kind.is_node())) {
            (None, Some(start)) => self.aim_link_from(Some(start.id)),
            _ => self.finish_aimed_link(),
        }
    }

    /// Moves the link's end to the next card on one side. False if no link is being aimed.
    pub(crate) fn aim_link(&mut self, side: Side) -> bool {
        let Gesture::Aiming(Some(Drag::Link { fixed, target, .. })) = self.pointer.gesture.clone() else {
            return false;
        };
        let from = target.unwrap_or(fixed.clone());
        if let Some(card) =
            self.board().node_rect(&from).and_then(|rect| self.scene().card_towards(&from, rect.centre(), Some(side)))
        {
            let drag = Drag::Link { fixed, moved: None, to: card.rect().centre(), target: Some(card.id.clone()) };
            self.reveal(card.rect());
            self.pointer.gesture = Gesture::Aiming(Some(drag));
        }
        true
    }

    pub(crate) fn finish_aimed_link(&mut self) {
        match std::mem::take(&mut self.pointer.gesture) {
            Gesture::Aiming(Some(Drag::Link { fixed, target: Some(target), .. })) => self.connect(fixed, target),
            Gesture::Aiming(None) => {
                let start = self.selection.cursor().filter(|key| key.kind.is_node());
                if let Some(key) = start.cloned() {
                    self.aim_link_from(Some(key.id));
                }
            }
            _ => {}
        }
    }
}
