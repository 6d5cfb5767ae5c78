//! What stands between the editor and the world. A request carries a ticket, and a reply that nobody waits for is dropped.

pub(crate) mod calls;
pub mod documents;
mod files;
pub(crate) mod judging;
pub mod library;
pub mod loading;
pub mod meaning;
pub mod shelf;
mod snapshots;
pub(crate) mod storage;
pub mod worker;

use calls::Stream;

use super::kernel::{Context, Scene};
use crate::{board::Id, service::Ticket};

/// The timers that the services set themselves.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ServiceMsg {
    /// The pause before another attempt at a call is over.
    Resend(Ticket),
    /// A reply has ended, and its connection has had time to close.
    Lingered(Ticket),
    /// A call may have been silent for long.
    Silence(Ticket),
    SnapshotDue(Id),
}

pub(super) fn update(cx: &mut Context, msg: ServiceMsg) {
    match msg {
        ServiceMsg::Resend(ticket) => cx.resend(ticket),
        ServiceMsg::Lingered(ticket) => cx.streamed(ticket, Stream::Closed),
        ServiceMsg::Silence(ticket) => cx.check_silence(ticket),
        ServiceMsg::SnapshotDue(board) => cx.snapshot_due(&board),
    }
}

pub(super) fn is_busy(scene: Scene) -> bool {
    scene.insight().is_busy() || scene.meaning().is_busy() || scene.library().loading.is_some()
}
