//! What goes into a prompt, and the log of it.

use kairos::{
    analysis::Mode,
    assistant::{log::Outcome, templates},
    editor::assist::{self, Options},
    i18n::Lang,
};

use crate::harness::*;

const REPLY: &str = r#"{"cards":[{"id":"n1","text":"Ask the juniors"}],"links":[]}"#;

fn numbered(count: usize) -> Vec<String> {
    (0..count).map(|card| format!("Matter number {card} of the year")).collect()
}

#[test]
fn the_number_asked_for_follows_the_size_of_the_board() {
    let chain = |cards: usize| (1..cards).map(|card| (card - 1, card)).collect::<Vec<_>>();
    let rows = [
        ("op-develop", 9, 9, "3–5"),
        ("op-develop", 24, 24, "2–3"),
        ("op-develop", 25, 25, "1–2"),
        ("op-diverge", 9, 9, "2–4"),
        ("op-link", 8, 2, "5–8"),
        ("op-link", 7, 2, "3–5"),
        ("op-link", 16, 16, "2–4"),
        ("op-link", 15, 15, "1–3"),
    ];
    for (command, cards, linked, count) in rows {
        let mut tab = on_server(Tab::with_canvas(&canvas(&numbered(cards), &chain(linked))));
        tab.run("op-options");
        tab.send(assist::Msg::Options(Options { mode: Some(Mode::Deepen), ..Options::default() }));
        assert!(tab.ask(command).contains(&format!("Propose {count} ")), "{command} on {cards}");
    }
}

#[test]
fn options_shape_the_prompt_only_while_they_show() {
    let mut tab = on_server(circling());
    tab.run("op-options");
    tab.send(assist::Msg::Options(Options {
        instruction: "only risks".into(),
        count: Some(7),
        mode: Some(Mode::Deepen),
    }));
    let prompt = tab.ask("op-develop");
    let places = ["<board>", "feedback loops", "Propose 7 new cards. Each one extends", "only risks", "FRICTION"]
        .map(|layer| prompt.find(layer).unwrap());
    assert!(places.is_sorted());
    tab.run("op-cancel");
    tab.run("op-options");
    assert!(!tab.ask("op-develop").contains("only risks"));
}

#[test]
fn a_template_can_be_rewritten_and_reset_and_an_unknown_variable_is_refused() {
    let mut tab = on_server(Tab::with_cards(&THREE_IDEAS));
    tab.configure(|settings| {
        settings.templates.set("link", Lang::En, r#"Find {count} as {"a":1}."#).unwrap();
        assert!(
            settings.templates.set("link", Lang::En, "Find {cuont}.").unwrap_err().say(Lang::En).contains("{cuont}")
        );
    });
    assert!(tab.ask("op-link").contains(r#"Find 3–5 as {"a":1}."#));
    let mut edited = tab.shell.settings.templates.clone();
    for (name, lang) in templates::names().flat_map(|name| [(name, Lang::En), (name, Lang::Fr)]) {
        edited.set(name, lang, templates::original(name, lang)).unwrap();
    }
    assert_eq!(edited, templates::Edited::default());
}

#[test]
fn the_prompt_is_in_the_language_of_the_board() {
    let mut tab = on_server(Tab::with_cards(&["Les abeilles ont besoin de la lavande"]));
    assert!(tab.ask("op-develop").contains("nouvelles cartes"));
}

#[test]
fn the_budget_keeps_priority_cards_and_says_how_many_were_left_out() {
    let mut tab = on_server(Tab::with_canvas(&canvas(&numbered(40), &[(0, 1)])));
    tab.pick(&[&id("c0")]);
    tab.run("priority");
    tab.run("select-none");
    tab.configure(|settings| settings.budget = Some(300));
    let prompt = tab.ask("op-develop");
    assert_eq!([0, 1, 39, 20].map(|card| prompt.contains(&format!("number {card} "))), [true, true, true, false]);
    tab.reply(REPLY);
    assert!(tab.notices().contains(&format!("{} cards did not fit", 40 - prompt.matches("\"card\":").count())));
}

#[test]
fn a_preview_sends_nothing_until_the_user_does_and_then_sends_what_it_showed() {
    let mut tab = on_server(Tab::with_cards(&THREE_IDEAS));
    tab.run("preview-prompts");
    tab.run("op-develop");
    tab.settle();
    let shown = tab.view.assist.call.as_ref().unwrap().log.prompt.clone();
    assert!(tab.requests.is_empty());
    assert!(tab.logged_calls().next().is_none());
    tab.send(assist::Msg::Proceed(String::new()));
    assert_eq!(
        [&tab.sent()["messages"][0]["content"], &tab.sent()["messages"][1]["content"]],
        [&shown.system, &shown.user]
    );
}

#[test]
fn a_call_is_logged_before_it_is_sent_and_completed_after() {
    let mut tab = on_server(circling());
    let prompt = tab.ask("op-develop");
    let before = tab.reopened().logged_calls().next().unwrap().clone();
    assert_eq!(
        (before.outcome, &before.prompt.user, &before.request),
        (Outcome::Pending, &prompt, &tab.requests[0].1.body)
    );
    assert!(prompt.ends_with(&before.friction.block));
    assert!(before.friction.block.starts_with("FRICTION"));
    assert_eq!((before.friction.score, before.cards, before.task.as_str()), (4, 5, "develop"));
    tab.reply(REPLY);
    let after = tab.reopened().logged_calls().next().unwrap().clone();
    assert_eq!(
        (after.outcome, after.reply.as_str(), &after.parsed[0]["text"]),
        (Outcome::Done, REPLY, &"Ask the juniors".into())
    );
    assert!((900..1_100).contains(&after.millis));
}

#[test]
fn the_log_keeps_the_last_fifty_calls() {
    let mut tab = on_server(Tab::with_cards(&THREE_IDEAS[..2]));
    for call in 0..53 {
        tab.ask("op-link");
        tab.reply(&format!("Reply {call}"));
    }
    let replies: Vec<_> = tab.reopened().logged_calls().map(|call| call.reply.clone()).collect();
    assert_eq!((replies.len(), replies[0].as_str(), replies[49].as_str()), (50, "Reply 52", "Reply 3"));
}

#[test]
fn a_models_judgement_stands_beside_the_measured_score() {
    let mut tab = on_server(Tab::with_canvas(&canvas(&numbered(8), &[(0, 1), (0, 2), (0, 3), (0, 4)])));
    let measured = tab.analysis().attractors.clone();
    let prompt = tab.ask("qualify-attractors");
    let alias = prompt.split("these cards: ").nth(1).unwrap().split('.').next().unwrap();
    tab.reply(&format!(r#"{{"attractors":[{{"card":"{alias}","verdict":"loop_risk","reason":"Stuck.","action":"Leave it."}},{{"card":"c99","reason":"?"}}]}}"#));
    let judged = tab.reopened().qualification(&id("c0")).unwrap();
    assert_eq!([judged.verdict, judged.reason, judged.action], ["loop_risk", "Stuck.", "Leave it."]);
    assert_eq!(tab.analysis().attractors, measured);
}
