//! What the Insight panel does: pointing at the cards behind a figure, and reporting on request.

use icondata_lu as icon;

use super::{Editor, chrome::Panel, commands::Command};
use crate::{
    analysis::{activity::Event, attractors::Attractor},
    board::{Id, Key, Kind, Rect},
};

/// The arrows pass over many cards on the way to one. It counts as selected once they have stayed this long.
const DWELL_MILLIS: u32 = 800;

pub(super) const COMMANDS: &[Command] = &[
    Command::new("insight", icon::LuActivity, |editor| editor.shell.chrome.panel = Some(Panel::Insight))
        .keys(&["Shift+I"]),
    Command::new("detect-attractors", icon::LuMagnet, Editor::detect_attractors),
    Command::new("badges", icon::LuBadge, |editor| editor.configure(|settings| settings.hides_badges ^= true))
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
    owes_report: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    /// The panel has come into view.
    Shown,
    Point(Option<Topic>),
    /// Something happened that the analysis should remember.
    Log(Event),
    /// Time is up for the selection of this revision.
    Dwelt(u64),
}

pub(super) fn update(editor: &mut Editor, msg: Msg) {
    match msg {
        Msg::Shown => editor.analyse_soon(),
        Msg::Point(topic) => {
            editor.point_at(topic);
            let lit = editor.view.spotlight.iter().flat_map(|lit| lit.iter());
            Rect::enclosing(lit.filter_map(|card| editor.board().node_rect(card)))
                .into_iter()
                .for_each(|all| editor.make_readable(all));
        }
        Msg::Log(event) => editor.log(event),
        Msg::Dwelt(revision) => {
            let selection = &editor.view.selection;
            selection
                .cursor()
                .filter(|_| selection.revision() == revision)
                .cloned()
                .iter()
                .for_each(|key| editor.note_selected(key));
        }
    }
}

impl Editor {
    pub fn cards_behind(&self, topic: &Topic) -> Vec<Id> {
        let analysis = &self.view.insight.analysis;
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

    pub(super) fn point_at(&mut self, topic: Option<Topic>) {
        if topic.is_some() || self.view.observations.topic.is_some() {
            self.light(topic.as_ref().map(|topic| self.cards_behind(topic)).unwrap_or_default());
            self.view.observations.topic = topic.filter(|_| self.view.spotlight.is_some());
        }
    }

    /// The attractor whose badges a card wears.
    pub fn badges_of(&self, card: &Id) -> Option<&Attractor> {
        self.view
            .insight
            .analysis
            .attractors
            .iter()
            .find(|it| it.card == *card)
            .filter(|_| !self.shell.settings.hides_badges && !self.is_mirroring())
    }

    pub(super) fn note_selected(&mut self, key: &Key) {
        if key.kind == Kind::Card && self.view.selection.contains(key) {
            self.dispatch(Msg::Log(Event::Selected(key.id.clone())).into());
        }
    }

    pub(super) fn note_selected_if_it_lasts(&mut self) {
        self.after(DWELL_MILLIS, Msg::Dwelt(self.view.selection.revision()));
    }

    fn detect_attractors(&mut self) {
        self.view.observations.owes_report = true;
        self.analyse_soon();
    }

    pub(super) fn observe_analysis(&mut self) {
        self.point_at(self.view.observations.topic.clone());
        if !self.view.insight.is_busy() && std::mem::take(&mut self.view.observations.owes_report) {
            self.inform(self.view.insight.analysis.attractor_report());
        }
    }
}
