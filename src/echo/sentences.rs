//! Texts sentence by sentence: joining them without repeats, and seeing what a rewrite has left out.
//!
//! One word can turn a sentence round, and no list holds all such words. So only the same words stand for each other.

use unicode_segmentation::UnicodeSegmentation;

use crate::{
    board::{Map, Set},
    text::{index::roots, markdown, words},
};

/// A rewrite may add or drop these without saying anything else.
const GLUE: &str =
    "a an the is are be it they this that these those by le la les l un une est sont il ils elle elles ce c par";

/// Each line's sentences, with the spaces after them. A code block or a table is one line, and one sentence.
fn lines(text: &str) -> Vec<Vec<&str>> {
    let (mut blocks, mut start, mut end, mut is_fenced) = (Vec::new(), 0, 0, false);
    for line in text.split_inclusive('\n') {
        end += line.len();
        is_fenced ^= line.trim_start().starts_with("```");
        let table_goes_on = line.starts_with('|') && text[end..].starts_with('|');
        if end == text.len() || !is_fenced && !table_goes_on {
            blocks.push(text[std::mem::replace(&mut start, end)..end].trim_end());
        }
    }
    let split = |block| -> Vec<&str> {
        let is_one = str::contains(block, '\n')
            || block.trim_start().starts_with(|c: char| c.is_ascii_digit() || "-*+#>".contains(c));
        if is_one { vec![block] } else { block.split_sentence_bounds().collect() }
    };
    blocks.into_iter().map(split).collect()
}

/// A sentence without its spacing and its full stop. Case counts only in code and in addresses.
fn as_said(sentence: &str) -> String {
    let spaced = sentence.split_whitespace().collect::<Vec<_>>().join(" ");
    let bare = Some(spaced.trim_end_matches(['.', '!', ' '])).filter(|bare| !bare.is_empty()).unwrap_or(&spaced);
    if bare.contains(['/', '`']) { bare.to_owned() } else { bare.to_lowercase() }
}

fn is_heading(line: &str) -> bool {
    line.starts_with('#') && line.trim_start_matches('#').starts_with(' ')
}

/// What a sentence stands under: its heading, the lines that it is indented below, and what it answers or lists.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
struct Context {
    heading: String,
    parents: Vec<(usize, String)>,
    lead: String,
}

/// The texts one after another, without the sentences that an earlier text has word for word, under the same heading.
pub fn union(texts: &[&str]) -> String {
    let (mut said, mut parts) = (Set::<(Context, String)>::default(), Vec::new());
    let mut last_heading = String::new();
    for text in texts {
        let (mut context, mut own, mut written) = (Context::default(), Vec::new(), Vec::new());
        let mut kept: Vec<Vec<(&str, bool)>> = Vec::new();
        for line in lines(text.trim()) {
            let first = line.first().copied().unwrap_or_default();
            let indent = first.len() - first.trim_start().len();
            if is_heading(first) {
                context = Context { heading: as_said(first), ..Context::default() };
            }
            context.parents.retain(|(depth, _)| *depth < indent);
            let mut sentences = Vec::new();
            for sentence in line {
                let key = (context.clone(), as_said(sentence));
                sentences.push((sentence, !said.contains(&key)));
                if key.1.ends_with(['?', ':']) {
                    context.lead.clone_from(&key.1);
                }
                own.push(key);
            }
            context.parents.push((indent, as_said(first)));
            kept.push(sentences);
        }
        keep_what_frames(&mut kept, &mut last_heading);
        said.extend(own);
        for line in kept {
            // A line break stands where a sentence has gone, so that its neighbours do not run together.
            let runs = line.split(|(_, is_kept)| !is_kept).filter(|run| !run.is_empty());
            let runs: Vec<String> =
                runs.map(|run| run.iter().map(|it| it.0).collect::<String>().trim_end().into()).collect();
            written.extend((line.is_empty() || !runs.is_empty()).then(|| runs.join("\n")));
        }
        parts.push(written.join("\n").trim().to_owned());
    }
    parts.retain(|part| !part.is_empty());
    parts.join("\n\n")
}

/// A repeated heading, question or parent item stays if something new stands under it. A heading need not, if it is
/// the last one written.
fn keep_what_frames(lines: &mut [Vec<(&str, bool)>], last_heading: &mut String) {
    let (mut needs_heading, mut needs_lead, mut needs_parent_below) = (false, false, 0);
    for line in lines.iter_mut().rev() {
        for (sentence, is_kept) in line.iter_mut().rev() {
            let indent = sentence.len() - sentence.trim_start().len();
            if is_heading(sentence) {
                *is_kept |= std::mem::take(&mut needs_heading);
                needs_lead = false;
                continue;
            }
            *is_kept |= indent < needs_parent_below;
            *is_kept |= sentence.trim_end().ends_with(['?', ':']) && std::mem::take(&mut needs_lead);
            if *is_kept {
                (needs_heading, needs_parent_below) = (true, indent);
                needs_lead = !sentence.trim_end().ends_with(['?', ':']);
            }
        }
    }
    let mut is_first = true;
    for (sentence, is_kept) in lines.iter_mut().flatten().filter(|(_, is_kept)| *is_kept) {
        if is_heading(sentence) {
            let heading = as_said(sentence);
            *is_kept = !is_first || heading != *last_heading;
            *last_heading = heading;
        }
        is_first = false;
    }
}

/// The roots of a sentence's words in their order, with its figures, signs and addresses as they are written.
fn gist(sentence: &str) -> Vec<String> {
    let mut gist = Vec::new();
    for chunk in sentence.trim_start_matches(['-', '*', '+', '#', '>', ' ']).split_whitespace() {
        let is_prose = chunk.contains(char::is_alphabetic)
            && !chunk.contains(|c: char| c.is_ascii_digit() || "/<>=+[~".contains(c));
        if !is_prose {
            gist.push(chunk.trim_end_matches(['.', ',', '!', ';', ':']).to_owned());
            continue;
        }
        let telling = words::words(chunk).into_iter().filter(|word| GLUE.split(' ').all(|glue| glue != word.folded));
        gist.extend(telling.map(|word| roots(word.written).into_iter().min().unwrap_or(word.folded)));
    }
    gist.extend(sentence.trim_end().ends_with('?').then(|| "?".to_owned()));
    gist.retain(|part| !part.is_empty());
    gist
}

fn sorted(mut gist: Vec<String>) -> Vec<String> {
    gist.sort_unstable();
    gist
}

/// The sentences of `texts` that no sentence or clause of `rewrite` stands for, each once.
///
/// One stands for another if it has the same words in any of their forms, in the same order or in the passive.
pub fn missing(texts: &[&str], rewrite: &str) -> Vec<String> {
    // A sentence may have become a part of a list's item, or of a longer sentence.
    let whole = lines(rewrite).into_iter().flatten().chain(rewrite.split_sentence_bounds());
    let kept: Vec<&str> = whole.flat_map(|sentence| sentence.split("; ").chain([sentence])).collect();
    let mut said: Set<String> = kept.iter().map(|sentence| as_said(sentence)).collect();
    let is_passive = |sentence: &str| sentence.contains(" by ") || sentence.contains(" par ");
    let mut gists: Map<Vec<String>, Vec<(Vec<String>, bool)>> = Map::default();
    for sentence in kept {
        let gist = gist(sentence);
        gists.entry(sorted(gist.clone())).or_default().push((gist, is_passive(sentence)));
    }
    let has_counterpart = |sentence: &str| {
        let own = gist(sentence);
        let says_it =
            |(other, is_turned): &(Vec<String>, bool)| (*other == own) == (*is_turned == is_passive(sentence));
        !own.is_empty() && gists.get(&sorted(own.clone())).is_some_and(|others| others.iter().any(says_it))
    };
    let sentences = texts.iter().flat_map(|text| lines(text.trim())).flatten().filter(|it| !it.trim().is_empty());
    sentences.filter(|it| said.insert(as_said(it)) && !has_counterpart(it)).map(|it| it.trim().to_owned()).collect()
}

/// The folded words that all of the texts have. Any other is a difference.
pub fn common_words(texts: &[&str]) -> Set<String> {
    let each = texts.iter().map(|text| markdown::plain(text).unicode_words().map(words::fold).collect::<Set<_>>());
    each.reduce(|common, own| &common & &own).unwrap_or_default()
}
