//! A board as an outline in Markdown: its cards by group, each with its links, then its syntheses.

use super::synthesis;
use crate::{
    analysis::reading::settlement::Settlements,
    board::{Board, Id, Item, Link, LinkKind, Map, Status, nesting, sorting::SharedSort, spatial::Spatial},
    i18n::Lang,
    phrase,
    text::{markdown, tags},
};

const MAX_TITLE_CHARS: usize = 80;

pub(super) enum Step {
    /// A card, or the start of a group, inside so many groups.
    Enter(Item, usize),
    Leave,
}

/// Every card and group, oldest first, and each group's cards before the groups inside it.
pub(super) fn walk(board: &Board) -> Vec<Step> {
    let (holders, mut members) =
        (nesting::holders(board, &Spatial::of_nodes(board)), Map::<Option<Id>, Vec<Item>>::default());
    let mut nodes: Vec<Item> = board.items().into_iter().filter(|item| item.rect().is_some()).collect();
    nodes.sort_shared_by_key(|item| matches!(item, Item::Group(_)));
    nodes.into_iter().for_each(|item| members.entry(holders.get(&item.key().id).cloned()).or_default().push(item));
    let mut inside =
        |group, depth| members.remove(&group).into_iter().flatten().rev().map(move |item| Step::Enter(item, depth));
    let (mut steps, mut waiting): (Vec<Step>, Vec<Step>) = (Vec::new(), inside(None, 0).collect());
    while let Some(step) = waiting.pop() {
        if let Step::Enter(Item::Group(group), depth) = &step {
            waiting.push(Step::Leave);
            waiting.extend(inside(Some(group.id.clone()), depth + 1));
        }
        steps.push(step);
    }
    steps
}

fn one_line(text: &str) -> String {
    markdown::escape(&text.split_whitespace().collect::<Vec<_>>().join(" "))
}

/// The links that leave a card or group, a line each.
fn links(board: &Board, from: &Id, indent: &str) -> String {
    let mut links: Vec<&Link> = board.links_of(from).filter(|link| link.from == *from).map(|link| &**link).collect();
    links.sort_shared_by_key(|link| (link.order, &link.id));
    let line = |link: &Link| {
        let sign = match link.kind {
            LinkKind::Implies => '→',
            LinkKind::Resonance => '↔',
            LinkKind::Opposes => '⊣',
        };
        let target = board.node_key(&link.to).and_then(|key| board.item(&key));
        let target = one_line(&target.map(|it| markdown::title(it.text(), MAX_TITLE_CHARS)).unwrap_or_default());
        let why = if link.mechanism.trim().is_empty() {
            String::new()
        } else {
            format!(" (*{}*)", one_line(&link.mechanism))
        };
        format!("{indent}- {sign} {target}{why}\n")
    };
    links.into_iter().map(line).collect()
}

pub fn write(board: &Board, title: &str, lang: Lang) -> String {
    let mut text = format!("# {}\n\n", one_line(title));
    let settlements = Settlements::of(board, "");
    for step in walk(board) {
        match step {
            Step::Enter(Item::Group(group), depth) => {
                let label = Some(one_line(&group.label))
                    .filter(|it| !it.is_empty())
                    .unwrap_or(phrase!("export-group").say(lang));
                text.truncate(text.trim_end().len());
                text += &format!("\n\n{} {label}\n\n{}", "#".repeat((depth + 2).min(6)), links(board, &group.id, ""));
            }
            Step::Enter(Item::Card(card), _) => {
                let mut marks: Vec<String> =
                    tags::untyped(&card.tags, &card.text).iter().map(|tag| format!("#{tag}")).collect();
                marks.extend((card.status == Status::Priority).then(|| "★".into()));
                let address = card.quote().unwrap_or_default().address;
                marks.extend(
                    super::credit::spelt_out(&card, lang)
                        .map(|it| markdown::escape(format!("— {it} {address}").trim())),
                );
                let is_refuted = settlements.refuted().any(|refuted| *refuted == card.id);
                marks.extend(is_refuted.then(|| phrase!("export-refuted").say(lang)));
                let words = format!("{}\n{}", markdown::inert(card.text.trim()), marks.join(" "));
                text += &format!("- {}\n{}", words.trim().replace('\n', "\n  "), links(board, &card.id, "  "));
            }
            _ => {}
        }
    }
    let syntheses =
        board.items().into_iter().filter_map(|it| if let Item::Synthesis(it) = it { Some(it) } else { None });
    for (place, synthesis) in syntheses.enumerate() {
        // Its headings go one level under the board's.
        let own = synthesis::with_footnotes(&synthesis, &format!("{}-", place + 1)).replace("\n\n## ", "\n\n### ");
        text += &format!("\n#{own}");
    }
    // A list's indent, or a definition on another card, can bring to life what was text on its own card.
    markdown::inert(&text)
}
