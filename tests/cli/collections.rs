//! `banrye collection`, against a server and a git repository of the tests' own.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver, Sender};
use std::{fs, thread};

use flate2::write::GzEncoder;
use tar::{EntryType, Header};

use crate::class::Folder;
use crate::common::{Outcome, Run, has_toolchain};

const REFERENCE: &str = ".data/collections/set/boj/1000/correct.py";

/// It sends each reply as it is given, and then closes the connection.
struct Server {
    address: String,
    replies: Sender<Vec<u8>>,
    requests: Receiver<String>,
}

impl Server {
    fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = format!("http://{}", listener.local_addr().unwrap());
        let ((replies, waiting), (heard, requests)) = (mpsc::channel::<Vec<u8>>(), mpsc::channel());
        thread::spawn(move || {
            for mut stream in listener.incoming().flatten() {
                let lines = BufReader::new(&stream).lines().map_while(Result::ok);
                let _ = heard.send(String::from_iter(lines.take_while(|line| !line.is_empty())));
                let Ok(reply) = waiting.recv() else { return };
                let _ = stream.write_all(&reply);
            }
        });
        Self { address, replies, requests }
    }

    /// With no length, as GitHub sends an archive.
    fn serve(&self, body: &[u8]) {
        self.replies
            .send([b"HTTP/1.1 200 OK\r\nConnection: close\r\n\r\n", body].concat())
            .unwrap();
    }
}

/// A text that starts with `->` is a link's target.
fn packed(files: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = tar::Builder::new(GzEncoder::new(Vec::new(), Default::default()));
    for (path, text) in files {
        let (mut header, mut text) = (Header::new_gnu(), *text);
        header.as_old_mut().name[..path.len()].copy_from_slice(path.as_bytes());
        if let Some(target) = text.strip_prefix("->") {
            header.set_entry_type(EntryType::Symlink);
            header.set_link_name(target).unwrap();
            text = "";
        }
        header.set_size(text.len() as u64);
        header.set_cksum();
        archive.append(&header, text.as_bytes()).unwrap();
    }
    archive.into_inner().unwrap().finish().unwrap()
}

/// The problem 1000 multiplies by `factor`.
fn version(factor: u32) -> Vec<u8> {
    packed(&[
        (&format!("set-{factor}/boj/1000/correct.py"), &format!("print(int(input()) * {factor})")),
        (&format!("set-{factor}/boj/1000/generator.py"), "import sys\nprint(sys.argv[1])"),
        (&format!("set-{factor}/koi/first"), "->../boj/1000"),
    ])
}

fn command(folder: &Folder, words: &str) -> Command {
    let mut command = folder.command(&format!("collection {words}"));
    for name in ["ALL_PROXY", "HTTPS_PROXY", "HTTP_PROXY", "NO_PROXY"] {
        command.env_remove(name).env_remove(name.to_lowercase());
    }
    command
}

fn collection(folder: &Folder, words: &str) -> Outcome {
    command(folder, words).run()
}

fn answer(folder: &Folder, problem: &str) -> String {
    folder.command(&format!("solve {problem}")).run_with("7").exits(0).stdout.trim().into()
}

fn with_set() -> Option<(Folder, Server)> {
    let (folder, server) = (Folder::of(&[])?, Server::start());
    server.serve(&version(2));
    let said = collection(&folder, &format!("add {}/set.tar.gz", server.address)).exits(0).stdout;
    assert!(said.contains("Problems: 2"), "{said}");
    server.requests.recv().unwrap();
    Some((folder, server))
}

fn kept(folder: &Folder) -> Vec<String> {
    let all = fs::read_dir(folder.at(".data/collections")).unwrap().flatten();
    let mut names = Vec::from_iter(all.map(|it| it.file_name().into_string().unwrap()));
    names.sort();
    names
}

#[test]
fn a_download_is_used_updated_and_removed() {
    let Some((folder, server)) = with_set() else { return };
    assert_eq!([answer(&folder, "1000"), answer(&folder, "koi/first")], ["14", "14"]);
    assert!(collection(&folder, "list").exits(0).stdout.starts_with("set  problems: 2"));
    server.serve(&version(2));
    assert!(collection(&folder, "update").exits(0).stdout.contains("up to date"));
    server.serve(&version(3));
    collection(&folder, "update set").exits(0);
    assert_eq!(answer(&folder, "1000"), "21");

    folder.write("all/1000/correct.py", "print(0)");
    assert_eq!(answer(&folder, "1000"), "0", "BANRYE_PROBLEMS comes first");
    fs::remove_dir_all(folder.at("all")).unwrap();
    assert!(collection(&folder, "remove").exits(2).stderr.contains("added: set"));
    collection(&folder, "remove set").exits(0);
    assert_eq!(kept(&folder), [".lock", "list.json"]);
    let said = folder.command("solve 1000").run().exits(2).stderr;
    assert!(said.contains("\nbanrye collection add\n"), "{said}");
}

#[test]
fn a_bad_download_leaves_the_old_copy_whole() {
    let Some((folder, server)) = with_set() else { return };
    let whole = version(3);
    let mut flipped = whole.clone();
    flipped[whole.len() - 6] ^= 1;
    for (body, reason) in [
        (&whole[..whole.len() / 2], "incomplete"),
        (&whole[..whole.len() - 3], "incomplete"),
        (&flipped, "incomplete"),
        (b"<html>Sign in to the Wi-Fi</html>", "no .tar.gz"),
        (&packed(&[("README.md", "Moved.")]), "no problem folder"),
        (&packed(&[("1/correct.py", ""), ("../../../out.py", "")]), "leads out"),
    ] {
        server.serve(body);
        let said = collection(&folder, "update").exits(2).stderr;
        assert!(said.contains(reason), "{said}");
    }
    server.replies.send(b"HTTP/1.1 404 Not Found\r\nContent-Length: 0\r\n\r\n".into()).unwrap();
    assert!(collection(&folder, "update").exits(2).stderr.contains("404"));
    assert_eq!(kept(&folder), [".lock", "list.json", "set"]);
    assert_eq!(answer(&folder, "1000"), "14");
}

#[test]
fn a_killed_download_leaves_the_old_copy_whole_and_no_lock() {
    let Some((folder, server)) = with_set() else { return };
    let mut waiting = command(&folder, "update").stderr(Stdio::null()).spawn().unwrap();
    server.requests.recv().unwrap();
    assert!(collection(&folder, "remove set").exits(2).stderr.contains("Another banrye"));
    waiting.kill().and_then(|()| waiting.wait()).unwrap();
    assert_eq!(answer(&folder, "1000"), "14");
    server.serve(b"");
    server.serve(&version(3));
    collection(&folder, "update").exits(0);
    assert_eq!(kept(&folder), [".lock", "list.json", "set-2"]);
}

#[test]
fn the_users_own_files_outlive_an_update_and_a_removal() {
    let Some((folder, server)) = with_set() else { return };
    folder.write(REFERENCE, "print(int(input()) * 5)");
    folder.write(".data/collections/set/boj/1000/내 풀이.py", "mine");
    server.serve(&version(3));
    assert!(collection(&folder, "update").exits(0).stdout.contains("has too: 2"));
    assert_eq!([answer(&folder, "1000"), answer(&folder, "koi/first")], ["35", "21"]);
    assert!(collection(&folder, "remove set").exits(0).stdout.contains("내 풀이.py"));
    let left = folder.at(".data/collections/set-2/boj/1000");
    assert_eq!(fs::read_to_string(left.join("내 풀이.py")).unwrap(), "mine");
    assert_eq!(fs::read_dir(left).unwrap().count(), 2);
}

#[test]
#[cfg(unix)]
fn a_removal_follows_no_link_of_the_users() {
    let Some((folder, _)) = with_set() else { return };
    fs::rename(folder.at(".data/collections/set/boj"), folder.at("mine")).unwrap();
    std::os::unix::fs::symlink(folder.at("mine"), folder.at(".data/collections/set/boj")).unwrap();
    collection(&folder, "remove set").exits(0);
    assert!(folder.at("mine/1000/correct.py").exists());
}

#[test]
fn a_link_brings_in_nothing_from_outside() {
    let Some(folder) = Folder::of(&[("secret", "mine")]) else { return };
    let outside = format!("->{}", folder.at("secret").display());
    let links = [("1/a", &*outside), ("1/b", "->../../../../../secret"), ("1/c", "->..")];
    fs::write(folder.at("set.tgz"), packed(&[&links[..], &[("1/correct.py", "")]].concat()))
        .unwrap();
    collection(&folder, "add set.tgz").exits(0);
    assert_eq!(fs::read_dir(folder.at(".data/collections/set/1")).unwrap().count(), 1);
}

#[test]
fn a_folder_is_used_in_place_and_never_deleted() {
    let Some(folder) = Folder::of(&[("우리 문제/1000/correct.py", "print(1)")]) else { return };
    command(&folder, "add").arg("우리 문제").run().exits(0);
    folder.write("우리 문제/1000/correct.py", "print(2)");
    assert_eq!(answer(&folder, "1000"), "2");
    collection(&folder, "update").exits(0);
    collection(&folder, "remove 우리-문제").exits(0);
    assert_eq!(folder.read("우리 문제/1000/correct.py"), "print(2)");
    assert!(collection(&folder, "add nowhere").exits(2).stderr.contains("no such file"));
}

#[test]
fn a_git_url_follows_its_newest_commit() {
    let Some(folder) = Folder::of(&[]).filter(|_| has_toolchain("git")) else { return };
    let commit = |text: &str| {
        folder.write("set/1000/correct.py", text);
        for words in [
            "init",
            "add .",
            "-c user.name=a -c user.email=a@b -c commit.gpgsign=false commit -m a",
        ] {
            Command::new("git").args(words.split(' ')).current_dir(folder.at("set")).run().exits(0);
        }
    };
    commit("print(1)");
    command(&folder, "add").arg(format!("file://{}", folder.at("set").display())).run().exits(0);
    commit("print(2)");
    assert_eq!(answer(&folder, "1000"), "1");
    collection(&folder, "update").exits(0);
    fs::rename(folder.at("set"), folder.at("gone")).unwrap();
    assert!(collection(&folder, "update").exits(2).stderr.contains("git could not fetch"));
    assert_eq!(answer(&folder, "1000"), "2");
}

#[test]
fn only_add_asks_for_the_pinned_commit() {
    let (Some(folder), proxy) = (Folder::of(&[]), Server::start()) else { return };
    let through_proxy = |mut command: Command| command.env("ALL_PROXY", &proxy.address).run();
    through_proxy(folder.command("solve 1000")).exits(2);
    through_proxy(command(&folder, "update")).exits(0);
    assert!(proxy.requests.try_recv().is_err());
    proxy.replies.send(b"HTTP/1.1 403 Forbidden\r\n\r\n".into()).unwrap();
    let said = through_proxy(command(&folder, "add")).exits(2).stderr;
    assert!(proxy.requests.recv().unwrap().starts_with("CONNECT github.com:443"));
    assert!(said.contains("testcase-ac/archive/3b14093e7"), "{said}");
}

#[test]
fn a_list_of_version_1_opens_and_a_damaged_one_is_left_as_it_is() {
    let list = r#"{"version": 1, "collections": [
        {"name": "set", "source": {"kind": "testcase_ac", "commit": "0"}, "folder": "set"}]}"#;
    let files = [(".data/collections/list.json", list), (REFERENCE, "print(1)")];
    let Some(folder) = Folder::of(&files) else { return };
    assert_eq!(answer(&folder, "1000"), "1");
    folder.write(files[0].0, "{");
    for words in ["collection list", "collection add .", "solve 1000"] {
        assert!(folder.command(words).run().exits(2).stderr.contains("list.json"), "{words}");
    }
    assert_eq!(folder.read(files[0].0), "{");
}
