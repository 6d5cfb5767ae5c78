//! Rules that hold across the source: the order of the layers, and words in both languages.

use std::{collections::BTreeSet, fs, path::Path};

use kairos::{
    analysis::signals::SIGNALS,
    assistant::{templates, wire::providers::PROVIDERS},
    editor::commands,
    i18n::Lang,
};

/// Each Rust file under `src/`, by its path from there.
pub fn sources(folder: &Path) -> Vec<(String, String)> {
    let read = |path: std::path::PathBuf| match path.extension() {
        None => sources(&path),
        Some(extension) if extension == "rs" => {
            vec![(path.strip_prefix("src").unwrap().to_string_lossy().into(), fs::read_to_string(&path).unwrap())]
        }
        Some(_) => Vec::new(),
    };
    fs::read_dir(folder).unwrap().flat_map(|entry| read(entry.unwrap().path())).collect()
}

/// The first name after each `start`, those in braces included.
pub fn first_names_after(start: &str, source: &str) -> Vec<String> {
    let first_name = |text: &str| text.trim_start().chars().take_while(|c| c.is_alphanumeric()).collect::<String>();
    let mut names = Vec::new();
    for rest in source.split(start).skip(1) {
        names.push(first_name(rest));
        let mut depth = 0;
        for (place, c) in rest.char_indices() {
            depth += i32::from(c == '{') - i32::from(c == '}');
            match depth {
                0 => break,
                1 if matches!(c, '{' | ',') => names.push(first_name(&rest[place + 1..])),
                _ => {}
            }
        }
    }
    names
}

#[test]
fn a_layer_imports_only_those_before_it() {
    let declared = include_str!("../../src/lib.rs").lines().filter_map(|line| line.strip_prefix("pub mod "));
    let layers: Vec<&str> = declared.map(|name| name.trim_end_matches(';')).collect();
    let rank = |name: &str| layers.iter().position(|layer| *layer == name);
    assert_eq!(first_names_after("crate::", "use crate::{a::{x, y}, b};").concat(), "ab");
    for (path, source) in sources(Path::new("src")) {
        let Some(own) = rank(path.split(['/', '\\', '.']).next().unwrap()) else { continue };
        for layer in first_names_after("crate::", &source) {
            assert!(rank(&layer).is_none_or(|other| other <= own), "{path} imports {layer}");
        }
        let is_core = Some(own) < rank("platform");
        assert!(!is_core || !source.contains("std::time") && !source.contains("std::fs"), "{path} reads the world");
    }
}

/// Each message's id, and the variables that it uses.
fn messages(lang: Lang) -> Vec<(String, BTreeSet<String>)> {
    let mut messages: Vec<(String, BTreeSet<String>)> = Vec::new();
    for line in lang.catalogue().lines().filter(|line| !line.starts_with('#')) {
        if !line.is_empty() && !line.starts_with(' ') {
            messages.push((line.split(' ').next().unwrap().into(), BTreeSet::new()));
        }
        let variables = line.split('$').skip(1).map(|rest| rest.split(' ').next().unwrap().to_owned());
        messages.last_mut().into_iter().for_each(|(_, known)| known.extend(variables.clone()));
    }
    messages
}

#[test]
fn both_languages_have_the_same_messages_and_all_of_them_parse() {
    assert_eq!(messages(Lang::En), messages(Lang::Fr));
    for (key, _) in messages(Lang::En) {
        let phrase = kairos::i18n::Phrase::new(key.clone());
        assert!([Lang::En, Lang::Fr].iter().all(|lang| phrase.say(*lang) != key), "{key} does not parse");
    }
}

#[test]
fn every_message_that_the_code_names_exists() {
    let known: BTreeSet<String> = messages(Lang::En).into_iter().map(|(key, _)| key).collect();
    let mut named: Vec<String> = commands::all().map(|command| command.label().key.into()).collect();
    named.extend(commands::TABLE.iter().map(|(section, _)| format!("section-{section}")));
    named.extend(SIGNALS.iter().map(|(signal, _)| format!("signal-{signal}")));
    named.extend(templates::names().map(|name| format!("template-{name}")));
    named.extend(templates::VARIABLES.map(|name| format!("variable-{name}")));
    named.extend(PROVIDERS.iter().map(|(provider, ..)| provider.name().key.into()));
    for code in ["failing(\"", "new Failure(\""]
        .iter()
        .flat_map(|opening| include_str!("../../public/device.js").split(opening).skip(1))
    {
        named.push(format!("device-{}", code.split('"').next().unwrap()));
    }
    for (_, source) in sources(Path::new("src")) {
        let source: String = source.split("(\n").map(str::trim_start).collect::<Vec<_>>().join("(");
        for (opening, prefix) in [("phrase!(\"", ""), (" t(\"", ""), ("=t(\"", ""), ("{t(\"", ""), ("\"ask-", "ask-")] {
            named.extend(
                source.split(opening).skip(1).map(|rest| format!("{prefix}{}", rest.split('"').next().unwrap())),
            );
        }
    }
    named.retain(|key| !known.contains(key));
    assert_eq!(named, [""; 0]);
}

#[test]
fn commands_have_distinct_names() {
    assert_eq!(commands::all().map(|command| command.name).collect::<BTreeSet<_>>().len(), commands::all().count());
}

/// The table of `docs/shortcuts.md`.
fn shortcuts() -> String {
    let mut table = String::from("| Section | Command | Keys |\n| --- | --- | --- |\n");
    for (section, features) in commands::TABLE {
        let mut heading = kairos::i18n::Phrase::new(format!("section-{section}")).say(Lang::En);
        for command in features.iter().copied().flatten().filter(|command| !command.keys.is_empty()) {
            let keys =
                command.keys.iter().map(|chord| format!("`{}`", chord.replace("Mod", "Ctrl").replace("Arrow", "")));
            let (label, keys) = (command.label().say(Lang::En), keys.collect::<Vec<_>>().join(", "));
            table += &format!("| {} | {label} | {keys} |\n", std::mem::take(&mut heading));
        }
    }
    table
}

#[test]
fn the_page_of_shortcuts_is_the_command_table() {
    assert!(include_str!("../../docs/shortcuts.md").contains(&shortcuts()), "it should have:\n{}", shortcuts());
}
