//! Makes, of the one list of features, all that has to go through every feature.

/// Each section of the command table names the commands that are there at the start, then its features:
///
/// `name: State => Msg;`
///
/// `name` is its folder, which has `COMMANDS`. `=> Msg` is left out if it has no messages. `as lent` after the type
/// marks state that lies in `Shell` or `View`, where released programs read it.
macro_rules! features {
    ($($section:literal [$($at_start:path),*] { $($name:ident: $state:ty $(as $lent:ident)? $(=> $msg:ty)?;)* })*) => {
        use $crate::editor::{
            Editor, Msg,
            kernel::{Event, Feature, Handle, Context, commands::{Command, Row, describe}},
            registry::{state_of, stored_type},
            services::{self, ServiceMsg},
        };

        #[derive(Debug, Default)]
        #[allow(dead_code, reason = "a feature whose state is lent keeps nothing here")]
        pub(crate) struct Features {
            $($(pub $name: stored_type!($state $(, $lent)?),)*)*
        }

        /// A message that only this crate can make.
        #[derive(Clone, Debug, PartialEq)]
        pub struct Private(Addressed);

        #[derive(Clone, Debug, PartialEq)]
        #[allow(non_camel_case_types)]
        enum Addressed {
            services(ServiceMsg),
            $($($($name($msg),)?)*)*
        }

        impl From<ServiceMsg> for Msg {
            fn from(msg: ServiceMsg) -> Self {
                Self::Private(Private(Addressed::services(msg)))
            }
        }

        $($($(impl From<$msg> for Msg {
            fn from(msg: $msg) -> Self {
                Self::Private(Private(Addressed::$name(msg)))
            }
        })?)*)*

        #[allow(unused_variables, reason = "not every feature has such messages")]
        pub(super) fn deliver(editor: &mut Editor, Private(msg): Private) {
            let (mut cx, mut lent, own) = editor.split();
            $($(let $name = state_of!(own, lent, $name $(, $lent)?);)*)*
            match msg {
                Addressed::services(msg) => services::update(&mut cx, msg),
                $($($(Addressed::$name(msg) => $name.update(&mut cx, <$msg>::from(msg)),)?)*)*
            }
        }

        pub(super) fn announce(editor: &mut Editor, event: &Event) {
            let (mut cx, mut lent, own) = editor.split();
            $($((state_of!(own, lent, $name $(, $lent)?)).on(&mut cx, event);)*)*
        }

        pub(super) fn is_busy(editor: &Editor) -> bool {
            [$($(<$state>::is_busy(editor),)*)*].contains(&true)
        }

        pub(super) fn holds_unsaved_words(editor: &Editor) -> bool {
            [$($(<$state>::holds_unsaved_words(editor),)*)*].contains(&true)
        }

        /// Each section's heading is the message `section-<name>`.
        pub static TABLE: &[(&str, &[&[Command]])] = &[$(($section, &[
            $(&describe::<_, { $at_start.len() }>($at_start),)*
            $(&describe::<_, { $name::COMMANDS.len() }>($name::COMMANDS),)*
        ]),)*];

        static AT_START: &[&[Row<fn(&mut Context)>]] = &[$($($at_start,)*)*];

        pub(super) fn is_at_start(command: &str) -> bool {
            AT_START.iter().any(|rows| Row::find(rows, command).is_some())
        }

        pub(super) fn run_at_start(editor: &mut Editor, command: &str) {
            if let Some(run) = AT_START.iter().find_map(|rows| Row::find(rows, command)) {
                run(&mut editor.context());
            }
        }

        pub(super) fn run_on_demand(editor: &mut Editor, command: &str) {
            let (mut cx, mut lent, own) = editor.split();
            $($(if let Some(run) = Row::find($name::COMMANDS, command) {
                run(state_of!(own, lent, $name $(, $lent)?), &mut cx);
            })*)*
        }
    };
}

macro_rules! stored_type {
    ($state:ty) => {
        $state
    };
    ($state:ty, lent) => {
        ()
    };
}

macro_rules! state_of {
    ($own:ident, $lent:ident, $name:ident) => {
        &mut $own.$name
    };
    ($own:ident, $lent:ident, $name:ident, lent) => {
        &mut $lent.$name
    };
}

pub(super) use {features, state_of, stored_type};
