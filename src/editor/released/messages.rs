//! The released messages, and who takes each.

use super::modules::*;
use crate::editor::{
    Editor,
    features::{self, Private},
    kernel::Handle,
};

macro_rules! messages {
    (
        at_start { $($early:ident: $kernel:ident,)* }
        on_demand { $($late:ident: $service:ident,)* }
        features($lent:ident, $own:ident) { $($variant:ident: $module:ident => $feature:expr,)* }
    ) => {
        messages!(Command: commands, OnDemand: on_demand, $($early: $kernel,)* $($late: $service,)* $($variant: $module,)*);

        /// Gives back a message whose code is not in the first download.
        pub(in crate::editor) fn deliver_at_start(editor: &mut Editor, msg: Msg) -> Option<Msg> {
            match msg {
                Msg::Command(msg) => editor.run_command(msg),
                $(Msg::$early(msg) => $kernel::update(&mut editor.context(), msg),)*
                other => return Some(other),
            }
            None
        }

        pub(in crate::editor) fn deliver_on_demand(editor: &mut Editor, msg: Msg) {
            let (mut cx, mut $lent, $own) = editor.split();
            match msg {
                $(Msg::$late(msg) => $service::update(&mut cx, msg),)*
                $(Msg::$variant(msg) => $feature.update(&mut cx, msg),)*
                Msg::OnDemand(msg) => editor.run_on_demand(msg),
                Msg::Private(msg) => features::deliver(editor, msg),
                Msg::Command(_) $(| Msg::$early(_))* => {}
            }
        }
    };
    ($($variant:ident: $module:ident,)*) => {
        #[derive(Clone, Debug, PartialEq)]
        pub enum Msg {
            $($variant($module::Msg),)*
            /// For every feature that has no variant of its own.
            Private(Private),
        }

        $(impl From<$module::Msg> for Msg {
            fn from(msg: $module::Msg) -> Self {
                Self::$variant(msg)
            }
        })*
    };
}

messages! {
    at_start {
        Camera: camera,
        Cards: cards,
        Chrome: chrome,
        Library: library,
        Notices: notices,
        Pointer: pointer,
        Typing: typing,
    }
    on_demand {
        Insight: insight,
        Loading: loading,
        Meaning: meaning,
        Settings: settings,
        Shelf: shelf,
        Storage: storage,
    }
    features(lent, own) {
        Assist: assist => own.assist,
        Brief: brief => lent.brief,
        Builder: builder => lent.workflows,
        Captures: captures => lent.captures,
        Catalogue: catalogue => lent.catalogue,
        Chat: chat => lent.chat,
        Clipboard: clipboard => lent.clipboard,
        Connection: connection => lent.connection,
        Device: device => lent.device,
        Echo: echo => lent.echo,
        Exporting: exporting => lent.exporting,
        Find: find => lent.find,
        Marks: marks => own.marks,
        Merging: merging => lent.echo,
        Observations: observations => lent.observations,
        Pictures: pictures => lent.workflows,
        Recorder: recorder => lent.workflows,
        Replay: replay => lent.workflows,
        Safekeeping: safekeeping => lent.safekeeping,
        Syntheses: syntheses => lent.syntheses,
        Transfer: transfer => lent.transfer,
        Versions: versions => lent.versions,
        Workflows: workflows => lent.workflows,
    }
}
