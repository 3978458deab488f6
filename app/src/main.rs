// No console behind the window. The commands attach to the one that started them.
#![windows_subsystem = "windows"]

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    paiyou::commands::run()
}

#[cfg(target_arch = "wasm32")]
fn main() {
    paiyou::page::run();
}
