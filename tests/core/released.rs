//! Programs written against the first release still build, and do what they did.

use kairos::{
    editor::{settings, transfer},
    formats::{Imported, import},
    i18n::Lang,
};

use crate::harness::*;

#[test]
fn a_board_built_field_by_field_opens() {
    let Imported { records, problems } = import("a.canvas", canvas(&["Soil"], &[]).to_string().as_bytes()).unwrap();
    let mut tab = Tab::new();
    tab.send(transfer::Msg::Read("a.canvas".into(), Ok(Imported { records, problems })));
    assert_eq!(tab.texts(), ["Soil"]);
}

#[test]
fn import_refuses_a_file_that_holds_no_board() {
    let refusal = import("chat.txt", b"User: When?\nAssistant: In May").unwrap_err();
    assert!(refusal.say(Lang::En).contains("not a board"));
}

#[test]
fn a_key_set_in_its_field_goes_to_one_server_and_is_not_stored() {
    let mut tab = Tab::with_cards(&THREE_IDEAS);
    tab.use_server();
    tab.configure(|settings| settings.key = KEY.into());
    tab.ask("op-develop");
    assert!(tab.requests[0].1.headers.contains(&("Authorization", format!("Bearer {KEY}"))));

    tab.configure(|settings| settings.base_url = "http://other.test/v1".into());
    assert_eq!((tab.shell.settings.key.as_str(), tab.shell.settings.usable_key()), (KEY, ""));
    tab.send(settings::Msg::Key("sk-other".into()));
    assert_eq!(tab.shell.settings.key, "sk-other");
    tab.use_server();
    assert_eq!(tab.shell.settings.usable_key(), KEY);
    let stored = format!("{:?}", tab.unanswered);
    assert!(stored.contains("SaveSettings"));
    assert!(!stored.contains(KEY));
    assert!(!stored.contains("sk-other"));
}

#[test]
fn a_key_remembered_under_a_default_port_is_still_sent_to_its_server() {
    let mut tab = Tab::new();
    tab.configure(|settings| settings.base_url = "https://Models.test:443/v1".into());
    tab.send(settings::Msg::Recalled("https://models.test:443".into(), KEY.into()));
    assert_eq!(tab.shell.settings.usable_key(), KEY);
    assert!(tab.shell.settings.remembers_key());
}

#[test]
fn an_address_has_an_origin_only_as_a_browser_would_give_it() {
    let origin = kairos::assistant::wire::origin;
    assert_eq!(origin(" HTTP://Models.test:8080/v1?a=b ").as_deref(), Some("http://models.test:8080"));
    for address in ["models.test", "http:models.test", "http://", "https://a.test@b.test", "file:///a", "http://a b"] {
        assert_eq!(origin(address), None, "{address}");
    }
}
