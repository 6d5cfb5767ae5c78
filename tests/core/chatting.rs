//! The chat, what it tells the analysis, and mirror mode.

use kairos::{
    board::Origin,
    editor::{assist::Stream, chat::Msg},
};

use crate::harness::*;

impl Tab {
    /// Returns the messages that were sent, each as `role: content`.
    fn chat(&mut self, text: &str) -> Vec<String> {
        self.send(Msg::Type(text.into()));
        self.run("chat-send");
        self.settle();
        let sent = self.sent();
        sent["messages"]
            .as_array()
            .unwrap()
            .iter()
            .map(|it| format!("{}: {}", it["role"].as_str().unwrap(), it["content"].as_str().unwrap()))
            .collect()
    }

    fn conversation(&self) -> Vec<String> {
        self.messages().map(|message| message.text.to_string()).collect()
    }
}

fn office() -> Tab {
    on_server(Tab::with_canvas(&canvas(&THREE_IDEAS, &[])))
}

#[test]
fn the_user_chooses_whether_it_carries_the_board_and_earlier_turns() {
    let mut tab = office();
    assert!(tab.chat("Why?")[0].contains(THREE_IDEAS[1]));
    tab.reply("<think>Hm</think>Because [c2].");
    assert_eq!(tab.chat("So?")[1..], ["user: Why?", "assistant: Because.", "user: So?"]);
    tab.reply("So.");
    tab.run("chat-board");
    tab.run("chat-turns");
    let fresh = tab.chat("And?");
    assert!(!fresh[0].contains(THREE_IDEAS[1]));
    assert!(fresh[1..] == ["user: And?"]);
    assert_eq!(tab.messages().nth(1).unwrap().cards, [id("c1")]);
}

#[test]
fn no_word_is_lost_to_a_failure_a_reload_or_an_export() {
    let mut tab = office();
    tab.chat("First");
    tab.stream(Stream::Unreachable);
    assert_eq!(tab.chat("Second")[1..], ["user: First\n\nSecond"]);
    tab.stream_text("Half a");
    tab.send(Msg::Type("Unsent".into()));
    tab.settle();
    let mut tab = tab.reopened();
    tab.run("export-kairos");
    let file = tab.downloads[0].1.clone();
    tab.import("again.json", &file);
    assert_eq!(
        (tab.conversation(), tab.chat_draft()),
        (["First", "Second", "Half a"].map(String::from).to_vec(), "Unsent")
    );
    assert!(tab.messages().next_back().unwrap().unfinished);
    assert!(tab.logged_calls().count() == 2);
    tab.run("clear-chat");
    assert!(tab.conversation().is_empty());
    tab.run("restore-chat");
    assert_eq!(tab.conversation().len(), 3);
}

#[test]
fn a_long_conversation_sends_its_latest_turns_only() {
    let mut tab = office();
    tab.configure(|settings| settings.budget = Some(400));
    for turn in 0..6 {
        tab.chat(&format!("Question {turn}"));
        tab.reply(&"word ".repeat(50));
    }
    let sent = tab.chat("Last");
    assert_eq!((sent.len(), sent[1].as_str()), (6, "user: Question 4"));
}

#[test]
fn it_feeds_the_signals_of_agreement_and_echo() {
    let mut tab = office();
    tab.chat("Yes, exactly!");
    tab.reply("Remote work makes the team productive.");
    assert!(tab.analysis().signal("empty-agreement").is_some());
    assert!(tab.analysis().signal("echo").is_some());
    tab.chat("What about burglars?");
    tab.reply("Insurers price empty buildings differently.");
    assert_eq!(tab.oxygen(), 100);
}

#[test]
fn a_message_or_a_passage_is_pinned_as_a_card() {
    let mut tab = office();
    tab.chat("Why?");
    tab.reply("Sublet **half** of it [c2].");
    let reply = tab.messages().next_back().unwrap().id.clone();
    ["", " 2 * half "].into_iter().for_each(|passage| tab.send(Msg::Pin(reply.clone(), passage.into())));
    assert_eq!(tab.texts()[3..], ["Sublet **half** of it.", "2 \\* half"]);
    assert_eq!(tab.board().cards().filter(|card| card.origin == Origin::Capture).count(), 2);
}

#[test]
fn the_built_in_engine_does_not_chat_and_keeps_the_draft() {
    let mut tab = Tab::new();
    tab.send(Msg::Type("Hello".into()));
    tab.run("chat-send");
    assert_eq!((tab.chat_draft(), tab.conversation().len()), ("Hello", 0));
}

#[test]
fn mirror_mode_hides_the_advice_and_only_reflects_until_it_is_left() {
    let mut tab = on_server(circling());
    tab.run("mirror");
    tab.send(Msg::Intend("See why I hesitate".into()));
    tab.settle();
    let mut tab = on_server(tab.reopened());
    assert_eq!((tab.banner(), tab.advice().friction), (String::new(), None));
    let system = tab.chat("I feel stuck about the office")[0].clone();
    assert!(system.contains("You are a mirror"));
    assert!(system.contains("See why I hesitate"));
    tab.reply("You feel stuck about the office.");
    tab.run("mirror");
    assert!(tab.banner().contains("going in circles"));
    assert!(tab.analysis().signal("echo").is_none());
}
