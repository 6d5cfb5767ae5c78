//! On a large board, steers the links round the cards where the view has come to rest.

use crate::editor::kernel::{Context, Event, Feature, Handle, commands::Row};

const REST_MILLIS: u32 = 150;
/// From further off, no line can be followed among so many.
const MIN_ZOOM: f64 = 0.25;
/// In screen pixels around the view, so that a short pan finds its links steered.
const MARGIN: f64 = 400.0;

type Command = Row<fn(&mut Detours, &mut Context)>;

pub(crate) const COMMANDS: &[Command] = &[];

#[derive(Debug, Default)]
pub(crate) struct Detours {
    is_waiting: bool,
    has_moved_since: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Msg {
    Rested,
}

impl Detours {
    fn wait(&mut self, cx: &mut Context) {
        if !cx.spatial.is_all_steered() && cx.camera.zoom >= MIN_ZOOM && !std::mem::replace(&mut self.is_waiting, true)
        {
            cx.after(REST_MILLIS, Msg::Rested);
        }
    }
}

impl Handle<Msg> for Detours {
    fn update(&mut self, cx: &mut Context, Msg::Rested: Msg) {
        self.is_waiting = false;
        if std::mem::take(&mut self.has_moved_since) || cx.camera.zoom < MIN_ZOOM {
            return self.wait(cx);
        }
        let region = cx.camera.visible().grow(MARGIN / cx.camera.zoom);
        if let Some(redrawn) = cx.spatial.steer_within(cx.doc.board(), region) {
            cx.damage.note(redrawn);
            self.wait(cx);
        }
    }
}

impl Feature for Detours {
    fn on(&mut self, cx: &mut Context, event: &Event) {
        if matches!(event, Event::Opened | Event::Changed | Event::ViewMoved) {
            self.has_moved_since = self.is_waiting && matches!(event, Event::ViewMoved);
            self.wait(cx);
        }
    }
}
