//! What the canvas shows. These change the settings, which are read whole only with the second download.

use icondata_lu as icon;

use crate::editor::kernel::{Context, Feature, commands::Row};

#[derive(Debug, Default)]
pub(crate) struct Viewing;

impl Feature for Viewing {}

type Command = Row<fn(&mut Viewing, &mut Context)>;

pub(crate) const COMMANDS: &[Command] = &[
    Command::new("minimap", icon::LuMap, |_, cx| toggle_minimap(cx))
        .on_scratch_too()
        .keys(&["Shift+M"])
        .switches(|editor| editor.scene().shows_minimap()),
    Command::new("hide-archived", icon::LuEyeOff, |_, cx| cx.configure(|settings| settings.hides_archived ^= true))
        .switches(|editor| editor.shell.settings.hides_archived),
];

fn toggle_minimap(cx: &mut Context) {
    let is_shown = cx.scene().shows_minimap();
    cx.configure(|settings| settings.minimap = Some(!is_shown));
}
