//! How safe the boards are in this browser, and the backup's passphrase.

use leptos::prelude::*;

use crate::{
    editor::{
        commands::{Command, command},
        safekeeping::{Health, Msg},
    },
    phrase,
    platform::{self, offline},
    ui::{
        dom, fields,
        keyboard::on_enter,
        store::{self, say, send, t, watch},
        widgets::if_enabled,
    },
};

pub fn footer() -> impl IntoView {
    let (health, last) = (watch(|it| it.shell.safekeeping.health), watch(|it| it.shell.settings.last_backup));
    let standing = move || {
        let Health { is_persistent, used_bytes } = health.get()?;
        let used = (used_bytes / 1e6).ceil() as usize;
        Some(say(&if is_persistent {
            phrase!("storage-kept", used = used)
        } else {
            phrase!("storage-at-risk", used = used)
        }))
    };
    let backup = move || match last.get() {
        0 => say(&phrase!("backup-never")),
        at => say(&phrase!("backup-last", date = dom::day(at, store::lang()))),
    };
    let offer = |command: &'static Command| {
        view! { <button type="button" class="outlined" data-testid=command.name on:click=move |_| store::run(command)>{move || say(&command.label())}</button> }.into_any()
    };
    view! {
        <footer class="safety">
            <p class="hint spacer" data-testid="storage">
                {standing} " " {backup} " "
                {platform::is_safari().then(|| view! { {t("storage-safari")} " " })}
                <small>{format!("Kairos {} ({})", env!("CARGO_PKG_VERSION"), offline::build())}</small>
            </p>
            {if_enabled(command!("protect-storage"), offer)}
            {offer(command!("backup"))}
        </footer>
    }
}

pub fn passphrase() -> AnyView {
    let [first, second] = [(); 2].map(|()| RwSignal::new(String::new()));
    let is_working = watch(|editor| editor.shell.safekeeping.is_backing_up);
    let is_ready = Memo::new(move |_| !first.read().is_empty() && first.get() == second.get() && !is_working.get());
    let back_up = move || {
        if is_ready.get_untracked() {
            send(Msg::BackUp(first.get_untracked()));
        }
    };
    let field = move |name: &'static str, typed: RwSignal<String>| {
        view! { <input type="password" data-testid=name autofocus=typed == first autocomplete="new-password" bind:value=typed on:keydown=on_enter(back_up) /> }.into_any()
    };
    view! {
        <div class="dialog-body form">
            <p class="hint">{t("backup-hint")}</p>
            {fields::row("backup-passphrase", field("passphrase", first))}
            {fields::row("backup-again", field("passphrase-again", second))}
            <p class="hint" role="status">{move || (!first.read().starts_with(&*second.read())).then(t("backup-differs"))}</p>
        </div>
        <footer>{fields::press("backup-confirm", "primary", "backup-confirm", back_up).attr("disabled", move || !is_ready.get())}</footer>
    }
    .into_any()
}
