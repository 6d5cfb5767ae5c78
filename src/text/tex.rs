//! A formula as MathML.

use math_core::{LatexToMathML, MathCoreConfig, MathDisplay};

/// The parser recurses, and nobody writes a longer one on a card.
const MAX_BYTES: usize = 4_000;
const MAX_DEPTH: usize = 40;

/// `written` has its marks: `$…$`, `$$…$$`, `\(…\)` or `\[…\]`. `None` if it cannot be typeset.
pub(crate) fn mathml(written: &str) -> Option<String> {
    let marks = [
        ("$$", "$$", MathDisplay::Block),
        ("\\[", "\\]", MathDisplay::Block),
        ("\\(", "\\)", MathDisplay::Inline),
        ("$", "$", MathDisplay::Inline),
    ];
    let inside = |(open, close, display)| Some((written.strip_prefix(open)?.strip_suffix(close)?, display));
    let (tex, display): (&str, _) = marks.into_iter().find_map(inside)?;
    let mut depths = tex.chars().scan(0_usize, |depth, c| {
        *depth = (*depth + usize::from(c == '{')).saturating_sub(usize::from(c == '}'));
        Some(*depth)
    });
    if tex.len() > MAX_BYTES || tex.matches('\\').count() > 10 * MAX_DEPTH || depths.any(|depth| depth > MAX_DEPTH) {
        return None;
    }
    let converter = LatexToMathML::new(MathCoreConfig::default()).ok()?;
    Some(converter.convert_with_local_state(tex, display).ok()?.mathml)
}
