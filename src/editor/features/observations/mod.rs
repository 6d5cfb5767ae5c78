//! What the Insight panel does: pointing at the cards behind a figure, and reporting on request.

use icondata_lu as icon;

use crate::{
    analysis::{activity, attractors::Attractor},
    board::{Id, Key, Kind, Rect},
    editor::kernel::{Context, Event, Feature, Handle, Scene, chrome::Panel, commands::Row},
    service::Ticket,
};

/// The arrows pass over many cards on the way to one. It counts as selected once they have stayed this long.
const DWELL_MILLIS: u32 = 800;

type Command = Row<fn(&mut Observations, &mut Context)>;

pub(crate) const COMMANDS: &[Command] = &[
    Command::new("insight", icon::LuActivity, |_, cx| cx.chrome.panel = Some(Panel::Insight)).keys(&["Shift+I"]),
    Command::new("detect-attractors", icon::LuMagnet, Observations::detect_attractors),
    Command::new("badges", icon::LuBadge, |_, cx| cx.configure(|settings| settings.hides_badges ^= true))
        .switches(|editor| !editor.shell.settings.hides_badges),
];

#[derive(Clone, Debug, PartialEq)]
pub enum Topic {
    Signal(&'static str),
    Loops,
    /// By its place in the analysis.
    Gap(usize),
}

#[derive(Debug, Default)]
pub struct Observations {
    /// What the spotlight is on.
    pub topic: Option<Topic>,
    /// Of the last time that it was this panel that moved the spotlight.
    spotlit: Ticket,
    owes_report: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    /// The panel has come into view.
    Shown,
    Point(Option<Topic>),
    /// Something happened that the analysis should remember.
    Log(activity::Event),
    /// Time is up for the selection of this revision.
    Dwelt(u64),
}

impl Handle<Msg> for Observations {
    fn update(&mut self, cx: &mut Context, msg: Msg) {
        match msg {
            Msg::Shown => cx.analyse_soon(),
            Msg::Point(None) => self.point_at(cx, None),
            Msg::Point(topic) => {
                self.point_at(cx, topic);
                let lit = cx.spotlight.iter().flat_map(|lit| lit.iter());
                if let Some(all) = Rect::enclosing(lit.filter_map(|card| cx.board().node_rect(card))) {
                    cx.make_readable(all);
                }
            }
            Msg::Log(event) => cx.log(event),
            Msg::Dwelt(revision) => {
                let selection = &*cx.selection;
                if let Some(key) = &selection.cursor().filter(|_| selection.revision() == revision).cloned() {
                    note_selected(cx, key);
                }
            }
        }
    }
}

pub(crate) fn cards_behind(scene: Scene, topic: &Topic) -> Vec<Id> {
    let analysis = &scene.insight().analysis;
    match topic {
        Topic::Signal(name) => analysis.signal(name).map(|finding| finding.cards.clone()).unwrap_or_default(),
        Topic::Loops => analysis.looped.clone(),
        Topic::Gap(place) => analysis
            .gaps
            .iter()
            .flatten()
            .nth(*place)
            .into_iter()
            .flatten()
            .flat_map(|side| side.cards.clone())
            .collect(),
    }
}

impl Observations {
    fn point_at(&mut self, cx: &mut Context, topic: Option<Topic>) {
        if topic.is_some() || self.topic.is_some() {
            self.spotlit =
                cx.spotlight_on(topic.as_ref().map(|topic| cards_behind(cx.scene(), topic)).unwrap_or_default());
            self.topic = topic.filter(|_| cx.spotlight.is_some());
        }
    }

    fn detect_attractors(&mut self, cx: &mut Context) {
        self.owes_report = true;
        cx.analyse_soon();
    }

    fn observe_analysis(&mut self, cx: &mut Context) {
        self.point_at(cx, self.topic.clone());
        if !cx.insight.is_busy() && std::mem::take(&mut self.owes_report) {
            cx.inform(cx.insight.analysis.attractor_report());
        }
    }
}

/// The attractor whose badges a card wears.
pub(crate) fn badges_of<'a>(scene: Scene<'a>, card: &Id) -> Option<&'a Attractor> {
    scene
        .insight()
        .analysis
        .attractors
        .iter()
        .find(|it| it.card == *card)
        .filter(|_| !scene.settings().hides_badges && !scene.is_mirroring())
}

fn note_selected(cx: &mut Context, key: &Key) {
    if key.kind == Kind::Card && cx.selection.contains(key) {
        cx.log(activity::Event::Selected(key.id.clone()));
    }
}

impl Feature for Observations {
    fn on(&mut self, cx: &mut Context, event: &Event) {
        match event {
            Event::Opened => *self = Observations::default(),
            Event::Spotlit(ticket) if *ticket > self.spotlit => self.topic = None,
            Event::Clicked(key) => note_selected(cx, key),
            Event::Walked => cx.after(DWELL_MILLIS, Msg::Dwelt(cx.selection.revision())),
            Event::Analysed => self.observe_analysis(cx),
            _ => {}
        }
    }
}
