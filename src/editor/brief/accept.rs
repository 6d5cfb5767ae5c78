//! The first board, out of a brief.

use crate::{
    assistant::brief::Dialogue,
    board::{Card, Change, Field, Id, Key, Link, Origin, Point, Rect, Side, Status, layout::layers, placement},
    editor::{Editor, notices::Notice, storage::Document},
    i18n::Phrase,
    phrase,
    text::{markdown, sentences, tags},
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

impl Editor {
    pub(super) fn accept_brief(&mut self, on_new_board: bool) {
        let dialogue = self.shell.briefs.open.clone();
        let (brief, lang) = (dialogue.accepted(), dialogue.lang().unwrap_or(self.lang()));
        let objective = brief.objectif_principal.trim();
        if objective.is_empty() {
            return self.alert(phrase!("brief-needs-objective"));
        }
        if on_new_board || self.view.builder.is_some() {
            let mut doc = Document::unsaved(self.new_id(), Vec::new(), self.now);
            doc.is_private = dialogue.is_private;
            self.open(doc);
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
        let (mut cards, mut ties) = (vec![Card { status: Status::Priority, ..card(objective) }], Vec::new());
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
                    tags,
                    color: colour.into(),
                    size: placement::size_with_tags(line, true),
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
        let offset = self.free_spot(Rect::around(self.drop_point(), extent.size())) - extent.min;
        let ids: Vec<Id> = cards.iter().map(|_| self.new_id()).collect();
        let (mut change, mut orders) = (Change::default(), self.board().last_order() + 1..);
        for (((card, at), id), order) in cards.into_iter().zip(corners).zip(ids.clone()).zip(&mut orders) {
            change.put(Card { id, order, at: (at + offset).round(), created: self.now, ..card });
        }
        for (((from, to), mechanism), order) in ties.into_iter().zip(orders) {
            let (from, to, from_side, to_side) =
                (ids[from].clone(), ids[to].clone(), Some(Side::Right), Some(Side::Left));
            change.put(Link {
                id: self.new_id(),
                order,
                from,
                to,
                from_side,
                to_side,
                mechanism: mechanism.into(),
                ..Link::default()
            });
        }
        if self.board().is_blank() || self.board().header().title.trim().is_empty() {
            change.set(&Key::header(), Field::Title(markdown::title(objective, 60).trim_end_matches('.').into()));
        }
        change.set(&Key::header(), Field::Brief(brief.fields()));
        if self.commit_selecting(change, Some(Vec::new())) {
            self.shell.chrome.dialog = None;
            self.clear_notices();
            self.reveal(extent.shift(offset));
            if !left_out.is_empty() {
                let text = phrase!("brief-left-out", count = left_out.len());
                self.notify(Notice { details: left_out, action: Some("show-brief"), ..Notice::new(text) });
            }
        }
    }
}
