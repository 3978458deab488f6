// No console behind the window. The commands attach to the one that started them.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    paiyou::commands::run()
}
