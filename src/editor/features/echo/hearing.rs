//! What the related cards do about the editor's events, and about a model's replies.

use std::sync::Arc;

use super::{Echo, Recalled, Related, merging::Merging};
use crate::{
    assistant::Task,
    board::{Card, Kind},
    editor::{
        Editor,
        kernel::{Context, Event, Feature, Handle, chrome::Dialog},
    },
    service::Response,
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum PrivateMsg {
    /// Opens the merge of these cards.
    Merge(Vec<Arc<Card>>),
    /// Reviews the clusters that were kept apart before.
    ReviewPassed,
    /// What a model has said so far of the comparison in this task.
    Explained(Task, String),
    /// What it has written so far of a merge.
    Generating(String),
    /// `None` if it did not end well.
    Generated(Option<String>),
}

impl Handle<PrivateMsg> for Related<'_> {
    fn update(&mut self, cx: &mut Context, msg: PrivateMsg) {
        match msg {
            PrivateMsg::Merge(cards) => self.merge_cards(cx, &cards),
            PrivateMsg::ReviewPassed => self.merging.review_passed(cx),
            PrivateMsg::Explained(task, insight) => self.echo.take_explanation(cx, &task, insight),
            PrivateMsg::Generating(text) => self.merging.generated = Some(text),
            PrivateMsg::Generated(text) => self.merging.take_generated(text),
        }
    }
}

impl Feature for Related<'_> {
    fn on(&mut self, cx: &mut Context, event: &Event) {
        match event {
            Event::Opened => {
                *self.echo = Echo::default();
                *self.merging = Merging::default();
            }
            Event::CallResumed => match cx.calls.call.as_ref().map(|call| &call.ask.task) {
                Some(Task::Merge(_)) => self.resume_merge(cx),
                Some(Task::Compare(_)) => self.echo.resume_comparison(cx),
                _ => {}
            },
            Event::Changed => {
                self.echo.follow_copies(cx);
                self.echo.look_soon(cx);
            }
            Event::Configured | Event::RestWanted => self.echo.look_soon(cx),
            Event::ViewMoved => {
                self.echo.moved_at = cx.now;
                self.echo.look_soon(cx);
            }
            Event::Analysed => self.echo.relate_again(cx),
            Event::ModelsFree => self.echo.attend_echo(cx),
            // The stored vectors are now needed too.
            Event::MeaningTurnedOn => self.echo.recalled = Recalled::Not,
            Event::Stored(board, _) if *board != cx.doc.id => self.echo.other_board_changed(cx),
            Event::Stored(_, kinds) if kinds.contains(&Kind::Pair) => self.echo.relate_again(cx),
            Event::BoardsErased => self.echo.other_board_changed(cx),
            Event::Overheard(board, records) => self.merging.follow_picks_elsewhere(board, records),
            Event::CaretMoved(card) => self.echo.open_listing(cx, card.clone(), Dialog::Card),
            Event::Answered(Response::Recalled(ticket)) => self.echo.recalled(cx, *ticket),
            Event::Answered(Response::Related(ticket, found)) => self.related(cx, *ticket, found.clone()),
            Event::WorkerFailed => self.echo.give_up(),
            _ => {}
        }
    }

    fn is_busy(editor: &Editor) -> bool {
        editor.view.echo.is_busy()
    }

    fn holds_unsaved_words(editor: &Editor) -> bool {
        editor.view.merging.is_edited
    }
}
