//! How likely the device finds a repeat, and when its doubts are too many to be chance.
//!
//! The numbers were set on the boards that `examples/tuning/` keeps for calibration.

use super::evidence::Bond;
use crate::{board::sorting::SharedSort, text::meaning::judge::Odds};

/// From this likelihood on, the user is asked "Same point?".
const WORTH_ASKING: f32 = 0.25;
/// The mean cosine of private notes with their question.
pub(super) const USUAL_ECHO: f32 = 0.25;
/// So many of a board's likeliest pairs tell whether it circles.
const TELLING_PAIRS: usize = 5;
/// The size of the boards that the numbers were set on. A larger one has more pairs that are alike by chance.
const USUAL_CARDS: f32 = 25.0;

/// Two cosines of a pair of cards, without what each owes to the question.
#[derive(Clone, Copy, Debug)]
pub(super) struct Likeness {
    pub in_point: f32,
    pub in_subject: f32,
}

impl Likeness {
    /// `odds` are the entailment model's, which reads only English.
    pub fn same_point(self, odds: Option<Odds>) -> f32 {
        let Self { in_point, in_subject } = self;
        let logit = match odds {
            Some(Odds { at_one, .. }) => 3.0 * in_point + 2.2 * in_subject + 0.7 * (at_one / (1.0 - at_one)).ln() - 3.0,
            None => 6.0 * in_point + 2.0 * in_subject - 4.4,
        };
        // Never certain, which sets it apart from a restatement.
        (1.0 + (-logit).exp()).recip().min(0.99)
    }
}

/// A bond that joins two points claims that all these `pairs` of their cards are alike, so it must be surer.
pub(super) fn is_worth_asking(bond: &Bond, pairs: usize) -> bool {
    bond.likelihood >= (WORTH_ASKING * (pairs as f32).cbrt()).min(0.9)
}

/// Every pair that the device has weighed, most of them too unlikely to ask about.
#[derive(Debug, Default)]
pub(super) struct Hints {
    pub pairs: Vec<Bond>,
    /// The mean cosine of the cards with the question. Cards that all echo it are also more like each other.
    pub echo: f32,
}

impl Hints {
    pub fn seem_to_circle(&self, is_open: impl Fn(&Bond) -> bool, cards: usize) -> bool {
        let mut likelihoods: Vec<f32> = self.pairs.iter().filter(|it| is_open(it)).map(|it| it.likelihood).collect();
        likelihoods.sort_shared_by(|a, b| b.total_cmp(a));
        let by_chance = (0.78 + 2.46 * self.echo.max(0.0)) * (cards as f32 / USUAL_CARDS).max(1.0).sqrt();
        likelihoods.iter().take(TELLING_PAIRS).sum::<f32>() > by_chance
    }
}
