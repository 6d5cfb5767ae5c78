//! A source, open beside the board. `public/reader.js` draws a PDF's pages, and the highlights of any source.

use std::sync::Arc;

use icondata_lu as icon;
use leptos::{html::Div, prelude::*};
use serde::Deserialize;
use serde_json::{Value, json};
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlElement;

use super::{facts, toolbar};
use crate::{
    assistant::{capture::Capture, source::Source},
    board::{Id, Kind, Provenance, point},
    editor::{Editor, captures, cards, commands::command, features::sources::Msg},
    i18n::Phrase,
    phrase,
    platform::{
        scripts::{self, READER},
        sources, stored_files,
    },
    text,
    ui::{
        canvas, dom, fields, markdown,
        store::{self, say, send, t, watch, watch_when},
        widgets::{action, tool},
    },
};

/// What the script reports.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Happening {
    Page(usize),
    Highlight(Id),
    /// The place, the words, and where they were dropped.
    Pin(usize, String, Option<(f64, f64)>),
    /// A picture of this page comes with it.
    Region(usize),
}

/// What the toolbar and the pages share.
#[derive(Clone, Copy)]
pub(super) struct State {
    pub capture: Memo<Arc<Capture>>,
    pub source: Memo<Source>,
    pub place: RwSignal<usize>,
    pub is_framing: RwSignal<bool>,
}

/// The script takes its orders as JSON.
pub(super) fn order(name: &'static str, argument: Value) {
    spawn_local(async move { _ = scripts::call(READER, name, &[&argument.to_string().into()]).await });
}

/// Each quote of this source: its card, its place and its words.
fn highlights(editor: &Editor, source: &Id) -> Value {
    let quotes =
        editor.board().cards().filter(|card| !card.archived).filter_map(|card| match card.source.as_deref()? {
            Provenance::Capture(id, place) if id == source => {
                Some(json!([card.id, place, text::markdown::plain(&card.quote()?.words)]))
            }
            _ => None,
        });
    quotes.collect()
}

/// Where the user has asked to go, and to which words.
fn destination(editor: &Editor) -> Option<(usize, String)> {
    let (wanted @ Provenance::Capture(_, place), _) = editor.view.captures.focus.as_ref()? else { return None };
    let sought = editor.features.sources.sought.as_ref().filter(|(at, _)| at == wanted).map(|(_, words)| words.clone());
    let of_card = || Some(text::markdown::plain(&editor.scene().only_card()?.quote()?.words));
    Some((*place, sought.or_else(of_card).unwrap_or_default()))
}

fn hear(id: Id, state: State) -> JsValue {
    let hear = move |json: String, picture: JsValue| match serde_json::from_str(&json) {
        Ok(Happening::Page(place)) => _ = state.place.try_set(place),
        Ok(Happening::Highlight(card)) => send(cards::Msg::Visit(Kind::Card.key(&card))),
        Ok(Happening::Pin(place, words, at)) => {
            send(Msg::Pin(id.clone(), place, words, at.map(|(x, y)| canvas::local(point(x, y)))))
        }
        Ok(Happening::Region(place)) => {
            state.is_framing.try_set(false);
            sources::offer(Vec::from_iter(picture.dyn_into().ok()), Some((id.clone(), place)), store::post);
        }
        Err(_) => {}
    };
    Closure::<dyn Fn(String, JsValue)>::new(hear).into_js_value()
}

async fn open(body: &HtmlElement, capture: &Capture, source: &Source, listener: &JsValue) -> Result<(), Phrase> {
    let mut file = JsValue::NULL;
    if source.has_pages() {
        file = stored_files::get(&source.file).await.ok_or(phrase!("source-file-missing"))?.into();
    } else {
        for (place, section) in capture.messages.iter().enumerate() {
            let element = dom::child(body, "div", "source-page");
            dom::set(&element, "data-place", &place.to_string());
            let words = dom::child(&element, "div", "prose");
            dom::set(&words, "data-testid", "source-text");
            markdown::render(&words, &section.content, dom::text);
        }
    }
    sources::unlocking(READER, "open", &[body, listener, &source.file.as_str().into(), &file], store::post)
        .await
        .map(drop)
}

pub fn view(first: Arc<Capture>) -> AnyView {
    let id = StoredValue::new(first.id.clone());
    let capture = watch_when(|it| it.doc.kept_revision(), move |it| it.capture(&first.id).unwrap_or(&first).clone());
    let source = Memo::new(move |_| Source::of(&capture.read()).unwrap_or_default());
    let state = State { capture, source, place: RwSignal::new(0), is_framing: RwSignal::new(false) };
    let (body, outcome) = (NodeRef::<Div>::new(), RwSignal::new(None::<Result<(), Phrase>>));
    let show = move |body: web_sys::HtmlDivElement| {
        let (capture, source) = (capture.get_untracked(), source.get_untracked());
        let listener = hear(capture.id.clone(), state);
        spawn_local(async move {
            let opened = open(&body, &capture, &source, &listener).await;
            if opened.is_ok() {
                send(Msg::Shown(capture.id.clone()));
            }
            outcome.try_set(Some(opened));
        });
    };
    body.on_load(show);
    let is_locked = move || matches!(&*outcome.read(), Some(Err(why)) if why.key == "source-locked");
    let unlock = move || {
        outcome.set(None);
        body.get_untracked().into_iter().for_each(show);
    };
    let is_open = move || matches!(*outcome.read(), Some(Ok(())));
    let quotes = watch_when(Editor::board_revision, move |editor| highlights(editor, &id.read_value()));
    Effect::new(move || {
        if is_open() {
            order("highlight", quotes.get());
        }
    });
    let asked = watch(|editor| editor.view.captures.focus.as_ref().map(|(_, turn)| *turn));
    Effect::new(move || {
        store::depend_on(asked);
        store::read(destination).filter(|_| is_open()).into_iter().for_each(|to| order("go", json!(to)));
    });
    let remark = move || match (outcome.get(), source.read().is_unread) {
        (Some(Err(why)), _) => Some(why),
        (None, _) => Some(phrase!("source-opening")),
        (_, false) if capture.read().messages.iter().all(|page| page.content.is_empty()) => {
            Some(phrase!("source-no-text"))
        }
        _ => None,
    };
    let address = Some(source.read_untracked().address.clone()).filter(|it| text::markdown::is_safe_address(it));
    view! {
        <div class="capture-head">
            {action(icon::LuChevronLeft, "captures-back", || send(captures::Msg::Show(None, None)))}
            <div>
                <h3 dir="auto">{move || capture.read().title.clone()}</h3>
                <small dir="auto">
                    {move || facts(&capture.read(), &source.read())}
                    {address.map(|it| view! { " · " <a href=it.clone() target="_blank" rel="noopener noreferrer">{text::markdown::shorten(&it, 40)}</a> })}
                </small>
            </div>
            {tool(command!("delete-capture"))}
        </div>
        {toolbar::view(state)}
        {move || remark().map(|remark| view! { <p class="hint source-remark" role="status" data-testid="source-remark">{say(&remark)}</p> })}
        {move || is_locked().then(|| view! { <div class="source-remark">{fields::press("source-retry", "outlined", "source-unlock", unlock)}</div> })}
        <div class="source-body scrolls" class:is-paged=source.read_untracked().has_pages() class:is-framing=state.is_framing tabindex="0" role="region" aria-label=t("source-reader") node_ref=body></div>
    }
    .into_any()
}
