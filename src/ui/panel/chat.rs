//! The conversation, and the field to add to it.

use icondata_lu as icon;
use leptos::{
    html::{Div, Input, Textarea},
    prelude::*,
};
use web_sys::MouseEvent;

use crate::{
    assistant::Role,
    board::{Id, Provenance},
    editor::{Editor, chat::Msg, commands::command, features::chat::attached, settings::Provider},
    phrase,
    ui::{
        audit, cited, dom, fields,
        keyboard::on_enter,
        store::{self, say, send, t, watch, watch_when},
        tray,
        widgets::{self, button, tool, when},
    },
};

/// Nearer to the end than this, in pixels, the list follows a reply as it grows.
const NEAR_END: i32 = 80;

pub fn view() -> impl IntoView {
    let revision = watch(|editor| editor.doc.kept_revision());
    let ids = watch_when(
        |editor| editor.doc.kept_revision(),
        |editor| editor.messages().map(|it| it.id.clone()).collect::<Vec<_>>(),
    );
    let is_built_in = watch(|editor| editor.shell.settings.provider == Provider::Builtin);
    let (asks_intention, is_mirroring) = (watch(|editor| editor.view.chat.asks_intention), watch(Editor::is_mirroring));
    let (list, follows, top) = (NodeRef::<Div>::new(), StoredValue::new(true), StoredValue::new(0));
    Effect::new(move || ids.with(|_| follows.set_value(true)));
    Effect::new(move || {
        store::depend_on(revision);
        let list = list.get().filter(|_| follows.get_value());
        request_animation_frame(move || list.iter().for_each(|list| list.set_scroll_top(list.scroll_height())));
    });
    let focus = watch(|editor| editor.view.captures.focus.clone());
    Effect::new(move || follows.set_value(!matches!(focus.get(), Some((Provenance::Chat(_), _)))));
    follow_focus();
    let on_scroll = move |_| {
        let Some(list) = list.get_untracked() else { return };
        let is_near_end = list.scroll_height() - list.scroll_top() - list.client_height() < NEAR_END;
        // A reply can outgrow the view between two events, so only going up stops the following.
        follows.set_value(is_near_end || follows.get_value() && list.scroll_top() >= top.get_value());
        top.set_value(list.scroll_top());
    };
    let foot = move || {
        if asks_intention.get() {
            untrack(intention).into_any()
        } else if is_built_in.get() {
            untrack(engines).into_any()
        } else {
            untrack(composer).into_any()
        }
    };
    let about = watch(|editor| attached(editor.scene()).map(|capture| capture.title.clone()));
    let attachment = move || {
        about.get().map(|title| {
            view! {
                <div class="attachment" data-testid="chat-attachment">
                    <span dir="auto">{say(&phrase!("audit-chat-about", title = title))}</span>
                    {tool(command!("chat-detach"))}
                </div>
            }
        })
    };
    view! {
        <div class="chat-tools">
            {button(command!("mirror")).attr("class", "chip")}
            <span class="spacer"></span>
            {tool(command!("map-chat"))}
            {tool(command!("clear-chat"))}
            {tool(command!("chat-size"))}
        </div>
        <div class="messages scrolls" role="log" tabindex="0" aria-label=t("cmd-chat") node_ref=list on:scroll=on_scroll>
            <p class="hint" hidden=move || !ids.read().is_empty()>{move || t(if is_mirroring.get() { "mirror-empty" } else { "chat-empty" })()}</p>
            <For each=move || ids.get() key=Id::clone children=message />
        </div>
        {attachment}
        {foot}
    }
}

/// What is selected in the message that an event is in.
fn passage_at(event: &MouseEvent) -> Option<String> {
    let (message, selection) = (dom::closest(event, ".message")?, window().get_selection().ok()??);
    message.contains(selection.anchor_node().as_ref()).then(|| selection.to_string().into())
}

/// Brings into view the message that a card came from, each time that one is asked for.
pub fn follow_focus() {
    let asked = watch(|editor| editor.view.captures.focus.as_ref().map(|(_, turn)| *turn));
    Effect::new(move || {
        store::depend_on(asked);
        // After the frame in which the list takes its own place.
        request_animation_frame(|| {
            request_animation_frame(|| dom::find(".message.is-focused").iter().for_each(|it| dom::scroll_to(it)))
        });
    });
}

/// `pin` gets the words that are selected in the message, if any are.
pub fn pin_button(pin: impl Fn(String) + 'static) -> AnyView {
    view! {
        <button
            type="button"
            class="chip"
            data-testid="pin"
            title=t("chat-pin-hint")
            on:mousedown=|event| event.prevent_default()
            on:click=move |event| pin(passage_at(&event).unwrap_or_default())
        >
            {widgets::icon(icon::LuPin)} {t("chat-pin")}
        </button>
    }
    .into_any()
}

fn message(id: Id) -> impl IntoView {
    let source = Provenance::Chat(id.clone());
    let is_focused = watch(move |editor| editor.view.captures.focus.as_ref().is_some_and(|(own, _)| *own == source));
    let own = id.clone();
    let message = watch_when(
        |editor| editor.doc.kept_revision(),
        move |editor| editor.message(&own).cloned().unwrap_or_default(),
    );
    let citing = Memo::new(move |_| {
        let words = |card: &Id| {
            (
                card.clone(),
                store::read(|editor| editor.board().card(card).map(|card| card.text.clone())).unwrap_or_default(),
            )
        };
        message.with(|message| (message.text.clone(), message.cards.iter().map(words).collect()))
    });
    let is_calling = watch(|editor| editor.view.assist.call.is_some());
    let note = move || match message.get() {
        message if message.unfinished => (!is_calling.get()).then(|| phrase!("chat-unfinished")),
        message => message.tokens.phrase(),
    };
    let is_own = message.with_untracked(|message| message.role == Role::User);
    view! {
        <article class="message" class:is-own=is_own class:is-focused=is_focused data-testid="message" aria-label=t(if is_own { "chat-you" } else { "chat-model" })>
            {cited::view(citing)}
            {(!is_own).then(|| audit::finding::in_chat(id.clone()))}
            <footer>
                <small>{move || note().as_ref().map(say)}</small>
                {pin_button(move |passage| send(Msg::Pin(id.clone(), passage)))}
            </footer>
        </article>
    }
}

fn engines() -> impl IntoView {
    view! {
        <div class="composer">
            <p class="hint">{t("chat-needs-model")}</p>
            {[command!("use-api"), command!("use-relay"), command!("use-device")].map(|command| button(command).attr("class", "outlined")).collect_view()}
        </div>
    }
}

fn intention() -> impl IntoView {
    let (field, typed) = (NodeRef::<Input>::new(), RwSignal::new(String::new()));
    field.on_load(|field| _ = field.focus());
    let begin = move || send(Msg::Intend(typed.get_untracked()));
    view! {
        <div class="composer">
            <p class="hint">{t("mirror-hint")}</p>
            <input data-testid="intention" dir="auto" maxlength="500" aria-label=t("mirror-intention") placeholder=t("mirror-intention") node_ref=field bind:value=typed on:keydown=on_enter(begin) />
            {fields::press("begin-mirror", "primary", "mirror-begin", begin).attr("disabled", move || typed.read().trim().is_empty())}
        </div>
    }
}

fn composer() -> impl IntoView {
    let (field, draft) = (NodeRef::<Textarea>::new(), watch(|editor| editor.chat_draft().to_owned()));
    field.on_load(|field| _ = field.focus());
    let selected = watch_when(|editor| editor.view.selection.revision(), |editor| editor.chosen_cards().len());
    let (has_board, is_calling) =
        (watch(|it| !it.shell.settings.chat_omits_board), watch(|it| it.view.assist.call.is_some()));
    let prompt = move || {
        say(&if has_board.get() {
            phrase!("chat-prompt", count = selected.get())
        } else {
            phrase!("chat-prompt-fresh")
        })
    };
    let refocus = move |_| field.get_untracked().iter().for_each(|field| _ = field.focus());
    view! {
        <div class="composer">
            <div class="when-dock-is-hidden">{when(is_calling, || tray::progress("chat-cancel"))}</div>
            <textarea data-testid="chat-input" rows="2" dir="auto" aria-label=prompt placeholder=prompt node_ref=field prop:value=move || draft.get() on:input=|event| send(Msg::Type(event_target_value(&event))) on:keydown=on_enter(|| store::run(command!("chat-send")))></textarea>
            <div class="chat-tools" role="group" aria-label=t("chat-context") on:click=refocus>
                {[command!("chat-board"), command!("chat-turns")].map(|command| button(command).attr("class", "chip")).collect_view()}
                <span class="spacer"></span>
                {tool(command!("chat-send")).attr("class", "primary")}
            </div>
        </div>
    }
}
