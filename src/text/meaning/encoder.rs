//! BERT's forward pass, then the mean of its tokens. Texts are laid end to end, so none is padded.

use bytemuck::cast_slice;
use wide::f32x4;

use super::{
    DIMENSIONS, Reading, Vector, hash,
    linear::{Linear, TILE_ROWS, all},
    pack::dequantised,
    tokenizer::Tokenizer,
};
use crate::text::markdown;

/// A token's row, in lanes.
pub(super) const WIDTH: usize = DIMENSIONS / 4;
const HEAD: usize = WIDTH / 12;
/// Far more than the tokens that the model reads of a text.
const MAX_CHARS: usize = 2_000;

#[derive(Clone)]
pub(super) struct Norm {
    pub gains: Vec<f32x4>,
    pub biases: Vec<f32x4>,
}

pub(super) struct Layer {
    /// Queries, keys and values, side by side.
    pub attend: Linear,
    pub gather: Linear,
    pub after_attention: Norm,
    pub widen: Linear,
    pub narrow: Linear,
    pub after_widening: Norm,
}

pub struct Model {
    pub(super) tokenizer: Tokenizer,
    /// As the pack has them.
    pub(super) embeddings: Vec<u8>,
    pub(super) positions: Vec<f32x4>,
    pub(super) after_embedding: Norm,
    pub(super) layers: Vec<Layer>,
}

impl Model {
    /// Several texts at once go faster than one by one.
    pub fn read(&self, texts: &[impl AsRef<str>]) -> Vec<Reading> {
        self.read_under(&[], texts)
    }

    pub(super) fn tokens(&self, markdown: &str, limit: usize) -> Option<Vec<u32>> {
        self.tokenizer.tokens(&markdown::plain(markdown::head(markdown, MAX_CHARS)), limit)
    }

    /// With `top` in place of as many of its own last layers.
    pub(super) fn read_under(&self, top: &[Layer], texts: &[impl AsRef<str>]) -> Vec<Reading> {
        let tokens = |text: &str| self.tokens(text, self.positions.len() / WIDTH);
        let texts: Vec<_> =
            texts.iter().map(|text| (hash(text.as_ref()), tokens(text.as_ref()).unwrap_or_default())).collect();
        let lengths: Vec<usize> = texts.iter().map(|(_, tokens)| tokens.len()).collect();
        let mut state = Vec::new();
        for (token, position) in texts.iter().flat_map(|(_, tokens)| tokens.iter().zip(self.positions.chunks(WIDTH))) {
            state.extend(dequantised(&self.embeddings, *token).zip(position).map(|(piece, position)| piece + position));
        }
        state.resize(state.len().next_multiple_of(TILE_ROWS * WIDTH), f32x4::ZERO);
        self.after_embedding.apply(&mut state);
        for layer in self.layers[..self.layers.len().saturating_sub(top.len())].iter().chain(top) {
            layer.apply(&mut state, |projected, attended| attend_each(&lengths, projected, attended));
        }
        let mut rows = state.chunks(WIDTH);
        let pooled = |(hash, tokens): &(u64, Vec<u32>)| {
            let mut sum = [f32x4::ZERO; WIDTH];
            rows.by_ref().take(tokens.len()).for_each(|row| add(&mut sum, row));
            Reading(*hash, Vector::new(bytemuck::cast_ref(&sum)).map(Box::new))
        };
        texts.iter().map(pooled).collect()
    }
}

fn add(sums: &mut [f32x4], values: &[f32x4]) {
    sums.iter_mut().zip(values).for_each(|(sum, value)| *sum += value);
}

impl Norm {
    pub fn apply(&self, state: &mut [f32x4]) {
        let mean = |sum: f32x4| sum.reduce_add() / DIMENSIONS as f32;
        for row in state.chunks_exact_mut(WIDTH) {
            let centre = all(mean(row.iter().fold(f32x4::ZERO, |sum, value| sum + value)));
            let variance = mean(row.iter().fold(f32x4::ZERO, |sum, value| sum + (*value - centre) * (*value - centre)));
            let scale = all((variance + 1e-12).sqrt().recip());
            for ((value, gain), bias) in row.iter_mut().zip(&self.gains).zip(&self.biases) {
                *value = (*value - centre) * scale * gain + bias;
            }
        }
    }
}

impl Layer {
    /// `attend` takes each token's queries, keys and values, and fills in what the token gathers from the others.
    pub fn apply(&self, state: &mut [f32x4], attend: impl FnOnce(&[f32x4], &mut [f32x4])) {
        let mut attended = vec![f32x4::ZERO; state.len()];
        attend(&self.attend.apply(state), &mut attended);
        add(state, &self.gather.apply(&attended));
        self.after_attention.apply(state);
        let mut wide = self.widen.apply(state);
        wide.iter_mut().for_each(|value| *value = gelu(*value));
        add(state, &self.narrow.apply(&wide));
        self.after_widening.apply(state);
    }
}

fn attend_each(lengths: &[usize], projected: &[f32x4], attended: &mut [f32x4]) {
    let mut start = 0;
    for length in lengths {
        let end = start + length;
        attend(cast_slice(&projected[3 * WIDTH * start..3 * WIDTH * end]), &mut attended[WIDTH * start..WIDTH * end]);
        start = end;
    }
}

type Head = [f32x4; HEAD];

/// For one text: each token's queries, keys and values, a head at a time.
fn attend(tokens: &[[[Head; WIDTH / HEAD]; 3]], output: &mut [f32x4]) {
    let scale = ((4 * HEAD) as f32).sqrt().recip();
    // The lanes past the last token weigh nothing.
    let mut weights = vec![f32x4::ZERO; tokens.len().div_ceil(4)];
    let outputs = bytemuck::cast_slice_mut::<_, [Head; WIDTH / HEAD]>(output);
    for head in 0..WIDTH / HEAD {
        for ([queries, ..], output) in tokens.iter().zip(&mut *outputs) {
            let scores: &mut [f32] = bytemuck::cast_slice_mut(&mut weights);
            scores.fill(-1e30);
            let mut most = f32::MIN;
            for (score, [_, keys, _]) in scores.iter_mut().zip(tokens) {
                let (q, k) = (&queries[head], &keys[head]);
                let (first, second) = (
                    q[0] * k[0] + q[1] * k[1] + (q[2] * k[2] + q[3] * k[3]),
                    q[4] * k[4] + q[5] * k[5] + (q[6] * k[6] + q[7] * k[7]),
                );
                *score = (first + second).reduce_add() * scale;
                most = if *score > most { *score } else { most };
            }
            weights.iter_mut().for_each(|weight| *weight = (*weight - all(most)).fast_max(all(-80.0)).exp());
            let inverse = weights.iter().fold(f32x4::ZERO, |sum, weight| sum + weight).reduce_add().recip();
            let mut sum = [f32x4::ZERO; HEAD];
            for (weight, [.., values]) in cast_slice::<_, f32>(&weights).iter().zip(tokens) {
                let (v, w, s) = (&values[head], all(weight * inverse), sum);
                sum = [
                    s[0] + v[0] * w,
                    s[1] + v[1] * w,
                    s[2] + v[2] * w,
                    s[3] + v[3] * w,
                    s[4] + v[4] * w,
                    s[5] + v[5] * w,
                    s[6] + v[6] * w,
                    s[7] + v[7] * w,
                ];
            }
            output[head] = sum;
        }
    }
}

/// By a formula for the error function that needs no exponential, and is within 0.0005 of it.
#[inline(always)]
pub(super) fn gelu(value: f32x4) -> f32x4 {
    let x = (value.abs() * all(std::f32::consts::FRAC_1_SQRT_2)).fast_min(all(10.0));
    let base = (((x * all(0.078_108) + all(0.000_972)) * x + all(0.230_389)) * x + all(0.278_393)) * x + all(1.0);
    let erf = all(1.0) - all(1.0) / ((base * base) * (base * base));
    (value + value.abs() * erf) * all(0.5)
}
