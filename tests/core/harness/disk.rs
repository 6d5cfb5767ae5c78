//! The store that tabs share, in memory.

use super::*;

#[derive(Clone, Default)]
pub struct Disk {
    pub records: BTreeMap<(Id, Key), String>,
    pub summaries: BTreeMap<Id, String>,
    /// Every committed batch, as the tab channel carries it.
    pub announced: Vec<(Id, Vec<String>)>,
    pub failure: Option<String>,
    pub settings: Settings,
    pub shelves: BTreeMap<Vec<String>, Vec<u8>>,
    pub last_number: u32,
    /// How many batches have been asked for.
    pub writes: usize,
    /// What happens at the write with this number, from 1.
    pub fault: Option<(usize, Fault)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    /// The write lands, and the page dies before any other does.
    Kill,
    /// This write alone is refused.
    Failure,
    /// It lands, and then one of its records is damaged.
    Damage,
    /// Storage is cleared just before it.
    Clearing,
}

pub struct Reader<'a>(pub &'a RefCell<Disk>);

pub(super) fn is_under(key: &[String], path: &[&str]) -> bool {
    key.len() >= path.len() && key.iter().zip(path).all(|(a, b)| a == b)
}

impl Store for Reader<'_> {
    async fn summaries(&self) -> Result<Vec<String>, String> {
        Ok(self.0.borrow().summaries.values().cloned().collect())
    }

    async fn records(&self, board: &Id, kind: Option<&str>) -> Result<Vec<String>, String> {
        let disk = self.0.borrow();
        let own =
            disk.records.iter().filter(|((own, key), _)| own == board && kind.is_none_or(|it| it == key.kind.name()));
        Ok(own.map(|(_, json)| json.clone()).collect())
    }

    async fn shelved(&self, path: &[&str]) -> Result<Vec<Vec<u8>>, String> {
        Ok(self.0.borrow().shelf(path))
    }

    async fn shelve(&self, path: &[&str], values: Vec<(String, Option<Vec<u8>>)>) -> Result<(), String> {
        for (name, value) in values {
            let (key, shelves) =
                (path.iter().map(|it| it.to_string()).chain([name]).collect(), &mut self.0.borrow_mut().shelves);
            _ = match value {
                Some(value) => shelves.insert(key, value),
                None => shelves.remove(&key),
            };
        }
        Ok(())
    }
}

impl Disk {
    pub fn shelf(&self, path: &[&str]) -> Vec<Vec<u8>> {
        self.shelves.iter().filter(|(key, _)| is_under(key, path)).map(|(_, value)| value.clone()).collect()
    }

    pub(super) fn erase(&mut self, board: &Id) {
        self.records.retain(|(own, _), _| own != board);
        self.summaries.remove(board);
        self.shelves.retain(|key, _| !store::SHELVES.iter().any(|shelf| is_under(key, &[shelf, board.as_str()])));
    }

    pub fn clear(&mut self) {
        (self.records, self.summaries, self.shelves) = Default::default();
    }

    pub fn damage(&mut self, board: &Id, key: &Key) {
        self.records.get_mut(&(board.clone(), key.clone())).unwrap().insert(9, '"');
    }

    pub(super) fn write(&mut self, batch: &Batch) -> Outcome {
        self.writes += 1;
        let fault = self.fault.filter(|(at, _)| *at == self.writes).map(|(_, fault)| fault);
        match fault {
            Some(Fault::Failure) => return Outcome::Failed("full".into()),
            Some(Fault::Clearing) => self.clear(),
            _ => {}
        }
        let outcome = self.write_whole(batch);
        match fault {
            Some(Fault::Kill) => self.failure = Some("killed".into()),
            Some(Fault::Damage) if outcome == Outcome::Committed => {
                self.damage(&batch.board, &batch.records[batch.records.len() / 3].key)
            }
            _ => {}
        }
        outcome
    }

    fn write_whole(&mut self, batch: &Batch) -> Outcome {
        if let Some(why) = &self.failure {
            return Outcome::Failed(why.clone());
        }
        if batch.is_sequel && self.records.keys().all(|(board, _)| *board != batch.board) {
            return Outcome::Vanished;
        }
        let current = |key: &Key| self.records.get(&(batch.board.clone(), key.clone()));
        let stale = batch.records.iter().filter(|it| !it.follows(current(&it.key).map(String::as_str)));
        let stale: Vec<_> = stale.map(|it| (it.key.clone(), current(&it.key).unwrap().clone())).collect();
        if !stale.is_empty() {
            return Outcome::Stale(stale);
        }
        self.records.extend(batch.records.iter().map(|it| ((batch.board.clone(), it.key.clone()), it.encode())));
        self.summaries.extend(batch.summary.iter().map(|it| (batch.board.clone(), serde_json::to_string(it).unwrap())));
        self.announced.push((batch.board.clone(), batch.records.iter().map(|it| it.encode()).collect()));
        Outcome::Committed
    }
}
