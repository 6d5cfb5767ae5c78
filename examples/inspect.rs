//! `./dev inspect [--model] [--relay DIR [--develop]] FILE...`: the app's own importers and analysis, as one JSON line a file.

#[path = "support/judging.rs"]
mod judging;
#[path = "support/relay.rs"]
mod relay;
mod support;

use std::{
    ffi::OsString,
    fs,
    io::{self, Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use kairos::{
    analysis::{
        Activity, Analysis, Corpus, Subject,
        reading::{FindingKind, Lens, Reading, Side},
        suggestion::{Situation, suggest},
    },
    assistant::{
        audit::{Auditor, Kept},
        capture::Capture,
    },
    board::Item,
    formats::{self, Choices, File, Found, chats::Wanted, record::Record},
    i18n::Lang,
    text::meaning::{
        Meanings, Model,
        judge::{Judge, Judgements},
    },
};
use relay::Relay;
use serde_json::{Value, json};

/// Who reads the boards, beside wording.
#[derive(Default)]
struct Readers {
    models: Option<(Model, Judge)>,
    relay: Option<Relay>,
    /// Whether Develop's prompts are relayed too, with friction and without.
    develops: bool,
    /// These two go from one file to the next, so that no text is read twice.
    meanings: Meanings,
    judgements: Judgements,
}

fn arguments() -> Result<(Vec<OsString>, Readers), String> {
    let (arguments, model) = support::arguments()?;
    let models = model.map(|model| judging::load().map(|judge| (model, judge))).transpose()?;
    let (mut files, mut readers) = (Vec::new(), Readers { models, ..Readers::default() });
    let mut arguments = arguments.into_iter();
    while let Some(argument) = arguments.next() {
        match argument.to_str() {
            Some("--relay") => readers.relay = arguments.next().map(|folder| Relay(folder.into())),
            Some("--develop") => readers.develops = true,
            _ => files.push(argument),
        }
    }
    Ok((files, readers))
}

fn main() -> ExitCode {
    let Ok((files, mut readers)) = arguments().inspect_err(|why| eprintln!("{why}")) else {
        return ExitCode::FAILURE;
    };
    if files.is_empty() || readers.develops && readers.relay.is_none() {
        eprintln!("usage: ./dev inspect [--model] [--relay DIR [--develop]] FILE...");
        return ExitCode::from(2);
    }
    let mut status = ExitCode::SUCCESS;
    for file in files {
        let name = file.to_string_lossy();
        let line = read(Path::new(&file))
            .and_then(|(imported, doubt)| {
                let mut line = readers.inspect(&name, &with_a_board(imported))?;
                line["doubt"] = json!(doubt);
                Ok(line)
            })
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

/// Where the app would show a preview, this takes the best guess and gives the doubt with it.
fn read(path: &Path) -> Result<(Found, Option<String>), String> {
    let (mut files, name) = (Vec::new(), path.file_name().unwrap_or_default().to_string_lossy());
    gather(path, name.into_owned(), &mut files).map_err(|error| error.to_string())?;
    let choices = Choices { conversations: Wanted::All, column: None };
    let mut reading = formats::read_as(None, files, choices, &|_| {}).map_err(|why| why.say(Lang::En))?;
    if reading.found.question.is_some() {
        return Err("It is a backup with a passphrase, which only the app can open.".into());
    }
    let doubt = reading.guess.and_then(|guess| guess.doubt);
    reading.found.problems.extend(doubt.clone());
    Ok((reading.found, doubt.map(|doubt| doubt.say(Lang::En))))
}

/// A backup has no board that opens, so its first stands for it.
fn with_a_board(mut imported: Found) -> Found {
    if imported.records.is_empty() && !imported.boards.is_empty() {
        imported.records = imported.boards.remove(0).records;
    }
    imported
}

impl Readers {
    fn inspect(&mut self, file: &str, imported: &Found) -> Result<Value, String> {
        let (mut corpus, mut activity) = (Corpus::of(imported.board()), Activity::default());
        for record in &imported.records {
            if let Record::Activity(entry) = record {
                activity.admit(entry.clone());
            }
        }
        let unused = self.relay.as_ref().map(|relay| relay.review(&mut corpus)).transpose()?.unwrap_or_default();
        if let Some((model, judge)) = &self.models {
            support::read(model, corpus.ranks().map(|card| &*corpus.card(card).text), &mut self.meanings);
            corpus.meanings = std::mem::take(&mut self.meanings);
            corpus.judgements = std::mem::take(&mut self.judgements);
            judging::read(judge, model, &mut corpus);
        }
        let subject = Subject::through(Lens::new(self.models.is_some()), &corpus, &activity);
        let mut line = describe(file, imported, &subject);
        if let Some(relay) = &self.relay {
            line["review_problems"] = unused.iter().map(|problem| problem.say(Lang::En)).collect();
            if self.develops {
                line["develop"] =
                    json!({ "plain": relay.develop(&subject, false)?, "friction": relay.develop(&subject, true)? });
            }
        }
        self.meanings = corpus.meanings;
        self.judgements = corpus.judgements;
        let kept =
            imported.records.iter().filter_map(|it| if let Record::Capture(it) = it { Some(&**it) } else { None });
        let conversations = kept.chain(&imported.conversations).map(|capture| self.audit(capture));
        line["conversations"] = conversations.collect::<Result<_, _>>()?;
        Ok(line)
    }

    fn audit(&mut self, capture: &Capture) -> Result<Value, String> {
        let (mut auditor, mut kept) = (Auditor::of(&capture.messages), Kept::of(capture));
        if let Some((model, judge)) = &self.models {
            auditor.judge(&mut self.judgements, |queries, known| known.learn(judging::answer(judge, model, queries)));
        }
        let unused = self.relay.as_ref().map(|relay| relay.audit(capture, &auditor, &mut kept)).transpose()?;
        let findings = auditor.audit(&kept).findings.into_iter().map(|it| {
            let quotes: Vec<&str> = it.quotes.iter().map(|quote| quote.words.as_str()).collect();
            json!({ "kind": it.kind, "messages": it.messages(), "by": it.by, "quotes": quotes })
        });
        Ok(json!({
            "title": capture.title,
            "platform": capture.platform,
            "messages": capture.messages,
            "audit": findings.collect::<Vec<_>>(),
            "audit_problems": unused.iter().flatten().map(|problem| problem.say(Lang::En)).collect::<Vec<_>>(),
        }))
    }
}

fn describe_reading(reading: &Reading) -> Value {
    let open = |kind: FindingKind| reading.open().filter(move |finding| finding.kind == kind);
    let findings = reading
        .findings
        .iter()
        .map(|it| json!({ "kind": it.kind, "by": it.by, "cards": it.cards, "open": it.is_open() }));
    json!({
        "points": reading.points.iter().map(|point| &point.cards).collect::<Vec<_>>(),
        "tensions": open(FindingKind::Tension).map(|finding| &finding.cards).collect::<Vec<_>>(),
        "for": reading.cards_on(Side::For).collect::<Vec<_>>(),
        "against": reading.cards_on(Side::Against).collect::<Vec<_>>(),
        "one_sided": open(FindingKind::OneSided).next().is_some(),
        "findings": findings.collect::<Vec<_>>(),
        "missing": reading.missing,
    })
}

fn describe(file: &str, imported: &Found, subject: &Subject) -> Value {
    let (corpus, analysis) = (subject.corpus, Analysis::with_gaps(subject));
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
        "other_boards": imported.boards.len(),
        "workflows": imported.workflows,
        "briefs": Vec::from_iter(imported.briefs.iter().map(|brief| &brief.state)),
        "problems": imported.problems.iter().map(|problem| problem.say(Lang::En)).collect::<Vec<_>>(),
        "analysis": {
            "score": analysis.score,
            "oxygen": analysis.oxygen(),
            "signals": signals.collect::<Vec<_>>(),
            "reading": describe_reading(subject.reading()),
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
