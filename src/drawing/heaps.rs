//! Cards that lie exactly on one another.

use crate::board::{Map, Point, spatial::Shape};

/// Keeps the top card of each heap, since painting the others would change nothing. Each comes with its origin.
pub(crate) fn keep_tops(cards: &mut Vec<(&Shape, Point)>) {
    let place = |(card, origin): &(&Shape, Point)| {
        let (min, max) = (card.bounds().min - *origin, card.bounds().max - *origin);
        [min.x, min.y, max.x, max.y].map(f64::to_bits)
    };
    let mut tops = Map::default();
    for card in cards.iter() {
        let top = tops.entry(place(card)).or_insert(0);
        *top = card.0.order().max(*top);
    }
    cards.retain(|card| tops.get(&place(card)) == Some(&card.0.order()));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Card, point};

    #[test]
    fn only_a_card_that_is_wholly_hidden_goes() {
        let card = |order, x| Shape::Card(Card { order, at: point(x, 0.0), ..Card::default() }.into());
        let (shapes, still) = ([card(2, 0.0), card(3, 0.0), card(1, 5.0), card(0, 0.0)], Point::default());
        let mut cards: Vec<_> = shapes.iter().zip([still, still, still, point(9.0, 0.0)]).collect();
        keep_tops(&mut cards);
        assert_eq!(cards.iter().map(|(card, _)| card.order()).collect::<Vec<_>>(), [3, 1, 0]);
    }
}
