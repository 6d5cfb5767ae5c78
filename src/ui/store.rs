//! The page's one editor. Components send it messages and derive what they show; they keep no state of the board.

use std::{cell::RefCell, thread::LocalKey};

use leptos::{
    prelude::*,
    reactive::graph::{Observer, Source},
    task::spawn_local,
};

use crate::{
    board::spatial::Shape,
    editor::{
        Editor, Msg,
        commands::{self, Command},
    },
    i18n::{Lang, Phrase},
    platform::{self, frames, preferences},
};

thread_local! {
    static EDITOR: RefCell<Editor> =
        RefCell::new(Editor::new(platform::seed(), preferences::first_settings(), preferences::system_lang()));
    static CHANGED: ArcTrigger = ArcTrigger::new();
    /// Not a memo, which would visit every label on the page at each message.
    static LANG: ArcRwSignal<Lang> = ArcRwSignal::new(read(Editor::lang));
}

pub fn send(msg: impl Into<Msg>) {
    post(msg.into());
}

pub fn post(msg: Msg) {
    // Taking away a focused element fires an event while the renderer is still reading. After a panic, it never ends.
    let is_free = || EDITOR.with(|editor| editor.try_borrow_mut().is_ok());
    if !is_free() {
        return spawn_local(async move { _ = is_free().then(|| post(msg)) });
    }
    let effects = EDITOR.with_borrow_mut(|editor| editor.update(platform::now(), msg));
    CHANGED.with(Notify::notify);
    let spoken = read(Editor::lang);
    LANG.with(|lang| lang.maybe_update(|lang| std::mem::replace(lang, spoken) != spoken));
    frames::request();
    effects.into_iter().filter_map(|effect| platform::run_at_start(effect, post)).for_each(super::on_demand::run);
}

pub fn complete(complete: fn(&mut Editor)) {
    EDITOR.with_borrow_mut(complete);
    CHANGED.with(Notify::notify);
}

pub fn run(command: &'static Command) {
    send(commands::Msg::Run(command.name));
}

/// Reads without subscribing.
pub fn read<T>(look: impl FnOnce(&Editor) -> T) -> T {
    EDITOR.with_borrow(look)
}

pub fn take_damage() -> Option<Vec<Shape>> {
    EDITOR.with_borrow_mut(|editor| editor.view.damage.take())
}

fn follow<T>(look: impl FnOnce(&Editor) -> T) -> T {
    CHANGED.with(Track::track);
    read(look)
}

/// A value that is worked out after every message, so it must be cheap.
pub fn watch<T: PartialEq + Send + Sync + 'static>(select: impl Fn(&Editor) -> T + Send + Sync + 'static) -> Memo<T> {
    Memo::new(move |_| follow(&select))
}

/// A costly value, worked out only when `cause` changes.
pub fn watch_when<C, T>(
    cause: impl Fn(&Editor) -> C + Send + Sync + 'static,
    select: impl Fn(&Editor) -> T + Send + Sync + 'static,
) -> Memo<T>
where
    C: PartialEq + Send + Sync + 'static,
    T: PartialEq + Send + Sync + 'static,
{
    let cause = watch(cause);
    Memo::new(move |_| cause.with(|_| read(&select)))
}

/// For a signal that may never change: until it does, it keeps every subscriber that has gone.
pub fn leave_on_cleanup<S: Source>(signal: &'static LocalKey<S>) {
    if let Some(observer) = Observer::get() {
        on_cleanup(move || signal.with(|signal| signal.remove_subscriber(&observer)));
    }
}

pub fn lang() -> Lang {
    leave_on_cleanup(&LANG);
    LANG.with(Get::get)
}

/// A phrase in the user's language. It subscribes to that language.
pub fn say(phrase: &Phrase) -> String {
    phrase.say(lang())
}

/// A message with no arguments, for a view.
pub fn t(key: &'static str) -> impl Fn() -> String + Copy + Send + Sync + 'static {
    move || say(&Phrase::new(key))
}

/// Subscribes to a memo whose value is not needed. Only tracked, it would stay stale and never notify again.
pub fn depend_on<T: Send + Sync + 'static>(memo: Memo<T>) {
    memo.with(|_| ());
}
