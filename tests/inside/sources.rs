//! Sources, their quotes and the evidence in them. The browser's part is in `tests/browser/sources.spec.ts`.

use proptest::prelude::*;
use serde_json::json;

use super::reader::*;
use crate::{
    assistant::source::{Source, evidence::Bearing},
    board::{Card, LinkKind, Provenance, sourced::Picture},
    editor::{
        Effect, catalogue,
        features::{evidence, memo, sharing, sources::Msg},
        services::documents::{Arrival, Job, Target, Wanted},
    },
    formats::{self, files::MARK, page::contents::Extra},
    text::reflow,
};

const PAGES: [&str; 2] = [
    "A survey of the town\n\nSunday trading does not raise weekly\nsales. Long-term ef-\nfects are hard to ﬁnd in the long-\nterm figures.",
    "Most bakers dislike working on Sundays. The ferry runs twice a day.",
];

fn file(digit: &str) -> String {
    digit.repeat(64)
}

impl Tab {
    fn jobs_for_documents(&mut self) -> Vec<Job> {
        self.unanswered
            .drain(..)
            .filter_map(|it| if let Effect::Documents(job) = it { Some(job.0) } else { None })
            .collect()
    }

    fn arrive(&mut self, wanted: Wanted, name: &str, arrival: Arrival) {
        let target = Target { board: self.doc.id.clone(), in_storage: None, region: None };
        self.send(Msg::Arrived(target, wanted, name.into(), arrival.into()));
        self.settle();
    }

    fn add_pdf(&mut self) -> crate::board::Id {
        let source = Source { file: file("a"), ..Source::default() };
        self.arrive(Wanted::default(), "Survey.pdf", Arrival::Pdf { title: String::new(), pages: 2, source });
        let id = self.open_capture().unwrap().id.clone();
        self.send(Msg::TextRead(id.clone(), Ok((PAGES.map(String::from).into(), Vec::new()))));
        id
    }

    fn sourced_cards(&self) -> Vec<Card> {
        self.board().cards().filter(|card| card.is_sourced()).map(|card| Card::clone(card)).collect()
    }

    fn bearings(&self) -> Vec<(Bearing, &str)> {
        self.features.evidence.search.iter().flat_map(|it| &it.passages).map(|it| (it.bearing, &*it.words)).collect()
    }
}

fn picture() -> Arrival {
    Arrival::Picture(Picture { file: file("b"), small: file("c"), extension: "jpeg".into(), width: 800, height: 600 })
}

#[test]
fn a_pdf_comes_in_once_as_clean_text_and_is_found_by_the_library() {
    let mut tab = Tab::new();
    let id = tab.add_pdf();
    tab.add_pdf();
    let first = crate::text::markdown::plain(&tab.capture(&id).unwrap().messages[0].content);
    assert!(first.ends_with("weekly sales. Long-term effects are hard to find in the long-term figures."));
    assert_eq!((tab.captures().len(), tab.features.audit.watched().is_none()), (1, true));
    tab.settle();
    tab.run("library");
    tab.send(catalogue::Msg::Type("ferry".into()));
    tab.settle();
    assert_eq!(tab.shell.catalogue.found.len(), 1);
}

#[test]
fn a_quote_leads_back_is_cited_by_page_and_says_when_it_is_no_longer_exact() {
    let mut tab = Tab::with_cards(&["Should we open on Sundays?"]);
    let id = tab.add_pdf();
    for _ in 0..2 {
        tab.send(Msg::Pin(id.clone(), 1, "Most bakers dis-\nlike working".into(), None));
    }
    let [quote] = &tab.sourced_cards()[..] else { panic!("{:?}", tab.texts()) };
    assert_eq!(&*quote.text, "Most bakers dislike working");
    tab.send(Msg::Back(quote.id.clone()));
    assert_eq!(tab.features.sources.sought, Some((Provenance::Capture(id, 1), quote.text.to_string())));
    tab.send(memo::Msg::SaveMarkdown);
    assert!(tab.downloads[0].1.contains("working — Survey, p.\u{a0}2"), "{}", tab.downloads[0].1);
    tab.rewrite(&quote.id, "Bakers hate it");
    tab.run("share-page");
    tab.send(sharing::Msg::Save);
    assert!(tab.card(&quote.id).is_edited_quote() && !tab.downloads[1].1.contains("dislike"));
    assert!(tab.downloads[1].1.contains("No longer exact: Survey"));
}

#[test]
fn a_quote_is_never_taken_for_the_boards_question() {
    let mut tab = Tab::with_cards(&[]);
    let id = tab.add_pdf();
    tab.send(Msg::Pin(id, 1, "Most bakers dislike working".into(), None));
    tab.send(memo::Msg::SaveMarkdown);
    assert!(tab.downloads[0].1.starts_with("# Survey\n"), "{}", tab.downloads[0].1);
}

#[test]
fn sources_that_agree_are_no_repeat_and_one_that_denies_a_card_is_a_tension() {
    let mut tab = Tab::with_cards(&[
        "Should we open?",
        "Sunday trading does raise weekly sales",
        "Most bakers dislike working on Sundays",
    ]);
    let id = tab.add_pdf();
    tab.send(Msg::Pin(id.clone(), 1, "Most bakers dislike working on Sundays.".into(), None));
    tab.send(Msg::Pin(id, 0, "Sunday trading does not raise weekly sales.".into(), None));
    tab.settle();
    assert_eq!(tab.open_kinds(), [Tension]);
}

#[test]
fn evidence_is_set_against_a_card_and_a_models_passages_are_checked() {
    let mut tab = on_server(Tab::new());
    let claim = tab.write("Sunday trading raises weekly sales");
    tab.add_pdf();
    tab.send(evidence::Msg::Find(claim.clone()));
    assert_eq!(tab.bearings(), [(Bearing::Contradicts, "Sunday trading does not raise weekly sales.")]);
    tab.send(evidence::Msg::AskModel);
    tab.reply(
        &json!({ "contradicts": ["most bakers dislike working on Sundays"], "supports": ["Sales doubled on Sundays"] })
            .to_string(),
    );
    assert_eq!(
        (tab.bearings()[0], tab.bearings().len()),
        ((Bearing::Contradicts, "Most bakers dislike working on Sundays."), 2)
    );
    assert!(tab.notices().contains("not in the sources: 1"));
    let passage = tab.features.evidence.search.as_ref().unwrap().passages[0].clone();
    tab.send(evidence::Msg::Pin(passage.clone()));
    tab.send(evidence::Msg::Pin(passage));
    assert_eq!(Vec::from_iter(tab.board().links().map(|it| (it.kind, it.to.clone()))), [(LinkKind::Opposes, claim)]);
}

#[test]
fn a_picture_goes_into_exports_and_a_sources_file_only_if_ticked() {
    let mut tab = Tab::new();
    tab.arrive(Wanted::default(), "Shop front.jpg", picture());
    tab.add_pdf();
    assert_eq!(tab.texts(), ["Shop front"]);
    for command in ["export-svg", "export-kairos", "share-page"] {
        tab.run(command);
    }
    tab.send(sharing::Msg::Save);
    tab.run("share-page");
    tab.send(sharing::Msg::Tick(Extra::Sources, true));
    tab.send(sharing::Msg::Save);
    let marked = |(_, text): &(String, String)| {
        String::from_iter(["a", "b", "c"].into_iter().filter(|it| text.contains(&format!("{MARK}{}", file(it)))))
    };
    assert_eq!(Vec::from_iter(tab.downloads.iter().map(marked)), ["c", "abc", "c", "ac"]);
}

#[test]
fn a_vaults_files_are_asked_for_put_in_place_and_exported_with_it() {
    let mut tab = Tab::new();
    let node = |id: &str, x: usize, more: serde_json::Value| {
        let mut node = json!({ "id": id, "x": x, "y": 0, "width": 300, "height": 200 });
        node.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        node
    };
    let nodes = [
        node("a", 0, json!({ "type": "file", "file": "img/front.jpg" })),
        node("b", 900, json!({ "type": "text", "text": "See ![](my%20plan.png)" })),
    ];
    tab.import("v.canvas", &json!({ "nodes": nodes }).to_string());
    let [Job::Attach(_, wanted)] = &tab.jobs_for_documents()[..] else { panic!() };
    assert_eq!(Vec::from_iter(wanted.iter().map(|it| &*it.path)), ["img/front.jpg", "my plan.png"]);
    wanted.iter().for_each(|it| tab.arrive(it.clone(), &it.path, picture()));
    assert_eq!((tab.card(&id("a")).picture().is_some(), tab.texts().len(), tab.board().links().len()), (true, 3, 1));
    tab.run("export-vault");
    let [Job::SaveZip { texts, files, .. }] = &tab.jobs_for_documents()[..] else { panic!() };
    assert!(files.len() == 2 && files.iter().all(|(path, _)| texts[0].1.contains(&format!(r#""file":"{path}""#))));
}

#[test]
fn a_file_for_a_board_that_has_been_left_is_refused_and_a_private_board_asks_for_no_storage() {
    let mut tab = Tab::new();
    tab.run("new-private-board");
    tab.send(Msg::Offered(None));
    let [Job::Take(target @ Target { in_storage: None, .. })] = &tab.jobs_for_documents()[..] else { panic!() };
    tab.run("new-board");
    tab.send(Msg::Arrived(target.clone(), Wanted::default(), "a.png".into(), picture().into()));
    tab.send(Msg::Taking(None));
    assert!(tab.texts().is_empty() && tab.notices().contains("Import it again"));
}

#[test]
fn long_prose_is_a_source_and_long_notes_are_cards() {
    let paragraphs = |start: &str| {
        (0..80).map(|it| format!("{start}Part {it}. {}", "The tide came in again. ".repeat(14))).collect::<Vec<_>>()
    };
    let [prose, notes] =
        ["", "- "].map(|start| formats::read_bytes("long.txt", paragraphs(start).join("\n\n").as_bytes()).unwrap());
    assert!(prose.records.is_empty() && Source::of(&prose.conversations[0]).is_some());
    assert_eq!(notes.board().cards().len(), 80);
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn reflowing_and_cutting_into_sections_lose_no_letter(text in "([a-cé#`. -]{0,9}\n{0,2}){0,20}") {
        let letters = |text: &str| text.chars().filter(|c| c.is_alphabetic()).collect::<String>();
        let sections = Source::default().into_article("t", &text).messages;
        prop_assert_eq!(letters(&reflow::paragraphs(&text, |_| false)), letters(&text));
        prop_assert_eq!(letters(&String::from_iter(sections.iter().map(|it| &*it.content))), letters(&text));
    }
}

#[test]
fn a_passage_that_only_raises_the_matter_is_not_for_it() {
    let text =
        "We asked whether remote work increases productivity. Remote work increases productivity in call centres.";
    let study = Source::default().into_article("Study", text);
    let passages = crate::assistant::source::evidence::by_wording("Remote work increases productivity", &[&study]);
    assert_eq!(passages.iter().map(|it| it.bearing).collect::<Vec<_>>(), [Bearing::Related, Bearing::Supports]);
}
