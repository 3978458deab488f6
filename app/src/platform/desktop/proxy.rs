//! The program's only HTTP goes to the home router, which no proxy can reach.

/// Must be called before any thread is started. The UPnP crate has no other way to say this.
#[allow(unsafe_code, reason = "a system call")]
pub(crate) fn bypass() {
    // SAFETY: there is no other thread yet that could be reading the environment.
    unsafe { std::env::set_var("no_proxy", "*") };
}
