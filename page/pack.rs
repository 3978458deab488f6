//! `pack WASM FOLDER`: fills the folder with every file of the page, each compressed with gzip.

use std::error::Error;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use flate2::Compression;
use flate2::write::GzEncoder;
use wasm_bindgen_cli_support::Bindgen;

const ASSETS: [&str; 3] = ["fonts/page-text.ttf", "fonts/page-bold.ttf", "icon.svg"];

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [wasm, folder] = &arguments[..] else { return Err("usage: pack WASM FOLDER".into()) };
    let bindings = wasm.with_extension("bindings");
    Bindgen::new()
        .input_path(wasm)
        .web(true)?
        .typescript(false)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(&bindings)?;

    let here = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut files = Vec::from(ASSETS.map(|asset| here.join("../assets").join(asset)));
    for entry in fs::read_dir(here.join("files"))?.chain(fs::read_dir(bindings)?) {
        files.push(entry?.path());
    }
    fs::create_dir_all(folder)?;
    for file in files {
        let name = file.file_name().ok_or("a file has no name")?;
        let packed = File::create(folder.join(name).with_added_extension("gz"))?;
        let mut encoder = GzEncoder::new(packed, Compression::best());
        encoder.write_all(&fs::read(&file)?)?;
        encoder.finish()?;
    }
    Ok(())
}
