//! The form of a merge: its cards, its text and its options.

use icondata_lu as icon;
use leptos::prelude::*;

use super::{add_card, board_mark, model_button};
use crate::{
    analysis::Context,
    board::PRESET_COLOURS,
    echo::{Place, merge::Options},
    editor::{
        Editor,
        commands::command,
        merging::{Msg, Pick},
        settings::Provider,
    },
    i18n::Phrase,
    phrase,
    text::markdown,
    ui::{
        dom,
        fields::{check, press},
        store::{self, say, send, t, watch, watch_when},
        widgets::{self, button, when},
    },
};

const SHOWN_NEIGHBOURS: usize = 3;
const SHOWN_MISSING: usize = 30;

pub fn view() -> AnyView {
    view! {
        {form(true)}
        <footer>{press("merge-cancel", "outlined", "cancel", || send(Msg::Cancel))} {button(command!("merge-confirm")).attr("class", "primary")}</footer>
    }
    .into_any()
}

/// `can_add` if a list of related cards stands behind it.
pub fn form(can_add: bool) -> AnyView {
    let picks = watch(|editor| editor.view.merging.picks.iter().map(|pick| pick.source.clone()).collect::<Vec<_>>());
    let places = Memo::new(move |_| picks.read().iter().map(|it| it.place.clone()).collect::<Vec<_>>());
    let (has_model, changed) =
        (watch(|editor| editor.shell.settings.provider != Provider::Builtin), watch(Editor::changed_picks));
    let is_generating = watch(|editor| editor.view.merging.generated.is_some());
    let text =
        watch(|editor| editor.view.merging.generated.clone().unwrap_or_else(|| editor.view.merging.text.clone()));
    let instruction = watch(|editor| editor.view.merging.instruction.clone());
    let listed = move || {
        picks.with(|_| {
            untrack(|| store::read(|editor| editor.view.merging.picks.clone()).into_iter().map(pick).collect_view())
        })
    };
    request_animation_frame(|| dom::find(".picks input").iter().for_each(|first| _ = first.focus()));
    view! {
        <div class="dialog-body form">
            {when(Memo::new(move |_| changed.get() > 0), move || view! {
                <div class="caution" role="alert">
                    <p>{move || say(&phrase!("merge-changed", count = changed.get()))}</p>
                    {press("merge-refresh", "outlined", "merge-refresh", || send(Msg::Refresh))}
                </div>
            })}
            <ul class="picks scrolls" aria-label=t("merge-cards")>{listed}</ul>
            {can_add.then(|| add_card(places, |place| send(Msg::Add(place))))}
            {when(has_model, move || view! {
                <div class="pair">
                    <input data-testid="merge-instruction" dir="auto" maxlength="2000" aria-label=t("merge-instruction") placeholder=t("merge-instruction") prop:value=move || instruction.get() on:input=|event| send(Msg::Instruct(event_target_value(&event))) />
                    {model_button(command!("merge-generate"))}
                </div>
            })}
            <div class="wrapping">
                <h3>{t("merge-preview")}</h3>
                <span class="spacer"></span>
                {when(watch(|editor| editor.view.merging.is_edited), || press("merge-reset", "chip", "merge-reset", || send(Msg::Reset)))}
            </div>
            <textarea data-testid="merge-preview" rows="6" dir="auto" aria-label=t("merge-preview") readonly=move || is_generating.get() prop:value=move || text.get() on:input=|event| send(Msg::Type(event_target_value(&event)))></textarea>
            {missing()}
            <div class="merge-options">
                {option("merge-archive", |it| &mut it.archives)}
                {option("merge-keep-tags", |it| &mut it.keeps_tags)}
                {option("merge-newest-title", |it| &mut it.takes_newest_title)}
                {option("merge-link-back", |it| &mut it.links_back)}
            </div>
        </div>
    }
    .into_any()
}

fn option(name: &'static str, field: fn(&mut Options) -> &mut bool) -> AnyView {
    check(name, name, watch(move |editor| *field(&mut { editor.view.merging.options })), move |is_on| {
        let mut options = store::read(|editor| editor.view.merging.options);
        *field(&mut options) = is_on;
        send(Msg::Options(options));
    })
}

fn missing() -> impl IntoView {
    let missing = watch_when(
        |editor| (editor.view.merging.text.clone(), editor.view.merging.picks.clone()),
        |editor| editor.view.merging.missing(),
    );
    let sentence = |text: String| {
        let own = text.clone();
        let add = move || {
            send(Msg::Type(format!(
                "{}\n\n{own}",
                store::read(|editor| editor.view.merging.text.trim_end().to_owned())
            )))
        };
        view! { <li><span dir="auto">{markdown::shorten(&text, 300)}</span> {widgets::action(icon::LuPlus, "merge-add-back", add)}</li> }
    };
    when(Memo::new(move |_| !missing.read().is_empty()), move || {
        view! {
            <section class="caution" data-testid="merge-missing">
                <p aria-live="polite">{move || say(&phrase!("merge-missing", count = missing.read().len()))}</p>
                <ul class="scrolls">{move || missing.get().into_iter().take(SHOWN_MISSING).map(sentence).collect_view()}</ul>
            </section>
        }
    })
}

/// Its groups, colour, date and neighbours: what tells it from a card that reads the same.
fn circumstances(editor: &Editor, pick: &Pick) -> Vec<Phrase> {
    let (board, card) = (editor.board(), &pick.source.card);
    let mut facts = Vec::from_iter(pick.is_namesake.then(|| phrase!("merge-namesake")));
    if pick.source.place.board.is_none() {
        let Context(groups, colour) = Context::of(board, card);
        facts.extend((!groups.is_empty()).then(|| phrase!("merge-in", groups = groups.join(" › "))));
        let preset = colour.parse::<usize>().ok().and_then(|number| PRESET_COLOURS.get(number.checked_sub(1)?));
        facts.extend(
            preset
                .map(|name| Phrase::new(format!("colour-{name}")))
                .or((!colour.is_empty()).then(|| Phrase::verbatim(&*colour))),
        );
        let others = board.links_of(&card.id).filter_map(|link| board.item(&board.node_key(link.other_end(&card.id))?));
        let titles: Vec<_> = others.take(SHOWN_NEIGHBOURS).map(|other| markdown::title(other.text(), 30)).collect();
        facts.extend(
            (!titles.is_empty()).then(|| {
                phrase!("merge-neighbours", cards = titles.join("; "), count = board.links_of(&card.id).count())
            }),
        );
    }
    facts.extend((card.created > 0).then(|| Phrase::verbatim(dom::moment(card.created, editor.lang()))));
    facts
}

fn pick(pick: Pick) -> AnyView {
    let facts = store::read(|editor| circumstances(editor, &pick));
    let (place, text): (Place, _) = (pick.source.place.clone(), pick.source.card.text.clone());
    let plain = markdown::plain(markdown::head(&text, 1_000));
    view! {
        <li data-testid="merge-pick">
            <label class="check" title=plain.clone()>
                <input type="checkbox" prop:checked=pick.is_ticked on:change=move |event| send(Msg::Tick(place.clone(), event_target_checked(&event))) />
                <span>
                    <span dir="auto">{markdown::shorten(&plain, 140)}</span>
                    <small>{board_mark(&pick.source)} {facts.iter().map(say).collect::<Vec<_>>().join(" · ")}</small>
                </span>
            </label>
            {widgets::action(icon::LuCornerRightDown, "merge-use-text", move || send(Msg::Type(text.to_string())))}
        </li>
    }
    .into_any()
}
