//! Gathering, and a match from its first deal to its standings, in the real window.

use egui::Event;
use paiyou::shell::Start;
use paiyou::{games, tr};
use tempfile::{TempDir, tempdir};

use crate::window::{Window, any_port, free_port, play_hand, until, write_profile};

fn at_home(nickname: &str, listen: std::net::SocketAddr) -> (Window, TempDir) {
    let folder = tempdir().unwrap();
    write_profile(folder.path(), nickname);
    (Window::open(folder.path(), Start::Home, listen), folder)
}

/// The box has the keyboard already, so the invite is simply pasted.
fn join(guest: &mut Window, invite: &str) {
    guest.click(&tr!("home-join"));
    guest.0.run_steps(3);
    guest.0.event(Event::Paste(invite.to_owned()));
    guest.click(&tr!("join-connect"));
}

fn is_dealt_in(window: &Window) -> bool {
    window.texts().contains(&tr!("table-autoplay"))
}

#[test]
fn from_home_to_the_deal_takes_the_host_four_clicks_and_a_guest_three() {
    for game in games::all() {
        let address = free_port();
        let (mut host, folder) = at_home("梅", address);
        host.click(&tr!("home-host"));
        host.click(&game.name());
        host.click(&tr!("setup-create"));
        host.wait_for(&tr!("table-ready"));
        host.wait_for(&tr!("invite-copy"));
        let mut windows = vec![host];
        let mut folders = vec![folder];
        let chairs = game.presets()[0].seats.max(2);
        for number in 1..chairs.min(4) {
            let (mut guest, folder) = at_home(&format!("客{number}"), any_port());
            join(&mut guest, &address.to_string());
            guest.wait_for(&tr!("table-ready"));
            windows.push(guest);
            folders.push(folder);
        }
        for window in &mut windows {
            window.click(&tr!("table-ready"));
        }
        until(&mut windows, game.id, |windows| windows.iter().all(is_dealt_in));
        let clicks: Vec<_> = windows.iter().map(Window::presses).collect();
        assert!(clicks[0] == 4 && clicks[1..].iter().all(|it| *it == 3), "{}: {clicks:?}", game.id);
    }
}

#[test]
fn a_match_with_a_latecomer_ends_on_standings_that_are_copied_and_kept() {
    let address = free_port();
    let names = ["梅", "兰", "竹"];
    let (mut windows, folders): (Vec<_>, Vec<_>) =
        names.map(|name| at_home(name, address)).into_iter().unzip();
    let duel = games::find("duel21").unwrap().name();
    for name in [
        tr!("home-host"),
        duel.clone(),
        tr!("setup-no-clock"),
        tr!("rotation-longest"),
        tr!("setup-create"),
    ] {
        windows[0].click(&name);
    }
    let invite = windows[0].copy_by(&tr!("invite-copy"));
    join(&mut windows[1], &invite);
    for window in &mut windows[..2] {
        window.click(&tr!("table-ready"));
    }
    windows[0].wait_for(&tr!("match-hand-of", number = 1, hands = 8));
    join(&mut windows[2], &address.to_string());
    windows[2].wait_for(&tr!("line-waiting", place = 1));
    windows[0].wait_for(&tr!("line-next", name = "竹"));
    play_hand(&mut windows[..2]);

    windows[2].click(&tr!("table-ready"));
    windows[0].wait_for(&tr!("line-waiting", place = 1));
    until(&mut windows, "a second deal", |it| {
        it[1..].iter().all(|window| !window.sees_result() && is_dealt_in(window))
    });
    windows[0].click(&tr!("scores"));
    windows[0].click(&tr!("match-end"));
    windows[0].click(&tr!("match-end-yes"));
    for window in &mut windows[1..] {
        window.click(&tr!("vote-agree"));
    }
    windows[1].wait_for(&tr!("pending-end"));
    play_hand(&mut windows[1..]);
    // Changing places changes the dialog's buttons, and a click in that very frame is lost.
    until(&mut windows, "the host's return to a chair", |it| {
        let may_play_again = it.iter().map(|window| window.shows(&tr!("match-again")));
        may_play_again.eq([true, false, true])
    });

    let texts: Vec<_> = windows.iter_mut().map(|it| it.copy_by(&tr!("scores-copy-text"))).collect();
    assert!(texts.iter().all(|text| *text == texts[0]), "{texts:#?}");
    let lines: Vec<_> = texts[0].lines().collect();
    assert_eq!((lines[0], lines.len()), (tr!("scores-title-early", game = duel).as_str(), 5));
    let totals =
        lines[2..].iter().map(|line| line.rsplit(' ').next().unwrap().parse::<i64>().unwrap());
    assert_eq!(totals.sum::<i64>(), 0);

    windows[2].click(&tr!("scores-each-hand"));
    let rows = windows[2].texts();
    let second = rows
        .iter()
        .find(|text| text.starts_with(&format!("{} ", tr!("scores-hand", number = 2))))
        .unwrap();
    windows[2].click(second);
    windows[2].wait_for(&tr!("replay-advice"));

    drop(windows);
    let mut later = Window::open(folders[0].path(), Start::Replay("none".into()), any_port());
    later.click(&tr!("close"));
    later.click(&tr!("records"));
    later.click(&tr!("records-matches"));
    later.click(&tr!("matches-open"));
    assert_eq!(later.copy_by(&tr!("scores-copy-text")), texts[0]);
}

#[test]
fn a_match_alone_keeps_its_count_when_the_program_starts_again() {
    let (mut window, folder) = at_home("梅", any_port());
    let duel = games::find("duel21").unwrap().name();
    for name in
        [tr!("home-alone"), tr!("alone-custom"), duel, tr!("length-hands"), tr!("setup-open")]
    {
        window.click(&name);
    }
    play_hand(std::slice::from_mut(&mut window));
    window.click(&tr!("table-next-hand"));
    window.wait_for(&tr!("match-hand-of", number = 2, hands = 8));
    drop(window);
    let mut window = Window::open(folder.path(), Start::Home, any_port());
    window.wait_for(&tr!("match-hand-of", number = 2, hands = 8));
}
