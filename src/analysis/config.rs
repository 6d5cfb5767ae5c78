//! Every weight and threshold of the analysis.

use crate::board::Time;

pub struct Config {
    /// How many of the newest cards count as recent.
    pub recent_cards: usize,
    pub points_per_restatement: i32,
    pub max_restatement_points: i32,
    pub loop_points: i32,
    pub stagnation_points: i32,
    pub stagnant_turns: usize,
    pub agreement_points: i32,
    /// A tag on more recent cards than this is saturated.
    pub tag_saturation: usize,
    pub max_tag_points: i32,
    pub echo_points: i32,
    pub echo_percent: usize,
    pub friction_accepted_points: i32,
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
    pub attractors: Attractors,
}

pub struct Attractors {
    pub min_cards: usize,
    pub min_score: f32,
    pub most: usize,
    pub hub_degree: u32,
    /// A link is recent if it is among the last so many things made.
    pub recent_actions: u64,
    /// For links, recent links, selections, and sends with pins.
    pub weights: [f32; 4],
    /// The count at which each of the last three is full. Links are measured against the most linked card.
    pub full_at: [u32; 3],
    pub max_penalty: f32,
}

pub const CONFIG: Config = Config {
    recent_cards: crate::text::index::BATCH,
    points_per_restatement: 2,
    max_restatement_points: 6,
    loop_points: 3,
    stagnation_points: 2,
    stagnant_turns: 3,
    agreement_points: 1,
    tag_saturation: 5,
    max_tag_points: 2,
    echo_points: 2,
    echo_percent: 60,
    friction_accepted_points: -1,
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
    attractors: Attractors {
        min_cards: 8,
        min_score: 0.1,
        most: 12,
        hub_degree: 4,
        recent_actions: 20,
        weights: [0.30, 0.25, 0.25, 0.20],
        full_at: [5, 10, 5],
        max_penalty: 0.30,
    },
};
