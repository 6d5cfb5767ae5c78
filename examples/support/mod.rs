//! What the native tools share: their arguments, and the meaning model.

use std::{collections::BTreeSet, ffi::OsString, num::NonZero, thread};

use kairos::{
    i18n::Lang,
    text::meaning::{Meanings, Model, hash},
};

const TEXTS_AT_ONCE: usize = 16;

/// The files named, and the model if `--model` is among them. `./dev` says where its pack is.
pub fn arguments() -> Result<(Vec<OsString>, Option<Model>), String> {
    let (flags, files): (Vec<_>, Vec<_>) = std::env::args_os().skip(1).partition(|argument| argument == "--model");
    let load = || {
        let pack = std::fs::read(std::env::var_os("KAIROS_PACK").unwrap_or_default());
        Model::unpack(&pack.unwrap_or_default()).map_err(|why| why.say(Lang::En))
    };
    Ok((files, (!flags.is_empty()).then(load).transpose()?))
}

/// Reads the texts that are new to `meanings`, on every core.
pub fn read<'a>(model: &Model, texts: impl Iterator<Item = &'a str>, meanings: &mut Meanings) {
    let new = Vec::from_iter(texts.filter(|text| !meanings.has_read(hash(text))).collect::<BTreeSet<_>>());
    let share = new.len().div_ceil(thread::available_parallelism().map_or(1, NonZero::get)).max(1);
    thread::scope(|scope| {
        let read = |texts: &[&str]| texts.chunks(TEXTS_AT_ONCE).flat_map(|texts| model.read(texts)).collect::<Vec<_>>();
        let threads: Vec<_> = new.chunks(share).map(|texts| scope.spawn(move || read(texts))).collect();
        threads
            .into_iter()
            .for_each(|thread| meanings.learn(thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))));
    });
}
