//! The way of a message through the editor, and of all that it sets off.

use super::{
    Editor, Effect, Msg, features,
    kernel::{
        Event, Queued,
        commands::{self, Command},
        journal::Noted,
    },
    released::{self, modules::on_demand},
};

const PATIENCE_MILLIS: u32 = 100;

/// The features and most services are not in the first download.
#[derive(Debug, Default)]
pub(super) struct Download {
    /// Nothing else leads to their code, so the page can fetch it later.
    deliver: Option<fn(&mut Editor, Queued)>,
    has_put_off_command: bool,
}

impl Editor {
    /// Brings in the features.
    pub fn complete(&mut self) {
        self.download.deliver = Some(|editor, queued| match queued {
            Queued::Msg(msg) => released::deliver_on_demand(editor, msg),
            Queued::Event(event) => features::announce(editor, &event),
        });
    }

    /// Whether the user has asked for something that may take their next keys, and whose code has not come.
    pub fn awaits_code(&self) -> bool {
        let chrome = &self.shell.chrome;
        let is_asked_for = self.download.has_put_off_command || chrome.dialog.is_some() || chrome.menu.is_some();
        self.download.deliver.is_none() && is_asked_for
    }

    pub(super) fn handle(&mut self, msg: Msg) -> Vec<Effect> {
        let camera = self.view.camera;
        self.context().note_input(&msg);
        self.work_off(Queued::Msg(msg));
        self.work_off(Queued::Event(Event::Settled));
        if self.view.camera != camera {
            self.work_off(Queued::Event(Event::ViewMoved));
        }
        std::mem::take(&mut self.workings.effects)
    }

    /// Delivers this, then whatever is sent or announced meanwhile, in order.
    fn work_off(&mut self, first: Queued) {
        self.deliver(first);
        while let Some(next) = self.workings.queue.pop_front() {
            self.deliver(next);
        }
    }

    fn deliver(&mut self, queued: Queued) {
        let left = match queued {
            Queued::Msg(msg) => released::deliver_at_start(self, msg).map(Queued::Msg),
            event => Some(event),
        };
        match (left, self.download.deliver) {
            (None, _) => {}
            (Some(queued), Some(deliver)) => deliver(self, queued),
            (Some(Queued::Msg(msg)), None) => self.put_off(msg),
            // No feature has any state yet to bring in step.
            (Some(Queued::Event(_)), None) => {}
        }
    }

    fn put_off(&mut self, msg: Msg) {
        if let Msg::OnDemand(on_demand::Msg(name)) = msg {
            self.download.has_put_off_command |= commands::find(name).is_some_and(|command| command.ends_typing);
        }
        self.workings.effects.push(Effect::WhenComplete(msg));
    }

    pub(super) fn run_command(&mut self, msg: commands::Msg) {
        let (name, chord) = match msg {
            commands::Msg::Run(name) => (name, String::new()),
            commands::Msg::Press(name, chord) => (name, chord),
        };
        let Some(command) = commands::find(name) else { return };
        if command.can_run(self) {
            self.context().note(|| Noted::Command(name, chord));
        }
        if command.ends_typing {
            self.context().finish_typing();
        }
        if features::is_at_start(name) {
            self.perform(command, features::run_at_start);
        } else if command.can_run(self) {
            self.context().send(on_demand::Msg(name));
        }
    }

    pub(super) fn run_on_demand(&mut self, on_demand::Msg(name): on_demand::Msg) {
        let Some(command) = commands::find(name) else { return };
        // This typing began while the code was on its way. Ended now, its next keys would be taken for shortcuts.
        if command.ends_typing && self.view.typing.is_some() {
            self.context().after(PATIENCE_MILLIS, on_demand::Msg(name));
        } else {
            self.perform(command, features::run_on_demand);
        }
    }

    fn perform(&mut self, command: &Command, run: fn(&mut Self, &str)) {
        if command.can_run(self) {
            self.context().rewind_drag();
            let menu = self.shell.chrome.menu;
            run(self, command.name);
            // The menu that it came from closes; one that it opened stays.
            self.shell.chrome.menu.take_if(|open| Some(*open) == menu);
        }
    }
}
