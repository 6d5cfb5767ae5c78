//! The worker of the meaning model and the judge, from both sides, and where their packs and their answers are kept.

use std::{cell::RefCell, rc::Rc};

use futures::lock::Mutex;
use js_sys::Array;
use serde::{Deserialize, Serialize};
use wasm_bindgen_futures::spawn_local;

use super::{
    Post,
    database::{self, Database},
    http,
    workers::{self, Running},
};
use crate::{
    board::{Id, Text},
    editor::{
        features::reading,
        meaning::{Msg, Report},
        services::judging,
    },
    i18n::Phrase,
    phrase,
    service::{Store, store::VECTORS, vector_name},
    text::meaning::{
        MODEL_ID, Model, Reading,
        judge::{self, JUDGE_ID, Judge, Query},
        pack,
    },
};

const PACKS: &[&str] = &["pack"];

#[derive(Serialize, Deserialize)]
enum Work {
    Embed(Vec<Text>),
    Judge(Vec<Query>),
}

#[derive(Serialize, Deserialize)]
pub(super) enum Answer {
    Embed(Report),
    Judge(judging::Report),
}

#[derive(Default)]
struct Models {
    meaning: Option<Model>,
    judge: Option<Judge>,
}

thread_local! {
    static WORKER: RefCell<Option<Running>> = const { RefCell::new(None) };
    /// Locked, so that work which comes during a download does not start another.
    static MODELS: Rc<Mutex<Models>> = Rc::default();
}

fn send(work: &Work, post: Post) {
    let hear = move |answer: Result<Answer, String>| match answer {
        Ok(Answer::Embed(report)) => post(Msg(report).into()),
        Ok(Answer::Judge(report)) => post(reading::Msg::Judge(report).into()),
        // Whichever of the two was waiting takes it.
        Err(why) => {
            stop();
            let why = phrase!("meaning-stopped", why = why);
            post(Msg(Report::Failed(why.clone())).into());
            post(reading::Msg::Judge(judging::Report::Failed(why)).into());
        }
    };
    let running = WORKER.take().or_else(|| workers::launch(hear));
    if let Some(running) = &running {
        running.post(&Array::of1(&serde_json::to_string(work).unwrap_or_default().into()));
    }
    WORKER.set(running);
}

pub(super) fn embed(texts: Vec<Text>, post: Post) {
    send(&Work::Embed(texts), post);
}

pub(super) fn judge(job: judging::Job, post: Post) {
    match job {
        judging::Job::Ask(queries) => send(&Work::Judge(queries), post),
        judging::Job::Store(board, judgements) => {
            let values = judgements.iter().map(|it| (it.0.name(), serde_json::to_vec(it).ok())).collect();
            keep(board, JUDGE_ID, values);
        }
    }
}

pub(super) fn stop() {
    WORKER.take();
}

pub(super) fn store(board: Id, readings: Vec<Reading>) {
    keep(board, MODEL_ID, readings.into_iter().map(|reading| (vector_name(reading.0), Some(reading.into()))).collect());
}

/// What cannot be stored is only worked out again.
fn keep(board: Id, model: &'static str, values: Vec<(String, Option<Vec<u8>>)>) {
    spawn_local(async move { _ = Database.shelve(&[VECTORS, board.as_str(), model], values).await });
}

pub(super) fn forget() {
    spawn_local(async { _ = (database::clear_shelf(PACKS).await, database::clear_shelf(&[VECTORS]).await) });
}

/// The worker's side.
pub(super) async fn work(message: Array, answer: impl Fn(&Answer)) {
    let Ok(work) = serde_json::from_str(&message.get(0).as_string().unwrap_or_default()) else { return };
    let shared = MODELS.with(Rc::clone);
    let Models { meaning, judge } = &mut *shared.lock().await;
    match work {
        Work::Embed(texts) => {
            let report = |report| answer(&Answer::Embed(report));
            let model = MEANING.loaded(meaning, |done, all| report(Report::Downloading(done, all))).await;
            report(model.map_or_else(Report::Failed, |model| Report::Read(model.read(&texts))));
        }
        Work::Judge(queries) => {
            let report = |report| answer(&Answer::Judge(report));
            let progress = |done, all| report(judging::Report::Downloading(done, all));
            let judgements = async {
                let meaning = MEANING.loaded(meaning, progress).await?;
                let judge = JUDGE.loaded(judge, progress).await?;
                Ok(queries.iter().map(|query| judge.answer(meaning, query)).collect())
            };
            report(judgements.await.map_or_else(judging::Report::Failed, judging::Report::Judged));
        }
    }
}

struct Pack<T> {
    id: &'static str,
    path: &'static str,
    megabytes: usize,
    unpack: fn(&[u8]) -> Result<T, Phrase>,
}

const MEANING: Pack<Model> = Pack { id: MODEL_ID, path: pack::PATH, megabytes: pack::MEGABYTES, unpack: Model::unpack };
const JUDGE: Pack<Judge> = Pack { id: JUDGE_ID, path: judge::PATH, megabytes: judge::MEGABYTES, unpack: Judge::unpack };

impl<T> Pack<T> {
    async fn loaded<'a>(&self, slot: &'a mut Option<T>, progress: impl Fn(usize, usize)) -> Result<&'a T, Phrase> {
        match slot {
            Some(model) => Ok(model),
            None => Ok(slot.insert(self.load(progress).await?)),
        }
    }

    /// From storage if it is whole there, else from the site.
    async fn load(&self, progress: impl Fn(usize, usize)) -> Result<T, Phrase> {
        let stored = Database.shelved(&[PACKS[0], self.id]).await.unwrap_or_default();
        if let Some(model) = stored.into_iter().find_map(|file| (self.unpack)(&file).ok()) {
            return Ok(model);
        }
        let mut megabytes = None;
        let arrived = |file: &[u8]| {
            if megabytes.replace(file.len() / 1_000_000) != Some(file.len() / 1_000_000) {
                progress(file.len(), pack::stated_length(file).unwrap_or(1_000_000 * self.megabytes));
            }
        };
        // A host that sends twice as much is not sending the pack.
        let file = http::download(self.path, 2_000_000 * self.megabytes, arrived).await;
        let model = (self.unpack)(&file)?;
        // Where storage is full or blocked, it is fetched again at the next visit.
        _ = Database.shelve(PACKS, vec![(self.id.into(), Some(file))]).await;
        Ok(model)
    }
}
