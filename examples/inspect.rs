//! `./dev inspect [--model] FILE...`: the app's own importers and analysis, as one JSON line a file.

mod support;

use std::{io::Write, path::Path, process::ExitCode};

use kairos::{
    analysis::{
        Activity, Analysis, Corpus, Subject,
        suggestion::{Situation, suggest},
    },
    board::Item,
    formats::{self, Imported, record::Record},
    i18n::Lang,
    text::meaning::{Meanings, Model},
};
use serde_json::{Value, json};

fn main() -> ExitCode {
    let Ok((files, model)) = support::arguments().inspect_err(|why| eprintln!("{why}")) else {
        return ExitCode::FAILURE;
    };
    if files.is_empty() {
        eprintln!("usage: ./dev inspect [--model] FILE...");
        return ExitCode::from(2);
    }
    let (mut status, mut meanings) = (ExitCode::SUCCESS, Meanings::default());
    for file in files {
        let name = file.to_string_lossy();
        let line = read(Path::new(&file))
            .map(|imported| describe(&name, &imported, model.as_ref(), &mut meanings))
            .unwrap_or_else(|error| {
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

/// `meanings` go from one file to the next, so that no text is read twice.
fn describe(file: &str, imported: &Imported, model: Option<&Model>, meanings: &mut Meanings) -> Value {
    let (mut corpus, mut activity) = (Corpus::of(imported.board()), Activity::default());
    model
        .into_iter()
        .for_each(|model| support::read(model, corpus.ranks().map(|card| &*corpus.card(card).text), meanings));
    std::mem::swap(&mut corpus.meanings, meanings);
    for record in &imported.records {
        if let Record::Activity(entry) = record {
            activity.admit(entry.clone());
        }
    }
    let analysis = Analysis::with_gaps(&Subject::new(&corpus, &activity));
    std::mem::swap(&mut corpus.meanings, meanings);
    let (board, suggestion) = (corpus.board(), suggest(&analysis, Situation::default()));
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
