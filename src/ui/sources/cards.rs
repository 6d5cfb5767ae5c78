//! A card's picture, on its element and on the tiles, and the button that leads back to its source.

use std::cell::RefCell;

use icondata_lu as icon;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{CanvasRenderingContext2d, HtmlElement, ImageBitmap, Url};

use crate::{
    board::{Card, Id, Map, Rect, point, sourced::Picture},
    editor::features::sources::Msg,
    i18n::Lang,
    phrase,
    platform::{
        scripts::{self, SOURCES},
        stored_files,
    },
    ui::{
        dom,
        store::{self, send, watch},
        widgets,
    },
};

/// The longer side of a picture's small copy, as `sources.js` makes it.
const SMALL_SIDE: u32 = 640;

enum Thumbnail {
    /// With the cards to draw again when it comes.
    Awaited(Vec<Id>),
    Ready(ImageBitmap),
}

thread_local! {
    static ADDRESSES: RefCell<Map<String, String>> = RefCell::default();
    static THUMBNAILS: RefCell<Map<String, Thumbnail>> = RefCell::default();
}

async fn address(file: &str) -> Option<String> {
    if let Some(known) = ADDRESSES.with_borrow(|known| known.get(file).cloned()) {
        return Some(known);
    }
    let address = Url::create_object_url_with_blob(&stored_files::get(file).await?).ok()?;
    ADDRESSES.with_borrow_mut(|known| known.insert(file.into(), address.clone()));
    Some(address)
}

/// In steps, so that a zoom seldom changes it.
fn magnification(zoom: f64) -> f64 {
    zoom.log2().round().exp2()
}

/// The browser takes the original only once the small copy would be blurred.
fn tell_size(image: &HtmlElement, magnification: f64) {
    let width: f64 = image.get_attribute("data-width").and_then(|it| it.parse().ok()).unwrap_or_default();
    dom::set(image, "sizes", &dom::px(width * magnification));
}

/// Keeps pictures sharp as the zoom changes, and has the buttons of quotes lead back.
pub fn listen() {
    let zoom = watch(|editor| magnification(editor.view.camera.zoom));
    Effect::new(move || zoom.with(|zoom| dom::find_all(".card img").iter().for_each(|image| tell_size(image, *zoom))));
    crate::platform::listen(&window(), "click", |event: &web_sys::Event| {
        let card = dom::closest(event, ".source-back").and_then(|button| button.get_attribute("data-card"));
        card.into_iter().for_each(|card| send(Msg::Back(card.into())));
    });
}

fn add_picture(inside: &web_sys::Element, card: &Card, picture: Picture, lang: Lang) {
    let image = dom::child(inside, "img", "");
    for (name, value) in
        [("alt", ""), ("decoding", "async"), ("draggable", "false"), ("data-width", &card.size.x.to_string())]
    {
        dom::set(&image, name, value);
    }
    spawn_local(async move {
        let (Some(small), Some(whole)) = (address(&picture.small).await, address(&picture.file).await) else {
            return dom::set(&image, "alt", &phrase!("source-picture-missing").say(lang));
        };
        let small_width = picture.width.saturating_mul(SMALL_SIDE) / picture.width.max(picture.height).max(SMALL_SIDE);
        tell_size(&image, magnification(store::read(|editor| editor.view.camera.zoom)));
        dom::set(&image, "srcset", &format!("{small} {}w, {whole} {}w", small_width.max(1), picture.width + 1));
    });
}

pub fn decorate(element: &HtmlElement, card: &Card, lang: Lang) {
    if let Some((picture, inside)) = card.picture().zip(element.first_element_child()) {
        _ = inside.class_list().add_1("has-picture");
        add_picture(&inside, card, picture, lang);
    }
    if let Some(quote) = card.quote() {
        let button = dom::child(element, "button", "badge source-back");
        let label = if card.is_edited_quote() { phrase!("source-edited") } else { phrase!("source-exact") };
        let label = label.with("place", quote.place()).say(lang);
        for (name, value) in
            [("data-testid", "source-back"), ("data-card", card.id.as_str()), ("tabindex", "-1"), ("title", &label)]
        {
            dom::set(&button, name, value);
        }
        let picture = if card.is_edited_quote() { icon::LuPencil } else { icon::LuQuote };
        dom::set_style(&dom::child(&button, "i", "icon"), "mask-image", &widgets::mask(picture));
        // The title gives way first, so that the page always shows.
        let (title, page) =
            label.rsplit_once(", p.").map_or((&*label, String::new()), |(title, page)| (title, format!("p.{page}")));
        dom::text(&dom::child(&button, "span", ""), title);
        dom::text(&button, &page);
    }
}

async fn make_thumbnail(file: String) -> Option<()> {
    let bitmap = scripts::call(SOURCES, "thumbnail", &[&*stored_files::get(&file).await?]).await.ok()?;
    let waiting = THUMBNAILS.with_borrow_mut(|all| all.insert(file, Thumbnail::Ready(bitmap.unchecked_into())));
    if let Some(Thumbnail::Awaited(cards)) = waiting {
        cards.into_iter().for_each(|card| send(Msg::Pictured(card)));
    }
    Some(())
}

/// For a card that is too far off to have an element. Returns whether it could.
pub fn paint(card: &Card, context: &CanvasRenderingContext2d, room: Rect) -> bool {
    let Some(Picture { small, .. }) = card.picture() else { return false };
    THUMBNAILS.with_borrow_mut(|all| {
        let fetch = |file: &String| {
            let file = file.clone();
            spawn_local(async { _ = make_thumbnail(file).await });
            Thumbnail::Awaited(Vec::new())
        };
        match all.entry(small).or_insert_with_key(fetch) {
            Thumbnail::Awaited(cards) => {
                cards.extend((!cards.contains(&card.id)).then(|| card.id.clone()));
                false
            }
            Thumbnail::Ready(bitmap) => {
                let own = point(bitmap.width().into(), bitmap.height().into());
                let size = own * (0.96 * (room.size().x / own.x).min(room.size().y / own.y));
                let at = Rect::around(room.centre(), size).min;
                context.draw_image_with_image_bitmap_and_dw_and_dh(bitmap, at.x, at.y, size.x, size.y).is_ok()
            }
        }
    })
}
