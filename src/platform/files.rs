//! Files from and to the user's disk.

use gloo::utils::document;
use js_sys::{Array, Promise};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, CanvasRenderingContext2d, HtmlCanvasElement, HtmlElement, HtmlImageElement, Url};

use super::{sealing, stored_files};
use crate::formats::{files::MARK, svg::Picture};

/// The ids of the page's file inputs.
pub const PICKER: &str = "file-picker";
pub const FOLDER_PICKER: &str = "folder-picker";
pub const ADDITION_PICKER: &str = "addition-picker";

const BYTES: &str = "application/octet-stream";

pub(super) fn pick(picker: &str) {
    document().get_element_by_id(picker).into_iter().for_each(|input| input.unchecked_into::<HtmlElement>().click());
}

fn blob(parts: impl IntoIterator<Item = impl Into<JsValue>>, mime: &str) -> Result<Blob, JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type(mime);
    Blob::new_with_str_sequence_and_options(&parts.into_iter().map(Into::into).collect::<Array>(), &options)
}

pub(super) fn save(name: &str, blob: &Blob) -> Result<(), JsValue> {
    let (link, address) = (document().create_element("a")?, Url::create_object_url_with_blob(blob)?);
    link.set_attribute("href", &address)?;
    link.set_attribute("download", name)?;
    // Nothing tells when the browser has finished reading it.
    super::after(60_000, move || _ = Url::revoke_object_url(&address));
    link.unchecked_into::<HtmlElement>().click();
    Ok(())
}

pub(super) fn download(name: &str, mime: &str, text: &str) {
    blob([text], mime).and_then(|blob| save(name, &blob)).unwrap_or_else(|error| web_sys::console::error_1(&error));
}

pub fn download_bytes(name: &str, bytes: &[u8]) -> Result<(), JsValue> {
    save(name, &blob([js_sys::Uint8Array::from(bytes)], BYTES)?)
}

/// Text that the browser keeps for the page, on disk if need be.
pub(super) fn piece(text: &str) -> Result<Blob, JsValue> {
    blob([text], BYTES)
}

/// Each file is given as its pieces.
pub(super) async fn save_backup(files: Vec<Vec<Result<Blob, JsValue>>>, passphrase: &str) -> Result<(), JsValue> {
    let (today, count) = (js_sys::Date::new_0(), files.len());
    let date = format!("{}-{:02}-{:02}", today.get_full_year(), today.get_month() + 1, today.get_date());
    for (pieces, number) in files.into_iter().zip(1..) {
        let part = if count > 1 { format!("-{number}-{count}") } else { String::new() };
        let mut pieces = pieces.into_iter().collect::<Result<Vec<Blob>, _>>()?;
        // The last piece lists the stored files.
        if let Some(last) = pieces.last_mut() {
            *last = with_files(&JsFuture::from(last.text()).await?.as_string().unwrap_or_default(), BYTES).await?;
        }
        let plain = blob(pieces, BYTES)?;
        // A browser that had no room for a piece says so only when it is read.
        JsFuture::from(plain.slice_with_f64(plain.size() - 1.0)?.array_buffer()).await?;
        match passphrase {
            "" => save(&format!("kairos-backup-{date}{part}.json"), &plain)?,
            _ => save(&format!("kairos-backup-{date}{part}.sealed"), &sealing::seal(&plain, passphrase).await?)?,
        }
    }
    Ok(())
}

async fn with_files(text: &str, mime: &str) -> Result<Blob, JsValue> {
    if text.contains(MARK) { stored_files::fill_in(text, mime).await } else { blob([text], mime) }
}

async fn decode(picture: &Picture) -> Result<HtmlImageElement, JsValue> {
    let image = HtmlImageElement::new()?;
    let address = Url::create_object_url_with_blob(&with_files(&picture.svg, "image/svg+xml").await?)?;
    image.set_src(&address);
    let decoded = JsFuture::from(image.decode()).await;
    Url::revoke_object_url(&address)?;
    decoded.map(|_| image)
}

/// A canvas that is too large gives no context.
fn paint(image: &HtmlImageElement, picture: &Picture, scale: f64) -> Result<HtmlCanvasElement, JsValue> {
    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    let [width, height] = [picture.size.x, picture.size.y].map(|side| (side * scale).floor().max(1.0));
    canvas.set_width(width as u32);
    canvas.set_height(height as u32);
    let context: CanvasRenderingContext2d = canvas.get_context("2d")?.ok_or("canvas")?.unchecked_into();
    context.draw_image_with_html_image_element_and_dw_and_dh(image, 0.0, 0.0, width, height)?;
    Ok(canvas)
}

/// A small PNG, as a `data:` address.
pub(super) async fn picture_address(picture: &Picture, scale: f64) -> Result<String, JsValue> {
    paint(&decode(picture).await?, picture, scale)?.to_data_url()
}

/// A canvas that is too large may give no file.
async fn rasterise(image: &HtmlImageElement, picture: &Picture, scale: f64) -> Result<Blob, JsValue> {
    let canvas = paint(image, picture, scale)?;
    let encoded = Promise::new(&mut |done, failed| {
        _ = canvas.to_blob(&done).map_err(|error| failed.call1(&JsValue::NULL, &error))
    });
    JsFuture::from(encoded).await?.dyn_into().map_err(|_| "canvas".into())
}

/// Returns the scale that it was drawn at.
pub(super) async fn download_picture(name: &str, picture: &Picture, [sharp, safe]: [f64; 2]) -> Result<f64, JsValue> {
    let image = decode(picture).await?;
    match rasterise(&image, picture, sharp).await {
        Ok(png) => save(name, &png).map(|()| sharp),
        Err(_) => save(name, &rasterise(&image, picture, safe).await?).map(|()| safe),
    }
}
