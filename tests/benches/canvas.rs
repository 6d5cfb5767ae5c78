//! Auto-layout, search, and a keystroke with its saving.

use criterion::Criterion;
use kairos::{
    board::{Kind, layout},
    editor::{Editor, Effect, cards, commands, find, storage, transfer, typing},
    formats::{Imported, record::Record},
    i18n::Lang,
};

use crate::boards::{board, name, sentence};

fn save(editor: &mut Editor) {
    while let Some(Effect::Write(batch)) = editor.update(0, storage::Msg::Flush).pop() {
        editor.update(0, storage::Msg::Written(batch.board, storage::Outcome::Committed));
    }
}

fn editor(cards: usize) -> Editor {
    let mut editor = Editor::new(1, Default::default(), Lang::En);
    editor.complete();
    let records = board(cards, sentence).unordered_items().map(Record::Item).collect();
    editor.update(0, transfer::Msg::Read(String::new(), Ok(Imported { records, problems: Vec::new() })));
    save(&mut editor);
    editor
}

pub fn measure(criterion: &mut Criterion) {
    for cards in [2_000, 100_000] {
        let board = std::cell::LazyCell::new(|| board(cards, sentence));
        criterion.bench_function(&format!("layout/{cards}"), |timer| {
            let board = &*board;
            timer.iter(|| layout::arrange(board, &[]));
        });
    }
    for cards in [100, 100_000] {
        let mut opened = None;
        criterion.bench_function(&format!("keystroke/{cards}"), |timer| {
            let (editor, mut typed) = (opened.get_or_insert_with(|| editor(cards)), 0);
            editor.update(0, cards::Msg::Visit(Kind::Card.key(&name(cards / 2))));
            editor.update(0, commands::Msg::Run("edit"));
            timer.iter(|| {
                typed += 1;
                editor.update(0, typing::Msg::Input { text: format!("Keystroke {typed}"), height: 50.0 });
                save(editor);
            });
        });
        criterion.bench_function(&format!("search/{cards}"), |timer| {
            let editor = opened.get_or_insert_with(|| editor(cards));
            timer.iter(|| editor.update(0, find::Msg::Query("stal mo".into())));
        });
    }
}
