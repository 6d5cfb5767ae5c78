//! The preview of a file, and reading it another way.

use std::io::Cursor;

use kairos::{
    editor::{Effect, chrome::Dialog, features::transfer::PrivateMsg, transfer::Msg},
    formats::{self, Choices, File, guess::Way, table::Layout},
    text::tex::mathml,
};

use super::harness::*;

/// As the page does.
fn deliver(tab: &mut Tab, way: Option<Way>, name: &str, text: &str) {
    let file = File { path: name.into(), size: text.len() as u64, bytes: Box::new(Cursor::new(text)) };
    let reading = formats::read_as(way, vec![file], Choices::default(), &|_| {}).unwrap();
    tab.send(PrivateMsg::Guessed(reading.guess.map(Into::into)));
    tab.send(Msg::Found(name.into(), Ok(reading.found)));
    tab.settle();
}

fn pick(tab: &mut Tab, name: &str, text: &str) {
    tab.send(Msg::Reading(name.into()));
    deliver(tab, None, name, text);
}

fn confirm(tab: &mut Tab, way: Way, name: &str, text: &str) {
    tab.send(PrivateMsg::Choose(way));
    tab.send(PrivateMsg::Confirm);
    let asked = tab
        .unanswered
        .iter()
        .rev()
        .find_map(|it| if let Effect::ImportAs(way, _) = it { Some(way.clone()) } else { None });
    deliver(tab, asked, name, text);
}

#[test]
fn a_doubt_shows_a_preview_and_changes_nothing_until_it_is_confirmed() {
    let table = "For,Against\nThe rent is lower,The trip is longer\n";
    let mut tab = Tab::with_cards(&["Mine"]);
    pick(&mut tab, "a.csv", table);
    assert_eq!((tab.shell.chrome.dialog, tab.texts()), (Some(Dialog::Import), vec!["Mine".into()]));
    let way = Way::Table(Layout { separator: b',', has_header: true, columns: vec![1] });
    let previewed = tab.shell.transfer.rereading.last.as_ref().unwrap().1.preview(&way);
    confirm(&mut tab, way, "a.csv", table);
    assert_eq!((tab.shell.chrome.dialog, tab.texts(), &*previewed[0]), (None, previewed.clone(), "The trip is longer"));
}

#[test]
fn reading_it_another_way_replaces_all_but_what_the_user_wrote() {
    let table = "id,text\n1,Roof\n2,Gate\n";
    let mut tab = Tab::new();
    pick(&mut tab, "a.csv", table);
    assert_eq!((tab.texts().len(), tab.shell.notices.shown[0].action), (2, Some("read-another-way")));
    let board = tab.doc.id.clone();
    tab.rewrite(&id("card-1"), "Roof, with slates");
    tab.write("Mine");
    tab.run("read-another-way");
    confirm(&mut tab, Way::Notes, "a.csv", table);
    assert_eq!(
        (&tab.doc.id, tab.texts()),
        (&board, ["Roof, with slates", "Mine", "id,text", "1,Roof", "2,Gate"].map(String::from).to_vec())
    );
}

#[test]
fn a_conversation_can_be_read_as_notes_from_any_format() {
    let roles = r#"[{"role": "user", "content": "When?"}, {"role": "assistant", "content": "In May"}]"#;
    for (name, text, cards) in [
        ("a.md", "You: When?\nClaude: In May", ["You: When?", "Claude: In May"]),
        ("a.json", roles, ["When?", "In May"]),
    ] {
        let mut tab = Tab::with_cards(&["Mine"]);
        let own = tab.doc.id.clone();
        pick(&mut tab, name, text);
        assert!(tab.stored().contains("In May"));
        tab.run("read-another-way");
        confirm(&mut tab, Way::Notes, name, text);
        assert!(tab.doc.id != own && !tab.stored().contains("\"assistant\""));
        assert_eq!(tab.texts(), cards);
    }
}

#[test]
fn a_formula_becomes_mathml_unless_it_is_wrong_or_past_reason() {
    assert_eq!(
        mathml("$u*v$").unwrap(),
        "<math><mi>u</mi><mo lspace=\"0.2222em\" rspace=\"0.2222em\">∗</mo><mi>v</mi></math>"
    );
    assert!(mathml(r"\[ \frac{1}{2} \]").unwrap().starts_with("<math display=\"block\"><mfrac>"));
    assert_eq!([mathml(r"$\nosuch$"), mathml(&format!("${}x{}$", "{".repeat(99), "}".repeat(99)))], [None, None]);
}
