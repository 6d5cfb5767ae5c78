//! The decisions of all boards, in the library. Those that are due come first.

use leptos::prelude::*;

use crate::{
    deciding::{Listed, is_due, spelt_out},
    editor::features::decide::Msg,
    phrase,
    ui::{
        dialogs, fields,
        store::{self, say, send, t, watch},
    },
};

const PAGE: usize = 4;

pub fn view() -> AnyView {
    let (listed, room) = (watch(|editor| editor.features.decide.listed.clone()), RwSignal::new(PAGE));
    let row = |Listed { board, question, chosen, day, look_again }: Listed| {
        let is_due = is_due(&look_again, &store::read(|editor| editor.scene().today()));
        let when = match is_due {
            _ if look_again.is_empty() => phrase!("decide-taken", day = spelt_out(&day)),
            true => phrase!("decide-listed-due", day = spelt_out(&look_again)),
            false => phrase!("memo-look-again", day = spelt_out(&look_again)),
        };
        let open = move |_| {
            dialogs::close();
            send(Msg::Visit(board.clone()));
        };
        view! {
            <button type="button" class="board-row" class:is-due=is_due data-testid="listed-decision" on:click=open>
                <span class="label" dir="auto">{question} " → " {chosen}</span>
                <small>{say(&when)}</small>
            </button>
        }
    };
    view! {
        <section class="decisions" hidden=move || listed.read().is_empty()>
            <h3>{t("decide-listed")}</h3>
            <div class="rows">{move || listed.get().into_iter().take(room.get()).map(row).collect_view()}</div>
            {fields::more(room, move || listed.read().len()).attr("data-testid", "more-decisions")}
        </section>
    }
    .into_any()
}
