//! The exports of chat sites, and pasted transcripts.

use kairos::formats::{Choices, Found, Question, chats::Wanted, read_bytes};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::{
    harness::seeded,
    importing::{read, refusal, report, zipped},
};

fn lines(imported: &Found) -> Vec<String> {
    let said = imported.conversations.iter().flat_map(|it| &it.messages);
    said.map(|said| format!("{:?}: {}", said.role, said.content)).collect()
}

fn of(file: &Value) -> Found {
    read_bytes("conversations.json", file.to_string().as_bytes()).unwrap()
}

fn node(parent: &str, role: &str, at: u32, content: Value) -> Value {
    let content = if content.is_string() { json!({ "content_type": "text", "parts": [content] }) } else { content };
    json!({ "parent": parent, "message": { "author": { "role": role }, "create_time": at, "content": content } })
}

fn chatgpt(title: &str) -> Value {
    let mut to_a_tool = node("think", "assistant", 4, json!("search(frost)"));
    to_a_tool["message"]["recipient"] = json!("web");
    json!({ "title": title, "create_time": 1_750_000_000.5, "current_node": "shown", "mapping": {
        "shown": node("tool", "assistant", 0, json!("Ask \u{e200}entity\u{e202}[\"org\",\"the nursery\",0]\u{e201} first \u{e200}cite\u{e202}turn0\u{e201}.【8†source】 【Yes】")),
        "root": { "parent": null, "message": null },
        "system": node("root", "system", 1, json!("Be brief")),
        "profile": node("system", "user", 1, json!({ "content_type": "user_editable_context", "user_profile": "Private" })),
        "ask": node("profile", "user", 2, json!({ "content_type": "multimodal_text", "parts": [null, { "content_type": "image_asset_pointer" }, { "content_type": "audio_transcription", "text": title }] })),
        "think": node("ask", "assistant", 3, json!({ "content_type": "thoughts", "thoughts": [{ "summary": "S", "content": "Frost?" }] })),
        "tool": to_a_tool,
        "regenerated": node("ask", "assistant", 9, json!("Another answer")),
    }})
}

#[test]
fn chatgpt_gives_the_visible_branch_without_what_is_hidden() {
    let imported = of(&json!([chatgpt("When to sow")]));
    assert_eq!(
        lines(&imported),
        ["User: 📎\n\nWhen to sow", "Thinking: Frost?", "Assistant: Ask the nursery first. 【Yes】"]
    );
    let capture = &imported.conversations[0];
    assert_eq!((&*capture.platform, &*capture.title, capture.at), ("chatgpt", "When to sow", 1_750_000_000_500));
    assert!(imported.records.is_empty());
    assert!(report(&imported).contains("pictures, left out: 1"));
    for wrapped in [
        chatgpt("When to sow"),
        json!({ "conversations": [chatgpt("When to sow")] }),
        json!({ "user": 1, "conversations": [chatgpt("When to sow")] }),
    ] {
        assert_eq!(of(&wrapped), imported);
    }
}

#[test]
fn without_a_current_node_the_newest_leaf_wins_and_a_cycle_ends() {
    let mut talk = chatgpt("Sow");
    talk["current_node"] = json!("missing");
    assert_eq!(lines(&of(&talk))[1], "Assistant: Another answer");
    let cycle =
        json!({ "mapping": { "a": node("b", "user", 1, json!("One")), "b": node("a", "assistant", 2, json!("Two")) } });
    assert_eq!(lines(&of(&cycle)), ["User: One", "Assistant: Two"]);
}

#[test]
fn shards_are_all_read_and_one_bad_conversation_costs_no_other() {
    let cut_emoji = json!([chatgpt("Half HALF")]).to_string().replace("HALF", "\\ud83d\\\\ud83d \\ud83d\\ude00");
    let others = json!([{ "mapping": 3 }, 7, { "mapping": {} }, chatgpt("Second")]).to_string();
    let zip = zipped(&[
        ("conversations-000.json", &cut_emoji),
        ("conversations-001.json", &others),
        ("user.json", "{\"email\":\"a\"}"),
        ("chat.html", "<html>"),
    ]);
    let imported = read_bytes("export.zip", &zip).unwrap();
    assert_eq!(imported.conversations.iter().map(|it| &*it.title).collect::<Vec<_>>(), ["Half \\ud83d 😀", "Second"]);
    assert!(
        ["cannot be read, left out: 1", "no text, left out: 1", "unknown kind, left out: 1"]
            .iter()
            .all(|it| report(&imported).contains(it))
    );
}

#[test]
fn several_conversations_are_listed_and_only_those_picked_are_read() {
    let file = json!([chatgpt("One"), { "mapping": {} }, chatgpt("Two")]).to_string();
    let listing = read(&[("c.json", &file)], Choices::default());
    let Some(Question::Conversations(listed)) = &listing.question else { panic!() };
    assert_eq!((listed.len(), &*listed[1].title, listed[1].messages, listing.conversations.len()), (2, "Two", 2, 0));
    let picked =
        read(&[("c.json", &file)], Choices { conversations: Wanted::Only([listed[1].place].into()), column: None });
    assert_eq!(picked.conversations.iter().map(|it| &*it.title).collect::<Vec<_>>(), ["Two"]);
}

fn claude() -> Value {
    let message = |uuid: &str, parent: &str, sender: &str, second: u8, content: Value| json!({ "uuid": uuid, "parent_message_uuid": parent, "sender": sender, "created_at": format!("2026-01-01T00:00:0{second}Z"), "text": "Flat", "content": content });
    let blocks = json!([{ "type": "thinking", "thinking": "Hm" }, { "type": "novel" }, { "type": "tool_use", "name": "search" }, { "type": "text", "text": "In May" }]);
    json!([{ "name": "", "chat_messages": [
        message("a", "00000000-0000-4000-8000-000000000000", "human", 1, json!([])),
        message("c", "a", "assistant", 3, blocks),
        message("b", "a", "assistant", 2, json!([{ "type": "text", "text": "In April" }])),
        { "uuid": "d", "parent_message_uuid": "c", "sender": "human", "created_at": "2026-01-01T00:00:04", "attachments": [{ "file_name": "plot.pdf" }] },
    ]}])
}

#[test]
fn claude_gives_the_newest_branch_from_its_blocks() {
    assert_eq!(lines(&of(&claude())), ["User: Flat", "Thinking: Hm", "Assistant: In May", "User: 📎 plot.pdf"]);
    assert!(
        refusal("manifest-1.json", br#"{"total_files":1,"data_files":[{"export_url":"x"}]}"#)
            .contains("conversations-000.zip")
    );
}

fn deepseek() -> Value {
    let message = |id: u8, parent: Value, kind: &str, content: &str| json!({ "id": id, "parent_id": parent, "fragments": [{ "type": "TIP", "content": "Tip" }, { "type": kind, "content": content }] });
    let messages = [
        message(1, json!(null), "REQUEST", "When?"),
        message(2, json!(1), "RESPONSE", "April"),
        message(3, json!(1), "RESPONSE", "May"),
    ];
    json!({ "title": null, "current_message_id": 2, "inserted_at": "2026-01-01T08:00:00+08:00", "messages": messages })
}

#[test]
fn deepseek_reads_in_both_its_layouts() {
    let zip = zipped(&[
        ("manifest.json", "{\"export_format_version\":3}"),
        ("chat_session_index.json", "[{\"id\":1}]"),
        ("chat_sessions/a.json", &deepseek().to_string()),
    ]);
    let imported = read_bytes("deepseek.zip", &zip).unwrap();
    assert_eq!(
        (lines(&imported), imported.conversations[0].at),
        (vec!["User: When?".into(), "Assistant: April".into()], 1_767_225_600_000)
    );
    let older = json!([{ "title": "T", "mapping": {
        "root": { "parent": null, "message": null },
        "1": { "parent": "root", "message": { "fragments": [{ "type": "REQUEST", "content": "When?" }] } },
        "2": { "parent": "1", "message": { "fragments": [{ "type": "THINK", "content": "Hm" }, { "type": "RESPONSE", "content": "May" }] } },
    }}]);
    assert_eq!(lines(&of(&older)), ["User: When?", "Thinking: Hm", "Assistant: May"]);
}

fn grok() -> Value {
    let response = |id: &str, parent: Value, sender: &str, at: &str| json!({ "response": { "_id": id, "parent_response_id": parent, "sender": sender, "message": id, "create_time": { "$date": { "$numberLong": at } } } });
    let responses = [
        response("When?", json!(null), "human", "1750000000000"),
        response("May", json!("When?"), "ASSISTANT", "1750000009000"),
        response("April", json!("When?"), "assistant", "1750000001000"),
    ];
    json!({ "conversations": [{ "conversation": { "title": "T" }, "responses": responses }], "projects": [] })
}

#[test]
fn grok_reads_with_its_newer_names_and_dates() {
    assert_eq!(lines(&of(&grok())), ["User: When?", "Assistant: May"]);
}

fn gemini(opening: &str, minutes: &[u8]) -> Value {
    let record = |minute: &u8| json!({ "header": "Gemini Apps", "title": format!("{opening}{minute}?"), "time": format!("2026-01-01T10:{minute:02}:00.000Z"), "safeHtmlItem": [{ "html": "<p>Leeks &agrave; <b>kale</b></p>" }] });
    minutes
        .iter()
        .rev()
        .map(record)
        .chain([json!({ "header": "Gemini Apps", "title": "Gave feedback", "time": "2026-01-01T09:00:00Z" })])
        .collect()
}

#[test]
fn gemini_s_prompts_are_grouped_by_time_and_its_answers_become_markdown() {
    let imported = of(&gemini("Prompted ", &[0, 1, 50]));
    assert_eq!(imported.conversations.iter().map(|it| it.messages.len()).collect::<Vec<_>>(), [4, 2]);
    assert_eq!(lines(&imported)[..3], ["User: 0?", "Assistant: Leeks à **kale**", "User: 1?"]);
    assert!(report(&imported).contains("a guess"));
    assert!(report(&imported).contains("not prompts, left out: 1"));
    assert_eq!(lines(&of(&gemini("Requête envoyée\u{a0}: ", &[1, 2, 3, 4, 5])))[0], "User: 1?");
}

#[test]
fn roles_and_transcripts_read_however_they_are_written() {
    let roles = json!([{ "role": "system", "content": "Obey" }, { "role": "User", "content": "When?" }, { "role": "assistant", "content": [{ "type": "text", "text": "In May" }] }]);
    let written = [
        roles.to_string(),
        json!({ "messages": roles }).to_string(),
        "You said:\r\nWhen?\r\nChatGPT said:\r\nIn May\r\n".into(),
        "Vous avez dit\u{a0}:\nWhen?\n\nChatGPT a dit :\nIn May".into(),
        "# Sowing\n\n**User:** When?\n\n---\n\n**Claude**: In May".into(),
        "## Moi\nWhen?\n## Assistant\nIn May".into(),
        "You said\nWhen?\nGemini said\nIn May".into(),
        "HUMAN: When?\rAI: In May".into(),
    ];
    for text in written {
        assert_eq!(
            lines(&read_bytes("Pasted", text.as_bytes()).unwrap()),
            ["User: When?", "Assistant: In May"],
            "{text}"
        );
    }
    assert_eq!(read_bytes("a.json", format!("```json\n{roles}\n```").as_bytes()).unwrap().conversations.len(), 1);
    let fenced = read_bytes("a", b"User: Why?\n```\nClaude: no\n```\nClaude: <think>Hm</think>Because").unwrap();
    assert_eq!(lines(&fenced), ["User: Why?\n```\nClaude: no\n```", "Thinking: Hm", "Assistant: Because"]);
    assert!(read_bytes("a.md", b"Model: T\nColour: black").unwrap().conversations.is_empty());
}

#[test]
fn a_refusal_names_its_cause() {
    let deep = format!(
        "[{},{{\"mapping\":{}{}}}]",
        json!({ "mapping": {}, "x": "y".repeat(70_000) }),
        "[".repeat(130),
        "]".repeat(130)
    );
    let cases = [
        ("[]", "empty"),
        ("[1,2]", "not a board"),
        ("[{\"mapping\":{}},]", "not valid"),
        ("[{\"mapping\":{}}]", "no text"),
        (&deep, "128 levels"),
    ];
    cases.into_iter().for_each(|(text, cause)| assert!(refusal("a.json", text.as_bytes()).contains(cause), "{cause}"));
}

/// Replaces the value that is reached by these turns.
fn spoil(value: &mut Value, turns: &[usize], with: Value) {
    let mut inside: Vec<&mut Value> = match value {
        Value::Array(list) => list.iter_mut().collect(),
        Value::Object(fields) => fields.values_mut().collect(),
        _ => Vec::new(),
    };
    match (turns.split_first(), inside.len()) {
        (Some((turn, rest)), count @ 1..) => spoil(inside.swap_remove(turn % count), rest, with),
        _ => *value = with,
    }
}

fn exports() -> impl Strategy<Value = Value> {
    prop::sample::select(vec![json!([chatgpt("A")]), claude(), deepseek(), grok(), gemini("Prompted ", &[1, 2])])
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn an_export_cut_anywhere_is_refused(export in exports(), end: prop::sample::Index) {
        let text = export.to_string();
        let cut = &text.as_bytes()[..text.floor_char_boundary(1 + end.index(text.len() - 1))];
        prop_assert!(refusal("a.json", cut).contains("cut short"));
    }

    #[test]
    fn an_export_with_any_field_spoilt_gives_no_empty_message(mut export in exports(), turns in prop::collection::vec(0..9_usize, 1..7), with in "null|-1e300|\\[\\]|\\{\\}|\"(a|【|†|】|\u{e200}|\u{e201}|entity\u{e202}|<b>){0,6}\"") {
        spoil(&mut export, &turns, serde_json::from_str(&with).unwrap());
        let captures = read_bytes("a.json", export.to_string().as_bytes()).map(|it| it.conversations).unwrap_or_default();
        prop_assert!(captures.iter().flat_map(|it| &it.messages).all(|said| !said.content.is_empty()));
    }

    #[test]
    fn a_transcript_loses_no_word(said in prop::collection::vec("[b-zé]{4,9}([ \n:*]{1,2}[b-zé]{7,9}){0,5}", 2..6)) {
        let text: String = said.iter().zip(["You said:\n", "Claude: "].iter().cycle()).map(|(said, who)| format!("{who}{said}\n\n")).collect();
        let capture = read_bytes("a", text.as_bytes()).unwrap().conversations.remove(0);
        prop_assert_eq!(capture.messages.iter().map(|it| it.content.to_string()).collect::<Vec<_>>(), said);
    }
}
