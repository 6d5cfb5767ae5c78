//! `./dev similarity [--model] PAIRS.csv`: the similarity of each pair of texts, one score a line. All of them are the
//! corpus. With the meaning model a score is a cosine.

mod support;

use std::{error::Error, ffi::OsStr, io::Write, process::ExitCode};

use kairos::text::{
    index::Index,
    meaning::{Meanings, Model},
};

fn main() -> ExitCode {
    let outcome = match support::arguments() {
        Ok((files, model)) if files.len() == 1 => {
            score(&files[0], model.as_ref()).map_err(|error| format!("{}: {error}", files[0].display()))
        }
        Ok(_) => {
            eprintln!("usage: ./dev similarity [--model] PAIRS.csv");
            return ExitCode::from(2);
        }
        Err(why) => Err(why),
    };
    outcome.inspect_err(|why| eprintln!("{why}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn score(file: &OsStr, model: Option<&Model>) -> Result<(), Box<dyn Error>> {
    let rows: Vec<_> = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .from_path(file)?
        .records()
        .collect::<Result<_, _>>()?;
    if let Some(row) = rows.iter().find(|row| row.len() != 2) {
        let line = row.position().map_or(0, csv::Position::line);
        return Err(
            format!("line {line} has {} columns, where two are needed, with a comma between them", row.len()).into()
        );
    }
    let (mut index, mut meanings) = (Index::default(), Meanings::default());
    let pairs: Vec<_> = rows.iter().map(|row| (index.insert(&row[0]), index.insert(&row[1]))).collect();
    model.into_iter().for_each(|model| support::read(model, rows.iter().flatten(), &mut meanings));
    let (scorer, mut output) = (index.scorer_with(&meanings), std::io::stdout().lock());
    let score = |(a, b)| scorer.cosine(a, b).unwrap_or_else(|| scorer.score(a, b));
    Ok(pairs.into_iter().map(score).try_for_each(|score| writeln!(output, "{score:.6}"))?)
}
