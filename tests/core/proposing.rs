//! Replies as models really write them, and the check of proposals against the board.

use kairos::{board::LinkKind, editor::assist};
use serde_json::json;

use crate::harness::*;

fn answered(texts: &[&str], reply: &str) -> Tab {
    let mut tab = on_server(Tab::with_canvas(&canvas(texts, &[])));
    tab.ask("op-develop");
    reply.split_inclusive(' ').for_each(|word| tab.stream_text(word));
    tab.reply("");
    tab
}

fn proposed(tab: &Tab) -> Vec<String> {
    tab.proposed_cards().iter().map(|card| card.text.to_string()).collect()
}

#[test]
fn the_line_form_is_read_however_a_chat_site_dresses_it() {
    let reply = "Voici :\r\n1. **[NOUVELLE VIGNETTE]** Pair A | B weekly | #people #time\r\n- \\[FRICTION\\] : Nobody measured it\n\
        [CONNEXION] « Pair A | B weekly » ↔ “junior staff learn by overhearing seniors” | keeps it\n\
        [connexion] \"Nobody measured it\" -> \"Remote work makes our team more productive\"";
    let tab = answered(&THREE_IDEAS, reply);
    let (cards, links) = (tab.proposed_cards(), tab.proposed_links());
    assert_eq!(proposed(&tab), ["Pair A | B weekly", "Nobody measured it"]);
    assert_eq!((cards[0].tags.join(" "), cards[0].friction, cards[1].friction), ("people time".into(), false, true));
    let ends: Vec<_> = links.iter().map(|link| (&link.from, link.to.as_str(), link.kind, &*link.mechanism)).collect();
    assert_eq!(
        ends,
        [(&cards[0].id, "c2", LinkKind::Resonance, "keeps it"), (&cards[1].id, "c0", LinkKind::Implies, "")]
    );
}

#[test]
fn an_end_that_could_be_two_cards_or_none_is_reported_and_never_guessed() {
    let texts = ["Cut the travel budget in spring", "Cut the travel budget in autumn", "Hire a bookkeeper"];
    let reply = "[CONNEXION] \"Cut the travel budget\" → \"Hire a bookkeeper\"\n[CONNEXION] \"Buy a van\" → \"Hire a bookkeeper\"\n\
        [CONNEXION] \"Cut the travel budget in spring\" → \"Hire a bookkeeper\"\n[CONNEXION] nothing here";
    let tab = answered(&texts, reply);
    assert_eq!(tab.proposed_links().iter().map(|link| link.from.as_str()).collect::<Vec<_>>(), ["c0"]);
    let said = tab.notices();
    assert!(
        ["3 proposals could not", "several cards match", "Buy a van", "nothing here"]
            .iter()
            .all(|it| said.contains(it)),
        "{said}"
    );
}

#[test]
fn loose_json_keeps_what_it_can_and_lists_the_rest() {
    let reply = "A { in \"prose\n```json\n{\"cards\":[{\"id\":1,\"text\":\"Two\nlines\",},{\"id\":\"n2\",\"text\":oops},\
        {\"id\":\"n3\",\"text\":\"Nested\",\"links\":[{\"from\":\"n3\",\"to\":1,\"type\":\"Opposes\"}]}]}\n```";
    let tab = answered(&THREE_IDEAS, reply);
    assert_eq!(
        (proposed(&tab), tab.proposed_links()[0].kind),
        (vec!["Two lines".into(), "Nested".into()], LinkKind::Opposes)
    );
    assert!(tab.notices().contains("oops"));
}

#[test]
fn reasoning_never_becomes_a_proposal_even_without_its_opening_tag() {
    let answer = r#"{"cards":[{"text":"Close with </think> when done"}]}"#;
    for (open, close) in
        [("<think>", "</think>"), ("", "\n</think>\n"), ("[THINK]", "[/THINK]"), ("\n<thinking>", "</thinking>")]
    {
        let tab =
            answered(&THREE_IDEAS, &format!(r#"{open}Maybe {{"cards":[{{"text":"A musing"}}]}} no{close} {answer}"#));
        assert_eq!(proposed(&tab), ["Close with </think> when done"]);
    }
    assert_eq!(proposed(&answered(&THREE_IDEAS, answer)), ["Close with </think> when done"]);
}

#[test]
fn a_proposal_that_restates_is_marked_with_its_twin_and_left_out_of_accept_all() {
    let cards = [TWO_REWORDINGS[0], "Rent a desk by the day", "Rent a desk by the day!"];
    let cards: Vec<_> =
        (1..).zip(cards).map(|(number, text)| json!({ "id": format!("n{number}"), "text": text })).collect();
    let links = [1, 2].map(|number| json!({ "from": "c1", "to": format!("n{number}") }));
    let mut tab = answered(&THREE_IDEAS, &json!({ "cards": cards, "links": links }).to_string()).reopened();
    let ghosts = tab.proposed_cards();
    let twins: Vec<_> = ghosts.iter().map(|ghost| tab.twin_of(&ghost.id).map(|twin| twin.key().id)).collect();
    assert_eq!(twins, [Some(id("c0")), None, Some(ghosts[1].id.clone())]);
    tab.run("accept-all");
    assert_eq!((tab.texts().len(), tab.board().links().len(), tab.proposed_cards().len()), (4, 1, 2));

    // Pressed before the worker has looked at the new words.
    tab.send(assist::Msg::Rewrite(ghosts[0].id.clone(), "Output was never measured".into()));
    tab.run("accept-all");
    tab.settle();
    assert_eq!((tab.texts().len(), proposed(&tab)), (5, vec!["Rent a desk by the day!".into()]));
    tab.send(assist::Msg::Accept(ghosts[2].id.clone()));
    assert_eq!(tab.texts().len(), 6);
}

#[test]
fn when_all_of_them_restate_it_offers_to_diverge() {
    let mut tab =
        answered(&THREE_IDEAS, &json!({ "cards": TWO_REWORDINGS.map(|text| json!({ "text": text })) }).to_string());
    tab.wait(30_000);
    let offered = tab.shell.notices.shown[0].action.unwrap();
    assert!(tab.ask(offered).contains("adjacent territory"));
}

#[test]
fn a_reply_past_the_limit_is_stopped() {
    let mut tab = on_server(Tab::with_cards(&THREE_IDEAS[..1]));
    tab.ask("op-develop");
    (0..5).for_each(|_| tab.stream_text(&"x".repeat(1 << 20)));
    assert!(tab.notices().contains("limit of 4 MB"));
    assert!(tab.view.assist.call.is_none());
}

#[test]
fn cards_beyond_the_count_that_was_set_are_listed_and_not_proposed() {
    let mut tab = on_server(Tab::with_cards(&THREE_IDEAS[..1]));
    tab.run("op-options");
    tab.send(assist::Msg::Options(assist::Options { count: Some(1), ..Default::default() }));
    tab.ask("op-develop");
    tab.reply(r#"{"cards":[{"text":"First"},{"text":"Second"}]}"#);
    assert!(proposed(&tab) == ["First"]);
    assert!(tab.notices().contains("Second"));
}
