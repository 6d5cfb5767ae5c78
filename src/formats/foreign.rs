//! Names a file that Kairos does not read.

use crate::{i18n::Phrase, phrase};

const OFFICE: [(&str, &str); 5] = [
    ("word/document.xml", "kind-word"),
    ("xl/workbook.xml", "kind-sheet"),
    ("ppt/presentation.xml", "kind-slides"),
    ("META-INF/manifest.xml", "kind-open-document"),
    ("META-INF/container.xml", "kind-book"),
];

/// By its first bytes.
pub(super) fn binary(head: &[u8]) -> Option<Phrase> {
    const MARKS: [(&[u8], &str); 8] = [
        (b"%PDF-", "kind-pdf"),
        (b"\x89PNG", "kind-picture"),
        (b"\xff\xd8\xff", "kind-picture"),
        (b"GIF8", "kind-picture"),
        (b"\xd0\xcf\x11\xe0", "kind-old-office"),
        (b"\x1f\x8b", "kind-archive"),
        (b"7z\xbc\xaf", "kind-archive"),
        (b"Rar!\x1a", "kind-archive"),
    ];
    let (_, kind) = MARKS.iter().find(|(mark, _)| head.starts_with(mark))?;
    Some(phrase!("import-binary", kind = Phrase::new(*kind)))
}

pub(super) fn markup(extension: &str, text: &str) -> Option<Phrase> {
    let start = crate::text::markdown::head(text.trim_start(), 2_000).to_lowercase();
    let is_markup = ["<!doctype", "<html", "<?xml", "<svg"].iter().any(|mark| start.starts_with(mark));
    let kind = match () {
        _ if start.starts_with("{\\rtf") => "kind-rich-text",
        _ if matches!(extension, "html" | "htm") || is_markup && start.contains("html") => "kind-page",
        _ if !is_markup => return None,
        _ if start.contains("<svg") => "kind-picture",
        _ => "kind-xml",
    };
    Some(phrase!("import-unread-kind", kind = Phrase::new(kind)))
}

/// For a ZIP or a folder in which nothing could be read.
pub(super) fn archive<'a>(mut paths: impl Iterator<Item = &'a str> + Clone) -> Phrase {
    let is_activity = |path: &str| path.ends_with(".html") && (path.contains("Activity") || path.contains("Gemini"));
    match OFFICE.iter().find(|(mark, _)| paths.clone().any(|path| path == *mark)) {
        Some((_, kind)) => phrase!("import-office", kind = Phrase::new(*kind)),
        None if paths.clone().any(is_activity) => phrase!("import-html"),
        None if paths.any(|path| path.ends_with(".html")) => phrase!("import-only-pages"),
        None => phrase!("import-nothing-inside"),
    }
}
