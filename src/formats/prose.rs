//! Markdown or plain text as cards, linked as its headings and lists nest them.

use super::{Builder, notes::logseq};
use crate::{
    board::{Card, Header, Id, Item, Link, MAX_CARDS, Origin, Point, Refusal, Text, layout, placement},
    i18n::Phrase,
    phrase,
    text::{
        markdown,
        outline::{self, Idea},
        tags,
    },
};

/// The properties at the top of a note.
#[derive(Default)]
pub(super) struct FrontMatter {
    pub title: Option<String>,
    pub tags: Vec<Text>,
    pub aliases: Vec<String>,
    /// The lines of any others, as they were written.
    pub rest: String,
}

impl FrontMatter {
    /// With the text that follows.
    pub fn split(text: &str) -> (Self, &str) {
        let doubled: usize =
            text.split_inclusive('\n').take_while(|line| logseq::property(line).is_some()).map(str::len).sum();
        if doubled > 0 {
            return (Self::of(&text[..doubled].replace("::", ":")), &text[doubled..]);
        }
        let is_property = |line: &str| line.split_once(':').is_some_and(|(name, _)| name.split(' ').count() <= 3);
        let block = text.strip_prefix("---\n").and_then(|rest| rest.split_once("\n---"));
        let Some((block, body)) = block.filter(|(block, _)| block.trim_start().lines().next().is_some_and(is_property))
        else {
            return (Self::default(), text);
        };
        (Self::of(block.trim()), body)
    }

    fn of(block: &str) -> Self {
        let (mut found, mut name) = (Self::default(), String::new());
        for line in block.lines() {
            let value = match line.split_once(':').filter(|_| !line.starts_with([' ', '-', '\t'])) {
                Some((own, value)) => {
                    name = own.trim().to_lowercase();
                    value
                }
                None => line.trim_start().trim_start_matches('-'),
            };
            let bare = |value: &str| value.trim_matches([' ', '[', ']', '"', '\'']).to_owned();
            match &*name {
                "title" if found.title.is_none() => found.title = Some(bare(value)).filter(|title| !title.is_empty()),
                "tags" if value.contains("[[") => {
                    found.tags.extend(value.split([',', '#', ']']).filter_map(tags::normalise))
                }
                "tags" | "tag" => found.tags.extend(value.split([',', ' ']).filter_map(tags::normalise)),
                "aliases" | "alias" => found.aliases.extend(value.split(',').map(bare).filter(|it| !it.is_empty())),
                _ => found.rest.extend([if found.rest.is_empty() { "" } else { "\n" }, line]),
            }
        }
        found
    }
}

/// Cards first, named by their places, then links.
pub fn items(text: &str, origin: Origin) -> Result<Vec<Item>, Refusal> {
    linked(outline::first_ideas(text, MAX_CARDS + 1), origin)
}

fn linked(ideas: Vec<Idea>, origin: Origin) -> Result<Vec<Item>, Refusal> {
    if ideas.len() > MAX_CARDS {
        return Err(Refusal::TooManyCards);
    }
    let sizes: Vec<Point> = ideas.iter().map(|idea| placement::size_for(&idea.text)).collect();
    let arrows: Vec<_> = ideas.iter().zip(0..).filter_map(|(idea, place)| Some((idea.parent?, place))).collect();
    let corners = if arrows.is_empty() {
        placement::grid(&sizes)
    } else {
        layout::layers::arrange(&sizes, &arrows, layout::COLUMN_GAP)
    };
    let (name, count) = (|place: usize| Id::from(place.to_string()), ideas.len());
    let cards = ideas.into_iter().enumerate().map(|(place, idea)| {
        let (at, size, tags, order) = (corners[place], sizes[place], tags::typed_in(&idea.text), place as u64 + 1);
        Card { id: name(place), order, text: idea.text.into(), at, size, tags, origin, ..Card::default() }.into()
    });
    let links = arrows.iter().map(|(from, to)| {
        let (id, order) = (name(count + to), (count + to) as u64);
        Link { id, order, from: name(*from), to: name(*to), origin, ..Link::default() }.into()
    });
    Ok(cards.chain(links).collect())
}

pub(super) fn read(text: &str, builder: &mut Builder) -> Result<(), Phrase> {
    let (FrontMatter { title, tags, aliases, rest }, body) = FrontMatter::split(text);
    let (body, bookkeeping) = logseq::without_bookkeeping(body, &mut Vec::new());
    add(outline::first_ideas(&body, MAX_CARDS + 1), &title.unwrap_or_default(), builder)?;
    builder.tally(phrase!("import-bookkeeping"), bookkeeping);
    let properties = tags.iter().map(|tag| format!("#{tag}")).chain(aliases).chain(rest.lines().map(Into::into));
    let properties = markdown::shorten(&properties.collect::<Vec<_>>().join(", "), 300);
    if !properties.is_empty() {
        builder.report(phrase!("import-properties", text = properties));
    }
    Ok(())
}

pub(super) fn add(ideas: Vec<Idea>, title: &str, builder: &mut Builder) -> Result<(), Phrase> {
    let items = linked(ideas, Origin::Import).map_err(Refusal::phrase)?;
    if items.is_empty() {
        return Err(phrase!("import-no-text"));
    }
    builder.has_board = true;
    builder.add(Header { title: markdown::head(title, 200).into(), ..Header::default() }.into())?;
    items.into_iter().try_for_each(|item| builder.add(item))
}
