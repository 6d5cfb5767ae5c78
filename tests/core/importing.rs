//! Notes, tables, Keep and archives.

use std::io::{Cursor, Write};

use kairos::{
    board::{Board, LinkKind, Status},
    editor::transfer,
    formats::{self, Choices, File, Found, Question, read_bytes, table::Choice},
    i18n::Lang,
};
use proptest::prelude::*;
use serde_json::json;
use zip::{ZipWriter, write::SimpleFileOptions};

use crate::harness::*;

pub fn zipped(files: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, text) in files {
        zip.start_file(*path, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

pub fn read(files: &[(&str, &str)], choices: Choices) -> Found {
    let file = |(path, text): &(&str, &str)| File {
        path: path.to_string(),
        size: text.len() as u64,
        bytes: Box::new(Cursor::new(text.to_string())),
    };
    formats::read(files.iter().map(file).collect(), choices, &|_| {}).unwrap()
}

pub fn report(imported: &Found) -> String {
    imported.problems.iter().map(|problem| problem.say(Lang::En)).collect::<Vec<_>>().join("\n")
}

pub fn refusal(name: &str, bytes: &[u8]) -> String {
    read_bytes(name, bytes).unwrap_err().say(Lang::En)
}

fn links(board: &Board) -> Vec<String> {
    let title = |id| kairos::text::markdown::title(&board.card(id).unwrap().text, 40);
    let sign = |kind| if kind == LinkKind::Resonance { "<>" } else { ">" };
    let mut links: Vec<_> =
        board.links().map(|it| format!("{} {} {}", title(&it.from), sign(it.kind), title(&it.to))).collect();
    links.sort();
    links
}

fn tagged(imported: &Found) -> Vec<String> {
    let mut cards: Vec<_> = imported.board().cards().cloned().collect();
    cards.sort_by_key(|card| card.order);
    cards.iter().map(|card| format!("{} {:?}", card.text, card.tags)).collect()
}

const VAULT: [(&str, &str); 8] = [
    (
        "Farm/Hedges.md",
        "---\r\ntags: [wind, Long Term]\r\naliases:\r\n  - Haies\r\ncost: 400\r\n---\r\nThey shelter [[wild bees|bees]] and [[Nowhere]].",
    ),
    ("Farm/Life/Wild bees.md", "# Wild bees\nSee [[haies#Cost]], [the pond](../Water/The%20pond.md) and `[[Hedges]]`."),
    ("Farm/Water/The pond.md", "![[photo.png]] [[The pond]] [site](https://example.org/Hedges)"),
    ("Farm/Water/photo.png", "\0"),
    ("Farm/Plan.canvas", r#"{"nodes":[{"id":"a","type":"text","text":"Dig","x":0,"y":0,"width":9,"height":9}]}"#),
    ("Farm/.obsidian/workspace.json", "{}"),
    ("Farm/.trash/Old.md", "Gone"),
    ("__MACOSX/Farm/._Hedges.md", "\0"),
];

#[test]
fn a_vault_is_a_card_a_note_a_link_a_wikilink_and_a_group_a_folder() {
    for imported in [read_bytes("Farm.zip", &zipped(&VAULT)).unwrap(), read(&VAULT, Choices::default())] {
        let board = imported.board();
        assert_eq!(
            tagged(&imported)[0],
            "# Hedges\n\nThey shelter [[wild bees|bees]] and [[Nowhere]].\n\ncost: 400 [\"wind\", \"long\", \"term\"]"
        );
        assert_eq!(links(&board), ["Hedges <> Wild bees", "Wild bees > The pond"]);
        let mut around: Vec<_> =
            board.cards().flat_map(|card| board.groups_around(card)).map(|it| &*it.label).collect();
        around.sort_unstable();
        assert_eq!((around, &*board.header().title, imported.boards.len()), (vec!["Life", "Water"], "Farm", 1));
        assert!(board.cards().all(|a| board.cards().all(|b| a.id == b.id || !a.rect().intersects(b.rect()))));
        // The page brings in the picture that a note names.
        assert_eq!(report(&imported), "Links to something that is not among the notes, kept as text: 2.");
    }
}

#[test]
fn one_note_that_is_too_long_or_not_text_costs_no_other() {
    let long = "x".repeat(100_001);
    let imported = read_bytes("a.zip", &zipped(&[("Long.md", &long), ("Odd.md", "\0"), ("Fine.md", "Kept")])).unwrap();
    assert_eq!(texts(&imported.board()), ["# Fine\n\nKept"]);
    assert!(report(&imported).contains("“Long.md”: A card holds at most 100,000"));
    assert!(report(&imported).contains("“Odd.md”"));
}

#[test]
fn headings_and_lists_become_linked_cards() {
    let text = "---\ntitle: Move\n---\n# Lyon\n- Rent\n  - 900 a month\n## Schools\n[[Lycée]] is near";
    for saved in [text.to_owned(), format!("\u{feff}{}", text.replace('\n', "\r\n"))] {
        let board = read_bytes("plan.md", saved.as_bytes()).unwrap().board();
        assert_eq!(links(&board), ["Lyon > Rent", "Lyon > Schools", "Rent > 900 a month", "Schools > Lycée is near"]);
        assert_eq!(&*board.header().title, "Move");
    }
    assert_eq!(
        texts(&read_bytes("a.md", b"[[Start]] here\n\n{{date}}").unwrap().board()),
        ["[[Start]] here", "{{date}}"]
    );
}

#[test]
fn a_table_reads_the_same_however_it_was_saved() {
    let clean = "id,text,tags\n1,\"Rain, then sun\",\"weather, May\"\n2,\"Say \"\"no\"\"\ntwice\",\n";
    let expected = ["Rain, then sun [\"weather\", \"may\"]", "Say \"no\"\ntwice []"];
    let semicolons = "ID;Texte;Étiquettes\n1;Rain, then sun;weather, May\n2;\"Say \"\"no\"\"\ntwice\";\n";
    let saved = [
        clean.to_owned(),
        format!("\u{feff}{}", clean.replace('\n', "\r\n")),
        format!("Notes,,\n,,\n\n{}", clean.replace("\n2", "\n,,\n\n2")),
        format!("My ideas\nExported in May\n{}", clean.trim_end()),
        semicolons.to_owned(),
        format!("sep=;\n{semicolons}"),
        semicolons.replace(';', "\t"),
        format!("```csv\n{clean}```\n"),
        clean.replace("id,text,tags", " Id , TEXT , Tags "),
    ];
    for text in saved {
        assert_eq!(tagged(&read_bytes("a.csv", text.as_bytes()).unwrap()), expected, "{text}");
    }
    assert_eq!(tagged(&read_bytes("a.txt", clean.as_bytes()).unwrap()), expected);
    assert_eq!(report(&read_bytes("a.csv", clean.as_bytes()).unwrap()), "Other columns, left out: 1 (id).");
}

#[test]
fn the_text_column_is_found_where_it_is_clear() {
    let cases = [
        ("Idea\nRain, then sun\nWind, then snow\n", ["Rain, then sun", "Wind, then snow"]),
        ("Rain, then sun\nWind\n", ["Rain, then sun", "Wind"]),
        ("Rain\nWind\n", ["Rain", "Wind"]),
        ("Title;Content\nRain;All day\nWind;\n", ["Rain\n\nAll day", "Wind"]),
        (
            "No,What,Day\n1,It will rain all day,Mon\n2,The wind will drop,Tue\n",
            ["It will rain all day", "The wind will drop"],
        ),
        ("1,It will rain all day\n2,The wind will drop\n", ["It will rain all day", "The wind will drop"]),
    ];
    cases.into_iter().for_each(|(text, cards)| {
        assert_eq!(texts(&read_bytes("a.csv", text.as_bytes()).unwrap().board()), cards, "{text}")
    });
}

#[test]
fn an_unclear_table_asks_and_changes_nothing() {
    let table = "For,Against\nThe rent is lower,The trip is longer\n";
    let mut tab = Tab::with_cards(&["Mine"]);
    tab.import("a.csv", table);
    assert!(matches!(&tab.shell.transfer.question, Some((_, Question::Column(columns))) if columns[1][0] == "Against"));
    assert_eq!(tab.texts(), ["Mine"]);
    let chosen = read(
        &[("a.csv", table)],
        Choices { column: Some(Choice { column: 1, has_header: true }), ..Choices::default() },
    );
    assert_eq!(texts(&chosen.board()), ["The trip is longer"]);
}

#[test]
fn keep_brings_notes_checklists_and_labels_and_leaves_the_bin() {
    let note = json!({ "title": "Seeds", "textContent": "Order in March", "labels": [{ "name": "Kitchen garden" }], "isPinned": true, "color": "GREEN", "userEditedTimestampUsec": 0 });
    let list = json!({ "listContent": [{ "text": "Leeks", "isChecked": true }, { "text": "Kale" }], "isArchived": true, "createdTimestampUsec": 1_700_000_000_000_000_u64 });
    let binned = json!({ "textContent": "Gone", "isTrashed": true, "createdTimestampUsec": 1 });
    let [note, list, binned] = [note, list, binned].map(|it| it.to_string());
    let files = [
        ("T/Notizen/a.json", &*note),
        ("T/Notizen/a.html", "<html>"),
        ("T/Notizen/b.json", &list),
        ("T/Notizen/c.json", &binned),
        ("T/Notizen/Labels.txt", "Kitchen garden"),
    ];
    let imported = read_bytes("takeout.zip", &zipped(&files)).unwrap();
    assert_eq!(tagged(&imported), ["## Seeds\n\nOrder in March [\"kitchen-garden\"]", "- [x] Leeks\n- [ ] Kale []"]);
    let board = imported.board();
    assert!(board.cards().any(|it| it.status == Status::Priority && &*it.color == "4"));
    assert!(board.cards().any(|it| it.archived && it.created == 1_700_000_000_000));
    assert_eq!(report(&imported), "Notes in the bin, left out: 1.");
    assert!(refusal("c.json", binned.as_bytes()).contains("in the bin"));
}

#[test]
fn the_desktop_app_s_nodes_and_connections_come_whole() {
    let file = json!({
        "nodes": [
            { "id": "n_1", "text": "Frost", "x": -20.5, "y": 4, "status": "priority", "tags": ["#Cold"], "isFriction": true },
            { "id": "n_2", "text": "Fleece", "x": 400, "y": 4, "synthesized": true },
        ],
        "connections": [{ "id": "c", "from": "n_1", "to": "n_2", "type": "resonance", "mechanism": "covers" }, { "from": "n_1", "to": "n_9" }],
    });
    let imported = read_bytes("a.json", file.to_string().as_bytes()).unwrap();
    let (board, frost) = (imported.board(), imported.board().card(&id("n_1")).unwrap().clone());
    assert_eq!(
        (tagged(&imported), links(&board)),
        (vec!["Frost [\"cold\"]".into(), "Fleece []".into()], vec!["Frost <> Fleece".into()])
    );
    assert_eq!(
        (frost.at.x, frost.status, frost.friction, board.active_card_count()),
        (-20.5, Status::Priority, true, 1)
    );
    assert!(report(&imported).contains("n_9"));
}

/// A ZIP whose one entry says that it unpacks to so many bytes.
fn claiming(name: &str, text: &str, size: u32) -> Vec<u8> {
    let mut zip = zipped(&[(name, text)]);
    let directory = zip.windows(4).rposition(|mark| mark == b"PK\x01\x02").unwrap();
    zip[directory + 24..][..4].copy_from_slice(&size.to_le_bytes());
    zip
}

#[test]
fn a_refusal_names_its_cause() {
    let (vault, lines) = (zipped(&VAULT), "word\n".repeat(200_001));
    let cases: [(&str, &[u8], &str); 13] = [
        ("a.zip", &vault[..vault.len() - 30], "cut short"),
        ("a.docx", &zipped(&[("word/document.xml", "<w/>")]), "no note, board or chat export"),
        ("a.zip", &zipped(&[("My Activity/MyActivity.html", "<html>")]), "as JSON"),
        ("a.zip", &claiming("conversations.json", "[]", 3 << 30), "2 GB"),
        ("a.zip", &claiming("a.canvas", "{}", 300 << 20), "256 MB"),
        ("a.zip", &claiming("a.md", "a", 300 << 20), "256 MB"),
        (
            "a.zip",
            &claiming("a.json", &format!("[{{\"role\":\"user\",\"content\":\"{}\"}}]", "a".repeat(999)), 50),
            "cut short",
        ),
        ("a.csv", b"text\n\"Rain, then", "never closed"),
        ("a.csv", b"text\ncaf\xe9", "UTF-8"),
        ("a.csv", b"text,tags\n", "no text"),
        ("a.pdf", b"%PDF-1.7\n\0", "not UTF-8"),
        ("a.txt", lines.as_bytes(), "200,000 cards"),
        ("a.csv", lines.as_bytes(), "200,000 cards"),
    ];
    cases.into_iter().for_each(|(name, bytes, cause)| {
        assert!(refusal(name, bytes).contains(cause), "{cause}: {}", refusal(name, bytes))
    });
}

#[test]
fn a_file_is_added_to_the_open_board_on_request_as_one_undo_step() {
    let mut tab = Tab::with_cards(&["Mine"]);
    let board = tab.doc.id.clone();
    tab.send(transfer::Msg::Adding);
    tab.import("a.canvas", &canvas(&["A", "B"], &[(0, 1)]).to_string());
    assert_eq!((&tab.doc.id, tab.texts().len(), tab.board().links().len()), (&board, 3, 1));
    tab.run("undo");
    assert_eq!(tab.texts(), ["Mine"]);
    tab.paste(&canvas(&["Pasted"], &[]).to_string());
    tab.settle();
    assert!(tab.doc.id != board);
    assert!(tab.texts() == ["Pasted"]);
}

fn is_valid(outcome: Result<Found, kairos::i18n::Phrase>) -> bool {
    outcome.iter().all(|it| it.records.is_empty() || it.board().items().len() == it.records.len())
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_cells_come_back_whatever_the_separator(cells in prop::collection::vec("[a-zé]([a-z,;\t\"\n ]{0,12}[a-z])?", 1..6), separator in "[,;\t]") {
        let row = |(at, cell): (usize, &String)| format!("{at}{separator}\"{}\"\n", cell.replace('"', "\"\""));
        let table = format!("id{separator}text\n{}", cells.iter().enumerate().map(row).collect::<String>());
        prop_assert_eq!(texts(&read_bytes("a.csv", table.as_bytes()).unwrap().board()), cells);
    }

    #[test]
    fn any_text_gives_a_valid_board_or_a_refusal(text in "(---\n|tags:|title: |text|You:|AI:|\\[\\[|\\]\\]|\\.\\./|[-#,;\"\n\r é*`{\\[]|a){0,40}", name in "a\\.(md|csv|txt)") {
        prop_assert!(is_valid(read_bytes(&name, text.as_bytes())));
        prop_assert!(is_valid(read_bytes("a.zip", &zipped(&[("x/a.md", &text), ("x/y/é.md", &text)]))));
    }

    #[test]
    fn a_damaged_zip_never_panics(damage in prop::collection::vec((any::<prop::sample::Index>(), any::<u8>()), 1..5)) {
        let mut zip = zipped(&VAULT);
        damage.into_iter().for_each(|(place, byte)| *place.get_mut(&mut zip) = byte);
        prop_assert!(is_valid(read_bytes("a.zip", &zip)));
    }
}
