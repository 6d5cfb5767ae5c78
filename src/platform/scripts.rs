//! Calls the scripts in `public/` that drive the libraries for documents. Each is fetched at its first use.

use js_sys::{Array, Function, Promise, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;

pub const SOURCES: &str = "sources.js";
pub const READER: &str = "reader.js";

pub fn property(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

async fn apply(owner: &JsValue, name: &str, arguments: &[&JsValue]) -> Result<JsValue, JsValue> {
    let outcome = property(owner, name).dyn_into::<Function>()?.apply(owner, &arguments.iter().collect::<Array>())?;
    JsFuture::from(Promise::resolve(&outcome)).await
}

pub async fn call(script: &str, name: &str, arguments: &[&JsValue]) -> Result<JsValue, JsValue> {
    // WebAssembly cannot import a module itself, so `start.js` lends it the means.
    apply(&apply(&js_sys::global(), "importScript", &[&script.into()]).await?, name, arguments).await
}
