//! `upsolve receive`, with requests as Competitive Companion makes them.

use crate::common::{Ran, Scratch, run_upsolve, upsolve_in};
use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, ChildStderr, Stdio};

const JSON: &str = "Content-Type: application/json\r\nOrigin: chrome-extension://abc";
const SAMPLE: &str = r#""tests":[{"input":"1 2\n","output":"3\n"}]"#;

struct Receiver {
    child: Child,
    stderr: BufReader<ChildStderr>,
    port: u16,
}

impl Receiver {
    fn start(scratch: &Scratch, args: &[&str]) -> Receiver {
        let mut command = upsolve_in(scratch);
        command.args(["receive", "--port", "0"]).args(args);
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let (mut stderr, mut line) = (BufReader::new(child.stderr.take().unwrap()), String::new());
        stderr.read_line(&mut line).unwrap();
        let port = line.split([' ', '.']).find_map(|word| word.parse().ok()).expect(&line);
        Receiver { child, stderr, port }
    }

    fn send(&self, host: &str, request: &str) -> String {
        let (mut stream, mut reply) =
            (TcpStream::connect((host, self.port)).unwrap(), String::new());
        let _ =
            stream.write_all(request.as_bytes()).and_then(|()| stream.read_to_string(&mut reply));
        reply
    }

    /// One click, on a page with these problems. Each is the members of its JSON.
    fn click(mut self, host: &str, problems: &[&str]) -> Ran {
        for members in problems {
            let batch = format!(r#""batch":{{"id":"x","size":{}}}"#, problems.len());
            let reply = self.send(host, &post(JSON, &format!("{{{batch},{members}}}")));
            assert!(reply.starts_with("HTTP/1.1 200"), "{members}: {reply}");
        }
        let (mut stdout, mut stderr) = Default::default();
        self.child.stdout.take().unwrap().read_to_string(&mut stdout).unwrap();
        self.stderr.read_to_string(&mut stderr).unwrap();
        Ran { status: self.child.wait().unwrap().code(), stdout, stderr }
    }
}

impl Drop for Receiver {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

fn post(headers: &str, body: &str) -> String {
    format!("POST / HTTP/1.1\r\n{headers}\r\nContent-Length: {}\r\n\r\n{body}", body.len())
}

fn names(scratch: &Scratch, folder: &str) -> String {
    let entries = scratch.0.join(folder).read_dir().unwrap();
    let mut names =
        Vec::from_iter(entries.map(|it| it.unwrap().file_name().into_string().unwrap()));
    names.sort();
    names.join(" ")
}

fn text(scratch: &Scratch, name: &str) -> String {
    fs::read_to_string(scratch.path(name)).unwrap()
}

#[test]
fn a_contest_gets_a_folder_for_each_problem_and_a_second_click_keeps_the_users_files() {
    let scratch = Scratch::new();
    scratch.write("start.py", "# mine");
    let files = r#""input":{"type":"file","fileName":"sum.in"},"output":{"type":"stdout"}"#;
    let problems = [
        &*format!(r#""name":"A. 和","url":"a","timeLimit":2500,"memoryLimit":64,{files},{SAMPLE}"#),
        &format!(r#""name":"B. Talk","interactive":true,{SAMPLE}"#),
        r#""name":"A/和","url":"c","tests":[]"#,
    ];
    let click = || {
        Receiver::start(&scratch, &["round", "--template", "start.py"])
            .click("127.0.0.1", &problems)
    };
    let ran = click();
    assert!(ran.status == Some(0) && ran.stdout.contains("interactive"), "{ran:?}");
    assert!(ran.stdout.replace('\\', "/").contains("upsolve test round/A-和/sol.py"), "{ran:?}");
    assert_eq!(names(&scratch, "round"), "A-和 A-和-2 B-Talk");
    assert_eq!(names(&scratch, "round/B-Talk"), "sol.py upsolve.options");
    let saved =
        ["1.in", "1.out", "sol.py"].map(|name| text(&scratch, &format!("round/A-和/{name}")));
    assert_eq!(saved, ["1 2\n", "3\n", "# mine"]);
    let options = "--statement-time 2.5\n--statement-memory 64\n--files sum.in,-\n";
    assert!(text(&scratch, "round/A-和/upsolve.options").ends_with(options));

    fs::rename(scratch.path("round/A-和"), scratch.path("round/a")).unwrap();
    fs::remove_file(scratch.path("round/a/sol.py")).unwrap();
    scratch.write("round/a/a.py", "print(sum(map(int, open('sum.in').read().split())) + 1)");
    scratch.write("round/a/1.out", "4\n");
    assert!(click().stdout.contains("Your 1.out stays"));
    assert_eq!(names(&scratch, "round"), "A-和-2 B-Talk a");
    assert_eq!(names(&scratch, "round/a"), "1.in 1.out a.py upsolve.options");
    if crate::common::has(crate::common::PYTHON) {
        let ran = run_upsolve(&scratch, &["test", "round/a/a.py"]);
        assert!(ran.status == Some(0) && ran.stderr.contains("11 s and 192 MB"), "{ran:?}");
    }
}

#[test]
fn a_pages_text_stays_text() {
    let scratch = Scratch::new();
    let named = |name: &str| format!(r#""input":{{"type":"file","fileName":"{name}"}},"tests":[]"#);
    let problems = [
        format!(r#""name":"../../A/B","url":"\n--checker x\r--all",{}"#, named("../x")),
        format!(r#""name":"--debug\n--all",{}"#, named(r"x --checker y\n--all")),
        format!(r#""name":"CON",{}"#, named(r"..\\x")),
        format!(r#""name":"..",{}"#, named("..")),
    ];
    let ran = Receiver::start(&scratch, &["in/here"])
        .click("127.0.0.1", &problems.each_ref().map(String::as_str));
    assert_eq!(ran.stdout.matches("no plain names").count(), 4, "{ran:?}");
    assert_eq!([names(&scratch, ""), names(&scratch, "in")], ["in", "here"]);
    assert_eq!(names(&scratch, "in/here"), "A-B debug-all problem problem-CON");
    for folder in names(&scratch, "in/here").split(' ') {
        let options = text(&scratch, &format!("in/here/{folder}/upsolve.options"));
        assert!(
            options.split_terminator(['\n', '\r']).all(|line| line.starts_with('#')),
            "{options}"
        );
    }
}

#[test]
fn any_other_request_is_refused_and_the_listener_goes_on() {
    let scratch = Scratch::new();
    let receiver = Receiver::start(&scratch, &[]);
    let _idle = TcpStream::connect(("127.0.0.1", receiver.port)).unwrap();
    let page = format!(r#"{{"name":"no",{SAMPLE}}}"#);
    for request in [
        post("Content-Type: text/plain", &page),
        post("Content-Type: application/json\r\nOrigin: https://example.org", &page),
        post("Content-Type: application/json\r\nOrigin: null", &page),
        post(JSON, &page).replace("POST", "OPTIONS"),
        post(JSON, &page[1..]),
        post(JSON, "{}"),
        post(JSON, &"[".repeat(100_000)),
        format!("POST / HTTP/1.1\r\n{JSON}\r\nContent-Length: 70000000\r\n\r\n"),
    ] {
        let reply = receiver.send("127.0.0.1", &request);
        assert!(!reply.contains("200") && !reply.contains("Access-Control"), "{reply}");
    }
    let port = receiver.port.to_string();
    let ran = run_upsolve(&scratch, &["receive", "--port", &port]);
    assert!(ran.status == Some(2) && ran.stderr.contains("--port"), "{ran:?}");
    let host = if TcpListener::bind(("::1", 0)).is_ok() { "::1" } else { "127.0.0.1" };
    let ran = receiver.click(host, &[&format!(r#""name":"yes",{SAMPLE}"#)]);
    assert_eq!((ran.status, ran.stderr.matches("Refused").count()), (Some(0), 8), "{ran:?}");
    assert_eq!(names(&scratch, ""), "yes");
}

#[test]
#[ignore = "it waits for the wall clock"]
fn a_request_that_stalls_is_dropped() {
    let scratch = Scratch::new();
    let receiver = Receiver::start(&scratch, &[]);
    for request in
        [String::new(), format!("POST / HTTP/1.1\r\n{JSON}\r\nContent-Length: 7\r\n\r\n{{")]
    {
        assert!(!receiver.send("127.0.0.1", &request).contains("200"));
    }
    assert_eq!(receiver.click("127.0.0.1", &[SAMPLE]).status, Some(0));
}
