//! The judge: what the device adds to the meaning model in order to read points, sides and tensions. It is that
//! model's last layers, tuned to bring a point's cards together, and an entailment model tuned to compare two cards.

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::{
    DIMENSIONS, Hash, Model, Reading, Vector,
    encoder::Layer,
    entailment::{Entailment, softmax},
    hash,
    pack::{Cursor, content},
};
use crate::{
    board::{Map, Text},
    i18n::Phrase,
    phrase,
};

/// Names its judgements in storage. It must change with anything that changes them.
pub const JUDGE_ID: &str = "judge-1";
/// From the site's root.
pub const PATH: &str = "models/meaning/judge-1.pack";
/// What the user is told before the download. The packer checks it.
pub const MEGABYTES: usize = 58;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Query {
    /// Where a card lies among points.
    Point(Text),
    /// How a card stands to an older one, which comes first.
    Relation(Text, Text),
    /// Which side a card takes on a question, which comes second.
    Side(Text, Text),
}

/// What a query was about. It holds no word of the texts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum About {
    Point(Hash),
    Relation(Hash, Hash),
    Side(Hash, Hash),
}

impl Query {
    pub fn about(&self) -> About {
        match self {
            Self::Point(text) => About::Point(hash(text)),
            Self::Relation(older, newer) => About::Relation(hash(older), hash(newer)),
            Self::Side(card, question) => About::Side(hash(card), hash(question)),
        }
    }
}

impl About {
    pub(crate) fn texts(self) -> [Hash; 2] {
        match self {
            Self::Point(text) => [text; 2],
            Self::Relation(first, second) | Self::Side(first, second) => [first, second],
        }
    }

    /// Its name on its shelf.
    pub fn name(self) -> String {
        format!("{:016x}", xxh3_64(&serde_json::to_vec(&self).unwrap_or_default()))
    }
}

/// How likely two texts are to be at odds (in conflict, or against), and at one (the same point, or for).
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Odds {
    pub at_odds: f32,
    pub at_one: f32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Outcome {
    Place(Reading),
    /// `None` for a script that the model does not know.
    Odds(Option<Odds>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Judgement(pub About, pub Outcome);

pub struct Judge {
    entailment: Entailment,
    point_layers: Vec<Layer>,
}

impl Judge {
    pub fn unpack(file: &[u8]) -> Result<Self, Phrase> {
        let read = |mut cursor: Cursor| {
            let model = cursor.model()?;
            let (pool, decide) = (cursor.linear(DIMENSIONS, DIMENSIONS)?, cursor.linear(8, DIMENSIONS)?);
            let point_layers = std::iter::from_fn(|| cursor.layer()).collect();
            Some(Self { entailment: Entailment::new(model, pool, decide), point_layers })
        };
        read(content(file)?).ok_or(phrase!("meaning-corrupt"))
    }

    pub fn answer(&self, meaning: &Model, query: &Query) -> Judgement {
        let outcome = match query {
            Query::Point(text) => Outcome::Place(meaning.read_under(&self.point_layers, &[text]).remove(0)),
            Query::Relation(older, newer) => Outcome::Odds(self.relation(older, newer)),
            Query::Side(card, question) => Outcome::Odds(self.entailment.read(card, question).map(|it| odds(it[1]))),
        };
        Judgement(query.about(), outcome)
    }

    /// The model is not symmetric, so whatever it suspects one way round is checked the other way.
    fn relation(&self, older: &str, newer: &str) -> Option<Odds> {
        let [forth, _] = self.entailment.read(older, newer)?;
        let first = odds(forth);
        if first.at_odds + first.at_one < 0.25 {
            return Some(first);
        }
        let [back, _] = self.entailment.read(newer, older)?;
        Some(odds(std::array::from_fn(|place| (forth[place] + back[place]) / 2.0)))
    }
}

fn odds(mut logits: [f32; 4]) -> Odds {
    softmax(&mut logits[..3]);
    Odds { at_odds: logits[0], at_one: logits[1] }
}

/// All that the judge has said.
#[derive(Debug, Default)]
pub struct Judgements(Map<About, Outcome>);

impl Judgements {
    pub fn learn(&mut self, judgements: impl IntoIterator<Item = Judgement>) {
        self.0.extend(judgements.into_iter().map(|Judgement(about, outcome)| (about, outcome)));
    }

    pub(crate) fn has_judged(&self, about: About) -> bool {
        self.0.contains_key(&about)
    }

    pub(crate) fn place(&self, text: Hash) -> Option<&Vector> {
        match self.0.get(&About::Point(text))? {
            Outcome::Place(Reading(_, vector)) => vector.as_deref(),
            Outcome::Odds(_) => None,
        }
    }

    pub(crate) fn odds(&self, about: About) -> Option<Odds> {
        match self.0.get(&about)? {
            Outcome::Odds(odds) => *odds,
            Outcome::Place(_) => None,
        }
    }
}
