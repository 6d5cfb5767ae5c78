//! DeBERTa's forward pass over two texts. It differs from BERT's in its attention, which weighs how far apart two
//! tokens are, and not where each stands.

use std::sync::OnceLock;

use bytemuck::{cast_slice, cast_slice_mut};
use wide::f32x4;

use super::{
    Model,
    encoder::{Layer, WIDTH, gelu},
    linear::{Linear, TILE_ROWS, all},
    pack::dequantised,
};

const HEADS: usize = 6;
type Head = [f32x4; WIDTH / HEADS];
/// A token's, or a distance's, queries, keys and values.
type Projected = [[Head; HEADS]; 3];

/// The layers of one tuning. The vocabulary and the distances are a [`Model`]'s, whose positions are the distances, from
/// the most negative up.
pub(super) struct Entailment {
    pub layers: Vec<Layer>,
    /// For each layer, the distances as it projects them. They are worked out at its first use.
    distances: OnceLock<Vec<Vec<f32x4>>>,
    pub pool: Linear,
    decide: Linear,
}

impl Entailment {
    pub fn new(layers: Vec<Layer>, pool: Linear, decide: Linear) -> Self {
        Self { layers, distances: OnceLock::new(), pool, decide }
    }

    /// Two sets of three logits, each padded to four. `None` if the vocabulary does not cover a text.
    pub fn read(&self, model: &Model, first: &str, second: &str) -> Option<[[f32; 4]; 2]> {
        let distances =
            self.distances.get_or_init(|| self.layers.iter().map(|it| it.attend.apply(&model.positions)).collect());
        // Together they must not reach past the farthest distance.
        let limit = model.positions.len() / WIDTH / 4;
        let mut tokens = model.tokens(first, limit)?;
        tokens.extend(model.tokens(second, limit)?.into_iter().skip(1));
        let mut state: Vec<f32x4> = tokens.iter().flat_map(|token| dequantised(&model.embeddings, *token)).collect();
        state.resize(state.len().next_multiple_of(TILE_ROWS * WIDTH), f32x4::ZERO);
        model.after_embedding.apply(&mut state);
        for (layer, distances) in self.layers.iter().zip(distances) {
            layer.apply(&mut state, |projected, attended| {
                attend(&cast_slice(projected)[..tokens.len()], cast_slice(distances), cast_slice_mut(attended));
            });
        }
        let pooled: Vec<f32x4> = self.pool.apply(&state[..TILE_ROWS * WIDTH]).into_iter().map(gelu).collect();
        let logits = self.decide.apply(&pooled);
        Some([logits[0].to_array(), logits[1].to_array()])
    }
}

fn attend(tokens: &[Projected], distances: &[Projected], output: &mut [[Head; HEADS]]) {
    let scale = ((3 * 4 * WIDTH / HEADS) as f32).sqrt().recip();
    let mut weights = vec![0.0; tokens.len()];
    for head in 0..HEADS {
        for (place, ([queries, ..], output)) in tokens.iter().zip(&mut *output).enumerate() {
            let apart = distances[..=distances.len() / 2 + place].iter().rev();
            for ((weight, [_, keys, _]), [far_queries, far_keys, _]) in weights.iter_mut().zip(tokens).zip(apart) {
                *weight = scale * affinity(&queries[head], &keys[head], &far_queries[head], &far_keys[head]);
            }
            softmax(&mut weights);
            for (weight, [.., values]) in weights.iter().zip(tokens) {
                add_scaled(&mut output[head], &values[head], all(*weight));
            }
        }
    }
}

/// Four lanes a step, here and below, because the site is compiled for size and its loops are not unrolled.
#[inline(always)]
fn affinity(query: &Head, key: &Head, far_query: &Head, far_key: &Head) -> f32 {
    let mut sum = f32x4::ZERO;
    let mut at = 0;
    while at < WIDTH / HEADS {
        sum += query[at] * (key[at] + far_key[at])
            + key[at] * far_query[at]
            + (query[at + 1] * (key[at + 1] + far_key[at + 1]) + key[at + 1] * far_query[at + 1])
            + (query[at + 2] * (key[at + 2] + far_key[at + 2]) + key[at + 2] * far_query[at + 2])
            + (query[at + 3] * (key[at + 3] + far_key[at + 3]) + key[at + 3] * far_query[at + 3]);
        at += 4;
    }
    sum.reduce_add()
}

#[inline(always)]
fn add_scaled(sum: &mut Head, values: &Head, weight: f32x4) {
    let mut at = 0;
    while at < WIDTH / HEADS {
        sum[at] += values[at] * weight;
        sum[at + 1] += values[at + 1] * weight;
        sum[at + 2] += values[at + 2] * weight;
        sum[at + 3] += values[at + 3] * weight;
        at += 4;
    }
}

pub(super) fn softmax(values: &mut [f32]) {
    let most = values.iter().copied().fold(f32::MIN, f32::max);
    let mut total = 0.0;
    for value in values.iter_mut() {
        *value = (*value - most).exp();
        total += *value;
    }
    for value in values {
        *value /= total;
    }
}
