//! Where the answer starts in a reply that thinks aloud first.

const TAGS: [(&str, &str); 4] =
    [("<think>", "</think>"), ("<thinking>", "</thinking>"), ("[THINK]", "[/THINK]"), ("<mm:think>", "</mm:think>")];
const LONGEST_TAG: usize = 12;

#[derive(Debug, Default)]
enum State {
    /// Too little has come to tell.
    #[default]
    Unknown,
    /// Until this tag.
    Thinking(&'static str),
    /// No tag opened it. Some chat templates write the opening tag themselves, so a closing one may yet come.
    Untagged,
    Answering(usize),
}

#[derive(Debug, Default)]
pub struct Reasoning {
    state: State,
    searched: usize,
}

impl Reasoning {
    pub fn answer_start(&self) -> Option<usize> {
        match self.state {
            State::Unknown | State::Thinking(_) => None,
            State::Untagged => Some(0),
            State::Answering(start) => Some(start),
        }
    }

    /// Takes in the reply so far. Returns whether the reasoning has just ended.
    pub fn follow(&mut self, reply: &str) -> bool {
        let (text, from) = (reply.trim_start(), reply.floor_char_boundary(self.searched.saturating_sub(LONGEST_TAG)));
        if matches!(self.state, State::Unknown) {
            self.state = match TAGS.iter().find(|(open, _)| text.starts_with(open)) {
                Some((_, close)) => State::Thinking(close),
                None if TAGS.iter().any(|(open, _)| open.starts_with(text)) => return false,
                None => State::Untagged,
            };
        }
        self.searched = reply.len();
        let found = |tag: &'static str| reply[from..].match_indices(tag).map(move |(at, _)| (from + at, tag));
        let end = match self.state {
            State::Thinking(close) => found(close).next(),
            State::Untagged => {
                TAGS.iter().flat_map(|(_, close)| found(close)).find(|(at, tag)| is_a_marker(reply, *at, tag))
            }
            _ => None,
        };
        end.inspect(|(at, tag)| self.state = State::Answering(at + tag.len())).is_some()
    }
}

/// An answer may quote the tag. As a marker, it has a line break on one side, and its pair is not in the text.
fn is_a_marker(reply: &str, at: usize, close: &str) -> bool {
    let (before, after) = (&reply[..at], &reply[at + close.len()..]);
    (before.ends_with('\n') || after.starts_with(['\n', '\r'])) && !before.contains(&close.replace('/', ""))
}
