//! The shared page's HTML. With scripts off it reads as the memo and a list of the cards.

use serde_json::{Value, json};

use super::{BOARD_OPENS, GENERATOR, contents::Contents};
use crate::{
    assistant::{
        Role,
        capture::Speaker,
        citations::{Cited, citations},
        source::Source,
    },
    board::{Board, Card, Id, Item, Link, Map, Synthesis, nesting, sorting::SharedSort, spatial::Spatial},
    formats::{files::address_mark, kairos, record::Record, svg::tint, synthesis::reference},
    i18n::{Lang, Phrase},
    text::{
        html::{escape, from_markdown, from_markdown_with},
        markdown, tags,
    },
};

const STYLE: &str = include_str!("../../../public/shared/page.css");
const SCRIPT: &str = include_str!("../../../public/shared/page.js");
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'";
/// The browser lays out a part of the list only when it comes into view.
const CARDS_A_PART: usize = 100;

struct Writer<'a> {
    board: &'a Board,
    /// Oldest first.
    cards: Vec<&'a Card>,
    numbers: Map<&'a Id, usize>,
    lang: Lang,
}

/// No text can end the script element that it lies in.
fn as_data(json: &str) -> String {
    json.replace('<', "\\u003c")
}

pub fn write(contents: &Contents, lang: Lang) -> String {
    let board = &contents.board;
    let mut cards: Vec<&Card> = board.cards().map(|card| &**card).collect();
    cards.sort_shared_by_key(|card| (card.order, &card.id));
    let writer = Writer { board, numbers: cards.iter().map(|card| &card.id).zip(1..).collect(), cards, lang };
    let title = escape(&board.header().title);
    let memo =
        contents.memo.as_ref().map(|memo| format!(r#"<article id="memo">{}</article>"#, writer.document(memo, "memo")));
    let heading = if memo.is_some() {
        format!("<h2>{}</h2>", writer.say("page-board"))
    } else {
        format!(r#"<h1 dir="auto">{title}</h1>"#)
    };
    [
        format!(r#"<!doctype html><html lang="{}"><head><meta charset="utf-8">{GENERATOR}"#, lang.code()),
        format!(r#"<meta http-equiv="Content-Security-Policy" content="{POLICY}">"#),
        r#"<meta name="viewport" content="width=device-width, initial-scale=1"><meta name="referrer" content="no-referrer">"#.into(),
        format!(r#"<title>{title}</title><link rel="icon" href="data:,"><style>{STYLE}</style></head><body><main>"#),
        memo.unwrap_or_default(),
        format!(r#"<section id="board">{heading}{}{}</section>"#, writer.viewer(), writer.list()),
        writer.extras(contents),
        format!("<footer>{}</footer></main>", writer.say("page-footer")),
        format!(r#"<script type="application/json" id="shapes">{}</script>"#, as_data(&writer.shapes().to_string())),
        format!(r#"<script type="module">{SCRIPT}</script>"#),
        format!(r#"<script type="application/json" {BOARD_OPENS}{}</script></body></html>"#, as_data(&kairos::write_with_files(&contents.records()))),
    ]
    .join("\n")
}

impl Writer<'_> {
    fn say(&self, key: &'static str) -> String {
        escape(&Phrase::new(key).say(self.lang))
    }

    /// A citation leads to its card, or to its reference if the card is not on the page.
    fn document(&self, synthesis: &Synthesis, name: &str) -> String {
        let target = |place: usize| match self.numbers.get(&synthesis.cards[place].id) {
            Some(number) => format!("card-{number}"),
            None => format!("{name}-{}", place + 1),
        };
        let cite = |part: Cited| match part {
            Cited::Text(words) => escape(words),
            Cited::Card(place) => format!(r##"<a class="citation" href="#{}">{}</a>"##, target(place), place + 1),
        };
        let text = from_markdown_with(&synthesis.text, |words| {
            citations(words, synthesis.cards.len()).into_iter().map(cite).collect()
        });
        let note = |(card, number): (&std::sync::Arc<Card>, usize)| {
            format!(
                r#"<li id="{name}-{number}" dir="auto">{}</li>"#,
                from_markdown(&markdown::escape(&reference(card)))
            )
        };
        let notes: String = synthesis.cards.iter().zip(1..).map(note).collect();
        let notes = if notes.is_empty() {
            notes
        } else {
            format!(r#"<h2>{}</h2><ol class="references">{notes}</ol>"#, self.say("memo-references"))
        };
        format!(r#"<h1 dir="auto">{}</h1><div dir="auto">{text}</div>{notes}"#, escape(&synthesis.title))
    }

    fn viewer(&self) -> String {
        let [search, zoom_in, zoom_out, fit, picture, back] =
            ["page-search", "cmd-zoom-in", "cmd-zoom-out", "cmd-fit-all", "page-picture", "page-back"]
                .map(|key| self.say(key));
        format!(
            r#"<div id="viewer" hidden><div class="tools"><input type="search" aria-label="{search}" placeholder="{search}"><output aria-live="polite"></output>
<button type="button" id="out" aria-label="{zoom_out}">−</button><button type="button" id="in" aria-label="{zoom_in}">+</button><button type="button" id="fit">{fit}</button></div>
<div id="stage" tabindex="0" role="img" aria-label="{picture}"><canvas></canvas></div><div id="chosen" aria-live="polite"></div><button type="button" id="back" hidden>{back}</button></div>"#
        )
    }

    fn link(&self, link: &Link) -> String {
        let end = self.board.node_key(&link.to).and_then(|key| self.board.item(&key));
        let title = escape(&end.map(|end| markdown::title(end.text(), 70)).unwrap_or_default());
        let end = self
            .numbers
            .get(&link.to)
            .map_or(title.clone(), |number| format!(r##"<a href="#card-{number}">{title}</a>"##));
        let why =
            if link.mechanism.trim().is_empty() { String::new() } else { format!(" ({})", escape(&link.mechanism)) };
        format!(
            r#"<p class="link">{} {end}{why}</p>"#,
            escape(&Phrase::new(format!("page-{}", link.kind.name())).say(self.lang))
        )
    }

    fn card(&self, card: &Card) -> String {
        let groups = self.board.groups_around(card).into_iter().map(|group| group.label.to_string());
        let tags = tags::untyped(&card.tags, &card.text).into_iter().map(|tag| format!("#{tag}"));
        let archived = card.archived.then(|| Phrase::new("badge-archived").say(self.lang));
        let marks = crate::formats::credit::spelt_out(card, self.lang)
            .into_iter()
            .chain(groups)
            .chain(tags)
            .chain(archived)
            .filter(|mark| !mark.is_empty())
            .collect::<Vec<_>>()
            .join(" · ");
        let marks = if marks.is_empty() { marks } else { format!(r#"<p class="link">{}</p>"#, escape(&marks)) };
        let links: String =
            self.board.links_of(&card.id).filter(|link| link.from == card.id).map(|link| self.link(link)).collect();
        let picture =
            card.picture().map(|it| format!(r#"<img alt="" src="{}">"#, address_mark(&it.file))).unwrap_or_default();
        format!(
            r#"<li id="card-{}" dir="auto">{picture}{}{marks}{links}</li>"#,
            self.numbers[&card.id],
            from_markdown(&card.text)
        )
    }

    fn list(&self) -> String {
        let part = |cards: &[&Card]| {
            format!(r#"<ul class="cards">{}</ul>"#, cards.iter().map(|it| self.card(it)).collect::<String>())
        };
        format!("<h2>{}</h2>{}", self.say("page-cards"), self.cards.chunks(CARDS_A_PART).map(part).collect::<String>())
    }

    /// What the script draws.
    fn shapes(&self) -> Value {
        let spatial = Spatial::of(self.board);
        let boxed = |rect: crate::board::Rect, colour: &str, text: String| {
            let bounds = [rect.min.x, rect.min.y, rect.size().x, rect.size().y].map(|it| it as i64);
            json!([bounds, tint(colour), text])
        };
        let link = |link: &Link| {
            let points = spatial.route(&link.id)?.points.map(|at| [at.x as i64, at.y as i64]).concat();
            Some(json!([points, link.kind.name(), link.mechanism]))
        };
        let groups = nesting::smallest_first(self.board).into_iter().rev();
        json!({
            "cards": Vec::from_iter(self.cards.iter().map(|it| boxed(it.rect(), &it.color, markdown::blocks(&it.text).join("\n")))),
            "groups": Vec::from_iter(groups.map(|it| boxed(it.rect(), &it.color, it.label.to_string()))),
            "links": Vec::from_iter(self.board.links().filter_map(|it| link(it))),
        })
    }

    fn said(&self, is_user: bool, text: &str) -> String {
        format!(
            r#"<h3>{}</h3><div dir="auto">{}</div>"#,
            self.say(if is_user { "page-user" } else { "badge-assistant" }),
            from_markdown(text)
        )
    }

    fn extras(&self, contents: &Contents) -> String {
        let folded =
            |title: String, body: String| format!(r#"<details><summary dir="auto">{title}</summary>{body}</details>"#);
        let (mut html, mut chat, mut prompts) = (String::new(), String::new(), String::new());
        for (place, item) in self.board.items().iter().enumerate() {
            if let Item::Synthesis(synthesis) = item {
                html += &folded(escape(&synthesis.title), self.document(synthesis, &format!("note{place}")));
            }
        }
        for record in &contents.beside {
            match record {
                Record::Message(message) => chat += &self.said(message.role == Role::User, &message.words()),
                Record::Call(call) => {
                    prompts +=
                        &format!("<pre>{}</pre><pre>{}</pre>", escape(&call.prompt.in_one_piece()), escape(&call.reply))
                }
                Record::Capture(capture) if let Some(source) = Source::of(capture) => {
                    let (name, file) = (escape(&capture.title), address_mark(&source.file));
                    let link =
                        source.has_pages().then(|| format!(r#"<p><a download="{name}.pdf" href="{file}">PDF</a></p>"#));
                    let pages = capture.messages.iter().map(|page| from_markdown(&page.content));
                    html += &folded(name, link.into_iter().chain(pages).collect());
                }
                Record::Capture(capture) => {
                    let messages =
                        capture.messages.iter().map(|said| self.said(said.role == Speaker::User, &said.content));
                    html += &folded(escape(&capture.title), messages.collect());
                }
                _ => {}
            }
        }
        let logs = [("cmd-chat", chat), ("cmd-prompts", prompts)].into_iter().filter(|(_, body)| !body.is_empty());
        html + &logs.map(|(title, body)| folded(self.say(title), body)).collect::<String>()
    }
}
