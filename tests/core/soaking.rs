//! Long runs of random commands across every feature, with reloads.

use kairos::editor::{
    Msg, assist, brief, builder, captures, chat, commands, echo, library, pointer, replay, settings::Provider,
    syntheses, typing, workflows,
};

use crate::{
    gestures::{act_but, assert_valid},
    harness::*,
};

const REPLIES: [&str; 4] = [
    r#"{"cards":[{"id":"n1","text":"Sublet a floor"}],"links":[{"from":"c1","to":"n1","type":"opposes"}]}"#,
    r#"{"core":{"resume":"A move.","questions_ouvertes":["When?"]}}"#,
    "It adds up to a move [c1].",
    "",
];

/// What the panels and dialogs send.
fn from_a_form(tab: &Tab, rng: &mut fastrand::Rng) -> Option<Msg> {
    let text = [&THREE_IDEAS[..], &TWO_REWORDINGS[..]].concat()[rng.usize(..5)].to_owned();
    let any = |rng: &mut fastrand::Rng, mut ids: Vec<kairos::board::Id>| {
        ids.sort();
        rng.choice(ids)
    };
    let synthesis = any(rng, tab.board().syntheses().map(|it| it.id.clone()).collect());
    let proposal = any(rng, tab.proposals().map(|it| it.key().id).collect());
    Some(match rng.u8(..17) {
        0 => chat::Msg::Type(text).into(),
        1 => captures::Msg::Paste(include_str!("../fixtures/circling-chat.txt").into()).into(),
        2 => captures::Msg::Pin(rng.usize(..4), text).into(),
        3 => echo::Msg::Open(any(rng, tab.board().cards().map(|it| it.id.clone()).collect())?).into(),
        4 => assist::Msg::Accept(proposal?).into(),
        5 => assist::Msg::Rewrite(proposal?, text).into(),
        6 => syntheses::Msg::Condense(synthesis?).into(),
        7 => syntheses::Msg::Restore(synthesis?).into(),
        8 => brief::Msg::Edit(Box::new(kairos::assistant::brief::Dialogue {
            request: text,
            ..tab.shell.briefs.open.clone()
        }))
        .into(),
        9 => brief::Msg::Send.into(),
        10 => brief::Msg::Accept { on_new_board: rng.bool() }.into(),
        11 => workflows::Msg::Show(any(rng, tab.workflows().into_iter().map(|it| it.id).collect())).into(),
        12 => replay::Msg::Start { is_stepping: rng.bool() }.into(),
        13 => builder::Msg::Open.into(),
        14 => builder::Msg::Add(rng.choice(tab.new_steps())?).into(),
        15 => commands::Msg::Run("builder-done").into(),
        _ => library::Msg::Open(any(rng, tab.disk.borrow().summaries.keys().cloned().collect())?).into(),
    })
}

fn reload(mut tab: Tab) -> Tab {
    if matches!(tab.view.pointer.gesture, pointer::Gesture::Dragging { .. }) {
        tab.send(pointer::Msg::Lost);
    }
    tab.send(typing::Msg::Finish);
    ["run-cancel", "op-cancel", "builder-done", "keep-board"].into_iter().for_each(|command| tab.run(command));
    tab.settle();
    tab.wait(30_000);
    assert!(tab.is_saved());
    assert!(!tab.is_busy());
    let reloaded = tab.reopened();
    assert_eq!(reloaded.board().items(), tab.board().items());
    reloaded
}

fn soak(seed: u64) {
    let (mut tab, mut rng) = (circling(), fastrand::Rng::with_seed(seed));
    let mut never_run: std::collections::BTreeSet<_> = commands::all().map(|command| command.name).collect();
    for done in 1..=10_000 {
        let can_run = commands::all().filter(|command| command.can_run(&tab)).map(|command| command.name);
        let can_run: Vec<_> = can_run.collect();
        // Some can run only for a moment, which must not be missed.
        let command =
            can_run.iter().copied().find(|name| never_run.contains(name)).or(rng.choice(can_run.clone())).unwrap();
        match rng.u8(..20) {
            0..=7 => act_but(&mut tab, &mut rng, |_| false),
            8..=12 => {
                never_run.remove(command);
                tab.run(command);
            }
            13..=16 => from_a_form(&tab, &mut rng).into_iter().for_each(|msg| tab.send(msg)),
            17 if !tab.requests.is_empty() => tab.reply(REPLIES[rng.usize(..REPLIES.len())]),
            18 if rng.u8(..8) == 0 => tab.use_provider([Provider::Builtin, Provider::Custom][rng.usize(..2)]),
            _ => tab.wait(400),
        }
        assert_valid(&tab);
        if done % 250 == 0 {
            tab = reload(tab);
        }
    }
    assert!(never_run.len() * 10 < commands::all().count(), "{never_run:?}");
}

#[test]
fn ten_thousand_random_commands_leave_every_board_valid_and_stored() {
    let seeds: u64 = std::env::var("SOAKS").map_or(1, |count| count.parse().unwrap());
    (0..seeds).for_each(soak);
}
