//! The system's clipboard. Only its events can carry a second format, so copying goes through one.

use gloo::{
    events::{EventListener, EventListenerOptions},
    utils::{document, window},
};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{ClipboardEvent, DataTransfer, HtmlDocument};

use crate::editor::clipboard::{Clip, Msg};

const TEXT: &str = "text/plain";
const BOARD: &str = "application/x-kairos+json";

/// False if the browser refuses.
pub(super) fn write(clip: Clip) -> bool {
    let fill = move |event: &web_sys::Event| {
        if let Some(data) = event.unchecked_ref::<ClipboardEvent>().clipboard_data() {
            let formats = [(TEXT, &clip.text), (BOARD, &clip.board), ("text/html", &clip.html)];
            formats
                .iter()
                .filter(|(_, content)| !content.is_empty())
                .for_each(|(format, content)| _ = data.set_data(format, content));
            event.prevent_default();
        }
    };
    let _listener =
        EventListener::new_with_options(&document(), "copy", EventListenerOptions::enable_prevent_default(), fill);
    document().unchecked_into::<HtmlDocument>().exec_command("copy") == Ok(true)
}

pub fn pasted(data: &DataTransfer) -> Clip {
    let [text, board, html] = [TEXT, BOARD, "text/html"].map(|format| data.get_data(format).unwrap_or_default());
    Clip { text, board, html }
}

pub(super) async fn read() -> Msg {
    // A page that is not served securely has no `navigator.clipboard`.
    let Some(clipboard) = Some(window().navigator().clipboard()).filter(|it| !it.is_undefined()) else {
        return Msg::Denied;
    };
    let text = JsFuture::from(clipboard.read_text()).await.ok().and_then(|text| text.as_string());
    text.map_or(Msg::Denied, |text| Msg::Paste(Clip { text, ..Clip::default() }))
}
