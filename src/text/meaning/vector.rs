//! A text's place in the model's space, at a byte a dimension.

use wide::{i16x8, i32x4};

use super::DIMENSIONS;

#[derive(Clone, Debug, PartialEq)]
pub struct Vector {
    /// Two signed bytes a lane.
    pairs: [i16x8; DIMENSIONS / 16],
    inverse_length: f32,
}

/// A vector with a lane for each dimension, ready to be multiplied.
#[derive(Debug)]
pub struct Unfolded {
    lanes: [i16x8; DIMENSIONS / 8],
    inverse_length: f32,
}

impl Vector {
    pub fn new(values: &[f32; DIMENSIONS]) -> Option<Self> {
        let scale = 127.0 / values.iter().fold(0.0_f32, |most, value| most.max(value.abs()));
        Self::from_bytes(&values.map(|value| (value * scale).round() as i8 as u8))
    }

    /// `None` if they are not as many as the dimensions, or all zero.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let square: i32 = bytes.iter().map(|byte| i32::from(*byte as i8).pow(2)).sum();
        let pairs = bytemuck::try_pod_read_unaligned(bytes).ok().filter(|_| square > 0)?;
        Some(Self { pairs, inverse_length: (square as f32).sqrt().recip() })
    }

    pub fn bytes(&self) -> &[u8] {
        bytemuck::bytes_of(&self.pairs)
    }

    pub fn unfolded(&self) -> Unfolded {
        let mut lanes = [i16x8::ZERO; DIMENSIONS / 8];
        for (both, pair) in lanes.as_chunks_mut::<2>().0.iter_mut().zip(&self.pairs) {
            *both = [(*pair << 8) >> 8, *pair >> 8];
        }
        Unfolded { lanes, inverse_length: self.inverse_length }
    }
}

impl Unfolded {
    /// Their cosine once the direction of a third is taken out of both.
    pub(crate) fn cosine_beyond(&self, other: &Self, third: &Self) -> f32 {
        let (own, others) = (self.cosine(third), other.cosine(third));
        (self.cosine(other) - own * others) / ((1.0 - own * own) * (1.0 - others * others)).max(1e-4).sqrt()
    }

    pub fn cosine(&self, other: &Self) -> f32 {
        let (mut even, mut odd) = (i32x4::ZERO, i32x4::ZERO);
        for (a, b) in self.lanes.as_chunks::<4>().0.iter().zip(other.lanes.as_chunks::<4>().0) {
            even += a[0].dot(b[0]) + a[1].dot(b[1]);
            odd += a[2].dot(b[2]) + a[3].dot(b[3]);
        }
        (even + odd).reduce_add() as f32 * self.inverse_length * other.inverse_length
    }
}
