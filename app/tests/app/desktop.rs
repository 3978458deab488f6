//! The program among other things on a desktop: later launches, input methods, double clicks.

use std::path::Path;
use std::process::{Child, Command, Stdio};

use egui::{Event, ImeEvent, Key, Modifiers, PointerButton, Pos2, ViewportCommand, ViewportId};
use egui_kittest::kittest::Queryable;
use paiyou::shell::Start;
use paiyou::{games, tr};
use paiyou_netcode::store::HostSettings;
use paiyou_netcode::{Server, ServerOptions};
use tempfile::{TempDir, tempdir};

use crate::window::{Window, any_port, until, write_profile};

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/1");
const REPLAY: &str = "profiles/1/replays/1798210530-4334455603684597.paiyou";

fn window(start: Start) -> (Window, TempDir) {
    let folder = tempdir().unwrap();
    write_profile(folder.path(), "梅");
    (Window::open(folder.path(), start, any_port()), folder)
}

fn alone_at_a_table() -> (Window, TempDir) {
    let (mut window, folder) = window(Start::Home);
    window.click(&tr!("home-alone"));
    window.click(&games::all()[0].name());
    window.wait_for_the_turn();
    (window, folder)
}

fn room(name: &str) -> (Server, TempDir) {
    let folder = tempdir().unwrap();
    let server = Server::start(ServerOptions {
        folder: folder.path().to_owned(),
        catalog: paiyou::catalog::catalog(),
        settings: HostSettings { name: name.to_owned(), ..HostSettings::default() },
        listen: Some(any_port()),
        or_next_port: false,
    });
    (server.unwrap(), folder)
}

/// With no display, so a launch that goes on to open a window of its own fails.
fn launch(data_dir: &Path, arguments: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_paiyou"));
    command.args(["--lang", "en", "--data-dir"]).arg(data_dir).args(arguments).current_dir(SAMPLES);
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap()
}

fn outcome(launch: Child) -> (Option<i32>, String) {
    let output = launch.wait_with_output().unwrap();
    (output.status.code(), String::from_utf8(output.stderr).unwrap())
}

fn hand_over(window: &mut Window, data_dir: &Path, arguments: &[&str]) {
    let mut later = launch(data_dir, arguments);
    until(std::slice::from_mut(window), "exit", |_| later.try_wait().unwrap().is_some());
    assert_eq!(outcome(later), (Some(0), String::new()));
}

/// A press and a release, in a frame each.
fn click_at(window: &mut Window, pos: Pos2) {
    for pressed in [true, false] {
        let button = PointerButton::Primary;
        let modifiers = Modifiers::NONE;
        window.0.event(Event::PointerButton { pos, button, pressed, modifiers });
    }
    window.0.step();
}

fn place_of(window: &mut Window, name: &str) -> egui::Rect {
    window.wait_for(name);
    window.0.run_steps(6);
    window.0.query_all_by_label(name).last().unwrap().rect()
}

#[test]
fn the_open_window_follows_a_later_launchs_invite_and_opens_its_replay() {
    let (mut window, folder) = window(Start::Home);
    let (server, _room) = room("兰的房间");
    hand_over(&mut window, folder.path(), &[&server.invite().to_string()]);
    window.wait_for(&tr!("lobby-quick-start"));
    let pasted = format!("地址：{}。", server.address().unwrap());
    hand_over(&mut window, folder.path(), &["join", &pasted]);
    window.wait_for(&tr!("handed-already-here"));
    hand_over(&mut window, folder.path(), &["replay", REPLAY]);
    window.wait_for("Step 2 of");
    hand_over(&mut window, folder.path(), &["join", "10.0.0.1 或 10.0.0.2"]);
    window.wait_for("more than one address here: 10.0.0.1:27154, 10.0.0.2:27154");
    assert!(!folder.path().join("profiles/2").exists());
}

#[test]
fn an_invite_asks_before_it_leaves_a_hand_or_closes_a_room() {
    let (server, _room) = room("兰的房间");
    let invite = server.invite().to_string();
    let (mut window, folder) = alone_at_a_table();
    hand_over(&mut window, folder.path(), &[&invite]);
    window.wait_for(&tr!("handed-in-hand"));
    window.click(&tr!("cancel"));
    assert!(window.has_the_turn());

    let (mut host, folder, _guest) = host_with_a_guest();
    hand_over(&mut host, folder.path(), &[&invite]);
    host.wait_for(&tr!("quit-hosting", count = 1));
    host.click(&tr!("handed-go"));
    host.wait_for("兰的房间");
}

fn host_with_a_guest() -> (Window, TempDir, (Window, TempDir)) {
    let (mut host, folder) = window(Start::Host);
    host.wait_for("127.0.0.1:");
    let address = host.texts().into_iter().find(|text| text.starts_with("127.0.0.1:")).unwrap();
    let mut guest = window(Start::Join(address));
    guest.0.wait_for(&tr!("lobby-quick-start"));
    // The room counts its people a moment after they come.
    until(std::slice::from_mut(&mut host), "a reason to stay", |host| {
        close_minimised(&mut host[0]).contains(&ViewportCommand::CancelClose)
    });
    host.click(&tr!("cancel"));
    (host, folder, guest)
}

#[cfg(target_os = "linux")]
#[test]
fn a_launch_keeps_its_invite_if_the_window_hangs_or_closes() {
    let opens_its_own = |launch| outcome(launch).1.contains("could not open its window");
    let (mut window, folder) = window(Start::Home);
    window.wait_for(&tr!("home-alone"));
    assert!(opens_its_own(launch(folder.path(), &[])), "a plain launch is a second player's");
    assert!(opens_its_own(launch(folder.path(), &[REPLAY])), "the window takes no step meanwhile");
    window.0.run_steps(5);
    assert!(!window.shows("Step 2 of"));

    let later = launch(folder.path(), &[REPLAY]);
    while std::fs::read_dir(folder.path().join("handover")).unwrap().count() < 2 {
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    drop(window);
    assert!(opens_its_own(later));
}

/// As eframe does it: with no drawing. Gives what the window asks of the system.
fn close_minimised(window: &mut Window) -> Vec<ViewportCommand> {
    let mut input = egui::RawInput::default();
    let viewport = input.viewports.entry(ViewportId::ROOT).or_default();
    viewport.minimized = Some(true);
    viewport.events.push(egui::ViewportEvent::Close);
    let ctx = window.0.ctx.clone();
    let mut output = ctx.run_logic(&input, |_| window.0.state_mut().as_mut().unwrap().catch_up());
    output.viewport_commands.remove(&ViewportId::ROOT).unwrap_or_default()
}

#[test]
fn closing_a_minimised_window_brings_its_question_up() {
    let (mut host, _folder, _guest) = host_with_a_guest();
    let commands = close_minimised(&mut host);
    assert!(commands.contains(&ViewportCommand::Minimized(false)));
    host.wait_for(&tr!("quit-title"));
}

/// Elsewhere the window's errors come in a box, which waits for a click.
#[cfg(target_os = "linux")]
#[test]
fn a_part_of_a_data_folder_is_not_taken_for_one() {
    let folder = tempdir().unwrap();
    write_profile(folder.path(), "梅");
    HostSettings::default().save(&folder.path().join("host")).unwrap();
    let hint = format!("--data-dir \"{}\"", folder.path().display());
    let serve = ["serve", "--listen", "127.0.0.1:0"];
    for part in ["host", "profiles", "profiles/1"].map(|part| folder.path().join(part)) {
        let count_files = || std::fs::read_dir(&part).unwrap().count();
        let before = count_files();
        for command in [&serve[..], &["admin", "ban", "mei"], &["host"], &[]] {
            let (code, said) = outcome(launch(&part, command));
            assert!(code == Some(1) && said.contains(&hint), "{part:?} {command:?}: {said}");
        }
        assert_eq!(count_files(), before);
    }
    std::fs::create_dir(folder.path().join("host/host")).unwrap();
    let (_, said) = outcome(launch(&folder.path().join("host"), &["admin", "ban", "mei"]));
    assert!(said.contains("No host has run"), "once used as a data folder, it is one: {said}");
}

#[test]
fn verify_can_be_told_to_require_a_proof() {
    let folder = tempdir().unwrap();
    let proved = std::fs::read_to_string(Path::new(SAMPLES).join(REPLAY)).unwrap();
    let misspelt = folder.path().join("misspelt.paiyou");
    std::fs::write(&misspelt, proved.replace("\"proof\"", "\"prof\"")).unwrap();
    let misspelt = misspelt.to_str().unwrap();
    let code = |arguments: &[&str]| outcome(launch(folder.path(), arguments)).0;
    assert_eq!(code(&["verify", "--require-proof", REPLAY]), Some(0));
    assert_eq!(code(&["verify", misspelt]), Some(0));
    assert_eq!(code(&["verify", "--require-proof", misspelt]), Some(1));
}

#[test]
fn escape_closes_a_menu_and_no_more() {
    let (mut window, _folder) = alone_at_a_table();
    for (menu, item) in [("menu-more", "photo-backs"), ("menu-help", "help-about")] {
        window.click(&paiyou::i18n::text(menu));
        window.wait_for(&paiyou::i18n::text(item));
        window.0.key_press(Key::Escape);
        window.0.run_steps(3);
        assert!(!window.shows(&paiyou::i18n::text(item)) && !window.shows(&tr!("leave-title")));
    }
    window.0.key_press(Key::Escape);
    window.wait_for(&tr!("leave-title"));
}

#[test]
fn a_double_click_does_not_press_what_its_first_click_brought_up() {
    let (mut window, _folder) = window(Start::Home);
    let tile = place_of(&mut window, &tr!("home-alone"));
    window.click(&tr!("home-alone"));
    let game = games::all().iter().map(|game| place_of(&mut window, &game.name()));
    let both = game.map(|game| game.intersect(tile)).find(|both| both.is_positive()).unwrap();
    window.click(&tr!("go-back"));
    window.0.run_steps(6);

    click_at(&mut window, both.center());
    window.0.step();
    click_at(&mut window, both.center());
    window.0.run_steps(6);
    assert!(window.shows(&tr!("alone-custom")), "the second click started a game");
    click_at(&mut window, both.center());
    window.wait_for(&tr!("leave"));
}

#[test]
fn a_double_click_does_not_press_what_its_first_click_uncovered() {
    let (mut window, _folder) = window(Start::Home);
    let tiles = ["home-host", "home-join", "home-alone"];
    let tiles = tiles.map(|tile| place_of(&mut window, &paiyou::i18n::text(tile)));
    window.click(&tr!("menu-help"));
    window.click(&tr!("help-keys"));
    let close = place_of(&mut window, &tr!("close"));
    let both = tiles.iter().map(|tile| tile.intersect(close)).find(|it| it.is_positive()).unwrap();
    click_at(&mut window, both.center());
    window.0.step();
    click_at(&mut window, both.center());
    window.0.run_steps(6);
    assert!(window.shows(&tr!("home-host")) && !window.shows(&tr!("help-keys")));
}

#[test]
fn a_held_key_does_not_answer_the_question_that_it_raised() {
    let (mut window, _folder) = alone_at_a_table();
    window.0.key_down(Key::Escape);
    window.wait_for(&tr!("leave-title"));
    window.0.key_down(Key::Escape);
    window.0.run_steps(3);
    assert!(window.shows(&tr!("leave-title")));
}

fn open_login_form(window: &mut Window) {
    window.wait_for(&tr!("lobby-quick-start"));
    window.open_account();
    window.click(&tr!("account-log-in"));
}

#[test]
fn a_password_is_typed_with_no_input_method_unless_it_shows() {
    let (mut window, _folder) = window(Start::Host);
    let takes_pinyin = |window: &Window| window.0.output().platform_output.ime.is_some();
    open_login_form(&mut window);
    window.click(&tr!("login-have-account"));
    window.fill(&tr!("account-name"), "mei");
    assert!(takes_pinyin(&window));
    window.fill(&tr!("password"), "sesame");
    assert!(!takes_pinyin(&window));
    window.click(&tr!("password-show"));
    assert!(takes_pinyin(&window));
}

#[test]
fn enter_works_after_a_click_has_interrupted_pinyin() {
    let (mut window, _folder) = window(Start::Host);
    open_login_form(&mut window);
    window.click(&tr!("login-have-account"));
    window.fill(&tr!("account-name"), "mei");
    let preedit = ImeEvent::Preedit { text: "hua".to_owned(), active_range_chars: None };
    window.0.event(Event::Ime(preedit));
    window.fill(&tr!("password"), "sesame");
    window.0.key_press(Key::Enter);
    window.wait_for(&tr!("refusal-wrong-password"));
}

#[test]
fn the_room_settings_never_save_over_a_file_that_they_cannot_read() {
    let (mut window, folder) = window(Start::Host);
    let path = folder.path().join("host/host.json");
    let typo = "{\"password\": \"sesame\",\n}";
    window.wait_for(&tr!("lobby-quick-start"));
    window.click(&tr!("menu-game"));
    window.click(&tr!("host-manage"));
    window.fill(&tr!("host-name"), "新房间");
    std::fs::write(&path, typo).unwrap();
    window.click(&tr!("save"));
    window.wait_for("host.json");
    window.click(&tr!("close"));
    window.click(&tr!("cancel"));

    window.click(&tr!("menu-game"));
    window.click(&tr!("host-manage"));
    window.wait_for(&tr!("host-settings-unread"));
    assert!(window.shows("host.json") && !window.shows(&tr!("host-map-port")));
    assert_eq!(std::fs::read_to_string(path).unwrap(), typo);
}

/// A tiling window manager, or a browser, may grant less than the least size.
#[test]
fn every_table_comes_back_from_a_window_too_small_to_use() {
    let sizes = [[152.0, 72.0], [40.0, 900.0], [900.0, 40.0], [240.0, 320.0], [1.0, 1.0]];
    let squeeze = |window: &mut Window| {
        for size in sizes.into_iter().chain([[1180.0, 700.0]]) {
            window.0.set_size(size.into());
            window.0.run_steps(3);
        }
    };
    for game in games::all().iter().filter(|game| game.id == game.family) {
        let (mut window, _folder) = window(Start::Home);
        squeeze(&mut window);
        window.click(&tr!("home-alone"));
        squeeze(&mut window);
        window.click(&game.name());
        // Some hands are over before the player's first turn.
        let waits_for_player = |it: &mut [Window]| it[0].has_the_turn() || it[0].sees_result();
        until(std::slice::from_mut(&mut window), game.id, waits_for_player);
        let had_the_turn = window.has_the_turn();
        squeeze(&mut window);
        if had_the_turn {
            assert!(window.has_the_turn(), "{}", game.id);
        } else {
            until(&mut [window], game.id, waits_for_player);
        }
    }
}
