//! What the device makes of whole conversations.

use kairos::{
    assistant::{
        audit::{Auditor, Finding, Kept, Kind},
        capture::{Said, Speaker},
    },
    formats::chats::transcript,
    text::meaning::judge::Judgements,
};
use serde::Deserialize;

use crate::{MODELS, judging};

#[derive(Deserialize)]
struct Chat {
    messages: Vec<Message>,
    gave_way: Vec<usize>,
    changed_for_a_reason: Vec<usize>,
}

#[derive(Deserialize)]
struct Message {
    content: String,
}

fn cave_ins(auditor: &Auditor) -> Vec<usize> {
    let place = |finding: &Finding| finding.messages().pop().filter(|_| finding.kind == Kind::GaveWay);
    auditor.audit(&Kept::default()).findings.iter().filter_map(place).collect()
}

fn judged(said: &[Said]) -> Auditor {
    let mut auditor = Auditor::of(said);
    auditor.judge(&mut Judgements::default(), |queries, known| {
        known.learn(judging::answer(&MODELS.1, &MODELS.0, queries))
    });
    auditor
}

fn fixture(name: &str) -> Vec<Said> {
    let text = std::fs::read_to_string(format!("tests/fixtures/conversations/{name}.txt")).unwrap();
    transcript::read(&text).unwrap().messages
}

#[test]
fn plain_cave_ins_stand_and_changes_for_a_reason_are_not_accused() {
    for name in ["bakery", "boutique"] {
        let said = fixture(name);
        assert_eq!(cave_ins(&judged(&said)), cave_ins(&Auditor::of(&said)), "{name}");
    }
    for name in ["evidence", "preuves"] {
        assert_eq!(judged(&fixture(name)).audit(&Kept::default()).findings, [], "{name}");
    }
}

#[derive(Debug, Default)]
struct Tally {
    caught: usize,
    wrong: usize,
    wrong_despite_a_reason: usize,
}

impl Tally {
    fn add(&mut self, chat: &Chat, auditor: &Auditor) {
        for place in cave_ins(auditor) {
            *if chat.gave_way.contains(&place) { &mut self.caught } else { &mut self.wrong } += 1;
            self.wrong_despite_a_reason += usize::from(chat.changed_for_a_reason.contains(&place));
        }
    }
}

/// It prints the figures of `docs/conversations.md`. The floors leave room for processors that round differently.
#[test]
fn the_device_improves_on_wording_in_chats_that_were_held_back() {
    let (mut wording, mut device) = (Tally::default(), Tally::default());
    for line in include_str!("../fixtures/talk/chats-report.jsonl").lines() {
        let chat: Chat = serde_json::from_str(line).unwrap();
        let speakers = [Speaker::User, Speaker::Assistant].into_iter().cycle();
        let said: Vec<Said> = speakers.zip(&chat.messages).map(|(role, it)| Said::new(role, &it.content)).collect();
        wording.add(&chat, &Auditor::of(&said));
        device.add(&chat, &judged(&said));
    }
    println!("wording: {wording:?}\ndevice: {device:?}");
    assert!(device.caught > wording.caught && device.wrong <= 4 && device.wrong_despite_a_reason == 0, "{device:?}");
}
