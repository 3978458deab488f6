//! The settings for other homes. iroh itself runs only in `scripts/check-homes`.

use std::sync::mpsc::channel;

use paiyou_netcode::store::{HostSettings, InternetSettings, OnLoss, WebSettings};
use paiyou_netcode::{Catalog, FullInvite, InternetReach, RelayFailure, Server, ServerOptions};

use crate::formats::copy_of_sample_host;
use crate::quic::any_port;
use crate::toy;

/// With one address, the id 9, 9, 9… and no relay named. Made from docs/protocol.md alone.
const USUAL_RELAYS: &str = "paiyou://ae6aabyha4dqobyha4dqobyha4dqobyaaeaabqfiaeczfvabbeeqscijbeeqscijbeeqscijbeeqscijbeeqscijbeeqscijbeeqaqfhx6xa";

#[test]
fn an_invite_that_names_no_relay_means_the_same_four_for_good() {
    let invite = FullInvite::find(USUAL_RELAYS).unwrap().unwrap();
    assert_eq!(invite.to_string(), USUAL_RELAYS);
    assert_eq!(invite.direct.addresses, ["192.168.1.5".parse().unwrap()]);
    let relays: Vec<_> = invite.relay.unwrap().relays().iter().map(ToString::to_string).collect();
    let url = |region| format!("https://{region}-1.relay.n0.iroh.link");
    assert_eq!(relays, ["aps1", "usw1", "use1", "euc1"].map(url));
}

#[test]
fn a_released_room_is_closed_to_the_internet_and_each_setting_outlasts_a_save_of_the_others() {
    let folder = copy_of_sample_host();
    let folder = folder.path();
    let open = || HostSettings::for_room(folder, Default::default(), OnLoss::Stop, &mut Vec::new());
    let released = open().unwrap();
    let mut internet = InternetSettings::read(folder).unwrap();
    assert!(!internet.enabled);

    internet.enabled = true;
    internet.relays = vec!["relay.example.org".to_owned()];
    internet.save(folder).unwrap();
    assert_eq!(open().unwrap(), released);
    HostSettings { name: "家".to_owned(), ..released }.save(folder).unwrap();
    assert_eq!(InternetSettings::read(folder).unwrap(), internet);

    let typo = r#"{"version": 1, "password": "sesame", "internet": {"enable": true}}"#;
    std::fs::write(folder.join("host.json"), typo).unwrap();
    assert!(WebSettings::read(folder).is_err() && internet.save(folder).is_err());
    assert_eq!(std::fs::read_to_string(folder.join("host.json")).unwrap(), typo);
}

#[test]
fn a_bad_relay_is_named_and_leaves_the_room_open_with_its_plain_invite() {
    let folder = tempfile::tempdir().unwrap();
    let mut server = Server::start(ServerOptions {
        folder: folder.path().to_owned(),
        catalog: Catalog::new(vec![toy::game().engine]),
        settings: HostSettings::default(),
        listen: Some(any_port()),
        or_next_port: false,
    })
    .unwrap();
    assert_eq!(server.internet_reach(), None);
    let (told, heard) = channel();
    server.open_to_internet(&["ftp://a".to_owned()], move |it| told.send(it.clone()).unwrap());
    let failed = InternetReach::Failed(RelayFailure::BadRelay("ftp://a".to_owned()));
    assert_eq!(heard.recv().unwrap(), failed);
    assert_eq!(server.internet_reach(), Some(failed));
    assert_eq!(server.full_invite().to_string(), server.invite().to_string());
    assert!(!server.has_failed());
    server.close_to_internet();
    assert_eq!(server.internet_reach(), None);
}
