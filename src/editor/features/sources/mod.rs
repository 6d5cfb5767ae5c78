//! Documents and pictures: taking them in, pinning from them, and leading back to them.

mod arriving;
pub(crate) mod quoting;

use std::sync::Arc;

use crate::{
    assistant::{
        capture::Capture,
        source::{self, Heading, Source},
    },
    board::{Id, Kind, Point, Provenance},
    editor::{
        Editor,
        features::captures,
        kernel::{
            Context, Event, Feature, Handle, Scene,
            captured::{captures, find_capture},
            commands::Row,
            notices::Notice,
        },
        services::documents::{Arrival, Job, Target, Wanted},
    },
    formats::record::Record,
    i18n::Phrase,
    phrase,
    text::markdown,
};

/// The name of the dialog that asks for a PDF's password.
pub(crate) const PASSWORD: &str = "password";

type Command = Row<fn(&mut Sources, &mut Context)>;

pub(crate) const COMMANDS: &[Command] = &[];

#[derive(Debug, Default)]
pub(crate) struct Sources {
    /// How many files have been taken in, and of how many.
    pub taking: Option<(usize, usize)>,
    /// While a password is asked for: whether the last was wrong.
    pub was_wrong: Option<bool>,
    /// The passage that the reader was last sent to.
    pub sought: Option<(Provenance, String)>,
    /// The PDF whose text is being taken out.
    reading: Option<Id>,
    refusals: Vec<Phrase>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Msg {
    /// Files wait to be taken in. A picture may be a region of this page of a source.
    Offered(Option<(Id, usize)>),
    /// These cards have been imported, and may name files that came with them.
    Imported(Vec<Id>),
    Taking(Option<(usize, usize)>),
    /// With the file's name.
    Arrived(Target, Wanted, String, Box<Arrival>),
    Refused(String, Phrase),
    Locked {
        was_wrong: bool,
    },
    Unlock(Option<String>),
    /// The reader has this PDF open.
    Shown(Id),
    /// Its pages and its outline.
    TextRead(Id, Result<(Vec<String>, Vec<Heading>), Phrase>),
    /// The words selected at a place of a source, and where on the screen they were dropped.
    Pin(Id, usize, String, Option<Point>),
    /// Opens a source at these words.
    Seek(Id, usize, String),
    /// From this card to its passage.
    Back(Id),
    /// This card's picture can now be drawn.
    Pictured(Id),
}

pub(crate) fn all(scene: Scene<'_>) -> Vec<&Capture> {
    captures(scene).into_iter().map(Arc::as_ref).filter(|capture| source::is_source(capture)).collect()
}

fn target(cx: &Context, region: Option<(Id, usize)>) -> Target {
    Target { board: cx.doc.id.clone(), in_storage: cx.doc.id_in_storage().cloned(), region }
}

impl Handle<Msg> for Sources {
    fn update(&mut self, cx: &mut Context, msg: Msg) {
        match msg {
            Msg::Offered(region) => {
                if cx.doc.is_scratch() {
                    cx.new_board();
                }
                self.taking = Some((0, 1));
                cx.work_on_documents(Job::Take(target(cx, region)));
            }
            Msg::Imported(cards) => {
                let wanted = arriving::wanted_by(cx.board(), &cards);
                if !wanted.is_empty() {
                    self.taking = Some((0, wanted.len()));
                    cx.work_on_documents(Job::Attach(target(cx, None), wanted));
                }
            }
            Msg::Taking(progress) => {
                self.taking = progress;
                self.report(cx);
            }
            Msg::Arrived(target, _, name, _) if target.board != cx.doc.id => {
                self.refuse(cx, &name, phrase!("source-board-left"))
            }
            Msg::Arrived(target, wanted, name, arrival) => {
                arriving::take(cx, target.region, &wanted.cards, &name, *arrival)
            }
            Msg::Refused(name, why) => self.refuse(cx, &name, why),
            Msg::Locked { was_wrong } => (self.was_wrong, cx.chrome.cover) = (Some(was_wrong), Some(PASSWORD)),
            Msg::Unlock(password) => {
                if self.was_wrong.take().is_some() {
                    cx.chrome.cover.take_if(|cover| *cover == PASSWORD);
                    cx.work_on_documents(Job::Unlock(password));
                }
            }
            Msg::Shown(id) => {
                let unread = find_capture(cx.scene(), &id).and_then(|it| Source::of(it)).filter(|it| it.is_unread);
                if let Some(source) = unread.filter(|_| self.reading.as_ref() != Some(&id)) {
                    self.reading = Some(id.clone());
                    cx.work_on_documents(Job::ReadText(id, source.file));
                }
            }
            Msg::TextRead(id, outcome) => {
                self.reading.take_if(|reading| *reading == id);
                match (find_capture(cx.scene(), &id).cloned(), outcome) {
                    (Some(capture), Ok((pages, outline))) => {
                        cx.doc.keep(Record::Capture(source::with_text(&capture, &pages, outline).into()));
                        cx.save_soon();
                    }
                    (Some(capture), Err(why)) => self.refuse(cx, &capture.title, why),
                    (None, _) => {}
                }
            }
            Msg::Pin(id, place, selected, at) => {
                let at = at.map(|at| cx.camera.to_world(at));
                quoting::pin_selection(cx, &id, place, &selected, at);
            }
            Msg::Seek(id, place, words) => self.seek(cx, id, place, words),
            Msg::Back(card) => {
                let Some(card) = cx.board().card(&card).cloned() else { return };
                match (card.source.as_deref(), card.quote().unwrap_or_default()) {
                    (Some(Provenance::Capture(id, place)), quote) if find_capture(cx.scene(), id).is_some() => {
                        self.seek(cx, id.clone(), *place, markdown::plain(&quote.words));
                    }
                    (_, quote) => cx.inform(phrase!("source-gone", title = quote.title)),
                }
            }
            Msg::Pictured(card) => cx.redraw([&Kind::Card.key(&card)]),
        }
    }
}

impl Sources {
    fn seek(&mut self, cx: &mut Context, id: Id, place: usize, words: String) {
        self.sought = Some((Provenance::Capture(id.clone(), place), words));
        cx.send(captures::Msg::Show(Some(id), Some(place)));
    }

    fn refuse(&mut self, cx: &mut Context, name: &str, why: Phrase) {
        self.refusals.push(phrase!("source-refused", name = markdown::shorten(name, 60), why = why));
        self.report(cx);
    }

    /// The refusals of one batch are told together, at its end.
    fn report(&mut self, cx: &mut Context) {
        cx.withdraw("source-taking");
        match (self.taking, &self.refusals[..]) {
            (Some((done, all)), _) => cx.inform(phrase!("source-taking", number = done + 1, all = all)),
            (None, []) => {}
            (None, [_]) => cx.alert(self.refusals.remove(0)),
            (None, several) => {
                let notice = Notice::error(phrase!("source-several-refused", count = several.len()));
                cx.notify(Notice { details: std::mem::take(&mut self.refusals), ..notice });
            }
        }
    }
}

impl Feature for Sources {
    fn on(&mut self, cx: &mut Context, event: &Event) {
        if let Event::Opened = event {
            self.update(cx, Msg::Unlock(None));
            (self.sought, self.reading) = (None, None);
        }
    }

    fn is_busy(editor: &Editor) -> bool {
        let own = &editor.features.sources;
        own.taking.is_some() && own.was_wrong.is_none() || own.reading.is_some()
    }
}
