//! Runs the editor's effects in a browser. It decides nothing: every outcome goes back as a message.

pub mod address;
pub mod ambience;
pub mod clipboard;
mod database;
pub mod device;
pub mod files;
pub mod frames;
mod heartbeat;
mod http;
pub mod importing;
mod meaning;
pub mod offline;
pub mod preferences;
pub mod saving;
pub mod scripts;
mod sealing;
pub mod shared_settings;
mod shelf;
pub mod sources;
pub mod stored_files;
mod tabs;
pub mod vault;
pub mod workers;

use database::Database;
use gloo::{
    events::{EventListener, EventListenerOptions},
    timers::future::TimeoutFuture,
    utils::{document, window},
};
use http::Lane;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::spawn_local;

use crate::{
    board::Time,
    editor::{
        self, Effect, Msg, assist, brief, catalogue, connection, exporting, library, loading, pictures, safekeeping,
        storage,
    },
    service::Store,
};

/// Hands a message to the editor.
pub type Post = fn(Msg);

pub fn now() -> Time {
    js_sys::Date::now() as Time
}

/// How many minutes the user's clock is ahead of UTC.
pub fn utc_offset() -> i32 {
    -js_sys::Date::new_0().get_timezone_offset() as i32
}

/// Entropy for ids, which must differ between tabs and devices.
pub fn seed() -> u64 {
    let half = || (js_sys::Math::random() * f64::from(u32::MAX)) as u64;
    half() << 32 | half()
}

/// What a JavaScript exception says.
pub fn describe(error: &JsValue) -> String {
    error.dyn_ref::<js_sys::Object>().map(|error| error.to_string().into()).or(error.as_string()).unwrap_or_default()
}

/// Listens for as long as the page lives. The handler may cancel the event.
pub fn listen<E: JsCast>(target: &web_sys::EventTarget, name: &'static str, handler: impl Fn(&E) + 'static) {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(target, name, options, move |event| handler(event.unchecked_ref())).forget();
}

/// Runs `job` once, after so many milliseconds.
pub fn after(millis: u32, job: impl FnOnce() + 'static) {
    let wait = TimeoutFuture::new(millis);
    wasm_bindgen_futures::spawn_local(async move {
        wait.await;
        job();
    });
}

/// Every browser of an iPhone is.
pub(crate) fn is_safari() -> bool {
    js_sys::Reflect::get(&window().navigator(), &"vendor".into()).is_ok_and(|vendor| vendor == "Apple Computer, Inc.")
}

/// Starts listening to the address, to other tabs and to the page's end, then opens the first board.
pub fn start(post: Post, is_saved: fn() -> bool) {
    let flush = move || post(storage::Msg::Flush.into());
    listen(&document(), "visibilitychange", move |_: &web_sys::Event| flush());
    // iOS sends no `beforeunload`.
    listen(&window(), "pagehide", move |_: &web_sys::Event| flush());
    listen(&window(), "beforeunload", move |event: &web_sys::Event| {
        flush();
        if !is_saved() {
            event.prevent_default();
        }
    });
    tabs::listen(post);
    address::follow(post);
    post(library::Msg::Start { address: address::board(), last: preferences::last_board() }.into());
}

/// Runs the effects that the first download can, and hands back any other.
pub fn run_at_start(effect: Effect, post: Post) -> Option<Effect> {
    match effect {
        Effect::After(millis, msg) => after(millis, move || post(msg)),
        Effect::NextFrame(msg) => frames::before_next(move || post(msg)),
        Effect::ShowAddress(id) => {
            address::show(&id);
            preferences::remember_board(&id);
        }
        Effect::HideAddress => address::hide(),
        other => return Some(other),
    }
    None
}

pub fn run(effect: Effect, post: Post) {
    match effect {
        Effect::After(..) | Effect::NextFrame(_) | Effect::ShowAddress(_) | Effect::HideAddress => {
            _ = run_at_start(effect, post)
        }
        Effect::WhenComplete(msg) => post(msg),
        Effect::Copy(clip) => {
            if !clipboard::write(clip) {
                post(safekeeping::PrivateMsg::CopyRefused.into());
            }
        }
        Effect::ReadClipboard => spawn_local(async move { post(clipboard::read().await.into()) }),
        Effect::LoadBoard(id) => spawn_local(async move {
            let records = Database.records(&id, None).await;
            post(loading::Msg::Loaded(id, records).into());
        }),
        Effect::ListBoards => spawn_local(async move {
            let summaries =
                Database.summaries().await.map_err(|why| post(safekeeping::PrivateMsg::Unlisted(why).into()));
            // Without storage, the list still shows the boards that are in memory.
            post(loading::Msg::Listed(summaries.unwrap_or_default()).into());
        }),
        Effect::FetchBoard(id, errand) => spawn_local(async move {
            let records = Database.records(&id, None).await;
            post(catalogue::Msg::Fetched(id, errand, records).into());
        }),
        Effect::EraseBoards(boards) => spawn_local(async move {
            let erased = database::erase(boards).await.inspect(|erased| tabs::announce_erased(erased));
            post(catalogue::Msg::Erased(erased).into());
        }),
        Effect::CheckStorage { asks } => spawn_local(async move {
            offline::health(asks).await.into_iter().for_each(|health| post(safekeeping::Msg::Health(health).into()));
        }),
        Effect::BackUp { unsaved, passphrase } => spawn_local(saving::back_up(unsaved, passphrase, post)),
        Effect::Update => offline::update(),
        Effect::Write(batch) => spawn_local(saving::write(batch, post)),
        Effect::Shelve(writes) => {
            spawn_local(async move { post(editor::shelf::Msg::Written(shelf::write(writes).await).into()) })
        }
        Effect::ReadShelf(path) => spawn_local(async move {
            let texts = shelf::read(&path).await;
            post(editor::shelf::Msg::Read(path, texts).into());
        }),
        Effect::ClaimNumber(ticket, wanted) => spawn_local(async move {
            post(brief::Msg::Claimed(ticket, database::claim("brief", wanted).await.ok()).into());
        }),
        Effect::DrawShot(mut order, picture, scale) => spawn_local(async move {
            order.shot.address = files::picture_address(&picture, scale).await.unwrap_or_default();
            post(pictures::Msg::Drawn(order).into());
        }),
        Effect::SaveSettings(settings) => shared_settings::save(&settings),
        Effect::Worker(request) => workers::ask(&request, post),
        Effect::StoreKey { origin, key } => vault::store(origin, key, post),
        Effect::Stream(ticket, request) => {
            http::stream(Lane::Call, request, move |event| post(assist::Msg::Stream(ticket, event).into()));
        }
        Effect::StreamOnDevice(ticket, body) => device::run(ticket, &body, post),
        Effect::CancelStream => {
            http::cancel(Lane::Call);
            device::cancel();
        }
        Effect::Probe(Some((ticket, request))) => {
            http::stream(Lane::Test, request, move |event| post(connection::Msg::Heard(ticket, event).into()));
        }
        Effect::Probe(None) => http::cancel(Lane::Test),
        Effect::ManageModels(request) => device::manage(&request, post),
        Effect::Embed(texts) => meaning::embed(texts, post),
        Effect::Judge(job) => meaning::judge(job, post),
        Effect::StopEmbedding => meaning::stop(),
        Effect::StoreVectors(board, readings) => meaning::store(board, readings),
        Effect::ForgetMeanings => meaning::forget(),
        Effect::PickFile => files::pick(files::PICKER),
        Effect::PickFolder => files::pick(files::FOLDER_PICKER),
        Effect::PickAddition => files::pick(files::ADDITION_PICKER),
        Effect::ImportText { name, text } => importing::start_with_text(&text, &name, post),
        Effect::ImportAgain(choices) => importing::again(None, &choices, post),
        Effect::ImportAs(way, choices) => importing::again(Some(way), &choices, post),
        Effect::Unseal(passphrase) => importing::unseal(passphrase, post),
        Effect::CancelImport => importing::cancel(),
        Effect::DownloadPicture { name, picture, scales } => spawn_local(async move {
            let scale = files::download_picture(&name, &picture, scales).await;
            post(exporting::Msg::Pictured(scale.map_err(|error| describe(&error))).into());
        }),
        Effect::Documents(job) => sources::run(job.0, post),
        Effect::Download { name, mime, text } if text.contains(crate::formats::files::MARK) => {
            spawn_local(async move {
                if let Err(error) = stored_files::fill_in(&text, mime).await.and_then(|file| files::save(&name, &file))
                {
                    post(editor::features::sources::Msg::Refused(name, sources::explain(error)).into());
                }
            })
        }
        Effect::Download { name, mime, text } => files::download(&name, mime, &text),
    }
}
