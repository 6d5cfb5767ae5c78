//! The released modules, each made of the parts that it has become.

pub use crate::editor::{
    features::{
        advice, arrange, brief, captures, chat, connection, device, echo,
        echo::merging,
        exporting, find, marks, observations, safekeeping, syntheses, transfer, versions, workflows,
        workflows::{builder, pictures, recorder, replay},
    },
    kernel::{
        camera, cards, chrome, damage, filter, history, keys, links, notices, pointer, selection, settings, typing,
    },
    services::{library, loading, meaning, shelf, worker as insight},
};

pub mod assist {
    pub use crate::editor::{features::assist::*, services::calls::*};
}

pub mod catalogue {
    pub use crate::editor::{features::catalogue::*, services::library::DAY};
}

pub mod clipboard {
    pub use crate::editor::{features::clipboard::*, kernel::copies::Clip};
}

pub mod commands {
    pub use crate::editor::{features::TABLE, kernel::commands::*};
}

pub mod on_demand {
    /// Runs a feature's command, once its code is there.
    #[derive(Clone, Debug, PartialEq)]
    pub struct Msg(pub(in crate::editor) &'static str);
}

pub mod storage {
    pub use crate::editor::{kernel::document::*, services::storage::*};
}
