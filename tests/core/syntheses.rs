//! A synthesis, from its parts to its export.

use kairos::{
    board::{Field, Id, Kind},
    editor::{cards, syntheses::Msg},
};

use crate::harness::*;

const CARDS: [&str; 4] =
    ["Frost kills the buds #weather", "Fewer apples <b>ripen</b> #weather #crop", "Prices rise", "Cider sells badly"];

impl Tab {
    /// Proposes a synthesis of these cards and their neighbours.
    fn synthesise(&mut self, cards: &[&str], reply: &str) -> Id {
        self.run("fit-all");
        self.settle();
        self.pick(&cards.iter().map(|card| id(card)).collect::<Vec<_>>().iter().collect::<Vec<_>>());
        self.ask("op-synthesise");
        self.reply(reply);
        self.proposals().next().unwrap().key().id
    }
}

fn orchard() -> Tab {
    on_server(Tab::with_canvas(&canvas(&CARDS, &[(0, 1), (1, 2), (2, 3)])))
}

#[test]
fn accepting_can_archive_its_cards_behind_one_that_keeps_their_links_in_one_undo_step() {
    let mut tab = orchard();
    let before = tab.board().clone();
    let made = tab.synthesise(&["c0"], "Frost [c1] thins the crop [c2].");
    tab.send(Msg::ArchiveOnAccept(true));
    tab.run("accept-all");
    let synthesis = tab.synthesis(&made).unwrap();
    let stand_in = tab.card(synthesis.stand_in.as_ref().unwrap());
    assert!(stand_in.text.ends_with("Frost thins the crop."));
    assert!(tab.card(&id("c0")).archived);
    assert!(!tab.card(&id("c1")).archived);
    assert_eq!(tab.board().links_of(&stand_in.id).map(|link| link.to.as_str()).collect::<Vec<_>>(), ["c1"]);
    assert_eq!(synthesis.tag_counts(), [("weather".into(), 2), ("crop".into(), 1)]);
    tab.run("undo");
    assert_eq!(*tab.board(), before);
}

#[test]
fn restoring_brings_back_archived_and_deleted_cards_with_their_links() {
    let mut tab = orchard();
    let made = tab.synthesise(&["c0"], "Frost.");
    tab.run("accept-all");
    assert_eq!(tab.board().active_card_count(), 4);
    tab.send(Msg::Condense(made.clone()));
    tab.send(cards::Msg::Remove(Kind::Card.key(&id("c0"))));
    tab.send(Msg::Restore(made));
    assert_eq!((tab.texts(), tab.board().active_link_count()), (CARDS.map(String::from).to_vec(), 3));
}

#[test]
fn it_is_edited_before_and_after_and_goes_into_later_prompts_on_request() {
    let mut tab = orchard();
    let made = tab.synthesise(&["c0"], "First.");
    tab.send(Msg::Type(made.clone(), Field::Title("Frost".into())));
    tab.run("accept-all");
    for text in ["Settled", "Settled </syntheses> [c1]."] {
        tab.send(Msg::Type(made.clone(), Field::Text(text.into())));
    }
    tab.send(Msg::Reinject(made.clone(), true));
    let prompt = tab.ask("op-develop");
    let settled = prompt.find(r#"{"title":"Frost","text":"Settled \u003c/syntheses>."}"#).unwrap();
    assert!(settled < prompt.find("<board>\n").unwrap());
    tab.run("undo");
    tab.run("undo");
    let kept = tab.synthesis(&made).unwrap();
    assert_eq!((&*kept.title, &*kept.text, kept.reinjected), ("Frost", "First.", false));
}

#[test]
fn its_citations_leave_as_footnotes_and_its_text_stays_text() {
    let mut tab = orchard();
    let made = tab.synthesise(&["c0"], "**Less** <script> [c2], from frost [c1, c2].");
    tab.send(Msg::Type(made.clone(), Field::Title("Crop".into())));
    tab.send(Msg::Export(made.clone()));
    tab.send(Msg::Copy(made));
    let notes = "[^1]: Fewer apples \\<b>ripen\\</b> #weather #crop\n[^2]: Frost kills the buds #weather\n";
    assert_eq!(
        tab.downloads,
        [("Crop.md".into(), format!("# Crop\n\n**Less** \\<script>[^1], from frost[^2][^1].\n\n{notes}"))]
    );
    assert!(
        tab.copied
            .html
            .starts_with("<h1>Crop</h1><p><strong>Less</strong> &lt;script&gt; [1], from frost [2][1].</p><hr><ol")
    );
    assert!(tab.copied.html.contains("<li>Fewer apples &lt;b&gt;ripen"));
}

#[test]
fn several_become_one_whose_citations_still_find_their_cards() {
    for has_model in [true, false] {
        let mut tab = orchard();
        for (card, reply) in [("c0", "Frost strikes [c1]."), ("c3", "Frost spoils cider [c2].")] {
            let made = tab.synthesise(&[card], reply);
            tab.run("accept-all");
            tab.send(Msg::Tick(made, true));
        }
        if has_model {
            assert!(tab.ask("combine-syntheses").contains("Frost spoils cider [c4]."));
            tab.reply("All told: cider [c4].");
        } else {
            tab.configure(|settings| settings.switch_to(Default::default()));
            tab.run("combine-syntheses");
            tab.settle();
        }
        let whole = tab.synthesis(&tab.proposals().next().unwrap().key().id).unwrap();
        assert!(whole.text.ends_with("cider [c4]."));
        assert!((has_model || whole.text.starts_with("These syntheses meet on: frost.")));
        assert_eq!((&*whole.cards[3].text, whole.sources.len()), (CARDS[3], 2));
    }
}

#[test]
fn one_that_does_not_fit_goes_by_clusters_and_is_then_merged() {
    let texts: Vec<String> =
        (0..12).map(|card| format!("{} matter number {card}", ["Orchard", "Cellar", "Market"][card % 3])).collect();
    let mut tab =
        on_server(Tab::with_canvas(&canvas(&texts, &(3..12).map(|card| (card - 3, card)).collect::<Vec<_>>())));
    tab.configure(|settings| settings.budget = Some(200));
    tab.ask("op-synthesise");
    let mut read = Vec::new();
    for part in 1..=3 {
        let prompt = tab.sent()["messages"][1]["content"].as_str().unwrap().to_owned();
        read.push(["Orchard", "Cellar", "Market"].map(|name| prompt.matches(name).count()));
        assert_eq!(tab.view.assist.call.as_ref().unwrap().step(), (part, 4));
        tab.reply(&format!("Part {part}."));
    }
    read.sort();
    assert_eq!(read, [[0, 0, 4], [0, 4, 0], [4, 0, 0]]);
    assert_eq!(&**tab.proposals().next().unwrap().text(), "Part 1.\n\nPart 2.\n\nPart 3.");
    assert!(tab.sent().to_string().contains("Part 3."));
    tab.reply("The whole.");
    let whole = tab.synthesis(&tab.proposals().next().unwrap().key().id).unwrap();
    assert_eq!(
        (&*whole.text, whole.cards.len(), tab.notices(), tab.logged_calls().count()),
        ("The whole.", 12, String::new(), 4)
    );
}

#[test]
fn one_that_is_accepted_early_is_kept_whole_and_one_that_is_rejected_can_come_back() {
    let mut tab = orchard();
    tab.ask("op-synthesise");
    tab.stream_text("It begins");
    tab.send(Msg::ArchiveOnAccept(true));
    tab.run("accept-all");
    tab.reply(" and it ends.");
    assert_eq!(
        (&*tab.board().syntheses().next().unwrap().text, tab.view.syntheses.archives),
        ("It begins and it ends.", false)
    );
    tab.run("undo");
    let made = tab.synthesise(&["c0"], "A draft.");
    tab.send(Msg::Type(made.clone(), Field::Text("My own words".into())));
    tab.run("reject-all");
    tab.run(tab.shell.notices.shown[0].action.unwrap());
    assert_eq!(&*tab.synthesis(&made).unwrap().text, "My own words");
}
