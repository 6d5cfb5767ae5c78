//! Reads the lists of a JSON reply item by item, so that a fault in one costs no other.

use serde_json::Value;

use super::Reader;

const MAX_ITEMS: usize = 400;

/// One of the reply's lists, as far as it goes.
#[derive(Default)]
pub(crate) struct List {
    pub items: Vec<Value>,
    pub is_whole: bool,
}

/// The last list of this name. An item that is not JSON comes out as null.
pub(crate) fn last_named(reply: &str, name: &str) -> List {
    let after_name = reply.rmatch_indices(name).map(|(at, _)| reply[at + name.len()..].trim_start_matches(['"', ' ']));
    let Some(text) = after_name.filter_map(|rest| rest.strip_prefix(':')?.trim_start().strip_prefix('[')).next() else {
        return List::default();
    };
    let mut list = List::default();
    let (mut start, mut depth, mut in_string, mut is_escaped) = (0, 0_usize, false, false);
    let mut end_item = |list: &mut List, end: usize| {
        let item = text[start..end].trim_matches([' ', ',']);
        list.items
            .extend((!item.is_empty()).then(|| serde_json::from_str(&without_last_commas(item)).unwrap_or_default()));
        start = end;
    };
    for (place, byte) in text.bytes().enumerate() {
        match byte {
            _ if list.items.len() >= MAX_ITEMS => break,
            _ if is_escaped => is_escaped = false,
            b'\\' if in_string => is_escaped = true,
            b'"' => {
                in_string = !in_string;
                if !in_string && depth == 0 {
                    end_item(&mut list, place + 1);
                }
            }
            _ if in_string => {}
            b'{' | b'[' => depth += 1,
            b'}' | b']' if depth == 0 => {
                list.is_whole = true;
                break;
            }
            b'}' | b']' => {
                depth -= 1;
                if depth == 0 {
                    end_item(&mut list, place + 1);
                }
            }
            _ => {}
        }
    }
    list
}

/// Models often end a list or an object on a comma, which JSON forbids.
fn without_last_commas(item: &str) -> String {
    [(", }", "}"), (",}", "}"), (", ]", "]"), (",]", "]")]
        .iter()
        .fold(item.into(), |item, (from, to)| item.replace(from, to))
}

/// On one line, without the reasoning before it, and as it was before a chat site made it look nice.
pub(crate) fn as_typed(reply: &str) -> String {
    let mut reader = Reader::default();
    reader.push(reply);
    crate::assistant::pasted::json(&reader.answer().split_whitespace().collect::<Vec<_>>().join(" "))
}
