//! The files of a folder or a ZIP, with those of the ZIPs inside it.

use std::io::{BufReader, Cursor, Read};

use zip::ZipArchive;

use crate::{
    formats::{
        Bytes, File, MAX_FILE_BYTES,
        import::{extension, unreadable},
    },
    i18n::Phrase,
    phrase,
};

/// A ZIP in a ZIP in a ZIP.
const MAX_NESTING: usize = 3;
const MAX_MEMBERS: usize = 1_000_000;

#[derive(Clone)]
pub(super) struct Member {
    pub path: String,
    pub size: u64,
    source: usize,
    place: usize,
    /// How many ZIPs it lies in.
    depth: usize,
}

enum Source<'a> {
    Folder(Vec<File<'a>>),
    Zip(ZipArchive<BufReader<Box<dyn Bytes + 'a>>>),
}

#[derive(Default)]
pub(super) struct Sources<'a>(Vec<Source<'a>>);

fn broken(error: zip::result::ZipError) -> Phrase {
    phrase!("import-bad-zip", why = error.to_string())
}

fn is_hidden(path: &str) -> bool {
    path.ends_with('/') || path.split('/').any(|part| part.starts_with('.') && part != "." || part == "__MACOSX")
}

impl<'a> Sources<'a> {
    pub fn add_folder(&mut self, files: Vec<File<'a>>) -> Vec<Member> {
        let source = self.0.len();
        let member = |(place, file): (usize, &File)| Member {
            path: file.path.clone(),
            size: file.size,
            source,
            place,
            depth: 0,
        };
        let members = files.iter().enumerate().map(member).collect();
        self.0.push(Source::Folder(files));
        members
    }

    /// Its files lie in `folder`, so that an export in several parts makes one whole.
    pub fn add_zip(&mut self, bytes: Box<dyn Bytes + 'a>, folder: &str, depth: usize) -> Result<Vec<Member>, Phrase> {
        let zip = ZipArchive::new(BufReader::new(bytes)).map_err(broken)?;
        let mut members = Vec::new();
        for place in 0..zip.len() {
            let file = zip.by_index_data(place).map_err(broken)?;
            // macOS writes names in UTF-8 without saying so.
            let name = str::from_utf8(file.name_raw()).map_or_else(|_| file.name(), |name| Ok(name.into()));
            let path = format!("{folder}{}", name.map_err(broken)?.replace('\\', "/"));
            members.push(Member { path, size: file.size(), source: self.0.len(), place, depth });
        }
        self.0.push(Source::Zip(zip));
        Ok(members)
    }

    /// All but what is hidden, each ZIP replaced by its files. One that cannot be read goes to `faults`.
    pub fn unpack(
        &mut self,
        mut waiting: Vec<Member>,
        faults: &mut Vec<(Member, Phrase)>,
    ) -> Result<Vec<Member>, Phrase> {
        let (mut members, mut held) = (Vec::new(), 0_u64);
        while let Some(member) = waiting.pop() {
            if is_hidden(&member.path) {
                continue;
            }
            if extension(&member.path) != "zip" {
                members.push(member);
                continue;
            }
            if member.depth >= MAX_NESTING {
                return Err(phrase!("limit-zip-depth", most = MAX_NESTING));
            }
            held = held.saturating_add(if member.depth > 0 { member.size } else { 0 });
            if held > MAX_FILE_BYTES || members.len() + waiting.len() > MAX_MEMBERS {
                return Err(phrase!("limit-inner-zips"));
            }
            let folder = &member.path[..member.path.rfind('/').map_or(0, |slash| slash + 1)];
            match self.take(&member).and_then(|bytes| self.add_zip(bytes, folder, member.depth + 1)) {
                Ok(inside) => waiting.extend(inside),
                Err(why) => faults.push((member, why)),
            }
        }
        members.sort_by(|a, b| a.path.cmp(&b.path));
        Ok(members)
    }

    /// A ZIP is read from its end, so one that is packed in another must be held in memory.
    fn take(&mut self, member: &Member) -> Result<Box<dyn Bytes + 'a>, Phrase> {
        if let Source::Folder(files) = &mut self.0[member.source] {
            return Ok(std::mem::replace(&mut files[member.place].bytes, Box::new(std::io::empty())));
        }
        let mut bytes = Vec::with_capacity(member.size as usize);
        self.open(member, &mut |packed| packed.take(member.size).read_to_end(&mut bytes).map_err(unreadable))?;
        Ok(Box::new(Cursor::new(bytes)))
    }

    pub fn open<T>(
        &mut self,
        member: &Member,
        with: &mut dyn FnMut(&mut dyn Read) -> Result<T, Phrase>,
    ) -> Result<T, Phrase> {
        match &mut self.0[member.source] {
            Source::Folder(files) => with(&mut files[member.place].bytes),
            Source::Zip(zip) => with(&mut zip.by_index(member.place).map_err(broken)?),
        }
    }
}
