//! Files coming in, the questions that they raise, and the example board.

mod rereading;
pub(crate) mod returning;

pub(crate) use rereading::PrivateMsg;
use rereading::{Brought, Rereading};

use icondata_lu as icon;

use crate::{
    board::{Field, Id, Item, Key, Kind, Op, oldest_first},
    editor::{
        Editor, Effect,
        features::safekeeping,
        kernel::{
            Context, Event, Feature, Handle, Import,
            chrome::Dialog,
            commands::{Row, command},
            document::Document,
            notices::Notice,
        },
    },
    formats::{Choices, Found, Imported, Question, kairos, record::Record},
    i18n::{Lang, Phrase},
    phrase,
    text::markdown,
};

type Command = Row<fn(&mut Transfer, &mut Context)>;

pub(crate) const COMMANDS: &[Command] = &[
    Command::new("import", icon::LuUpload, |_, cx| cx.emit(Effect::PickFile)).on_scratch_too().keys(&["Mod+O"]),
    Command::new("import-folder", icon::LuFolderUp, |_, cx| cx.emit(Effect::PickFolder)),
    Command::new("import-here", icon::LuFileInput, |_, cx| cx.emit(Effect::PickAddition)),
    Command::new("read-another-way", icon::LuFileCog, |transfer, cx| transfer.rereading.open(cx))
        .when(|editor| editor.shell.transfer.rereading.last.is_some() && editor.shell.transfer.reading.is_none()),
    Command::new("open-example", icon::LuBookOpen, |_, cx| open_example(cx)),
    Command::new("cancel-import", icon::LuX, Transfer::cancel_import)
        .when(|editor| editor.shell.transfer.reading.is_some()),
];

#[derive(Debug, Default)]
pub struct Transfer {
    /// The name of the file that is being read.
    pub reading: Option<String>,
    /// How much of it has been, from 0 to 1.
    pub progress: Option<f64>,
    /// With the name of the file that raised it.
    pub question: Option<(String, Question)>,
    /// Whether it is for the open board.
    pub is_addition: bool,
    pub(crate) rereading: Rereading,
    pub(crate) returning: returning::Returning,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    Reading(String),
    /// The file that is being read is to be added to the open board.
    Adding,
    Progress(f64),
    /// `Found`, for a file that is one board.
    Read(String, Result<Imported, Phrase>),
    Found(String, Result<Found, Phrase>),
    Answer(Choices),
    Passphrase(String),
}

impl Handle<Msg> for Transfer {
    fn update(&mut self, cx: &mut Context, msg: Msg) {
        match msg {
            Msg::Reading(name) => {
                cx.clear_notices();
                cx.chrome.dialog.take_if(|dialog| *dialog == Dialog::Import);
                *self = Transfer {
                    reading: Some(name),
                    returning: std::mem::take(&mut self.returning),
                    ..Transfer::default()
                };
                returning::read_copies(cx);
                cx.emit(Effect::ListBoards);
            }
            Msg::Adding => self.is_addition = true,
            Msg::Progress(share) => self.progress = Some(share),
            Msg::Read(name, outcome) => self.update(cx, Msg::Found(name, outcome.map(Found::from))),
            Msg::Found(name, outcome) => {
                self.reading = None;
                self.progress = None;
                match outcome {
                    Ok(Found { question: Some(question), problems, .. }) => {
                        self.question = Some((name, question));
                        self.rereading.way = None;
                        cx.chrome.dialog = Some(Dialog::Import);
                        for why in problems {
                            cx.alert(why);
                        }
                    }
                    Ok(_) if self.rereading.is_in_doubt() => self.rereading.open(cx),
                    Ok(found) if returning::may_be_a_copy(&name, &found) && !self.rereading.has_imported() => {
                        self.take_copy(cx, found)
                    }
                    Ok(imported) => self.take_imported(cx, imported),
                    Err(why) => cx.alert(phrase!("import-refused", name = markdown::shorten(&name, 60), why = why)),
                }
            }
            Msg::Answer(choices) => {
                self.rereading.choices = choices.clone();
                self.read_again(cx, Effect::ImportAgain(choices));
            }
            Msg::Passphrase(passphrase) => self.read_again(cx, Effect::Unseal(passphrase)),
        }
    }
}

pub fn example(lang: Lang) -> &'static str {
    match lang {
        Lang::En => include_str!("../../../../examples/boards/bakery.en.kairos.json"),
        Lang::Fr => include_str!("../../../../examples/boards/bakery.fr.kairos.json"),
    }
}

fn counts(records: &[Record]) -> Phrase {
    let count = |kind: Kind| records.iter().filter(|record| record.key().kind == kind).count();
    phrase!("import-done", cards = count(Kind::Card), links = count(Kind::Link), groups = count(Kind::Group))
}

impl Transfer {
    fn read_again(&mut self, cx: &mut Context, effect: Effect) {
        self.reading = self.question.take().map(|(name, _)| name);
        cx.chrome.dialog = None;
        cx.clear_notices();
        cx.emit(effect);
    }

    fn take_imported(
        &mut self,
        cx: &mut Context,
        Found { records, mut problems, conversations, boards, workflows, briefs, .. }: Found,
    ) {
        let (backed_up, others): (Vec<_>, Vec<_>) = boards.into_iter().partition(|board| board.summary.is_some());
        let mut report = (!records.is_empty()).then(|| counts(&records));
        let (is_addition, has_cards) =
            (self.rereading.take_back(cx) | std::mem::take(&mut self.is_addition), !records.is_empty());
        let mut older = cx.board().last_order();
        match is_addition {
            _ if records.is_empty() => {}
            true if add_records(cx, records.clone(), &mut problems) => {}
            true => return,
            false => {
                cx.chrome.dialog = None;
                let doc = imported_board(cx, records);
                cx.open(doc);
                older = 0;
            }
        }
        let is_brought = |item: &Item| item.rect().is_some() && (older == 0 || item.order() > older);
        let nodes = cx.board().unordered_items().filter(|item| has_cards && is_brought(item)).collect();
        let cards = cx.board().cards().filter(|card| has_cards && (older == 0 || card.order > older));
        cx.send(super::sources::Msg::Imported(cards.map(|card| card.id.clone()).collect()));
        let is_new = |id: &Id| cx.doc.kept_at(&Kind::Capture.key(id)).is_none();
        let captures = conversations.iter().map(|capture| capture.id.clone()).filter(is_new).collect();
        self.rereading.brought = Some(Brought { board: cx.doc.id.clone(), has_cards, nodes, captures });
        let mut add = |more: Phrase| {
            report = Some(report.take().map_or(more.clone(), |it| phrase!("import-both", first = it, second = more)))
        };
        let is_alone = backed_up.is_empty();
        if !workflows.is_empty() {
            add(phrase!("import-workflows", count = workflows.len()));
            cx.announce(Event::Imported(Import::Workflows { workflows, is_alone }));
        }
        if !briefs.is_empty() {
            add(phrase!("import-briefs", count = briefs.len()));
            cx.announce(Event::Imported(Import::Briefs { briefs, is_alone }));
        }
        if !conversations.is_empty() {
            // They need a board to be kept with.
            if cx.doc.is_scratch() {
                cx.new_board();
            }
            let is_text = conversations.iter().all(crate::assistant::source::is_source);
            add(if is_text {
                phrase!("import-source")
            } else {
                phrase!("import-conversations", count = conversations.len())
            });
            cx.announce(Event::Imported(Import::Conversations(conversations)));
        }
        if !others.is_empty() {
            add(phrase!("import-other-boards", count = others.len()));
        }
        for board in others {
            let doc = imported_board(cx, board.records);
            cx.storage.keep_until_saved(doc);
        }
        cx.save_soon();
        // A file in a format of its own was no guess.
        let is_guess = self.rereading.last.as_ref().is_some_and(|(_, guess)| guess.is_text);
        let action = is_guess.then_some(command!("read-another-way").name);
        match report {
            _ if !backed_up.is_empty() => cx.send(safekeeping::PrivateMsg::Restore(backed_up, problems)),
            Some(counts) if problems.is_empty() => cx.notify(Notice { action, ..Notice::new(counts) }),
            Some(counts) => {
                let text = phrase!("import-done-with-problems", counts = counts);
                cx.notify(Notice { details: problems, action, ..Notice::new(text) })
            }
            None => {}
        }
    }

    fn cancel_import(&mut self, cx: &mut Context) {
        *self = Transfer { returning: std::mem::take(&mut self.returning), ..Transfer::default() };
        cx.emit(Effect::CancelImport);
    }
}

/// One undo step. False if the board refused it.
fn add_records(cx: &mut Context, records: Vec<Record>, problems: &mut Vec<Phrase>) -> bool {
    let items = oldest_first(records.iter().filter_map(Record::item).cloned());
    cx.finish_typing();
    if !cx.add_copies(items, cx.scene().drop_point()) {
        return false;
    }
    if records.iter().any(|record| matches!(record, Record::Message(_) | Record::Proposal(_))) {
        problems.push(phrase!("import-only-cards"));
    }
    for capture in records.into_iter().filter(|record| matches!(record, Record::Capture(_))) {
        cx.doc.keep(capture);
    }
    true
}

/// What is imported from a private board is private too.
fn imported_board(cx: &mut Context, records: Vec<Record>) -> Document {
    let mut doc = Document::unsaved(cx.new_id(), records, cx.now);
    doc.is_private = cx.doc.is_secret();
    // The file may be of a board that had been put away.
    let fields = [Field::Archived(false), Field::Deleted(0)];
    _ = doc.apply(fields.into_iter().map(|field| Op::Set(Key::header(), field)).collect());
    doc
}

fn open_example(cx: &mut Context) {
    match kairos::read_own(example(cx.lang())) {
        Ok(records) => {
            let doc = Document::unsaved(cx.new_id(), records, cx.now);
            cx.open(doc);
        }
        Err(why) => cx.alert(why),
    }
}

impl Feature for Transfer {
    fn on(&mut self, cx: &mut Context, event: &Event) {
        self.hear_of_copies(cx, event);
    }

    fn is_busy(editor: &Editor) -> bool {
        editor.shell.transfer.reading.is_some()
    }
}
