//! Gives the Windows program its icon, its version and its manifest.

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=../assets/icon.ico");
    println!("cargo::rerun-if-changed=paiyou.manifest");
    if std::env::var_os("CARGO_CFG_WINDOWS").is_none() {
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
