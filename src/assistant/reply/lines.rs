//! The form with an item a line: `[NOUVELLE VIGNETTE] text | #tag`, `[FRICTION] text`, `[CONNEXION] "A" → "B" | why`.

use super::{Draft, DraftCard, DraftLink};
use crate::{
    board::LinkKind,
    text::{markdown, tags},
};

const ARROWS: [(&str, LinkKind); 4] =
    [("↔", LinkKind::Resonance), ("<->", LinkKind::Resonance), ("→", LinkKind::Implies), ("->", LinkKind::Implies)];
const QUOTES: [char; 5] = ['"', '“', '”', '«', '»'];

pub fn read(line: &str) -> Option<Draft> {
    // A chat site dresses a line as a list item, in bold, and may escape its brackets.
    let dressing = |c: char| c.is_whitespace() || c.is_ascii_digit() || "-*•.)>#_`\\".contains(c);
    let (label, rest) = line.trim_start_matches(dressing).strip_prefix('[')?.split_once(']')?;
    let rest = rest.trim_start_matches(['*', '_', '`']).trim_start().trim_start_matches(':').trim();
    let item = match label.trim_matches(dressing).to_uppercase().as_str() {
        "NOUVELLE VIGNETTE" | "NOUVELLE CARTE" | "NEW CARD" => card(rest, false),
        "FRICTION" => card(rest, true),
        "CONNEXION" | "CONNECTION" | "LINK" | "LIEN" => link(rest),
        _ => return None,
    };
    Some(item.unwrap_or_else(|| Draft::Other(markdown::shorten(line, 120).into())))
}

fn card(rest: &str, friction: bool) -> Option<Draft> {
    let (text, listed) = rest
        .rsplit_once('|')
        .filter(|(_, listed)| listed.contains('#') || listed.trim().is_empty())
        .unwrap_or((rest, ""));
    let tags = tags::distinct(listed.split('#').skip(1).filter_map(tags::normalise).take(8));
    let text = text.trim().to_owned();
    (!text.is_empty()).then(|| Draft::Card(DraftCard { text, tags, friction, ..DraftCard::default() }))
}

fn link(rest: &str) -> Option<Draft> {
    let arrows =
        ARROWS.iter().flat_map(|(arrow, kind)| rest.match_indices(arrow).map(|(at, arrow)| (at, arrow, *kind)));
    // A card's own text may hold an arrow or a bar, so those that follow a closing quotation mark come first.
    let is_inside = |at: usize| !rest[..at].trim_end().ends_with(QUOTES);
    let (at, arrow, kind) = arrows.min_by_key(|(at, ..)| (is_inside(*at), *at))?;
    let after = at + arrow.len();
    let bar = rest[after..].match_indices('|').map(|(bar, _)| after + bar).min_by_key(|bar| (is_inside(*bar), *bar));
    let end = |text: &str| Some(text.trim().trim_matches(QUOTES).trim().to_owned()).filter(|text| !text.is_empty());
    let mechanism = bar.map(|bar| rest[bar + 1..].trim().to_owned()).unwrap_or_default();
    Some(Draft::Link(DraftLink {
        from: end(&rest[..at])?,
        to: end(&rest[after..bar.unwrap_or(rest.len())])?,
        kind,
        mechanism,
    }))
}
