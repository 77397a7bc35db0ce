//! `banrye lsp`, message by message. `.ci/editors` tries it in real editors.

use std::fs;

use serde_json::{Value, json};

use crate::class::{Folder, example};
use crate::common::editor::Editor;
use crate::common::{Run, wait_until};

const DOUBLE: &str = "print(int(input()) * 2)\n";

fn desk() -> Option<Folder> {
    Folder::of(&[
        ("p/problem.toml", "reference = 'right.py'\ninput = 'N'\nlimits = '1 <= N <= 99'"),
        ("p/right.py", DOUBLE),
    ])
}

fn save(editor: &mut Editor, folder: &Folder, uri: &Value, text: &str) {
    editor.change(uri, text);
    folder.write("p/a.py", text);
    editor.notify("textDocument/didSave", json!({"textDocument": {"uri": uri}}));
}

fn actions(editor: &mut Editor, uri: &Value, range: &Value) -> Value {
    let params =
        json!({"textDocument": {"uri": uri}, "range": range, "context": {"diagnostics": []}});
    editor.request("textDocument/codeAction", params)["result"].take()
}

fn says(diagnostic: &Value, start: &str) -> bool {
    diagnostic["message"].as_str().is_some_and(|text| text.starts_with(start))
}

#[test]
fn nothing_runs_until_the_user_asks_and_then_each_save_does() {
    let Some(folder) = desk() else { return };
    let program = format!("open({:?} + 'og', 'w')\n{DOUBLE}", folder.at("l"));
    folder.write("p/a.py", &program);
    let mut editor = Editor::start(&mut folder.command("lsp"));
    let uri = editor.open(&folder.at("p/a.py"));
    save(&mut editor, &folder, &uri, &program);
    let lenses = editor.request("textDocument/codeLens", json!({"textDocument": {"uri": uri}}));
    assert_eq!(lenses["result"][0]["command"]["command"], "banrye.check");
    editor.quit();
    assert!(!folder.at("log").exists());

    let mut editor = Editor::start(&mut folder.command("lsp"));
    editor.open(&folder.at("p/a.py"));
    editor.run("banrye.check", json!([uri]));
    assert!(says(&editor.verdict(), "Accepted") && folder.at("log").exists());
    editor.change(&uri, "");
    editor.wait_for(|message| message["params"]["diagnostics"] == json!([]));
    save(&mut editor, &folder, &uri, "n = 1\nprint(n +)\n");
    let diagnostic = editor.verdict();
    assert!(
        says(&diagnostic, "Compile error") && diagnostic["range"]["start"]["line"] == 1,
        "{diagnostic}"
    );
    editor.quit();
}

#[test]
fn a_fix_is_offered_only_for_the_text_that_was_judged() {
    let wrong = "# 두 배\r\nif True:\r\n    print(int(input()) * 3)\r\n";
    let Some(folder) = desk() else { return };
    folder.write("p/a.py", wrong);
    let mut editor = Editor::start(&mut folder.command("lsp --lang ko"));
    let uri = editor.open(&folder.at("p/a.py"));
    editor.run("banrye.check", json!([uri]));
    let diagnostic = editor.verdict();
    assert!(diagnostic["message"].as_str().unwrap().contains("정답 2, 내 답 3\n"), "{diagnostic}");
    assert_eq!(diagnostic["range"]["start"], json!({"line": 2, "character": 4}));
    let offered = actions(&mut editor, &uri, &diagnostic["range"]);
    let edit = &offered[0]["edit"]["changes"][uri.as_str().unwrap()][0];
    assert_eq!(edit["newText"], "if True:\r\n    print(int(input()) * 2)", "{offered}");

    editor.run("banrye.report", json!([uri]));
    let shown = editor.heard.iter().find(|it| it["method"] == "window/showDocument").unwrap();
    let page: lsp_types::Url = serde_json::from_value(shown["params"]["uri"].clone()).unwrap();
    assert!(fs::read_to_string(page.to_file_path().unwrap()).unwrap().contains("</html>"));

    editor.change(&uri, &format!("\r\n{wrong}"));
    assert!(actions(&mut editor, &uri, &diagnostic["range"])[0]["edit"].is_null());
    editor.quit();
    assert!(folder.read("p/a.py") == wrong && !page.to_file_path().unwrap().exists());
}

#[test]
fn the_editors_text_is_judged_unless_it_is_the_file_misread() {
    let Some(folder) = desk() else { return };
    folder.write("p/right.py", "print('가')");
    let mut editor = Editor::start(&mut folder.command("lsp"));
    for (shown, verdict) in [("print('°¡') # °¡³ª´Ù", "Accepted"), ("print('no')", "Wrong answer")]
    {
        folder.write("p/a.py", shown);
        let uri = editor.open(&folder.at("p/a.py"));
        fs::write(folder.at("p/a.py"), b"print('\xb0\xa1') # \xb0\xa1\xb3\xaa\xb4\xd9").unwrap();
        editor.run("banrye.check", json!([uri]));
        let diagnostic = editor.verdict();
        assert!(says(&diagnostic, verdict), "{diagnostic}");
    }
    editor.quit();
}

#[test]
fn a_new_save_cancels_the_check_before_it() {
    let Some(folder) = desk() else { return };
    folder.write("p/problem.toml", &(folder.read("p/problem.toml") + "\ntime_limit = 50"));
    let sleeps = format!(
        "import time\nopen({:?} + 'og', 'w')\ntime.sleep(45)\nopen({0:?} + 'ate', 'w')\n{DOUBLE}",
        folder.at("l")
    );
    folder.write("p/a.py", &sleeps);
    let mut editor = Editor::start(&mut folder.command("lsp"));
    let uri = editor.open(&folder.at("p/a.py"));
    editor.run("banrye.check", json!([uri]));
    editor.wait_for(|message| message["params"]["value"]["kind"] == "begin");
    wait_until("it runs", || folder.at("log").exists());
    save(&mut editor, &folder, &uri, DOUBLE);
    assert_eq!(editor.verdict(), Value::Null);
    assert!(says(&editor.verdict(), "Accepted") && !folder.at("late").exists());
    editor.quit();
}

#[test]
fn a_file_whose_path_tells_nothing_takes_a_problem_by_name() {
    let Some(folder) = Folder::of(&[("mine.py", &example("snake_wrong.py"))]) else { return };
    let mut editor = Editor::start(&mut folder.command("lsp"));
    let uri = editor.open(&folder.at("mine.py"));
    let lenses = editor.request("textDocument/codeLens", json!({"textDocument": {"uri": uri}}));
    assert_eq!(lenses["result"], json!([]));
    for (arguments, words) in
        [(json!([uri]), "does not tell its problem"), (json!([uri, "99"]), "collection add")]
    {
        editor.run("banrye.check", arguments);
        let is_said = |message: &Value| message.to_string().contains(words);
        if !editor.heard.iter().any(is_said) {
            editor.wait_for(is_said);
        }
    }
    editor.run("banrye.check", json!([uri, "snake"]));
    editor.wait_for(|it| it["params"]["diagnostics"].to_string().contains("start-cell-not-body"));
    editor.quit();
}

#[test]
fn a_bad_message_gets_an_error() {
    let Some(folder) = desk() else { return };
    let mut editor = Editor::start(&mut folder.command("lsp"));
    assert_eq!(editor.request("textDocument/hover", json!({}))["error"]["code"], -32601);
    assert_eq!(editor.run("banrye.check", json!([7]))["error"]["code"], -32602);
    editor.quit();
    assert!(folder.command("lsp").run_with("hello\n").exits(2).stderr.contains("cannot be read"));
}

#[test]
#[cfg(target_os = "linux")]
fn without_a_sandbox_the_editor_asks_about_a_problems_programs() {
    let Some(folder) = desk() else { return };
    folder.write("p/a.py", DOUBLE);
    let mut editor = Editor::start(&mut crate::safety::no_sandbox::banrye(&folder, "lsp"));
    let uri = editor.open(&folder.at("p/a.py"));
    for (choice, is_judged) in [(0, false), (1, true)] {
        editor.run("banrye.check", json!([uri]));
        let question = editor.wait_for(|it| it["method"] == "window/showMessageRequest");
        editor.answer(&question, question["params"]["actions"][choice].clone());
        assert_eq!(says(&editor.verdict(), "Accepted"), is_judged);
    }
    editor.quit();
}
