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
    fn lines_read_the_same_however_they_are_split(texts in prop::collection::vec("[a-zé🙂{\"→][a-zé {}\"\\[]{0,9}[a-z]", 1..5), step in 1..9_usize) {
        let letters: Vec<char> = texts.iter().map(|text| format!("[FRICTION] {text} | #tag")).collect::<Vec<_>>().join("\r\n").chars().collect();
        let mut reader = Reader::default();
        let mut drafts: Vec<Draft> = letters.chunks(step).flat_map(|chunk| reader.push(&String::from_iter(chunk))).collect();
        drafts.extend(reader.finish());
        prop_assert_eq!(card_texts(drafts), texts);
    }

    #[test]
    fn a_reply_cut_anywhere_gives_its_whole_cards_and_no_other(texts in prop::collection::vec("[a-z{}\"]{1,9}", 1..5), cut in 0.0..1.0_f64) {
        let cards: Vec<String> = texts.iter().map(|text| json!({ "text": text }).to_string()).collect();
        let reply = format!("{{\"cards\":[{}]}}", cards.join(","));
        let kept = &reply[..(reply.len() as f64 * cut) as usize];
        let whole = (1..=cards.len()).filter(|count| kept.len() >= 10 + cards[..*count].join(",").len()).count();
        prop_assert_eq!(card_texts(Reader::default().push(kept)), &texts[..whole]);
    }

    #[test]
    fn noise_gives_no_empty_card_and_is_kept_whole(chunks in prop::collection::vec("[{}\\[\\]\"\\\\:, é]|text|c1|<think>|</think>|\n|\\[CONNEXION\\]|\\[FRICTION\\]|→|\\||```", 0..60)) {
        let mut reader = Reader::default();
        let drafts = chunks.iter().flat_map(|chunk| reader.push(chunk)).collect();
        prop_assert!(card_texts(drafts).iter().all(|text| !text.is_empty()));
        prop_assert_eq!(reader.raw(), chunks.concat());
        prop_assert_eq!(openai::read_event(reader.raw()).text, "");
        prop_assert_eq!(citations(reader.raw(), 0), [Cited::Text(reader.raw())]);
    }
}
