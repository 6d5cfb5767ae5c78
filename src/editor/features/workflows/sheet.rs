//! A workflow's steps as cards on the canvas, one under another and each linked to the next.

use crate::{
    board::{Board, Card, Change, Field, Id, Item, Key, Kind, Link, Op, Side, placement, point},
    editor::kernel::commands,
    i18n::{Lang, Phrase},
    phrase,
    text::markdown,
    workflow::{Action, StepId, Workflow},
};

const WIDTH: f64 = 380.0;
const GAP: f64 = 36.0;

pub fn card_id(step: StepId) -> Id {
    format!("step-{step}").into()
}

pub fn step_of(card: &Id) -> Option<StepId> {
    card.as_str().strip_prefix("step-")?.parse().ok()
}

/// What a step's card says under its title.
pub fn lines(workflow: &Workflow, action: &Action, lang: Lang) -> Vec<String> {
    let words = action.words().map(|words| markdown::shorten(&words, 200)).filter(|words| !words.is_empty());
    let by_hand =
        if let Action::Other { command } = action { commands::find(command).map(|it| it.label()) } else { None };
    let phrases = [workflow.subject_in_words(action).or(by_hand), words.map(|text| phrase!("step-words", text = text))];
    phrases.into_iter().flatten().map(|phrase| phrase.say(lang)).collect()
}

/// What makes `board` show the workflow, with how each step did in a test if there has been one.
pub fn change(board: &Board, workflow: &Workflow, outcomes: &[Result<(), Phrase>], lang: Lang) -> Change {
    let mut items: Vec<Item> = Vec::new();
    let mut top = 0.0;
    let flaws = workflow.flaws();
    for (place, step) in workflow.steps.iter().enumerate() {
        let flaw = flaws.binary_search_by_key(&place, |(place, _)| *place).ok().map(|found| &flaws[found].1);
        let (colour, mark) = match (outcomes.get(place), flaw) {
            (Some(Ok(())), _) => ("4", Some(phrase!("test-passed"))),
            (Some(Err(why)), _) => ("1", Some(phrase!("test-failed", why = why.clone()))),
            (None, Some(why)) => ("3", Some(why.clone())),
            _ => (if matches!(step.action, Action::Ask { .. }) { "6" } else { "" }, None),
        };
        let body = lines(workflow, &step.action, lang).into_iter().chain(mark.map(|mark| mark.say(lang)));
        let body: Vec<String> = body.collect();
        let rows: f64 = body.iter().map(|line| (line.chars().count() as f64 * 8.0 / (WIDTH - 28.0)).ceil()).sum();
        let title = format!("**{} · {}**", place + 1, step.action.title().say(lang));
        let text =
            [title].into_iter().chain(body.iter().map(|line| markdown::escape(line))).collect::<Vec<_>>().join("\n");
        let id = card_id(step.id);
        let order = 2 * place as u64 + 1;
        let size = point(WIDTH, (52.0 + 22.0 * rows).min(placement::MAX_GROWN_HEIGHT));
        items.push(
            Card {
                id: id.clone(),
                order,
                text: text.into(),
                at: point(0.0, top),
                size,
                color: colour.into(),
                ..Card::default()
            }
            .into(),
        );
        if let Some(previous) = place.checked_sub(1).map(|place| card_id(workflow.steps[place].id)) {
            let from_side = Some(Side::Bottom);
            let to_side = Some(Side::Top);
            items.push(
                Link {
                    id: id.clone(),
                    order: order + 1,
                    from: previous,
                    to: id,
                    from_side,
                    to_side,
                    ..Link::default()
                }
                .into(),
            );
        }
        top += size.y + GAP;
    }
    let keys: crate::board::Set<Key> = items.iter().map(Item::key).collect();
    let gone =
        board.unordered_items().map(|item| item.key()).filter(|key| key.kind != Kind::Header && !keys.contains(key));
    let title = Op::Set(Key::header(), Field::Title(workflow.name.as_str().into()));
    gone.map(Op::Remove).chain(items.into_iter().map(Op::Put)).chain([title]).collect()
}
