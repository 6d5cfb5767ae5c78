//! A ZIP or a folder: its JSON files first, then its notes.

use std::io::{BufReader, Read};

use zip::ZipArchive;

use super::{
    Builder, Bytes, File, MAX_FILE_BYTES, MAX_STREAMED_BYTES,
    import::{Entry, Shape, extension, file_name, stem},
    json, notes, stream, table,
};
use crate::{
    board::{MAX_TEXT_CHARS, Refusal},
    i18n::Phrase,
    phrase,
    text::markdown,
};

/// The files that are left out are named up to here, and counted in all.
const MAX_NAMED: usize = 5;

type Use<'a> = &'a mut dyn FnMut(&mut dyn Read) -> Result<(), Phrase>;
type Open<'a> = &'a mut dyn FnMut(usize, Use) -> Result<(), Phrase>;

struct Member {
    place: usize,
    path: String,
    size: u64,
}

pub(super) fn read_zip(
    bytes: Box<dyn Bytes + '_>,
    builder: &mut Builder,
    progress: &dyn Fn(f64),
) -> Result<(), Phrase> {
    let broken = |error: zip::result::ZipError| phrase!("import-bad-zip", why = error.to_string());
    let mut zip = ZipArchive::new(BufReader::new(bytes)).map_err(broken)?;
    let mut members = Vec::new();
    for place in 0..zip.len() {
        let file = zip.by_index_data(place).map_err(broken)?;
        // macOS writes names in UTF-8 without saying so.
        let path = String::from_utf8_lossy(file.name_raw()).replace('\\', "/");
        members.push(Member { place, path, size: file.size() });
    }
    read(members, &mut |place, with| with(&mut zip.by_index(place).map_err(broken)?), builder, progress)
}

pub(super) fn read_folder(mut files: Vec<File>, builder: &mut Builder, progress: &dyn Fn(f64)) -> Result<(), Phrase> {
    let member = |(place, file): (usize, &File)| Member { place, path: file.path.clone(), size: file.size };
    let members = files.iter().enumerate().map(member).collect();
    read(members, &mut |place, with| with(&mut files[place].bytes), builder, progress)
}

fn is_hidden(path: &str) -> bool {
    path.ends_with('/') || path.split('/').any(|part| part.starts_with('.') && part != "." || part == "__MACOSX")
}

fn of_kind(members: &mut Vec<Member>, extensions: &[&str]) -> Vec<Member> {
    members.extract_if(.., |member| extensions.contains(&&*extension(&member.path))).collect()
}

fn read(mut others: Vec<Member>, open: Open, builder: &mut Builder, progress: &dyn Fn(f64)) -> Result<(), Phrase> {
    others.retain(|member| !is_hidden(&member.path));
    others.sort_by(|a, b| a.path.cmp(&b.path));
    let (data, mut texts) =
        (of_kind(&mut others, &["json", "canvas"]), of_kind(&mut others, &["md", "markdown", "txt"]));
    let total = |members: &[Member]| members.iter().fold(0_u64, |sum, member| sum.saturating_add(member.size));
    if data.iter().any(|member| member.size > MAX_STREAMED_BYTES) || total(&data) > 8 * MAX_STREAMED_BYTES {
        return Err(phrase!("limit-export"));
    }
    let (all, mut done, mut first_fault) = (total(&data).saturating_add(total(&texts)).max(1) as f64, 0, None);
    for member in data {
        let so_far = |bytes: u64| progress((done + bytes) as f64 / all);
        match open(member.place, &mut |bytes| read_data(&member, bytes, builder, &so_far)) {
            Ok(()) => {}
            Err(why) if why.key.starts_with("limit-") => return Err(why),
            Err(why) if matches!(&*why.key, "import-not-a-board" | "import-empty-list") => {
                others.push(Member { path: member.path.clone(), ..member })
            }
            Err(why) => builder.report(first_fault.insert(in_file(&member, why)).clone()),
        }
        so_far(member.size);
        done += member.size;
    }
    if builder.has_parts() {
        // Exports put a copy of their content, or a list of labels, beside it.
        texts.retain(|member| extension(&member.path) != "txt");
        others.retain(|member| !matches!(&*extension(&member.path), "html" | "json"));
    }
    if total(&texts) > MAX_FILE_BYTES {
        return Err(phrase!("limit-notes"));
    }
    let mut read_text = |member: &Member| {
        let mut text = String::new();
        open(member.place, &mut |bytes| Entry::open(&member.path, member.size, bytes)?.text().map(|it| text = it))?;
        Ok::<_, Phrase>(text)
    };
    let mut found = Vec::new();
    for member in texts {
        let is_short = member.size <= 4 * MAX_TEXT_CHARS as u64;
        let text = if is_short { read_text(&member) } else { Err(Refusal::TextTooLong.phrase()) };
        match text.and_then(|text| notes::Note::read(&member.path, &text)) {
            Ok(note) => found.push(note),
            Err(why) => builder.report(first_fault.insert(in_file(&member, why)).clone()),
        }
        done += member.size;
        progress(done as f64 / all);
    }
    notes::add(found, builder)?;
    match others.iter().filter(|member| matches!(&*extension(&member.path), "csv" | "tsv")).collect::<Vec<_>>()[..] {
        _ if builder.has_found() => {}
        [table] => return table::read(&read_text(table)?, builder),
        _ if others.iter().any(|member| extension(&member.path) == "html") => return Err(phrase!("import-html")),
        _ => return Err(first_fault.unwrap_or(phrase!("import-nothing-inside"))),
    }
    let names: Vec<String> =
        others.iter().take(MAX_NAMED).map(|it| markdown::shorten(file_name(&it.path), 40)).collect();
    let names = names.join(", ") + if others.len() > MAX_NAMED { "…" } else { "" };
    builder.tally(phrase!("import-other-files", names = names), others.len());
    Ok(())
}

fn in_file(member: &Member, why: Phrase) -> Phrase {
    phrase!("import-in-file", name = markdown::shorten(file_name(&member.path), 60), why = why)
}

fn read_data(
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
