//! The parsers of what a model sends.

use kairos::assistant::{
    openai,
    reply::{Cited, Draft, Reader, citations},
};
use proptest::prelude::*;
use serde_json::json;

use crate::harness::seeded;

fn card_texts(drafts: Vec<Draft>) -> Vec<String> {
    drafts.into_iter().filter_map(|draft| if let Draft::Card(card) = draft { Some(card.text) } else { None }).collect()
}

#[test]
fn json_is_found_in_a_fence_among_prose_and_after_reasoning() {
    let reply =
        "<think>{\"text\":\"musing\"}</think>Here \"it is:\n```json\n{\"cards\":[{\"text\":\"One\"},{\"text\":\"Tw";
    assert_eq!(card_texts(Reader::default().push(reply)), ["One"]);
}

#[test]
fn only_cards_that_were_sent_can_be_cited() {
    let parts = citations("a [c1, c2] b [c9] [x]", 2);
    assert_eq!(parts, [Cited::Text("a "), Cited::Card(0), Cited::Card(1), Cited::Text(" b [c9] [x]")]);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_reply_reads_the_same_however_it_is_split(texts in prop::collection::vec("[a-zé🙂{}\"\\\\<\\[]{1,12}", 1..5), step in 1..9_usize) {
        let reply = json!({ "cards": texts.iter().map(|text| json!({ "text": text })).collect::<Vec<_>>() });
        let letters: Vec<char> = format!("<think>{{</think> {reply}").chars().collect();
        let mut reader = Reader::default();
        let drafts = letters.chunks(step).flat_map(|chunk| reader.push(&String::from_iter(chunk))).collect();
        prop_assert_eq!(card_texts(drafts), texts);
    }

    #[test]
    fn noise_gives_no_empty_card_and_is_kept_whole(chunks in prop::collection::vec("[{}\\[\\]\"\\\\:, é]|text|c1|<think>|</think>", 0..60)) {
        let mut reader = Reader::default();
        let drafts = chunks.iter().flat_map(|chunk| reader.push(chunk)).collect();
        prop_assert!(card_texts(drafts).iter().all(|text| !text.is_empty()));
        prop_assert_eq!(reader.raw(), chunks.concat());
        prop_assert_eq!(openai::read_event(reader.raw()).text, "");
        prop_assert_eq!(citations(reader.raw(), 0), [Cited::Text(reader.raw())]);
    }
}
