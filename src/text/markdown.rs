//! Markdown as a flat list of safe pieces. Raw HTML stays text, images are never loaded, and odd links lead nowhere.

use pulldown_cmark::{Event, LinkType, Options, Parser, Tag, TagEnd};

use super::dialect::{self, events};

#[derive(Clone, Debug, PartialEq)]
pub enum Piece {
    /// Opens the HTML element of this name.
    Open(&'static str),
    /// Opens a link to an http, https or mailto address.
    OpenLink(String),
    /// Opens an ordered list that starts at this number.
    OpenNumbered(u64),
    Close,
    Text(String),
    Break,
    Rule,
    Checkbox(bool),
}

/// Deeper nesting is flattened: it could not be read, and browsers give up on very deep trees.
const MAX_DEPTH: usize = 24;

/// The element that holds a formula as it was written.
pub(crate) const FORMULA: &str = "var";

pub fn is_safe_address(address: &str) -> bool {
    let scheme = |name: &str| address.get(..name.len()).is_some_and(|start| start.eq_ignore_ascii_case(name));
    scheme("http://") || scheme("https://") || scheme("mailto:")
}

pub fn pieces(text: &str) -> Vec<Piece> {
    let mut pieces = Vec::new();
    let (mut depth, mut verbatim, mut in_head) = (0, 0, false);
    // The parser splits text at any character that might be syntax. Joined again, it shows its tags and addresses.
    let mut prose = String::new();
    for event in events(text) {
        if !matches!(event, Event::Text(_)) {
            push_prose(&mut pieces, &std::mem::take(&mut prose));
        }
        match event {
            Event::Start(tag) => {
                depth += 1;
                verbatim += usize::from(matches!(tag, Tag::Link { .. } | Tag::Image { .. } | Tag::CodeBlock(_)));
                in_head |= tag == Tag::TableHead;
                if depth <= MAX_DEPTH {
                    pieces.push(opening(tag, in_head));
                }
            }
            Event::End(tag) => {
                verbatim -= usize::from(matches!(tag, TagEnd::Link | TagEnd::Image | TagEnd::CodeBlock));
                in_head &= tag != TagEnd::TableHead;
                pieces.extend((depth <= MAX_DEPTH).then_some(Piece::Close));
                depth -= 1;
            }
            Event::Code(code) => pieces.extend([Piece::Open("code"), Piece::Text(code.to_string()), Piece::Close]),
            Event::Text(text) if verbatim == 0 => prose += &text,
            Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => {
                pieces.push(Piece::Text(text.to_string()))
            }
            // On a card, a new line is meant as one.
            Event::SoftBreak | Event::HardBreak => pieces.push(Piece::Break),
            Event::Rule => pieces.push(Piece::Rule),
            Event::TaskListMarker(done) => pieces.push(Piece::Checkbox(done)),
            Event::InlineMath(written) | Event::DisplayMath(written) => {
                pieces.extend([Piece::Open(FORMULA), Piece::Text(written.to_string()), Piece::Close])
            }
            Event::FootnoteReference(_) => {}
        }
    }
    pieces
}

fn push_prose(pieces: &mut Vec<Piece>, prose: &str) {
    let mut done = 0;
    for span in super::addresses::spans(prose) {
        let address = &prose[span.clone()];
        let scheme = if is_safe_address(address) { "" } else { "https://" };
        push_text(pieces, &prose[done..span.start]);
        pieces.extend([Piece::OpenLink(format!("{scheme}{address}")), Piece::Text(address.into()), Piece::Close]);
        done = span.end;
    }
    push_text(pieces, &prose[done..]);
}

fn push_text(pieces: &mut Vec<Piece>, text: &str) {
    match pieces.last_mut() {
        _ if text.is_empty() => {}
        Some(Piece::Text(earlier)) => earlier.push_str(text),
        _ => pieces.push(Piece::Text(text.to_owned())),
    }
}

fn opening(tag: Tag, in_head: bool) -> Piece {
    Piece::Open(match tag {
        Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. } if is_safe_address(&dest_url) => {
            return Piece::OpenLink(dest_url.to_string());
        }
        Tag::List(Some(start)) => return Piece::OpenNumbered(start),
        Tag::Link { .. } | Tag::Image { .. } => "cite",
        Tag::Heading { level, .. } => ["h1", "h2", "h3", "h4", "h5", "h6"][level as usize - 1],
        Tag::BlockQuote(_) => "blockquote",
        Tag::CodeBlock(_) => "pre",
        Tag::List(None) => "ul",
        Tag::Item => "li",
        Tag::Table(_) => "table",
        Tag::TableHead | Tag::TableRow => "tr",
        Tag::TableCell if in_head => "th",
        Tag::TableCell => "td",
        Tag::Emphasis => "em",
        Tag::Strong => "strong",
        Tag::Strikethrough => "del",
        _ => "p",
    })
}

/// The words without their Markdown, a line for each block.
pub fn plain(text: &str) -> String {
    words_of(text, true)
}

/// As [`plain`], without code: a `#` in there is not a tag.
pub fn prose(text: &str) -> String {
    words_of(text, false)
}

fn words_of(text: &str, with_code: bool) -> String {
    let mut plain = String::with_capacity(text.len());
    let mut in_code = false;
    for event in events(text) {
        match event {
            Event::Start(Tag::CodeBlock(_)) => in_code = true,
            Event::Code(_) | Event::InlineMath(_) if !with_code => plain.push(' '),
            Event::Text(_) if in_code && !with_code => {}
            Event::Text(words)
            | Event::Code(words)
            | Event::InlineMath(words)
            | Event::Html(words)
            | Event::InlineHtml(words) => plain.push_str(&words),
            Event::End(TagEnd::Emphasis | TagEnd::Strong | TagEnd::Strikethrough | TagEnd::Link | TagEnd::Image) => {}
            Event::End(_) | Event::SoftBreak | Event::HardBreak | Event::Start(Tag::List(_)) => {
                in_code = false;
                if !plain.is_empty() && !plain.ends_with('\n') {
                    plain.push('\n');
                }
            }
            _ => {}
        }
    }
    plain.truncate(plain.trim_end().len());
    plain
}

/// As [`plain`], for a picture: each paragraph, list or table apart, with the ticks and the numbers of its items.
pub(crate) fn blocks(text: &str) -> Vec<String> {
    // For each open element, the number of its next item if it is a numbered list.
    let (mut blocks, mut open) = (Vec::<String>::new(), Vec::<Option<u64>>::new());
    let mut mark = String::new();
    for piece in pieces(text) {
        blocks.extend(open.is_empty().then(String::new));
        let Some(block) = blocks.last_mut() else { break };
        let starts_a_line = matches!(piece, Piece::Break | Piece::Open("li" | "p" | "tr" | "pre"));
        block.extend((starts_a_line && !block.is_empty() && !block.ends_with('\n')).then_some('\n'));
        match piece {
            Piece::Open(tag) => {
                if let Some(Some(number)) = open.last_mut().filter(|_| tag == "li") {
                    mark = format!("{}. ", std::mem::replace(number, number.saturating_add(1)));
                }
                block.extend(
                    (matches!(tag, "td" | "th") && !block.is_empty() && !block.ends_with('\n')).then_some(" | "),
                );
                open.push(None);
            }
            Piece::OpenLink(_) => open.push(None),
            Piece::OpenNumbered(start) => open.push(Some(start)),
            Piece::Close => _ = open.pop(),
            Piece::Checkbox(is_done) => mark += if is_done { "☑ " } else { "☐ " },
            Piece::Text(words) => block.extend([std::mem::take(&mut mark), words]),
            Piece::Break | Piece::Rule => {}
        }
    }
    blocks.into_iter().map(|block| block.trim_end().to_owned()).filter(|block| !block.is_empty()).collect()
}

/// Where its links, wikilinks and embeds lead.
pub fn addresses(text: &str) -> Vec<String> {
    let address = |event| match event {
        Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => Some(dest_url.to_string()),
        _ => None,
    };
    events(text).filter_map(address).collect()
}

/// Where a backslash must go for a reader of this dialect to find no HTML, no image and no link that runs anything.
fn live_marks(text: &str, dialect: Options) -> Vec<usize> {
    let mut marks = Vec::new();
    for (event, span) in Parser::new_ext(text, dialect).into_offset_iter() {
        match event {
            Event::Html(_) | Event::InlineHtml(_) => {
                let opening = text[span.clone()].match_indices('<').map(|(at, _)| span.start + at);
                marks.extend(opening.filter(|at| (at - text[..*at].trim_end_matches('\\').len()).is_multiple_of(2)))
            }
            // An embed of a note or a file in the reader's own vault loads nothing from outside.
            Event::Start(Tag::Image { link_type: LinkType::WikiLink { .. }, dest_url, .. })
                if !dest_url.contains("//") => {}
            Event::Start(Tag::Image { .. }) => marks.push(span.start),
            Event::Start(Tag::Link { link_type: LinkType::WikiLink { .. }, .. }) => {}
            Event::Start(Tag::Link { dest_url, .. }) if dest_url.contains(':') && !is_safe_address(&dest_url) => {
                marks.push(span.start)
            }
            _ => {}
        }
    }
    marks
}

/// Markdown that another program shows as Kairos does: HTML as text, no image loaded, and no link that runs anything.
pub fn inert(text: &str) -> String {
    let dialects = [Options::empty(), Options::ENABLE_TABLES | Options::ENABLE_FOOTNOTES, dialect::OPTIONS];
    let mut text = text.to_owned();
    // Escaping one mark can bring to life those that it hid.
    for _ in 0..MAX_DEPTH {
        let mut marks = dialects.map(|dialect| live_marks(&text, dialect)).concat();
        if marks.is_empty() {
            return text;
        }
        marks.sort_unstable();
        marks.dedup();
        let ends = marks.iter().copied().chain([text.len()]);
        text = [0]
            .into_iter()
            .chain(marks.iter().copied())
            .zip(ends)
            .map(|(from, to)| &text[from..to])
            .collect::<Vec<_>>()
            .join("\\");
    }
    escape(&text)
}

/// The first `chars` characters.
pub fn head(text: &str, chars: usize) -> &str {
    text.char_indices().nth(chars).map_or(text, |(end, _)| &text[..end])
}

/// At most `chars` characters on one line, cut between words where it can be.
pub fn shorten(text: &str, chars: usize) -> String {
    let line = head(text, 4 * chars).split_whitespace().collect::<Vec<_>>().join(" ");
    let kept = head(&line, chars);
    if kept.len() == line.len() {
        return line;
    }
    let whole_words = kept.rsplit_once(' ').map(|(words, _)| words).filter(|words| words.len() > kept.len() / 2);
    format!("{}…", whole_words.unwrap_or(kept).trim_end_matches([',', ';', ':', '.']))
}

/// What to call a card: its first line, without Markdown.
pub fn title(text: &str, chars: usize) -> String {
    shorten(plain(head(text, 600 + chars)).lines().next().unwrap_or_default(), chars)
}

/// Plain text written so that Markdown shows it as it is.
pub fn escape(plain: &str) -> String {
    let mut escaped = String::with_capacity(plain.len());
    for (place, c) in plain.char_indices() {
        let opens_block = place == 0 && matches!(c, '-' | '+' | '>' | '#');
        if opens_block || matches!(c, '\\' | '`' | '*' | '_' | '[' | ']' | '<' | '~' | '|') {
            escaped.push('\\');
        }
        escaped.push(c);
    }
    escaped
}
