//! `./dev models`: packs the meaning model from its published weights and tokenizer.

use std::{error::Error, fs, path::PathBuf};

use kairos::text::meaning::{
    DIMENSIONS, Model,
    pack::{MEGABYTES, Writer},
};
use safetensors::SafeTensors;

const LAYERS: usize = 12;
/// How many tokens of a text the model was trained to read.
const POSITIONS: usize = 128;
const SPECIAL_PIECES: usize = 4;
/// Every piece that is spelt in ASCII and these is kept, so English and French are cut as the whole model cuts them.
const FRENCH: &str = "▁àâçéèêëîïôùûœÀÂÇÉÈÊÎÔŒ’‘“”«»–—…€£°";
/// Kept as letters only, for the names that English and French borrow.
const BORROWED: &str = "äöüÿæáíóúñãõåøßÁÄËÏÑÖÙÛÜÆ•·→←×±§©®";

type Fallible<T> = Result<T, Box<dyn Error>>;

fn main() -> Fallible<()> {
    let [source, target] = &std::env::args_os().skip(1).map(PathBuf::from).collect::<Vec<_>>()[..] else {
        return Err("usage: pack FOLDER_OF_THE_MODEL FILE".into());
    };
    let weights = fs::read(source.join("model.safetensors"))?;
    let tokenizer: serde_json::Value = serde_json::from_slice(&fs::read(source.join("tokenizer.json"))?)?;
    let pack = pack(
        &SafeTensors::deserialize(&weights)?,
        &serde_json::from_value::<Vec<_>>(tokenizer["model"]["vocab"].clone())?,
    )?;
    Model::unpack(&pack).map_err(|why| why.key)?;
    if pack.len().div_ceil(1_000_000) != MEGABYTES {
        return Err(format!("the pack has {} bytes, and users are told {MEGABYTES} MB", pack.len()).into());
    }
    Ok(fs::write(target, pack)?)
}

fn pack(tensors: &SafeTensors, vocabulary: &[(String, f32)]) -> Fallible<Vec<u8>> {
    let floats = |name: String| -> Fallible<Vec<f32>> {
        Ok(tensors.tensor(&name)?.data().as_chunks().0.iter().copied().map(f32::from_le_bytes).collect())
    };
    let embedding = |name: &str| floats(format!("embeddings.{name}"));
    let (words, mut positions) = (embedding("word_embeddings.weight")?, embedding("position_embeddings.weight")?);
    positions.truncate(POSITIONS * DIMENSIONS);
    // Every token is of the first type.
    positions
        .iter_mut()
        .zip(embedding("token_type_embeddings.weight")?[..DIMENSIONS].iter().cycle())
        .for_each(|(sum, part)| *sum += part);

    let is_kept = |(place, (piece, _)): &(usize, &(String, f32))| {
        let is_borrowed = piece.chars().count() == 1 && BORROWED.contains(piece);
        *place < SPECIAL_PIECES || is_borrowed || piece.chars().all(|c| c.is_ascii_graphic() || FRENCH.contains(c))
    };
    let kept = vocabulary.iter().enumerate().filter(is_kept);
    let pieces: Vec<_> = kept
        .map(|(place, (piece, score))| (piece.as_str(), *score, &words[place * DIMENSIONS..][..DIMENSIONS]))
        .collect();

    let mut writer = Writer::new(&pieces, &positions, LAYERS);
    writer.floats(&[embedding("LayerNorm.weight")?, embedding("LayerNorm.bias")?].concat());
    for layer in 0..LAYERS {
        let joined = |parts: &[&str], kind: &str| -> Fallible<Vec<f32>> {
            Ok(parts
                .iter()
                .map(|part| floats(format!("encoder.layer.{layer}.{part}.{kind}")))
                .collect::<Fallible<Vec<_>>>()?
                .concat())
        };
        let attention = ["attention.self.query", "attention.self.key", "attention.self.value"];
        for parts in [
            &attention[..],
            &["attention.output.dense"],
            &["attention.output.LayerNorm"],
            &["intermediate.dense"],
            &["output.dense"],
            &["output.LayerNorm"],
        ] {
            let (weights, biases) = (joined(parts, "weight")?, joined(parts, "bias")?);
            if parts[0].ends_with("Norm") {
                writer.floats(&[weights, biases].concat())
            } else {
                writer.linear(&weights, &biases)
            }
        }
    }
    Ok(writer.finish())
}
