//! A file of the wrong kind gets a command that works.

use super::*;

/// Runs the command that `said` offers, with the home's `bin` first on the path.
fn type_offered(home: &Home, said: &str) -> common::Outcome {
    let command = said[said.find("banrye check").expect(said)..].lines().next().unwrap();
    let script = format!("PATH=$PWD/bin:$PATH; {command} --cases 5");
    common::shell("sh").args(["-c", &script]).current_dir(&home.0).run()
}

#[test]
fn a_language_that_banrye_does_not_build_gets_its_commands() {
    let home = Home::new();
    // Stand-ins for the compilers, whose "programs" are shell scripts.
    home.write("bin/swiftc", "#!/bin/sh\n[ \"$3\" = -o ] && cp \"$2\" \"$4\"");
    home.write("bin/php", "#!/bin/sh\nexec sh \"$1\"");
    for (file, language, problem) in
        [("-내 풀이.swift", "Swift", "snake"), ("a.php", "PHP", "crane")]
    {
        home.write(file, &format!("#!/bin/sh\nexec banrye solve {problem}"));
        let said =
            banrye(["check", problem, "--", file]).current_dir(&home.0).run().exits(3).stdout;
        assert!(said.contains(&format!("This file is {language}")), "{said}");
        assert_eq!(said.contains("from stdin"), problem == "crane", "{said}");
        type_offered(&home, &said).exits(0);
    }
}

#[test]
fn a_solution_in_the_place_of_an_input_is_called_a_program() {
    if !has_toolchain("python") {
        return;
    }
    let home = Home::new();
    home.write("a.py", &right("grid.py"));
    home.write("내 풀이.rb", "exec banrye solve snake");
    home.write("bin/ruby", "#!/bin/sh\nexec sh \"$1\"");
    for (command, file) in [("replay", "a.py"), ("solve", "내 풀이.rb")] {
        let said = banrye([command, "snake", file]).current_dir(&home.0).run().exits(2).stderr;
        assert!(said.starts_with(&format!("error: {file} is a program")), "{said}");
        type_offered(&home, &said).exits(0);
        fs::remove_file(home.at("report.html")).unwrap();
    }
}
