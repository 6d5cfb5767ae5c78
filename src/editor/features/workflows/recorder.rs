//! Starting, pausing and stopping a recording, keeping it through a reload, and making a workflow of it.

use super::{Workflows, Workshop, pictures::Pictures};
use crate::{
    board::{Time, oldest_first},
    editor::{
        kernel::{Context, Handle, chrome::Panel},
        services::shelf::Path,
    },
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

impl Recorder {
    /// In whole seconds, going by the pace so far.
    pub(crate) fn time_left(&self, now: Time) -> Option<u32> {
        let (processing, since) = self.processing.as_ref()?;
        let done = processing.progress();
        let spent = now.saturating_sub(*since) as f64;
        (done > 0.0).then(|| (spent * (1.0 - done) / done / 1e3).ceil().max(1.0) as u32)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    /// Makes events of the journal.
    Take,
    Process,
}

impl Handle<Msg> for Workshop<'_> {
    fn update(&mut self, cx: &mut Context, msg: Msg) {
        match msg {
            Msg::Take => self.take_journal(cx),
            Msg::Process => self.process(cx),
        }
    }
}

pub(super) fn path(origin: &Birthplace, part: &str) -> Path {
    [RECORDINGS, origin.board.as_str(), origin.recording.as_str(), part].map(Into::into).into()
}

impl Workshop<'_> {
    pub(super) fn start_recording(&mut self, cx: &mut Context) {
        let is_masked = cx.settings.masks_recordings;
        let nodes = oldest_first(cx.scene().selected_items().into_iter().filter(|item| item.key().kind.is_node()));
        let title = cx.doc.summary().title;
        let origin = Birthplace {
            board: cx.doc.id.clone(),
            title: if is_masked { masked(&title) } else { title },
            recording: cx.new_id(),
        };
        let corner = nodes.first().and_then(|it| it.rect()).map(|it| it.min);
        let selection = nodes.iter().map(|it| it.key().id).collect();
        let is_private = cx.doc.id_in_storage().is_none();
        *self.recorder = Recorder { recording: Some(Recording::default()), is_private, ..Recorder::default() };
        if !is_private {
            let marker = serde_json::to_string(&Birthplace { title: String::new(), ..origin.clone() }).ok();
            cx.shelve(vec![RECORDER.into()], "open", marker);
        }
        self.record(cx, vec![Entry::Start(Start { origin, at: cx.now, selection, corner, is_masked })]);
        self.picture_board(cx, "start");
    }

    pub(super) fn record(&mut self, cx: &mut Context, entries: Vec<Entry>) {
        let recorder = &mut *self.recorder;
        let Some(recording) = recorder.recording.as_mut().filter(|_| !entries.is_empty()) else { return };
        let text = serde_json::to_string(&entries).unwrap_or_default();
        for entry in entries {
            recording.add(entry);
        }
        recorder.chunks += 1;
        recorder.bytes += text.len();
        let is_full = recorder.bytes > MAX_BYTES || recording.events.len() > MAX_EVENTS;
        let path = path(&recording.start.origin, EVENTS);
        let chunk = recorder.chunks;
        let is_paused = recording.is_paused;
        if !recorder.is_private {
            // Another tab may be adding to it too.
            let name = format!("{chunk:08}{}", cx.new_id());
            cx.shelve(path, &name, Some(text));
        }
        cx.keep_journal(!is_paused);
        if is_full && !is_paused {
            self.record(cx, vec![Entry::Paused(true)]);
            cx.alert(phrase!("limit-recording"));
        }
    }

    pub(super) fn toggle_pause(&mut self, cx: &mut Context) {
        self.take_journal(cx);
        self.record(cx, self.recorder.recording.iter().map(|it| Entry::Paused(!it.is_paused)).collect());
    }

    pub(super) fn recorder_read(&mut self, cx: &mut Context, texts: &[String]) {
        let origin = texts.first().and_then(|text| serde_json::from_str::<Birthplace>(text).ok());
        if let Some(origin) = origin.filter(|_| self.recorder.recording.is_none()) {
            cx.read_shelf(path(&origin, EVENTS));
            self.recorder.awaited = Some(origin);
        }
    }

    pub(super) fn recording_read(&mut self, cx: &mut Context, read: &Path, texts: &[String]) {
        let [_, _, id, part] = &read[..] else { return };
        if part == PICTURES {
            let shots = texts.iter().filter_map(|text| serde_json::from_str(text).ok());
            for shot in shots {
                self.workflows.show_shot(id.as_str().into(), shot);
            }
            return;
        }
        let mut recording = Recording::default();
        let entries = texts.iter().filter_map(|text| serde_json::from_str::<Vec<Entry>>(text).ok());
        for entry in entries.flatten() {
            recording.add(entry);
        }
        if self.recorder.awaited.take_if(|origin| path(origin, EVENTS) == *read).is_none() {
            self.workflows.traces.entry(id.as_str().into()).or_default().events = recording.events;
            self.workflows.revision += 1;
        } else if recording.start.at == 0 {
            cx.shelve(vec![RECORDER.into()], "open", None);
        } else {
            cx.keep_journal(!recording.is_paused);
            let chunks = texts.len();
            let bytes = texts.iter().map(String::len).sum();
            *self.recorder = Recorder { recording: Some(recording), chunks, bytes, ..Recorder::default() };
        }
    }

    pub(super) fn discard_recording(&mut self, cx: &mut Context) {
        let Recorder { recording, processing, is_private, .. } = std::mem::take(&mut *self.recorder);
        cx.keep_journal(false);
        if let Some(recording) = recording.or(processing.map(|(processing, _)| processing.recording)) {
            self.workflows.erase_recording(cx, &recording.start.origin, is_private);
        }
        if !is_private {
            cx.shelve(vec![RECORDER.into()], "open", None);
        }
    }

    pub(super) fn stop_recording(&mut self, cx: &mut Context) {
        self.take_journal(cx);
        self.picture_board(cx, "end");
        cx.keep_journal(false);
        let recorder = &mut *self.recorder;
        recorder.processing = recorder.recording.take().map(|recording| (Processing::new(recording), cx.now));
        cx.chrome.panel = Some(Panel::Workflows);
        cx.after(0, Msg::Process);
    }

    fn process(&mut self, cx: &mut Context) {
        let recorder = &mut *self.recorder;
        let Some((processing, _)) = &mut recorder.processing else { return };
        let Some(Processed { as_recorded, optimised: mut steps }) = processing.advance() else {
            return cx.after(0, Msg::Process);
        };
        let recording = std::mem::take(&mut processing.recording);
        let is_private = recorder.is_private;
        recorder.processing = None;
        let left_out = steps.drain(steps.len().min(MAX_STEPS)..).len();
        let all = self.workflows.workflows(cx.scene());
        let taken: Vec<&str> = all.iter().map(|it| it.name.as_str()).collect();
        let names = naming::propose(&recording, &steps, self.workflows.local(cx.now), cx.lang(), &taken);
        let name = names.first().cloned().unwrap_or_default();
        let class = naming::classify(&recording, &steps);
        let origin = Some(recording.start.origin.clone());
        self.workflows.traces.entry(recording.start.origin.recording).or_default().events = recording.events;
        let mut workflow = Workflow { name, class, steps, origin, is_private, ..Workflow::default() };
        workflow.ask_for_masked_words(&cx.say(&phrase!("parameter-stem")));
        let workflow = self.workflows.add_workflow(cx, workflow);
        self.workflows.fresh = Some((names, as_recorded.len()));
        if !is_private {
            cx.shelve(vec![RECORDER.into()], "open", None);
        }
        match left_out {
            0 => cx.inform(phrase!("workflow-processed", count = workflow.steps.len())),
            _ => cx.alert(phrase!("workflow-cut", count = left_out)),
        }
    }
}

impl Workflows {
    pub(super) fn erase_recording(&mut self, cx: &mut Context, origin: &Birthplace, is_private: bool) {
        self.traces.remove(&origin.recording);
        for part in [EVENTS, PICTURES].into_iter().filter(|_| !is_private) {
            cx.shelve(path(origin, part), "", None);
        }
    }
}
