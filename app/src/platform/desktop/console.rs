//! Windows gives a windowed program no console. The commands borrow one; the window never does, or
//! it would die with the terminal. On other systems there is nothing to do.

use std::io;
use std::process::Command;

/// Set by `paiyou.com`, which holds its terminal until this process ends.
const TWIN_WAITS: &str = "PAIYOU_TWIN_WAITS";

pub(crate) fn twin_waits() -> bool {
    std::env::var_os(TWIN_WAITS).is_some()
}

/// Runs the same command line again, in a process that nobody waits for.
pub(crate) fn start_detached() -> io::Result<()> {
    let mut again = Command::new(std::env::current_exe()?);
    again.args(std::env::args_os().skip(1)).env_remove(TWIN_WAITS).spawn().map(drop)
}

#[cfg(windows)]
pub(crate) use windows::{attach, open_if_unseen};

#[cfg(not(windows))]
pub(crate) fn attach() {}

#[cfg(not(windows))]
pub(crate) fn open_if_unseen() {}

#[cfg(windows)]
#[allow(unsafe_code, reason = "system calls")]
mod windows {
    use windows_sys::Win32::Foundation::HANDLE;
    use windows_sys::Win32::Storage::FileSystem::{FILE_TYPE_UNKNOWN, GetFileType};
    use windows_sys::Win32::System::Console::{
        ATTACH_PARENT_PROCESS, AllocConsole, AttachConsole, GetStdHandle, STD_ERROR_HANDLE,
        STD_HANDLE, STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, SetStdHandle,
    };

    const STREAMS: [STD_HANDLE; 3] = [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE];

    /// `None` if the stream leads nowhere. Its handle need not be null then.
    fn handle_of(stream: STD_HANDLE) -> Option<HANDLE> {
        // SAFETY: both calls take any value, and fail on a bad one.
        unsafe {
            let handle = GetStdHandle(stream);
            (GetFileType(handle) != FILE_TYPE_UNKNOWN).then_some(handle)
        }
    }

    /// Takes the console of whoever started the program. Handles that lead to a pipe or a file stay.
    pub(crate) fn attach() {
        let inherited = STREAMS.map(handle_of);
        // SAFETY: the call takes only a constant.
        unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
        for (stream, handle) in STREAMS.into_iter().zip(inherited) {
            if let Some(handle) = handle {
                // SAFETY: the system has just given this handle, and it is still open.
                unsafe { SetStdHandle(stream, handle) };
            }
        }
    }

    /// Opens a console if the output leads nowhere, as when a shortcut has started the program.
    pub(crate) fn open_if_unseen() {
        if handle_of(STD_OUTPUT_HANDLE).is_none() {
            // SAFETY: the call takes nothing.
            unsafe { AllocConsole() };
        }
    }
}
