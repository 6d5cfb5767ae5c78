//! Goes through every card of the board, a few at a time: for the review of duplicates, or for the export.

use super::{Echo, Related, listing::kept_pair};
use crate::{
    board::{Id, Item},
    echo::{Depth, Found},
    editor::kernel::{Context, Scene, chrome::Dialog},
    formats::related,
    service::Ticket,
    text::index::BATCH,
};

/// Few enough that the worker soon gets to an analysis or a cancellation.
const AT_ONCE: usize = 10 * BATCH;

#[derive(Debug)]
pub struct Scan {
    pub depth: Depth,
    /// Oldest first.
    cards: Vec<Id>,
    asked: usize,
    awaited: Ticket,
    found: Vec<Found>,
}

impl Scan {
    /// Cards so far, and in all.
    pub fn progress(&self) -> (usize, usize) {
        (self.asked.saturating_sub(AT_ONCE), self.cards.len())
    }

    pub(super) fn asked(&mut self, count: usize, ticket: Ticket) {
        self.asked += count;
        self.awaited = ticket;
    }
}

impl Related<'_> {
    pub(super) fn start_scan(&mut self, cx: &mut Context, depth: Depth) {
        let cards = cx.board().items().into_iter().filter(|item| matches!(item, Item::Card(card) if !card.archived));
        self.echo.scan = Some(Scan {
            depth,
            cards: cards.map(|card| card.key().id).collect(),
            asked: 0,
            awaited: 0,
            found: Vec::new(),
        });
        self.merging.review = None;
        cx.chrome.dialog = Some(if depth == Depth::Twin { Dialog::Duplicates } else { Dialog::Exporting });
        // This also starts a worker that has failed.
        cx.analyse_soon();
    }

    pub(super) fn scanned(&mut self, cx: &mut Context, ticket: Ticket, found: Vec<Found>) {
        let is_wanted = self.echo.next_of_scan(cx.scene()).is_some();
        let Some(mut scan) = self.echo.scan.take_if(|scan| scan.awaited == ticket).filter(|_| is_wanted) else {
            return;
        };
        scan.found.extend(found.into_iter().filter(|found| !found.hits.is_empty()));
        if scan.asked < scan.cards.len() {
            self.echo.scan = Some(scan);
        } else if scan.depth == Depth::Twin {
            let twins: Vec<_> =
                scan.found.iter().map(|found| (found.card.clone(), found.hits[0].source.place.card.clone())).collect();
            self.merging.start_review(cx, &twins);
        } else {
            cx.chrome.dialog = None;
            cx.download(
                "related.json",
                related::write(cx.board(), &scan.found, |pair| kept_pair(cx.scene(), pair.clone()).vote),
            );
        }
    }
}

impl Echo {
    /// Closing its dialog stops it.
    pub(super) fn next_of_scan(&self, scene: Scene) -> Option<(Vec<Id>, Depth)> {
        let scan = self
            .scan
            .as_ref()
            .filter(|_| matches!(scene.chrome().dialog, Some(Dialog::Duplicates | Dialog::Exporting)))?;
        Some((scan.cards[scan.asked..].iter().take(AT_ONCE).cloned().collect(), scan.depth))
    }
}
