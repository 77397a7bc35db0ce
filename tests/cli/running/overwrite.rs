//! No output takes the place of a file that the user needs.

use std::os::unix::fs::symlink;

use super::*;

const INPUT: &str = "2 0 1 1 D";

/// Its programs leave the file `ran` when they run.
fn home() -> Home {
    let home = Home::new();
    for name in ["wrong", "tool.txt", "lib/real.py", "other.kt", "unused.hpp"] {
        home.write(name, "#!/bin/sh\ntouch ran; echo 0");
    }
    home.write("in.txt", INPUT);
    home.write("in.html", INPUT);
    home.write("a.c", "#include \"lib/first.txt\"\n#include <far.txt>");
    home.write("lib/first.txt", "#include \"first.txt\"\n # include\"../lib/second.txt\"");
    home.write("lib/second.txt", "");
    home.write("include/far.txt", "");
    home.write("a.js", "require('./lib/second.txt')");
    home.write("a.rs", "include!(\"lib/second.txt\");");
    for (link, to) in [("link.txt", "lib/real.py"), ("link.py", "tool.txt"), ("here", ".")] {
        symlink(to, home.at(link)).unwrap();
    }
    symlink("new.html", home.at("dangling.txt")).unwrap();
    fs::hard_link(home.at("wrong"), home.at("hard.html")).unwrap();
    fs::hard_link(home.at("in.html"), home.at("hard.txt")).unwrap();
    home
}

fn contents(home: &Home) -> Vec<(PathBuf, Option<Vec<u8>>)> {
    let folders = [".", "lib", "include"].map(|folder| fs::read_dir(home.at(folder)).unwrap());
    let mut files: Vec<_> = folders.into_iter().flatten().map(|it| it.unwrap().path()).collect();
    files.sort();
    files.into_iter().map(|file| (file.clone(), fs::read(file).ok())).collect()
}

#[test]
fn every_overwrite_and_collision_is_refused_before_anything_runs() {
    let home = home();
    let before = contents(&home);
    let (used, source, same) = ("reads or runs", "source file", "same file");
    for (words, cause) in [
        ("check snake --cmd ./wrong --input in.txt --save in.txt", used),
        ("check snake --cmd ./wrong --input in.html --report here/in.html", used),
        ("check snake --cmd ./wrong --input - --save in.txt <in.txt", used),
        ("check snake --cmd ./wrong --save wrong", used),
        ("check snake --cmd ./wrong --report hard.html", used),
        ("check snake --cmd 'sh tool.txt' --save ./tool.txt", used),
        ("check snake - --cmd sh --save tool.txt <tool.txt", used),
        ("check snake link.py --save tool.txt", used),
        ("check snake a.c --save lib/first.txt", used),
        ("check snake a.c --save lib/second.txt", used),
        ("check snake a.c --save include/far.txt", used),
        ("check snake a.js --save lib/second.txt", used),
        ("check snake a.rs --save lib/second.txt", used),
        ("check snake --cmd 'sh -c \"cc a.c\"' --save lib/second.txt", used),
        ("replay snake hard.txt -o in.html", used),
        ("replay snake -o in.html <in.html", used),
        ("check snake --cmd ./wrong --save link.txt", source),
        ("check snake --cmd ./wrong --save other.kt", source),
        ("check snake --cmd ./wrong --save unused.hpp", source),
        ("check snake --cmd ./wrong --save r.html --report ./r.html", same),
        ("check snake --cmd ./wrong --save lib/../R.html --report here/r.html", same),
        ("check snake --cmd ./wrong --save dangling.txt --report new.html", same),
        ("check snake --cmd ./wrong --save hard.txt --report in.html", same),
    ] {
        let mut shell = common::shell("sh");
        shell.args(["-c", &format!("banrye {words}")]).current_dir(&home.0);
        let outcome = shell.env("C_INCLUDE_PATH", "include").run();
        assert!(outcome.code == 2 && outcome.stderr.contains(cause), "{words}: {outcome:?}");
        assert_eq!(contents(&home), before, "{words}");
    }
}

#[test]
fn any_other_file_is_written_and_a_link_is_written_through() {
    let home = home();
    // Learners save a counterexample as the file that their program reads when they debug it.
    home.write("debug.sh", "# open(\"in.txt\")\necho 0");
    for (output, written) in [("in.txt", "in.txt"), ("dangling.txt", "new.html")] {
        home.check(&["--cmd", "sh debug.sh", "--force", "--save", output]).run().exits(1);
        assert!(fs::read_to_string(home.at(written)).unwrap().starts_with("2\n0\n1\n"));
    }
    let piped = home.check(&["--cmd", "sh debug.sh", "--save", "/dev/stdout"]).run().exits(1);
    assert!(piped.stdout.starts_with("2\n0\n1\n"), "{piped:?}");
}
