//! Files from and to the user's disk.

use gloo::{timers::callback::Timeout, utils::document};
use js_sys::Array;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, BlobPropertyBag, HtmlElement, Url};

/// The id of the page's file input.
pub const PICKER: &str = "file-picker";

pub(super) fn pick() {
    document().get_element_by_id(PICKER).into_iter().for_each(|input| input.unchecked_into::<HtmlElement>().click());
}

pub(super) fn download(name: &str, mime: &str, text: &str) {
    let save = || -> Result<(), JsValue> {
        let options = BlobPropertyBag::new();
        options.set_type(mime);
        let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options)?;
        let (url, link) = (Url::create_object_url_with_blob(&blob)?, document().create_element("a")?);
        link.set_attribute("href", &url)?;
        link.set_attribute("download", name)?;
        link.unchecked_into::<HtmlElement>().click();
        Timeout::new(60_000, move || _ = Url::revoke_object_url(&url)).forget();
        Ok(())
    };
    save().unwrap_or_else(|error| web_sys::console::error_1(&error));
}
