//! Tables as people really keep them.

use std::io::Cursor;

use kairos::formats::{self, Choices, File, Reading, guess::Way, read_bytes, table::Layout};

use crate::{
    harness::*,
    importing::{read, report},
};

pub fn read_as(way: Option<Way>, name: &str, text: &str) -> Reading {
    let file = File { path: name.into(), size: text.len() as u64, bytes: Box::new(Cursor::new(text)) };
    formats::read_as(way, vec![file], Choices::default(), &|_| {}).unwrap()
}

/// The cards of a file that raises no doubt.
fn sure(name: &str, text: &str) -> Vec<String> {
    let Reading { found, guess, .. } = read_as(None, name, text);
    assert_eq!(guess.unwrap().doubt, None, "{text}");
    texts(&found.board())
}

#[test]
fn a_row_that_holds_the_word_for_a_column_is_no_header() {
    let rows = "Idea,Paint the hall before the winter,Ann\nQuestion,Who has the key to the shed,Bo\nIdea,Ask the school for its chairs,Ann\n";
    let cards = ["Paint the hall before the winter", "Who has the key to the shed", "Ask the school for its chairs"];
    assert_eq!(sure("a.csv", &format!("Kind,What we heard,Who\n{rows}")), cards);
    assert_eq!(texts(&read_as(None, "a.csv", rows).found.board()), cards);
    assert_eq!(sure("a.csv", "Paint the hall\nNotes\nFind the key\n"), ["Paint the hall", "Notes", "Find the key"]);
}

#[test]
fn commas_in_lines_of_text_make_no_table() {
    let lines =
        ["Idea for Friday", "Ring the plumber, then the council", "Note, is the roof sound?", "Buy nails, glue"];
    assert_eq!(sure("a.txt", &lines.join("\n")), lines);
}

#[test]
fn a_survey_gives_its_answers_and_names_the_rest() {
    let survey = "Horodateur;Nom;Que changer dans la salle ?;Commentaire\n04/05/2027;P. D.;Un chauffage qui marche en janvier;\n\
                  05/05/2027;L. M.;Des chaises moins dures pour les réunions;merci\n";
    assert_eq!(
        sure("a.csv", survey),
        ["Un chauffage qui marche en janvier", "Des chaises moins dures pour les réunions"]
    );
    assert_eq!(
        report(&read_as(None, "a.csv", survey).found),
        "Other columns, left out: 3 (Horodateur, Nom, Commentaire)."
    );
}

#[test]
fn a_task_board_gives_each_name_with_its_description() {
    let board = "Card ID,Card Name,Card URL,Card Description,List Name\n7f,Roof,https://a.test/1,Slates and not tin,Next\n8e,Gate,https://a.test/2,,Next\n9d,Keys,https://a.test/3,,Done\n";
    assert_eq!(sure("a.csv", board), ["Roof\n\nSlates and not tin", "Gate", "Keys"]);
    let tracker =
        "Issue key,Summary,Status,Description\nHALL-1,Fix the roof,Open,It leaks\nHALL-2,Oil the gate,Done,\n";
    assert_eq!(sure("a.csv", tracker), ["Fix the roof\n\nIt leaks", "Oil the gate"]);
}

#[test]
fn a_title_is_named_and_a_spilt_cell_is_kept() {
    let found = read_as(None, "a.csv", "Hall meeting\n\nid,text\n1,Paint it, then air it\n").found;
    assert_eq!(texts(&found.board()), ["Paint it, then air it"]);
    assert!(report(&found).contains("“Hall meeting”"));
}

#[test]
fn a_doubt_comes_with_the_best_guess_and_the_users_way_stands() {
    let table = "For,Against\nThe rent is lower,The trip is longer\n";
    let Reading { found, guess, .. } = read_as(None, "a.csv", table);
    assert_eq!(guess.unwrap().doubt.unwrap().key, "doubt-columns");
    assert_eq!(texts(&found.board()), ["The rent is lower\n\nThe trip is longer"]);
    let layout = Layout { separator: b',', has_header: false, columns: vec![1] };
    for (way, cards) in [
        (Way::Table(layout), ["Against", "The trip is longer"]),
        (Way::Notes, ["For,Against", "The rent is lower,The trip is longer"]),
    ] {
        let Reading { found, guess, .. } = read_as(Some(way), "a.csv", table);
        assert_eq!((texts(&found.board()), guess.unwrap().doubt), (cards.map(String::from).to_vec(), None));
    }
}

#[test]
fn several_tables_and_notes_beside_a_chat_export_all_arrive() {
    let chat = r#"[{"role": "user", "content": "When?"}, {"role": "assistant", "content": "In May"}]"#;
    let files = [
        ("a.csv", "text\nRoof\n"),
        ("b.csv", "id;idea\n1;Gate\n"),
        ("chat.json", chat),
        ("notes/Keys.txt", "In the shed"),
    ];
    let found = read(&files, Choices::default());
    assert_eq!(
        (texts(&found.board()), found.conversations.len()),
        (vec!["# Keys\n\nIn the shed".into(), "Roof".into(), "Gate".into()], 1)
    );
    assert_eq!(report(&found), "“b.csv”: Other columns, left out: 1 (id).");
    assert!(read_bytes("a.csv", b"text\n").is_err());
}
