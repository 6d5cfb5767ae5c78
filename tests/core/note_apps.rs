//! What note-taking, outlining and drawing programs export, and lists as they are pasted.

use std::io::{Cursor, Write};

use kairos::{
    board::Board,
    editor::clipboard::{self, Clip},
    formats::{Choices, json_canvas, read_bytes},
    text::markdown::title,
};
use serde_json::{Value, json};
use zip::{ZipWriter, write::SimpleFileOptions};

use crate::{
    harness::*,
    importing::{read, refusal, report, zipped},
};

fn links(board: &Board) -> Vec<String> {
    let name = |id| title(&board.card(id).unwrap().text, 40);
    let mut links: Vec<_> =
        board.links().map(|it| format!("{} {} {}", name(&it.from), it.kind.name(), name(&it.to))).collect();
    links.sort();
    links
}

fn parents(board: &Board) -> Vec<String> {
    links(board).into_iter().map(|link| link.replace(" implies ", " > ")).collect()
}

fn wrapped(name: &str, inner: &[u8]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    zip.start_file(name, SimpleFileOptions::default()).unwrap();
    zip.write_all(inner).unwrap();
    zip.finish().unwrap().into_inner()
}

const IDS: [&str; 3] =
    ["1a2b3c4d1a2b3c4d1a2b3c4d1a2b3c4d", "99887766554433221100ffeeddccbbaa", "00112233445566778899aabbccddeeff"];

#[test]
fn notions_download_opens_through_its_inner_zip_without_its_ids() {
    let [hall, roof, jobs] = IDS;
    let files = [
        (
            format!("Hall {hall}.md"),
            format!("# Hall\n\n<aside>\nShut in May\n</aside>\n\n[Roof](Hall%20{hall}/Roof%20and%20gut%20{roof}.md)"),
        ),
        (format!("Hall {hall}/Roof and gut {roof}.md"), "# Roof and gutters: first\n\nSlates.".into()),
        (format!("Hall {hall}/Jobs {jobs}.csv"), "Name,Status\nPaint,Open\n".into()),
        (format!("Hall {hall}/Jobs {jobs}_all.csv"), "Name,Status\nPaint,Open\nRoof and gutters: first,Open\n".into()),
    ];
    let inner = zipped(&files.each_ref().map(|(path, text)| (&**path, &**text)));
    for zip in [wrapped("Export-Part-1.zip", &inner), inner] {
        let board = read_bytes("Export.zip", &zip).unwrap().board();
        let expected = [
            "# Hall\n\nShut in May\n\n[Roof](Hall/Roof%20and%20gut.md)",
            "# Roof and gutters: first\n\nSlates.",
            "Paint",
        ];
        assert_eq!(texts(&board), expected);
        assert_eq!(parents(&board), ["Hall > Roof and gutters: first"]);
        assert_eq!(board.groups().map(|group| &*group.label).collect::<Vec<_>>(), ["Hall"]);
    }
}

#[test]
fn zips_inside_zips_stop_at_a_depth_and_a_size() {
    let deep = (0..3).fold(zipped(&[("a.md", "Roof")]), |inner, _| wrapped("a.zip", &inner));
    assert!(refusal("a.zip", &deep).contains("more than 3 deep"));
    let mut large = wrapped("a.zip", b"PK");
    let directory = large.windows(4).rposition(|mark| mark == b"PK\x01\x02").unwrap();
    large[directory + 24..][..4].copy_from_slice(&(300_u32 << 20).to_le_bytes());
    assert!(refusal("a.zip", &large).contains("more than 256 MB"));
}

#[test]
fn a_name_in_a_zip_from_windows_keeps_its_accent() {
    let mut zip = zipped(&[("R_union.md", "Lundi")]);
    let names: Vec<usize> = (0..zip.len()).filter(|at| zip[*at..].starts_with(b"R_union")).collect();
    for at in names {
        zip[at + 1] = 0x82;
    }
    assert_eq!(texts(&read_bytes("a.zip", &zip).unwrap().board()), ["# Réunion\n\nLundi"]);
}

#[test]
fn a_logseq_graph_links_by_namespace_alias_title_block_and_date() {
    let files = [
        (
            "G/pages/Hall___Roof.md",
            "alias:: Top\ntags:: repairs, [[next year]]\n\n- Slates first\n  id:: 6500-aa\n  collapsed:: true",
        ),
        ("G/pages/a.md", "title:: Money\n\n- For [[top]], by [[May 4th, 2027]]"),
        ("G/pages/Jobs.md", "- See [[Hall/Roof]] and [[Money]]"),
        ("G/journals/2027_05_04.md", "- Agreed: ((6500-aa))"),
        ("G/logseq/bak/pages/Jobs.md", "- Old"),
    ];
    let found = read(&files, Choices::default());
    let board = found.board();
    assert_eq!(
        texts(&board)[..2],
        ["# 2027\\_05\\_04\n\n- Agreed: Slates first", "# Hall/Roof\n\nTop\n\n- Slates first"]
    );
    let expected =
        ["2027_05_04 > Hall/Roof", "Jobs > Hall/Roof", "Jobs > Money", "Money > 2027_05_04", "Money > Hall/Roof"];
    assert_eq!(parents(&board), expected);
    assert!(board.cards().any(|card| card.tags == ["repairs".into(), "next-year".into()]));
    assert!(report(&found).contains("block ids, left out: 2.") && report(&found).contains("(Jobs.md)"));
    let edges = serde_json::from_str::<Value>(&json_canvas::write(&board)).unwrap()["edges"].take();
    assert!(edges.as_array().unwrap().iter().all(|edge| edge["fromSide"].is_string() && edge["toSide"].is_string()));
}

#[test]
fn a_formula_or_a_block_of_code_is_one_card_in_a_list_too() {
    for (text, cards) in [
        ("Load:\n\n$$\nw = a\n+ b\n- c\n$$\n\nSo it holds.", &["Load:", "$$\nw = a\n+ b\n- c\n$$", "So it holds."][..]),
        ("- Run\n  ```\n  - a\n\n  - b\n  ```\n- Stop", &["Run\n```\n- a\n\n- b\n```", "Stop"]),
        ("- ```sh\n  # a\n  ```\n- \\[\n  x\n  - y\n  \\]", &["```sh\n# a\n```", "\\[\nx\n- y\n\\]"]),
        ("$$ is all that it says\n- Pay", &["$$ is all that it says", "Pay"]),
    ] {
        assert_eq!(texts(&read_bytes("a.md", text.as_bytes()).unwrap().board()), cards);
    }
}

fn pasted(text: &str, html: &str) -> Tab {
    let mut tab = Tab::new();
    tab.send(clipboard::Msg::Paste(Clip { text: text.into(), html: html.into(), ..Clip::default() }));
    tab
}

#[test]
fn a_nested_list_links_however_its_levels_are_marked() {
    let word = |level: u8, mark: &str, text: &str| {
        format!(
            "<p class=MsoListParagraph style='mso-list:l0 level{level} lfo1'><![if !supportLists]><span>{mark}<span>&nbsp;</span></span><![endif]>{text}<o:p></o:p></p>"
        )
    };
    let from_word = [
        word(1, "1.", "Roof"),
        word(2, "1.", "Slates"),
        word(3, "1.", "Grey"),
        word(2, "2.", "Nails"),
        word(1, "2.", "Gate"),
    ]
    .concat();
    let bare = "Roof\nSlates\nGrey\nNails\nGate";
    for (text, html) in [
        ("1. Roof\na. Slates\ni. Grey\nb. Nails\n2. Gate", ""),
        ("1. Roof\n1.1 Slates\n1.1.1 Grey\n1.2 Nails\n2. Gate", ""),
        ("I. Roof\n  (a) Slates\n    - Grey\n  (b) Nails\nII. Gate", ""),
        ("•\tRoof\no\tSlates\n\u{f0a7}\tGrey\no\tNails\n•\tGate", ""),
        ("1.\tRoof\n1.\tSlates\n1.\tGrey\n2.\tNails\n2.\tGate", &from_word),
        (
            bare,
            "<ul><li><span>Roof</span><ul><li>Slates<ol><li>Grey</li></ol></li><li>Nails</li></ul></li><li>Gate</li></ul>",
        ),
        (
            bare,
            r#"<ul><li aria-level="1"><p>Roof</p></li></ul><ul><li aria-level="2">Slates</li><li aria-level="3">Grey</li><li aria-level="2">Nails</li><li aria-level="1">Gate</li></ul>"#,
        ),
    ] {
        assert_eq!(parents(pasted(text, html).board()), ["Roof > Nails", "Roof > Slates", "Slates > Grey"], "{text}");
    }
    let prose = ["A. Mason built it.", "1.5 tonnes of slate", "I. Ward paid."];
    assert_eq!(pasted(&prose.join("\n"), "").texts(), prose);
}

#[test]
fn opml_is_a_linked_outline_with_its_notes_and_ticks() {
    let opml = r#"<?xml version="1.0"?><opml version="2.0"><head><title>Hall &amp; yard</title></head><body>
        <outline text="&lt;b&gt;Roof&lt;/b&gt;" _note="Before&#10;winter"><outline text=""><outline title="Lath & slate" _complete="true" Cost="900"/></outline></outline>
        </body></opml>"#;
    let board = read_bytes("a.xml", opml.as_bytes()).unwrap().board();
    assert_eq!(texts(&board), ["**Roof**\n\nBefore\nwinter", "- [x] Lath & slate\n\nCost: 900"]);
    assert_eq!((parents(&board), &*board.header().title), (vec!["Roof > Lath & slate".into()], "Hall & yard"));
    assert!(refusal("a.opml", &opml.as_bytes()[..opml.len() - 15]).contains("cut short"));
}

fn drawing() -> Value {
    let arrow = json!({ "id": "arrow", "type": "arrow", "startBinding": { "elementId": "box" }, "endBinding": { "elementId": "gate0001" }, "endArrowhead": "arrow" });
    json!({ "type": "excalidraw", "elements": [
        { "id": "box", "type": "rectangle", "y": 0, "frameId": "frame" },
        { "id": "roof0001", "type": "text", "text": "Mend the\nroof", "originalText": "Mend the roof", "containerId": "box" },
        { "id": "gate0001", "type": "text", "text": "Gate", "y": 200 },
        arrow,
        { "id": "why00001", "type": "text", "text": "frees money", "containerId": "arrow" },
        { "id": "frame", "type": "frame", "name": "Spring" },
        { "id": "gone", "type": "text", "text": "Pond", "isDeleted": true },
        { "id": "doodle", "type": "freedraw" },
    ] })
}

#[test]
fn a_drawing_gives_its_texts_with_its_arrows_as_links() {
    let note = |language: &str, body: &str| {
        format!(
            "---\n\nexcalidraw-plugin: parsed\n\n---\n==⚠ Switch views ⚠==\n\n# Excalidraw Data\n## Text Elements\nMend the roof ^roof0001\n\nGate ^gate0001\n\n%%\n## Drawing\n```{language}\n{body}\n```\n%%"
        )
    };
    let json = drawing().to_string();
    let packed = lz_str::compress_to_base64(&*json);
    for (name, text) in [
        ("a.excalidraw", json.clone()),
        ("a.md", note("json", &json)),
        ("a.excalidraw.md", note("compressed-json", &format!("{}\n\n{}", &packed[..64], &packed[64..]))),
    ] {
        let found = read_bytes(name, text.as_bytes()).unwrap();
        let board = found.board();
        assert_eq!(
            (texts(&board), parents(&board)),
            (vec!["Mend the roof".into(), "Gate".into()], vec!["Mend the roof > Gate".into()])
        );
        assert_eq!(
            [&*board.links().next().unwrap().mechanism, &*board.groups().next().unwrap().label],
            ["frees money", "Spring"]
        );
        assert_eq!(report(&found), "Shapes, pictures and loose arrows with no words, left out: 1.");
    }
    let damaged = read_bytes("a.md", note("compressed-json", "AAAA").as_bytes()).unwrap();
    assert_eq!(texts(&damaged.board()), ["Mend the roof", "Gate"]);
    assert!(report(&damaged).contains("without their arrows"));
}

#[test]
fn a_refusal_says_what_the_file_is_and_nothing_of_other_products() {
    let cases: [(&str, &[u8], &str); 5] = [
        ("a.xml", b"<?xml version=\"1.0\"?><feed/>", "an XML file"),
        ("a.htm", b"<p>Roof", "a web page"),
        ("a", b"\x89PNG\r\n\x1a\n\0", "a picture"),
        ("a.rtf", b"{\\rtf1 Roof}", "a rich text file"),
        ("a.xlsx", &zipped(&[("xl/workbook.xml", "<w/>")]), "an Excel workbook"),
    ];
    for (name, bytes, kind) in cases {
        assert!(
            refusal(name, bytes).contains(kind) && !refusal(name, bytes).contains("Google"),
            "{}",
            refusal(name, bytes)
        );
    }
}
