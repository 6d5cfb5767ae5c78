//! Markdown, Mermaid and pictures.

use kairos::{
    board::point,
    editor::{
        Effect,
        exporting::{Msg, Options, picture_scales},
    },
    text::markdown,
};
use proptest::prelude::*;
use pulldown_cmark::{Event, Parser, Tag};
use serde_json::json;

use crate::harness::*;

fn farm() -> Tab {
    let mut file = canvas(&["Hedges <script>\nStop the wind", "Bees \"end\"", "Old"], &[(0, 1), (1, 2)]);
    file["nodes"]
        .as_array_mut()
        .unwrap()
        .push(json!({ "id": "g", "type": "group", "label": "Life", "x": 280, "y": -20, "width": 240, "height": 120 }));
    file["edges"][0]["label"] = json!("shelter *them*");
    let mut tab = Tab::with_canvas(&file);
    tab.pick(&[&id("c2")]);
    tab.run("archive");
    tab
}

fn export(tab: &mut Tab, command: &'static str) -> String {
    tab.run(command);
    tab.downloads.pop().unwrap().1
}

#[test]
fn markdown_is_an_outline_by_group_with_links_and_syntheses() {
    let mut tab = farm();
    let outline = "# board\n\n- Hedges \\<script>\n  Stop the wind\n  - → Bees \"end\" (*shelter \\*them\\**)\n\n## Life\n\n- Bees \"end\"\n";
    assert_eq!(export(&mut tab, "export-markdown"), outline);
    tab.run("select-none");
    tab.run("op-synthesise");
    tab.settle();
    tab.run("accept-all");
    let text = export(&mut tab, "export-markdown");
    assert!(text.starts_with(outline), "{text}");
    assert!(text.contains("\n## board\n"), "{text}");
    assert!(text.contains("[^1-1]: "), "{text}");
}

#[test]
fn mermaid_has_groups_and_coded_labels() {
    let chart = "flowchart LR\n  n1[\"Hedges #60;script#62;<br>Stop the wind\"]\n  subgraph n2[\"Life\"]\n  n3[\"Bees #34;end#34;\"]\n  end\n  n1 -->|\"shelter #42;them#42;\"| n3\n";
    assert_eq!(export(&mut farm(), "export-mermaid"), chart);
}

#[test]
fn the_options_choose_the_selection_and_the_archived_in_every_format() {
    for command in ["export-markdown", "export-mermaid", "export-svg", "export-canvas", "export-kairos"] {
        let mut tab = farm();
        let mut with = |options| {
            tab.pick(&[&id("c0")]);
            tab.run("export");
            tab.send(Msg::Options(options));
            let text = export(&mut tab, command);
            ["Hedges", "Bees", "Old"].map(|word| text.contains(word))
        };
        assert_eq!(with(Options::default()), [true, true, command == "export-kairos"]);
        assert_eq!(with(Options { with_archived: true, only_selection: false }), [true; 3]);
        assert_eq!(with(Options { with_archived: false, only_selection: true }), [true, false, false]);
        assert!(export(&mut tab, command).contains("Bees"));
    }
}

#[test]
fn a_picture_that_is_too_large_is_scaled_down_and_says_so() {
    assert_eq!(picture_scales(point(800.0, 600.0)), [2.0; 2]);
    assert_eq!(picture_scales(point(32_768.0, 32_768.0)), [0.25, 0.125]);
    assert_eq!(picture_scales(point(65_536.0, 100.0)), [0.25; 2]);
    let mut tab = farm();
    tab.run("export-png");
    assert!(
        matches!(tab.unanswered.last(), Some(Effect::DownloadPicture { picture, .. }) if picture.svg.contains("&lt;script&gt;"))
    );
    tab.send(Msg::Pictured(Ok(0.25)));
    assert!(tab.notices().contains("25% of its size"));
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn exported_markdown_has_no_html_no_remote_image_and_no_script(text in "(<b>|<div>\n|<!--|-->|!\\[a\\]\\(//x\\)|\\[a\\]\\(javascript:x\\)|<javascript:x>|[`\\\\\n a\\[\\]]|```\n){0,14}") {
        let inert = markdown::inert(&text);
        let is_live = |event: &Event| match event {
            Event::Start(Tag::Link { dest_url, .. }) => dest_url.starts_with("javascript:"),
            other => matches!(other, Event::Html(_) | Event::InlineHtml(_) | Event::Start(Tag::Image { .. })),
        };
        prop_assert!(!Parser::new(&inert).any(|event| is_live(&event)), "{inert}");
        prop_assert_eq!(inert.replace('\\', ""), text.replace('\\', ""));
    }
}
