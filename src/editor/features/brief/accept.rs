//! The first board, out of a brief.

use std::sync::Arc;

use super::Briefs;
use crate::{
    assistant::{brief::Dialogue, log::Logged},
    board::{Card, Change, Field, Id, Key, Link, Origin, Point, Rect, Side, Status, layout::layers, placement},
    editor::kernel::{Context, commands::command, document::Document, notices::Notice},
    formats::record::Record,
    i18n::Phrase,
    phrase,
    text::{fit, markdown, sentences, tags},
};

/// Room for a link's mechanism.
const COLUMN_GAP: f64 = 170.0;

/// The user's sentences that the cards do not hold word for word.
fn left_out(dialogue: &Dialogue, cards: &[&str]) -> Vec<Phrase> {
    let own = dialogue.own_words().flat_map(sentences::worded);
    let is_written = |sentence: &str| {
        let bare = sentence.trim_end_matches('.');
        cards.iter().any(|card| card.contains(bare)) || bare.split(", ").all(|clause| cards.contains(&clause))
    };
    own.filter(|sentence| !is_written(sentence)).map(Phrase::verbatim).collect()
}

impl Briefs {
    pub(super) fn accept_brief(&mut self, cx: &mut Context, on_new_board: bool) {
        let dialogue = self.open.clone();
        let brief = dialogue.accepted();
        let lang = dialogue.lang().unwrap_or(cx.lang());
        let objective = brief.objectif_principal.trim();
        if objective.is_empty() {
            return cx.alert(phrase!("brief-needs-objective"));
        }
        if on_new_board || cx.doc.is_scratch() {
            let mut doc = Document::unsaved(cx.new_id(), Vec::new(), cx.now);
            doc.is_private = dialogue.is_private;
            let is_its_own = |call: &&Arc<Logged>| call.task.starts_with("brief") && call.at >= dialogue.at;
            for call in cx.scene().logged_calls().filter(is_its_own) {
                doc.keep(Record::Call(call.clone()));
            }
            cx.open(doc);
        }
        // Each with its colour, and whether it bears on the objective or follows from it.
        let audience = vec![brief.niveau_cible.clone()];
        let parts = [
            ("constraint", &brief.contraintes, "2", true),
            ("audience", &audience, "4", true),
            ("priority", &brief.priorites, "3", true),
            ("hypothesis", &brief.hypotheses, "6", true),
            ("objective", &brief.objectifs_secondaires, "", false),
            ("question", &dialogue.state.questions_en_suspens, "5", false),
        ];
        let card = |text: &str| Card {
            text: text.into(),
            size: placement::size_for(text),
            tags: tags::typed_in(text),
            ..Card::default()
        };
        let mut cards = vec![Card { status: Status::Priority, ..card(objective) }];
        let mut ties = Vec::new();
        for (kind, lines, colour, bears_on_it) in parts {
            let [tag, mechanism] = ["tag", "link"].map(|word| Phrase::new(format!("brief-{word}-{kind}")).say(lang));
            for line in lines.iter().map(|line| line.trim()).filter(|line| !line.is_empty()) {
                // One sentence may be both an aim and a limit.
                if cards.iter().any(|card| *card.text == *line) {
                    continue;
                }
                let bare = card(line);
                let tags = tags::distinct(bare.tags.iter().cloned().chain(tags::normalise(&tag)));
                ties.push((if bears_on_it { (cards.len(), 0) } else { (0, cards.len()) }, mechanism.clone()));
                cards.push(Card {
                    size: fit::size(line, &tags),
                    tags,
                    color: colour.into(),
                    origin: Origin::Brief,
                    ..bare
                });
            }
        }
        let written: Vec<&str> = cards.iter().map(|card| &*card.text).collect();
        let left_out = left_out(&dialogue, &written);
        let sizes: Vec<Point> = cards.iter().map(|card| card.size).collect();
        let corners = layers::arrange(&sizes, &Vec::from_iter(ties.iter().map(|(arrow, _)| *arrow)), COLUMN_GAP);
        let extent = layers::extent(&corners, &sizes);
        let offset = cx.scene().free_spot(Rect::around(cx.scene().drop_point(), extent.size())) - extent.min;
        let ids: Vec<Id> = cards.iter().map(|_| cx.new_id()).collect();
        let mut change = Change::default();
        let mut orders = cx.board().last_order() + 1..;
        for (((card, at), id), order) in cards.into_iter().zip(corners).zip(ids.clone()).zip(&mut orders) {
            change.put(Card { id, order, at: (at + offset).round(), created: cx.now, ..card });
        }
        for (((from, to), mechanism), order) in ties.into_iter().zip(orders) {
            let from = ids[from].clone();
            let to = ids[to].clone();
            let from_side = Some(Side::Right);
            let to_side = Some(Side::Left);
            change.put(Link {
                id: cx.new_id(),
                order,
                from,
                to,
                from_side,
                to_side,
                mechanism: mechanism.into(),
                ..Link::default()
            });
        }
        if cx.board().is_blank() || cx.board().header().title.trim().is_empty() {
            change.set(&Key::header(), Field::Title(markdown::title(objective, 60).trim_end_matches('.').into()));
        }
        change.set(&Key::header(), Field::Brief(brief.fields()));
        if cx.commit_selecting(change, Some(Vec::new())) {
            cx.chrome.dialog = None;
            cx.clear_notices();
            cx.reveal(extent.shift(offset));
            if !left_out.is_empty() {
                let text = phrase!("brief-left-out", count = left_out.len());
                cx.notify(Notice { details: left_out, action: Some(command!("show-brief").name), ..Notice::new(text) });
            }
        }
    }
}
