//! Toy packs of the meaning model: the real format and code, with a few words and layers that change little.

use std::sync::LazyLock;

use kairos::text::meaning::{
    DIMENSIONS,
    pack::{WIDENED, Writer},
};

/// The words of each row mean the same.
const SYNONYMS: [&[&str]; 4] =
    [&["▁hire", "▁embaucher"], &["▁slowly", "▁lentement"], &["▁bake", "▁cuire"], &["▁bread", "▁pain"]];

pub fn random(rng: &mut fastrand::Rng, count: usize, scale: f32) -> Vec<f32> {
    (0..count).map(|_| scale * (rng.f32() - 0.5)).collect()
}

pub fn toy(layers: usize) -> Vec<u8> {
    toy_knowing(&SYNONYMS, layers)
}

pub fn toy_knowing(synonyms: &[&[&str]], layers: usize) -> Vec<u8> {
    let rng = &mut fastrand::Rng::with_seed(1);
    let letters: Vec<String> = ["<s>", "<pad>", "</s>", "<unk>", "▁"]
        .map(String::from)
        .into_iter()
        .chain(('a'..='z').map(String::from))
        .collect();
    let mut pieces: Vec<(&str, f32, Vec<f32>)> =
        letters.iter().map(|letter| (letter.as_str(), -9.0, random(rng, DIMENSIONS, 1.0))).collect();
    for words in synonyms {
        let meaning = random(rng, DIMENSIONS, 1.0);
        pieces.extend(words.iter().map(|word| (*word, -5.0, meaning.clone())));
    }
    // The markers at each end cancel out.
    pieces[2].2 = pieces[0].2.iter().map(|value| -value).collect();
    let pieces: Vec<_> = pieces.iter().map(|(text, score, meaning)| (*text, *score, &meaning[..])).collect();
    let (mut writer, norm) =
        (Writer::new(&pieces, &[0.0; 16 * DIMENSIONS], layers), [[1.0; DIMENSIONS], [0.0; DIMENSIONS]].concat());
    writer.floats(&norm);
    for _ in 0..layers {
        for (outputs, inputs, ends_block) in [
            (3 * DIMENSIONS, DIMENSIONS, false),
            (DIMENSIONS, DIMENSIONS, true),
            (WIDENED, DIMENSIONS, false),
            (DIMENSIONS, WIDENED, true),
        ] {
            writer.linear(&random(rng, outputs * inputs, 0.2), &random(rng, outputs, 0.1));
            writer.floats(if ends_block { &norm } else { &[] });
        }
    }
    writer.finish()
}

pub static TOY_PACK: LazyLock<Vec<u8>> = LazyLock::new(|| toy(0));
