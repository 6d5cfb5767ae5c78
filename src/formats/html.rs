//! HTML inside an export, as Markdown.

use super::MAX_DEPTH;

/// Stands for a formula while the converter runs. It is a noncharacter, which no text has.
const FORMULA: char = '\u{fdd0}';

/// The converter recurses, so markup that is nested past reason stays as it is.
pub(super) fn as_markdown(html: &str) -> String {
    let is_void = |tag: &str| ["br", "hr", "img", "!"].iter().any(|name| tag.starts_with(name));
    let mut depths = html.split('<').skip(1).scan(0_usize, |depth, tag| {
        *depth = if tag.starts_with('/') { depth.saturating_sub(1) } else { *depth + usize::from(!is_void(tag)) };
        Some(*depth)
    });
    let (bare, formulas) = without_formulas(html);
    match depths.all(|depth| depth <= MAX_DEPTH).then(|| htmd::convert(&bare).ok()).flatten() {
        Some(converted) if converted.matches(FORMULA).count() == formulas.len() => {
            let formulas = formulas.into_iter().chain([String::new()]);
            converted.split(FORMULA).zip(formulas).map(|(words, formula)| words.to_owned() + &formula).collect()
        }
        _ => html.to_owned(),
    }
}

/// The converter would put a backslash before each of their marks.
fn without_formulas(html: &str) -> (String, Vec<String>) {
    let (mut bare, mut formulas, mut rest) = (String::new(), Vec::new(), html);
    while let Some(start) = rest.find('$') {
        let fence = if rest[start..].starts_with("$$") { "$$" } else { "$" };
        let inside = start + fence.len();
        let is_in_a_tag = rest[inside..].find(['<', '>', '$']).is_some_and(|at| rest[inside + at..].starts_with('>'));
        let end = rest[inside..].find(['<', '$']).map(|at| inside + at).filter(|at| rest[*at..].starts_with(fence));
        match end.filter(|end| !is_in_a_tag && rest[inside..*end].contains(['\\', '_', '*', '[', '^'])) {
            Some(end) => {
                bare.extend([&rest[..start], FORMULA.encode_utf8(&mut [0; 4])]);
                formulas.push(unescaped(&rest[start..end + fence.len()]));
                rest = &rest[end + fence.len()..];
            }
            None => {
                bare += &rest[..inside];
                rest = &rest[inside..];
            }
        }
    }
    (bare + rest, formulas)
}

/// An ampersand that starts no entity stays, as exporters leave many so.
pub(super) fn unescaped(text: &str) -> String {
    let mut parts = text.split('&');
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let entity = |(name, rest): (&str, &str)| match name {
            "nbsp" => Some(format!("\u{a0}{rest}")),
            _ => Some(quick_xml::escape::unescape(&format!("&{name};")).ok()?.into_owned() + rest),
        };
        plain += &part.split_once(';').and_then(entity).unwrap_or_else(|| format!("&{part}"));
    }
    plain
}
