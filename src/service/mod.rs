//! What the worker does: it keeps a copy of the open board and answers the questions that take time.

pub(crate) mod backing_up;
mod chores;
pub(crate) mod reading;
mod recall;
pub mod snapshots;
pub mod store;

pub use chores::{Chore, Done, Matches};
pub use recall::{Recall, vector_name};
use serde::{Deserialize, Serialize};
pub use store::Store;

use crate::{
    analysis::{
        Activity, Analysis, Corpus, Subject,
        activity::Entry,
        reading::{self as read, Lens},
        twins,
    },
    assistant::{self, Ask, Prepared},
    board::{Change, Id, Item, Key, Op, Rect, Set, Text, layout},
    echo::{self, Found, Query, Shelf, Unread},
    i18n::Phrase,
    text::meaning::Reading,
};

/// Pairs an answer with its question. The editor drops an answer to any ticket but the one that it waits for.
pub type Ticket = u64;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// Forgets the board, before another is sent.
    Reset,
    /// Brings the copy up to date. Links come after their ends.
    Sync {
        remove: Vec<Key>,
        put: Vec<Item>,
    },
    Log(Vec<Entry>),
    Analyse {
        ticket: Ticket,
        with_gaps: bool,
    },
    Prepare(Ticket, Ask),
    /// Which of these proposed cards restate.
    FindTwins(Ticket, Vec<(Id, Text)>),
    /// It reads storage, so it goes to [`Recall::run`].
    Recall(Recall),
    /// So does this, to [`Chore::run`].
    Chore(Chore),
    Relate(Ticket, Query),
    /// What the meaning model should read next, given the cards in view and the proposals.
    FindUnread(Ticket, Vec<Id>, Vec<Text>),
    Learn(Vec<Reading>),
    /// The meaning model has been turned off.
    Unlearn,
    /// Lays out these cards and groups, or the whole board.
    Arrange(Ticket, Vec<Id>),
    /// The same, for a screen that is taller than wide.
    ArrangeUpright(Ticket, Vec<Id>),
    Reading(reading::Request),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Response {
    Analysed(Ticket, Box<Analysis>),
    Prepared(Ticket, Result<Box<Prepared>, Phrase>),
    Twins(Ticket, Vec<(Id, Id)>),
    Recalled(Ticket),
    Done(Done),
    Related(Ticket, Vec<Found>),
    Unread(Ticket, Unread),
    Arranged(Ticket, Vec<(Id, Rect)>),
    /// The copy no longer matches the board, which must be sent again.
    OutOfStep,
    Read(Ticket, Box<read::Reading>),
}

#[derive(Default)]
pub struct Service {
    corpus: Corpus,
    activity: Activity,
    shelf: Shelf,
    /// The boards whose stored vectors have been read.
    vectors_recalled: Set<Id>,
    searched: chores::Searched,
    lens: Lens,
    /// Made along with a reading, and about to be asked for.
    analysed: Option<(Ticket, Analysis)>,
}

impl Service {
    pub fn handle(&mut self, request: Request) -> Option<Response> {
        match request {
            Request::Reset => {
                let meanings = std::mem::take(&mut self.corpus.meanings);
                let judgements = std::mem::take(&mut self.corpus.judgements);
                (self.corpus, self.activity, self.searched, self.lens) = Default::default();
                self.corpus.meanings = meanings;
                self.corpus.judgements = judgements;
            }
            Request::Recall(_) | Request::Chore(_) => {}
            Request::Relate(ticket, query) => {
                return Some(Response::Related(ticket, echo::answer(&self.corpus, &mut self.shelf, &query)));
            }
            Request::FindUnread(ticket, in_view, proposals) => {
                return Some(Response::Unread(ticket, echo::unread(&self.corpus, &self.shelf, &in_view, &proposals)));
            }
            Request::Learn(readings) => self.corpus.meanings.learn(readings),
            Request::Unlearn => {
                (self.corpus.meanings, self.corpus.judgements, self.vectors_recalled) = Default::default()
            }
            Request::Reading(request) => return self.handle_reading(request),
            Request::Sync { remove, put } => {
                let change: Change = remove.into_iter().map(Op::Remove).chain(put.into_iter().map(Op::Put)).collect();
                return self.corpus.apply(change).err().map(|_| Response::OutOfStep);
            }
            Request::Log(entries) => entries.into_iter().for_each(|entry| self.activity.admit(entry)),
            Request::Analyse { ticket, with_gaps } => {
                let ready = self.analysed.take().filter(|(made_for, _)| *made_for == ticket);
                let analysis = ready.map_or_else(|| analyse(&self.subject(), with_gaps), |(_, analysis)| analysis);
                return Some(Response::Analysed(ticket, analysis.into()));
            }
            Request::Arrange(ticket, nodes) => {
                return Some(Response::Arranged(ticket, layout::arrange(self.corpus.board(), &nodes)));
            }
            Request::ArrangeUpright(ticket, nodes) => {
                let boxes = layout::arrange_for(layout::layers::Screen::Upright, self.corpus.board(), &nodes);
                return Some(Response::Arranged(ticket, boxes));
            }
            Request::FindTwins(ticket, proposals) => {
                return Some(Response::Twins(ticket, twins::find(&mut self.corpus, &proposals)));
            }
            Request::Prepare(ticket, ask) => {
                return Some(Response::Prepared(ticket, assistant::prepare(&self.subject(), &ask).map(Box::new)));
            }
        }
        None
    }

    fn subject(&self) -> Subject<'_> {
        Subject::through(self.lens.clone(), &self.corpus, &self.activity)
    }
}

fn analyse(subject: &Subject, with_gaps: bool) -> Analysis {
    if with_gaps { Analysis::with_gaps(subject) } else { Analysis::of(subject) }
}
