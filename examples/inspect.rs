//! `./dev inspect FILE...`: the app's own importers and analysis, as one JSON line a file.

use std::{io::Write, path::Path, process::ExitCode};

use kairos::{
    analysis::{
        Activity, Analysis, Corpus, Subject,
        suggestion::{Situation, suggest},
    },
    board::Item,
    formats::{self, Imported, record::Record},
    i18n::Lang,
};
use serde_json::{Value, json};

fn main() -> ExitCode {
    let files: Vec<_> = std::env::args_os().skip(1).collect();
    if files.is_empty() {
        eprintln!("usage: ./dev inspect FILE...");
        return ExitCode::from(2);
    }
    let mut status = ExitCode::SUCCESS;
    for file in files {
        let name = file.to_string_lossy();
        let line = read(Path::new(&file)).map(|imported| describe(&name, &imported)).unwrap_or_else(|error| {
            status = ExitCode::FAILURE;
            json!({ "file": name, "error": error })
        });
        if writeln!(std::io::stdout(), "{line}").is_err() {
            break;
        }
    }
    status
}

fn read(path: &Path) -> Result<Imported, String> {
    let size = path.metadata().map_err(|error| error.to_string())?.len();
    formats::check_size(size).map_err(|why| why.say(Lang::En))?;
    let bytes = std::fs::read(path).map_err(|error| error.to_string())?;
    formats::import(&path.file_name().unwrap_or_default().to_string_lossy(), &bytes).map_err(|why| why.say(Lang::En))
}

fn describe(file: &str, imported: &Imported) -> Value {
    let (corpus, mut activity) = (Corpus::of(imported.board()), Activity::default());
    for record in &imported.records {
        if let Record::Activity(entry) = record {
            activity.admit(entry.clone());
        }
    }
    let (board, analysis) = (corpus.board(), Analysis::with_gaps(&Subject::new(&corpus, &activity)));
    let suggestion = suggest(&analysis, Situation::default());
    let signals = analysis.signals.iter().map(|signal| {
        let finding = &signal.finding;
        json!({ "name": signal.name, "points": finding.points, "cards": finding.cards, "reason": finding.reason.say(Lang::En) })
    });
    let cards = board.items().into_iter().filter(|item| matches!(item, Item::Card(_)));
    json!({
        "file": file,
        "cards": board.cards().len(),
        "links": board.links().len(),
        "groups": board.groups().len(),
        "texts": cards.map(|card| card.text().clone()).collect::<Vec<_>>(),
        "conversations": [],
        "problems": imported.problems.iter().map(|problem| problem.say(Lang::En)).collect::<Vec<_>>(),
        "analysis": {
            "score": analysis.score,
            "oxygen": analysis.oxygen(),
            "signals": signals.collect::<Vec<_>>(),
            "trend": analysis.trend.direction,
            "attractors": analysis.attractors,
            "gaps": analysis.gaps.iter().flatten().map(|gap| gap.each_ref().map(|side| &side.name)).collect::<Vec<_>>(),
            "ownership": analysis.counts.ownership(),
            "operation": suggestion.operation,
            "mode": suggestion.mode,
            "reason": suggestion.reason.say(Lang::En),
        },
    })
}
