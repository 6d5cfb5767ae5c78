//! Writing the memo, by itself or with a model, editing it and handing it over.

mod by_model;

use icondata_lu as icon;

use crate::{
    board::{Change, Op, Origin, Synthesis},
    deciding::memo::{self, Draft, Length, MEMO, Memo, assemble, fingerprint},
    editor::{
        features::decide,
        kernel::{
            Context, Event, Feature, Handle, Scene,
            chrome::Panel,
            commands::{Row, command},
            copies::Clip,
        },
    },
    formats::synthesis,
    phrase,
};

pub(crate) const PANEL: Panel = Panel::Named("write-memo");

type Command = Row<fn(&mut Memos, &mut Context)>;

pub(crate) const COMMANDS: &[Command] = &[Command::new("write-memo", icon::LuFileText, |_, cx| show(cx))];

#[derive(Debug, Default)]
pub(crate) struct Memos {
    /// The field that was last typed in, and its undo step.
    typing: Option<(Part, u64)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Part {
    Title,
    Audience,
    Text,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Msg {
    Type(Part, String),
    Length(Length),
    Assemble,
    AskModel,
    Copy,
    SaveMarkdown,
}

/// What would be assembled now.
fn draft(scene: Scene, length: Length) -> Draft {
    let draft = assemble(&decide::sheet(scene), length, scene.lang());
    Draft {
        title: Some(draft.title.clone()).filter(|it| !it.trim().is_empty()).unwrap_or_else(|| scene.title()),
        ..draft
    }
}

fn basis(scene: Scene) -> String {
    fingerprint(&draft(scene, Length::Full).text)
}

/// The board's memo. Until the user touches it, it is not stored, and follows the board and the decision.
pub(crate) fn current(scene: Scene) -> Synthesis {
    let unstored = || written(scene, draft(scene, Length::default()), Memo::default(), Origin::Builtin);
    memo::stored(scene.board()).map_or_else(unstored, |stored| Synthesis::clone(stored))
}

/// Whether the decision or the points have changed since it was written.
pub(crate) fn is_stale(scene: Scene) -> bool {
    memo::stored(scene.board()).map(|it| Memo::of(it).from).is_some_and(|from| !from.is_empty() && from != basis(scene))
}

fn written(scene: Scene, Draft { title, text, cards }: Draft, about: Memo, origin: Origin) -> Synthesis {
    let about = Memo { day: scene.today(), written: fingerprint(&text), from: basis(scene), ..about };
    let stored = memo::stored(scene.board());
    let (id, order) = stored.map_or((MEMO.into(), scene.board().last_order() + 1), |it| (it.id.clone(), it.order));
    let title = stored.map_or(title.into(), |it| it.title.clone());
    let created = stored.map_or(scene.now(), |it| it.created);
    about.put_in(Synthesis { id, order, title, text: text.into(), cards, created, origin, ..Synthesis::default() })
}

/// A memo that the user has edited is not written over: it moves to the syntheses.
fn replace(cx: &mut Context, draft: Draft, about: Memo, origin: Origin) {
    let mut change = Change::from(Op::Put(written(cx.scene(), draft, about, origin).into()));
    let edited = memo::stored(cx.board()).filter(|it| memo::is_edited(it)).cloned();
    if let Some(edited) = &edited {
        let title = cx.say(&phrase!("memo-earlier", title = &*edited.title)).into();
        let (id, order, unknown) = (cx.new_id(), cx.board().last_order() + 1, Default::default());
        change.put(Synthesis { id, order, title, unknown, ..Synthesis::clone(edited) });
    }
    if cx.commit(change) && edited.is_some() {
        cx.offer(phrase!("memo-earlier-kept"), command!("undo"));
    }
}

/// One that Kairos assembled and nobody edited is brought up to date.
fn show(cx: &mut Context) {
    cx.chrome.panel = Some(PANEL);
    let is_untouched = memo::stored(cx.board()).is_some_and(|it| it.origin == Origin::Builtin && !memo::is_edited(it));
    if is_untouched && is_stale(cx.scene()) {
        cx.send(Msg::Assemble);
    }
}

impl Handle<Msg> for Memos {
    fn update(&mut self, cx: &mut Context, msg: Msg) {
        let memo = current(cx.scene());
        let (about, for_readers) = (Memo::of(&memo), || memo::for_readers(&memo, cx.lang()));
        match msg {
            Msg::Type(part, text) => {
                let typed = match part {
                    Part::Title => Synthesis { title: text.into(), ..memo },
                    Part::Text => Synthesis { text: text.into(), ..memo },
                    Part::Audience => Memo { audience: text, ..about }.put_in(memo),
                };
                let last = self.typing.take().filter(|(last, _)| *last == part).map(|(_, step)| step);
                self.typing = cx.commit_typing(Op::Put(typed.into()).into(), last).map(|step| (part, step));
            }
            Msg::Length(length) if memo.origin == Origin::Builtin && !memo::is_edited(&memo) => {
                replace(cx, draft(cx.scene(), length), Memo { length, ..about }, Origin::Builtin);
            }
            Msg::Length(length) => {
                cx.commit(Op::Put(Memo { length, ..about }.put_in(memo).into()).into());
                cx.inform(phrase!("memo-length-later"));
            }
            Msg::Assemble => replace(cx, draft(cx.scene(), about.length), about, Origin::Builtin),
            Msg::AskModel => by_model::ask(cx, &about),
            Msg::Copy => {
                let memo = for_readers();
                cx.put_on_clipboard(Clip {
                    text: synthesis::as_markdown(&memo),
                    html: synthesis::as_html(&memo),
                    ..Clip::default()
                });
                cx.inform(phrase!("memo-copied"));
            }
            Msg::SaveMarkdown => {
                let text = synthesis::as_markdown(&for_readers());
                cx.download_as(&memo.title, "md", text);
            }
        }
    }
}

impl Feature for Memos {
    fn on(&mut self, cx: &mut Context, event: &Event) {
        match event {
            Event::Opened => *self = Self::default(),
            Event::CallResumed => by_model::resume(cx),
            _ => {}
        }
    }
}
