//! Breaks text into lines for a canvas, which cannot wrap by itself.

use unicode_linebreak::linebreaks;
use unicode_segmentation::UnicodeSegmentation;

/// At most `max_lines` lines no wider than `width`; the last ends in an ellipsis if text is left over.
pub fn lines(text: &str, width: f64, max_lines: usize, mut advance: impl FnMut(&str) -> f64) -> Vec<String> {
    let (mut lines, mut rest) = (Vec::new(), text.trim());
    while !rest.is_empty() && lines.len() < max_lines {
        let mut end = fitting(rest, width, &mut advance);
        let is_cut = lines.len() + 1 == max_lines && !rest[end..].trim().is_empty();
        if is_cut {
            end = fitting(rest, width - advance("…"), &mut advance);
        } else if !rest[end..].is_empty() && !rest[end..].starts_with(char::is_whitespace) {
            end = linebreaks(rest).map(|(at, _)| at).take_while(|at| *at <= end).last().unwrap_or(end);
        }
        lines.push(format!("{}{}", rest[..end].trim_end(), if is_cut { "…" } else { "" }));
        rest = rest[end..].trim_start();
    }
    lines
}

/// How many bytes of the first line fit. One character always does, so that wrapping ends.
fn fitting(text: &str, width: f64, advance: &mut impl FnMut(&str) -> f64) -> usize {
    let mut used = 0.0;
    let overflows = |(start, character): &(usize, &str)| {
        used += advance(character);
        *start > 0 && (used > width || character.ends_with('\n'))
    };
    text.grapheme_indices(true).find(overflows).map_or(text.len(), |(start, _)| start)
}
