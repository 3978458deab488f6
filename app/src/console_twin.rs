//! `paiyou.com`, the console twin of `paiyou.exe`.
//!
//! A Windows shell neither waits for a windowed program nor gives it a console. For the bare name
//! `paiyou` it prefers this file, which has a console, runs the real program in it, and waits.

use std::io::{self, Write};
use std::process::{Command, ExitStatus, exit};

/// The same name as in `platform/console.rs`. Using the library would make this file as large as it.
const TWIN_WAITS: &str = "PAIYOU_TWIN_WAITS";

fn main() {
    #[cfg(windows)]
    outlast_interrupts();
    match run_program() {
        Ok(status) => exit(status.code().unwrap_or(1)),
        Err(error) => {
            let _ = writeln!(io::stderr(), "paiyou.exe: {error}");
            exit(1);
        }
    }
}

fn run_program() -> io::Result<ExitStatus> {
    let program = std::env::current_exe()?.with_file_name("paiyou.exe");
    Command::new(program).args(std::env::args_os().skip(1)).env(TWIN_WAITS, "1").status()
}

/// Ctrl+C reaches the program too, and the prompt must not return before it has saved.
#[cfg(windows)]
#[allow(unsafe_code, reason = "a system call")]
fn outlast_interrupts() {
    extern "system" fn handled(_event: u32) -> i32 {
        1
    }
    // SAFETY: the handler does nothing, and lives as long as the process.
    unsafe { windows_sys::Win32::System::Console::SetConsoleCtrlHandler(Some(handled), 1) };
}
