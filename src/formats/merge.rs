//! Joins two tabs' edits to one record, field by field.

use serde_json::Value;

use super::record::Record;
use crate::{
    board::{Item, Kind, Text},
    deciding::{DECISION, Decision},
};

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
    let displaced = words(mine).filter(|text| collides && !text.trim().is_empty()).map(|text| text.to_string());
    let kept = [base, record.as_ref()].map(decision_words).concat();
    let written_over = [mine, theirs].map(decision_words).concat().into_iter().filter(|words| !kept.contains(words));
    let displaced: Vec<String> = displaced.into_iter().chain(written_over).collect();
    Merged { record, displaced: (!displaced.is_empty()).then(|| displaced.join("\n\n").into()) }
}

fn decision_words(record: Option<&Record>) -> Vec<String> {
    let Some(Record::Item(Item::Synthesis(synthesis))) = record else { return Vec::new() };
    Decision::of(synthesis).iter().flat_map(Decision::words).map(str::to_owned).collect()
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
            Some(value) if name == DECISION => {
                _ = join_values(&base[name], value, fields.entry(name).or_insert(Value::Null))
            }
            Some(value) => _ = fields.insert(name.clone(), value.clone()),
            None => _ = fields.remove(name),
        }
    }
    Record::from_json(kind, &merged.to_string())
}

pub(crate) struct Joined {
    pub text: Option<String>,
    /// Whether something that the other tab changed is not in it.
    pub has_clash: bool,
}

/// Joins two edits of a JSON object, key by key. Where both changed one, or this tab deletes it all, this tab's stands.
pub(crate) fn objects(base: Option<&str>, mine: Option<&str>, theirs: Option<&str>) -> Joined {
    let [base_value, mine_value, their_value] =
        [base, mine, theirs].map(|text| text.and_then(|text| serde_json::from_str::<Value>(text).ok()));
    let unchanged = Joined { text: mine.map(str::to_owned), has_clash: false };
    match (mine_value, their_value) {
        (_, None) => unchanged,
        (mine, theirs) if theirs == base_value || theirs == mine => unchanged,
        (None, Some(_)) => Joined { text: None, has_clash: true },
        (Some(mine), Some(mut joined)) => {
            let has_clash = join_values(&base_value.unwrap_or_default(), &mine, &mut joined);
            Joined { text: Some(joined.to_string()), has_clash }
        }
    }
}

/// Makes in `theirs` the changes from `base` to `mine`. Returns whether that wrote over text or a list of theirs.
pub(crate) fn join_values(base: &Value, mine: &Value, theirs: &mut Value) -> bool {
    if mine == base || mine == theirs {
        return false;
    }
    let (Value::Object(my_fields), Value::Object(their_fields)) = (mine, &mut *theirs) else {
        let has_clash = theirs != base && (theirs.is_string() || theirs.is_array());
        theirs.clone_from(mine);
        return has_clash;
    };
    let mut has_clash = false;
    for (name, value) in my_fields.iter().filter(|(name, value)| **value != base[name]) {
        has_clash |= join_values(&base[name], value, their_fields.entry(name).or_insert(Value::Null));
    }
    their_fields.retain(|name, value| my_fields.contains_key(name) || base.get(name) != Some(&*value));
    has_clash
}
