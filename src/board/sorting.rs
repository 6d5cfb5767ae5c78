//! One stable sort for all types. The standard one adds some 6 kB to a download for each type and comparison,
//! so it is kept for plain values and for the few places where its speed shows.

use std::cmp::Ordering;

pub(crate) trait SharedSort<T> {
    fn sort_shared_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    fn sort_shared_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        self.sort_shared_by(|a, b| key(a).cmp(&key(b)));
    }
}

#[inline(never)]
fn sorted_places(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut places: Vec<usize> = (0..count).collect();
    places.sort_by(|a, b| compare(*a, *b));
    places
}

impl<T> SharedSort<T> for [T] {
    fn sort_shared_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        let mut sources = sorted_places(self.len(), &|a, b| compare(&self[a], &self[b]));
        for start in 0..self.len() {
            // Follows one cycle of the permutation, and marks each of its places as filled.
            let mut place = start;
            while sources[place] != start {
                self.swap(place, sources[place]);
                place = std::mem::replace(&mut sources[place], place);
            }
            sources[place] = place;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::SharedSort;

    #[test]
    fn it_sorts_as_the_standard_sort_does() {
        let mut rng = fastrand::Rng::with_seed(7);
        for count in 0..200 {
            let mut own: Vec<(u8, usize)> = (0..count).map(|place| (rng.u8(..20), place)).collect();
            let mut standard = own.clone();
            own.sort_shared_by_key(|(key, _)| *key);
            standard.sort_by_key(|(key, _)| *key);
            assert_eq!(own, standard);
        }
    }
}
