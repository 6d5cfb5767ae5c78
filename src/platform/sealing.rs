//! A backup under a passphrase. `docs/formats.md` has the layout.

use js_sys::{Array, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{AesDerivedKeyParams, AesGcmParams, Blob, CryptoKey, Pbkdf2Params};

use super::vault::{random_bytes, subtle};
use crate::formats::backup::SEALED;

const ROUNDS: u32 = 600_000;
const SALT_BYTES: u32 = 16;
const NONCE_BYTES: u32 = 12;

async fn key(passphrase: &str, salt: &Uint8Array, usage: &str) -> Result<CryptoKey, JsValue> {
    // An accent is one character on some keyboards, and two on others.
    let typed = String::from(js_sys::JsString::from(passphrase).normalize("NFC"));
    let (subtle, only) = (subtle()?, |usage: &str| Array::of1(&usage.into()));
    let secret =
        subtle.import_key_with_str("raw", &Uint8Array::from(typed.as_bytes()), "PBKDF2", false, &only("deriveKey"))?;
    let (secret, method) =
        (JsFuture::from(secret).await?, Pbkdf2Params::new("PBKDF2", &"SHA-256".into(), ROUNDS, salt));
    let wanted = AesDerivedKeyParams::new("AES-GCM", 256);
    let derived =
        subtle.derive_key_with_object_and_object(&method, secret.unchecked_ref(), &wanted, false, &only(usage))?;
    Ok(JsFuture::from(derived).await?.unchecked_into())
}

pub(super) async fn seal(plain: &Blob, passphrase: &str) -> Result<Blob, JsValue> {
    let (salt, nonce) = (random_bytes(SALT_BYTES)?, random_bytes(NONCE_BYTES)?);
    let (key, bytes) = (key(passphrase, &salt, "encrypt").await?, JsFuture::from(plain.array_buffer()).await?);
    let sealed = subtle()?.encrypt_with_object_and_buffer_source(
        &AesGcmParams::new("AES-GCM", &nonce),
        &key,
        bytes.unchecked_ref(),
    )?;
    let sealed = JsFuture::from(sealed).await?;
    Blob::new_with_u8_array_sequence(&Array::of4(&Uint8Array::from(SEALED), &salt, &nonce, &sealed))
}

pub(super) async fn open(sealed: &Blob, passphrase: &str) -> Result<JsValue, JsValue> {
    let bytes = Uint8Array::new(&JsFuture::from(sealed.array_buffer()).await?);
    let (salt, nonce) = (SEALED.len() as u32, SEALED.len() as u32 + SALT_BYTES);
    let key = key(passphrase, &bytes.subarray(salt, nonce), "decrypt").await?;
    let method = AesGcmParams::new("AES-GCM", &bytes.subarray(nonce, nonce + NONCE_BYTES));
    let rest = bytes.subarray(nonce + NONCE_BYTES, bytes.length());
    JsFuture::from(subtle()?.decrypt_with_object_and_buffer_source(&method, &key, &rest)?).await
}
