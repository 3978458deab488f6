//! Takes in the page for phones, and gives the Windows program its icon, version and manifest.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    list_page_files()?;
    describe_to_windows()
}

/// Writes `page_files.rs`. It lists nothing unless `PAIYOU_PAGE` names what `scripts/build-page` made.
fn list_page_files() -> io::Result<()> {
    println!("cargo::rerun-if-env-changed=PAIYOU_PAGE");
    let is_page_itself = env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|it| it == "wasm32");
    let mut list = String::new();
    if let Some(folder) = env::var_os("PAIYOU_PAGE").filter(|it| !it.is_empty() && !is_page_itself)
    {
        // A relative path is meant from the workspace's root.
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(folder);
        println!("cargo::rerun-if-changed={}", folder.display());
        if !folder.join("index.html.gz").is_file() {
            println!("cargo::error=PAIYOU_PAGE names no page: run scripts/build-page");
            return Ok(());
        }
        for entry in fs::read_dir(folder)? {
            let path = entry?.path();
            let name = path.file_stem().unwrap_or_default();
            let _ = writeln!(list, "({name:?}, include_bytes!({path:?})),");
        }
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    fs::write(out.join("page_files.rs"), format!("&[{list}]"))
}

fn describe_to_windows() -> io::Result<()> {
    println!("cargo::rerun-if-changed=../assets/icon.ico");
    println!("cargo::rerun-if-changed=paiyou.manifest");
    if env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return Ok(());
    }
    winresource::WindowsResource::new()
        .set_icon("../assets/icon.ico")
        .set_manifest(include_str!("paiyou.manifest"))
        .set("ProductName", "Paiyou 牌友")
        .set("FileDescription", "Paiyou 牌友")
        .set("OriginalFilename", "paiyou.exe")
        .set("LegalCopyright", "MIT OR Apache-2.0")
        .compile()
}
