//! `./dev similarity PAIRS.csv`: the similarity of each pair of texts, one score a line. All of them are the corpus.

use std::{error::Error, ffi::OsStr, io::Write, process::ExitCode};

use kairos::text::index::Index;

fn main() -> ExitCode {
    let [file] = &std::env::args_os().skip(1).collect::<Vec<_>>()[..] else {
        eprintln!("usage: ./dev similarity PAIRS.csv");
        return ExitCode::from(2);
    };
    score(file).map_or_else(
        |error| {
            eprintln!("{}: {error}", file.display());
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn score(file: &OsStr) -> Result<(), Box<dyn Error>> {
    let (mut index, mut pairs) = (Index::default(), Vec::new());
    for row in csv::ReaderBuilder::new().has_headers(false).flexible(true).from_path(file)?.records() {
        let row = row?;
        if row.len() != 2 {
            let line = row.position().map_or(0, csv::Position::line);
            return Err(format!(
                "line {line} has {} columns, where two are needed, with a comma between them",
                row.len()
            )
            .into());
        }
        pairs.push((index.insert(&row[0]), index.insert(&row[1])));
    }
    let (scorer, mut output) = (index.scorer(), std::io::stdout().lock());
    Ok(pairs.into_iter().try_for_each(|(a, b)| writeln!(output, "{:.6}", scorer.score(a, b)))?)
}
