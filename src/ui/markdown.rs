//! Markdown as elements. They are built one by one, so no text is ever read as HTML.

use web_sys::{Element, HtmlElement};

use super::{dom, formulas};
use crate::text::{
    markdown::{FORMULA, Piece, pieces},
    tags,
};

/// `write` adds a run of prose to an element, and may mark parts of it.
pub fn render(root: &HtmlElement, text: &str, write: impl Fn(&Element, &str)) {
    // Each open element, and whether its text is code or a link's and so stays as it is.
    let mut open = vec![(root.clone(), false)];
    for piece in pieces(text) {
        let Some((parent, is_verbatim)) = open.last().cloned() else { return };
        let child = |tag| dom::child(&parent, tag, "");
        match piece {
            Piece::Open(tag) => {
                let element = child(tag);
                if open.len() == 1 {
                    dom::set(&element, "dir", "auto");
                }
                open.push((element, is_verbatim || matches!(tag, "code" | "pre" | "cite" | FORMULA)));
            }
            Piece::OpenLink(address) => {
                let link = child("a");
                for (name, value) in
                    [("href", &*address), ("target", "_blank"), ("rel", "noopener noreferrer"), ("tabindex", "-1")]
                {
                    dom::set(&link, name, value);
                }
                open.push((link, true));
            }
            Piece::OpenNumbered(start) => {
                let list = child("ol");
                dom::set(&list, "start", &start.to_string());
                if start >= 90 {
                    // The usual margin would clip it into another number.
                    dom::set_style(&list, "padding-inline-start", &format!("{}ch", start.ilog10() + 3));
                }
                open.push((list, is_verbatim));
            }
            Piece::Close => {
                open.pop();
                if is_verbatim && parent.local_name() == FORMULA {
                    formulas::typeset(parent.into());
                }
            }
            Piece::Text(text) if is_verbatim => dom::text(&parent, &text),
            Piece::Text(text) => write(&parent, &text),
            Piece::Break => _ = child("br"),
            Piece::Rule => _ = child("hr"),
            Piece::Checkbox(is_done) => {
                dom::text(&dom::child(&parent, "span", "task"), if is_done { "☑" } else { "☐" })
            }
        }
    }
}

pub fn with_tags(parent: &Element, text: &str) {
    let mut done = 0;
    for span in tags::spans(text) {
        dom::text(parent, &text[done..span.start]);
        dom::text(&dom::child(parent, "span", "tag"), &text[span.clone()]);
        done = span.end;
    }
    dom::text(parent, &text[done..]);
}
