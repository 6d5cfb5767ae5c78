//! From a question to a first board.

use kairos::{
    assistant::brief::{Dialogue, Stage, State, check},
    board::Status,
    editor::{assist, brief::Msg, chrome::Dialog, settings::Provider},
    formats,
};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::harness::*;

const SATIRE: &str = "Je veux une narration courte sur un sujet satirique.";
const COMPLETE: [&str; 4] = [
    "Write a 300-word satirical story about open-plan offices for our staff newsletter, in English, by Friday, with no real names.",
    "Je veux une nouvelle satirique de 500 mots sur le télétravail, pour des lecteurs adultes, en français, sans nom réel.",
    "My goal is to choose a supplier of flour. The audience is the bakery's two owners. The budget is 4,000 euros a month.",
    "Préparer un atelier de deux heures sur le compost destiné aux élèves de CM2, avant le 12 mars, sans matériel coûteux.",
];

fn edit(tab: &mut Tab, edit: impl FnOnce(&mut Dialogue)) {
    let mut dialogue = tab.shell.briefs.open.clone();
    edit(&mut dialogue);
    tab.send(Msg::Edit(dialogue.into()));
}

fn send(tab: &mut Tab) -> State {
    tab.send(Msg::Send);
    tab.settle();
    tab.shell.briefs.open.state.clone()
}

fn ask(tab: &mut Tab, request: &str) -> State {
    tab.run("brief-start");
    edit(tab, |it| it.request = request.into());
    send(tab)
}

fn state(tab: &Tab) -> &State {
    &tab.shell.briefs.open.state
}

fn core(questions: &[&str]) -> Value {
    json!({ "core": { "resume": "Une narration courte et satirique.", "questions_ouvertes": questions, "intentions": ["satire"] } })
}

#[test]
fn a_vague_request_gets_a_few_questions_and_no_constraint_beyond_its_words() {
    let mut tab = Tab::new();
    let first = ask(&mut tab, SATIRE);
    assert_eq!(
        (&*first.state_id, &*first.core.resume, &first.completed_steps[..]),
        ("s0001", SATIRE, &[Stage::Dialogue][..])
    );
    assert_eq!(first.core.questions_ouvertes[0], "Quel est le sujet exact\u{a0}?");
    assert_eq!(first.core.questions_ouvertes.len(), 3);
    assert_eq!(first.core.intentions, ["narration", "courte", "sujet", "satirique"]);
    assert_eq!((&first.thinker, &first.brief), (&Default::default(), &Default::default()));
    let last = send(&mut tab);
    assert_eq!((&last.core, &last.completed_steps[..]), (&first.core, &Stage::ALL[..]));
    assert_eq!(last.brief.contraintes, ["courte"]);
    assert_eq!(last.questions_en_suspens, first.core.questions_ouvertes);
}

#[test]
fn a_complete_request_gets_no_question() {
    for request in COMPLETE {
        let state = ask(&mut Tab::new(), request);
        assert_eq!((state.core.questions_ouvertes.len(), state.next_stage()), (0, None), "{request}");
        assert!(!state.brief.contraintes.is_empty(), "{state:?}");
        assert!(!state.brief.niveau_cible.is_empty(), "{state:?}");
        assert!(state.brief.contraintes.iter().all(|it| request.contains(it)), "{state:?}");
    }
    let brief = ask(&mut Tab::new(), COMPLETE[0]).brief;
    assert_eq!(brief.contraintes, ["300-word", "in English", "by Friday", "with no real names"]);
    assert_eq!(brief.niveau_cible, "our staff newsletter");
}

#[test]
fn sensitivity_decides_what_is_missing() {
    let missing = |sensitivity, request| {
        let mut tab = Tab::new();
        tab.configure(|it| it.missing_sensitivity = Some(sensitivity));
        ask(&mut tab, request).manques
    };
    let bakery = "Should our bakery open on Sundays?";
    assert_eq!(missing(0.0, "Help me think"), ["Goal"]);
    assert_eq!(missing(0.0, bakery), [""; 0]);
    assert_eq!(missing(0.5, bakery), ["Audience", "Constraints"]);
    assert_eq!(missing(1.0, bakery), ["Audience", "Constraints", "Deadline", "Sign of success"]);
}

#[test]
fn the_accepted_brief_is_a_board_in_one_step_and_heads_later_prompts() {
    let mut tab = Tab::new();
    ask(
        &mut tab,
        "Should our bakery open on Sundays? I assume that the market brings people. I also want to keep the team.",
    );
    edit(&mut tab, |it| it.answers = vec![String::new(), "No new hires, under 500 euros a week".into()]);
    send(&mut tab);
    edit(&mut tab, |it| it.state.brief.objectif_principal = "Decide on <Sundays>".into());
    tab.send(Msg::Accept { on_new_board: false });
    tab.settle();
    let expected = [
        "Decide on <Sundays>",
        "No new hires",
        "under 500 euros a week",
        "I assume that the market brings people.",
        "I also want to keep the team.",
        "Who is it for, or whom does it affect?",
    ];
    assert_eq!(tab.texts(), expected);
    let main = tab.board().cards().find(|card| card.status == Status::Priority).unwrap().clone();
    assert_eq!((&*main.text, tab.board().links_of(&main.id).count(), tab.oxygen()), (expected[0], 5, 100));
    assert_eq!(&*tab.board().header().title, expected[0]);

    let mut later = on_server(tab.reopened());
    for command in ["op-develop", "op-synthesise"] {
        later.ask(command);
        let system = later.sent()["messages"][0]["content"].as_str().unwrap().to_owned();
        assert!(system.starts_with("The user's brief"), "{system}");
        assert!(system.contains(r"Decide on \u003cSundays>"), "{system}");
        later.run("op-cancel");
    }
    later.run("forget-brief");
    later.ask("op-develop");
    assert!(!later.sent().to_string().contains("<brief>"));

    tab.run("undo");
    assert!(tab.board().is_blank());
    assert!(tab.board().header().brief.is_empty());
}

#[test]
fn a_reply_that_breaks_a_rule_gets_one_repair_then_an_error() {
    let with = |path: [&str; 2], value: Value| {
        let mut reply = core(&["Quel sujet ?"]);
        reply[path[0]][path[1]] = value;
        reply.to_string()
    };
    let broken = [
        (core(&["Un ?", "Deux ?", "Trois ?", "Quatre ?"]).to_string(), "questions_ouvertes"),
        (core(&["Quel sujet ? Et pour qui ?"]).to_string(), "questions_ouvertes"),
        (with(["core", "resume"], "a".repeat(241).into()), "resume"),
        (with(["core", "resume"], "Une. Deux. Trois.".into()), "resume"),
        (with(["core", "resume"], json!(["Une liste"])), "resume"),
        (with(["core", "notes"], "n".repeat(201).into()), "notes"),
        (with(["core", "intentions"], json!(["a", "b", "c", "d", "e", "f"])), "intentions"),
        (with(["core", "intentions"], json!(["écrire une histoire qui fait rire"])), "intentions"),
        (with(["core", "contraintes"], json!(["60 secondes"])), "contraintes"),
        (with(["brief", "objectif_principal"], "Écrire".into()), "brief"),
        (with(["thinker", "contraintes"], json!(["60 secondes"])), "thinker"),
        (r#"{"core":{"resume":"Coupé"},"manques":["#.into(), "JSON"),
        ("Bien sûr !".into(), "JSON"),
    ];
    for (reply, field) in broken {
        let mut tab = on_server(Tab::new());
        let before = ask(&mut tab, SATIRE);
        tab.reply(&reply);
        let repair = tab.sent()["messages"].as_array().unwrap().clone();
        assert_eq!((repair.len(), &repair[2]["content"]), (4, &json!(reply)));
        assert!(repair[3]["content"].as_str().unwrap().contains(field), "{reply}");
        tab.reply(&reply);
        assert_eq!((tab.requests.len(), state(&tab), tab.is_briefing()), (2, &before, false));
        assert!(tab.notices().contains("Your text is kept"));
        assert!(tab.notices().contains(field));
        assert_eq!(tab.reopened().shell.briefs.stored[0].request, SATIRE);

        send(&mut tab);
        tab.reply(&reply);
        tab.reply(&format!("Voici :\n```json\n{}\n```", core(&["Quel sujet ?"])));
        assert_eq!(
            (&*state(&tab).state_id, &state(&tab).core.questions_ouvertes[..]),
            ("s0001", &["Quel sujet ?".to_owned()][..])
        );
    }
}

#[test]
fn a_reply_may_repeat_the_whole_state_but_cannot_set_its_id() {
    let mut tab = on_server(Tab::new());
    let mut whole = json!(ask(&mut tab, SATIRE));
    whole["core"] = core(&["Quel sujet ?"])["core"].take();
    (whole["state_id"], whole["completed_steps"], whole["manques"]) = (json!("s0042"), json!(["1c"]), json!(["Sujet"]));
    whole["core"]["notes"] = "Doit durer 60 secondes.".into();
    tab.reply(&whole.to_string());
    let State { state_id, completed_steps, manques, core, .. } = state(&tab).clone();
    assert_eq!(
        (&*state_id, completed_steps, manques, &*core.notes),
        ("s0001", vec![Stage::Dialogue], vec!["Sujet".into()], "")
    );
}

#[test]
fn a_constraint_is_the_users_words_or_else_an_unticked_guess() {
    let mut tab = on_server(Tab::new());
    ask(&mut tab, SATIRE);
    tab.reply(&core(&["Quel sujet ?", "Pour qui ?"]).to_string());
    edit(&mut tab, |it| it.answers = vec!["Le télétravail, sans aucune vulgarité".into()]);
    send(&mut tab);
    assert!(tab.sent()["messages"][1]["content"].as_str().unwrap().contains("Le télétravail"));
    let claimed = json!(["Narration COURTE", "60 secondes maximum", { "texte": "300 mots", "citation": "satirique" }, "vulgarite", "un"]);
    tab.reply(
        &json!({ "thinker": { "objectifs": ["Écrire"], "contraintes": claimed, "hypotheses": ["Ton léger"] } })
            .to_string(),
    );
    assert_eq!(state(&tab).thinker.contraintes, [SATIRE, "Le télétravail, sans aucune vulgarité"]);
    assert!(!tab.sent().to_string().contains("60 secondes"));
    let brief =
        json!({ "objectif_principal": "Écrire une satire", "contraintes": ["en vers"], "hypotheses": ["Ton léger"] });
    tab.reply(&json!({ "brief": brief, "questions_en_suspens": ["Pour qui ?"] }).to_string());
    assert_eq!(state(&tab).brief.contraintes, state(&tab).thinker.contraintes);
    assert_eq!(tab.shell.briefs.open.unticked, ["60 secondes maximum", "un", "en vers"]);
    edit(&mut tab, |it| _ = it.unticked.pop());
    tab.send(Msg::Accept { on_new_board: false });
    let expected =
        ["Écrire une satire", SATIRE, "Le télétravail, sans aucune vulgarité", "Ton léger", "en vers", "Pour qui ?"];
    assert_eq!(tab.texts(), expected);
    assert!(!json!(tab.board().header().brief).to_string().contains("60 secondes"));
}

#[test]
fn the_text_outlives_a_failure_a_cancel_a_board_switch_and_a_reload() {
    let mut tab = on_server(Tab::new());
    tab.run("brief-start");
    edit(&mut tab, |it| it.request = SATIRE.into());
    tab.settle();
    let mut tab = tab.reopened();
    tab.run("brief-start");
    let mishaps: [fn(&mut Tab); 3] = [|tab| tab.reply(""), |tab| tab.run("op-cancel"), |tab| tab.run("new-board")];
    for mishap in mishaps {
        send(&mut tab);
        assert!(tab.is_briefing());
        mishap(&mut tab);
        tab.run("brief-start");
        assert_eq!(
            (&*tab.shell.briefs.open.request, &*state(&tab).state_id, tab.is_briefing()),
            (SATIRE, "s0001", false)
        );
    }
    edit(&mut tab, |it| it.request = "x ".repeat(10_001));
    send(&mut tab);
    assert!(tab.notices().contains("20,000"));
    assert!(tab.shell.briefs.open.request.len() == 20_002);
}

#[test]
fn it_goes_through_a_chat_site_with_the_board_only_if_asked() {
    let mut tab = Tab::with_cards(&THREE_IDEAS);
    tab.configure(|it| it.switch_to(Provider::Relay));
    let prompt = |tab: &Tab| tab.view.assist.call.as_ref().unwrap().log.prompt.in_one_piece();
    ask(&mut tab, SATIRE);
    assert!(THREE_IDEAS.iter().all(|idea| !prompt(&tab).contains(idea)));
    tab.run("op-cancel");
    tab.run("brief-board");
    send(&mut tab);
    let prompt = prompt(&tab);
    assert!(prompt.contains(THREE_IDEAS[1]), "{prompt}");
    assert!(prompt.contains("sensibilité de 0.50"), "{prompt}");
    tab.send(assist::Msg::Proceed(core(&["Quel sujet ?"]).to_string()));
    assert_eq!((tab.shell.chrome.dialog, state(&tab).next_stage()), (Some(Dialog::Brief), Some(Stage::Thinker)));
}

#[test]
fn ids_are_never_reused_and_states_travel() {
    let (mut tab, ids) =
        (Tab::new(), |tab: &Tab| Vec::from_iter(tab.shell.briefs.stored.iter().map(|it| it.state.state_id.clone())));
    let mut other = tab.reopened();
    ask(&mut tab, SATIRE);
    let second = ask(&mut other, COMPLETE[0]);
    other.send(Msg::Export);
    other.send(Msg::Delete("s0002".into()));
    other.settle();
    assert_eq!((&*second.state_id, &*ask(&mut tab, COMPLETE[1]).state_id), ("s0002", "s0003"));

    let (name, file) = other.downloads[0].clone();
    assert_eq!((&*name, serde_json::from_str::<State>(&file).unwrap()), ("s0002.brief.json", second.clone()));
    (0..2).for_each(|_| tab.import(&name, &file));
    assert_eq!(
        (ids(&tab.reopened()), &state(&tab).brief),
        (["s0004", "s0003", "s0001"].map(Into::into).into(), &second.brief)
    );

    tab.run("backup");
    let mut elsewhere = Tab::new();
    elsewhere.import("backup.json", &tab.downloads[0].1);
    assert_eq!(elsewhere.reopened().shell.briefs.stored, tab.shell.briefs.stored);

    let refusal = |text: &str| formats::read_bytes("a.json", text.as_bytes()).unwrap_err().say(Default::default());
    assert!(refusal(&file.replace("1abc_v1", "1abc_v2")).contains("1abc_v2"));
    assert!(refusal(&file.replace("\"resume\": \"", &format!("\"resume\": \"{}", "a".repeat(240)))).contains("240"));
}

#[test]
fn a_private_board_stores_no_brief() {
    let mut tab = Tab::new();
    tab.run("new-private-board");
    ask(&mut tab, COMPLETE[0]);
    tab.send(Msg::Accept { on_new_board: true });
    tab.settle();
    assert!(tab.texts().len() > 1);
    assert!(tab.stored().is_empty());
    assert!(tab.shelved(&[]).is_empty());
}

#[test]
fn the_published_schema_has_the_fields_of_the_state() {
    fn names(object: &Value, inside: fn(&Value) -> &Value) -> Vec<String> {
        let fields = inside(object).as_object().into_iter().flatten();
        fields.flat_map(|(name, value)| [name.clone()].into_iter().chain(names(value, inside))).collect()
    }
    let schema: Value = serde_json::from_str(include_str!("../../public/brief.schema.json")).unwrap();
    assert_eq!(names(&schema, |it| &it["properties"]), names(&json!(State::default()), |it| it));
}

fn any_reply() -> impl Strategy<Value = String> {
    let name = "(core|thinker|brief|resume|contraintes|objectifs|objectif_principal|notes|manques|questions_ouvertes|state_id)";
    let leaf = prop_oneof![
        "(courte|Un\\. Deux\\. Trois|\\PC{0,300})".prop_map(Value::from),
        any::<i8>().prop_map(Value::from)
    ];
    let value = leaf.prop_recursive(3, 30, 5, move |inner| {
        prop_oneof![
            prop::collection::vec(inner.clone(), 0..5).prop_map(Value::from),
            prop::collection::vec((name, inner), 0..5).prop_map(Value::from_iter),
        ]
    });
    prop::collection::vec((name, value), 1..4).prop_map(|fields| Value::from_iter(fields).to_string())
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn whatever_a_reply_says_the_state_keeps_its_rules(reply in any_reply(), stage in 0..3_usize) {
        let mut before = Dialogue { request: SATIRE.into(), ..Dialogue::default() };
        (before.state.core.resume, before.state.completed_steps) = ("Résumé".into(), Stage::ALL[..stage].to_vec());
        if let Ok(Dialogue { state, .. }) = check::take(Stage::ALL[stage], &before, &reply) {
            prop_assert_eq!(state.check(), Ok(()));
            prop_assert!(state.thinker.contraintes.iter().chain(&state.brief.contraintes).all(|it| SATIRE.contains(it)));
            for other in Stage::ALL.into_iter().filter(|other| *other != Stage::ALL[stage]) {
                prop_assert_eq!(&json!(state)[other.section()], &json!(before.state)[other.section()]);
            }
        }
    }

    #[test]
    fn the_built_in_engine_takes_any_request(request in "(\\PC{1,8}|[.?,;:\n] ?| for | pour | no | short |1,5|sujet|Dr\\. ){1,60}") {
        prop_assume!(!request.trim().is_empty());
        let mut tab = Tab::new();
        ask(&mut tab, &request);
        let state = send(&mut tab);
        prop_assert_eq!((state.next_stage(), tab.notices()), (None, String::new()));
    }
}

#[test]
fn whatever_the_user_adds_has_a_place_in_the_brief() {
    for (more, kept) in [
        ("I have never run a business.", "never run a business"),
        ("I have two kids. My partner, M. Durand, is a nurse.", "My partner, M. Durand, is a nurse."),
        ("It is for my parents.", "my parents"),
        ("Only in summer.", "in summer"),
    ] {
        let mut tab = Tab::new();
        ask(&mut tab, "Should we move to Nantes?");
        edit(&mut tab, |it| (it.more, it.answers) = (more.into(), vec!["The family".into()]));
        let brief = json!(send(&mut tab).brief).to_string();
        assert!(brief.contains(kept), "{brief}");
    }
}
