//! `--relay DIR`: prompts go out as files, and replies come back as files, so that any model can answer them.

use std::{fs, path::PathBuf};

use kairos::{
    analysis::{Corpus, Subject},
    assistant::{
        self, Ask, Prompt, Work,
        audit::{Auditor, Kept},
        capture::Capture,
        reply::{Draft, Reader},
        review::Request,
    },
    i18n::Phrase,
};
use serde_json::{Value, json};
use xxhash_rust::xxh3::xxh3_64;

pub struct Relay(pub PathBuf);

impl Relay {
    /// Writes the prompt, and returns its name with its reply, if that is there.
    fn exchange(&self, prompt: &Prompt) -> Result<(String, Option<String>), String> {
        let text = prompt.in_one_piece();
        let name = format!("{:016x}", xxh3_64(text.as_bytes()));
        let written =
            fs::create_dir_all(&self.0).and_then(|()| fs::write(self.0.join(format!("{name}.prompt.txt")), text));
        written.map_err(|error| format!("{}: {error}", self.0.display()))?;
        let reply = fs::read(self.0.join(format!("{name}.reply.txt"))).ok();
        Ok((name, reply.map(|bytes| String::from_utf8_lossy(&bytes).into_owned())))
    }

    /// Returns what was wrong with the reply.
    pub fn review(&self, corpus: &mut Corpus) -> Result<Vec<Phrase>, String> {
        let Some((prompt, request)) = Request::for_board(corpus.board()) else { return Ok(Vec::new()) };
        let (_, Some(reply)) = self.exchange(&prompt)? else { return Ok(Vec::new()) };
        let (change, problems) = request.take(corpus.board(), &reply);
        corpus.apply(change).map_err(|refusal| refusal.to_string())?;
        Ok(problems)
    }

    /// Returns what was wrong with the replies.
    pub fn audit(&self, capture: &Capture, auditor: &Auditor, kept: &mut Kept) -> Result<Vec<Phrase>, String> {
        let mut problems = Vec::new();
        for (part, prompt) in auditor.prompts() {
            if let (_, Some(reply)) = self.exchange(&prompt)? {
                problems.extend(kept.take(&capture.messages, &part, &reply).unwrap_or_else(|why| vec![why]));
            }
        }
        Ok(problems)
    }

    /// Develop's prompt, and the cards that its reply proposes.
    pub fn develop(&self, subject: &Subject, allow_friction: bool) -> Result<Value, String> {
        let prepared = assistant::prepare(subject, &Ask { allow_friction, ..Ask::default() });
        let Ok(Work::Send(prompt)) = prepared.map(|prepared| prepared.work) else { return Ok(Value::Null) };
        let (name, reply) = self.exchange(&prompt)?;
        let drafts = Reader::default().push(&reply.unwrap_or_default()).into_iter();
        let cards = drafts.filter_map(|draft| if let Draft::Card(card) = draft { Some(card.text) } else { None });
        Ok(json!({ "prompt": name, "cards": cards.collect::<Vec<_>>() }))
    }
}
