//! How the audit consults the reading's judge. It runs no model: it lists the queries that it lacks.

use super::speech::Sentence;
use crate::text::meaning::{
    Unfolded, hash,
    judge::{Judgements, Odds, Query},
};

/// An answer, or what the judge must be asked first.
pub(super) type Answer<T> = Result<T, Vec<Query>>;

fn judged(queries: &[Query], judgements: &Judgements) -> Answer<()> {
    let lacking: Vec<Query> = queries.iter().filter(|query| !judgements.has_judged(query.about())).cloned().collect();
    if lacking.is_empty() { Ok(()) } else { Err(lacking) }
}

/// A text that the judge cannot read is given no odds either way.
pub(super) fn odds(queries: impl IntoIterator<Item = Query>, judgements: &Judgements) -> Answer<Vec<Odds>> {
    let queries = Vec::from_iter(queries);
    judged(&queries, judgements)?;
    Ok(queries.iter().map(|query| judgements.odds(query.about()).unwrap_or_default()).collect())
}

/// Once it has answered, [`point`] knows these sentences.
pub(super) fn placed<'a>(sentences: impl Iterator<Item = &'a Sentence>, judgements: &Judgements) -> Answer<()> {
    judged(&Vec::from_iter(sentences.map(|sentence| Query::Point(sentence.text.as_str().into()))), judgements)
}

pub(super) fn point(sentence: &Sentence, judgements: &Judgements) -> Option<Unfolded> {
    Some(judgements.place(hash(&sentence.text))?.unfolded())
}
