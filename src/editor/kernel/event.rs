//! What every feature hears, once the handler that caused it has returned.

use std::{collections::BTreeSet, sync::Arc};

use crate::{
    analysis::reading::Reading,
    assistant::{brief::Dialogue, capture::Capture},
    board::{Change, Diff, Id, Key, Kind},
    service::{Response, Ticket},
    text::meaning::judge::Judgement,
    workflow::Workflow,
};

#[derive(Debug)]
pub(crate) enum Event {
    /// The page has started, with its clock so many minutes ahead of UTC.
    Started {
        utc_offset: i32,
    },
    /// A message has been dealt with, and all that it set off.
    Settled,
    Configured,

    /// Another document has taken the place of the last.
    Opened,
    /// The board has, in this tab or another.
    Changed,
    /// This tab has changed the board.
    Edited(Diff),
    /// On a scratch document, where it has done nothing.
    Attempted(Attempt),
    /// The oldest of so many steps has been undone, and older ones have been dropped.
    UndoneToLimit(usize),
    /// The typing of a new card has ended.
    CardWritten(Id),
    /// The words being typed in a dialog have moved to this card.
    CaretMoved(Id),
    /// These proposals are on the board, and their undo step is still open.
    Accepted(Vec<Id>),

    SelectionChanged,
    Clicked(Key),
    /// The arrows have selected another card.
    Walked,
    ViewMoved,
    /// A filter or a setting hides other cards.
    VisibilityChanged,
    /// With what `spotlight_on` returned.
    Spotlit(Ticket),
    /// Escape has been pressed on a bar.
    BarDismissed,

    Analysed,
    Read {
        before: Arc<Reading>,
    },
    /// By the worker, to whoever holds its ticket.
    Answered(Response),
    /// Nothing that was asked of it will be answered.
    WorkerFailed,
    /// There is work for the on-device models, to be started once the view is at rest.
    RestWanted,
    ModelsFree,
    MeaningTurnedOn,
    /// What a feature has asked the judge.
    Judged(Vec<Judgement>),
    /// A call has outlived a reload, and has no listener until one adopts it.
    CallResumed,

    /// A write of a board has ended.
    Written {
        is_committed: bool,
    },
    /// Storage has news of a board, in records of these kinds.
    Stored(Id, BTreeSet<Kind>),
    /// What another tab has stored of a board that is not the open one.
    Overheard(Id, Vec<String>),
    /// What storage holds of a board, if that could be read.
    Loaded(Id, Option<Vec<String>>),
    BoardsListed,
    BoardsErased,
    StorageCleared,
    /// What lies under a path of the shelf.
    ShelfRead(Vec<String>, Vec<String>),
    /// Another tab's text for something that this one has changed too.
    ShelfClash {
        shelf: String,
        theirs: String,
    },
    Imported(Import),
}

#[derive(Debug)]
pub(crate) enum Attempt {
    Change(Change),
    Typing,
    Undo,
    Redo,
}

/// What a file held besides boards. It is alone unless it came in a backup.
#[derive(Debug)]
pub(crate) enum Import {
    Workflows { workflows: Vec<Workflow>, is_alone: bool },
    Briefs { briefs: Vec<Dialogue>, is_alone: bool },
    Conversations(Vec<Capture>),
}
