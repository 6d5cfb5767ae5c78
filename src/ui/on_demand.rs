//! The second download: all that an empty canvas does not need. The build moves there whatever is reached only
//! through [`REST`]. It is fetched at the first need of it, or just after the start.

use std::cell::{Cell, RefCell};

use futures::future::LocalBoxFuture;
use gloo::timers::future::TimeoutFuture;
use js_sys::Array;
use leptos::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlElement};

use super::{
    canvas, dialogs, dom, echo, find, menus, notices, reading, render, screens, sources, store, tray, type_ahead,
    workflows,
};
use crate::{
    board::{Card, Rect},
    editor::{self, Editor},
    i18n::Lang,
    phrase,
    platform::{self, Post, workers},
};

const PREFETCH_MILLIS: u32 = 700;
const UPKEEP_MILLIS: u32 = 3_000;
const RETRY_MILLIS: u32 = 3_000;

/// The places in the page that it fills.
#[derive(Clone, Copy)]
pub enum Slot {
    Ghosts,
    Minimap,
    Review,
    Progress,
    Finding,
    Stage,
    Panel,
    Banners,
    Dialogs,
}

pub struct Rest {
    complete: fn(&mut Editor),
    run: fn(editor::Effect, Post),
    import: fn(&Array, bool, Post),
    view: fn(Slot) -> AnyView,
    pub(super) decorate_card: fn(&HtmlElement, &Card, Lang),
    pub(super) paint_picture: fn(&Card, &CanvasRenderingContext2d, Rect) -> bool,
    pub(super) write_on_shape: render::Write,
}

pub static REST: Rest = Rest {
    complete: |editor| {
        crate::i18n::complete();
        crate::text::complete();
        editor.shell.settings = platform::preferences::settings();
        editor.complete();
        // Cards that were written meanwhile have been shown as they were typed.
        platform::after(0, render::restyle);
        platform::vault::recall(store::post);
        platform::after(0, || store::send(editor::shelf::Msg::Start(platform::utc_offset())));
        platform::after(0, || platform::shared_settings::follow(store::post));
        platform::saving::watch(|| store::read(|editor| editor.scene().board_to_watch()), store::post);
        workers::warm_up();
        platform::offline::register_when_idle(|| store::read(Editor::is_busy), store::post);
        platform::after(UPKEEP_MILLIS, || store::send(editor::safekeeping::Msg::Upkeep));
    },
    run: platform::run,
    import: platform::importing::start,
    decorate_card: sources::cards::decorate,
    paint_picture: sources::cards::paint,
    write_on_shape: render::WRITE,
    view: |slot| match slot {
        Slot::Ghosts => (sources::cards::listen(), echo::layer::view(), canvas::ghosts::view()).into_any(),
        Slot::Minimap => canvas::minimap::view(),
        Slot::Review => (workflows::bars::run(), tray::view()).into_any(),
        Slot::Progress => tray::progress("op-cancel").into_any(),
        Slot::Finding => reading::dock::view(),
        Slot::Stage => (canvas::toolbar::view(), find::view(), menus::view()).into_any(),
        Slot::Panel => screens::panel(),
        Slot::Banners => (notices::banners(), workflows::bars::banners()).into_any(),
        Slot::Dialogs => (dialogs::at_hand(), screens::dialogs()).into_any(),
    },
};

pub type Fetch = fn() -> LocalBoxFuture<'static, Option<&'static Rest>>;
type Job = Box<dyn FnOnce(&Rest)>;

thread_local! {
    static LOADED: ArcRwSignal<Option<&'static Rest>> = ArcRwSignal::new(None);
    static IS_AWAITED: ArcRwSignal<bool> = ArcRwSignal::new(false);
    /// Until it is requested.
    static FETCH: Cell<Option<Fetch>> = const { Cell::new(None) };
    static WAITING: RefCell<Vec<Job>> = RefCell::default();
}

pub fn prefetch(fetch: Fetch) {
    FETCH.set(Some(fetch));
    platform::after(PREFETCH_MILLIS, request);
    for input in ["pointerdown", "keydown"] {
        platform::listen(&window(), input, |_: &web_sys::Event| request());
    }
}

fn request() {
    let Some(fetch) = FETCH.take() else { return };
    wasm_bindgen_futures::spawn_local(async move {
        let mut has_failed = false;
        let rest = loop {
            if let (Some(rest), Some(())) = futures::future::join(fetch(), fetch_style()).await {
                break rest;
            }
            if !std::mem::replace(&mut has_failed, true) {
                type_ahead::give_up();
                store::send(editor::notices::Msg::Alert(phrase!("start-incomplete")));
            }
            TimeoutFuture::new(RETRY_MILLIS).await;
        };
        store::complete(rest.complete);
        store::send(editor::notices::Msg::Withdraw("start-incomplete"));
        LOADED.with(|loaded| loaded.set(Some(rest)));
        WAITING.take().into_iter().for_each(|job| job(rest));
        type_ahead::replay().await;
        IS_AWAITED.with(|is_awaited| is_awaited.set(false));
    });
}

/// `None` if it could not be had.
async fn fetch_style() -> Option<()> {
    let name = dom::find("meta[name=later-style]")?;
    let link = dom::child(&name.parent_element()?, "link", "");
    let outcome = js_sys::Promise::new(&mut |resolve, reject| {
        link.set_onload(Some(&resolve));
        link.set_onerror(Some(&reject));
    });
    dom::set(&link, "rel", "stylesheet");
    dom::set(&link, "href", &name.get_attribute("content")?);
    wasm_bindgen_futures::JsFuture::from(outcome).await.map(drop).map_err(|_| link.remove()).ok()
}

fn with(job: impl FnOnce(&Rest) + 'static) {
    match loaded() {
        Some(rest) => job(rest),
        None => {
            WAITING.with_borrow_mut(|waiting| waiting.push(Box::new(job)));
            IS_AWAITED.with(|is_awaited| is_awaited.set(true));
            request();
        }
    }
}

/// A card can only have a source once this has come.
pub(super) fn for_card(card: &Card) -> Option<&'static Rest> {
    card.is_sourced().then(loaded)?
}

pub(super) fn loaded() -> Option<&'static Rest> {
    LOADED.with(GetUntracked::get_untracked)
}

/// Whether something that the user asked for waits on it.
pub fn is_awaited() -> bool {
    IS_AWAITED.with(Get::get) || screens::is_awaited()
}

pub fn run(effect: editor::Effect) {
    with(move |rest| (rest.run)(effect, store::post));
}

/// `given` are files, or the entries of a drop.
pub fn import(given: Array, is_addition: bool) {
    with(move |rest| (rest.import)(&given, is_addition, store::post));
}

pub fn view(slot: Slot) -> AnyView {
    // Once set, the signal never changes again, and would keep every later subscriber.
    match loaded() {
        Some(rest) => (rest.view)(slot),
        None => (move || LOADED.with(Get::get).map(|rest| untrack(|| (rest.view)(slot)))).into_any(),
    }
}
