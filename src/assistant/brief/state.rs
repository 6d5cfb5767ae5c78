//! The state that the three stages fill. `public/brief.schema.json` is its published schema.

use serde::{Deserialize, Serialize};

use super::quotes::sentences;
use crate::{board::Foreign, i18n::Phrase, phrase, text::markdown};

pub const STATE_VERSION: &str = "1abc_v1";
pub const MAX_SUMMARY_CHARS: usize = 240;
pub const MAX_NOTES_CHARS: usize = 200;
pub const MAX_QUESTIONS: usize = 3;
pub const MAX_INTENTIONS: usize = 5;
const MAX_KEYWORD_WORDS: usize = 3;
/// For any other list, and any line in one.
pub const MAX_LINES: usize = 40;
pub const MAX_LINE_CHARS: usize = 1_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Stage {
    #[default]
    #[serde(rename = "1a")]
    Dialogue,
    #[serde(rename = "1b")]
    Thinker,
    #[serde(rename = "1c")]
    Brief,
}

impl Stage {
    pub const ALL: [Self; 3] = [Self::Dialogue, Self::Thinker, Self::Brief];

    /// The section of the state that it owns.
    pub fn section(self) -> &'static str {
        ["core", "thinker", "brief"][self as usize]
    }

    /// The name of its template, and of its task in the log.
    pub fn name(self) -> &'static str {
        ["brief-dialogue", "brief-thinker", "brief-writer"][self as usize]
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Core {
    pub resume: String,
    pub questions_ouvertes: Vec<String>,
    pub intentions: Vec<String>,
    pub notes: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Thinker {
    pub objectifs: Vec<String>,
    pub contraintes: Vec<String>,
    pub hypotheses: Vec<String>,
    pub manques: Vec<String>,
    pub clarifications: Vec<String>,
    pub niveau_cible: String,
    pub notes: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Brief {
    pub objectif_principal: String,
    pub objectifs_secondaires: Vec<String>,
    pub contraintes: Vec<String>,
    pub hypotheses: Vec<String>,
    pub niveau_cible: String,
    pub priorites: Vec<String>,
}

impl Brief {
    /// As a board's header keeps it.
    pub fn fields(&self) -> Foreign {
        serde_json::to_value(self).and_then(serde_json::from_value).unwrap_or_default()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct State {
    pub state_id: String,
    pub state_version: String,
    pub completed_steps: Vec<Stage>,
    pub manques: Vec<String>,
    pub core: Core,
    pub thinker: Thinker,
    pub brief: Brief,
    pub questions_en_suspens: Vec<String>,
}

impl Default for State {
    fn default() -> Self {
        let (state_id, completed_steps, manques, core, thinker, brief, questions_en_suspens) = Default::default();
        Self {
            state_id,
            state_version: STATE_VERSION.into(),
            completed_steps,
            manques,
            core,
            thinker,
            brief,
            questions_en_suspens,
        }
    }
}

pub fn state_id(number: u32) -> String {
    format!("s{number:04}")
}

impl State {
    pub fn number(&self) -> Option<u32> {
        self.state_id.strip_prefix('s')?.parse().ok()
    }

    /// `None` once all three are done.
    pub fn next_stage(&self) -> Option<Stage> {
        Stage::ALL.into_iter().find(|stage| !self.completed_steps.contains(stage))
    }

    /// Every limit that it is past.
    pub fn breaches(&self) -> Vec<Phrase> {
        let (Self { core, thinker, brief, .. }, mut found) = (self, Vec::new());
        let mut require = |holds: bool, rule: &str, field: &str, most: usize| {
            found.extend((!holds).then(|| phrase!(format!("breach-{rule}"), field = field, most = most)));
        };
        let fits = |text: &str, most: usize| text.chars().count() <= most;
        let has = |stage: Stage| self.completed_steps.contains(&stage);
        require(!has(Stage::Dialogue) || !core.resume.is_empty(), "empty", "resume", 0);
        require(fits(&core.resume, MAX_SUMMARY_CHARS), "long", "resume", MAX_SUMMARY_CHARS);
        require(sentences(&core.resume).len() <= 2, "sentences", "resume", 2);
        require(fits(&core.notes, MAX_NOTES_CHARS), "long", "notes", MAX_NOTES_CHARS);
        require(
            core.questions_ouvertes.iter().all(|it| sentences(it).len() <= 1),
            "sentences",
            "questions_ouvertes",
            1,
        );
        let is_keyword = |it: &String| it.split_whitespace().count() <= MAX_KEYWORD_WORDS;
        require(core.intentions.iter().all(is_keyword), "keywords", "intentions", MAX_KEYWORD_WORDS);
        for (field, lines, most) in [
            ("questions_ouvertes", &core.questions_ouvertes, MAX_QUESTIONS),
            ("intentions", &core.intentions, MAX_INTENTIONS),
            ("manques", &self.manques, MAX_LINES),
            ("objectifs", &thinker.objectifs, MAX_LINES),
            ("contraintes", &thinker.contraintes, MAX_LINES),
            ("hypotheses", &thinker.hypotheses, MAX_LINES),
            ("manques", &thinker.manques, MAX_LINES),
            ("clarifications", &thinker.clarifications, MAX_LINES),
            ("objectifs_secondaires", &brief.objectifs_secondaires, MAX_LINES),
            ("contraintes", &brief.contraintes, MAX_LINES),
            ("hypotheses", &brief.hypotheses, MAX_LINES),
            ("priorites", &brief.priorites, MAX_LINES),
            ("questions_en_suspens", &self.questions_en_suspens, MAX_LINES),
        ] {
            require(lines.len() <= most, "many", field, most);
            require(lines.iter().all(|line| fits(line, MAX_LINE_CHARS)), "long", field, MAX_LINE_CHARS);
        }
        for (field, text) in [
            ("niveau_cible", &thinker.niveau_cible),
            ("notes", &thinker.notes),
            ("objectif_principal", &brief.objectif_principal),
            ("niveau_cible", &brief.niveau_cible),
        ] {
            require(fits(text, MAX_LINE_CHARS), "long", field, MAX_LINE_CHARS);
        }
        found
    }

    /// For one that comes from a file.
    pub fn check(&self) -> Result<(), Phrase> {
        if self.state_version != STATE_VERSION {
            return Err(phrase!("brief-other-version", version = markdown::shorten(&self.state_version, 30)));
        }
        self.breaches().pop().map_or(Ok(()), |why| Err(phrase!("brief-malformed", why = why)))
    }
}
