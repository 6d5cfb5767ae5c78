//! Starting, pausing and stopping a recording, keeping it through a reload, and making a workflow of it.

use icondata_lu as icon;

use super::pictures::Pictures;
use crate::{
    board::{Time, oldest_first},
    editor::{Editor, chrome::Panel, commands::Command, shelf::Path},
    phrase,
    service::store::{RECORDER, RECORDINGS},
    workflow::{
        Birthplace, MAX_STEPS, Processed, Processing, Workflow, naming,
        recording::{Entry, Recording, Start, masked},
    },
};

pub(super) const EVENTS: &str = "events";
pub(super) const PICTURES: &str = "pictures";
const MAX_EVENTS: usize = 20_000;
const MAX_BYTES: usize = 48 << 20;

fn is_recording(editor: &Editor) -> bool {
    editor.shell.recorder.recording.is_some()
}

pub(in crate::editor) const COMMANDS: &[Command] = &[
    Command::new("record", icon::LuCircleDot, Editor::start_recording)
        .keys(&["Shift+R"])
        .when(|editor| !is_recording(editor) && editor.shell.recorder.processing.is_none()),
    Command::new("record-pause", icon::LuPause, Editor::toggle_pause)
        .switches(|editor| editor.shell.recorder.recording.as_ref().is_some_and(|it| it.is_paused))
        .when(is_recording),
    Command::new("record-stop", icon::LuSquare, Editor::stop_recording).keys(&["Shift+R"]).when(is_recording),
    Command::new("record-discard", icon::LuTrash2, Editor::discard_recording)
        .when(|editor| is_recording(editor) || editor.shell.recorder.processing.is_some()),
];

#[derive(Debug, Default)]
pub struct Recorder {
    pub recording: Option<Recording>,
    /// With when it began.
    pub processing: Option<(Processing, Time)>,
    pub(super) is_private: bool,
    pub(super) pictures: Pictures,
    /// The recording that was under way when the page was last open, while it is being read.
    awaited: Option<Birthplace>,
    chunks: usize,
    bytes: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    /// Makes events of the journal.
    Take,
    Process,
}

pub(in crate::editor) fn update(editor: &mut Editor, msg: Msg) {
    match msg {
        Msg::Take => editor.take_journal(),
        Msg::Process => editor.process(),
    }
}

pub(super) fn path(origin: &Birthplace, part: &str) -> Path {
    [RECORDINGS, origin.board.as_str(), origin.recording.as_str(), part].map(Into::into).into()
}

impl Editor {
    fn start_recording(&mut self) {
        let is_masked = self.shell.settings.masks_recordings;
        let nodes = oldest_first(self.selected_items().into_iter().filter(|item| item.key().kind.is_node()));
        let title = self.doc.summary().title;
        let origin = Birthplace {
            board: self.doc.id.clone(),
            title: if is_masked { masked(&title) } else { title },
            recording: self.new_id(),
        };
        let (corner, selection) =
            (nodes.first().and_then(|it| it.rect()).map(|it| it.min), nodes.iter().map(|it| it.key().id).collect());
        let is_private = self.doc.id_in_storage().is_none();
        self.shell.recorder = Recorder { recording: Some(Recording::default()), is_private, ..Recorder::default() };
        if !is_private {
            let marker = serde_json::to_string(&Birthplace { title: String::new(), ..origin.clone() }).ok();
            self.shelve(vec![RECORDER.into()], "open", marker);
        }
        self.record(vec![Entry::Start(Start { origin, at: self.now, selection, corner, is_masked })]);
        self.picture_board("start");
    }

    pub(super) fn record(&mut self, entries: Vec<Entry>) {
        let recorder = &mut self.shell.recorder;
        let Some(recording) = recorder.recording.as_mut().filter(|_| !entries.is_empty()) else { return };
        let text = serde_json::to_string(&entries).unwrap_or_default();
        entries.into_iter().for_each(|entry| recording.add(entry));
        (recorder.chunks, recorder.bytes) = (recorder.chunks + 1, recorder.bytes + text.len());
        let is_full = recorder.bytes > MAX_BYTES || recording.events.len() > MAX_EVENTS;
        let (path, chunk, is_paused) = (path(&recording.start.origin, EVENTS), recorder.chunks, recording.is_paused);
        if !recorder.is_private {
            // Another tab may be adding to it too.
            let name = format!("{chunk:08}{}", self.new_id());
            self.shelve(path, &name, Some(text));
        }
        self.shell.journal = if is_paused { None } else { Some(self.shell.journal.take().unwrap_or_default()) };
        if is_full && !is_paused {
            self.record(vec![Entry::Paused(true)]);
            self.alert(phrase!("limit-recording"));
        }
    }

    fn toggle_pause(&mut self) {
        self.take_journal();
        self.record(self.shell.recorder.recording.iter().map(|it| Entry::Paused(!it.is_paused)).collect());
    }

    pub(in crate::editor) fn recorder_read(&mut self, texts: &[String]) {
        let origin = texts.first().and_then(|text| serde_json::from_str::<Birthplace>(text).ok());
        if let Some(origin) = origin.filter(|_| !is_recording(self)) {
            self.read_shelf(path(&origin, EVENTS));
            self.shell.recorder.awaited = Some(origin);
        }
    }

    pub(in crate::editor) fn recording_read(&mut self, read: &Path, texts: &[String]) {
        let [_, _, id, part] = &read[..] else { return };
        if part == PICTURES {
            let shots = texts.iter().filter_map(|text| serde_json::from_str(text).ok());
            return shots.for_each(|shot| self.show_shot(id.as_str().into(), shot));
        }
        let mut recording = Recording::default();
        let entries = texts.iter().filter_map(|text| serde_json::from_str::<Vec<Entry>>(text).ok());
        entries.flatten().for_each(|entry| recording.add(entry));
        if self.shell.recorder.awaited.take_if(|origin| path(origin, EVENTS) == *read).is_none() {
            self.shell.workflows.traces.entry(id.as_str().into()).or_default().events = recording.events;
            self.shell.workflows.revision += 1;
        } else if recording.start.at == 0 {
            self.shelve(vec![RECORDER.into()], "open", None);
        } else {
            self.shell.journal = (!recording.is_paused).then(Vec::new);
            let (chunks, bytes) = (texts.len(), texts.iter().map(String::len).sum());
            self.shell.recorder = Recorder { recording: Some(recording), chunks, bytes, ..Recorder::default() };
        }
    }

    pub(super) fn erase_recording(&mut self, origin: &Birthplace, is_private: bool) {
        self.shell.workflows.traces.remove(&origin.recording);
        for part in [EVENTS, PICTURES].into_iter().filter(|_| !is_private) {
            self.shelve(path(origin, part), "", None);
        }
    }

    fn discard_recording(&mut self) {
        let Recorder { recording, processing, is_private, .. } = std::mem::take(&mut self.shell.recorder);
        self.shell.journal = None;
        if let Some(recording) = recording.or(processing.map(|(processing, _)| processing.recording)) {
            self.erase_recording(&recording.start.origin, is_private);
        }
        if !is_private {
            self.shelve(vec![RECORDER.into()], "open", None);
        }
    }

    fn stop_recording(&mut self) {
        self.take_journal();
        self.picture_board("end");
        self.shell.journal = None;
        let recorder = &mut self.shell.recorder;
        recorder.processing = recorder.recording.take().map(|recording| (Processing::new(recording), self.now));
        self.shell.chrome.panel = Some(Panel::Workflows);
        self.after(0, Msg::Process);
    }

    /// In whole seconds, going by the pace so far.
    pub fn processing_time_left(&self) -> Option<u32> {
        let (processing, since) = self.shell.recorder.processing.as_ref()?;
        let (done, spent) = (processing.progress(), self.now.saturating_sub(*since) as f64);
        (done > 0.0).then(|| (spent * (1.0 - done) / done / 1e3).ceil().max(1.0) as u32)
    }

    fn process(&mut self) {
        let recorder = &mut self.shell.recorder;
        let Some((processing, _)) = &mut recorder.processing else { return };
        let Some(Processed { as_recorded, optimised: mut steps }) = processing.advance() else {
            return self.after(0, Msg::Process);
        };
        let (recording, is_private) = (std::mem::take(&mut processing.recording), recorder.is_private);
        recorder.processing = None;
        let left_out = steps.drain(steps.len().min(MAX_STEPS)..).len();
        let all = self.workflows();
        let taken: Vec<&str> = all.iter().map(|it| it.name.as_str()).collect();
        let names = naming::propose(&recording, &steps, self.local(self.now), self.lang(), &taken);
        let (name, class) = (names.first().cloned().unwrap_or_default(), naming::classify(&recording, &steps));
        let origin = Some(recording.start.origin.clone());
        self.shell.workflows.traces.entry(recording.start.origin.recording).or_default().events = recording.events;
        let workflow = self.add_workflow(Workflow { name, class, steps, origin, is_private, ..Workflow::default() });
        self.shell.workflows.fresh = Some((names, as_recorded.len()));
        if !is_private {
            self.shelve(vec![RECORDER.into()], "open", None);
        }
        match left_out {
            0 => self.inform(phrase!("workflow-processed", count = workflow.steps.len())),
            _ => self.alert(phrase!("workflow-cut", count = left_out)),
        }
    }
}
