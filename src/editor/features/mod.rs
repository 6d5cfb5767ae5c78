//! The registry. A feature is a folder that changes only its own state, and reaches the rest through `Context`.

pub mod advice;
pub mod arrange;
pub mod assist;
pub(crate) mod audit;
pub mod brief;
pub mod captures;
pub mod catalogue;
pub mod chat;
pub mod clipboard;
pub mod connection;
pub(crate) mod decide;
pub(crate) mod detours;
pub mod device;
pub mod echo;
pub(crate) mod evidence;
pub mod exporting;
pub mod find;
pub mod marks;
pub(crate) mod memo;
pub mod observations;
pub(crate) mod reading;
pub mod safekeeping;
pub(crate) mod sharing;
pub(crate) mod sources;
pub mod syntheses;
pub mod transfer;
pub mod versions;
pub(crate) mod viewing;
pub mod workflows;

use super::{
    kernel::{camera, cards, chrome, history, links, nudge, selection},
    services::library,
};

super::registry::features! {
    "cards" [cards::COMMANDS] {
        marks: marks::Marks;
    }
    "links" [links::COMMANDS] {
        detours: detours::Detours => detours::Msg;
    }
    "select" [selection::COMMANDS] {
        find: find::Find as lent;
    }
    "move" [nudge::COMMANDS] {
        arrange: arrange::Arranger<'_> as lent;
    }
    "edit" [history::COMMANDS] {
        clipboard: clipboard::Clipboard as lent;
    }
    "view" [camera::COMMANDS] {
        viewing: viewing::Viewing;
    }
    "think" [] {
        brief: brief::Briefs as lent => brief::PrivateMsg;
        assist: assist::Proposing => assist::PrivateMsg;
        reading: reading::Findings => reading::Msg;
        syntheses: syntheses::Syntheses as lent;
        chat: chat::Chat as lent;
        captures: captures::Captures as lent;
        audit: audit::Audits => audit::Msg;
        sources: sources::Sources => sources::Msg;
        evidence: evidence::Evidence => evidence::Msg;
        decide: decide::Deciding => decide::Msg;
        memo: memo::Memos => memo::Msg;
        observations: observations::Observations as lent;
        connection: connection::Connection as lent;
        device: device::Device as lent;
    }
    "workflows" [] {
        workflows: workflows::Workshop<'_> as lent;
    }
    "related" [] {
        echo: echo::Related<'_> as lent => echo::PrivateMsg;
    }
    "board" [library::COMMANDS, chrome::COMMANDS] {
        catalogue: catalogue::Catalogue as lent => catalogue::PrivateMsg;
        versions: versions::Versions as lent;
    }
    "files" [] {
        transfer: transfer::Transfer as lent => transfer::PrivateMsg;
        exporting: exporting::Options as lent;
        sharing: sharing::Sharing => sharing::Msg;
        safekeeping: safekeeping::Safekeeping as lent => safekeeping::PrivateMsg;
    }
}
