//! Finding an address in a line copied from a chat.

use std::ops::Range;

use unicode_normalization::UnicodeNormalization;

use super::{Address, BadAddress, DEFAULT_PORT, narrowed};
use crate::text;

/// The words that come before a port. Of two that begin alike, the longer is first.
const PORT_LABELS: [&str; 5] = ["端口号", "端口", "埠號", "埠", "port"];

/// Why pasted text does not give one address.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum UnclearAddress {
    /// It holds none that is well formed.
    #[error(transparent)]
    Bad(#[from] BadAddress),
    /// It holds all of these.
    #[error("the text holds more than one address")]
    Several(Vec<Address>),
}

impl Address {
    /// Finds the one address in `pasted`, past labels, quotes, brackets and the rest of a sentence.
    pub fn find(pasted: &str) -> Result<Address, UnclearAddress> {
        if narrowed(pasted).is_ascii()
            && let Ok(address) = pasted.parse()
        {
            return Ok(address);
        }
        let line = narrow_sentence(pasted);
        let mut found = Vec::new();
        let mut flaw = None;
        for word in words(&line) {
            match read_word(&line, word) {
                Some(Ok(address)) if !found.contains(&address) => found.push(address),
                Some(Err(error)) => flaw = flaw.or(Some(error)),
                _ => {}
            }
        }
        match (found.as_slice(), flaw) {
            ([address], _) => Ok(address.clone()),
            ([], Some(flaw)) => Err(flaw.into()),
            ([], None) => Ok(read_bare_name(&line)?),
            _ => Err(UnclearAddress::Several(found)),
        }
    }
}

/// A Chinese full stop is a dot inside an address, and otherwise ends a sentence.
fn narrow_sentence(pasted: &str) -> String {
    let letters: Vec<char> = text::clean(pasted).nfkc().collect();
    let is_ascii_at = |at: usize| letters.get(at).is_some_and(char::is_ascii_alphanumeric);
    let narrow = |(at, &letter): (usize, &char)| match letter {
        '。' if at > 0 && is_ascii_at(at - 1) && is_ascii_at(at + 1) => '.',
        '。' => ' ',
        '【' => '[',
        '】' => ']',
        _ => letter.to_ascii_lowercase(),
    };
    letters.iter().enumerate().map(narrow).collect()
}

/// Where the runs of characters that an address can have are.
fn words(line: &str) -> Vec<Range<usize>> {
    let mut words: Vec<Range<usize>> = Vec::new();
    let is_in_address =
        |letter: char| letter.is_ascii_alphanumeric() || ".:[]%-_/".contains(letter);
    for (at, _) in line.match_indices(is_in_address) {
        match words.last_mut() {
            Some(word) if word.end == at => word.end += 1,
            _ => words.push(at..at + 1),
        }
    }
    words
}

/// `None` for a word that does not look like an address.
fn read_word(line: &str, word: Range<usize>) -> Option<Result<Address, BadAddress>> {
    let after = &line[word.end..];
    let word = line[word].trim_end_matches(['.', '[', '/']);
    let word = word.split_once("://").map_or(word, |(_, rest)| rest);
    let unlabelled = match word.split_once(':') {
        Some((label, rest)) if !label.contains('.') => rest,
        _ => word,
    };
    let mut flaw = None;
    for spelling in [word.to_owned(), unlabelled.to_owned(), unlabelled.replace(['[', ']'], "")] {
        match spelling.parse::<Address>() {
            Ok(address) if is_plainly_an_address(&address, &spelling) => {
                return Some(with_stated_port(address, &spelling, after, line));
            }
            Ok(_) => {}
            Err(error) => flaw = Some(error),
        }
    }
    let has_inner_dot = word.trim_start_matches(['.', '-']) == word && word.contains('.');
    flaw.filter(|_| has_inner_dot).map(Err)
}

/// Any word would pass for a computer's name.
fn is_plainly_an_address(address: &Address, spelling: &str) -> bool {
    match address {
        Address::Socket(_) => spelling.contains(|letter: char| letter.is_ascii_digit()),
        Address::Name(name, _) => {
            let ending = name.rsplit_once('.').map_or("", |(_, ending)| ending);
            let is_domain = ending.len() > 1 && ending.chars().all(|it| it.is_ascii_alphabetic());
            name == "localhost" || (is_domain && !name.starts_with('-'))
        }
    }
}

/// A port may stand apart from its address: right after it, or anywhere under its label.
fn with_stated_port(
    address: Address,
    spelling: &str,
    after: &str,
    line: &str,
) -> Result<Address, BadAddress> {
    let port = port_of(&address);
    let has_own_port = port != DEFAULT_PORT || spelling.ends_with(&format!(":{port}"));
    let Some(digits) = labelled_port(line).or(port_following(after)).filter(|_| !has_own_port)
    else {
        return Ok(address);
    };
    let port = digits.parse().ok().filter(|port| *port != 0).ok_or(BadAddress::Port)?;
    Ok(match address {
        Address::Name(name, _) => Address::Name(name, port),
        Address::Socket(mut socket) => {
            socket.set_port(port);
            Address::Socket(socket)
        }
    })
}

fn port_of(address: &Address) -> u16 {
    match address {
        Address::Name(_, port) => *port,
        Address::Socket(socket) => socket.port(),
    }
}

fn labelled_port(line: &str) -> Option<&str> {
    PORT_LABELS.iter().find_map(|label| {
        let (_, rest) = line.split_once(label)?;
        let (digits, _) =
            leading_digits(rest.trim_start_matches([' ', ':', '=', ']', '是', '为']))?;
        Some(digits)
    })
}

/// Not the 8 of "8点" or of "8:30".
fn port_following(after: &str) -> Option<&str> {
    let (digits, rest) = leading_digits(after.trim_start_matches([' ', ':']))?;
    let goes_on = rest.starts_with(|next: char| next.is_alphanumeric() || ":.".contains(next));
    (!goes_on).then_some(digits)
}

fn leading_digits(text: &str) -> Option<(&str, &str)> {
    let length = text.bytes().take_while(u8::is_ascii_digit).count();
    (length > 0).then(|| text.split_at(length))
}

/// A computer's name with no domain, which only stands out when it is all that follows the label.
fn read_bare_name(line: &str) -> Result<Address, BadAddress> {
    fn unwrapped(text: &str) -> &str {
        text.trim_matches(|letter: char| !letter.is_alphanumeric() && letter != ':')
    }
    let line = unwrapped(line);
    line.parse().or_else(|error| {
        let unlabelled = line.split_once(':').filter(|(label, _)| !label.is_ascii());
        unlabelled.map_or(Err(error), |(_, rest)| unwrapped(rest).parse())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_is_found_as_a_chat_gives_it() {
        let usual = [
            "127.0.0.1:28030。",
            "地址：127.0.0.1:28030",
            "地址127.0.0.1:28030",
            "房间地址是 １２７。０。０。１：２８０３０，快来！",
            "「127.0.0.1:28030」",
            "【127.0.0.1:28030】",
            "【地址】127.0.0.1:28030",
            "（127.0.0.1:28030）？",
            "“127.0.0.1：28030”……",
            "IP:127.0.0.1:28030",
            "Hi. Join me at <http://127.0.0.1:28030/>.",
            "小明 20:15:33\n127.0.0.1:28030 8点开打",
            "地址：127.0.0.1，端口：28030",
            "端口号是28030 IP 127.0.0.1",
            "地址 127.0.0.1 : 28030。",
            "127.0.0.1:28030 127.0.0.1:28030",
        ];
        let others = [
            ("地址：[2001:db8::1]:80。", "[2001:db8::1]:80"),
            ("地址：2001:db8::1", "[2001:db8::1]:27154"),
            ("来 10.0.0.5 8点开打", "10.0.0.5:27154"),
            ("好的。地址是Cards.Example.org。快来", "cards.example.org:27154"),
            ("地址：localhost:7", "localhost:7"),
            ("地址：“my-pc:7”。", "my-pc:7"),
            ("小明的电脑:7", "小明的电脑:7"),
            ("牌友.example.org", "牌友.example.org:27154"),
        ];
        for (pasted, meant) in usual.map(|it| (it, "127.0.0.1:28030")).into_iter().chain(others) {
            let found = Address::find(pasted).map(|address| address.to_string());
            assert_eq!(found.as_deref(), Ok(meant), "{pasted}");
        }
    }

    #[test]
    fn unclear_text_names_its_cause() {
        let both = ["10.0.0.1", "10.0.0.2:9"].map(|it| it.parse().unwrap()).to_vec();
        assert_eq!(Address::find("10.0.0.1 或 10.0.0.2:9"), Err(UnclearAddress::Several(both)));
        for (pasted, cause) in [
            ("。", BadAddress::Empty),
            ("地址：10.0.0.1:99999。", BadAddress::Port),
            ("地址：10.0.0.1 端口 0", BadAddress::Port),
            ("地址：10.0.0.256", BadAddress::Ipv4),
            ("快来，等你", BadAddress::Name),
        ] {
            assert_eq!(Address::find(pasted), Err(cause.into()), "{pasted}");
        }
    }
}
