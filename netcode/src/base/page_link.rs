//! The link that brings a browser to a host: the page's address, and after `#` the host's
//! fingerprint and perhaps a table. A browser does not send that part, so nobody on the way sees it.

use std::fmt;

use super::invite::{BadInvite, TableId};
use crate::Fingerprint;

/// Where a QR code leads. It displays as a URL, and holds no password.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PageLink {
    /// The page's URL, without `#`.
    pub page: String,
    /// `None` in an address that was typed, which trusts whichever host answers.
    pub fingerprint: Option<Fingerprint>,
    /// Where to go after logging in; `None` for the lobby.
    pub table: Option<TableId>,
}

impl PageLink {
    /// A link to the room.
    pub fn new(page: String, fingerprint: Fingerprint) -> PageLink {
        PageLink { page, fingerprint: Some(fingerprint), table: None }
    }

    /// The same link, to that table or to the lobby.
    pub fn to_table(mut self, table: Option<TableId>) -> PageLink {
        self.table = table;
        self
    }

    /// Reads a browser's address bar. What a chat program has added after the link is passed over.
    pub fn read(url: &str) -> Result<PageLink, BadInvite> {
        let (page, mark) = url.split_once('#').unwrap_or((url, ""));
        let page = page.split('?').next().unwrap_or_default().to_owned();
        let is_foreign = |sign: char| !sign.is_ascii_alphanumeric() && sign != '-';
        let mark = mark.split(is_foreign).next().unwrap_or_default();
        if mark.is_empty() {
            return Ok(PageLink { page, fingerprint: None, table: None });
        }
        let (digits, table) = mark.split_once('-').unwrap_or((mark, ""));
        let is_short = digits.len() < 2 * size_of::<Fingerprint>();
        let flaw = if is_short { BadInvite::Cut } else { BadInvite::Damaged };
        Ok(PageLink::new(page, digits.parse().or(Err(flaw))?).to_table(table.parse().ok()))
    }
}

impl fmt::Display for PageLink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.fingerprint, self.table) {
            (None, _) => f.write_str(&self.page),
            (Some(host), None) => write!(f, "{}#{host}", self.page),
            (Some(host), Some(table)) => write!(f, "{}#{host}-{table}", self.page),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Bytes;

    const PAGE: &str = "http://192.168.1.8:27154/";

    #[test]
    fn a_link_is_read_back_whatever_a_chat_program_adds() {
        for table in [None, Some(12)] {
            let link = PageLink::new(PAGE.to_owned(), Bytes([0xab; 16])).to_table(table);
            let url = link.to_string();
            for opened in [
                url.clone(),
                url.replace('#', "?from=groupmessage#"),
                format!("{url}?from=singlemessage"),
                format!("{url}%E3%80%82"),
            ] {
                assert_eq!(PageLink::read(&opened), Ok(link.clone()), "{opened}");
            }
        }
    }

    #[test]
    fn a_typed_address_has_no_pin_but_a_cut_link_is_refused() {
        assert_eq!(PageLink::read(PAGE).unwrap().fingerprint, None);
        assert_eq!(PageLink::read(&format!("{PAGE}#abab")), Err(BadInvite::Cut));
        let misspelt = format!("{PAGE}#{}", "g".repeat(32));
        assert_eq!(PageLink::read(&misspelt), Err(BadInvite::Damaged));
    }
}
