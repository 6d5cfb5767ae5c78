//! The service worker that keeps the site (`public/offline.js`), its new builds, and how safe storage is.

use std::cell::RefCell;

use gloo::{
    timers::callback::Interval,
    utils::{document, window},
};
use js_sys::Reflect;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Event, ServiceWorkerContainer, ServiceWorkerRegistration};

use super::{Post, after, listen};
use crate::editor::safekeeping::{Health, Msg};

const IDLE_MILLIS: u32 = 3_000;
const CHECK_MILLIS: u32 = 3_600_000;

thread_local! {
    static REGISTRATION: RefCell<Option<ServiceWorkerRegistration>> = const { RefCell::new(None) };
}

/// A page that is not served securely has none.
fn container() -> Option<ServiceWorkerContainer> {
    Some(window().navigator().service_worker()).filter(|container| !container.is_undefined())
}

/// The name that the build gave itself.
pub fn build() -> String {
    let named = document().query_selector("meta[name=build]").ok().flatten();
    named.and_then(|meta| meta.get_attribute("content")).unwrap_or_default()
}

fn check() {
    // Offline it fails, and nothing is to be said.
    let checking = REGISTRATION.with_borrow(|registration| registration.as_ref()?.update().ok());
    checking.into_iter().for_each(|checking| spawn_local(async { _ = JsFuture::from(checking).await }));
}

/// Keeping the site means fetching all of it, so a first visit leaves that until the page has nothing else to do.
pub(crate) fn register_when_idle(is_busy: fn() -> bool, post: Post) {
    let is_kept = container().is_some_and(|container| container.controller().is_some());
    let unless_busy = move || if is_busy() { register_when_idle(is_busy, post) } else { register(post) };
    if is_kept { register(post) } else { after(IDLE_MILLIS, unless_busy) }
}

pub fn register(post: Post) {
    let Some(container) = container() else { return };
    spawn_local(async move {
        let Ok(registration) = JsFuture::from(container.register("offline.js")).await else { return };
        let Ok(registration) = registration.dyn_into::<ServiceWorkerRegistration>() else { return };
        REGISTRATION.set(Some(registration.clone()));
        let watched = registration.clone();
        let watch = move || {
            let own = watched.clone();
            let offer = move || {
                if own.waiting().is_some() && own.active().is_some() {
                    post(Msg::UpdateReady.into());
                }
            };
            offer();
            watched.installing().iter().for_each(|worker| {
                listen(worker, "statechange", {
                    let offer = offer.clone();
                    move |_: &Event| offer()
                })
            });
        };
        watch();
        listen(&registration, "updatefound", move |_: &Event| watch());
        listen(&document(), "visibilitychange", |_: &Event| check());
        Interval::new(CHECK_MILLIS, check).forget();
    });
}

/// Another tab may have let the new build in already.
pub(super) fn update() {
    let reload = || _ = window().location().reload();
    match container().zip(REGISTRATION.with_borrow(|registration| registration.as_ref()?.waiting())) {
        Some((container, waiting)) => {
            listen(&container, "controllerchange", move |_: &Event| reload());
            _ = waiting.post_message(&JsValue::NULL);
        }
        None => reload(),
    }
}

pub(super) async fn health(asks: bool) -> Option<Health> {
    let storage = Some(window().navigator().storage()).filter(|storage| !storage.is_undefined())?;
    let answer = JsFuture::from(if asks { storage.persist() } else { storage.persisted() }.ok()?).await.ok()?;
    let used = Reflect::get(&JsFuture::from(storage.estimate().ok()?).await.ok()?, &"usage".into()).ok()?;
    Some(Health { is_persistent: answer.is_truthy(), used_bytes: used.as_f64()? })
}
