//! Markdown as HTML for other programs. Kairos's own pages are never built from it.

use super::markdown::{Piece, pieces};

pub fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

pub fn from_markdown(text: &str) -> String {
    from_markdown_with(text, escape)
}

/// `write` makes HTML of each run of words, and must escape them.
pub(crate) fn from_markdown_with(text: &str, write: impl Fn(&str) -> String) -> String {
    let (mut html, mut open) = (String::new(), Vec::new());
    for piece in pieces(text) {
        let mut opening = |tag: &'static str, attributes: String| {
            open.push(tag);
            format!("<{tag}{attributes}>")
        };
        html += &match piece {
            Piece::Open(tag) => opening(tag, String::new()),
            Piece::OpenLink(address) => opening("a", format!(" href=\"{}\"", escape(&address))),
            Piece::OpenNumbered(start) => opening("ol", format!(" start=\"{start}\"")),
            Piece::Close => format!("</{}>", open.pop().unwrap_or_default()),
            Piece::Text(text) => write(&text),
            Piece::Break => "<br>".into(),
            Piece::Rule => "<hr>".into(),
            Piece::Checkbox(is_done) => if is_done { "☑ " } else { "☐ " }.into(),
        };
    }
    html
}
