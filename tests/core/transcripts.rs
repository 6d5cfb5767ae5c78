//! Conversations as exporters and chat sites really write them.

use kairos::formats::{Found, is_document, read_bytes};
use serde_json::{Value, json};

use crate::{harness::*, importing::report, tables::read_as};

fn lines(found: &Found) -> Vec<String> {
    found.conversations[0].messages.iter().map(|said| format!("{:?}: {}", said.role, said.content)).collect()
}

fn of(file: &Value) -> Found {
    read_bytes("a.json", file.to_string().as_bytes()).unwrap()
}

#[test]
fn speakers_are_known_however_an_exporter_marks_them() {
    let styles = [
        ["**User**\n\n", "---\n\n**Cursor**\n\n"],
        ["**User**\n\n", "**Windsurf**\n\n"],
        ["_**User (2027-05-04 12:49Z)**_\n\n", "_**Agent (model x, mode Agent)**_\n\n"],
        ["### USER\n", "### ASSISTANT\n"],
        ["#### 💬 You:\n", "#### 🤖 ChatGPT:\n"],
        ["## Prompt:\n", "## Response (Gemini):\n"],
        ["**You** *(4.5.2027, 16:03:49)*\n", "**Claude 4.5** *(4.5.2027, 16:04:02)*\n"],
        [">[!question] **User** - 04/05/2027\n> ", ">[!note] **Assistant** - 04/05/2027\n> "],
        ["hall-keeper: ", "GitHub Copilot: "],
        [">> User:\n", ">> GPT-5:\n"],
        ["> ", "⏺ "],
    ];
    for [user, model] in styles {
        let text = format!("{user}When?\n\n{model}In May\n\n{user}Why?\n\n{model}It is dry\n");
        let reading = read_as(None, "a.md", &text);
        assert_eq!(
            lines(&reading.found),
            ["User: When?", "Assistant: In May", "User: Why?", "Assistant: It is dry"],
            "{text}"
        );
        assert_eq!(reading.guess.unwrap().doubt, None, "{text}");
    }
}

#[test]
fn an_exporters_header_and_footer_are_named_and_a_label_inside_an_answer_is_its_text() {
    let text = "# Hall\n\n**User:** someone (someone@example.org)\n**Created:** 5/4/2027 9:00\n\n## Prompt:\nA sample call?\n\n\
                ## Response:\nHere.\n\n**User:** It leaks.\n\n**AI:** Where?\n\n---\nPowered by [An Exporter](https://example.org)\n";
    let found = read_bytes("a.md", text.as_bytes()).unwrap();
    assert_eq!(lines(&found), ["User: A sample call?", "Assistant: Here.\n\n**User:** It leaks.\n\n**AI:** Where?"]);
    assert_eq!(found.conversations[0].title, "Hall");
    assert_eq!(report(&found), "The exporter’s own lines, left out: 3 (User, Created, Powered by An Exporter).");
}

#[test]
fn headings_that_only_look_like_speakers_make_an_outline_or_a_doubt() {
    let design =
        "# Hall bookings\n\n## User\n\n- has a phone\n\n## Model\n\n- has a date\n\n## Invoice\n\n- has a sum\n";
    assert!(!is_document(design));
    assert_eq!(texts(&read_bytes("a.md", design.as_bytes()).unwrap().board()).len(), 7);
    let unclear = read_as(None, "a.md", "## User\n\nBooks the hall.\n\n## Model\n\nHolds the dates.\n");
    assert_eq!(unclear.guess.unwrap().doubt.unwrap().key, "doubt-conversation");
}

fn chatgpt(messages: &[Value]) -> Found {
    let node = |(place, message): (usize, &Value)| {
        (place.to_string(), json!({ "parent": place.checked_sub(1), "message": message }))
    };
    of(&json!({ "mapping": Value::Object(messages.iter().enumerate().map(node).collect()) }))
}

fn answer(text: &str) -> Value {
    let text = text.replace('‹', "\u{e200}").replace('¦', "\u{e202}").replace('›', "\u{e201}");
    let reference = json!({ "matched_text": "\u{e200}url\u{e202}The mill\u{e202}turn0search1\u{e201}", "item": { "url": "https://a.test/mill" } });
    json!({ "author": { "role": "assistant" }, "content": { "content_type": "text", "parts": [text] }, "metadata": { "content_references": [reference] } })
}

#[test]
fn the_words_in_chatgpts_marks_stay_in_its_sentences() {
    let list = r#"‹genui¦{"create_shared_list": {"list_id": "x", "title": "Jobs", "items": [{"id": "a", "text": "Sweep", "details": "By noon"}]}}›"#;
    for (written, shown) in [
        ("Try ‹url¦Slate Co¦https://a.test/s› first.", "Try [Slate Co](https://a.test/s) first."),
        ("Ask ‹url¦The mill¦turn0search1›.", "Ask [The mill](https://a.test/mill)."),
        ("See ‹video¦Laying slates¦turn0search2› ‹cite¦turn0search0›.", "See Laying slates."),
        (r#"Buy ‹product_entity¦["turn0product0","a ladder"]›."#, "Buy a ladder."),
        (list, "Jobs\n- Sweep · By noon"),
        (":::writing{variant=\"email\" subject=\"Roof\"}\nIt leaks.\n:::", "**Roof**\n\nIt leaks."),
        ("It leaks :contentReference[oaicite:0]{index=0}. 【Note】 stays ‹open", "It leaks. 【Note】 stays open"),
        ("```\n:::tip\n:::\n```", "```\n:::tip\n:::\n```"),
    ] {
        assert_eq!(lines(&chatgpt(&[answer(written)])), [format!("Assistant: {shown}")]);
    }
}

#[test]
fn a_canvas_document_is_kept_and_what_is_not_shown_is_counted() {
    let mut document =
        answer(&json!({ "name": "Notice", "type": "document", "content": "The hall is shut." }).to_string());
    document["recipient"] = json!("canmore.create_textdoc");
    let mut search = answer("roof prices");
    search["recipient"] = json!("web");
    let found = chatgpt(&[document, search]);
    assert_eq!(lines(&found), ["Assistant: Notice\n\nThe hall is shut."]);
    assert!(report(&found).ends_with("tool calls, left out: 1."));
}

#[test]
fn gemini_keeps_uploads_canvases_and_formulas() {
    let record = |minute: u8, title: &str, html: &str, subtitles: Value| json!({ "header": "Gemini Apps", "title": title, "time": format!("2027-05-04T09:0{minute}:00Z"), "safeHtmlItem": [{ "html": html }], "subtitles": subtitles });
    let found = of(&json!([
        record(2, "Created Gemini Canvas titled Roof plan", "", json!([{ "name": "Start at the eaves." }])),
        record(
            1,
            "Prompted ",
            "<p>That is rot.</p>",
            json!([{ "name": "Attached 1 file." }, { "name": "-  beam.jpg", "url": "beam-1.jpg" }])
        ),
        record(0, "Prompted How steep?", r"<p>Take $s_1 &lt; \frac{h}{w}$, for $5 or <b>$6</b>.</p>", json!([])),
    ]));
    let expected = [
        "User: How steep?",
        r"Assistant: Take $s_1 < \frac{h}{w}$, for \$5 or **\$6**.",
        "User: 📎 beam.jpg",
        "Assistant: That is rot.",
        "Assistant: **Roof plan**\n\nStart at the eaves.",
    ];
    assert_eq!(lines(&found), expected);
}

#[test]
fn open_webui_gives_the_branch_on_show_with_its_reasoning_apart() {
    let folded = "<details type=\"reasoning\" done=\"true\">\n<summary>Thought</summary>\n&gt; Hm\n</details>\nIn May"
        .replace("&gt;", ">");
    let output = json!([{ "type": "message", "content": [{ "type": "output_text", "text": "It is dry" }] }]);
    let messages = json!({
        "a": { "parentId": null, "role": "user", "content": "When?" },
        "old": { "parentId": "a", "role": "assistant", "content": "Never" },
        "b": { "parentId": "a", "role": "assistant", "content": folded },
        "c": { "parentId": "b", "role": "user", "content": "Why?", "files": [{ "type": "file", "name": "plan.pdf" }] },
        "d": { "parentId": "c", "role": "assistant", "content": "", "output": output },
    });
    let found = of(&json!([{ "title": "Roof", "chat": { "history": { "currentId": "d", "messages": messages } } }]));
    assert_eq!(
        lines(&found),
        ["User: When?", "Thinking: Hm", "Assistant: In May", "User: Why?\n\n📎 plan.pdf", "Assistant: It is dry"]
    );
    assert!(report(&found).contains("earlier drafts, instructions and tool calls, left out: 1"));
}

#[test]
fn a_conversation_does_not_rename_a_board_that_has_cards() {
    let mut tab = Tab::with_cards(&["Mend the roof"]);
    tab.import("a.md", "# Flour\n\nYou: When?\nClaude: In May");
    assert_eq!(tab.doc.summary().title, "Mend the roof");
}

#[test]
fn a_time_before_a_speaker_changes_nothing() {
    let read = |stamp: &str| {
        let text = format!("{stamp}Me: At 10:30?\n{stamp}Claude: Yes.\n{stamp}Me: Why?\n{stamp}Claude: The tide.");
        kairos::formats::chats::transcript::read(&text).unwrap().messages
    };
    for stamp in ["[10:02] ", "[2026-12-31 10:02:07] ", "31/12/2026, 10:02 - ", "[9:15 PM] "] {
        assert_eq!(read(stamp), read(""), "{stamp}");
    }
}
