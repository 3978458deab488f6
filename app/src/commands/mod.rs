//! The command line.

mod admin;
mod common;
mod serve;
mod verify;
mod window;

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::i18n::{self, Language};
use crate::platform::{console, data_dir, files, proxy};
use crate::shell::{Launch, Start};
use crate::{each_game, referee, tr, words};
use common::{Outcome, check_data_dir, listening};

/// Paiyou 牌友: a card room for friends. With no command, it opens the window.
#[derive(Debug, Parser)]
#[command(name = "paiyou", version)]
struct Arguments {
    /// Where profiles and the host's files are kept
    #[arg(long, global = true, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// zh-CN, zh-TW or en
    #[arg(long, global = true)]
    lang: Option<Language>,
    /// An invite to follow, or a replay to open
    #[arg(value_name = "INVITE")]
    opened: Vec<OsString>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Debug, Subcommand)]
enum Command {
    /// Opens the window, hosting
    Host {
        /// By default, every address and port 27154
        #[arg(long, value_name = "ADDR")]
        listen: Option<String>,
    },
    /// Opens the window, joining a host
    Join {
        #[arg(required = true, value_name = "ADDRESS|INVITE")]
        host: Vec<String>,
    },
    /// Hosts with no window
    Serve(serve::Options),
    /// Manages the host that runs on this data folder
    Admin { action: admin::Action, name: String },
    /// Opens a replay
    Replay { file: PathBuf },
    /// Checks a replay's moves, scores and deal; exits with 0 or 1
    Verify {
        file: PathBuf,
        /// Also exits with 1 unless the deal is proved
        #[arg(long)]
        require_proof: bool,
    },
    /// Puts the rules and the bots behind standard input and output
    Referee,
}

/// Must be the first thing that the program does.
pub fn run() -> ExitCode {
    proxy::bypass();
    let arguments = Arguments::try_parse().unwrap_or_else(|help_or_error| {
        console::attach();
        help_or_error.exit()
    });
    let opens_window = matches!(
        arguments.command,
        None | Some(Command::Host { .. } | Command::Join { .. } | Command::Replay { .. })
    );
    if !opens_window {
        console::attach();
    }
    i18n::set_language(arguments.lang.unwrap_or_default());
    match execute(arguments) {
        Ok(()) => ExitCode::SUCCESS,
        Err(sentence) => {
            console::attach();
            let _ = writeln!(io::stderr(), "{sentence}");
            ExitCode::FAILURE
        }
    }
}

fn execute(Arguments { data_dir, lang, opened, command }: Arguments) -> Outcome {
    let data_dir = data_dir.or_else(data_dir::usual).ok_or_else(|| tr!("cli-no-data-dir"));
    let open = |start, listen: Option<&str>| {
        window::open(Launch {
            data_dir: data_dir.clone()?,
            language: lang,
            start,
            listen: listening(listen)?,
            devices: true,
        })
    };
    match command {
        None => open(start_for(&opened)?, None),
        Some(Command::Host { listen }) => open(Start::Host, listen.as_deref()),
        Some(Command::Join { host }) => open(Start::Join(host.join(" ")), None),
        Some(Command::Replay { file }) => open(Start::Replay(file), None),
        Some(Command::Serve(options)) => serve::run(check_data_dir(&data_dir?)?, &options),
        Some(Command::Admin { action, name }) => {
            admin::run(check_data_dir(&data_dir?)?, action, &name)
        }
        Some(Command::Verify { file, require_proof }) => verify::run(&file, require_proof),
        Some(Command::Referee) => {
            match referee::run(&each_game!(referee::entry), io::stdin().lock(), io::stdout().lock())
            {
                Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                    Err(words::io_cause(&error))
                }
                _ => Ok(()),
            }
        }
    }
}

/// The system hands over a link after `--`, so all of it arrives here, however it was split.
fn start_for(opened: &[OsString]) -> Result<Start, String> {
    let text = opened.iter().map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ");
    match opened {
        [] => Ok(Start::Home),
        [file] if files::is_file(file.as_ref()) => Ok(Start::Replay(file.into())),
        _ if text.to_ascii_lowercase().contains("paiyou:") => Ok(Start::Join(text)),
        _ => Err(tr!("cli-unknown", text = paiyou_netcode::text::clipped(&text, 60))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_cannot_set_a_flag_however_it_is_split() {
        let line = ["paiyou", "--", "paiyou://x", "--data-dir", "evil", "serve", "--lang=en"];
        let arguments = Arguments::try_parse_from(line).unwrap();
        assert!(
            arguments.data_dir.is_none() && arguments.lang.is_none() && arguments.command.is_none()
        );
        assert!(matches!(start_for(&arguments.opened), Ok(Start::Join(_))));
    }

    #[test]
    fn every_command_takes_the_common_flags_on_either_side() {
        for command in [
            "host",
            "join a",
            "serve",
            "admin kick a",
            "replay a",
            "verify a",
            "referee",
            "paiyou://x",
        ] {
            for line in [
                format!("paiyou --data-dir d {command}"),
                format!("paiyou {command} --lang en --data-dir d"),
            ] {
                let arguments = Arguments::try_parse_from(line.split(' ')).unwrap();
                assert_eq!(arguments.data_dir, Some("d".into()), "{line}");
                assert_eq!(arguments.command.is_none(), command.contains(':'), "{line}");
            }
        }
    }
}
