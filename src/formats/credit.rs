//! Where a card's words or picture are from, as an export says it.

use crate::{board::Card, i18n::Lang, phrase, text::markdown};

/// "Cf." says that the words are no longer the source's own. Nothing for a card whose text is its place already.
pub(super) fn brief(card: &Card) -> Option<String> {
    let place = card.quote()?.place();
    let is_told = markdown::plain(&card.text).split_whitespace().eq(place.split_whitespace());
    (!is_told).then(|| if card.is_edited_quote() { format!("cf. {place}") } else { place })
}

pub(super) fn spelt_out(card: &Card, lang: Lang) -> Option<String> {
    match card.quote().filter(|_| card.is_edited_quote()) {
        Some(quote) => Some(phrase!("source-edited", place = quote.place()).say(lang)),
        None => brief(card),
    }
}
