//! The passages of the sources that bear on a claim, and whether each supports or contradicts it.

use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::{
    analysis::reading::Reader,
    assistant::{
        Prompt,
        capture::Capture,
        prompt::{block, joined},
        reply::lists,
        schema,
        scope::tokens,
        templates::Edited,
    },
    board::{Id, Map, Set, sorting::SharedSort},
    i18n::{Lang, Phrase},
    phrase,
    text::{
        denial::{self, Claims},
        index::roots,
        markdown,
        meaning::judge::{Judgements, Query},
        quotes, sentences, words,
    },
};

/// So many passages are weighed: each costs the judge two readings.
const WEIGHED: usize = 16;
/// Of the sentences that have a keyword's first letters, so many are stemmed and ranked.
const RANKED: usize = 1_500;
const MAX_SENTENCE_CHARS: usize = 600;
const STEM_CHARS: usize = 4;
const ASKING: [&str; 5] = ["whether", "if", "hypothesis", "si", "hypothese"];
const AT_ODDS: f32 = 0.5;
const AT_ONE: f32 = 0.5;
/// The judge takes almost any sentence in a claim's terms to be for it.
const SURELY_FOR: f32 = 0.85;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Bearing {
    Contradicts,
    Supports,
    /// It is on the subject, and nobody could tell which way it goes.
    Related,
}

impl Bearing {
    pub const ALL: [Self; 3] = [Self::Contradicts, Self::Supports, Self::Related];

    pub fn name(self) -> &'static str {
        ["contradicts", "supports", "related"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Passage {
    pub source: Id,
    pub place: usize,
    /// Plain text.
    pub words: String,
    pub bearing: Bearing,
    pub by: Reader,
    /// The share of the claim's keywords that it has, the rare ones counting more.
    cover: f32,
}

/// The sentences that share most of its words, best first.
pub fn nearest(claim: &str, sources: &[&Capture], most: usize) -> Vec<Passage> {
    let wanted = roots(claim);
    let stems: Vec<&str> = wanted.iter().map(|root| markdown::head(root, STEM_CHARS)).collect();
    let mut found: Vec<(usize, Passage)> = Vec::new();
    for (source, (place, page)) in
        sources.iter().flat_map(|it| it.messages.iter().enumerate().map(move |page| (it, page)))
    {
        for sentence in markdown::plain(&page.content).lines().flat_map(sentences::worded) {
            let (words, bearing, by) =
                (markdown::head(sentence, MAX_SENTENCE_CHARS), Bearing::Related, Reader::Wording);
            let folded = words::fold(words);
            let count = stems.iter().filter(|stem| folded.contains(**stem)).count();
            let passage = || Passage { source: source.id.clone(), place, words: words.into(), bearing, by, cover: 0.0 };
            found.extend((count > 0 && words.split(' ').nth(3).is_some()).then(|| (count, passage())));
        }
    }
    found.sort_shared_by_key(|(count, _)| std::cmp::Reverse(*count));
    let mut seen = Set::default();
    let ranked = found.into_iter().filter(|(_, it)| seen.insert(it.words.clone())).take(RANKED);
    let found: Vec<(Set<String>, Passage)> = ranked.map(|(_, it)| (roots(&markdown::escape(&it.words)), it)).collect();
    let rarity = |root: &String| 1.0 / (2.0 + found.iter().filter(|(own, _)| own.contains(root)).count() as f32).ln();
    let rarities: Map<&String, f32> = wanted.iter().map(|root| (root, rarity(root))).collect();
    let covered = |(own, passage): &(Set<String>, Passage)| {
        let shared: Vec<f32> = own.iter().filter_map(|root| rarities.get(root).copied()).collect();
        let cover = shared.iter().sum::<f32>() / rarities.values().sum::<f32>();
        (shared.len() >= wanted.len().div_ceil(4).min(2)).then(|| Passage { cover, ..passage.clone() })
    };
    let mut passages: Vec<Passage> = found.iter().filter_map(covered).collect();
    passages.sort_shared_by(|a, b| b.cover.total_cmp(&a.cover));
    passages.truncate(most);
    passages
}

/// `claim` is plain text.
pub fn by_wording(claim: &str, sources: &[&Capture]) -> Vec<Passage> {
    let (own, mut passages) = (Claims::of(claim), nearest(claim, sources, WEIGHED));
    for passage in &mut passages {
        passage.bearing = match own.deny(&Claims::of(&passage.words)) {
            true => Bearing::Contradicts,
            false if passage.cover > 0.99 && may_agree(claim, &passage.words) => Bearing::Supports,
            false => Bearing::Related,
        };
    }
    passages
}

/// Both affirm or both deny, and the passage has the claim's figures. One that only raises the matter does neither.
fn may_agree(claim: &str, passage: &str) -> bool {
    let [own, other] = [claim, passage].map(words::words);
    let given = denial::figures(&other);
    let only_asks = passage.ends_with('?') || other.iter().any(|word| ASKING.contains(&&*word.folded));
    !only_asks
        && denial::is_negative(&own) == denial::is_negative(&other)
        && denial::figures(&own).iter().all(|it| given.contains(it))
}

impl Passage {
    /// None in French, whose sides the judge cannot tell.
    pub fn queries(&self, claim: &str) -> Vec<Query> {
        let is_french = [claim, &self.words].iter().any(|text| words::frenchness(&words::words(text)) > 0);
        let both = [
            Query::Relation(claim.into(), self.words.as_str().into()),
            Query::Side(self.words.as_str().into(), claim.into()),
        ];
        if is_french || self.bearing != Bearing::Related { Vec::new() } else { both.into() }
    }

    pub fn take_judgements(&mut self, claim: &str, judgements: &Judgements) {
        let odds: Vec<_> = self.queries(claim).iter().filter_map(|query| judgements.odds(query.about())).collect();
        let [relation, side] = odds[..] else { return };
        let is_near = self.cover >= 0.4;
        if relation.at_odds >= AT_ODDS || is_near && side.at_odds >= AT_ODDS {
            (self.bearing, self.by) = (Bearing::Contradicts, Reader::Device);
        } else if may_agree(claim, &self.words)
            && (relation.at_one >= AT_ONE || self.cover >= 0.6 && side.at_one >= SURELY_FOR)
        {
            (self.bearing, self.by) = (Bearing::Supports, Reader::Device);
        }
    }
}

/// A page or a section, by its source and its place.
pub type Page = (Id, usize);

/// Gives a model whole pages, those nearest to the claim first, as far as they fit. Returns which.
pub fn prompt(
    claim: &str,
    sources: &[&Capture],
    mut budget: usize,
    templates: &Edited,
    lang: Lang,
) -> (Prompt, Vec<Page>) {
    let near = nearest(claim, sources, RANKED).into_iter().map(|it| (it.source, it.place));
    let all = sources.iter().flat_map(|it| (0..it.messages.len()).map(|place| (it.id.clone(), place)));
    let (mut seen, mut pages, mut lines, longest) = (Set::default(), Vec::new(), Vec::new(), 3 * budget - 300);
    for page in near.chain(all).filter(|page| seen.insert(page.clone())) {
        let Some(text) = text_of(&page, sources).filter(|text| !text.is_empty()) else { continue };
        let text = markdown::head(&text, longest);
        let Some(rest) = budget.checked_sub(tokens(text) + 10) else { break };
        budget = rest;
        pages.push(page);
        lines.push(json!({ "page": pages.len(), "text": text }));
    }
    let user = joined([
        block("claim", std::iter::once(json!({ "text": claim }))),
        block("pages", lines.into_iter()),
        templates.text("evidence", lang).trim().to_owned(),
    ]);
    (Prompt { user, schema: Some(schema::evidence()), ..Prompt::default() }, pages)
}

fn text_of((id, place): &Page, sources: &[&Capture]) -> Option<String> {
    Some(markdown::plain(&sources.iter().find(|source| source.id == *id)?.messages.get(*place)?.content))
}

/// The passages of a reply that are in the pages that were sent, and what was wrong with the others.
pub fn read_reply(reply: &str, pages: &[Page], sources: &[&Capture]) -> Result<(Vec<Passage>, Vec<Phrase>), Phrase> {
    let reply = lists::as_typed(reply);
    let lists =
        [Bearing::Contradicts, Bearing::Supports].map(|bearing| (bearing, lists::last_named(&reply, bearing.name())));
    if lists.iter().all(|(_, list)| list.items.is_empty() && !list.is_whole) {
        return Err(phrase!("evidence-unusable"));
    }
    let texts: Vec<String> = pages.iter().map(|page| text_of(page, sources).unwrap_or_default()).collect();
    let (mut passages, mut dropped) = (Vec::new(), Vec::new());
    for (bearing, item) in lists.iter().flat_map(|(bearing, list)| list.items.iter().map(move |item| (*bearing, item)))
    {
        let quoted = item.as_str().or(item["quote"].as_str()).unwrap_or_default();
        match pages.iter().zip(&texts).find_map(|(page, text)| Some((page.clone(), quotes::find(text, quoted)?))) {
            Some(((source, place), words)) => {
                passages.push(Passage { source, place, words: words.into(), bearing, by: Reader::Model, cover: 1.0 });
            }
            None => dropped.push(phrase!("evidence-not-there", words = markdown::shorten(quoted, 80))),
        }
    }
    Ok((passages, dropped))
}
