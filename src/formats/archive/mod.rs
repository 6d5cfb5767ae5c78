//! A ZIP or a folder: its JSON files first, then its notes, then its tables. The rest are named.

mod members;

use std::io::Read;

use members::{Member, Sources};

use super::{
    Builder, Bytes, File, MAX_FILE_BYTES, MAX_STREAMED_BYTES, excalidraw, foreign,
    import::{Entry, Shape, extension, file_name, stem, unfenced, with_plain_line_ends},
    json,
    notes::{self, Note, logseq, notion},
    opml, stream, table,
};
use crate::{
    board::{MAX_TEXT_CHARS, Refusal, Set},
    i18n::Phrase,
    phrase,
    text::markdown,
};

/// The files that are left out are named up to here, and counted in all.
const MAX_NAMED: usize = 5;

pub(super) fn read_zip(
    bytes: Box<dyn Bytes + '_>,
    builder: &mut Builder,
    progress: &dyn Fn(f64),
) -> Result<(), Phrase> {
    let mut sources = Sources::default();
    let members = sources.add_zip(bytes, "", 1)?;
    read(sources, members, builder, progress)
}

pub(super) fn read_folder(files: Vec<File>, builder: &mut Builder, progress: &dyn Fn(f64)) -> Result<(), Phrase> {
    let mut sources = Sources::default();
    let members = sources.add_folder(files);
    read(sources, members, builder, progress)
}

fn of_kind(members: &mut Vec<Member>, extensions: &[&str]) -> Vec<Member> {
    let is_wanted =
        |member: &mut Member| extensions.contains(&&*extension(&member.path)) && !logseq::is_backup(&member.path);
    members.extract_if(.., is_wanted).collect()
}

fn total(members: &[Member]) -> u64 {
    members.iter().fold(0, |sum, member| sum.saturating_add(member.size))
}

struct Archive<'a, 'b> {
    sources: Sources<'a>,
    builder: &'b mut Builder,
    /// What could not be read, and why.
    faults: Vec<(Member, Phrase)>,
    /// What no importer knows.
    others: Vec<Member>,
    done: u64,
    progress: &'b dyn Fn(u64),
}

fn read(
    mut sources: Sources,
    members: Vec<Member>,
    builder: &mut Builder,
    progress: &dyn Fn(f64),
) -> Result<(), Phrase> {
    let mut faults = Vec::new();
    let mut others = sources.unpack(members, &mut faults)?;
    let data = of_kind(&mut others, &["json", "canvas", "excalidraw"]);
    let mut texts = of_kind(&mut others, &["md", "markdown", "txt", "opml"]);
    let tables = of_kind(&mut others, &["csv", "tsv"]);
    if data.iter().any(|member| member.size > MAX_STREAMED_BYTES) || total(&data) > 8 * MAX_STREAMED_BYTES {
        return Err(phrase!("limit-export"));
    }
    if total(&texts).saturating_add(total(&tables)) > MAX_FILE_BYTES {
        return Err(phrase!("limit-notes"));
    }
    let all = (total(&data) + total(&texts)).max(1) as f64;
    let progress = |bytes: u64| progress(bytes as f64 / all);
    let mut archive = Archive { sources, builder, faults, others, done: 0, progress: &progress };
    archive.read_data(&data)?;
    if !archive.builder.loose.is_empty() {
        // Keep lists its labels, which its notes carry too.
        texts.retain(|member| file_name(&member.path) != "Labels.txt");
    }
    let names = archive.read_texts(&texts)?;
    archive.read_tables(&tables, &names)?;
    archive.finish(&data)
}

impl Archive<'_, '_> {
    /// A limit refuses the whole archive. Any other fault costs only its own file.
    fn heed(&mut self, member: &Member, outcome: Result<(), Phrase>) -> Result<(), Phrase> {
        self.done += member.size;
        (self.progress)(self.done);
        match outcome {
            Err(why) if why.key.starts_with("limit-") && why.key != "limit-text" => return Err(why),
            Err(why) if matches!(&*why.key, "import-not-a-board" | "import-empty-list") => {
                self.others.push(member.clone())
            }
            Err(why) => self.faults.push((member.clone(), why)),
            Ok(()) => {}
        }
        Ok(())
    }

    fn text(&mut self, member: &Member) -> Result<String, Phrase> {
        let text = self.sources.open(member, &mut |bytes| Entry::open(&member.path, member.size, bytes)?.text())?;
        Ok(with_plain_line_ends(&text))
    }

    fn read_data(&mut self, data: &[Member]) -> Result<(), Phrase> {
        for member in data {
            let so_far = |bytes: u64| (self.progress)(self.done + bytes);
            let outcome = self.sources.open(member, &mut |bytes| read_json(member, bytes, self.builder, &so_far));
            self.heed(member, outcome)?;
        }
        Ok(())
    }

    /// Returns the names of the notes.
    fn read_texts(&mut self, texts: &[Member]) -> Result<Set<String>, Phrase> {
        let mut found = Vec::new();
        for member in texts {
            let may_be_a_board = member.path.contains(".excalidraw") || extension(&member.path) == "opml";
            let is_short = may_be_a_board || member.size <= 4 * MAX_TEXT_CHARS as u64;
            let text = if is_short { self.text(member) } else { Err(Refusal::TextTooLong.phrase()) };
            let outcome = text.and_then(|text| {
                let mut own = Builder::default();
                match () {
                    _ if opml::recognises(&text) => opml::read(&text, &mut own)?,
                    _ if excalidraw::is_note(&text) => excalidraw::read_note(&text, &mut own)?,
                    _ => return Note::read(&member.path, &text).map(|note| found.push(note)),
                }
                self.builder.adopt(own, stem(&member.path).trim_end_matches(".excalidraw"))
            });
            self.heed(member, outcome)?;
        }
        let names = found.iter().map(|note| note.name.clone()).collect();
        notes::add(found, self.builder)?;
        Ok(names)
    }

    fn read_tables(&mut self, tables: &[Member], notes: &Set<String>) -> Result<(), Phrase> {
        let paths: Set<&str> = tables.iter().map(|member| &*member.path).collect();
        for member in tables {
            // Notion writes a database whole, again as its view shows it, and each of its rows as a page.
            let is_database = notion::ids(file_name(&member.path)).next().is_some();
            if is_database && paths.contains(&*member.path.replace(".csv", "_all.csv")) {
                continue;
            }
            let outcome = self.text(member).and_then(|text| {
                let ((layout, doubt), mut own) = (table::guess(unfenced(&text)), Builder::default());
                table::read(unfenced(&text), &layout, &mut own)?;
                own.loose.retain(|card| !is_database || !notes.contains(card.text.lines().next().unwrap_or_default()));
                let doubt = doubt.map(|doubt| phrase!("doubt-among-others", doubt = doubt.phrase()));
                doubt.into_iter().for_each(|doubt| own.report(doubt));
                self.builder.take_loose(own, &notion::without_ids(file_name(&member.path)))
            });
            self.heed(member, outcome)?;
        }
        Ok(())
    }

    fn finish(mut self, data: &[Member]) -> Result<(), Phrase> {
        let in_file = |(member, why): (Member, Phrase)| {
            phrase!("import-in-file", name = markdown::shorten(file_name(&member.path), 60), why = why)
        };
        if !self.builder.has_found() {
            let refusal = self.faults.pop().map(in_file);
            return Err(refusal.unwrap_or_else(|| foreign::archive(self.others.iter().map(|member| &*member.path))));
        }
        for fault in self.faults {
            self.builder.report(in_file(fault));
        }
        // Exports put their content beside it again, as a page to read.
        let read: Set<&str> = data.iter().filter_map(|member| member.path.strip_suffix(".json")).collect();
        let is_a_copy = |path: &str| {
            path.strip_suffix(".html").is_some_and(|bare| read.contains(bare) || file_name(bare) == "chat")
        };
        self.others.retain(|member| !self.builder.has_parts() || !is_a_copy(&member.path));
        // The page fetches the pictures and PDFs that a card names.
        let cards = self.builder.board.cards().map(|card| &**card).chain(&self.builder.loose);
        let attached: Set<String> =
            cards.flat_map(super::files::attachments).map(|path| file_name(&path).to_owned()).collect();
        self.others.retain(|member| !attached.contains(file_name(&member.path)));
        let names = self.others.iter().take(MAX_NAMED).map(|it| markdown::shorten(file_name(&it.path), 40));
        let names = names.collect::<Vec<_>>().join(", ") + if self.others.len() > MAX_NAMED { "…" } else { "" };
        self.builder.tally(phrase!("import-other-files", names = names), self.others.len());
        Ok(())
    }
}

fn read_json(
    member: &Member,
    bytes: &mut dyn Read,
    builder: &mut Builder,
    progress: &dyn Fn(u64),
) -> Result<(), Phrase> {
    let entry = Entry::open(&member.path, member.size, bytes)?;
    match entry.kind {
        Shape::List => stream::read(entry, builder, progress),
        _ => json::read_among_others(stem(&member.path).trim_end_matches(".kairos"), &entry.text()?, builder),
    }
}
