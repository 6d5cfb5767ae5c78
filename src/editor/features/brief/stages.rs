//! Puts a stage to the engine, and takes its reply or asks once for a repair.

use serde_json::json;

use super::{Briefs, Msg};
use crate::{
    assistant::{
        Ask, Task,
        brief::{Briefing, Dialogue, Stage, check},
        chat,
    },
    board::sorting::SharedSort,
    editor::{
        features::chat::messages,
        kernel::{Context, Handle, chrome::Dialog, commands::command},
        services::calls::{Call, Harvest, Listener},
    },
    phrase,
    text::markdown,
};

const CONVERSATION_TOKENS: usize = 600;
/// So much of a reply goes back with the request to repair it.
const MAX_REJECTED_CHARS: usize = 6_000;

/// What came of a whole reply to a stage. The open dialogue cannot be edited while one is awaited.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PrivateMsg {
    dialogue: String,
    stage: Stage,
    verdict: Verdict,
}

#[derive(Clone, Debug, PartialEq)]
enum Verdict {
    Taken(Box<Dialogue>),
    /// The reply and the rules that it breaks, for the one request to repair it.
    Rejected(String, Vec<String>),
}

#[derive(Debug)]
struct Reply;

impl Listener for Reply {
    fn close(&mut self, cx: &mut Context, call: &Call, is_whole: bool) -> Harvest {
        let (Task::Brief(briefing), true) = (&call.ask.task, is_whole) else { return Harvest::default() };
        let Briefing { stage, dialogue, rejected, .. } = &**briefing;
        let answer = call.reader.answer();
        let tell = |verdict| PrivateMsg { dialogue: dialogue.state.state_id.clone(), stage: *stage, verdict };
        match check::take(*stage, dialogue, answer) {
            Ok(next) => {
                let parsed = vec![json!(next.state)[stage.section()].take()];
                cx.send(tell(Verdict::Taken(next.into())));
                Harvest { parsed, ..Harvest::default() }
            }
            Err(breaches) if rejected.is_none() && !call.ask.built_in => {
                let lang = dialogue.lang().unwrap_or(cx.lang());
                let problems: Vec<String> = breaches.iter().map(|why| why.say(lang)).collect();
                let parsed = vec![json!({ "rejected": problems })];
                cx.send(tell(Verdict::Rejected(markdown::head(answer, MAX_REJECTED_CHARS).into(), problems)));
                Harvest { parsed, ..Harvest::default() }
            }
            Err(breaches) => {
                let why = breaches.first().cloned().unwrap_or(phrase!("breach-no-json"));
                Harvest { problem: Some(phrase!("brief-refused", why = why)), dropped: breaches, ..Harvest::default() }
            }
        }
    }

    fn retries_itself(&self, cx: &mut Context) -> bool {
        cx.send(Msg::Send);
        true
    }

    fn afresh(&self) -> Box<dyn Listener> {
        Box::new(Self)
    }
}

impl Handle<PrivateMsg> for Briefs {
    fn update(&mut self, cx: &mut Context, msg: PrivateMsg) {
        let PrivateMsg { dialogue: id, stage, verdict } = msg;
        if self.open.state.state_id != id || self.open.state.next_stage() != Some(stage) {
            return;
        }
        match verdict {
            Verdict::Taken(next) => {
                let has_questions = stage == Stage::Dialogue && !next.state.core.questions_ouvertes.is_empty();
                self.open = *next;
                self.keep_brief(cx, self.open.clone());
                if !has_questions && stage != Stage::Brief {
                    self.continue_brief(cx, id, None);
                } else if cx.chrome.dialog != Some(Dialog::Brief) {
                    cx.offer_until_dismissed(phrase!("brief-waits"), command!("show-brief"));
                }
            }
            Verdict::Rejected(answer, problems) => self.continue_brief(cx, id, Some((answer, problems))),
        }
    }
}

impl Briefs {
    /// Once the call that has just ended is out of the way.
    fn continue_brief(&mut self, cx: &mut Context, id: String, rejected: Option<(String, Vec<String>)>) {
        self.is_due = true;
        cx.after(0, Msg::Continue(id, rejected));
    }

    pub(super) fn resume_stage(&mut self, cx: &mut Context) {
        let Some(Task::Brief(briefing)) = cx.calls.call.as_ref().map(|call| &call.ask.task) else { return };
        self.open = briefing.dialogue.clone();
        cx.adopt_call(|_| Box::new(Reply));
        cx.return_from_call_to(Dialog::Brief);
    }

    pub(super) fn run_stage(&mut self, cx: &mut Context, rejected: Option<(String, Vec<String>)>) {
        let dialogue = self.open.clone();
        let header = cx.board().header();
        let Some(stage) = dialogue.state.next_stage() else { return };
        let objective = header.brief.get("objectif_principal").and_then(|it| it.as_str());
        let goal =
            [objective.unwrap_or_default(), &header.intention, &header.title].into_iter().find(|it| !it.is_empty());
        let mut briefing =
            Briefing { stage, dialogue, sensitivity: cx.settings.sensitivity(), rejected, ..Briefing::default() };
        let mut selection = Vec::new();
        if self.sends_board && stage == Stage::Dialogue {
            briefing.goal = goal.unwrap_or_default().into();
            briefing.conversation = chat::recent_turns(messages(cx.scene()).map(|it| &**it), CONVERSATION_TOKENS);
            let mut shown: Vec<_> = cx.board().cards().filter(|card| cx.scene().is_card_shown(card)).collect();
            shown.sort_shared_by_key(|card| std::cmp::Reverse(card.order));
            selection = shown.into_iter().map(|card| card.id.clone()).collect();
        }
        cx.cancel_call();
        cx.start_call(Ask { task: Task::Brief(briefing.into()), selection, ..Ask::default() }, Box::new(Reply));
    }
}
