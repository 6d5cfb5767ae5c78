//! A memo with no model: the user's own words, set in order.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Length;
use crate::{
    analysis::reading::Side,
    assistant::citations::number_in,
    board::{Card, Id, Status, sorting::SharedSort},
    deciding::{
        Course, DECISION, Placement, Taken, criteria,
        sheet::{Openness, Risk, Sheet, Weighed},
        spelt_out,
    },
    i18n::{Lang, Phrase},
    phrase,
    text::markdown,
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    pub title: String,
    /// Markdown in which `[c1]` cites the first of `cards`.
    pub text: String,
    /// A recorded decision is one of them, so that its words can be cited and checked too.
    pub cards: Vec<Arc<Card>>,
}

struct Writer<'a> {
    sheet: &'a Sheet,
    length: Length,
    lang: Lang,
    blocks: Vec<String>,
    cited: Vec<Id>,
    /// The text of the card that stands for the decision.
    record: Vec<String>,
}

/// On one line, each of its own lines ending as a sentence does.
fn as_sentences(plain: &str) -> String {
    let ended =
        |line: &str| format!("{line}{}", if line.ends_with(|c: char| ".!?:;,…。？！".contains(c)) { "" } else { "." });
    plain.lines().map(str::trim).filter(|line| !line.is_empty()).map(ended).collect::<Vec<_>>().join(" ")
}

pub fn assemble(sheet: &Sheet, length: Length, lang: Lang) -> Draft {
    let mut writer = Writer { sheet, length, lang, blocks: Vec::new(), cited: Vec::new(), record: Vec::new() };
    match sheet.decision.taken.as_ref().zip(sheet.decision.chosen_option()) {
        Some((taken, chosen)) => writer.decision(taken, chosen),
        None => writer.points_alone(),
    }
    let record = Arc::new(Card { id: DECISION.into(), text: writer.record.join("\n").into(), ..Card::default() });
    let cards = writer.cited.iter().map(|id| sheet.cards.get(id).unwrap_or(&record).clone()).collect();
    Draft { title: sheet.decision.question.clone(), text: writer.blocks.join("\n\n"), cards }
}

impl Writer<'_> {
    fn say(&self, key: &'static str) -> String {
        Phrase::new(key).say(self.lang)
    }

    fn heading(&mut self, key: &'static str) {
        self.blocks.push(format!("## {}", self.say(key)));
    }

    fn cite(&mut self, card: &Id) -> String {
        format!("[c{}]", number_in(&mut self.cited, card.clone()))
    }

    fn quoted(&mut self, card: &Id) -> String {
        let words = as_sentences(&markdown::plain(&self.sheet.text(card)));
        let is_exact =
            |card: &Arc<Card>| card.quote().is_some_and(|it| !it.words.is_empty()) && !card.is_edited_quote();
        let words = match self.sheet.cards.get(card) {
            Some(card) if is_exact(card) => phrase!("memo-quoted", words = words).say(self.lang),
            Some(card) if card.picture().is_some() => phrase!("memo-picture", words = words).say(self.lang),
            _ => words,
        };
        format!("{} {}", markdown::escape(&words), self.cite(card))
    }

    /// A paragraph of what the decision itself records. `lead` is set in bold.
    fn recorded(&mut self, lead: &str, rest: &str) {
        let [lead, rest] = [lead, rest].map(as_sentences);
        let bold = if lead.is_empty() { String::new() } else { format!("**{}**", markdown::escape(&lead)) };
        let words = format!("{bold} {}", markdown::escape(&rest));
        if !words.trim().is_empty() {
            self.record.push(format!("{lead} {rest}"));
            let citation = self.cite(&DECISION.into());
            self.blocks.push(format!("{} {citation}", words.trim()));
        }
    }

    fn list(&mut self, lead: Option<&'static str>, mut items: Vec<String>, left_out: usize) {
        if !items.is_empty() {
            self.blocks.extend(lead.map(|lead| self.say(lead)));
            items.iter_mut().for_each(|item| item.insert_str(0, "- "));
            self.blocks.push(items.join("\n"));
            self.blocks
                .extend((left_out > 0).then(|| format!("*{}*", phrase!("memo-more", count = left_out).say(self.lang))));
        }
    }

    /// Where there is no room for all, those that the user starred or came back to go first.
    fn points<'p>(&mut self, lead: Option<&'static str>, points: impl Iterator<Item = &'p Weighed>) {
        let mut points: Vec<&Weighed> =
            points.filter(|it| it.cards.iter().any(|id| self.sheet.cards.contains_key(id))).collect();
        let is_starred = |id: &Id| self.sheet.cards.get(id).is_some_and(|card| card.status == Status::Priority);
        points.sort_shared_by_key(|point| std::cmp::Reverse((point.cards.iter().any(is_starred), point.cards.len())));
        let left_out = points.len().saturating_sub(self.length.most_points());
        let items = points.iter().take(self.length.most_points()).map(|point| self.quoted(&point.cards[0])).collect();
        self.list(lead, items, left_out);
    }

    fn option(&mut self, option: &Course, first: Side) {
        let sheet = self.sheet;
        self.blocks.push(format!("### {}", markdown::escape(&option.name)));
        let before = self.blocks.len();
        for side in [first, first.other()] {
            self.points(
                Some(if side == Side::For { "memo-in-favour" } else { "memo-against" }),
                sheet.on(option, side),
            );
        }
        if self.blocks.len() == before {
            self.blocks
                .push(format!("*{}*", self.say(if option.is_inaction() { "memo-forgoes" } else { "memo-unweighed" })));
        }
    }

    /// An objection that is listed already is not told twice.
    fn risks(&mut self, lead: Option<&'static str>) {
        let is_told =
            |risk: &Risk| risk.kind == Openness::Objection && risk.cards.iter().any(|id| self.cited.contains(id));
        let is_whole =
            |risk: &Risk| !risk.cards.is_empty() && risk.cards.iter().all(|id| self.sheet.cards.contains_key(id));
        let risks: Vec<&Risk> = self.sheet.risks.iter().filter(|risk| is_whole(risk) && !is_told(risk)).collect();
        let items = risks.into_iter().map(|risk| {
            let shown = if risk.kind == Openness::Tension { 2 } else { 1 };
            let cards: Vec<String> = risk.cards.iter().take(shown).map(|card| self.quoted(card)).collect();
            format!("{} {}", risk.kind.label().say(self.lang), cards.join(" "))
        });
        let items = items.collect();
        self.list(lead, items, 0);
    }

    /// A section that stays empty loses its heading.
    fn section(&mut self, heading: &'static str, write: impl FnOnce(&mut Self)) {
        self.heading(heading);
        let before = self.blocks.len();
        write(self);
        if self.blocks.len() == before {
            self.blocks.pop();
        }
    }

    fn criteria(&mut self, chosen: &Course) {
        let (decision, lang) = (&self.sheet.decision, self.lang);
        for criterion in if self.length == Length::Brief { &[][..] } else { &decision.criteria } {
            let mark = |option: &Course| {
                format!("{} {}", option.name.trim_end_matches('.'), criterion.marks.get(&option.id).unwrap_or(&0))
            };
            let marks = decision.options.iter().map(mark).collect::<Vec<_>>().join(" · ");
            self.recorded(
                &criterion.name,
                &phrase!("memo-marks", weight = u32::from(criterion.weight), marks = marks).say(lang),
            );
        }
        let total = |option: &Course| criteria::total(&decision.criteria, &option.id);
        let overrides =
            decision.options.iter().any(|option| total(option) > total(chosen)).then(|| phrase!("memo-overrides"));
        let told = decision.standing().into_iter().chain(overrides).map(|it| it.say(lang));
        self.recorded("", &told.collect::<Vec<_>>().join("\n"));
    }

    fn decision(&mut self, taken: &Taken, chosen: &Course) {
        let (sheet, decision, lang) = (self.sheet, &self.sheet.decision, self.lang);
        self.record.push(phrase!("memo-record", day = spelt_out(&taken.day)).say(lang));
        self.section("memo-recommendation", |it| {
            let confidence = decision.confidence.map(|percent| phrase!("memo-confidence", percent = percent).say(lang));
            it.recorded(&chosen.name, &format!("{}\n{}", decision.choice, confidence.unwrap_or_default()));
        });
        self.section("memo-reasons", |it| {
            it.points(None, sheet.on(chosen, Side::For));
        });
        if decision.is_fully_marked() {
            self.section("criteria-title", |it| it.criteria(chosen));
        }
        self.section("memo-alternatives", |it| {
            decision
                .options
                .iter()
                .filter(|option| option.id != chosen.id)
                .for_each(|option| it.option(option, Side::Against));
        });
        self.section("memo-risks", |it| {
            it.points(None, sheet.on(chosen, Side::Against));
            it.risks(Some("memo-accepted"));
        });
        self.section("memo-other-points", |it| {
            let is_told = |point: &&Weighed| sheet.risks.iter().any(|risk| risk.cards == point.cards);
            it.points(None, sheet.placed(Placement::Unsorted).filter(|point| !is_told(point)));
        });
        self.section("memo-reversal", |it| {
            let date = (!decision.look_again.is_empty())
                .then(|| phrase!("memo-look-again", day = spelt_out(&decision.look_again)));
            it.recorded("", &format!("{}\n{}", decision.signs, date.map(|it| it.say(lang)).unwrap_or_default()));
        });
        self.section("memo-since", |it| {
            decision.looks.iter().for_each(|look| it.recorded(&spelt_out(&look.day).say(lang), &look.text));
        });
    }

    fn points_alone(&mut self) {
        let sheet = self.sheet;
        let has_points =
            |option: &&Course| [Side::For, Side::Against].iter().any(|side| sheet.on(option, *side).next().is_some());
        let options: Vec<&Course> = sheet.decision.options.iter().filter(has_points).collect();
        self.section("memo-options", |it| options.iter().for_each(|option| it.option(option, Side::For)));
        self.section(if options.is_empty() { "memo-points" } else { "memo-other-points" }, |it| {
            it.points(None, sheet.placed(Placement::Unsorted))
        });
        self.section("decide-open", |it| it.risks(None));
    }
}
