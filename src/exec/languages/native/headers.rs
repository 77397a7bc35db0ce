//! Headers that a program expects and the compiler lacks: the user's own, and other systems'.

use std::collections::VecDeque;
use std::fs;
use std::path::{Path, PathBuf};

use super::super::BuildContext;
use super::super::build::Recipe;
use super::super::source::{Code, Edits, Kind, Syntax, original};
use crate::message::{Message, msg};

/// Visual Studio's habits. A solution seldom uses what they declare, so empty files will do.
const WINDOWS_ONLY: &[&str] =
    &["Windows.h", "conio.h", "crtdbg.h", "pch.h", "stdafx.h", "tchar.h", "windows.h"];
const MOST_OWN_HEADERS: usize = 100;

/// Adds to the recipe the user's own headers, and stand-ins that count only where the real lack.
pub fn supply(context: &mut BuildContext, recipe: Recipe) -> Recipe {
    let code = context.code;
    let mut recipe =
        recipe.file("stand-ins/bits/stdc++.h", include_str!("../../../../runners/native/stdc++.h"));
    recipe.tool = recipe.tool.args(["-idirafter", "stand-ins"]);
    for include in code.find(&["#", "include"]) {
        let line = code.text[code.tokens[include].start..].lines().next().unwrap_or_default();
        let header = line.split(['<', '>', '"']).nth(1).unwrap_or_default();
        if WINDOWS_ONLY.contains(&header) {
            context.warnings.push(msg!(
                "source-windows-only",
                line = code.line(include),
                name = header
            ));
            recipe = recipe.file(&format!("stand-ins/{header}"), "#include <stdio.h>\n");
        }
    }
    let Some(home) = context.home.clone() else { return recipe };
    let mut own = Own::default();
    own.redirect(code, &home, &mut context.edits);
    while let Some((name, path)) = own.unread.pop_front() {
        let text =
            fs::read(&path).ok().and_then(|bytes| original::decode(&bytes)).unwrap_or_default();
        let mut edits = Edits::default();
        own.redirect(&Code::new(&text, Syntax::C), path.parent().unwrap_or(&home), &mut edits);
        recipe = recipe.file(&name, edits.apply(&text));
    }
    recipe
}

/// The user's headers are copied, so that a build is keyed by their content too.
#[derive(Default)]
struct Own {
    paths: Vec<PathBuf>,
    unread: VecDeque<(String, PathBuf)>,
}

impl Own {
    /// Points each `#include "x"` of a file in `folder` at the copy of x.
    fn redirect(&mut self, code: &Code, folder: &Path, edits: &mut Edits) {
        let quoted = code.find(&["#", "include"]).filter_map(|at| code.tokens.get(at + 2));
        for token in quoted.filter(|token| token.kind == Kind::Text) {
            let path = folder.join(token.text.trim_matches('"')).canonicalize();
            let Some(path) = path.ok().filter(|path| path.is_file()) else { continue };
            let known = self.paths.iter().position(|known| *known == path);
            let file = path
                .file_name()
                .unwrap_or_default()
                .to_string_lossy()
                .replace(|c: char| !c.is_ascii(), "_");
            let name = format!("own-{}-{file}", known.unwrap_or(self.paths.len()));
            if known.is_none() && self.paths.len() < MOST_OWN_HEADERS {
                self.paths.push(path.clone());
                self.unread.push_back((name.clone(), path));
            }
            edits.replace(token.start..token.end(), format!("\"{name}\""));
        }
    }
}

/// A library that is not installed. A slip in a standard header's name is a compile error.
pub fn missing(log: &str) -> Option<Message> {
    let mut lines = log.lines().skip_while(|line| !line.contains("fatal error: "));
    let complaint = lines.next()?.split_once("fatal error: ")?.1;
    let header = complaint
        .strip_suffix(": No such file or directory")
        .or(complaint.strip_suffix(" file not found"))?;
    let header = header.trim_matches('\'');
    let is_own = lines.next().is_some_and(|line| line.contains('"'));
    (is_own || header.contains('/') && !header.starts_with("bit"))
        .then(|| msg!("run-no-own-module", module = header))
}
