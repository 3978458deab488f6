//! A friend runs the host, so a typed password is stretched before it leaves the client.

use argon2::{Algorithm, Argon2, Params, Version};
use unicode_normalization::UnicodeNormalization;

use crate::{Bytes, Fingerprint, Hash, text};

/// Fixed here, since a change would lock every account.
const COST: Params = match Params::new(19 * 1024, 2, 1, Some(32)) {
    Ok(params) => params,
    Err(_) => panic!("the cost is out of Argon2's range"),
};

/// What is sent in place of an account's password. It is of no use at another host.
/// Takes tens of milliseconds, so keep it off the window's thread.
pub fn stretch_password(host: &Fingerprint, account: &str, password: &str) -> Hash {
    let account = text::folded(account);
    stretch(Hash::derive("paiyou 1 account salt", &[&host.0, account.as_bytes()]), password)
}

/// What is sent in place of the password that guards a whole host.
pub fn stretch_host_password(host: &Fingerprint, password: &str) -> Hash {
    stretch(Hash::derive("paiyou 1 host salt", &[&host.0]), password.trim())
}

/// For an account whose password is forgotten. Digits are easy to pass on by voice.
#[cfg(feature = "tunnel")]
pub fn temporary_password() -> std::io::Result<String> {
    Ok(format!("{:010}", u64::from_le_bytes(Bytes::random()?.0) % 10_000_000_000))
}

fn stretch(salt: Hash, password: &str) -> Hash {
    // An input method may give full-width letters one day and narrow ones the next.
    let password: String = password.nfkc().collect();
    let mut secret = [0; 32];
    Argon2::new(Algorithm::Argon2id, Version::V0x13, COST)
        .hash_password_into(password.as_bytes(), &salt.0, &mut secret)
        .expect("the salt and the output have fixed, valid lengths");
    Bytes(secret)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_secret_depends_on_host_account_and_password_but_not_on_width() {
        let here = Bytes([1; 16]);
        let there = Bytes([2; 16]);
        let secret = stretch_password(&here, "mei", "pass1");
        assert_eq!(secret, stretch_password(&here, " ＭEI", "ｐass１"));
        assert_ne!(secret, stretch_password(&there, "mei", "pass1"));
        assert_ne!(secret, stretch_password(&here, "lan", "pass1"));
        assert_ne!(secret, stretch_password(&here, "mei", "Pass1"));
    }
}
