//! Files in and out.

use kairos::{
    board::LinkKind,
    formats::{import, json_canvas, kairos as kairos_json},
    i18n::Lang,
    text::markdown::{self, Piece},
};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::{gestures, harness::*};

const VAULT: &str = include_str!("../fixtures/vault.canvas");

fn refusal(bytes: &[u8]) -> String {
    import("file.canvas", bytes).unwrap_err().say(Lang::En)
}

#[test]
fn json_canvas_comes_back_equal_unknown_keys_included() {
    let imported = import("vault.canvas", VAULT.as_bytes()).unwrap();
    assert_eq!(imported.problems, []);
    let exported: Value = serde_json::from_str(&json_canvas::write(&imported.board())).unwrap();
    assert_eq!(exported, serde_json::from_str::<Value>(VAULT).unwrap());
}

#[test]
fn nodes_become_cards_and_ends_become_kinds() {
    let board = import("vault.canvas", VAULT.as_bytes()).unwrap().board();
    assert_eq!(
        texts(&board),
        ["# Ferry\nRuns **twice** a day #transport", "Timetable.md#Winter", "https://example.org/tides"]
    );
    let link = |name| board.link(&id(name)).map(|link| (link.from.as_str(), link.kind)).unwrap();
    assert_eq!(link("plain"), ("ferry", LinkKind::Implies));
    assert_eq!(link("backwards"), ("tides", LinkKind::Implies));
    assert_eq!([link("both").1, link("neither").1], [LinkKind::Resonance; 2]);
    assert_eq!(&*board.header().title, "vault");
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let clean = import("a", VAULT.as_bytes()).unwrap().board();
    for saved in [format!("\u{feff}{VAULT}"), VAULT.replace('\n', "\r\n"), format!("\n\n{VAULT}\n\n")] {
        assert!(import("a", saved.as_bytes()).unwrap().board() == clean);
    }
}

#[test]
fn a_blank_file_or_an_empty_object_is_an_empty_board() {
    for text in ["", " \n", "{}", "{\"nodes\":[],\"edges\":null}"] {
        let imported = import("a.canvas", text.as_bytes()).unwrap();
        assert!(imported.board().is_blank());
        assert!(imported.problems.is_empty());
    }
}

#[test]
fn a_dangling_edge_is_left_out_and_reported() {
    let tab = Tab::with_canvas(&canvas(&["A", "B"], &[(0, 1), (0, 7)]));
    assert_eq!(tab.board().links().len(), 1);
    assert!(tab.notices().contains("Link “e1” is left out: the file has no node “c7”."));
}

#[test]
fn a_refusal_names_its_cause() {
    let long = canvas(&["x".repeat(100_001)], &[]).to_string();
    let deep = format!("{{\"nodes\":{}", "[".repeat(200));
    let cases: [(&[u8], &str); 9] = [
        (b"\x89PNG\r\n\xff", "not UTF-8"),
        (b"Dear diary", "not a board"),
        (b"{\"name\":\"package\"}", "not a board"),
        (&VAULT.as_bytes()[..200], "cut short"),
        (b"{\"nodes\":[],}", "line 1, column 13"),
        (b"{\"nodes\":3}", "not a list"),
        (b"{\"format\":\"kairos-board\",\"version\":2}", "newer Kairos"),
        (long.as_bytes(), "100,000 characters"),
        (deep.as_bytes(), "128 levels"),
    ];
    cases.into_iter().for_each(|(bytes, cause)| assert!(refusal(bytes).contains(cause), "{}", refusal(bytes)));
}

#[test]
fn a_refused_file_leaves_the_open_board_as_it_was() {
    let mut tab = Tab::with_cards(&["Mine"]);
    tab.import("notes.json", "Dear diary");
    assert_eq!(tab.texts(), ["Mine"]);
    assert!(tab.shell.notices.shown[0].is_error);
    assert!(tab.notices().contains("notes.json"));
}

#[test]
fn markdown_holds_no_html_no_image_and_no_odd_link() {
    let pieces = markdown::pieces("<img src=x> ![a](http://example.org/a.png) [b](javascript:alert(1))");
    assert!(pieces.contains(&Piece::Text("<img src=x> ".into())), "{pieces:?}");
    let links: Vec<_> = pieces.iter().filter(|piece| matches!(piece, Piece::OpenLink(_))).collect();
    assert_eq!(links, [&Piece::OpenLink("http://example.org/a.png".into())]);
}

fn any_json() -> impl Strategy<Value = Value> {
    let leaves = prop_oneof![
        Just(json!(null)),
        any::<f64>().prop_map(|n| json!(n)),
        "[a-c]|text|group|file|arrow|top".prop_map(Value::from)
    ];
    let names = "id|type|text|x|y|width|height|fromNode|toNode|fromSide|toEnd|file|color|kairos";
    prop::collection::vec((names, leaves), 0..9).prop_map(Value::from_iter)
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn kairos_json_is_lossless(seed: u64) {
        let (mut tab, mut rng) = (gestures::garden(), fastrand::Rng::with_seed(seed));
        (0..80).for_each(|_| gestures::act(&mut tab, &mut rng));
        tab.send(kairos::editor::chrome::Msg::CloseDialog);
        tab.run("export-kairos");
        let text = tab.downloads.last().unwrap().1.clone();
        let mut other = Tab::new();
        other.import("copy.json", &text);
        prop_assert_eq!(other.board().items(), tab.board().items());
        prop_assert_eq!(kairos_json::write(&other.doc.records()), text);
    }

    #[test]
    fn any_nodes_and_edges_give_a_valid_board_that_exports(nodes in prop::collection::vec(any_json(), 0..8), edges in prop::collection::vec(any_json(), 0..8)) {
        if let Ok(imported) = import("a", json!({ "nodes": nodes, "edges": edges }).to_string().as_bytes()) {
            let board = imported.board();
            prop_assert_eq!(board.items().len(), imported.records.len());
            let again = import("a", json_canvas::write(&board).as_bytes()).unwrap().board();
            prop_assert_eq!((texts(&again), again.links().len()), (texts(&board), board.links().len()));
        }
    }

    #[test]
    fn a_file_cut_anywhere_is_refused(end in 1..VAULT.trim_end().len()) {
        prop_assert!(refusal(&VAULT.as_bytes()[..end]).contains("cut short"));
    }

    #[test]
    fn markdown_closes_all_that_it_opens(text in "([*_`>#|\\[\\]()!\n -]|a|1\\. |<b>){0,80}") {
        let step = |piece: &Piece| match piece {
            Piece::Open(_) | Piece::OpenLink(_) | Piece::OpenNumbered(_) => 1,
            Piece::Close => -1,
            _ => 0,
        };
        prop_assert_eq!(markdown::pieces(&text).iter().map(step).sum::<i32>(), 0);
    }
}
