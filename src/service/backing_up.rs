//! Writes a backup piece by piece, so that memory goes by its largest record and not by the library.

use std::collections::BTreeSet;

use super::store::{BRIEFS, FILE_USES, Store, WORKFLOWS, parse_summaries};
use crate::{
    board::Id,
    formats::{
        backup::{self, BOARD_ENDING, OTHERS, SEPARATOR},
        files,
        record::{Stored, Summary, Unreadable},
    },
    i18n::Phrase,
    phrase,
};

const PIECE_BYTES: usize = 4 << 20;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Report {
    pub(crate) files: usize,
    /// What storage would not give, and why.
    pub(crate) left_out: Vec<Phrase>,
    /// Each board with how many of its records are damaged. The file holds them as they are.
    pub(crate) damaged: Vec<(Summary, usize)>,
}

#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "the page reports on it"))]
pub(crate) struct Backup<Piece> {
    /// Each is a whole backup of some of the boards.
    pub files: Vec<Vec<Piece>>,
    pub is_empty: bool,
    pub report: Report,
}

struct Board<Piece> {
    pieces: Vec<Piece>,
    bytes: usize,
    damaged: usize,
}

async fn read_board<Piece>(
    store: &impl Store,
    summary: &Summary,
    put_away: &impl Fn(&str) -> Piece,
) -> Result<Board<Piece>, String> {
    let (mut board, mut text) = (Board { pieces: Vec::new(), bytes: 0, damaged: 0 }, backup::board_opening(summary));
    let mut separator = "";
    let mut add = |record: &str| {
        board.damaged += usize::from(Stored::decode(record) == Err(Unreadable::Damaged));
        board.bytes += record.len();
        text.extend([std::mem::replace(&mut separator, SEPARATOR), &backup::as_json(record)]);
        if text.len() > PIECE_BYTES {
            board.pieces.push(put_away(&std::mem::take(&mut text)));
        }
    };
    store.each_record(&summary.id, &mut add).await?;
    board.pieces.push(put_away(&(text + BOARD_ENDING)));
    Ok(board)
}

/// `unsaved` is what is ahead of storage, as the file has it: boards under their ids, and anything else under none.
/// `put_away` moves text out of this memory. A file ends before the board that would take it past `max_file_bytes`.
pub(crate) async fn gather<Piece>(
    store: &impl Store,
    unsaved: Vec<(Id, String)>,
    max_file_bytes: usize,
    put_away: &impl Fn(&str) -> Piece,
) -> Result<Backup<Piece>, String> {
    let (others, unsaved): (Vec<_>, Vec<_>) = unsaved.into_iter().partition(|(id, _)| id.as_str().is_empty());
    let (mut report, mut boards) = (Report::default(), Vec::new());
    let summaries = match store.summaries().await {
        Ok(summaries) => parse_summaries(&summaries),
        Err(why) if unsaved.is_empty() && others.is_empty() => return Err(why),
        Err(why) => {
            report.left_out.push(phrase!("list-failed", why = why));
            Vec::new()
        }
    };
    for summary in summaries.into_iter().filter(|summary| unsaved.iter().all(|(id, _)| *id != summary.id)) {
        match read_board(store, &summary, put_away).await {
            Ok(board) => {
                report.damaged.extend((board.damaged > 0).then_some((summary, board.damaged)));
                boards.push(board);
            }
            Err(why) => report.left_out.push(phrase!("backup-left-out", title = summary.title, why = why)),
        }
    }
    boards.extend(unsaved.iter().map(|(_, text)| Board {
        pieces: vec![put_away(text)],
        bytes: text.len(),
        damaged: 0,
    }));

    let mut lists = Vec::new();
    for shelf in [WORKFLOWS, BRIEFS] {
        match store.shelved(&[shelf]).await {
            Ok(stored) => lists.push((shelf, stored.iter().map(|it| String::from_utf8_lossy(it).into()).collect())),
            Err(why) => report.left_out.push(phrase!("shelf-unreadable", why = why)),
        }
    }
    match store.shelved(&[FILE_USES]).await {
        Ok(uses) => {
            let names: BTreeSet<_> = uses.iter().map(|name| String::from_utf8_lossy(name)).collect();
            let marks = names.iter().map(|name| files::entry_mark(name).to_string());
            lists.extend((!names.is_empty()).then(|| (files::LIST, marks.collect::<Vec<_>>())));
        }
        Err(why) => report.left_out.push(phrase!("shelf-unreadable", why = why)),
    }
    lists.extend((!others.is_empty()).then(|| (OTHERS, others.into_iter().map(|(_, text)| text).collect::<Vec<_>>())));
    let is_empty = boards.is_empty() && report.left_out.is_empty() && lists.iter().all(|(_, list)| list.is_empty());
    let files = into_files(boards, &lists, max_file_bytes, put_away);
    Ok(Backup { report: Report { files: files.len(), ..report }, files, is_empty })
}

fn into_files<Piece>(
    boards: Vec<Board<Piece>>,
    lists: &[(&str, Vec<String>)],
    max_file_bytes: usize,
    put_away: &impl Fn(&str) -> Piece,
) -> Vec<Vec<Piece>> {
    let (mut files, mut file, mut bytes) = (Vec::new(), vec![put_away(&backup::opening())], 0_usize);
    for board in boards {
        if file.len() > 1 && bytes.saturating_add(board.bytes) > max_file_bytes {
            file.push(put_away(&backup::ending(&[])));
            files.push(std::mem::replace(&mut file, vec![put_away(&backup::opening())]));
            bytes = 0;
        }
        file.extend((file.len() > 1).then(|| put_away(SEPARATOR)));
        file.extend(board.pieces);
        bytes += board.bytes;
    }
    file.push(put_away(&backup::ending(lists)));
    files.push(file);
    files
}
