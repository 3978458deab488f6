//! Answering one request: with a file, with the socket, or with a refusal.

use std::net::IpAddr;

use http_body_util::Full;
use hyper::body::{Body, Bytes};
use hyper::header::{self, AsHeaderName, HeaderValue};
use hyper::{Method, Request, Response, StatusCode};
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;

use super::page::{File, Page};

const SOCKET: &str = "socket";
const POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; \
    img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

pub(super) type Answer = Response<Full<Bytes>>;

fn header_of<B>(request: &Request<B>, name: impl AsHeaderName) -> Option<&str> {
    request.headers().get_all(name).iter().next_back()?.to_str().ok()
}

pub(super) fn answer(request: &Request<impl Body>, page: &Page) -> Answer {
    let name = request.uri().path().trim_start_matches('/');
    let answered = if ![Method::GET, Method::HEAD].contains(request.method()) {
        Err(StatusCode::METHOD_NOT_ALLOWED)
    } else if !request.body().is_end_stream() {
        Err(StatusCode::PAYLOAD_TOO_LARGE)
    } else if name == SOCKET {
        open_socket(request)
    } else {
        page.file(name).ok_or(StatusCode::NOT_FOUND).and_then(|file| send_file(request, file))
    };
    let mut answer = answered.unwrap_or_else(refusal);
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "same-origin"),
    ] {
        answer.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    answer
}

fn refusal(status: StatusCode) -> Answer {
    let mut answer = Answer::new(format!("{status}\n").into());
    *answer.status_mut() = status;
    let headers = answer.headers_mut();
    headers.insert(header::CONTENT_TYPE, HeaderValue::from_static("text/plain"));
    headers.insert(header::ALLOW, HeaderValue::from_static("GET, HEAD"));
    headers.insert(header::CONNECTION, HeaderValue::from_static("close"));
    answer
}

/// A browser asks each time whether its copy is still good, so an updated host is never stale.
fn send_file<B>(request: &Request<B>, file: &File) -> Result<Answer, StatusCode> {
    let answer = Response::builder()
        .header(header::ETAG, &file.tag)
        .header(header::CACHE_CONTROL, "no-cache")
        // For the progress bar, which sees only unpacked bytes.
        .header("unpacked-length", file.unpacked_length());
    let known_tags = header_of(request, header::IF_NONE_MATCH).unwrap_or_default();
    let answer = if known_tags.contains(&file.tag) {
        answer.status(StatusCode::NOT_MODIFIED).body(Full::default())
    } else {
        answer
            .header(header::CONTENT_TYPE, file.media_type)
            .header(header::CONTENT_ENCODING, "gzip")
            .body(file.gzipped.into())
    };
    answer.or(Err(StatusCode::INTERNAL_SERVER_ERROR))
}

fn open_socket<B>(request: &Request<B>) -> Result<Answer, StatusCode> {
    if !is_from_own_page(request) {
        return Err(StatusCode::FORBIDDEN);
    }
    create_response_with_body(request, Full::default).or(Err(StatusCode::BAD_REQUEST))
}

/// Or any site that a player has open could enter the room through their browser.
fn is_from_own_page<B>(request: &Request<B>) -> bool {
    let origin = header_of(request, header::ORIGIN).and_then(|origin| origin.split_once("://"));
    let host = header_of(request, header::HOST);
    origin.zip(host).is_some_and(|((_, site), host)| site.eq_ignore_ascii_case(host))
}

/// Only a proxy on this machine is believed about whom it speaks for, and only its own last word.
pub(super) fn sender<B>(request: &Request<B>, peer: IpAddr) -> IpAddr {
    let forwarded = header_of(request, "x-forwarded-for").filter(|_| peer.is_loopback());
    forwarded.and_then(|list| list.rsplit(',').next()?.trim().parse().ok()).unwrap_or(peer)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_proxy_on_this_machine_can_name_the_sender() {
        let request = Request::get("/").header("X-Forwarded-For", "10.0.0.1, 10.0.0.2").body(());
        let sender_for = |peer: &str| sender(request.as_ref().unwrap(), peer.parse().unwrap());
        assert_eq!(sender_for("127.0.0.1").to_string(), "10.0.0.2");
        assert_eq!(sender_for("192.168.1.9").to_string(), "192.168.1.9");
    }
}
