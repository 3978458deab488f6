//! Hearing that Windows is shutting down, or logging the user off.
//!
//! Windows says so to windows, and then ends the process. winit does not pass it on, and a console's
//! handler cannot count on it in a program that can draw. So a hidden window listens.

#[cfg(windows)]
pub(crate) use windows::{on_own_thread, on_this_thread};

#[cfg(not(windows))]
pub(crate) fn on_this_thread(_last_words: impl FnOnce() + 'static) {}

#[cfg(not(windows))]
pub(crate) fn on_own_thread(_last_words: impl FnOnce() + Send + 'static) {}

#[cfg(windows)]
#[allow(unsafe_code, reason = "system calls")]
mod windows {
    use std::cell::Cell;
    use std::ptr::{null, null_mut};

    use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, WPARAM};
    use windows_sys::Win32::System::LibraryLoader::GetModuleHandleW;
    use windows_sys::Win32::UI::WindowsAndMessaging::{
        CreateWindowExW, DefWindowProcW, DispatchMessageW, GetMessageW, MSG, RegisterClassW,
        WM_ENDSESSION, WNDCLASSW,
    };

    thread_local! {
        static LAST_WORDS: Cell<Option<Box<dyn FnOnce()>>> = const { Cell::new(None) };
    }

    /// For a thread that already takes its messages. The process lives until `last_words` returns.
    pub(crate) fn on_this_thread(last_words: impl FnOnce() + 'static) {
        LAST_WORDS.set(Some(Box::new(last_words)));
        let name = windows_sys::w!("ShutdownListener");
        // SAFETY: the name is static, the procedure has the right signature, and the rest may be null.
        unsafe {
            let module = GetModuleHandleW(null());
            RegisterClassW(&WNDCLASSW {
                lpfnWndProc: Some(hear),
                hInstance: module,
                lpszClassName: name,
                ..WNDCLASSW::default()
            });
            CreateWindowExW(0, name, name, 0, 0, 0, 0, 0, null_mut(), null_mut(), module, null());
        }
    }

    /// For a program with no window. The process lives until `last_words` returns.
    pub(crate) fn on_own_thread(last_words: impl FnOnce() + Send + 'static) {
        std::thread::spawn(move || {
            on_this_thread(last_words);
            let mut message = MSG::default();
            // SAFETY: `message` outlives both calls.
            unsafe {
                while GetMessageW(&mut message, null_mut(), 0, 0) > 0 {
                    DispatchMessageW(&message);
                }
            }
        });
    }

    extern "system" fn hear(window: HWND, message: u32, first: WPARAM, second: LPARAM) -> LRESULT {
        // With zero, the message says that the shutdown was called off.
        if message == WM_ENDSESSION
            && first != 0
            && let Some(last_words) = LAST_WORDS.take()
        {
            last_words();
        }
        // SAFETY: the arguments are passed on as the system gave them.
        unsafe { DefWindowProcW(window, message, first, second) }
    }
}
