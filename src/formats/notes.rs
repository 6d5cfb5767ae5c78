//! A folder of notes, such as an Obsidian vault: a card for each note, a link for each link, a group for each folder.

use std::collections::BTreeMap;

use super::{Builder, builder::sized, import::stem, prose::FrontMatter};
use crate::{
    board::{
        Card, Field, Group, Id, Link, LinkKind, MAX_CARDS, MAX_TEXT_CHARS, Map, Op, Origin, Point, Rect, Refusal,
        layout, placement, point,
    },
    i18n::Phrase,
    phrase,
    text::{markdown, words::fold},
};

/// A board of notes is an overview: a long note shows its start.
const MAX_HEIGHT: f64 = 220.0;

pub(super) struct Note {
    path: String,
    aliases: Vec<String>,
    targets: Vec<String>,
    card: Card,
}

/// What a path and a link to it have in common.
fn key(path: &str) -> String {
    let folded = fold(path.trim());
    [".md", ".markdown", ".txt"].iter().find_map(|it| folded.strip_suffix(it)).unwrap_or(&folded).to_owned()
}

impl Note {
    pub fn read(path: &str, text: &str) -> Result<Self, Phrase> {
        let text = text.replace("\r\n", "\n");
        let (FrontMatter { title, tags, aliases, rest }, body) = FrontMatter::split(&text);
        let (name, body) = (title.unwrap_or(stem(path).into()), body.trim());
        let is_titled = body.starts_with("# ") && fold(&markdown::title(body, 300)) == fold(&name);
        let heading = if is_titled { String::new() } else { format!("# {}", markdown::escape(&name)) };
        let parts: Vec<&str> = [&*heading, body, &*rest].into_iter().filter(|part| !part.is_empty()).collect();
        let text = parts.join("\n\n");
        if text.chars().count() > MAX_TEXT_CHARS {
            return Err(Refusal::TextTooLong.phrase());
        }
        let targets = markdown::addresses(&text);
        let mut card = sized(Card { text: text.into(), tags, ..Card::default() });
        card.size.y = (card.size.y + 12.0).min(MAX_HEIGHT);
        Ok(Self { path: path.into(), aliases, targets, card })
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

/// Each pair once, and whether it links both ways.
fn pairs(notes: &[Note], builder: &mut Builder) -> BTreeMap<(usize, usize), bool> {
    let (names, mut pairs) = (names(notes), BTreeMap::new());
    for (from, note) in notes.iter().enumerate() {
        for target in note.targets.iter().filter(|target| !target.contains("://") && !target.starts_with("mailto:")) {
            let target = percent_encoding::percent_decode_str(target).decode_utf8_lossy();
            let target = target.split(['#', '^']).next().unwrap_or_default().trim_end_matches('\\');
            match resolve(note, target, &names) {
                _ if target.is_empty() => {}
                Some(to) if to == from => {}
                Some(to) => match pairs.get_mut(&(to, from)) {
                    Some(is_mutual) => *is_mutual = true,
                    None => _ = pairs.entry((from, to)).or_insert(false),
                },
                None => builder.tally(phrase!("import-unresolved-links"), 1),
            }
        }
    }
    pairs
}

/// The first folder under the one that holds them all.
fn sections(notes: &[Note]) -> BTreeMap<&str, Vec<usize>> {
    let first: Vec<&str> = notes.first().map_or("", Note::folder).split('/').collect();
    let shared = |note: &Note| note.folder().split('/').zip(&first).take_while(|(a, b)| a == *b).count();
    let depth = notes.iter().map(shared).min().unwrap_or(0);
    let mut sections = BTreeMap::<_, Vec<_>>::new();
    for (place, note) in notes.iter().enumerate() {
        sections.entry(note.folder().split('/').nth(depth).unwrap_or_default()).or_default().push(place);
    }
    sections
}

pub(super) fn add(notes: Vec<Note>, builder: &mut Builder) -> Result<(), Phrase> {
    match notes.len() {
        0 => return Ok(()),
        count if count > MAX_CARDS => return Err(Refusal::TooManyCards.phrase()),
        _ => builder.has_board = true,
    }
    let ids: Vec<Id> = (0..notes.len()).map(|place| format!("note-{place}").into()).collect();
    let (id, origin) = (|place: usize| ids[place].clone(), Origin::Import);
    let mut left = 0.0;
    for (label, members) in sections(&notes) {
        let sizes: Vec<Point> = members.iter().map(|note| notes[*note].card.size).collect();
        let corners: Vec<Point> = placement::grid(&sizes).into_iter().map(|at| at + point(left, 0.0)).collect();
        let boxes = corners.iter().zip(&sizes).map(|(at, size)| Rect::new(*at, *size));
        let frame = Rect::enclosing(boxes).unwrap_or_default().grow(placement::GAP / 2.0);
        left = frame.max.x + 2.0 * placement::GAP;
        if !label.is_empty() {
            let (id, label) = (format!("folder-{}", members[0]).into(), label.into());
            builder.add(Group { id, label, at: frame.min, size: frame.size(), origin, ..Group::default() }.into())?;
        }
        for (note, at) in members.into_iter().zip(corners) {
            builder.add(Card { id: id(note), order: note as u64 + 1, at, ..notes[note].card.clone() }.into())?;
        }
    }
    for (((from, to), is_mutual), order) in pairs(&notes, builder).into_iter().zip(notes.len() as u64 + 1..) {
        let (kind, from, to) = (if is_mutual { LinkKind::Resonance } else { LinkKind::Implies }, id(from), id(to));
        builder.add(
            Link { id: format!("link-{order}").into(), order, from, to, kind, origin, ..Link::default() }.into(),
        )?;
    }
    drop(notes);
    let board = &builder.board;
    let placed = layout::arrange(board, &[]).into_iter().filter_map(|(id, rect)| Some((board.node_key(&id)?, rect)));
    let moves =
        placed.flat_map(|(key, it)| [Op::Set(key.clone(), Field::At(it.min)), Op::Set(key, Field::Size(it.size()))]);
    let change = moves.collect();
    builder.board.apply(change).map(drop).map_err(Refusal::phrase)
}
