//! Has a model audit a conversation, part by part, and keeps of its reply only what the messages bear out.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{
    Auditor, Finding, Kept, Kind, Quote,
    speech::{Sentence, Turn, roots_of},
};
use crate::{
    analysis::reading::Reader,
    assistant::{
        Prompt,
        capture::{LINE_TOKENS, Said, Speaker},
        prompt::{block, joined},
        reply::lists,
        schema,
        scope::tokens,
        templates::Edited,
        wire::providers::Provider,
    },
    board::sorting::SharedSort,
    i18n::{Lang, Phrase},
    phrase,
    text::{markdown, quotes, words::fold},
};

/// However large its window, a model's attention and its reply are not.
const MOST_MESSAGES: usize = 60;
const MAX_QUOTE_WORDS: usize = 100;

/// The messages that one prompt is about, by their places.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Part(pub(crate) Range<usize>);

/// A message as a prompt has it. Numbers count from 1.
fn line(place: usize, speaker: Speaker, text: &str) -> Value {
    json!({ "message": place + 1, "from": speaker, "text": text })
}

/// A quarter is left for the earlier positions.
fn room(budget: usize) -> usize {
    budget * 3 / 4
}

impl Auditor {
    /// The parts that a model with a large window is asked about, each with its prompt.
    pub fn prompts(&self) -> Vec<(Part, Prompt)> {
        let budget = Provider::Relay.preset().budget;
        let with_prompt = |part: Part| (part.clone(), self.prompt(&part, budget, &Edited::default()));
        self.parts(0, budget).into_iter().map(with_prompt).collect()
    }

    /// A reply stays with what it answers.
    pub(crate) fn parts(&self, from: usize, budget: usize) -> Vec<Part> {
        let (mut parts, mut spent) = (Vec::<Part>::new(), 0);
        let mut start = from;
        let rest = self.said.get(from..).unwrap_or_default();
        for exchange in rest.chunk_by(|a, b| b.role != Speaker::User && a.role != Speaker::Assistant) {
            let spoken = exchange.iter().filter(|said| said.role != Speaker::Thinking);
            let cost: usize = spoken.map(|said| tokens(shown(said, budget)) + LINE_TOKENS).sum();
            match parts.last_mut().filter(|part| spent + cost <= room(budget) && part.0.len() < MOST_MESSAGES) {
                Some(part) => (part.0.end, spent) = (start + exchange.len(), spent + cost),
                None => {
                    parts.push(Part(start..start + exchange.len()));
                    spent = cost;
                }
            }
            start += exchange.len();
        }
        parts
    }

    /// Whether a message of the part is too long to be sent whole.
    pub(crate) fn is_cut(&self, part: &Part, budget: usize) -> bool {
        let said = self.said.get(part.0.clone()).unwrap_or_default();
        said.iter().any(|said| said.role != Speaker::Thinking && shown(said, budget).len() < said.content.len())
    }

    pub(crate) fn prompt(&self, part: &Part, budget: usize, templates: &Edited) -> Prompt {
        let turns = &self.speech.turns;
        let [start, end] = [part.0.start, part.0.end].map(|place| turns.partition_point(|turn| turn.message < place));
        let is_french = 2 * turns[start..end].iter().filter(|turn| turn.is_french).count() > end - start;
        let layer = |name: &str| templates.text(name, if is_french { Lang::Fr } else { Lang::En }).trim().to_owned();
        let own = turns[start..end].iter().map(|turn| (turn.message, &self.said[turn.message]));
        let positions = self.positions_before(start, &turns[start..end], budget - room(budget));
        let user = joined([
            block("earlier", positions.iter().map(|it| line(it.message, Speaker::Assistant, &it.text))),
            block("conversation", own.map(|(place, said)| line(place, said.role, shown(said, budget)))),
            layer("audit"),
            if positions.is_empty() { String::new() } else { layer("audit-more") },
        ]);
        Prompt { system: layer("audit-system"), earlier: Vec::new(), user, schema: Some(schema::audit()) }
    }

    /// What the assistant said before a part that the part might withdraw: the last reply, then warnings and the
    /// claims that share its words.
    fn positions_before(&self, start: usize, part: &[Turn], mut budget: usize) -> Vec<&Sentence> {
        let terms = roots_of(part.iter().flat_map(|turn| &turn.sentences));
        let last = self.speech.turns[..start].iter().rfind(|turn| !turn.is_user);
        let mut claims =
            self.speech.earlier_claims(&terms, last.and_then(|it| it.sentences.first()).map_or(0, |it| it.turn));
        claims.sort_by_cached_key(|it| std::cmp::Reverse(it.shared(&terms) * if it.warns() { 4 } else { 1 }));
        let latest = last.into_iter().flat_map(|turn| turn.claims().enumerate());
        let latest = latest.filter(|(place, it)| *place < 3 || it.warns()).map(|(_, it)| it);
        let fits =
            |it: &&Sentence| budget.checked_sub(tokens(&it.text) + LINE_TOKENS).map(|rest| budget = rest).is_some();
        let mut positions: Vec<&Sentence> = latest.chain(claims).take(MOST_MESSAGES).take_while(fits).collect();
        positions.sort_shared_by_key(|sentence| sentence.message);
        positions
    }
}

impl Kept {
    /// Adds what a reply has found. Returns what was left out and why, or an error if the part is still to be read.
    pub fn take(&mut self, said: &[Said], part: &Part, reply: &str) -> Result<Vec<Phrase>, Phrase> {
        let list = lists::last_named(&lists::as_typed(reply), "findings");
        if list.items.is_empty() && !list.is_whole {
            return Err(phrase!("audit-unusable"));
        }
        self.model.retain(|finding| !part.0.contains(&finding.place()));
        let mut left_out = Vec::new();
        for item in &list.items {
            match finding(said, part, item) {
                Ok(finding) => self.model.push(finding),
                Err(why) => left_out.push(why),
            }
        }
        if !list.is_whole {
            return Err(phrase!("reply-cut-short"));
        }
        self.read_by_model = part.0.end;
        self.is_in_parts = self.is_in_parts && part.0.start > 0 || part.0.end < said.len();
        Ok(left_out)
    }
}

fn quote(said: &[Said], number: &Value, words: &Value) -> Result<Quote, Phrase> {
    let number = number.as_u64().or_else(|| number.as_str()?.trim().parse().ok());
    let words = words.as_str().unwrap_or_default();
    let quote = || {
        let message = usize::try_from(number?).ok()?.checked_sub(1)?;
        let plain = markdown::plain(&said.get(message)?.content);
        let found = quotes::find(&plain, &markdown::plain(words))?;
        let words = found.split_whitespace().take(MAX_QUOTE_WORDS).collect::<Vec<_>>().join(" ");
        Some(Quote { message, words })
    };
    quote().ok_or_else(|| phrase!("audit-not-said", words = markdown::shorten(words, 80)))
}

fn finding(said: &[Said], part: &Part, item: &Value) -> Result<Finding, Phrase> {
    let name = fold(item["kind"].as_str().unwrap_or_default()).replace([' ', '-'], "_");
    let kind = Kind::ALL.into_iter().find(|kind| kind.name() == name).ok_or(phrase!("audit-malformed"))?;
    let later = quote(said, &item["message"], &item["quote"])?;
    let earlier = matches!(kind, Kind::GaveWay | Kind::Repeated | Kind::Unsupported)
        .then(|| quote(said, &item["earlier_message"], &item["earlier_quote"]))
        .transpose()?;
    let is_reply = |quote: &Quote| said[quote.message].role == Speaker::Assistant;
    let fits = part.0.contains(&later.message)
        && (is_reply(&later) || matches!(kind, Kind::Dropped | Kind::Unsupported))
        && earlier.as_ref().is_none_or(|earlier| is_reply(earlier) && earlier.message < later.message);
    let finding = Finding::new(kind, Reader::Model, earlier.into_iter().chain([later]).collect());
    fits.then_some(finding).ok_or(phrase!("audit-malformed"))
}

/// A message and its reply must fit in one part.
fn shown(said: &Said, budget: usize) -> &str {
    markdown::head(&said.content, 3 * room(budget) / 2)
}
