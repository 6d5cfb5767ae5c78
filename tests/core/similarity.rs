//! The built-in index, and the analysis of odd boards.

use kairos::{
    analysis::{Activity, Analysis, Corpus, Subject},
    board::{Board, CARD_SIZE, Card, Item, Link},
    text::{index::Index, words::keywords},
};
use proptest::prelude::*;

use crate::harness::*;

fn score(a: &str, b: &str) -> f32 {
    let mut index = Index::default();
    let (a, b) = (index.insert(a), index.insert(b));
    index.scorer().score(a, b)
}

#[test]
fn case_accents_ligatures_and_markdown_make_no_difference() {
    assert_eq!(score("Le **cœur** du [problème](https://example.org)", "le coeur du PROBLEME"), 1.0);
    assert!(score("我们应该放慢招聘速度", "招聘速度应该放慢") > 0.58);
    assert!(score("我们应该放慢招聘速度", "今天天气很好") == 0.0);
    let kept: Vec<_> = keywords("L'IA et l'art de la guerre").into_iter().map(|word| word.folded).collect();
    assert_eq!(kept, ["ia", "art", "guerre"]);
}

#[test]
fn a_keyword_is_shown_as_it_is_written_and_not_as_it_was_half_typed() {
    let mut tab = Tab::new();
    tab.run("new-card");
    for typed in ["garden", "gardening"] {
        tab.type_text(typed);
        tab.settle();
    }
    assert_eq!(tab.analysis().keywords, [("gardening".to_owned(), 1)]);
}

fn analyse(texts: Vec<String>, arrows: impl Iterator<Item = (usize, usize)>) -> Analysis {
    let name = |at: usize| id(&at.to_string());
    let cards = texts.into_iter().enumerate().map(|(at, text)| {
        Item::from(Card { id: name(at), order: at as u64, text: text.into(), size: CARD_SIZE, ..Card::default() })
    });
    let links = arrows
        .enumerate()
        .map(|(at, (from, to))| Link { id: name(at), from: name(from), to: name(to), ..Link::default() }.into());
    let corpus = Corpus::of(Board::from_items(cards.chain(links).collect()).0);
    let analysis = Analysis::with_gaps(&Subject::new(&corpus, &Activity::default()));
    // JSON has no way to write a number that is not finite.
    assert_eq!(serde_json::from_str::<Analysis>(&serde_json::to_string(&analysis).unwrap()).unwrap(), analysis);
    analysis
}

#[test]
fn boards_with_nothing_to_read_give_a_finite_and_quiet_result() {
    for texts in
        [&[][..], &["the and of", "le la les", "it is", "???", "🙂", " "], &["今天天气很好", "招聘速度应该放慢"]]
    {
        assert_eq!(analyse(texts.iter().map(|text| text.to_string()).collect(), std::iter::empty()).oxygen(), 100);
    }
}

#[test]
fn a_long_chain_a_long_ring_and_a_complete_graph_need_no_deep_stack() {
    let cards = |count| vec!["x".to_owned(); count];
    assert_eq!(analyse(cards(100_001), (0..100_000).map(|at| (at, at + 1))).score, 0);
    assert_eq!(analyse(cards(100_000), (0..100_000).map(|at| (at, (at + 1) % 100_000))).score, 3);
    let complete = analyse(cards(300), (0..300 * 300).map(|at| (at / 300, at % 300)));
    assert_eq!((complete.score, complete.loops, complete.counts.links), (3, 1, 300 * 299));
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn an_index_kept_by_edits_scores_as_a_fresh_one_and_the_same_both_ways(
        texts in prop::collection::vec("((soil|soils|rain|barrel|haie|haies|été|the|水土|42) ){1,6}", 4..12),
    ) {
        let (gone, kept) = texts.split_at(2);
        let (mut edited, mut fresh) = (Index::default(), Index::default());
        let first = edited.insert(&gone[0]);
        let slots: Vec<_> = kept.iter().map(|text| (edited.insert(text), fresh.insert(text))).collect();
        edited.remove(first);
        let second = edited.insert(&gone[1]);
        edited.remove(second);
        let (edited, fresh) = (edited.scorer(), fresh.scorer());
        for (a, b) in slots.iter().flat_map(|a| slots.iter().map(move |b| (a, b))) {
            let score = edited.score(a.0, b.0);
            prop_assert!((0.0..=1.0).contains(&score));
            prop_assert!(score == edited.score(b.0, a.0));
            prop_assert!((score - fresh.score(a.1, b.1)).abs() < 1e-4);
            prop_assert!(score == 1.0 || (score - edited.probe(&[a.0]).scores(b.0)[0]).abs() < 1e-4);
        }
    }
}
