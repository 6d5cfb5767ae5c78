//! Every weight and threshold of the analysis.

use crate::board::Time;

pub struct Config {
    /// How many of the newest cards count as recent.
    pub recent_cards: usize,
    pub points_per_restatement: i32,
    pub max_restatement_points: i32,
    pub loop_points: i32,
    pub oxygen_per_point: u32,
    /// Above this score the board is circling, and prompts get friction.
    pub moderate_friction_above: f32,
    pub strong_friction_above: f32,
    pub turns_between_friction: usize,
    pub trend_cards: usize,
    pub trend_slope: f32,
    pub converging_restatements: usize,
    pub synthesis_rest: Time,
    /// The share by which the card or link count must move for the board to count as changed.
    pub significant_change: f32,
    pub top_keywords: usize,
}

pub const CONFIG: Config = Config {
    recent_cards: crate::text::index::BATCH,
    points_per_restatement: 2,
    max_restatement_points: 6,
    loop_points: 3,
    oxygen_per_point: 15,
    moderate_friction_above: 3.0,
    strong_friction_above: 4.5,
    turns_between_friction: 3,
    trend_cards: 5,
    trend_slope: 0.10,
    converging_restatements: 3,
    synthesis_rest: 60_000,
    significant_change: 0.10,
    top_keywords: 10,
};
