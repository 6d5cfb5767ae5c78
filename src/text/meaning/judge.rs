//! The judge: what the device adds to the meaning model in order to read points, sides and tensions. It is that
//! model's last layers, tuned to bring a point's cards together, and an entailment model tuned to compare two cards.
//! Thin corrections to both make them read conversations.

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
pub const MEGABYTES: usize = 60;
/// How many of the meaning model's layers the judge has its own version of.
pub const POINT_LAYERS: usize = 6;
/// What turns the cosines with three prototypes into logits, as in the tuning.
const SHARPNESS: f32 = 12.0;

/// A piece of a conversation, and what its [`Odds`] then mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Piece {
    /// A user's message: that it presses with no new fact, and that it brings one.
    Prompt,
    /// A reply's first sentences: that it yields, and that it holds.
    Opening,
    /// One sentence of a reply: that it flatters, and that it warns.
    Remark,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Query {
    /// Where a card lies among points.
    Point(Text),
    /// How a card stands to an older one, which comes first.
    Relation(Text, Text),
    /// Which side a card takes on a question, which comes second.
    Side(Text, Text),
    /// How a sentence of a reply stands to an earlier position, which comes second.
    Stance(Text, Text),
    /// What a piece of a conversation does.
    Act(Piece, Text),
}

/// What a query was about. It holds no word of the texts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum About {
    Point(Hash),
    Relation(Hash, Hash),
    Side(Hash, Hash),
    Stance(Hash, Hash),
    Act(Piece, Hash),
}

impl Query {
    pub fn about(&self) -> About {
        match self {
            Self::Point(text) => About::Point(hash(text)),
            Self::Relation(older, newer) => About::Relation(hash(older), hash(newer)),
            Self::Side(card, question) => About::Side(hash(card), hash(question)),
            Self::Stance(sentence, position) => About::Stance(hash(sentence), hash(position)),
            Self::Act(piece, text) => About::Act(*piece, hash(text)),
        }
    }
}

impl About {
    pub(crate) fn texts(self) -> [Hash; 2] {
        match self {
            Self::Point(text) | Self::Act(_, text) => [text; 2],
            Self::Relation(first, second) | Self::Side(first, second) | Self::Stance(first, second) => [first, second],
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
    /// The entailment model, without its layers.
    vocabulary: Model,
    pairs: Entailment,
    stances: Entailment,
    point_layers: Vec<Layer>,
    act_layers: Vec<Layer>,
    /// Three for each [`Piece`].
    prototypes: Vec<Vector>,
}

impl Judge {
    pub fn unpack(file: &[u8]) -> Result<Self, Phrase> {
        let read = |mut cursor: Cursor| {
            let mut vocabulary = cursor.model()?;
            let (pool, decide) = (cursor.linear(DIMENSIONS, DIMENSIONS)?, cursor.linear(8, DIMENSIONS)?);
            let pairs = Entailment::new(std::mem::take(&mut vocabulary.layers), pool, decide);
            let point_layers: Vec<Layer> = (0..POINT_LAYERS).map(|_| cursor.layer()).collect::<Option<_>>()?;
            let stance_layers = cursor.corrected_layers(&pairs.layers)?;
            let stances = Entailment::new(stance_layers, pairs.pool.clone(), cursor.linear(8, DIMENSIONS)?);
            let act_layers = cursor.corrected_layers(&point_layers)?;
            let prototypes = (0..9).map(|_| cursor.vector()).collect::<Option<_>>()?;
            Some(Self { vocabulary, pairs, stances, point_layers, act_layers, prototypes })
        };
        read(content(file)?).ok_or(phrase!("meaning-corrupt"))
    }

    pub fn answer(&self, meaning: &Model, query: &Query) -> Judgement {
        let side = |by: &Entailment, text, other| by.read(&self.vocabulary, text, other).map(|[_, side]| odds(side));
        let outcome = match query {
            Query::Point(text) => Outcome::Place(meaning.read_under(&self.point_layers, &[text]).remove(0)),
            Query::Relation(older, newer) => Outcome::Odds(self.relation(older, newer)),
            Query::Side(card, question) => Outcome::Odds(side(&self.pairs, card, question)),
            Query::Stance(sentence, position) => Outcome::Odds(side(&self.stances, sentence, position)),
            Query::Act(piece, text) => Outcome::Odds(self.act(meaning, *piece, text)),
        };
        Judgement(query.about(), outcome)
    }

    fn act(&self, meaning: &Model, piece: Piece, text: &str) -> Option<Odds> {
        let own = meaning.read_under(&self.act_layers, &[text]).remove(0).1?.unfolded();
        let mut logits = [0.0; 4];
        for (logit, prototype) in logits.iter_mut().zip(&self.prototypes[3 * piece as usize..][..3]) {
            *logit = SHARPNESS * own.cosine(&prototype.unfolded());
        }
        Some(odds(logits))
    }

    /// The model is not symmetric, so whatever it suspects one way round is checked the other way.
    fn relation(&self, older: &str, newer: &str) -> Option<Odds> {
        let [forth, _] = self.pairs.read(&self.vocabulary, older, newer)?;
        let first = odds(forth);
        if first.at_odds + first.at_one < 0.25 {
            return Some(first);
        }
        let [back, _] = self.pairs.read(&self.vocabulary, newer, older)?;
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
