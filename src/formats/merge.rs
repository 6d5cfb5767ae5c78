//! Joins two tabs' edits to one record, field by field.

use serde_json::Value;

use super::record::Record;
use crate::board::{Kind, Text};

#[derive(Debug, PartialEq)]
pub struct Merged {
    pub record: Option<Record>,
    /// Words that this tab wrote and that lost their place. They are kept as a conflict copy.
    pub displaced: Option<Text>,
}

const PROSE: [&str; 4] = ["text", "mechanism", "label", "title"];

fn words(record: Option<&Record>) -> Option<&Text> {
    if let Record::Item(item) = record? { Some(item.text()) } else { None }
}

/// `base` is what both started from. `theirs` is already stored, so where both rewrote a text, theirs stays.
pub fn merge(kind: Kind, base: Option<&Record>, mine: Option<&Record>, theirs: Option<&Record>) -> Merged {
    let rewrote = |side: Option<&Record>| side.is_some() && words(side) != words(base);
    let collides =
        rewrote(mine) && (rewrote(theirs) || theirs.is_none() && base.is_some()) && words(mine) != words(theirs);
    let record = match (mine, theirs) {
        _ if mine == base => theirs.cloned(),
        _ if theirs == base => mine.cloned(),
        (Some(mine), Some(theirs)) => merge_fields(kind, base, mine, theirs).or_else(|| Some(theirs.clone())),
        // A deletion yields to words that were written meanwhile.
        (None, Some(_)) if rewrote(theirs) => theirs.cloned(),
        _ => None,
    };
    Merged { record, displaced: words(mine).filter(|text| collides && !text.trim().is_empty()).cloned() }
}

fn merge_fields(kind: Kind, base: Option<&Record>, mine: &Record, theirs: &Record) -> Option<Record> {
    let (base, mine, mut merged) = (base.map(Record::to_json).unwrap_or_default(), mine.to_json(), theirs.to_json());
    let both_rewrote = PROSE.iter().any(|name| mine[name] != base[name] && merged[name] != base[name]);
    let names = [&base, &mine].into_iter().filter_map(Value::as_object).flat_map(|fields| fields.keys());
    let fields = merged.as_object_mut()?;
    for name in names.filter(|name| mine[name] != base[name]) {
        // Tags are typed in the text, and go with it.
        let is_theirs = both_rewrote && (PROSE.contains(&name.as_str()) || name == "tags");
        match mine.get(name) {
            _ if is_theirs => {}
            Some(value) => _ = fields.insert(name.clone(), value.clone()),
            None => _ = fields.remove(name),
        }
    }
    Record::from_json(kind, &merged.to_string())
}
