//! The board's syntheses, the proposed ones first.

use std::sync::Arc;

use icondata_lu as icon;
use leptos::prelude::*;

use crate::{
    board::{Field, Id, Item, Kind, Synthesis, sorting::SharedSort},
    deciding::is_plain,
    editor::{
        Editor, assist, cards,
        commands::command,
        features::syntheses::{Msg, can_archive, can_restore},
        kernel::Scene,
    },
    phrase,
    ui::{
        cited, dom,
        fields::{check, press},
        store::{self, say, send, t, watch},
        widgets::{action, button, when},
    },
};

const SHOWN_TAGS: usize = 6;

fn listed(editor: &Editor) -> Vec<(Id, bool)> {
    let mut kept: Vec<_> = editor.board().syntheses().filter(|it| is_plain(editor.board(), it)).collect();
    kept.sort_shared_by_key(|synthesis| std::cmp::Reverse(synthesis.order));
    let proposed =
        editor.proposals().filter(|item| matches!(item, Item::Synthesis(_))).map(|item| (item.key().id, true));
    proposed.chain(kept.into_iter().map(|synthesis| (synthesis.id.clone(), false))).collect()
}

pub fn view() -> impl IntoView {
    let listed = watch(listed);
    let are_several =
        watch(|editor| editor.board().syntheses().filter(|it| is_plain(editor.board(), it)).nth(1).is_some());
    view! {
        {when(Memo::new(move |_| listed.read().is_empty()), || view! { <p class="hint">{t("syntheses-empty")}</p> })}
        {when(are_several, || view! { <div class="invitation"><p class="hint">{t("syntheses-tick")}</p> {button(command!("combine-syntheses")).attr("class", "chip")}</div> })}
        <For each=move || listed.get() key=Clone::clone children=move |(id, is_proposed)| synthesis(id, is_proposed, are_several) />
    }
}

/// What the parts of one synthesis's view share.
#[derive(Clone, Copy)]
struct Shown {
    id: StoredValue<Id>,
    synthesis: Memo<Arc<Synthesis>>,
}

impl Shown {
    fn sends(self, msg: fn(Id) -> Msg) -> impl Fn() + 'static {
        move || send(msg(self.id.get_value()))
    }

    fn type_in(self, field: fn(crate::board::Text) -> Field) -> impl Fn(web_sys::Event) + 'static {
        move |event| send(Msg::Type(self.id.get_value(), field(event_target_value(&event).into())))
    }
}

fn synthesis(id: Id, is_proposed: bool, are_several: Memo<bool>) -> impl IntoView {
    let (id, is_editing) = (StoredValue::new(id), RwSignal::new(false));
    let synthesis = watch(move |editor| id.try_get_value().and_then(|id| editor.synthesis(&id)).unwrap_or_default());
    let shown = Shown { id, synthesis };
    let citing = Memo::new(move |_| {
        synthesis
            .with(|it| (it.text.clone(), it.cards.iter().map(|card| (card.id.clone(), card.text.clone())).collect()))
    });
    // What is still arriving would write over an edit.
    let is_settled = watch(move |editor| !is_proposed || editor.view.assist.call.is_none());
    let tick = when(Memo::new(move |_| are_several.get() && !is_proposed), move || {
        let own = id.get_value();
        let is_ticked = watch(move |editor| editor.view.syntheses.ticked.contains(&own));
        view! { <input type="checkbox" data-testid="tick" aria-label=t("synthesis-tick") prop:checked=move || is_ticked.get() on:change=move |event| send(Msg::Tick(id.get_value(), event_target_checked(&event))) /> }
    });
    let facts = move || {
        let it = synthesis.get();
        let size =
            say(&phrase!("synthesis-facts", count = it.cards.len(), date = dom::moment(it.created, store::lang())));
        size + &String::from_iter(
            it.tag_counts().iter().take(SHOWN_TAGS).map(|(tag, count)| format!(" · #{tag}\u{a0}{count}")),
        )
    };
    let body = move || if is_editing.get() { untrack(|| editor(shown, is_editing)) } else { cited::view(citing) };
    view! {
        <article class="synthesis" class:is-proposed=is_proposed data-testid=if is_proposed { "proposal" } else { "synthesis" }>
            <header>
                {tick}
                <h3 dir="auto">{move || synthesis.read().title.to_string()}</h3>
                {when(Memo::new(move |_| is_settled.get() && !is_editing.get()), move || action(icon::LuPencil, "synthesis-edit", move || is_editing.set(true)))}
            </header>
            <p class="hint">{facts}</p>
            {body}
            <p class="hint" data-testid="synthesis-unfinished" hidden=move || !is_settled.get() || !synthesis.read().is_unfinished()>{t("synthesis-unfinished")}</p>
            {if is_proposed { verdict(shown) } else { uses(shown) }}
        </article>
    }
}

fn editor(shown: Shown, is_editing: RwSignal<bool>) -> AnyView {
    let (end, text) = (|_| send(Msg::EndTyping), NodeRef::<leptos::html::Textarea>::new());
    text.on_load(|text| _ = text.focus());
    view! {
        <input data-testid="synthesis-title" dir="auto" maxlength="200" aria-label=t("synthesis-title") prop:value=move || shown.synthesis.read().title.to_string() on:input=shown.type_in(Field::Title) on:focus=end on:blur=end />
        <textarea data-testid="synthesis-text" node_ref=text rows="14" dir="auto" aria-label=t("template-text") prop:value=move || shown.synthesis.read().text.to_string() on:input=shown.type_in(Field::Text) on:focus=end on:blur=end></textarea>
        <div>{press("synthesis-done", "outlined", "done", move || is_editing.set(false))}</div>
    }
    .into_any()
}

fn verdict(Shown { id, .. }: Shown) -> AnyView {
    let archives = watch(|editor| editor.view.syntheses.archives);
    view! {
        {check("archive-on-accept", "synthesis-archive-on-accept", archives, |is_on| send(Msg::ArchiveOnAccept(is_on)))}
        <footer>
            {press("reject-synthesis", "outlined", "proposal-reject", move || send(assist::Msg::Reject(id.get_value())))}
            {press("accept-synthesis", "primary", "proposal-accept", move || send(assist::Msg::Accept(id.get_value())))}
        </footer>
    }
    .into_any()
}

fn uses(shown @ Shown { id, synthesis }: Shown) -> AnyView {
    let is_so = |test: fn(Scene, &Synthesis) -> bool| {
        let own = id.get_value();
        store::watch_when(Editor::board_revision, move |editor| {
            editor.synthesis(&own).is_some_and(|it| test(editor.scene(), &it))
        })
    };
    let cards = (
        when(is_so(can_archive), move || {
            press("archive-sources", "chip", "synthesis-archive", shown.sends(Msg::Condense))
        }),
        when(is_so(can_restore), move || {
            press("restore-sources", "chip", "synthesis-restore", shown.sends(Msg::Restore))
        }),
    );
    view! {
        {check("reinject", "synthesis-reinject", Memo::new(move |_| synthesis.read().reinjected), move |is_on| send(Msg::Reinject(id.get_value(), is_on)))}
        <footer>
            {cards}
            <span class="spacer"></span>
            {action(icon::LuCopy, "synthesis-copy", shown.sends(Msg::Copy))}
            {action(icon::LuDownload, "synthesis-export", shown.sends(Msg::Export))}
            {action(icon::LuTrash2, "cmd-delete", move || send(cards::Msg::Remove(Kind::Synthesis.key(&id.get_value()))))}
        </footer>
    }
    .into_any()
}
