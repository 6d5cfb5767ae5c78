//! Puts a stage to the engine, and takes its reply or asks once for a repair.

use serde_json::json;

use super::Msg;
use crate::{
    assistant::{
        Ask, Task,
        brief::{Briefing, Stage, check},
        chat,
        reply::Draft,
    },
    editor::{
        Editor,
        assist::{Call, Harvest, Listener},
        chrome::Dialog,
    },
    phrase,
    text::markdown,
};

const CONVERSATION_TOKENS: usize = 600;
/// So much of a reply goes back with the request to repair it.
const MAX_REJECTED_CHARS: usize = 6_000;

#[derive(Debug)]
pub(in crate::editor) struct Reply;

impl Listener for Reply {
    fn hear(&mut self, _: &mut Editor, _: &Call, _: Vec<Draft>) -> bool {
        true
    }

    fn close(&mut self, editor: &mut Editor, call: &Call, is_whole: bool) -> Harvest {
        let (Task::Brief(briefing), open) = (&call.ask.task, &editor.shell.briefs.open) else {
            return Harvest::default();
        };
        let id = open.state.state_id.clone();
        if !is_whole || id != briefing.dialogue.state.state_id || open.state.next_stage() != Some(briefing.stage) {
            return Harvest::default();
        }
        match check::take(briefing.stage, open, call.reader.answer()) {
            Ok(next) => {
                let parsed = vec![json!(next.state)[briefing.stage.section()].take()];
                let has_questions = briefing.stage == Stage::Dialogue && !next.state.core.questions_ouvertes.is_empty();
                editor.shell.briefs.open = next.clone();
                editor.keep_brief(next);
                if !has_questions && briefing.stage != Stage::Brief {
                    editor.continue_brief(id, None);
                } else if editor.shell.chrome.dialog != Some(Dialog::Brief) {
                    editor.offer_until_dismissed(phrase!("brief-waits"), "show-brief");
                }
                Harvest { parsed, ..Harvest::default() }
            }
            Err(breaches) if briefing.rejected.is_none() && !call.ask.built_in => {
                let lang = open.lang().unwrap_or(editor.lang());
                let problems: Vec<String> = breaches.iter().map(|why| why.say(lang)).collect();
                let parsed = vec![json!({ "rejected": problems })];
                editor.continue_brief(
                    id,
                    Some((markdown::head(call.reader.answer(), MAX_REJECTED_CHARS).into(), problems)),
                );
                Harvest { parsed, ..Harvest::default() }
            }
            Err(breaches) => {
                let why = breaches.first().cloned().unwrap_or(phrase!("breach-no-json"));
                Harvest { problem: Some(phrase!("brief-refused", why = why)), dropped: breaches, ..Harvest::default() }
            }
        }
    }
}

impl Editor {
    /// Once the call that has just ended is out of the way.
    fn continue_brief(&mut self, id: String, rejected: Option<(String, Vec<String>)>) {
        self.shell.briefs.is_due = true;
        self.after(0, Msg::Continue(id, rejected));
    }

    pub(super) fn run_stage(&mut self, rejected: Option<(String, Vec<String>)>) {
        let (dialogue, header) = (self.shell.briefs.open.clone(), self.board().header());
        let Some(stage) = dialogue.state.next_stage() else { return };
        let objective = header.brief.get("objectif_principal").and_then(|it| it.as_str());
        let goal =
            [objective.unwrap_or_default(), &header.intention, &header.title].into_iter().find(|it| !it.is_empty());
        let mut briefing = Briefing {
            stage,
            dialogue,
            sensitivity: self.shell.settings.sensitivity(),
            rejected,
            ..Briefing::default()
        };
        let mut selection = Vec::new();
        if self.shell.briefs.sends_board && stage == Stage::Dialogue {
            briefing.goal = goal.unwrap_or_default().into();
            briefing.conversation = chat::recent_turns(self.messages().map(|it| &**it), CONVERSATION_TOKENS);
            let mut shown: Vec<_> = self.board().cards().filter(|card| self.is_card_shown(card)).collect();
            shown.sort_by_key(|card| std::cmp::Reverse(card.order));
            selection = shown.into_iter().map(|card| card.id.clone()).collect();
        }
        self.cancel_call();
        self.start_call(Ask { task: Task::Brief(briefing.into()), selection, ..Ask::default() });
    }
}
