//! The prompt templates that the user has rewritten, as an entry of a backup.

use serde_json::json;

use super::{Builder, Root, json::member};
use crate::{assistant::templates::Edited, i18n::Phrase, phrase};

const FORMAT: &str = "kairos-templates";

/// `None` if none has been rewritten.
pub(crate) fn write(templates: &Edited) -> Option<String> {
    (!templates.is_empty()).then(|| json!({ "format": FORMAT, "version": 1, "templates": templates }).to_string())
}

pub(super) fn recognises(root: &Root) -> bool {
    member(root, "format") == FORMAT
}

pub(super) fn read(root: Root, builder: &mut Builder) -> Result<(), Phrase> {
    match serde_json::from_value(member(&root, "templates")) {
        Ok(templates) => _ = builder.templates.add_missing(&templates),
        Err(_) => builder.tally(phrase!("load-damaged"), 1),
    }
    Ok(())
}
