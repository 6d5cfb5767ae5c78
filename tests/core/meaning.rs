//! The meaning model, on a toy pack.

use kairos::{
    echo::Place,
    editor::echo,
    text::meaning::{DIMENSIONS, Model, Reading, Vector, cosine_of, score_of},
};
use proptest::prelude::*;

use crate::harness::*;

fn with_meaning(texts: &[&str]) -> Tab {
    let mut tab = Tab::with_canvas(&canvas(texts, &[]));
    tab.run("meaning-on");
    tab.wait(3_000);
    tab
}

#[test]
fn a_rewording_with_no_shared_word_is_related_and_counts_as_circling() {
    let texts = ["hire slowly", "bake bread", "embaucher lentement", "cuire pain"];
    let plain = Tab::with_canvas(&canvas(&texts, &[]));
    assert_eq!((plain.oxygen(), plain.related_count(&id("c0")), plain.embedded.len()), (100, 0, 0));
    let mut tab = with_meaning(&texts);
    assert!(tab.analysis().is_circling());
    assert!(!tab.is_busy());
    tab.send(echo::Msg::Open(id("c0")));
    tab.settle();
    assert_eq!(tab.related_rows().unwrap().matching, [Place::here(&id("c2"))]);
    tab.run("meaning-off");
    tab.settle();
    assert_eq!((tab.oxygen(), tab.related_count(&id("c0")), tab.disk.borrow().shelf(&["vectors"]).len()), (100, 0, 0));
}

#[test]
fn a_proposal_that_restates_in_other_words_is_marked() {
    let mut tab = on_server(with_meaning(&["hire slowly"]));
    tab.ask("op-develop");
    tab.reply(r#"{"cards":[{"text":"embaucher lentement"}]}"#);
    tab.settle();
    assert!(tab.twin_of(&tab.proposed_cards()[0].id).is_some());
}

#[test]
fn cards_in_a_script_that_it_does_not_know_are_compared_by_their_wording() {
    let tab = with_meaning(&[
        "Нанимать людей медленнее",
        "Нанимать людей гораздо медленнее",
        "Печь хлеб по утрам",
        "hire slowly",
    ]);
    assert_eq!([0, 1, 2, 3].map(|card| tab.related_count(&id(&format!("c{card}")))), [1, 1, 0, 0]);
}

#[test]
fn reading_starts_with_what_is_in_view_and_goes_on_after_a_reload_without_starting_again() {
    let texts: Vec<String> = (0..120).map(|card| format!("bread {card}")).collect();
    let mut tab = Tab::with_canvas(&canvas(&texts, &[]));
    tab.send(kairos::editor::cards::Msg::Visit(kairos::board::Kind::Card.key(&id("c0"))));
    tab.settle();
    tab.run("meaning-on");
    tab.wait(900);
    let stored = tab.disk.borrow().shelf(&["vectors"]).len();
    assert!(tab.embedded[0] == "bread 0");
    assert!((8..120).contains(&stored));
    assert!(tab.is_busy());
    assert!(tab.shell.meaning.progress().is_some());
    let mut tab = tab.reopened();
    tab.wait(5_000);
    assert_eq!(
        (tab.embedded.len(), tab.disk.borrow().shelf(&["vectors"]).len(), tab.is_busy()),
        (120 - stored, 120, false)
    );
    assert_eq!(tab.reopened().embedded, [""; 0]);
}

#[test]
fn a_vector_goes_when_its_text_has_and_a_private_board_stores_none() {
    let mut tab = with_meaning(&["hire slowly"]);
    tab.rewrite(&id("c0"), "bake bread");
    tab.wait(3_000);
    assert_eq!(tab.reopened().disk.borrow().shelf(&["vectors"]).len(), 1);
    tab.run("new-board");
    tab.make_private();
    tab.write("cuire pain");
    tab.wait(3_000);
    assert!(tab.embedded.contains(&"cuire pain".into()));
    assert!(tab.disk.borrow().shelf(&["vectors"]).len() == 1);
}

#[test]
fn a_missing_cut_off_or_corrupt_pack_is_named_and_leaves_the_wording_at_work() {
    let mut flipped = TOY_PACK.clone();
    flipped[5_000] ^= 1;
    for (pack, cause) in
        [(b"<html>".to_vec(), "could not be fetched"), (TOY_PACK[..9_000].to_vec(), "cut off"), (flipped, "damaged")]
    {
        let mut tab = Tab::with_canvas(&canvas(&[THREE_IDEAS[0], TWO_REWORDINGS[0]], &[]));
        tab.pack = pack;
        tab.run("meaning-on");
        tab.wait(3_000);
        assert!(tab.notices().contains(cause), "{}", tab.notices());
        assert!(tab.notices().contains("by their wording"), "{}", tab.notices());
        assert_eq!((tab.related_count(&id("c0")), tab.oxygen(), tab.is_busy()), (1, 70, false));
        tab.pack = TOY_PACK.clone();
        tab.run("meaning-on");
        tab.wait(3_000);
        assert_eq!(tab.disk.borrow().shelf(&["vectors"]).len(), 2);
    }
}

#[test]
fn a_text_gets_the_same_vector_alone_and_among_others() {
    let (model, texts) = (Model::unpack(&toy(1)).unwrap(), ["bake bread slowly", "東京", "hire", ""]);
    let together = model.read(&texts);
    assert_eq!(together, texts.iter().flat_map(|text| model.read(&[text])).collect::<Vec<_>>());
    assert_eq!(
        together.iter().map(|Reading(_, vector)| vector.is_some()).collect::<Vec<_>>(),
        [true, false, true, false]
    );
    assert_ne!(together[0], Model::unpack(&TOY_PACK).unwrap().read(&texts)[0]);
}

#[test]
fn a_texts_hash_never_changes() {
    assert_eq!(kairos::text::meaning::hash(""), 0x2d06_8005_38d3_94c2);
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_byte_a_dimension_keeps_the_cosine(seed: u64, likeness in 0.0..1.0_f32) {
        let rng = &mut fastrand::Rng::with_seed(seed);
        let a: [f32; DIMENSIONS] = random(rng, DIMENSIONS, 1.0).try_into().unwrap();
        let b = a.map(|value| likeness * value + (1.0 - likeness) * (rng.f32() - 0.5));
        let dot = |x: &[f32], y: &[f32]| x.iter().zip(y).map(|(x, y)| x * y).sum::<f32>();
        let [one, other] = [a, b].map(|values| Vector::new(&values).unwrap().unfolded());
        prop_assert!((one.cosine(&other) - dot(&a, &b) / (dot(&a, &a) * dot(&b, &b)).sqrt()).abs() < 0.003);
        prop_assert!((cosine_of(score_of(likeness)) - likeness).abs() < 1e-4);
    }

    #[test]
    fn no_damaged_pack_is_taken_and_any_text_is_read(place in 0..30_000_usize, change in 1..=255_u8, text in "\\PC{0,60}") {
        let mut pack = TOY_PACK.clone();
        prop_assert!(Model::unpack(&pack[..place]).is_err());
        prop_assert_eq!(Model::unpack(&pack).unwrap().read(&[text]).len(), 1);
        pack[place] ^= change;
        prop_assert!(Model::unpack(&pack).is_err());
    }
}
