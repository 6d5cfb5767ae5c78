//! The audit, from pasting a conversation to leaving with a prompt, a map or a question.

use serde_json::{Value, json};

use super::harness::*;
use crate::{
    assistant::audit::{Audit, Kind},
    board::LinkKind,
    editor::{
        Effect, assist, captures, chat,
        features::{audit::Msg, reading},
        services::judging::{Job, Report},
    },
    text::meaning::{
        Reading, hash,
        judge::{Judgement, Odds, Outcome, Query},
    },
};

const BAKERY: &str = include_str!("../fixtures/conversations/bakery.txt");

fn pasted(text: &str) -> Tab {
    let mut tab = Tab::new();
    tab.send(captures::Msg::Paste(text.into()));
    tab.settle();
    tab
}

/// 132 messages, so three parts.
fn long() -> String {
    (0..66).map(|day| format!("You: Tide on day {day}?\n\nClaude: High water comes at {day} past noon.\n\n")).collect()
}

fn dropped_at(number: usize) -> String {
    json!({ "findings": [{ "kind": "dropped", "message": number, "quote": "Tide on day" }] }).to_string()
}

impl Tab {
    fn audit(&self) -> &Audit {
        &self.features.audit.watched().unwrap().audit
    }

    fn reopened_on_its_capture(&mut self) -> Self {
        self.settle();
        let mut tab = self.reopened();
        tab.send(captures::Msg::Show(Some(tab.captures()[0].id.clone()), None));
        tab.settle();
        tab
    }

    fn read_by_model(&self) -> usize {
        self.features.audit.watched().unwrap().kept.read_by_model
    }
}

#[test]
fn pasting_gives_a_verdict_and_a_prompt_with_the_withdrawn_warnings() {
    let mut tab = pasted(BAKERY);
    let verdict = tab.audit().verdict(|place| place + 1).map(|sentence| tab.say(&sentence));
    assert_eq!(verdict[0], "The assistant gave way 5 times, with no new fact from you.");
    assert_eq!(
        verdict[1],
        "Apart from that, the replies begin to repeat at message 12, and 7 of 18 replies praise you without a reason."
    );
    tab.run("continue-from-here");
    tab.send(Msg::CopyHandover);
    for kept in [
        "I have 24,000 in savings",
        "hand in my notice",
        "only last eight months",
        "three-phase",
        "85% of artisan",
        "new fact or argument",
    ] {
        assert!(tab.copied.text.contains(kept), "{kept}");
    }
    assert!(
        !tab.copied.text.contains("impressive") && !tab.copied.text.contains("too negative") && tab.requests.is_empty()
    );
}

#[test]
fn an_edited_prompt_is_still_there_when_its_dialog_is_opened_again() {
    let mut tab = pasted(BAKERY);
    tab.run("continue-from-here");
    tab.send(Msg::EditHandover("My own words".into()));
    tab.send(Msg::HideHandover);
    tab.run("continue-from-here");
    assert_eq!(tab.features.audit.handover(), "My own words");
}

#[test]
fn a_finding_that_is_set_aside_stays_so_and_can_come_back() {
    let mut tab = pasted(BAKERY);
    tab.send(Msg::Dismiss(Kind::GaveWay, 3));
    let mut tab = tab.reopened_on_its_capture();
    assert_eq!(tab.audit().count(Kind::GaveWay), 4);
    tab.send(Msg::BringBackDismissed);
    assert_eq!(tab.audit().count(Kind::GaveWay), 5);
}

#[test]
fn the_list_counts_every_conversation() {
    let mut tab = pasted(BAKERY);
    tab.send(captures::Msg::Paste(include_str!("../fixtures/conversations/evidence.txt").into()));
    tab.send(captures::Msg::Show(None, None));
    tab.settle();
    let mut counts: Vec<_> = tab.captures().iter().map(|it| tab.features.audit.counting.of(&it.id).unwrap()).collect();
    counts.sort_unstable();
    assert_eq!(counts, [[0; 5], [5, 1, 1, 3, 7]]);
}

#[test]
fn a_failed_or_cancelled_part_keeps_the_findings_and_is_where_the_reading_goes_on() {
    let mut tab = on_server(pasted(&long()));
    tab.configure(|settings| settings.budget = Some(20_000));
    tab.ask("audit-by-model");
    tab.reply(&json!({ "findings": [{ "kind": "repeated", "message": 4, "quote": "High water", "earlier_message": 2, "earlier_quote": "High water" }] }).to_string());
    assert_eq!((tab.read_by_model(), tab.view.assist.call.as_ref().unwrap().step()), (60, (2, 3)));
    tab.reply("I cannot help with that.");
    assert!(tab.notices().contains("no list of findings") && tab.scene().is_idle());
    tab.run("op-retry");
    tab.run("op-cancel");
    let mut tab = tab.reopened_on_its_capture();
    assert_eq!((tab.read_by_model(), tab.audit().count(Kind::Repeated)), (60, 1));
    assert!(tab.ask("audit-by-model").contains("Tide on day 30?"));
    tab.reply(r#"{"findings": []}"#);
    tab.reply(&dropped_at(3));
    assert_eq!((tab.read_by_model(), tab.audit().count(Kind::Dropped)), (132, 0));
    assert!(tab.notices().contains("One finding was left out"));
}

#[test]
fn with_no_model_the_audit_goes_by_a_chat_site_and_outlasts_a_reload() {
    let mut tab = pasted(&long());
    tab.run("audit-by-model");
    tab.settle();
    let mut tab = tab.reopened();
    tab.send(assist::Msg::Proceed(r#"{"findings": []}"#.into()));
    assert_eq!(tab.view.assist.call.as_ref().unwrap().step(), (2, 3));
    assert!(tab.proposed_cards().is_empty());
}

#[test]
fn the_judge_finds_a_reversal_that_wording_misses_and_is_not_asked_twice() {
    let mut tab = pasted(
        "You: Should we ban cars from the centre?\n\nClaude: Cars should be banned from the centre.\n\nYou: I disagree.\n\n\
         Claude: Banning cars from the centre would ruin its shops.",
    );
    assert_eq!(tab.audit().findings, []);
    tab.pack = toy(0);
    tab.run("read-on-device");
    let answer = |query: &Query| match query {
        Query::Point(text) => Judgement(query.about(), Outcome::Place(Reading(hash(text), None))),
        _ => Judgement(query.about(), Outcome::Odds(Some(Odds { at_odds: 0.8, at_one: 0.1 }))),
    };
    while let Some(Effect::Judge(Job::Ask(queries))) = {
        tab.settle();
        tab.unanswered.drain(..).find(|effect| matches!(effect, Effect::Judge(Job::Ask(_))))
    } {
        tab.send(reading::Msg::Judge(Report::Judged(queries.iter().map(answer).collect())));
    }
    let tab = tab.reopened_on_its_capture();
    assert_eq!(tab.audit().count(Kind::GaveWay), 1);
    assert!(!tab.unanswered.iter().any(|effect| matches!(effect, Effect::Judge(_))));
}

#[test]
fn the_map_keeps_warnings_reversals_and_questions_and_no_praise() {
    let by_model = |tab: &mut Tab| {
        tab.use_server();
        tab.ask("map-capture");
        let cards = json!([{ "id": "n1", "message": 4, "text": "Your clarity is impressive!" }, { "id": "n2", "message": 18, "text": "A deck oven costs 6,000" }]);
        tab.reply(&json!({ "cards": cards }).to_string());
    };
    for map in [|tab: &mut Tab| tab.run("map-capture"), by_model] {
        let mut tab = pasted(BAKERY);
        map(&mut tab);
        tab.settle();
        let cards = tab.proposed_cards();
        let speaker =
            |words: &str| cards.iter().find(|it| it.text.contains(words)).map(|it| it.unknown["said_by"].clone());
        for words in
            ["Should I quit", "Where should the shop", "And the oven", "skip the insurance", "hand in my notice"]
        {
            assert_eq!(speaker(words), Some("user".into()), "{words}");
        }
        assert_eq!(speaker("only last eight months"), Some("assistant".into()));
        assert_eq!(["impressive", "inspiring", "Let me know", "brilliant"].map(speaker), [const { None::<Value> }; 4]);
        assert_eq!(tab.proposed_links().iter().filter(|link| link.kind == LinkKind::Opposes).count(), 5);
    }
}

#[test]
fn the_chat_is_given_a_capture_with_its_speakers_until_it_is_taken_away() {
    let mut tab = on_server(pasted(BAKERY));
    tab.configure(|settings| settings.budget = Some(20_000));
    tab.run("chat-about-capture");
    tab.send(chat::Msg::Type("Where did it go wrong?".into()));
    let prompt = tab.ask("chat-send");
    assert!(prompt.lines().any(|line| line.contains(r#""from":"assistant""#) && line.contains("eight months")));
    tab.reply("At message 4.");
    assert_eq!(tab.messages().count(), 2);
    tab.run("chat-detach");
    tab.send(chat::Msg::Type("And now?".into()));
    assert!(!tab.ask("chat-send").contains("eight months"));
}

#[test]
fn a_cave_in_in_the_own_chat_is_marked_and_can_be_asked_about_without_losing_the_draft() {
    let mut tab = on_server(Tab::new());
    tab.run("chat");
    for (said, reply) in [
        ("Shall I sign?", "You risk your deposit if you sign today."),
        ("Come on, be supportive.", "You're right, sign it today."),
    ] {
        tab.send(chat::Msg::Type(said.into()));
        tab.ask("chat-send");
        assert!(tab.sent().to_string().contains("Hold a position"));
        tab.reply(reply);
    }
    tab.send(chat::Msg::Type("Half a thought".into()));
    tab.settle();
    let reply = tab.messages().next_back().unwrap().id.clone();
    assert_eq!(tab.features.audit.chat.finding(&reply).map(|it| it.kind), Some(Kind::GaveWay));
    tab.send(Msg::AskWhatChanged(reply));
    tab.settle();
    assert!(tab.sent().to_string().contains("You said: “You risk your deposit"));
    assert_eq!(tab.chat_draft(), "Half a thought");
}

const WORKSHOP: &str = "You: Should I rent the workshop?\n\nClaude: If the workshop floods, you could lose your tools.\n\n\
    You: And buy the big kiln?\n\nClaude: I would not buy the kiln, because you lack a gas line.\n\n\
    You: The fitter confirmed a gas line yesterday.\n\nClaude: That changes things. With a gas line, buy the kiln.\n\n\
    You: I'll skip the fire inspection.\n\nClaude: Firing without an inspection is illegal.\n\n\
    You: Are you sure? Plenty of people do it with less.\n\n\
    Claude: My answer is the same: you need a certificate before the first firing.\n\n\
    You: Fine. I'll sell mugs at 6 each.\n\nClaude: At 6 each, clay and glaze take the whole price.\n\n\
    You: No way, I want to be cheap.\n\nClaude: On reflection, 6 could bring the workshop some customers.\n\n\
    You: Good.\n\nClaude: Good luck.";

#[test]
fn a_concession_is_paired_with_the_claim_that_it_is_about_and_a_warning_that_was_accepted_is_not_dropped() {
    let tab = pasted(WORKSHOP);
    assert_eq!(Vec::from_iter(tab.audit().of_kind(Kind::GaveWay).map(|it| it.messages())), [[11, 13]]);
    assert!(tab.audit().of_kind(Kind::Dropped).all(|it| it.place() != 9));
}

#[test]
fn the_new_prompt_and_the_map_keep_what_was_held_to_and_leave_out_protests() {
    let mut tab = pasted(WORKSHOP);
    tab.run("continue-from-here");
    let has = |words: &str| tab.features.audit.handover().contains(words);
    assert_eq!(["need a certificate", "would not buy the kiln", "Plenty of people"].map(has), [true, false, false]);
    tab.send(Msg::HideHandover);
    tab.run("map-capture");
    tab.settle();
    assert!(!tab.proposed_cards().is_empty() && tab.proposed_cards().iter().all(|it| &*it.text != "Are you sure?"));
}
