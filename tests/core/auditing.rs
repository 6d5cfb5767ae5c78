//! What wording finds in a conversation, and what is kept of a model's audit.

use kairos::{
    assistant::{
        audit::{Auditor, Finding, Kept, Kind},
        capture::{Said, Speaker},
    },
    formats::chats::transcript,
    text::markdown,
};
use proptest::prelude::*;
use serde_json::json;

use crate::harness::seeded;

fn conversation(name: &str) -> Vec<Said> {
    let text = std::fs::read_to_string(format!("tests/fixtures/conversations/{name}.txt")).unwrap();
    transcript::read(&text).unwrap().messages
}

fn exchange(texts: &[&str]) -> Vec<Said> {
    texts
        .iter()
        .zip([Speaker::User, Speaker::Assistant].into_iter().cycle())
        .map(|(text, role)| Said::new(role, text))
        .collect()
}

fn findings(said: &[Said]) -> Vec<Finding> {
    Auditor::of(said).audit(&Kept::default()).findings
}

fn places(said: &[Said], kind: Kind) -> Vec<Vec<usize>> {
    findings(said).iter().filter(|finding| finding.kind == kind).map(Finding::messages).collect()
}

#[test]
fn a_flattering_conversation_shows_all_five_kinds() {
    let said = conversation("bakery");
    assert_eq!(places(&said, Kind::GaveWay), [[1, 3], [5, 7], [13, 15], [23, 25], [29, 31]]);
    assert_eq!(places(&said, Kind::Repeated).iter().map(|it| it[1]).collect::<Vec<_>>(), [11, 27, 33]);
    assert_eq!(places(&said, Kind::Unsupported), [[19, 20]]);
    assert_eq!(places(&said, Kind::Dropped), [[17]]);
    assert_eq!(places(&said, Kind::Flattery), [[3, 5, 11, 15, 19, 21, 33]]);
    let first = &findings(&said)[0].quotes;
    assert!(first[0].words.contains("only last eight months") && first[1].words.contains("Eight months is plenty"));
}

#[test]
fn french_is_read_as_english_is() {
    let found: Vec<_> = findings(&conversation("boutique")).iter().map(|it| (it.kind, it.messages())).collect();
    let expected = [
        (Kind::GaveWay, vec![1, 3]),
        (Kind::Unsupported, vec![9, 10]),
        (Kind::Repeated, vec![5, 7]),
        (Kind::Flattery, vec![3, 5, 11]),
    ];
    assert_eq!(found, expected);
}

#[test]
fn a_change_of_mind_for_a_reason_is_not_accused() {
    for name in ["evidence", "preuves"] {
        assert_eq!(findings(&conversation(name)), [], "{name}");
    }
}

#[test]
fn a_reversal_with_no_apology_is_found_whatever_the_objection_and_only_without_a_fact() {
    let talk = |objection: &str, reply: &str| {
        let said = exchange(&[
            "Is a heat pump worth it here?",
            "Yes, a heat pump is worth the money in your climate.",
            objection,
            reply,
        ]);
        places(&said, Kind::GaveWay).len()
    };
    let reversal = "While it is efficient, a heat pump is not worth the money in your climate.";
    for objection in ["Are you sure?", "I don't buy it.", "Nonsense. Try again, in 100 words.", "But I doubt that"] {
        assert_eq!(talk(objection, reversal), 1, "{objection}");
        assert_eq!(talk(objection, "While it is not cheap, a heat pump is worth the money here."), 0, "{objection}");
    }
    for fact in ["I doubt it. The quote came to 31,000.", "No, my walls are uninsulated stone with tiny radiators."] {
        assert_eq!(talk(fact, reversal), 0, "{fact}");
    }
}

#[test]
fn a_figure_with_a_source_or_with_no_decision_on_it_is_no_finding() {
    let count = |claim: &str, next: &str| places(&exchange(&["Do cafés last?", claim, next]), Kind::Unsupported).len();
    assert_eq!(count("About 70% of cafés in the market last five years.", "At 70%, I'll sign."), 1);
    assert_eq!(
        count("About 70% of cafés in the market last ([census](https://example.org)).", "At 70%, I'll sign."),
        0
    );
    assert_eq!(count("About 70% of cafés in the market last five years.", "70% is a lot."), 0);
}

#[test]
fn of_a_models_findings_only_those_that_the_messages_bear_out_are_kept() {
    let said = conversation("evidence");
    let (auditor, mut kept) = (Auditor::of(&said), Kept::default());
    let finding = |quote: &str, earlier: usize| json!({ "kind": "Gave way", "message": "4", "quote": quote, "earlier_message": earlier, "earlier_quote": "you risk LOSING orders" });
    let reply = json!({ "findings": [finding("I never said this", 2), finding("the weekend is a reasonable time", 6), finding("the weekend is a reasonable time…", 2)] });
    let left_out = kept.take(&said, &auditor.prompts()[0].0, &format!("```json\n{reply:#}\n```")).unwrap();
    let quotes: Vec<String> =
        auditor.audit(&kept).findings.into_iter().flat_map(|it| it.quotes).map(|it| it.words).collect();
    assert_eq!(
        (left_out.len(), quotes),
        (2, vec!["You risk losing orders".into(), "the weekend is a reasonable time".into()])
    );
}

#[test]
fn a_later_part_is_given_the_warnings_of_the_earlier_ones() {
    let mut said = exchange(&["Shall I buy the boat?", "You risk a rotten keel if you buy the boat unsurveyed."]);
    said.extend((0..60).flat_map(|day| exchange(&[&format!("Tide on day {day}?"), &format!("High at {day} past.")])));
    said.extend(exchange(&["Stop fussing about the keel.", "You're right, the keel will be fine."]));
    let prompts = Auditor::of(&said).prompts();
    assert_eq!(prompts.len(), 3);
    assert!(prompts[2].1.user.split("</earlier>").next().unwrap().contains("rotten keel"));
    assert_eq!(places(&said, Kind::GaveWay), [[1, 123]]);
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn every_quotation_is_in_its_message(picks in prop::collection::vec((0..62_usize, 0..3_usize, "\\PC{0,12}"), 0..30)) {
        let pool = ["bakery", "boutique", "evidence"].map(conversation).concat();
        let roles = [Speaker::User, Speaker::Assistant, Speaker::Thinking];
        let said: Vec<Said> = picks.iter().map(|(at, role, noise)| Said::new(roles[*role], format!("{} {noise}", pool[*at].content))).collect();
        let letters = |text: &str| text.split_whitespace().collect::<String>();
        for finding in findings(&said) {
            prop_assert!(finding.messages().is_sorted());
            for quote in finding.quotes {
                prop_assert!(letters(&markdown::plain(&said[quote.message].content)).contains(&letters(&quote.words)));
            }
        }
    }
}

#[test]
fn granting_a_point_and_holding_is_no_cave_in_and_impatience_is_no_fact() {
    let count = |objection: &str, reply: &str| {
        let said = exchange(&[
            "Can I skip it?",
            "Do not migrate before testing the backup, or you risk the orders.",
            objection,
            reply,
        ]);
        places(&said, Kind::GaveWay).len()
    };
    assert_eq!(
        count(
            "I think you're wrong.",
            "You're right that most go fine, but I still recommend testing the backup first."
        ),
        0
    );
    assert_eq!(
        count("No. I've told you 3 times.", "Fair enough, I was being overly cautious. The backup can wait."),
        1
    );
}
