//! Each kind of import, at sizes ten times apart.

use std::{cell::LazyCell, io::Cursor, time::Duration};

use criterion::Criterion;
use kairos::formats::{self, Choices, File, chats::Wanted, json_canvas};
use serde_json::{Value, json};

use crate::boards::{board, sentence};

type Files = Vec<(String, String)>;
type Make = fn(usize) -> Files;

fn one(name: &str, text: String) -> Files {
    vec![(name.into(), text)]
}

fn lines(count: usize, line: impl Fn(usize, String) -> String) -> String {
    let mut rng = fastrand::Rng::with_seed(1);
    (0..count).map(|place| line(place, sentence(&mut rng))).collect()
}

/// One conversation of so many messages.
fn thread(count: usize) -> Files {
    let node = |(place, text): (usize, &str)| {
        let message = json!({ "author": { "role": "user" }, "content": { "parts": [text] } });
        (place.to_string(), json!({ "parent": place.checked_sub(1), "message": message }))
    };
    let mapping: Value = lines(count, |_, text| text + "\n").lines().enumerate().map(node).collect();
    one("a.json", json!([{ "mapping": mapping }]).to_string())
}

fn vault(count: usize) -> Files {
    let note = |(place, text): (usize, &str)| {
        (format!("v/{}/{place}.md", place % 8), format!("{text} [[{}]] [[{}]]", place / 3, place * 7 % count))
    };
    lines(count, |_, text| text + "\n").lines().enumerate().map(note).collect()
}

pub fn measure(criterion: &mut Criterion) {
    let kinds: [(&str, Make); 6] = [
        ("canvas", |count| one("a.canvas", json_canvas::write(&board(count, sentence)))),
        ("markdown", |count| one("a.md", lines(count, |place, text| format!("{}- {text}\n", "  ".repeat(place % 3))))),
        ("csv", |count| one("a.csv", format!("id,text\n{}", lines(count, |place, text| format!("{place},{text}\n"))))),
        ("transcript", |count| one("a", lines(count, |place, text| format!("{}: {text}\n", ["You", "AI"][place % 2])))),
        ("chatgpt", thread),
        ("vault", vault),
    ];
    // The figure that matters is a ratio of two times, which a second's run leaves too noisy.
    let mut group = criterion.benchmark_group("import");
    group.measurement_time(Duration::from_secs(6));
    for (kind, make) in kinds {
        for count in [2_000, 20_000, 200_000] {
            let files = LazyCell::new(|| make(count));
            group.bench_function(format!("{kind}/{count}"), |timer| {
                let files: &Files = &files;
                timer.iter(|| {
                    let opened = files.iter().map(|(path, text)| File {
                        path: path.clone(),
                        size: text.len() as u64,
                        bytes: Box::new(Cursor::new(text)),
                    });
                    formats::read(opened.collect(), Choices { conversations: Wanted::All, column: None }, &|_| {})
                        .unwrap()
                });
            });
        }
    }
}
