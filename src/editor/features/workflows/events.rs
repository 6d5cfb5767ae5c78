//! Makes a recording's events of what the journal has noted, each with its target.

use super::Workshop;
use crate::{
    assistant::{Ask, Task},
    board::{Diff, Id, Item, Kind, Rect, Set},
    editor::kernel::{Context, Scene, commands, journal::Noted},
    i18n::Phrase,
    text::markdown,
    workflow::recording::{self, Cause, Deed, Entry, Event, Touch, masked, masked_item},
};

/// A change of more than this is no part of a routine, and would be slow to keep.
const MAX_TOUCHES: usize = 2_000;
const MAX_TYPED_CHARS: usize = 2_000;

/// The recorder's own controls, and the way to the settings and the keys.
fn is_unrecorded(command: &str) -> bool {
    command.starts_with("record") || matches!(command, "settings" | "templates" | "test-connection" | "backup-sealed")
}

/// The cards and groups that a touch is about, or at the ends of.
fn nodes_of((before, after): &Touch) -> impl Iterator<Item = Id> {
    [before, after].into_iter().flatten().flat_map(|item| match item {
        Item::Link(link) => vec![link.from.clone(), link.to.clone()],
        node => Vec::from_iter(node.key().kind.is_node().then(|| node.key().id)),
    })
}

impl Workshop<'_> {
    pub(super) fn take_journal(&mut self, cx: &mut Context) {
        let notes = cx.take_notes();
        if notes.is_empty() || self.recorder.recording.as_ref().is_none_or(|it| it.start.origin.board != cx.doc.id) {
            return;
        }
        let mut events: Vec<Event> = Vec::new();
        let mut cause = Cause::Hand;
        let mut event = Event { at: cx.now, command: "control".into(), ..Event::default() };
        let mut is_pending = false;
        for note in notes {
            let (deed, typed) = match note {
                Noted::Command(name, key) => {
                    event.command = name.into();
                    event.key = key;
                    is_pending = !is_unrecorded(name);
                    continue;
                }
                Noted::Cause(noted) => {
                    cause = noted;
                    continue;
                }
                Noted::Searched(query) => (Deed::Searched(query.clone()), query),
                Noted::Asked(ask) => match &ask.task {
                    Task::Brief(_) => continue,
                    Task::Operate => (Deed::Asked(ask.clone()), ask.instruction),
                    Task::Chat(exchange) => (Deed::Other, exchange.message.clone()),
                    _ => (Deed::Other, String::new()),
                },
                Noted::Changed(diff, number) => {
                    let mut written =
                        diff.steps().iter().filter(|_| event.command == "type").filter_map(|it| it.after.as_ref());
                    let typed = written.next_back().map(|item| item.text().to_string()).unwrap_or_default();
                    (change_as_deed(cx, &diff, number, std::mem::take(&mut cause)), typed)
                }
            };
            events.push(Event { deed, typed: markdown::head(&typed, MAX_TYPED_CHARS).into(), ..event.clone() });
            is_pending = false;
        }
        if is_pending {
            let deed = if event.command.starts_with("export-") { Deed::Other } else { Deed::Looked };
            events.push(Event { deed, ..event });
        }
        let known = self.strangers_in(cx.scene(), &events);
        let events: Vec<_> = events.into_iter().map(|event| Entry::Event(self.aimed(cx, event))).collect();
        let entries = known.into_iter().chain(events);
        let is_masked = self.recorder.recording.as_ref().is_some_and(|it| it.start.is_masked);
        self.record(cx, entries.map(|entry| if is_masked { masked_entry(entry) } else { entry }).collect());
    }

    /// The cards and groups from before the recording that these events are the first to touch.
    fn strangers_in(&self, scene: Scene, events: &[Event]) -> Vec<Entry> {
        let Some(recording) = &self.recorder.recording else { return Vec::new() };
        let mut named = Vec::new();
        let mut met = Vec::new();
        let mut made = Set::default();
        let mut placed = Set::default();
        for event in events {
            match &event.deed {
                Deed::Asked(ask) => named.extend(ask.selection.iter().take(MAX_TOUCHES).cloned()),
                Deed::Changed { cause: Cause::Layout(nodes), .. } => {
                    named.extend(nodes.iter().take(MAX_TOUCHES).cloned())
                }
                Deed::Changed { touches, held, .. } => {
                    named.extend(
                        touches.iter().flat_map(nodes_of).chain(held.iter().flat_map(|(_, inside)| inside.clone())),
                    );
                    for (before, after) in touches {
                        let Some(key) =
                            before.as_ref().or(after.as_ref()).map(Item::key).filter(|it| it.kind.is_node())
                        else {
                            continue;
                        };
                        if !recording.has_seen(&key.id) && placed.insert(key.id.clone()) {
                            met.extend(before.clone());
                            made.extend(before.is_none().then_some(key.id));
                        }
                    }
                }
                _ => {}
            }
        }
        let unchanged = named.into_iter().filter(|id| !recording.has_seen(id) && placed.insert(id.clone()));
        met.extend(unchanged.filter_map(|id| scene.board().item(&scene.board().node_key(&id)?)));
        recording.get_to_know(met, &made, scene.board()).into_iter().map(Entry::Known).collect()
    }

    /// With its target, of which a picture is ordered.
    fn aimed(&mut self, cx: &mut Context, event: Event) -> Event {
        let selected = || cx.board().item(cx.selection.cursor()?);
        let touched = match &event.deed {
            Deed::Changed { touches, .. } => {
                let items = touches.iter().filter_map(|(before, after)| after.as_ref().or(before.as_ref()));
                items.rev().min_by_key(|item| (item.key().kind != Kind::Card, !item.key().kind.is_node())).cloned()
            }
            Deed::Asked(ask) => ask.selection.first().and_then(|id| cx.board().item(&Kind::Card.key(id))),
            Deed::Looked if event.command == "pointer" || event.command.starts_with("walk-") => selected(),
            _ => None,
        };
        let frame = touched.as_ref().and_then(|item| match item {
            Item::Link(link) => cx.board().link_ends(link).map(|(from, to)| from.union(to)),
            other => other.rect(),
        });
        let (Some(item), Some(frame)) = (touched, frame) else {
            let section = crate::editor::features::TABLE
                .iter()
                .find(|(_, all)| all.iter().copied().flatten().any(|it| it.name == event.command));
            let label = commands::find(&event.command).map(|command| cx.say(&command.label())).unwrap_or_default();
            let parent = section.map(|(name, _)| cx.say(&Phrase::new(format!("section-{name}")))).unwrap_or_default();
            return Event {
                target: recording::Context { kind: "control".into(), label, frame: None, parent },
                ..event
            };
        };
        let kind = item.key().kind.name().into();
        let label = markdown::title(item.text(), 80);
        if event.deed != Deed::Looked {
            self.picture_target(cx, &event, item, frame);
        }
        Event {
            target: recording::Context { kind, label, frame: Some(frame), parent: parent_of(cx.scene(), frame) },
            ..event
        }
    }
}

fn change_as_deed(cx: &mut Context, diff: &Diff, number: u64, cause: Cause) -> Deed {
    // Each opening of a board numbers its undo steps from 1.
    if cx.history.epoch == 0 {
        cx.history.epoch = cx.rng.u64(1..1 << 50);
    }
    let undo_step = cx.history.epoch + number;
    if matches!(cause, Cause::Layout(_)) {
        return Deed::Changed { undo_step, cause, touches: Vec::new(), held: Vec::new() };
    }
    if diff.steps().len() > MAX_TOUCHES {
        return Deed::Other;
    }
    let new_groups = diff.steps().iter().filter(|step| step.before.is_none() && step.key.kind == Kind::Group);
    let held = new_groups.filter_map(|step| {
        let inside = cx.scene().nodes_inside(step.after.as_ref()?.rect()?).filter(|id| *id != step.key.id);
        Some((step.key.id.clone(), inside.take(MAX_TOUCHES).collect()))
    });
    let touches = diff.steps().iter().map(|step| (step.before.clone(), step.after.clone())).collect();
    Deed::Changed { undo_step, cause, touches, held: held.collect() }
}

fn parent_of(scene: Scene, frame: Rect) -> String {
    let around = scene.board().groups().filter(|group| group.rect().contains(frame) && group.rect() != frame);
    let group = around.min_by(|a, b| a.rect().area().total_cmp(&b.rect().area()));
    markdown::shorten(group.map_or(&scene.board().header().title, |group| &group.label), 80)
}

fn masked_entry(mut entry: Entry) -> Entry {
    match &mut entry {
        Entry::Known(known) => {
            known.item = masked_item(&known.item);
            known.by_tag = None;
        }
        Entry::Event(Event { typed, target, deed, .. }) => {
            *typed = masked(typed);
            if target.frame.is_some() {
                target.label = masked(&target.label);
                target.parent = masked(&target.parent);
            }
            match deed {
                Deed::Searched(query) => *query = masked(query),
                Deed::Asked(ask) => **ask = Ask { instruction: masked(&ask.instruction), ..Ask::clone(ask) },
                Deed::Changed { touches, .. } => {
                    for it in touches.iter_mut().flat_map(|(before, after)| [before, after]).flatten() {
                        *it = masked_item(it);
                    }
                }
                Deed::Looked | Deed::Other => {}
            }
        }
        _ => {}
    }
    entry
}
