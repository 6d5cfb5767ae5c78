//! *Keep reviewing as I write*.

use serde_json::json;

use super::reader::*;

fn keeping_up() -> Tab {
    let mut tab = reviewed();
    tab.run("keep-reviewing");
    tab.wait(61_000);
    tab
}

#[test]
fn it_is_off_at_first() {
    let mut tab = reviewed();
    tab.write("The lease is lighter on the purse");
    tab.wait(120_000);
    assert_eq!(tab.requests.len(), 1);
}

#[test]
fn after_a_pause_it_sends_only_the_new_cards_and_the_known_points() {
    let mut tab = keeping_up();
    let card = tab.write("The lease is lighter on the purse");
    tab.wait(3_000);
    assert_eq!(tab.requests.len(), 1);
    tab.wait(4_000);
    let sent = tab.sent().to_string();
    assert!(sent.contains("lighter on the purse"));
    assert!(sent.contains("It costs less"));
    assert!(DECISION[1..].iter().all(|text| !sent.contains(text)));
    let point = json!({ "name": "It costs less", "side": "for", "cards": [format!("c{}", tab.card(&card).order)] });
    tab.reply(&json!({ "points": [point], "tensions": [], "assumptions": [], "missing": [] }).to_string());
    assert_eq!((tab.finding(Repeat).cards.len(), tab.open_kinds()), (5, vec![Repeat, Tension, OneSided, Assumption]));
}

#[test]
fn it_sends_once_a_minute_at_most_and_never_again_unprompted() {
    let mut tab = keeping_up();
    for second in 0..18 {
        tab.write(&format!("Thought number {second}"));
        tab.wait(9_600);
        if tab.view.assist.call.is_some() {
            tab.reply("Nothing of use");
        }
    }
    assert_eq!(tab.requests.len() - 1, 3);
    tab.wait(60_000);
    tab.reply("Nothing of use");
    tab.wait(600_000);
    assert_eq!(tab.requests.len() - 1, 4);
}

#[test]
fn the_choice_is_for_one_board_and_one_server() {
    let mut tab = keeping_up();
    assert!(tab.reopened().features.reading.keeps_reviewing(tab.scene(),));
    tab.configure(|settings| settings.base_url = "http://other.test/v1".into());
    assert!(!tab.features.reading.keeps_reviewing(tab.scene(),));
    tab.use_server();
    tab.import("other.canvas", &canvas(&DECISION, &[]).to_string());
    tab.write("Something new");
    tab.wait(120_000);
    assert_eq!((tab.features.reading.keeps_reviewing(tab.scene(),), tab.requests.len()), (false, 1));
}
