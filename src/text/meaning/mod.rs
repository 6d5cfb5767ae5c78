//! The meaning model: multilingual MiniLM, which places texts that say the same thing near one another, in any words.

mod encoder;
mod entailment;
pub mod judge;
mod linear;
pub mod pack;
mod tokenizer;
mod vector;

pub use encoder::Model;
use serde::{Deserialize, Serialize};
pub use vector::{Unfolded, Vector};

use super::index::{CLOSE, RELATED};
use crate::board::Map;

/// Names the vectors in storage. It must change with anything that changes them.
pub const MODEL_ID: &str = "minilm-1";
pub const DIMENSIONS: usize = 384;

/// The cosines that stand where the built-in similarity has *related* and *close*.
const SCALE: [(f32, f32); 4] = [(0.0, 0.0), (0.5, RELATED), (0.8, CLOSE), (1.0, 1.0)];

fn along(value: f32, points: [(f32, f32); 4]) -> f32 {
    let above = points[1..3].iter().filter(|(from, _)| value >= *from).count() + 1;
    let ((low, bottom), (high, top)) = (points[above - 1], points[above]);
    (bottom + (value - low) * (top - bottom) / (high - low)).clamp(0.0, 1.0)
}

/// A cosine on the built-in scale, so that cards with and without a vector can be ranked together.
pub fn score_of(cosine: f32) -> f32 {
    along(cosine, SCALE)
}

pub fn cosine_of(score: f32) -> f32 {
    along(score, SCALE.map(|(cosine, score)| (score, cosine)))
}

/// Names a text. It is stored, so it is the same on every device.
pub type Hash = u64;

pub fn hash(markdown: &str) -> Hash {
    xxhash_rust::xxh3::xxh3_64(markdown.as_bytes())
}

/// What the model made of a text: no vector if it does not know the script.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Vec<u8>", into = "Vec<u8>")]
pub struct Reading(pub Hash, pub Option<Box<Vector>>);

impl From<Reading> for Vec<u8> {
    fn from(Reading(hash, vector): Reading) -> Self {
        [&hash.to_le_bytes()[..], vector.as_ref().map_or(&[], |vector| vector.bytes())].concat()
    }
}

impl TryFrom<Vec<u8>> for Reading {
    type Error = &'static str;

    fn try_from(bytes: Vec<u8>) -> Result<Self, Self::Error> {
        let (hash, rest) = bytes.split_first_chunk().ok_or("no hash")?;
        let vector =
            (!rest.is_empty()).then(|| Vector::from_bytes(rest).map(Box::new).ok_or("no vector")).transpose()?;
        Ok(Self(Hash::from_le_bytes(*hash), vector))
    }
}

/// Every text that has been read. An index uses a vector wherever both texts have one.
#[derive(Debug, Default)]
pub struct Meanings(Map<Hash, Option<Box<Vector>>>);

impl Meanings {
    pub fn learn(&mut self, readings: impl IntoIterator<Item = Reading>) {
        self.0.extend(readings.into_iter().map(|Reading(hash, vector)| (hash, vector)));
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn has_read(&self, text: Hash) -> bool {
        self.0.contains_key(&text)
    }

    pub fn vector(&self, text: Hash) -> Option<&Vector> {
        self.0.get(&text)?.as_deref()
    }

    pub fn reading(&self, text: Hash) -> Option<Reading> {
        Some(Reading(text, self.0.get(&text)?.clone()))
    }
}
