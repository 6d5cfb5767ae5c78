//! `./dev inspect [--model] FILE...`: the app's own importers and analysis, as one JSON line a file.

mod support;

use std::{
    fs,
    io::{self, Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use kairos::{
    analysis::{
        Activity, Analysis, Corpus, Subject,
        suggestion::{Situation, suggest},
    },
    assistant::capture::Capture,
    board::Item,
    formats::{self, Choices, File, Found, Question, chats::Wanted, record::Record},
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
            .map(|imported| describe(&name, &with_a_board(imported), model.as_ref(), &mut meanings))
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

/// The file at `path`, or all under it. `name` is what the page would call it.
fn gather(path: &Path, name: String, files: &mut Vec<File>) -> io::Result<()> {
    if !path.is_dir() {
        let size = path.metadata()?.len();
        files.push(File { path: name, size, bytes: Box::new(OnDisk { path: path.into(), place: 0 }) });
        return Ok(());
    }
    path.read_dir()?.try_for_each(|entry| {
        let entry = entry?;
        gather(&entry.path(), format!("{name}/{}", entry.file_name().to_string_lossy()), files)
    })
}

/// It is opened for each read, since a vault has more notes than a process may hold open.
struct OnDisk {
    path: PathBuf,
    place: u64,
}

impl OnDisk {
    fn with<T>(&mut self, work: impl FnOnce(&mut fs::File) -> io::Result<T>) -> io::Result<T> {
        let mut file = fs::File::open(&self.path)?;
        let done = file.seek(SeekFrom::Start(self.place)).and_then(|_| work(&mut file))?;
        self.place = file.stream_position()?;
        Ok(done)
    }
}

impl Read for OnDisk {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.with(|file| file.read(buffer))
    }
}

impl Seek for OnDisk {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.with(|file| file.seek(to))
    }
}

fn read(path: &Path) -> Result<Found, String> {
    let (mut files, name) = (Vec::new(), path.file_name().unwrap_or_default().to_string_lossy());
    gather(path, name.into_owned(), &mut files).map_err(|error| error.to_string())?;
    let choices = Choices { conversations: Wanted::All, column: None };
    let imported = formats::read(files, choices, &|_| {}).map_err(|why| why.say(Lang::En))?;
    match &imported.question {
        Some(Question::Column(columns)) => {
            let names: Vec<&str> = columns.iter().filter_map(|cells| cells.first()).map(String::as_str).collect();
            Err(format!("It is unclear which column has the text ({}). Name that column “text”.", names.join(", ")))
        }
        Some(_) => Err("It is a backup with a passphrase, which only the app can open.".into()),
        None => Ok(imported),
    }
}

/// A backup has no board that opens, so its first stands for it.
fn with_a_board(mut imported: Found) -> Found {
    if imported.records.is_empty() && !imported.boards.is_empty() {
        imported.records = imported.boards.remove(0).records;
    }
    imported
}

/// `meanings` go from one file to the next, so that no text is read twice.
fn describe(file: &str, imported: &Found, model: Option<&Model>, meanings: &mut Meanings) -> Value {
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
    let captures =
        imported.records.iter().filter_map(|it| if let Record::Capture(it) = it { Some(&**it) } else { None });
    let conversation = |it: &Capture| json!({ "title": it.title, "platform": it.platform, "messages": it.messages });
    json!({
        "file": file,
        "cards": board.cards().len(),
        "links": board.links().len(),
        "groups": board.groups().len(),
        "texts": cards.map(|card| card.text().clone()).collect::<Vec<_>>(),
        "conversations": captures.chain(&imported.conversations).map(conversation).collect::<Vec<_>>(),
        "other_boards": imported.boards.len(),
        "workflows": imported.workflows,
        "briefs": Vec::from_iter(imported.briefs.iter().map(|brief| &brief.state)),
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
