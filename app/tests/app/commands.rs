//! The commands, as processes.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

fn paiyou() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_paiyou"));
    command
        .args(["--lang", "en"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

fn outcome(command: &mut Command) -> (Option<i32>, String) {
    let output = command.output().unwrap();
    (output.status.code(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

pub(crate) fn verify(path: &Path) -> (Option<i32>, String) {
    outcome(paiyou().arg("verify").arg(path))
}

fn refereed_record() -> Value {
    let mut referee = paiyou().arg("referee").spawn().unwrap();
    let mut input = referee.stdin.take().unwrap();
    let mut output = BufReader::new(referee.stdout.take().unwrap()).lines();
    let mut ask = |request: Value| {
        writeln!(input, "{request}").unwrap();
        serde_json::from_str::<Value>(&output.next().unwrap().unwrap()).unwrap()
    };
    let mut state = ask(json!({"do": "deal", "game": "bigtwo", "seed": 1}));
    while let Some(seat) = state["turn"].get(0).cloned() {
        let advice = ask(json!({"do": "bot", "seat": seat, "level": "easy", "seed": 1}));
        state = ask(json!({"do": "move", "seat": seat, "move": advice["move"]}));
    }
    let record = ask(json!({"do": "record"}))["record"].take();
    drop(input);
    assert!(referee.wait().unwrap().success());
    record
}

#[test]
fn verify_passes_a_referees_record_and_names_the_first_fault() {
    let folder = tempfile::tempdir().unwrap();
    let record = refereed_record();
    let check = |bytes: Vec<u8>| {
        std::fs::write(folder.path().join("牌 局.json"), bytes).unwrap();
        verify(&folder.path().join("牌 局.json"))
    };
    let with = |pointer: &str, value: Value| {
        let mut record = record.clone();
        *record.pointer_mut(pointer).unwrap() = value;
        record.to_string().into_bytes()
    };
    let notepad = format!("\u{feff}{record:#}")
        .replace('\n', "\r\n")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let text = record.to_string();
    for (bytes, code, said) in [
        (notepad, 0, "no proof"),
        (with("/scores/0", json!(999)), 1, "written as 999"),
        (with("/steps/2", json!("9 pass")), 1, "Step 3 is against the rules"),
        (text.as_bytes()[..text.len() - 60].to_vec(), 1, "cut short"),
        (Vec::new(), 1, "empty"),
    ] {
        let (status, output) = check(bytes);
        assert!(status == Some(code) && output.contains(said), "{status:?}: {output}");
    }
}

#[cfg(unix)]
#[test]
fn serve_holds_its_folder_takes_orders_and_stops_on_a_signal() {
    let folder = tempfile::tempdir().unwrap();
    let on_folder = |arguments: &[&str]| {
        let mut command = paiyou();
        command.args(arguments).arg("--data-dir").arg(folder.path()).env_remove("DISPLAY");
        command
    };
    let serve = ["serve", "--listen", "127.0.0.1:0"];
    assert!(outcome(&mut on_folder(&["admin", "ban", "mei"])).1.contains("No host has run"));
    let mut host = on_folder(&serve).spawn().unwrap();
    let first_line = BufReader::new(host.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let second = outcome(&mut on_folder(&serve));
    let order = outcome(&mut on_folder(&["admin", "ban", "mei"]));
    Command::new("sh").args(["-c", &format!("kill -TERM {}", host.id())]).status().unwrap();
    assert!(host.wait().unwrap().success());
    assert!(first_line.starts_with("listening on 127.0.0.1:") && !first_line.ends_with(":0"));
    assert!(second.0 == Some(1) && second.1.contains("in use"), "{second:?}");
    assert!(order.0 == Some(1) && order.1.contains("no such account"), "{order:?}");
}

#[test]
fn serve_never_starts_without_the_password_in_a_damaged_file() {
    let folder = tempfile::tempdir().unwrap();
    let typo = "{\"password\": \"sesame\",\n}";
    let path = folder.path().join("host/host.json");
    std::fs::create_dir(folder.path().join("host")).unwrap();
    std::fs::write(&path, typo).unwrap();
    let serve = ["serve", "--listen", "127.0.0.1:0", "--data-dir"];
    let (status, output) = outcome(paiyou().args(serve).arg(folder.path()));
    assert!(
        status == Some(1) && output.contains("host.json") && output.contains("line 2"),
        "{output}"
    );
    assert_eq!(std::fs::read_to_string(path).unwrap(), typo);
}

#[test]
fn serve_and_admin_name_a_lost_key_and_only_a_flag_replaces_it() {
    let data = crate::harm::folder_of(&crate::harm::files_in(crate::harm::SAMPLES.as_ref()));
    let key = data.path().join("host/key.json");
    std::fs::write(&key, &std::fs::read(&key).unwrap()[..100]).unwrap();
    let before = crate::harm::files_in(data.path());
    let on_folder = |arguments: &[&str]| {
        let mut command = paiyou();
        command.args(arguments).arg("--data-dir").arg(data.path());
        command
    };
    let serve = ["serve", "--listen", "127.0.0.1:0"];
    for arguments in [&["admin", "ban", "mei"][..], &serve] {
        let (status, output) = outcome(&mut on_folder(arguments));
        let is_told =
            output.contains("key.json is cut short") && output.contains("passwords, invites");
        assert!(status == Some(1) && is_told, "{output}");
        let after = crate::harm::files_in(data.path());
        assert!(before.iter().all(|(name, bytes)| after[name] == *bytes));
    }
    let mut host = on_folder(&serve).arg("--accept-loss").spawn().unwrap();
    let mut lines = BufReader::new(host.stdout.take().unwrap()).lines().map(Result::unwrap);
    let told = lines.find(|line| line.contains("key.json"));
    host.kill().unwrap();
    host.wait().unwrap();
    assert!(told.is_some_and(|it| it.contains("new key") && it.contains("key.json.damaged-1")));
}

#[test]
fn serve_gives_phones_a_link_or_says_how_to_add_their_page() {
    let folder = tempfile::tempdir().unwrap();
    let mut serve = paiyou();
    serve.arg("--data-dir").arg(folder.path());
    serve.args(["serve", "--listen", "127.0.0.1:0", "--web", "127.0.0.1:0"]);
    if option_env!("PAIYOU_PAGE").is_none_or(str::is_empty) {
        let (code, said) = outcome(&mut serve);
        assert!(code == Some(1) && said.contains("scripts/build-page"), "{said}");
        return;
    }
    let mut host = serve.spawn().unwrap();
    let second_line = BufReader::new(host.stdout.take().unwrap()).lines().nth(1);
    host.kill().unwrap();
    host.wait().unwrap();
    let link = paiyou_netcode::PageLink::read(&second_line.unwrap().unwrap()).unwrap();
    assert!(link.page.starts_with("http://127.0.0.1:") && link.fingerprint.is_some());
}
