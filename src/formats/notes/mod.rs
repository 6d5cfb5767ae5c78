//! A folder of notes, such as an Obsidian vault: a card for each note, a link for each link, a group for each folder.

pub(super) mod logseq;
pub(super) mod notion;

use std::collections::BTreeMap;

use super::{
    Builder,
    builder::sized,
    graph::{self, Tie},
    import::stem,
    prose::FrontMatter,
};
use crate::{
    board::{Card, LinkKind, MAX_TEXT_CHARS, Map, Refusal, Text},
    i18n::Phrase,
    phrase,
    text::{markdown, words::fold},
};

/// A board of notes is an overview: a long note shows its start.
const MAX_HEIGHT: f64 = 220.0;

pub(super) struct Note {
    pub name: String,
    path: String,
    aliases: Vec<String>,
    targets: Vec<String>,
    text: String,
    tags: Vec<Text>,
    /// Logseq's blocks, each with its id.
    blocks: Vec<(String, String)>,
    bookkeeping: usize,
}

/// What a path and a link to it have in common.
fn key(path: &str) -> String {
    let folded = fold(path.trim());
    [".md", ".markdown", ".txt"].iter().find_map(|it| folded.strip_suffix(it)).unwrap_or(&folded).to_owned()
}

impl Note {
    pub fn read(path: &str, text: &str) -> Result<Self, Phrase> {
        let (FrontMatter { title, tags, mut aliases, rest }, body) = FrontMatter::split(text);
        let mut blocks = Vec::new();
        let (mut body, bookkeeping) = logseq::without_bookkeeping(body.trim(), &mut blocks);
        let mut targets = markdown::addresses(&format!("{body}\n\n{rest}"));
        let mut name = if logseq::is_in_graph(path) { logseq::page_name(stem(path)) } else { stem(path).into() };
        let also_called = if logseq::is_in_graph(path) { markdown::escape(&aliases.join(", ")) } else { String::new() };
        aliases.extend(logseq::journal_name(stem(path)));
        if let Some(id) = notion::ids(stem(path)).last() {
            // Notion cuts a file's name short, and writes a relation as no link.
            name = if body.starts_with("# ") { markdown::title(&body, 300) } else { notion::without_ids(&name) };
            aliases.push(id.into());
            targets.retain(|target| notion::ids(target).next().is_none());
            targets.extend(
                body.split(".md").filter_map(|before| Some(notion::ids(before.rsplit('/').next()?).last()?.into())),
            );
            body = notion::without_callout_tags(&notion::without_ids(&body));
        }
        let name = title.unwrap_or(name);
        aliases.push(name.clone());
        let is_titled = body.starts_with("# ") && fold(&markdown::title(&body, 300)) == fold(&name);
        let heading = if is_titled { String::new() } else { format!("# {}", markdown::escape(&name)) };
        let parts = [&*heading, &*also_called, &*body, &*rest].into_iter().filter(|part| !part.is_empty());
        let text = parts.collect::<Vec<_>>().join("\n\n");
        if text.chars().count() > MAX_TEXT_CHARS {
            return Err(Refusal::TextTooLong.phrase());
        }
        Ok(Self { name, path: path.into(), aliases, targets, text, tags, blocks, bookkeeping })
    }

    fn folder(&self) -> &str {
        self.path.rsplit_once('/').map_or("", |(folder, _)| folder)
    }
}

/// Every name by which a note can be linked to. Where two share one, the note nearer the top has it.
fn names(notes: &[Note]) -> Map<String, usize> {
    let mut by_depth: Vec<usize> = (0..notes.len()).collect();
    by_depth.sort_by_cached_key(|note| notes[*note].path.matches('/').count());
    let mut names = Map::default();
    for note in by_depth {
        let path = key(&notes[note].path);
        let endings = std::iter::once(&*path).chain(path.match_indices('/').map(|(at, _)| &path[at + 1..]));
        endings.for_each(|ending| _ = names.entry(ending.to_owned()).or_insert(note));
    }
    for (place, note) in notes.iter().enumerate() {
        note.aliases.iter().for_each(|alias| _ = names.entry(key(alias)).or_insert(place));
    }
    names
}

fn resolve(from: &Note, target: &str, names: &Map<String, usize>) -> Option<usize> {
    let mut beside: Vec<&str> = from.folder().split('/').filter(|part| !part.is_empty()).collect();
    for part in target.split('/') {
        match part {
            ".." => _ = beside.pop(),
            "." | "" => {}
            name => beside.push(name),
        }
    }
    names.get(&key(&beside.join("/"))).or_else(|| names.get(&key(target.trim_start_matches('/')))).copied()
}

/// Each pair once, and whether it links both ways. `cited` has the notes whose blocks each one quotes.
fn ties(notes: &[Note], cited: &[Vec<usize>], builder: &mut Builder) -> Vec<Tie> {
    let (names, mut pairs) = (names(notes), BTreeMap::new());
    for (from, note) in notes.iter().enumerate() {
        let mut found = cited[from].clone();
        for target in note.targets.iter().filter(|target| !target.contains("://") && !target.starts_with("mailto:")) {
            let target = percent_encoding::percent_decode_str(target).decode_utf8_lossy();
            let target = target.split(['#', '^']).next().unwrap_or_default().trim_end_matches('\\');
            match resolve(note, target, &names) {
                _ if target.is_empty() => {}
                Some(to) => found.push(to),
                None => builder.tally(phrase!("import-unresolved-links"), 1),
            }
        }
        for to in found.into_iter().filter(|to| *to != from) {
            match pairs.get_mut(&(to, from)) {
                Some(kind) => *kind = LinkKind::Resonance,
                None => _ = pairs.entry((from, to)).or_insert(LinkKind::Implies),
            }
        }
    }
    pairs.into_iter().map(|(ends, kind)| Tie { ends, kind, mechanism: String::new() }).collect()
}

/// For each note, the first folder under the one that holds them all.
fn sections(notes: &[Note]) -> impl Iterator<Item = String> {
    let first: Vec<&str> = notes.first().map_or("", Note::folder).split('/').collect();
    let shared = |note: &Note| note.folder().split('/').zip(&first).take_while(|(a, b)| a == *b).count();
    let depth = notes.iter().map(shared).min().unwrap_or(0);
    notes.iter().map(move |note| notion::without_ids(note.folder().split('/').nth(depth).unwrap_or_default()))
}

pub(super) fn add(notes: Vec<Note>, builder: &mut Builder) -> Result<(), Phrase> {
    let mut blocks = Map::default();
    for (place, note) in notes.iter().enumerate() {
        blocks.extend(note.blocks.iter().map(|(id, words)| (id.clone(), (place, words.clone()))));
        builder.tally(phrase!("import-bookkeeping"), note.bookkeeping);
    }
    let mut cited = vec![Vec::new(); notes.len()];
    let card = |(note, cited): (&Note, &mut Vec<usize>)| {
        let text = Some(logseq::with_blocks(&note.text, &blocks, cited)).filter(|text| text.len() <= MAX_TEXT_CHARS);
        let text = text.as_deref().unwrap_or(&note.text).into();
        let mut card = sized(Card { text, tags: note.tags.clone(), ..Card::default() });
        card.size.y = card.size.y.min(MAX_HEIGHT);
        card
    };
    let cards = notes.iter().zip(&mut cited).map(card).zip(sections(&notes)).collect();
    let ties = ties(&notes, &cited, builder);
    drop(notes);
    graph::add(cards, ties, builder)
}
