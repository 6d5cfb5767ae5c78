//! The editor's shape: who may know of whom, and who may change what.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::Path,
};

use kairos::editor::{chat, find, merging};

use crate::{
    harness::*,
    project::{first_names_after, sources},
};

/// The fields of `Shell` and `View` that are not named after the feature that owns them.
const OWNERS: [(&str, &str); 7] = [
    ("arranging", "arrange"),
    ("briefs", "brief"),
    ("builder", "workflows"),
    ("export", "exporting"),
    ("merging", "echo"),
    ("recorder", "workflows"),
    ("run", "workflows"),
];

fn feature_names() -> BTreeSet<String> {
    let folders = std::fs::read_dir("src/editor/features").unwrap().map(|entry| entry.unwrap().path());
    folders.filter(|path| path.is_dir()).map(|path| path.file_name().unwrap().to_string_lossy().into()).collect()
}

/// The features whose modules it imports, or whose state it reads.
fn features_named_in(source: &str) -> BTreeSet<String> {
    let source: String = source.split_whitespace().collect();
    let paths = ["features::", "super::", "editor::"].iter().flat_map(|start| first_names_after(start, &source));
    // `view.assist` is the service that makes calls.
    let source = source.replace("view.assist", "");
    let fields = ["view.", "shell.", "features."].iter().flat_map(|start| first_names_after(start, &source));
    let owner = |field: String| OWNERS.iter().find(|(name, _)| *name == field).map_or(field, |it| it.1.into());
    let features = feature_names();
    paths.chain(fields.map(owner)).filter(|name| features.contains(name)).collect()
}

#[test]
fn a_feature_is_seen_by_its_import_or_its_state() {
    let source = "use crate::editor::{kernel::Context, features::{chat::pin, find}}; editor.view.run";
    assert_eq!(Vec::from_iter(features_named_in(source)), ["chat", "find", "workflows"]);
}

#[test]
fn the_kernel_and_the_services_name_no_feature() {
    for folder in ["src/editor/kernel", "src/editor/services"] {
        for (path, source) in sources(Path::new(folder)) {
            assert_eq!(features_named_in(&source), BTreeSet::new(), "{path}");
        }
    }
}

#[test]
fn no_features_depend_on_each_other_in_a_circle() {
    let named_by = |feature: &String| {
        let files = sources(&Path::new("src/editor/features").join(feature));
        files.iter().flat_map(|(_, source)| features_named_in(source)).collect::<BTreeSet<_>>()
    };
    let mut uses: BTreeMap<_, _> = feature_names().into_iter().map(|name| (name.clone(), named_by(&name))).collect();
    assert!(uses["captures"].contains("chat"));
    // Those that need none of the others that are left are taken away, until only circles could remain.
    for _ in 0..uses.len() {
        let left: BTreeSet<String> = uses.keys().cloned().collect();
        uses.retain(|feature, used| used.iter().any(|other| other != feature && left.contains(other)));
    }
    assert_eq!(uses, BTreeMap::new());
}

#[test]
fn only_the_wiring_can_change_the_whole_editor() {
    let can_change_it = |source: &str| {
        let mut blocks = source.split("\nimpl Editor {").skip(1).map(|rest| rest.split("\n}").next().unwrap());
        source.contains("&mut Editor") || blocks.any(|block| block.contains("&mut self"))
    };
    let files = sources(Path::new("src/editor")).into_iter().filter(|(_, source)| can_change_it(source));
    let files: BTreeSet<String> = files.map(|(path, _)| path.replace('\\', "/").replace("editor/", "")).collect();
    let wiring =
        ["dispatch.rs", "mod.rs", "registry.rs", "released/forwarders.rs", "released/messages.rs", "released/state.rs"];
    assert_eq!(Vec::from_iter(files), wiring);
}

#[test]
fn no_feature_takes_one_boards_words_to_the_next() {
    let mut tab = Tab::with_cards(&["Marzipan sells well in the winter", "In the winter marzipan sells well"]);
    tab.settle();
    tab.run("op-develop");
    tab.settle();
    tab.send(chat::Msg::Type("Marzipan?".into()));
    tab.run("select-all");
    tab.run("merge");
    tab.send(merging::Msg::Type("Marzipan, merged".into()));
    tab.send(find::Msg::Query("marzipan".into()));
    tab.settle();
    assert!(format!("{:?}", tab.view).contains("arzipan"));
    tab.run("new-board");
    assert!(!format!("{:?}", tab.view).contains("arzipan"));
}
