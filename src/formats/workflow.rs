//! A workflow as it is stored and exported. It is data: reading one runs nothing.

use serde_json::{Value, json};

use super::{Builder, MAX_DEPTH, Root, depth, json::member};
use crate::{
    board::{MAX_TEXT_CHARS, Set},
    i18n::Phrase,
    phrase,
    text::markdown,
    workflow::{MAX_STEPS, Step, Workflow},
};

const FORMAT: &str = "kairos-workflow";
const VERSION: u64 = 1;
const MAX_BYTES: usize = 16 << 20;
const MAX_PARAMETERS: usize = 100;

pub fn write(workflow: &Workflow) -> String {
    let Value::Object(mut fields) = json!(workflow) else { return String::new() };
    fields.shift_remove("steps");
    let opening = [format!("\"format\":{}", json!(FORMAT)), format!("\"version\":{VERSION}")];
    let fields = fields.iter().map(|(name, value)| format!("{}:{value}", json!(name)));
    let steps = super::kairos::list("steps", workflow.steps.iter().map(|step| json!(step)));
    super::kairos::document(&Vec::from_iter(opening.into_iter().chain(fields).chain([steps])))
}

pub fn parse(json: &str) -> Result<Workflow, Phrase> {
    let malformed = |why: String| phrase!("workflow-malformed", why = markdown::shorten(&why, 160));
    if json.len() > MAX_BYTES || depth(json) > MAX_DEPTH - 16 {
        return Err(phrase!("limit-workflow"));
    }
    let mut file: serde_json::Map<String, Value> =
        serde_json::from_str(json).map_err(|it| malformed(it.to_string()))?;
    file.remove("format");
    if file.remove("version").and_then(|version| version.as_u64()).ok_or(phrase!("import-no-version"))? > VERSION {
        return Err(phrase!("import-newer"));
    }
    let Some(Value::Array(steps)) = file.remove("steps") else {
        return Err(phrase!("import-not-a-list", name = "steps"));
    };
    let mut workflow: Workflow = serde_json::from_value(file.into()).map_err(|it| malformed(it.to_string()))?;
    if steps.len() > MAX_STEPS || workflow.parameters.len() > MAX_PARAMETERS {
        return Err(phrase!("limit-workflow"));
    }
    let mut ids = Set::default();
    for (step, number) in steps.into_iter().zip(1_usize..) {
        let bad = |why: Phrase| phrase!("workflow-bad-step", number = number, why = why);
        let step: Step =
            serde_json::from_value(step).map_err(|it| bad(Phrase::verbatim(markdown::shorten(&it.to_string(), 90))))?;
        if !ids.insert(step.id) {
            return Err(bad(phrase!("workflow-same-id")));
        }
        if step.action.words().is_some_and(|words| words.chars().count() > MAX_TEXT_CHARS) {
            return Err(bad(phrase!("limit-text")));
        }
        workflow.steps.push(step);
    }
    Ok(workflow)
}

pub(super) fn recognises(root: &Root) -> bool {
    member(root, "format") == FORMAT
}

/// One that cannot be read hides nothing else in a backup.
pub(super) fn read(root: Root, builder: &mut Builder) -> Result<(), Phrase> {
    match parse(&serde_json::to_string(&root).unwrap_or_default()) {
        Ok(workflow) => builder.workflows.push(workflow),
        Err(why) => builder.tally(why, 1),
    }
    Ok(())
}
