//! A report's page names files, but no folder of the learner's and no file of banrye's.

use super::*;

#[test]
fn logs_and_tracebacks_lose_their_folders() {
    let home = Home::new();
    home.write("김 철수/helper.py", "def fail():\n    return 1 // 0");
    home.write("김 철수/lib/grid.h", "int size = absent;");
    for (name, program, kept) in [
        ("a.py", "import helper\nhelper.fail()", "helper.py"),
        ("a.c", "#include \"lib/grid.h\"\nint main() {}", "grid.h:1"),
        ("b.c", "int absent();\nint main() { return absent(); }", "absent"),
    ] {
        if !has_toolchain(name.split_once('.').unwrap().1) {
            continue;
        }
        let file = home.write(&format!("김 철수/{name}"), program);
        home.check(&["--report", "page.html"]).arg(file).run().exits(1);
        let page = fs::read_to_string(home.at("page.html")).unwrap();
        let findings = page.split_once("id=\"findings\"").unwrap().1;
        let findings = findings.split_once("</section>").unwrap().0;
        assert!(findings.contains(kept), "{findings}");
        for secret in ["김 철수", "내 풀이", "tmp/", "banrye-", "runner"] {
            assert!(!findings.contains(secret), "{secret}: {findings}");
        }
    }
}
