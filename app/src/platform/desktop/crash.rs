//! A crash leaves a log, and says where.

use std::backtrace::Backtrace;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

/// Each panic, on any thread, is added to the file whose path is returned.
pub(crate) fn keep_log(data_dir: &Path) -> PathBuf {
    let path = data_dir.join("crash.log");
    let log = path.clone();
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let _ = log.parent().map(fs::create_dir_all);
        if let Ok(mut file) = fs::OpenOptions::new().create(true).append(true).open(&log) {
            let time = jiff::Timestamp::now();
            let version = env!("CARGO_PKG_VERSION");
            let _ =
                writeln!(file, "{time} Paiyou {version}\n{panic}\n{}", Backtrace::force_capture());
        }
        usual(panic);
    }));
    path
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_panic_is_written_down() {
        let folder = tempfile::tempdir().unwrap();
        let log = super::keep_log(&folder.path().join("新 文件夹"));
        assert!(std::panic::catch_unwind(|| panic!("planted")).is_err());
        drop(std::panic::take_hook());
        assert!(std::fs::read_to_string(log).unwrap().contains("planted"));
    }
}
