//! Typesets formulas. The code for that is a download of its own, fetched at the first formula.

use std::cell::Cell;

use futures::future::LocalBoxFuture;
use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{CssStyleDeclaration, DomParser, Element, Node, SupportedType};

use super::dom;
use crate::text::tex;

const MATHML: &str = "http://www.w3.org/1998/Math/MathML";

/// The build moves whatever is reached only through this.
pub struct Typesetter(fn(&Element));
pub static TYPESETTER: Typesetter = Typesetter(replace_by_mathml);

pub type FetchTypesetter = fn() -> LocalBoxFuture<'static, Option<&'static Typesetter>>;

thread_local! {
    static FETCH: Cell<Option<FetchTypesetter>> = const { Cell::new(None) };
    static LOADED: Cell<Option<&'static Typesetter>> = const { Cell::new(None) };
}

pub fn provide_typesetter(fetch: FetchTypesetter) {
    FETCH.set(Some(fetch));
}

/// `formula` holds it as it was written, and goes on showing that if it cannot be typeset.
pub(super) fn typeset(formula: Element) {
    match (LOADED.get(), FETCH.get()) {
        (Some(typesetter), _) => typesetter.0(&formula),
        (None, Some(fetch)) => wasm_bindgen_futures::spawn_local(async move {
            if let Some(typesetter) = fetch().await {
                LOADED.set(Some(typesetter));
                typesetter.0(&formula);
            }
        }),
        (None, None) => {}
    }
}

fn replace_by_mathml(formula: &Element) {
    let written = formula.text_content().unwrap_or_default();
    let parsed = tex::mathml(&written).and_then(|mathml| {
        // The page's policy refuses a style that is written as an attribute.
        let markup = mathml.replace(" style=\"", " data-style=\"");
        DomParser::new().ok()?.parse_from_string(&markup, SupportedType::TextXml).ok()?.document_element()
    });
    if let Some(math) = parsed.filter(|math| math.query_selector("parsererror").is_ok_and(|it| it.is_none())) {
        formula.set_text_content(None);
        dom::set(formula, "title", &written);
        copy(&math, formula);
    }
}

/// Only as MathML, and with no attribute that runs anything or leads anywhere.
fn copy(node: &Node, parent: &Element) -> Option<()> {
    let Some(source) = node.dyn_ref::<Element>() else {
        return parent.append_with_str_1(&node.text_content()?).ok();
    };
    let name = Some(source.local_name()).filter(|name| name.starts_with('m')).unwrap_or("mtext".into());
    let element = document().create_element_ns(Some(MATHML), &name).ok()?;
    for name in source.get_attribute_names().iter().filter_map(|name| name.as_string()) {
        let value = source.get_attribute(&name)?;
        match &*name {
            "data-style" => js_sys::Reflect::get(&element, &"style".into())
                .ok()?
                .unchecked_into::<CssStyleDeclaration>()
                .set_css_text(&value),
            "href" | "id" => {}
            name if name.starts_with("on") => {}
            name => dom::set(&element, name, &value),
        }
    }
    for child in std::iter::successors(source.first_child(), Node::next_sibling) {
        copy(&child, &element);
    }
    parent.append_child(&element).ok().map(drop)
}
