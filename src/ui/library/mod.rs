//! Every board of this browser, with its thumbnail.

pub mod safety;
pub mod versions;

use icondata_lu as icon;
use leptos::{html::Input, prelude::*};
use web_sys::KeyboardEvent;

use super::{
    dialogs, dom,
    fields::{self, final_button},
    keyboard,
    store::{self, say, send, t, watch},
    widgets::{self, action, when},
};
use crate::{
    board::{
        Id,
        sketch::{SIZE, Sketch},
    },
    editor::{
        catalogue::{DAY, DAYS_IN_BIN, Errand, Msg, Standing},
        commands::command,
        features::catalogue::{FIRST_PAGE, PrivateMsg},
        library,
    },
    formats::record::Summary,
    phrase,
};

fn thumbnail(sketch: Memo<Sketch>) -> impl IntoView {
    view! {
        <svg class="sketch" viewBox=format!("0 0 {} {}", SIZE.x, SIZE.y) aria-hidden="true">
            <path class="groups" d=move || sketch.read().groups.clone() />
            <path class="links" d=move || sketch.read().links.clone() />
            <path class="boxes" d=move || sketch.read().cards.clone() />
        </svg>
    }
}

pub fn view() -> AnyView {
    let (standing, days) = (watch(|it| it.shell.catalogue.standing), watch(|it| it.shell.catalogue.days));
    let ids = watch(|editor| editor.catalogued().map(|board| board.id.clone()).collect::<Vec<_>>());
    let (is_searching, is_filtered) = (
        watch(|it| it.shell.catalogue.is_searching()),
        watch(|it| it.shell.catalogue.days.is_some() || !it.shell.catalogue.typed.trim().is_empty()),
    );
    let tab = move |(own, name): (Standing, &'static str)| {
        fields::press(name, "chip", name, move || send(Msg::Filter(own, days.get_untracked())))
            .attr("aria-pressed", move || (standing.get() == own).to_string())
    };
    let tabs = [
        (Standing::Active, "library-active"),
        (Standing::Archived, "library-archived"),
        (Standing::Binned, "library-bin"),
    ];
    let periods = fields::named([
        ("any", phrase!("period-any"), None),
        ("day", phrase!("period-day"), Some(1)),
        ("week", phrase!("period-week"), Some(7)),
        ("month", phrase!("period-month"), Some(30)),
    ]);
    let empty = move || match standing.get() {
        _ if is_searching.get() => "library-searching",
        _ if is_filtered.get() => "library-no-match",
        Standing::Active => "library-empty",
        Standing::Archived => "library-none-archived",
        Standing::Binned => "library-empty-bin",
    };
    let can_empty =
        Memo::new(move |_| standing.get() == Standing::Binned && !is_filtered.get() && !ids.read().is_empty());
    let room = RwSignal::new(FIRST_PAGE);
    let shown = Memo::new(move |_| Vec::from_iter(ids.read().iter().take(room.get()).cloned()));
    Effect::new(move || send(PrivateMsg::Seen(shown.get())));
    let start = || {
        dialogs::close();
        store::run(command!("new-board"));
    };
    view! {
        <div class="library-tools">
            <input type="search" data-testid="library-search" aria-label=t("library-search") placeholder=t("library-search") on:input=|event| send(Msg::Type(event_target_value(&event))) />
            {fields::select("library-period", periods, None, move |days| send(Msg::Filter(standing.get_untracked(), days))).attr("aria-label", t("library-period"))}
            {fields::press("library-new", "primary", "cmd-new-board", start)}
            <div class="wrapping">
                {tabs.map(tab).collect_view()}
                <span class="spacer"></span>
                {when(can_empty, move || final_button("empty-bin", "bin-empty", move || send(Msg::Erase(ids.get_untracked()))))}
            </div>
        </div>
        <div class="dialog-body" aria-busy=move || is_searching.get().to_string()>
            {when(Memo::new(move |_| standing.get() == Standing::Active && !is_filtered.get()), super::decide::listed::view)}
            <p class="hint nothing" hidden=move || !ids.read().is_empty()>{move || t(empty())()}</p>
            <ul class="boards"><For each=move || shown.get() key=Id::clone children=board /></ul>
            {fields::more(room, move || ids.read().len())}
            <p class="hint" hidden=move || !can_empty.get()>{t("bin-leaves")}</p>
        </div>
        {safety::footer()}
    }
    .into_any()
}

fn open(msg: library::Msg) {
    dialogs::close();
    send(msg);
}

fn name_field(summary: Memo<Summary>, is_renaming: RwSignal<bool>) -> impl IntoView {
    let (field, Summary { id, title, .. }) = (NodeRef::<Input>::new(), summary.get_untracked());
    field.on_load(|field| _ = field.focus().map(|()| field.select()));
    let before = title.clone();
    let on_blur = move |event| {
        let typed = event_target_value(&event);
        if is_renaming.try_get_untracked() == Some(true) && typed != before {
            send(Msg::Run(id.clone(), Errand::Rename(typed)));
        }
        is_renaming.try_set(false);
    };
    let on_key = move |event: KeyboardEvent| {
        if matches!(&*event.key(), "Enter" | "Escape") && !keyboard::is_composing(&event) {
            event.prevent_default();
            is_renaming.update_untracked(|is_renaming| *is_renaming = event.key() == "Enter");
            let row = dom::closest(&event, "li").and_then(|row| row.query_selector("button").ok()?);
            row.into_iter()
                .for_each(|button| _ = wasm_bindgen::JsCast::unchecked_into::<web_sys::HtmlElement>(button).focus());
        }
    };
    view! { <input data-testid="board-name" maxlength="200" dir="auto" aria-label=t("board-title") node_ref=field value=title on:blur=on_blur on:keydown=on_key /> }
}

fn board(id: Id) -> impl IntoView {
    let id = StoredValue::new(id);
    let own = move || id.try_get_value().unwrap_or_default();
    let summary =
        watch(move |editor| editor.shell.library.boards.iter().find(|it| it.id == own()).cloned().unwrap_or_default());
    let sketch =
        watch(move |editor| editor.shell.catalogue.sketches.get(&own()).map(|(_, it)| it.clone()).unwrap_or_default());
    let matches = watch(move |editor| editor.shell.catalogue.found.get(&own()).cloned().unwrap_or_default());
    let (standing, is_renaming) = (Memo::new(move |_| Standing::of(&summary.read())), RwSignal::new(false));
    let (is_open, is_private, now) =
        store::read(|editor| (editor.doc.id == own(), editor.is_private(&own()), editor.now));
    let errand =
        move |picture, label, errand: Errand| action(picture, label, move || send(Msg::Run(own(), errand.clone())));
    let tools = move || match standing.get() {
        Standing::Binned => view! {
            {fields::press("restore", "chip", "cmd-restore", move || send(Msg::Run(own(), Errand::Restore)))}
            {final_button("erase", "bin-erase", move || send(Msg::Erase(vec![own()])))}
        }
        .into_any(),
        standing => view! {
            {action(icon::LuPencil, "library-rename", move || is_renaming.set(true))}
            {errand(icon::LuCopyPlus, "cmd-duplicate", Errand::Duplicate)}
            {match standing {
                Standing::Archived => errand(icon::LuArchiveRestore, "library-unarchive", Errand::Archive(false)),
                _ => errand(icon::LuArchive, "cmd-archive", Errand::Archive(true)),
            }}
            {errand(icon::LuTrash2, "cmd-delete", Errand::Delete)}
        }
        .into_any(),
    };
    let when_edited = move || match summary.get() {
        _ if is_private => say(&phrase!("save-private")),
        Summary { deleted: 0, edited, .. } => dom::moment(edited, store::lang()),
        Summary { deleted, edited, .. } => say(&phrase!(
            "bin-days",
            count =
                (deleted.max(edited) + DAYS_IN_BIN * DAY).saturating_sub(now).div_ceil(DAY).min(DAYS_IN_BIN) as usize
        )),
    };
    let excerpt = move |(card, words): (Option<Id>, String)| {
        let go =
            move |_| open(card.clone().map_or(library::Msg::Open(own()), |card| library::Msg::OpenAt(own(), card)));
        view! { <button type="button" class="excerpt" dir="auto" on:click=go>{words}</button> }
    };
    let more = move || {
        matches.with(|it| {
            (it.count > it.excerpts.len())
                .then(|| say(&phrase!("import-more-problems", count = it.count - it.excerpts.len())))
        })
    };
    view! {
        <li data-testid="board" class:is-open=is_open>
            <button type="button" class="cover" aria-current=is_open.to_string() on:click=move |_| open(library::Msg::Open(own()))>
                {thumbnail(sketch)}
                <b dir="auto">{is_private.then(|| widgets::icon(icon::LuVenetianMask))} {move || summary.get().title}</b>
                <small>{move || summary.with(|it| say(&phrase!("library-counts", cards = it.cards, links = it.links)))}</small>
                <small>{when_edited}</small>
            </button>
            {when(Memo::new(move |_| is_renaming.get()), move || name_field(summary, is_renaming))}
            {move || matches.get().excerpts.into_iter().map(excerpt).collect_view()}
            <small class="more">{more}</small>
            <div class="tools">{tools}</div>
        </li>
    }
}
