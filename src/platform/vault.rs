//! The API keys that the user asked to remember. Each is stored as `[origin, lock, nonce, sealed]`: encrypted under a
//! key of its own that scripts can use and cannot read out, and bound to its origin.

use std::{cell::RefCell, collections::BTreeMap};

use gloo::utils::window;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{AesGcmParams, AesKeyGenParams, CryptoKey, SubtleCrypto};

use super::{Post, database, describe};
use crate::{
    editor::{notices, settings},
    phrase,
};

const SHELF: &[&str] = &["secret"];

thread_local! {
    /// The last value asked for. Each keystroke starts an encryption, and an earlier one may end later.
    static WANTED: RefCell<BTreeMap<String, String>> = RefCell::default();
}

pub(super) fn random_bytes(count: u32) -> Result<Uint8Array, JsValue> {
    let bytes = Uint8Array::new_with_length(count);
    window().crypto()?.get_random_values_with_array_buffer_view(&bytes).map(|_| bytes)
}

pub(super) fn subtle() -> Result<SubtleCrypto, JsValue> {
    // A page that is not served securely has none.
    Some(window().crypto()?.subtle()).filter(|subtle| !subtle.is_undefined()).ok_or("https".into())
}

fn method(origin: &str, nonce: &Uint8Array) -> AesGcmParams {
    let method = AesGcmParams::new("AES-GCM", nonce);
    method.set_additional_data(&Uint8Array::from(origin.as_bytes()));
    method
}

/// Recordings are sealed the same way, each part bound to its name.
pub(super) async fn seal(origin: &str, key: &str) -> Result<JsValue, JsValue> {
    let (subtle, uses) = (subtle()?, Array::of2(&"encrypt".into(), &"decrypt".into()));
    let lock =
        JsFuture::from(subtle.generate_key_with_object(&AesKeyGenParams::new("AES-GCM", 256), false, &uses)?).await?;
    let nonce = random_bytes(12)?;
    let sealing =
        subtle.encrypt_with_object_and_u8_array(&method(origin, &nonce), lock.unchecked_ref(), key.as_bytes())?;
    Ok(Array::of4(&origin.into(), &lock, &nonce, &JsFuture::from(sealing).await?).into())
}

pub(super) async fn open(stored: JsValue) -> Result<(String, String), JsValue> {
    let stored: Array = stored.dyn_into()?;
    let (origin, lock) = (stored.get(0).as_string().unwrap_or_default(), stored.get(1).dyn_into::<CryptoKey>()?);
    let (method, sealed) = (method(&origin, &stored.get(2).dyn_into()?), stored.get(3));
    let key =
        JsFuture::from(subtle()?.decrypt_with_object_and_buffer_source(&method, &lock, sealed.unchecked_ref())?)
            .await?;
    Ok((origin, String::from_utf8_lossy(&Uint8Array::new(&key).to_vec()).into_owned()))
}

pub(super) fn store(origin: String, key: String, post: Post) {
    WANTED.with_borrow_mut(|wanted| wanted.insert(origin.clone(), key.clone()));
    let write = async move {
        let sealed =
            if key.is_empty() { None } else { Some(seal(&origin, &key).await.map_err(|error| describe(&error))?) };
        let is_wanted = WANTED.with_borrow(|wanted| wanted.get(&origin) == Some(&key));
        if is_wanted { database::shelve(SHELF, vec![(origin, sealed)]).await } else { Ok(()) }
    };
    spawn_local(async move {
        if let Err(why) = write.await {
            post(notices::Msg::Alert(phrase!("key-not-stored", why = why)).into());
        }
    });
}

/// A key that cannot be read is as one that was not remembered: the settings ask for it again.
pub fn recall(post: Post) {
    spawn_local(async move {
        for stored in database::shelved(SHELF).await.unwrap_or_default() {
            open(stored).await.into_iter().for_each(|(origin, key)| post(settings::Msg::Recalled(origin, key).into()));
        }
    });
}
