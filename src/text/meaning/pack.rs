//! The model as one small file: weights at 8 bits, and the vocabulary's embeddings at 4. `docs/formats.md` has the layout.

use wide::f32x4;
use xxhash_rust::xxh3::xxh3_64;

use super::{
    DIMENSIONS, Model, Vector,
    encoder::{Layer, Norm},
    linear::Linear,
    tokenizer::{Tokenizer, UNKNOWN},
};
use crate::{i18n::Phrase, phrase};

/// From the site's root.
pub const PATH: &str = "models/meaning/minilm-1.pack";
/// What the user is told before the download. The packer checks it.
pub const MEGABYTES: usize = 40;
pub const WIDENED: usize = 4 * DIMENSIONS;

const MAGIC: &[u8] = b"KAIROSM1";
const HEADER: usize = 20;
/// A piece's log-probability is kept in so many steps to the unit.
const SCORE_STEPS: f32 = 2_048.0;
/// An embedding: its scale, then two dimensions a byte.
const ROW: usize = 4 + DIMENSIONS / 2;
/// The sixteen values that best stand for a normal distribution are these and their opposites.
const MAGNITUDES: [f32; 8] = [0.128, 0.388, 0.657, 0.942, 1.256, 1.618, 2.069, 2.733];

fn level(code: u8) -> f32 {
    MAGNITUDES[usize::from(code & 7)] * if code & 8 == 0 { 1.0 } else { -1.0 }
}

pub(super) fn dequantised(embeddings: &[u8], token: u32) -> impl Iterator<Item = f32x4> {
    let (scale, codes) = embeddings[token as usize * ROW..][..ROW].split_at(4);
    let scale: f32 = bytemuck::pod_read_unaligned(scale);
    codes.as_chunks().0.iter().map(move |&[a, b]| f32x4::from_array([a, a >> 4, b, b >> 4].map(level)) * scale)
}

/// Eight inputs share a lane in this order, which lets the encoder interleave two runs of four with a shift.
const LANE_ORDER: [usize; 8] = [0, 4, 1, 5, 2, 6, 3, 7];

/// Takes the parts in the order in which [`Model::unpack`] reads them.
#[derive(Default)]
pub struct Writer(Vec<u8>);

impl Writer {
    /// `pieces` are each a text, its log-probability and its embedding.
    pub fn new(pieces: &[(&str, f32, &[f32])], positions: &[f32], layers: usize) -> Self {
        let counts = [pieces.len(), positions.len() / DIMENSIONS, layers];
        let mut writer = Self(counts.iter().flat_map(|count| (*count as u32).to_le_bytes()).collect());
        for (text, score, _) in pieces {
            writer.0.extend([text.len() as u8].into_iter().chain(text.bytes()));
            writer.0.extend(((-score * SCORE_STEPS).round() as u16).to_le_bytes());
        }
        pieces.iter().for_each(|(.., embedding)| writer.embedding(embedding));
        writer.floats(positions);
        writer
    }

    pub fn floats(&mut self, values: &[f32]) {
        self.0.extend(values.iter().flat_map(|value| value.to_le_bytes()));
    }

    /// Of a few scales around the row's own spread, it keeps the one that loses least.
    fn embedding(&mut self, values: &[f32]) {
        let spread = (values.iter().map(|value| value * value).sum::<f32>() / DIMENSIONS as f32).sqrt();
        let code = |value: f32| {
            MAGNITUDES.windows(2).filter(|pair| 2.0 * value.abs() > pair[0] + pair[1]).count() as u8
                | if value < 0.0 { 8 } else { 0 }
        };
        let loss =
            |scale: f32| values.iter().map(|value| (value - scale * level(code(value / scale))).powi(2)).sum::<f32>();
        let scales = (0..12_u8).map(|step| spread * (0.85 + 0.05 * f32::from(step)));
        let (_, scale) =
            scales.map(|scale| (loss(scale), scale)).min_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default();
        self.floats(&[scale]);
        self.0.extend(values.as_chunks().0.iter().map(|[a, b]| code(a / scale) | code(b / scale) << 4));
    }

    /// `weights` has a row for each of `biases`.
    pub fn linear(&mut self, weights: &[f32], biases: &[f32]) {
        let rows = weights.chunks(weights.len() / biases.len());
        let scales: Vec<f32> =
            rows.clone().map(|row| row.iter().fold(1e-9_f32, |most, weight| most.max(weight.abs())) / 127.0).collect();
        self.floats(&scales);
        self.floats(biases);
        for (row, scale) in rows.zip(scales) {
            self.0
                .extend(row.chunks(8).flat_map(|run| LANE_ORDER.map(|place| (run[place] / scale).round() as i8 as u8)));
        }
    }

    /// `down` has `rank` rows, and `up` as many columns.
    pub fn correction(&mut self, rank: usize, down: &[f32], up: &[f32]) {
        self.0.extend((rank as u32).to_le_bytes());
        self.linear(down, &vec![0.0; rank]);
        self.linear(up, &vec![0.0; up.len() / rank]);
    }

    pub fn finish(self) -> Vec<u8> {
        [MAGIC, &(self.0.len() as u32).to_le_bytes(), &xxh3_64(&self.0).to_le_bytes(), &self.0].concat()
    }
}

/// The length of the whole file, from its first bytes.
pub fn stated_length(start: &[u8]) -> Option<usize> {
    Cursor(start.strip_prefix(MAGIC)?).count()?.checked_add(HEADER)
}

pub(super) struct Cursor<'a>(&'a [u8]);

impl<'a> Cursor<'a> {
    fn bytes(&mut self, count: usize) -> Option<&'a [u8]> {
        self.0.split_off(..count)
    }

    fn count(&mut self) -> Option<usize> {
        Some(u32::from_le_bytes(self.bytes(4)?.try_into().ok()?) as usize)
    }

    fn lanes(&mut self, floats: usize) -> Option<Vec<f32x4>> {
        Some(self.bytes(floats.checked_mul(4)?)?.chunks(16).map(bytemuck::pod_read_unaligned).collect())
    }

    fn piece(&mut self) -> Option<(Box<str>, f32)> {
        let length = self.bytes(1)?[0].into();
        let (text, score) =
            (std::str::from_utf8(self.bytes(length)?).ok()?, u16::from_le_bytes(self.bytes(2)?.try_into().ok()?));
        Some((text.into(), -f32::from(score) / SCORE_STEPS))
    }

    fn norm(&mut self) -> Option<Norm> {
        Some(Norm { gains: self.lanes(DIMENSIONS)?, biases: self.lanes(DIMENSIONS)? })
    }

    pub fn linear(&mut self, outputs: usize, inputs: usize) -> Option<Linear> {
        Some(Linear::new(self.lanes(outputs)?, self.lanes(outputs)?, self.bytes(outputs * inputs)?))
    }

    pub fn layer(&mut self) -> Option<Layer> {
        Some(Layer {
            attend: self.linear(3 * DIMENSIONS, DIMENSIONS)?,
            gather: self.linear(DIMENSIONS, DIMENSIONS)?,
            after_attention: self.norm()?,
            widen: self.linear(WIDENED, DIMENSIONS)?,
            narrow: self.linear(DIMENSIONS, WIDENED)?,
            after_widening: self.norm()?,
        })
    }

    fn corrected(&mut self, linear: &Linear) -> Option<Linear> {
        let ((outputs, inputs), rank) = (linear.shape(), self.count().filter(|rank| matches!(rank, 8 | 24))?);
        Some(linear.corrected(self.linear(rank, inputs)?, self.linear(outputs, rank)?))
    }

    /// The same layers, tuned for another task.
    pub fn corrected_layers(&mut self, layers: &[Layer]) -> Option<Vec<Layer>> {
        let corrected = |layer: &Layer| {
            Some(Layer {
                attend: self.corrected(&layer.attend)?,
                gather: self.corrected(&layer.gather)?,
                after_attention: layer.after_attention.clone(),
                widen: self.corrected(&layer.widen)?,
                narrow: self.corrected(&layer.narrow)?,
                after_widening: layer.after_widening.clone(),
            })
        };
        layers.iter().map(corrected).collect()
    }

    pub fn vector(&mut self) -> Option<Vector> {
        Vector::new(bytemuck::cast_slice(&self.lanes(DIMENSIONS)?).try_into().ok()?)
    }

    pub fn model(&mut self) -> Option<Model> {
        let (pieces, positions, layers) =
            (self.count().filter(|count| *count > UNKNOWN as usize)?, self.count()?, self.count()?);
        Some(Model {
            tokenizer: Tokenizer::new((0..pieces).map(|_| self.piece()).collect::<Option<_>>()?),
            embeddings: self.bytes(pieces.checked_mul(ROW)?)?.to_vec(),
            positions: self.lanes(positions.checked_mul(DIMENSIONS)?)?,
            after_embedding: self.norm()?,
            layers: (0..layers).map(|_| self.layer()).collect::<Option<_>>()?,
        })
    }
}

/// What follows the header, if the file is whole.
pub(super) fn content(file: &[u8]) -> Result<Cursor<'_>, Phrase> {
    match stated_length(file) {
        // A host may answer a missing file with its front page.
        None => Err(phrase!("meaning-missing")),
        Some(length) if file.len() < length => Err(phrase!("meaning-cut-off")),
        Some(_) if file[HEADER - 8..HEADER] != xxh3_64(&file[HEADER..]).to_le_bytes() => {
            Err(phrase!("meaning-corrupt"))
        }
        Some(_) => Ok(Cursor(&file[HEADER..])),
    }
}

impl Model {
    pub fn unpack(file: &[u8]) -> Result<Self, Phrase> {
        content(file)?.model().ok_or(phrase!("meaning-corrupt"))
    }
}
