//! Seeded boards of any size.

use kairos::board::{Board, CARD_SIZE, Card, Id, Item, Link, point};

/// One of 30,000 made-up words of two or three syllables, a few of them far more common than the rest, as words are.
fn word(rng: &mut fastrand::Rng) -> String {
    let mut letters = fastrand::Rng::with_seed(30_000_f64.powf(rng.f64()) as u64);
    let syllables = letters.usize(2..=3);
    let mut pick = |choices: &'static str| letters.choice(choices.split(',').collect::<Vec<_>>()).unwrap();
    (0..syllables)
        .flat_map(|_| ["b,c,d,f,g,l,m,n,p,r,s,t,v,st,pr,ch", "a,e,i,o,u", ",,,n,r,s,l"].map(&mut pick))
        .collect()
}

pub fn sentence(rng: &mut fastrand::Rng) -> String {
    (0..rng.usize(6..14)).map(|_| word(rng)).collect::<Vec<_>>().join(" ")
}

pub fn name(place: usize) -> Id {
    format!("c{place}").into()
}

/// A grid of cards with three links for every two, to cards made shortly before or after.
pub fn board(cards: usize, mut text: impl FnMut(&mut fastrand::Rng) -> String) -> Board {
    let (mut rng, columns) = (fastrand::Rng::with_seed(1), cards.isqrt());
    let mut items: Vec<Item> = Vec::new();
    for place in 0..cards {
        let at = point((place % columns) as f64 * 320.0, (place / columns) as f64 * 160.0);
        items.push(
            Card {
                id: name(place),
                order: place as u64,
                text: text(&mut rng).into(),
                at,
                size: CARD_SIZE,
                ..Card::default()
            }
            .into(),
        );
    }
    for place in 0..cards * 3 / 2 {
        let from = rng.usize(..cards);
        let to = (from + rng.usize(1..40)).saturating_sub(8).min(cards - 1);
        items.push(
            Link { id: name(place), order: (cards + place) as u64, from: name(from), to: name(to), ..Link::default() }
                .into(),
        );
    }
    Board::from_items(items).0
}
