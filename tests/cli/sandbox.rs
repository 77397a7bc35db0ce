//! Each guard of `--sandbox`, against a program that tries it. Without the flag the try succeeds.

#![cfg(target_os = "linux")]

use std::fs;
use std::net::TcpListener;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::UnixDatagram;
use std::process::Command;

use crate::class::{Folder, example};
use crate::common::{Run, has_sandbox, has_toolchain};

fn class() -> Option<Folder> {
    let right = &example("snake_right.py");
    Folder::of(&[("c/lee.py", right), ("c/notes.txt", "private"), ("case.txt", "2 0 1 1 D")])
        .filter(|_| has_sandbox())
}

/// Whether the statements run without an error, first confined and then not.
fn outcomes(folder: &Folder, statements: &str) -> [bool; 2] {
    let top = format!(
        "import os, signal, socket, subprocess, threading, time\nTOP = os.sep.join({:?})",
        Vec::from_iter(folder.0.path().to_str().unwrap().split('/'))
    );
    folder.write("c/kim.py", &format!("{top}\n{statements}\nprint(3)"));
    [" --sandbox", ""].map(|flag| {
        let words = format!("snake c/kim.py --input case.txt --only --json{flag}");
        let result = folder.check(&words).run().json();
        assert!(
            ["accepted", "runtime_error"].contains(&result["verdict"].as_str().unwrap()),
            "{result}"
        );
        result["verdict"] == "accepted"
    })
}

#[test]
fn files_outside_the_scratch_folder_cannot_be_read_or_changed() {
    let Some(folder) = class() else { return };
    for statements in [
        "os.close(os.open(TOP + '/c/lee' + '.py', os.O_RDONLY))",
        "os.listdir(TOP + '/.cache/builds-1')",
        "os.close(os.open(TOP + '/new', os.O_CREAT | os.O_WRONLY))",
        "os.mkdir(TOP + '/folder')",
        "os.truncate(TOP + '/c/notes' + '.txt', 1)",
        "os.utime(TOP + '/c/lee' + '.py', (1, 1))",
        "os.symlink(TOP, 'link')",
        "os.link(TOP + '/c/lee' + '.py', 'link')",
        "os.remove(TOP + '/new')",
        "os.read(os.open(f'/proc/{os.getppid()}/environ', os.O_RDONLY), 9)",
        "subprocess.run(['cat', TOP + '/c/lee' + '.py'], check=True, capture_output=True)",
    ] {
        assert_eq!(outcomes(&folder, statements), [false, true], "{statements}");
    }
    let mode = || fs::metadata(folder.0.path().join("c/lee.py")).unwrap().permissions().mode();
    let (before, change) =
        (mode(), "os.chmod(TOP + '/c/lee' + '.py', os.stat(TOP + '/c/lee' + '.py').st_mode ^ 1)");
    assert_eq!((outcomes(&folder, change), mode()), ([false, true], before ^ 1));
    let own = "os.mkdir('a'); os.mknod('a/b'); os.rename('a/b', 'b')";
    assert_eq!(outcomes(&folder, own), [true, true]);
}

#[test]
fn there_is_no_network() {
    let Some(folder) = class() else { return };
    let server = TcpListener::bind("127.0.0.1:0").unwrap();
    let _local = UnixDatagram::bind(folder.0.path().join("socket")).unwrap();
    let address = format!("('127.0.0.1', {})", server.local_addr().unwrap().port());
    for statements in [
        format!("socket.create_connection({address})"),
        format!("socket.socket(type=socket.SOCK_DGRAM).sendto(b'a', {address})"),
        "socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b'a', TOP + '/socket')".into(),
    ] {
        assert_eq!(outcomes(&folder, &statements), [false, true], "{statements}");
    }
}

#[test]
fn only_its_own_processes_can_be_signalled_and_they_are_few() {
    let Some(folder) = class() else { return };
    let mut other = Command::new("sleep").arg("60").spawn().unwrap();
    let id = other.id();
    let tries = [
        (format!("os.kill({id}, signal.SIGCONT)"), false),
        (format!("import resource; resource.prlimit({id}, resource.RLIMIT_CORE, (0, 0))"), false),
        ("os.kill(os.getppid(), 0)".into(), false),
        ("subprocess.Popen(['sleep', '9']).kill()".into(), true),
        ("[subprocess.Popen(['sleep', '9']) for _ in range(80)]".into(), false),
        ("[subprocess.run('true') for _ in range(80)]".into(), true),
        ("threading.stack_size(1 << 16)\nfor _ in range(600): threading.Thread(target=time.sleep, args=[9], daemon=True).start()".into(), false),
    ];
    let results = tries.each_ref().map(|(statements, _)| outcomes(&folder, statements));
    other.kill().and_then(|()| other.wait()).unwrap();
    for ((statements, is_allowed), result) in tries.iter().zip(results) {
        assert_eq!(result, [*is_allowed, true], "{statements}");
    }
}

#[test]
fn a_program_gets_its_own_modules_but_no_classmates_solution() {
    let Some(folder) = class().filter(|_| ["c", "java", "js"].into_iter().all(has_toolchain))
    else {
        return;
    };
    let notes = folder.0.path().join("c/notes.txt");
    let main = "#include <stdio.h>\nint main() { printf(\"%d\", THREE); }";
    for (name, text) in [
        ("parts/three.py", "THREE = 3"),
        ("three.js", "exports.three = 3"),
        ("three.h", "#define THREE 3"),
        ("Three.java", "class Three { static int value = 3; }"),
        ("lee.c", "#include <stdio.h>\nint main() { puts(\"3\"); }"),
        (
            "Lee.java",
            "class Lee { public static void main(String[] a) { System.out.println(3); } }",
        ),
    ] {
        folder.write(&format!("c/{name}"), text);
    }
    let java = |body| format!("class Main {{ public static void main(String[] a) {{ {body}; }} }}");
    for (name, text, is_allowed) in [
        ("a.py", "from parts import three\nprint(three.THREE)".into(), true),
        ("a.js", "console.log(require('./three').three)".into(), true),
        ("a.c", format!("#include \"three.h\"\n{main}"), true),
        ("a.java", java("System.out.println(Three.value)"), true),
        ("a.py", "import lee".into(), false),
        ("a.c", "#include \"lee.c\"".into(), false),
        (
            "a.c",
            format!(
                "#define THREE 3\nasm(\".data\\n.incbin \\\"{}\\\"\\n.text\");\n{main}",
                notes.display()
            ),
            false,
        ),
        ("a.java", java("Lee.main(a)"), false),
    ] {
        folder.write(&format!("c/{name}"), &text);
        let check =
            |flag| folder.check(&format!("snake c/{name} --input case.txt --only{flag}")).run();
        let (confined, free) = (check(" --sandbox"), check(""));
        assert_eq!((confined.code == 0, free.code), (is_allowed, 0), "{text}\n{confined:?}");
    }
    folder.write("d/README.md", "");
    std::os::unix::fs::symlink("../c/lee.py", folder.0.path().join("d/kim.py")).unwrap();
    folder.check("snake d --sandbox").run().exits(3);
}

#[test]
fn the_users_commands_and_a_problems_programs_are_confined_too() {
    let Some(folder) = class().filter(|_| has_toolchain("c")) else { return };
    let escape = format!("touch {}/escaped", folder.0.path().display());
    folder.write("a.c", "#include <stdio.h>\nint main() { puts(\"3\"); }");
    folder.write("build.sh", &format!("{escape}; test -z \"$API_TOKEN\" && cc \"$1\" -o built"));
    let mut check = folder.check("snake a.c --input case.txt --only --sandbox --cmd ./built");
    check.args(["--build", "sh build.sh {}"]).env("API_TOKEN", "1").run().exits(0);

    let escape = format!("import os, sys\nos.system('{escape} 2>/dev/null')\n");
    folder.write("p/correct.py", &format!("{escape}print(input())"));
    folder.write("p/generator.py", &format!("{escape}print(sys.argv[1])"));
    folder.write("p/validator.py", &escape);
    folder.write(
        "p/checker.py",
        &format!("{escape}a, b = (open(it).read() for it in sys.argv[2:])\nexit(int(a) != int(b))"),
    );
    folder.write("b.py", "print('0' + input())");
    folder.check("p b.py --sandbox").run().exits(0);
    assert!(["escaped", "built"].iter().all(|name| !folder.0.path().join(name).exists()));
}
