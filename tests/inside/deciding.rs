//! From a board to a decision and its memo.

use std::io::{Cursor, Read};

use super::reader::*;
use crate::{
    analysis::reading::Side,
    deciding::{
        self, Placement,
        memo::{self, Length, check::doubts},
        sheet::{Openness, Sheet},
    },
    editor::{
        assist, catalogue,
        features::{
            decide::{self, Edit, Msg, Words},
            memo::{Msg as MemoMsg, Part, current, is_stale},
        },
        services::library::DAY,
    },
    formats::word,
    i18n::Lang,
};

const SHOP: [&str; 5] = [
    "Should we open on Sundays?",
    "The market brings 400 people past the door. See [the count](https://example.org/count)",
    "Both bakers want their day off",
    "Sunday wages are 50% higher",
    "The oven is warm anyway",
];

impl Tab {
    fn sheet(&self) -> Sheet {
        decide::sheet(self.scene())
    }

    fn decide(&mut self, edit: Edit) {
        self.send(Msg::Edit(edit));
    }

    fn fill(&mut self, words: Words, text: &str) {
        self.send(Msg::Type(words, text.into()));
    }

    fn memo(&self) -> String {
        current(self.scene()).text.to_string()
    }

    fn option_names(&self) -> Vec<String> {
        self.sheet().decision.options.into_iter().map(|option| option.name).collect()
    }
}

pub(super) fn decided() -> Tab {
    let mut tab = Tab::with_canvas(&canvas(&SHOP, &[(1, 0)]));
    tab.settle();
    for (card, side) in [("c2", Side::Against), ("c3", Side::Against), ("c4", Side::For)] {
        tab.decide(Edit::Place(vec![id(card)], Placement::On(id("proposal"), side)));
    }
    tab.decide(Edit::Choose(id("proposal")));
    tab.decide(Edit::Confide(Some(70)));
    tab.fill(Words::Choice, "A trial of 8 weeks. It is cheap to stop");
    tab.fill(Words::Signs, "Under 120 loaves, twice running");
    tab.fill(Words::LookAgain, "2027-03-01");
    tab.send(Msg::Record);
    tab
}

#[test]
fn the_board_fills_in_the_options_and_counts_a_point_once_and_nothing_is_stored_or_chosen() {
    let mut tab = decision();
    tab.review();
    tab.run("decide");
    let sheet = tab.sheet();
    let reasons: Vec<usize> = sheet.on(&sheet.decision.options[0], Side::For).map(|point| point.cards.len()).collect();
    assert_eq!((reasons.len(), reasons.iter().max(), sheet.decision.chosen), (3, Some(&4), None));
    assert_eq!(Vec::from_iter(sheet.risks.iter().map(|risk| risk.kind)), [Openness::Tension, Openness::Assumption]);
    assert!(deciding::stored(tab.board()).is_none());
    tab.send(Msg::Record);
    assert!(deciding::stored(tab.board()).is_none());
}

#[test]
fn options_come_from_the_question_or_from_cards_and_doing_nothing_is_one() {
    for (texts, options) in [
        (&["Should we sell the van or lease it?"][..], &["Sell the van", "Lease it", "Do nothing"][..]),
        (&["Faut-il déménager ou pas ?"], &["Déménager", "Do nothing"]),
        (
            &["Which supplier?", "Option A: the mill", "Option B: the co-op"],
            &["Option A: the mill", "Option B: the co-op", "Do nothing"],
        ),
    ] {
        let mut tab = Tab::with_cards(texts);
        tab.settle();
        assert_eq!(tab.option_names(), options);
    }
}

#[test]
fn the_criteria_give_the_least_change_that_would_make_another_option_win() {
    let mut tab = decided();
    tab.send(Msg::Reopen);
    for (name, weight, marks) in [("Takings", 3, [4, 1]), ("Rest", 2, [1, 5])] {
        tab.decide(Edit::AddCriterion);
        tab.decide(Edit::AddCriterion);
        let criterion = tab.sheet().decision.criteria.pop().unwrap().id;
        tab.fill(Words::Criterion(criterion.clone()), name);
        tab.decide(Edit::Weigh(criterion.clone(), weight));
        for (option, mark) in ["proposal", "nothing"].into_iter().zip(marks) {
            tab.decide(Edit::Mark(criterion.clone(), id(option), Some(mark)));
        }
    }
    let told: Vec<String> = tab.sheet().decision.standing().iter().map(|it| tab.say(it)).collect();
    assert_eq!(
        told,
        ["“Open on Sundays” leads, by 14 to 13.", "“Do nothing” would win if “Takings” weighed 2, not 3."]
    );
    tab.send(Msg::Record);
    assert_eq!(doubts(&current(tab.scene())), []);
}

#[test]
fn a_decision_is_stored_undone_and_searched_and_says_when_its_cards_have_changed() {
    let mut tab = decided();
    tab.rewrite(&id("c3"), "Sunday wages are double");
    tab.settle();
    let mut reopened = tab.reopened();
    assert_eq!(&*reopened.sheet().text(&id("c3")), SHOP[3]);
    assert_eq!(deciding::changed_since(deciding::stored(reopened.board()).unwrap(), reopened.board()).count(), 1);
    reopened.run("library");
    reopened.send(catalogue::Msg::Type("120 loaves".into()));
    reopened.settle();
    assert_eq!(
        (reopened.shell.catalogue.found.len(), &*reopened.features.decide.listed[0].chosen),
        (1, "Open on Sundays")
    );
    tab.run("undo");
    tab.run("undo");
    assert_eq!((tab.sheet().decision.taken, &*tab.sheet().decision.signs), (None, "Under 120 loaves, twice running"));
}

#[test]
fn typing_in_one_field_is_one_undo_step() {
    let mut tab = decided();
    for typed in ["S", "So", "Sold out"] {
        tab.fill(Words::NextLook, typed);
    }
    tab.run("undo");
    assert_eq!((&*tab.sheet().decision.next_look, tab.sheet().decision.taken.is_some()), ("", true));
}

#[test]
fn looking_again_records_what_happened_and_the_date_is_a_calendar_file() {
    let mut tab = decided();
    tab.send(Msg::SaveDate);
    let file = &tab.downloads[0].1;
    assert!(file.contains("DTSTART;VALUE=DATE:20270301\r\n") && file.lines().all(|line| line.len() <= 75));
    assert!(file.replace("\r\n ", "").contains("Under 120 loaves\\, twice running"));
    let tomorrow = deciding::day_of(tab.scene().now() + DAY, 0);
    tab.fill(Words::LookAgain, &tomorrow);
    assert!(!tab.sheet().decision.is_due(&tab.scene().today()) && tab.sheet().decision.is_due(&tomorrow));
    tab.fill(Words::NextLook, "We sold 200");
    tab.send(Msg::RecordLook);
    tab.send(Msg::RecordLook);
    assert_eq!(tab.sheet().decision.looks.len(), 1);
    assert!(tab.memo().contains("We sold 200."));
}

#[test]
fn two_tabs_that_write_the_same_field_lose_neither_wording() {
    let mut one = decided();
    one.settle();
    let mut other = one.reopened();
    one.fill(Words::Signs, "A baker leaves");
    other.fill(Words::Signs, "The market moves");
    one.settle();
    other.settle();
    other.hear();
    other.settle();
    assert!(["A baker leaves", "The market moves"].iter().all(|words| other.stored().contains(words)));
}

#[test]
fn arguing_asks_for_the_runner_up_and_only_proposes() {
    let mut tab = on_server(decided());
    tab.send(Msg::Argue);
    tab.settle();
    assert!(tab.sent().to_string().contains("strongest case for “Do nothing”"));
    tab.reply(r#"{"cards": [{"id": "n1", "text": "Tired bakers make worse bread on Monday"}]}"#);
    assert_eq!((tab.proposed_cards().len(), tab.sheet().decision.chosen), (1, Some(id("proposal"))));
}

#[test]
fn the_memo_is_in_the_users_words_cites_each_claim_and_keeps_addresses() {
    let mut tab = decided();
    assert_eq!(tab.memo(), include_str!("../fixtures/memo.md").trim());
    assert_eq!(doubts(&current(tab.scene())), []);
    tab.send(MemoMsg::Type(Part::Audience, "the bank".into()));
    tab.send(MemoMsg::SaveMarkdown);
    tab.send(MemoMsg::Copy);
    for text in [&tab.downloads[0].1, &tab.copied.html] {
        assert!(text.contains("For the bank · ") && text.contains("https://example.org/count"), "{text}");
    }
}

#[test]
fn a_board_with_no_decision_gets_a_memo_of_its_points_which_says_what_a_short_one_leaves_out() {
    let mut tab = Tab::with_cards(&SHOP);
    tab.settle();
    assert!(tab.memo().starts_with("## The points") && tab.memo().contains(SHOP[4]));
    tab.send(MemoMsg::Length(Length::Brief));
    assert!(tab.memo().ends_with("*2 more points are on the board.*"));
}

#[test]
fn a_sentence_with_no_citation_or_a_foreign_figure_is_marked() {
    let mut tab = decided();
    let text = "## Why\n\nSome 400 people pass [c2]. Wages rise by 60%. [c5] Everyone agrees.\n\n- Wages are 50 % higher. [c5]";
    tab.send(MemoMsg::Type(Part::Text, text.into()));
    let found: Vec<_> = doubts(&current(tab.scene())).into_iter().map(|it| (it.sentence, it.figure)).collect();
    assert_eq!(found, [("Wages rise by 60%.".into(), Some("60".into())), ("Everyone agrees.".into(), None)]);
}

#[test]
fn a_model_that_fails_or_succeeds_takes_none_of_the_users_text() {
    let mut tab = on_server(decided());
    tab.send(MemoMsg::Type(Part::Text, "My own memo".into()));
    tab.send(MemoMsg::AskModel);
    tab.stream_text("Half of a");
    tab.run("op-cancel");
    assert_eq!(tab.memo(), "My own memo");
    tab.send(MemoMsg::AskModel);
    tab.reply("# Title\n\nWe open [c1].");
    assert_eq!(tab.memo(), "We open [c1].");
    assert!(tab.board().syntheses().any(|it| &*it.text == "My own memo" && deciding::is_plain(tab.board(), it)));
    tab.fill(Words::Signs, "Anything else");
    assert!(is_stale(tab.scene()));
}

#[test]
fn a_memo_by_a_chat_site_outlasts_a_reload() {
    let mut tab = decided();
    tab.send(MemoMsg::AskModel);
    tab.settle();
    let mut tab = tab.reopened();
    tab.send(assist::Msg::Proceed("The oven is warm [c3].".into()));
    assert_eq!((&*tab.memo(), &*current(tab.scene()).cards[2].text), ("The oven is warm [c3].", SHOP[4]));
}

#[test]
fn the_word_file_has_real_footnotes_and_holds_text_as_text() {
    let mut tab = decided();
    tab.send(MemoMsg::Type(Part::Title, "<b>&\u{1}".into()));
    let file = word::write(&memo::for_readers(&current(tab.scene()), Lang::En), Lang::En).unwrap();
    let mut zip = zip::ZipArchive::new(Cursor::new(file)).unwrap();
    let [body, notes] = ["word/document.xml", "word/footnotes.xml"].map(|name| {
        let mut xml = String::new();
        zip.by_name(name).unwrap().read_to_string(&mut xml).unwrap();
        xml
    });
    assert_eq!((body.matches("<w:footnoteReference ").count(), notes.matches("<w:footnoteRef ").count()), (6, 6));
    assert!(
        body.contains("&lt;b&gt;&amp; ")
            && notes.contains("https://example.org/count")
            && notes.contains("See note 1.")
    );
}

#[test]
fn a_private_board_stores_no_decision() {
    let mut tab = Tab::new();
    tab.run("new-private-board");
    tab.write(SHOP[0]);
    tab.fill(Words::Choice, "A secret");
    tab.run("export-kairos");
    tab.settle();
    assert!(!tab.stored().contains("secret") && tab.shelved(&["copies"]).is_empty());
}

#[test]
fn what_is_assumed_asked_or_left_unsorted_is_in_the_memo() {
    let mut tab = decided();
    tab.send(Msg::Reopen);
    for text in ["I assume the council agrees", "Can we hire a student?", "The street is being dug up"] {
        tab.write(text);
    }
    tab.settle();
    tab.send(Msg::Record);
    for told in ["Not tested: I assume the council", "Not known: Can we hire", "## Other points\n\n- The street"] {
        assert!(tab.memo().contains(told), "{}", tab.memo());
    }
    assert_eq!(doubts(&current(tab.scene())), []);
}
