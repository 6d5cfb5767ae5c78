//! What the worker is asked about the reading of the open board.

use serde::{Deserialize, Serialize};

use super::{Response, Service, Ticket};
use crate::{analysis::reading::Lens, text::meaning::judge::Judgement};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// It comes just before the request for the analysis with this ticket, and the two share their work.
    Read {
        ticket: Ticket,
        lens: Lens,
        with_gaps: bool,
    },
    Learn(Vec<Judgement>),
}

impl Service {
    pub(super) fn handle_reading(&mut self, request: Request) -> Option<Response> {
        match request {
            Request::Learn(judgements) => {
                self.corpus.judgements.learn(judgements);
                None
            }
            Request::Read { ticket, lens, with_gaps } => {
                self.lens = lens;
                let subject = self.subject();
                let (analysis, reading) = (super::analyse(&subject, with_gaps), subject.reading().clone());
                self.analysed = Some((ticket, analysis));
                Some(Response::Read(ticket, reading.into()))
            }
        }
    }
}
