//! Text stays text in an export, and limits hold while a reply streams.

use kairos::{
    assistant::reply::MAX_REPLY_BYTES,
    editor::{assist::Stream, chat},
    formats,
    i18n::Lang,
};
use proptest::prelude::*;
use pulldown_cmark::{Event, Options, Parser, Tag};
use serde_json::json;

use crate::harness::*;

/// What a renderer of plain CommonMark, or of all its extensions, would run or load of a board with these cards.
fn live_in_export(cards: &[&str]) -> Vec<String> {
    let board = formats::import("a.canvas", canvas(cards, &[(0, 1)]).to_string().as_bytes()).unwrap().board();
    let export = formats::markdown::write(&board, cards[0], Lang::En);
    let dialects = [Options::empty(), Options::ENABLE_TABLES | Options::ENABLE_FOOTNOTES | Options::ENABLE_TASKLISTS];
    let is_live = |event: &Event| match event {
        Event::Start(Tag::Link { dest_url, .. }) => dest_url.starts_with("javascript:"),
        other => matches!(other, Event::Html(_) | Event::InlineHtml(_) | Event::Start(Tag::Image { .. })),
    };
    let events = dialects.into_iter().flat_map(|dialect| Parser::new_ext(&export, dialect));
    events.filter(is_live).map(|event| format!("{event:?} in {export}")).collect()
}

#[test]
fn a_markdown_export_runs_and_loads_nothing() {
    for cards in [
        ["Notes\n\n\t<script>alert(1)</script>", "B"],
        ["[[<img src=x onerror=alert(1)>]]", "B"],
        ["[1]: javascript:alert(1)", "[x][1]"],
        ["[1]: https://pictures.test/a.png", "![x][1]"],
    ] {
        assert_eq!(live_in_export(&cards), [""; 0]);
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn whatever_the_cards_say(cards in prop::collection::vec("(<b>|<script>|\\[|\\]|!|\\[1\\]|: |javascript:a|\\(|\\)|`|```|\t|\n|    |\\||\\\\|- |x){1,14}", 2..4)) {
        prop_assert_eq!(live_in_export(&Vec::from_iter(cards.iter().map(String::as_str))), [""; 0]);
    }
}

fn chatting() -> Tab {
    let mut tab = on_server(Tab::new());
    tab.send(chat::Msg::Type("Go on".into()));
    tab.ask("chat-send");
    tab
}

#[test]
fn ten_times_the_reply_rewrites_at_most_twelve_times_as_much_and_none_of_it_is_lost() {
    let rewritten = |chunks: usize| {
        let (mut tab, mut bytes, mut revision) = (chatting(), 0, 0);
        for _ in 0..chunks {
            tab.stream_text(&"word ".repeat(20));
            if std::mem::replace(&mut revision, tab.doc.kept_revision().1) != revision {
                bytes += tab.messages().last().unwrap().text.len();
            }
        }
        tab.stream(Stream::Closed);
        assert_eq!(tab.messages().last().unwrap().text.len(), 100 * chunks - 1);
        bytes
    };
    assert!(rewritten(5_000) <= 12 * rewritten(500));
}

#[test]
fn a_reply_stops_at_four_million_bytes() {
    let mut tab = chatting();
    (0..41).for_each(|_| tab.stream_text(&"a".repeat(100_000)));
    assert!(tab.notices().contains("4 MB"));
    assert!(tab.view.assist.call.is_none());
    assert_eq!(tab.messages().last().unwrap().text.len(), MAX_REPLY_BYTES);
}

#[test]
fn a_key_that_comes_back_in_pieces_is_stored_nowhere() {
    for size in 1..KEY.len() {
        let mut tab = Tab::new();
        tab.use_provider(kairos::editor::settings::Provider::Custom);
        tab.send(chat::Msg::Type("Go on".into()));
        tab.ask("chat-send");
        for piece in format!("It is {KEY}.").as_bytes().chunks(size).map(String::from_utf8_lossy) {
            let delta = json!({ "content": piece, "reasoning_content": piece });
            tab.stream(Stream::Event(json!({ "choices": [{ "delta": delta }] }).to_string()));
        }
        tab.reply(" Done");
        assert!(!tab.stored().contains(&KEY[..8]), "in pieces of {size}");
        assert!(tab.stored().contains("Done"), "in pieces of {size}");
    }
}

#[test]
fn the_labels_of_groups_count_towards_the_budget() {
    let mut file = canvas(&Vec::from_iter((0..300).map(|card| format!("Card {card}"))), &[]);
    for depth in 1..=3 {
        let (label, reach) = (format!("{depth} {}", "a long label ".repeat(5)), 1_000_000 * depth);
        let frame = json!({ "id": format!("g{depth}"), "type": "group", "label": label, "x": -reach, "y": -reach, "width": 2 * reach, "height": 2 * reach });
        file["nodes"].as_array_mut().unwrap().push(frame);
    }
    let mut tab = on_server(Tab::with_canvas(&file));
    tab.configure(|settings| settings.budget = Some(4_000));
    let prompt = tab.ask("op-develop");
    let board = prompt.split("<board>\n").last().unwrap().split("</board>").next().unwrap();
    assert!(board.contains("a long label"), "{}", board.len() / 3);
    assert!(board.len() / 3 <= 4_000, "{}", board.len() / 3);
}

#[test]
fn an_item_that_is_nested_too_deep_is_refused_for_that() {
    let mut file = canvas(&["A"], &[]);
    file["nodes"][0]["extra"] = (0..112).fold(json!(1), |inner, _| json!([inner]));
    let refusal = formats::import("a.canvas", file.to_string().as_bytes()).unwrap_err();
    assert!(refusal.say(Lang::En).contains("nested more than 112 levels"));
}
