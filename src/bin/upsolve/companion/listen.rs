//! Taking the extension's requests on a local port.
//!
//! Any web page can post to that port too. But a page has an `Origin` of its own, and cannot send
//! `application/json` unless we approve its preflight, which we never do.

use super::page::Page;
use std::collections::HashMap;
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};
use std::net::{Ipv4Addr, Ipv6Addr, TcpListener, TcpStream};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};
use upsolve::text::{self, quote};

const LONGEST_HEAD: u64 = 64 << 10;
const LONGEST_BODY: usize = 64 << 20;
/// For a whole request. The extension itself gives up after half a second.
const TIME: Duration = Duration::from_secs(2);
const EXTENSIONS: [&str; 3] =
    ["chrome-extension://", "moz-extension://", "safari-web-extension://"];

/// A page, or why a request was refused.
type Received = Result<Page, String>;

/// Listens on loopback, and tells the port, which the system chooses if `port` is 0.
pub fn listen(port: u16) -> io::Result<(u16, Receiver<Received>)> {
    let first = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
    let port = first.local_addr()?.port();
    let second = match TcpListener::bind((Ipv6Addr::LOCALHOST, port)) {
        Err(error) if error.kind() == ErrorKind::AddrInUse => return Err(error),
        // Some machines have no IPv6.
        bound => bound.ok(),
    };
    let (sender, receiver) = mpsc::channel();
    for listener in [first].into_iter().chain(second) {
        let sender = sender.clone();
        thread::spawn(move || {
            // Chrome opens connections on which it sends nothing, so each has a thread.
            for stream in listener.incoming().flatten() {
                let sender = sender.clone();
                let _ = thread::Builder::new().spawn(move || serve(stream, &sender));
            }
        });
    }
    Ok((port, receiver))
}

fn serve(mut stream: TcpStream, sender: &Sender<Received>) {
    let mut request = BufReader::new(Hurried { stream: &stream, deadline: Instant::now() + TIME });
    if !request.fill_buf().is_ok_and(|start| !start.is_empty()) {
        return;
    }
    let received = read(&mut request);
    let status = if received.is_ok() { "200 OK" } else { "400 Bad Request" };
    let reply = format!("HTTP/1.1 {status}\r\nContent-Length: 0\r\nConnection: close\r\n\r\n");
    let _ = stream.write_all(reply.as_bytes());
    let _ = sender.send(received);
}

fn read(request: &mut impl BufRead) -> Received {
    let lines = request.by_ref().take(LONGEST_HEAD).lines().map_while(Result::ok);
    let mut lines = lines.take_while(|line| !line.is_empty());
    let first = lines.next().unwrap_or_default();
    let header = |line: String| {
        line.split_once(':').map(|(name, value)| (name.to_lowercase(), value.trim().to_lowercase()))
    };
    let headers: HashMap<String, String> = lines.filter_map(header).collect();
    let value = |name: &str| headers.get(name).map_or("", String::as_str);
    let (origin, kind, length) = (value("origin"), value("content-type"), value("content-length"));
    let refuse =
        |expected: &str, found: &str| Err(format!("expected {expected}, found {}", quote(found)));
    if !first.starts_with("POST ") {
        return refuse("POST", &first);
    } else if headers.contains_key("origin") && !EXTENSIONS.iter().any(|it| origin.starts_with(it))
    {
        return refuse("a browser extension as the origin", origin);
    } else if kind.split(';').next().map(str::trim) != Some("application/json") {
        return refuse("application/json", kind);
    }
    let Ok(length @ ..=LONGEST_BODY) = length.parse() else {
        return refuse("a length of at most 64 MB", length);
    };
    Page::parse(&text::read(request.take(length as u64), LONGEST_BODY)?)
}

/// A stream that fails from its deadline on, however slowly the bytes drip in.
struct Hurried<'a> {
    stream: &'a TcpStream,
    deadline: Instant,
}

impl Read for Hurried<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let left = self.deadline.saturating_duration_since(Instant::now());
        let read = self.stream.set_read_timeout(Some(left)).and_then(|()| self.stream.read(buffer));
        read.map_err(|_| io::Error::other("the request did not come whole and in time"))
    }
}
