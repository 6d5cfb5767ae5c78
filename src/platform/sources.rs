//! Takes in PDFs, pages, Word files and pictures, one at a time, through `public/sources.js`.

use std::cell::{Cell, RefCell};

use futures::channel::oneshot;
use js_sys::{Array, Map};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::spawn_local;
use web_sys::{Blob, File};

use super::{
    Post, database, describe, files, importing,
    scripts::{self, READER, SOURCES, property},
    stored_files,
};
use crate::{
    board::Id,
    editor::{
        clipboard,
        features::sources::Msg,
        kernel::copies::Clip,
        services::documents::{Arrival, Job, Target, Wanted},
    },
    i18n::Phrase,
    phrase,
};

thread_local! {
    static OFFERED: RefCell<Vec<File>> = RefCell::default();
    static PASSWORD: Cell<Option<oneshot::Sender<String>>> = const { Cell::new(None) };
}

/// The editor says where they go. `region` is the source and the page that a picture was cut from.
pub fn offer(files: Vec<File>, region: Option<(Id, usize)>, post: Post) {
    if !files.is_empty() {
        OFFERED.with_borrow_mut(|offered| offered.extend(files));
        post(Msg::Offered(region).into());
    }
}

pub(super) fn run(job: Job, post: Post) {
    spawn_local(async move {
        match job {
            Job::Take(target) => {
                let files = OFFERED.take().into_iter().map(|file| (file, Wanted::default()));
                take_all(files.collect(), target, post).await;
            }
            Job::Attach(target, wanted) => take_all(attachments(wanted, post).await, target, post).await,
            Job::Unlock(password) => _ = PASSWORD.take().zip(password).map(|(waiting, it)| waiting.send(it)),
            Job::ReadText(capture, file) => {
                let text = scripts::call(READER, "text", &[&file.as_str().into()]).await.map_err(explain);
                post(Msg::TextRead(capture, text.and_then(|json| parsed(&json))).into());
            }
            Job::Convert { html, plain } => {
                let markdown = scripts::call(SOURCES, "markdown", &[&html.into(), &plain.as_str().into()]).await;
                let text = markdown.ok().and_then(|text| text.as_string()).unwrap_or(plain);
                post(clipboard::Msg::Paste(Clip { text, ..Clip::default() }).into());
            }
            Job::SaveZip { name, texts, files } => {
                let stored = stored_files::by_name(files.iter().map(|(_, file)| file.as_str())).await;
                let entries = Map::new();
                texts.iter().for_each(|(path, text)| _ = entries.set(&path.into(), &text.into()));
                files.iter().for_each(|(path, file)| _ = entries.set(&path.into(), &stored.get(&file.into())));
                let zip = scripts::call(SOURCES, "zip", &[&entries]).await;
                if let Err(error) = zip.and_then(|zip| files::save(&name, zip.unchecked_ref())) {
                    post(Msg::Refused(name, explain(error)).into());
                }
            }
        }
    });
}

fn parsed<T: serde::de::DeserializeOwned>(json: &JsValue) -> Result<T, Phrase> {
    serde_json::from_str(&json.as_string().unwrap_or_default()).map_err(|_| phrase!("source-damaged"))
}

/// A refusal of the scripts' own has a `code`, whose message is `source-<code>`.
pub fn explain(error: JsValue) -> Phrase {
    match property(&error, "code").as_string() {
        Some(code) => Phrase::new(format!("source-{code}")),
        None => phrase!("source-failed", why = describe(&error)),
    }
}

/// Calls a script with a password as its last argument, and asks the user for one for as long as it wants another.
pub async fn unlocking(script: &str, name: &str, arguments: &[&JsValue], post: Post) -> Result<JsValue, Phrase> {
    let mut password = JsValue::UNDEFINED;
    loop {
        match scripts::call(script, name, &[arguments, &[&password]].concat()).await {
            Err(error) if property(&error, "code") == "locked" => {
                let (sender, answer) = oneshot::channel();
                PASSWORD.set(Some(sender));
                post(Msg::Locked { was_wrong: !password.is_undefined() }.into());
                password = answer.await.map_err(|_| phrase!("source-locked"))?.into();
            }
            outcome => return outcome.map_err(explain),
        }
    }
}

async fn take(file: &Blob, target: &Target, post: Post) -> Result<Arrival, Phrase> {
    let taken = unlocking(SOURCES, "take", &[file], post).await?;
    let arrival = parsed(&property(&taken, "json"))?;
    let names = stored_files::hold(&property(&taken, "files")).await.map_err(|_| phrase!("source-damaged"))?;
    if let Some(board) = target.in_storage.as_ref().filter(|_| !names.is_empty()) {
        let kept = database::keep_files(board, &names).await;
        stored_files::let_go(&names);
        kept.map_err(|why| phrase!("source-not-stored", why = why))?;
    }
    Ok(arrival)
}

async fn take_all(files: Vec<(File, Wanted)>, target: Target, post: Post) {
    let all = files.len();
    for ((file, wanted), done) in files.into_iter().zip(0..) {
        post(Msg::Taking(Some((done, all))).into());
        let outcome = take(&file, &target, post).await;
        post(
            outcome
                .map_or_else(
                    |why| Msg::Refused(file.name(), why),
                    |it| Msg::Arrived(target.clone(), wanted, file.name(), Box::new(it)),
                )
                .into(),
        );
    }
    post(Msg::Taking(None).into());
}

/// Looks for them among the files of the last import.
async fn attachments(wanted: Vec<Wanted>, post: Post) -> Vec<(File, Wanted)> {
    let paths: Array = wanted.iter().map(|it| JsValue::from(&it.path)).collect();
    match scripts::call(SOURCES, "find", &[&importing::last_files(), &paths]).await {
        Ok(found) => {
            Array::from(&found).iter().zip(wanted).filter_map(|(file, it)| Some((file.dyn_into().ok()?, it))).collect()
        }
        Err(error) => {
            post(Msg::Refused(wanted.first().map(|it| it.path.clone()).unwrap_or_default(), explain(error)).into());
            Vec::new()
        }
    }
}
