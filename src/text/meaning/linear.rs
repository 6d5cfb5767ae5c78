//! Matrix products, where the model spends its time. They run on 16-bit integers: their dot product is the widest
//! multiplication that WebAssembly's SIMD has.

use std::sync::Arc;

use bytemuck::{cast, cast_slice};
use wide::{f32x4, i16x8, i32x4};

/// The longest row, 1,536 wide, times a weight's 127 times this stays within 32 bits.
const LEVELS: f32 = 8_191.0;
/// A tile's sums and operands fill the sixteen registers that a processor has.
pub const TILE_ROWS: usize = 2;
const TILE_COLUMNS: usize = 4;
/// So many rows stay in the first cache while the weights go by.
const BLOCK_LANES: usize = 1_152;

/// Compiled for size, `splat` and arithmetic with a plain number both fill an array in a loop.
#[inline(always)]
pub fn all(value: f32) -> f32x4 {
    f32x4::from_array([value, value, value, value])
}

#[derive(Clone)]
pub struct Linear {
    /// For each tile of outputs, for each run of eight inputs, that tile's weights.
    weights: Arc<Vec<[i16x8; TILE_COLUMNS]>>,
    scales: Vec<f32x4>,
    biases: Vec<f32x4>,
    /// How many runs of eight inputs there are.
    depth: usize,
    /// Two thin layers, one after the other, whose output is added to its own.
    correction: Option<Box<[Linear; 2]>>,
}

impl Linear {
    /// `weights` has a row of signed bytes for each output.
    pub fn new(scales: Vec<f32x4>, biases: Vec<f32x4>, weights: &[u8]) -> Self {
        let (runs, depth) = (weights.as_chunks::<8>().0, weights.len() / 8 / (TILE_COLUMNS * scales.len()));
        let lanes = |run: &[u8; 8]| i16x8::from_array(run.map(|byte| i16::from(byte as i8)));
        let tile = |rows: &[[u8; 8]]| {
            (0..depth).map(|run| std::array::from_fn(|row| lanes(&rows[row * depth + run]))).collect::<Vec<_>>()
        };
        let weights = Arc::new(runs.chunks(TILE_COLUMNS * depth).flat_map(tile).collect());
        Self { weights, scales, biases, depth, correction: None }
    }

    /// How many outputs and inputs it has.
    pub fn shape(&self) -> (usize, usize) {
        (TILE_COLUMNS * self.scales.len(), 8 * self.depth)
    }

    /// The two share their weights.
    pub fn corrected(&self, down: Self, up: Self) -> Self {
        Self { correction: Some(Box::new([down, up])), ..self.clone() }
    }

    /// `input` holds a multiple of [`TILE_ROWS`] rows.
    pub fn apply(&self, input: &[f32x4]) -> Vec<f32x4> {
        let (width, depth) = (self.scales.len(), self.depth);
        let mut output = vec![f32x4::ZERO; input.len() / (2 * depth) * width];
        let rows = (BLOCK_LANES / depth).next_multiple_of(TILE_ROWS);
        let (mut block, mut steps) = (Vec::new(), Vec::new());
        for (input, output) in input.chunks(rows * 2 * depth).zip(output.chunks_mut(rows * width)) {
            quantise(input, depth, &mut block, &mut steps);
            for (column, weights) in self.weights.chunks_exact(depth).enumerate() {
                let (scale, bias) = (self.scales[column], self.biases[column]);
                for (pair, (rows, steps)) in block.chunks_exact(depth).zip(&steps).enumerate() {
                    let [first, second] = tile(rows, weights);
                    output[TILE_ROWS * pair * width + column] = first * scale * steps[0] + bias;
                    output[(TILE_ROWS * pair + 1) * width + column] = second * scale * steps[1] + bias;
                }
            }
        }
        if let Some([down, up]) = self.correction.as_deref() {
            output.iter_mut().zip(up.apply(&down.apply(input))).for_each(|(sum, step)| *sum += step);
        }
        output
    }
}

/// Rounds each row on a scale of its own, and lays the rows of a tile side by side.
fn quantise(input: &[f32x4], depth: usize, block: &mut Vec<[i16x8; TILE_ROWS]>, steps: &mut Vec<[f32x4; TILE_ROWS]>) {
    block.resize(input.len() / 2 / TILE_ROWS, [i16x8::ZERO; TILE_ROWS]);
    steps.resize(block.len() / depth, [f32x4::ZERO; TILE_ROWS]);
    for (place, row) in input.chunks_exact(2 * depth).enumerate() {
        let most = row.iter().fold(all(1e-9), |most, values| most.fast_max(values.abs()));
        let step = most.to_array().into_iter().fold(0.0, f32::max) / LEVELS;
        steps[place / TILE_ROWS][place % TILE_ROWS] = all(step);
        // Adding 1.5 × 2²³ leaves the nearest integer in a float's low bits. Two of those then share a lane.
        let (inverse, shift) = (all(step.recip()), all(12_582_912.0));
        let whole = |values: f32x4| cast::<_, i32x4>(values * inverse + shift);
        for (lanes, [low, high]) in block[place / TILE_ROWS * depth..].iter_mut().zip(cast_slice::<_, [f32x4; 2]>(row))
        {
            lanes[place % TILE_ROWS] = cast(whole(*low) & const { i32x4::splat(0xffff) } | whole(*high) << 16);
        }
    }
}

/// Spelt out, because the site is compiled for size and its loops are not unrolled.
#[inline(always)]
fn tile(rows: &[[i16x8; TILE_ROWS]], weights: &[[i16x8; TILE_COLUMNS]]) -> [f32x4; TILE_ROWS] {
    let [mut a0, mut a1, mut a2, mut a3, mut b0, mut b1, mut b2, mut b3] = [i32x4::ZERO; 8];
    for (&[a, b], w) in rows.iter().zip(weights) {
        (a0, b0) = (a0 + a.dot(w[0]), b0 + b.dot(w[0]));
        (a1, b1) = (a1 + a.dot(w[1]), b1 + b.dot(w[1]));
        (a2, b2) = (a2 + a.dot(w[2]), b2 + b.dot(w[2]));
        (a3, b3) = (a3 + a.dot(w[3]), b3 + b.dot(w[3]));
    }
    [totals([a0, a1, a2, a3]), totals([b0, b1, b2, b3])]
}

#[inline(always)]
fn totals(sums: [i32x4; 4]) -> f32x4 {
    let [a, b, c, d] = i32x4::transpose(sums);
    f32x4::from_i32x4(a + b + c + d)
}
