//! `./dev models`: packs the meaning model and the judge, from published weights and those in `examples/tuning/`.

use std::{
    error::Error,
    fs,
    path::{Path, PathBuf},
};

use kairos::text::meaning::{
    DIMENSIONS, Model,
    judge::{self, Judge},
    pack::{self, Writer},
};
use safetensors::{Dtype, SafeTensors};

const LAYERS: usize = 12;
/// How many tokens a model reads at once.
const POSITIONS: usize = 128;
/// The width of the corrections for conversations.
const TALK_RANK: usize = 8;
const SPECIAL_PIECES: usize = 4;
/// Every piece that is spelt in ASCII and these is kept, so English and French are cut as the whole model cuts them.
const FRENCH: &str = "▁àâçéèêëîïôùûœÀÂÇÉÈÊÎÔŒ’‘“”«»–—…€£°";
/// Kept as letters only, for the names that English and French borrow.
const BORROWED: &str = "äöüÿæáíóúñãõåøßÁÄËÏÑÖÙÛÜÆ•·→←×±§©®";

type Fallible<T> = Result<T, Box<dyn Error>>;

fn main() -> Fallible<()> {
    let (file, megabytes, target) = match &std::env::args_os().skip(1).map(PathBuf::from).collect::<Vec<_>>()[..] {
        [meaning, target] => (pack_meaning(meaning)?, pack::MEGABYTES, target.clone()),
        [meaning, entailment, target] => (pack_judge(meaning, entailment)?, judge::MEGABYTES, target.clone()),
        _ => return Err("usage: pack FOLDER_OF_THE_MEANING_MODEL [FOLDER_OF_THE_ENTAILMENT_MODEL] FILE".into()),
    };
    if file.len().div_ceil(1_000_000) != megabytes {
        return Err(format!("the pack has {} bytes, and users are told {megabytes} MB", file.len()).into());
    }
    Ok(fs::write(target, file)?)
}

fn pack_meaning(folder: &Path) -> Fallible<Vec<u8>> {
    let published = fs::read(folder.join("model.safetensors"))?;
    let weights = Weights { published: SafeTensors::deserialize(&published)?, tuned: None };
    let mut positions = weights.floats("embeddings.position_embeddings.weight")?;
    positions.truncate(POSITIONS * DIMENSIONS);
    // Every token is of the first type.
    let types = weights.floats("embeddings.token_type_embeddings.weight")?;
    for (sum, part) in positions.iter_mut().zip(types[..DIMENSIONS].iter().cycle()) {
        *sum += part;
    }
    let mut writer = start(folder, &weights.floats("embeddings.word_embeddings.weight")?, &positions)?;
    writer.floats(&weights.norm("embeddings.LayerNorm")?);
    for layer in 0..LAYERS {
        weights.write_layer(&mut writer, &format!("encoder.layer.{layer}"), "")?;
    }
    let file = writer.finish();
    Model::unpack(&file).map_err(|why| why.key)?;
    Ok(file)
}

fn pack_judge(meaning: &Path, entailment: &Path) -> Fallible<Vec<u8>> {
    let published = fs::read(entailment.join("model.safetensors"))?;
    let tuned = SafeTensors::deserialize(include_bytes!("tuning/pairs.safetensors"))?;
    let weights = Weights { published: SafeTensors::deserialize(&published)?, tuned: Some(&tuned) };
    let mut words = weights.floats("deberta.embeddings.word_embeddings.weight")?;
    // The tokenizer starts a text with the first piece, and this model with its second.
    words.copy_within(DIMENSIONS..2 * DIMENSIONS, 0);
    let mut writer = start(entailment, &words, &distances(&weights)?)?;
    writer.floats(&weights.norm("deberta.embeddings.LayerNorm")?);
    for layer in 0..LAYERS {
        weights.write_layer(&mut writer, &format!("deberta.encoder.layer.{layer}"), "_proj")?;
    }
    weights.write_linear(&mut writer, &["pooler.dense".into()])?;
    write_head(&mut writer, &tuned)?;

    let published = fs::read(meaning.join("model.safetensors"))?;
    let tuned = SafeTensors::deserialize(include_bytes!("tuning/points.safetensors"))?;
    let weights = Weights { published: SafeTensors::deserialize(&published)?, tuned: Some(&tuned) };
    let own_layers = LAYERS - judge::POINT_LAYERS..LAYERS;
    for layer in own_layers.clone() {
        weights.write_layer(&mut writer, &format!("encoder.layer.{layer}"), "")?;
    }

    let stances = SafeTensors::deserialize(include_bytes!("tuning/stances.safetensors"))?;
    for layer in 0..LAYERS {
        write_corrections(&mut writer, &stances, &format!("model.deberta.encoder.layer.{layer}"), "_proj")?;
    }
    write_head(&mut writer, &stances)?;
    let acts = SafeTensors::deserialize(include_bytes!("tuning/acts.safetensors"))?;
    for layer in own_layers {
        write_corrections(&mut writer, &acts, &format!("model.encoder.layer.{layer}"), "")?;
    }
    writer.floats(&floats(&acts, "prototypes")?);
    let file = writer.finish();
    Judge::unpack(&file).map_err(|why| why.key)?;
    Ok(file)
}

/// Each set of three outputs is padded to four.
fn write_head(writer: &mut Writer, tuned: &SafeTensors) -> Fallible<()> {
    let [rows, biases] = [floats(tuned, "head.weight")?, floats(tuned, "head.bias")?].map(|values| {
        let padding = vec![0.0; values.len() / 6];
        values.chunks(values.len() / 2).flat_map(|set| [set, &padding].concat()).collect::<Vec<_>>()
    });
    writer.linear(&rows, &biases);
    Ok(())
}

/// Queries, keys and values are one layer in the pack, so their corrections are laid along one diagonal.
fn write_corrections(writer: &mut Writer, tuned: &SafeTensors, layer: &str, ending: &str) -> Fallible<()> {
    let attention = ["query", "key", "value"].map(|it| format!("attention.self.{it}{ending}")).to_vec();
    let others = ["attention.output.dense", "intermediate.dense", "output.dense"].map(|it| vec![it.to_owned()]);
    for names in [attention].into_iter().chain(others) {
        let (mut down, mut up) = (Vec::new(), Vec::new());
        for (place, name) in names.iter().enumerate() {
            down.extend(floats(tuned, &format!("{layer}.{name}.down"))?);
            for own in floats(tuned, &format!("{layer}.{name}.up"))?.chunks(TALK_RANK) {
                let mut row = vec![0.0; names.len() * TALK_RANK];
                row[place * TALK_RANK..][..TALK_RANK].copy_from_slice(own);
                up.extend(row);
            }
        }
        writer.correction(names.len() * TALK_RANK, &down, &up);
    }
    Ok(())
}

/// The embeddings of the distances that two tokens can lie apart, normalised as the model does before each use.
fn distances(weights: &Weights) -> Fallible<Vec<f32>> {
    let table = weights.floats("deberta.encoder.rel_embeddings.weight")?;
    let norm = weights.norm("deberta.encoder.LayerNorm")?;
    let (gains, biases) = norm.split_at(DIMENSIONS);
    let near = &table[table.len() / 2 - POSITIONS * DIMENSIONS..][..2 * POSITIONS * DIMENSIONS];
    let normalised = |row: &[f32]| -> Vec<f32> {
        let mean = row.iter().sum::<f32>() / DIMENSIONS as f32;
        let spread = (row.iter().map(|value| (value - mean).powi(2)).sum::<f32>() / DIMENSIONS as f32 + 1e-7).sqrt();
        row.iter().zip(gains).zip(biases).map(|((value, gain), bias)| (value - mean) / spread * gain + bias).collect()
    };
    Ok(near.chunks(DIMENSIONS).flat_map(normalised).collect())
}

/// A writer that has the vocabulary and the positions.
fn start(folder: &Path, words: &[f32], positions: &[f32]) -> Fallible<Writer> {
    let tokenizer: serde_json::Value = serde_json::from_slice(&fs::read(folder.join("tokenizer.json"))?)?;
    let vocabulary: Vec<(String, f32)> = serde_json::from_value(tokenizer["model"]["vocab"].clone())?;
    let is_kept = |(place, (piece, _)): &(usize, &(String, f32))| {
        let is_borrowed = piece.chars().count() == 1 && BORROWED.contains(piece);
        *place < SPECIAL_PIECES || is_borrowed || piece.chars().all(|c| c.is_ascii_graphic() || FRENCH.contains(c))
    };
    let kept = vocabulary.iter().enumerate().filter(is_kept);
    let pieces: Vec<_> = kept
        .map(|(place, (piece, score))| (piece.as_str(), *score, &words[place * DIMENSIONS..][..DIMENSIONS]))
        .collect();
    Ok(Writer::new(&pieces, positions, LAYERS))
}

fn floats(tensors: &SafeTensors, name: &str) -> Fallible<Vec<f32>> {
    let tensor = tensors.tensor(name)?;
    Ok(match tensor.dtype() {
        Dtype::F16 => tensor.data().as_chunks().0.iter().map(|two| half::f16::from_le_bytes(*two).into()).collect(),
        _ => tensor.data().as_chunks().0.iter().copied().map(f32::from_le_bytes).collect(),
    })
}

struct Weights<'a> {
    published: SafeTensors<'a>,
    /// For some of the linear layers, two thin matrices whose product is added to the published one.
    tuned: Option<&'a SafeTensors<'a>>,
}

impl Weights<'_> {
    fn floats(&self, name: &str) -> Fallible<Vec<f32>> {
        floats(&self.published, name)
    }

    fn norm(&self, name: &str) -> Fallible<Vec<f32>> {
        Ok([self.floats(&format!("{name}.weight"))?, self.floats(&format!("{name}.bias"))?].concat())
    }

    fn matrix(&self, name: &str) -> Fallible<Vec<f32>> {
        let mut matrix = self.floats(&format!("{name}.weight"))?;
        let thin = |part: &str| floats(self.tuned?, &format!("model.{name}.{part}")).ok();
        let Some((up, down)) = thin("up").zip(thin("down")) else { return Ok(matrix) };
        let outputs = self.floats(&format!("{name}.bias"))?.len();
        let inputs = matrix.len() / outputs;
        for (row, shares) in matrix.chunks_mut(inputs).zip(up.chunks(up.len() / outputs)) {
            for (share, direction) in shares.iter().zip(down.chunks(inputs)) {
                row.iter_mut().zip(direction).for_each(|(weight, step)| *weight += share * step);
            }
        }
        Ok(matrix)
    }

    /// Several layers with one input are written as one.
    fn write_linear(&self, writer: &mut Writer, names: &[String]) -> Fallible<()> {
        let (mut rows, mut biases) = (Vec::new(), Vec::new());
        for name in names {
            rows.extend(self.matrix(name)?);
            biases.extend(self.floats(&format!("{name}.bias"))?);
        }
        writer.linear(&rows, &biases);
        Ok(())
    }

    /// `ending` is what the model adds to the names of its queries, keys and values.
    fn write_layer(&self, writer: &mut Writer, layer: &str, ending: &str) -> Fallible<()> {
        let part = |name: &str| format!("{layer}.{name}");
        self.write_linear(writer, &["query", "key", "value"].map(|it| part(&format!("attention.self.{it}{ending}"))))?;
        self.write_linear(writer, &[part("attention.output.dense")])?;
        writer.floats(&self.norm(&part("attention.output.LayerNorm"))?);
        self.write_linear(writer, &[part("intermediate.dense")])?;
        self.write_linear(writer, &[part("output.dense")])?;
        writer.floats(&self.norm(&part("output.LayerNorm"))?);
        Ok(())
    }
}
