//! A brief's state as a file of its own, and the whole dialogue as it is stored.

use serde_json::{Value, json};

use super::{
    Builder, Root, is_storable,
    json::{member, too_deep},
};
use crate::{
    assistant::brief::{Dialogue, State},
    i18n::Phrase,
    phrase,
};

const FORMAT: &str = "kairos-brief";
const VERSION: u64 = 1;

pub fn write_state(state: &State) -> String {
    serde_json::to_string_pretty(state).unwrap_or_default()
}

pub fn write(dialogue: &Dialogue) -> String {
    json!({ "format": FORMAT, "version": VERSION, "dialogue": dialogue }).to_string()
}

/// Either of the two.
pub fn parse(json: &str) -> Result<Dialogue, Phrase> {
    let malformed = |why: serde_json::Error| {
        phrase!("brief-malformed", why = crate::text::markdown::shorten(&why.to_string(), 160))
    };
    let mut file: Value = serde_json::from_str(json).map_err(malformed)?;
    if file["format"] != FORMAT {
        let state: State = serde_json::from_value(file).map_err(malformed)?;
        return state.check().map(|()| Dialogue { request: state.core.resume.clone(), state, ..Dialogue::default() });
    }
    match file["version"].as_u64().ok_or(phrase!("import-no-version"))? {
        ..=VERSION if is_storable(json) => serde_json::from_value(file["dialogue"].take()).map_err(malformed),
        ..=VERSION => Err(too_deep()),
        _ => Err(phrase!("import-newer")),
    }
}

pub(super) fn recognises(root: &Root) -> bool {
    root.contains_key("state_version") || member(root, "format") == FORMAT
}

pub(super) fn read(root: Root, builder: &mut Builder) -> Result<(), Phrase> {
    match parse(&serde_json::to_string(&root).unwrap_or_default()) {
        Ok(dialogue) => builder.briefs.push(dialogue),
        Err(why) => builder.tally(why, 1),
    }
    Ok(())
}
