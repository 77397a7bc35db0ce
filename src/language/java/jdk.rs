//! Finds the JDK itself, behind whatever passes for `javac` on the path.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, fs};

use super::super::build::{Recipe, run_tool_fully};
use super::super::precompiled::Aid;
use super::super::source::original::leading_number;
use super::super::{Language, toolchain};
use crate::message::Message;
use crate::process::Launch;

/// For a quick start, few threads, no files left behind, and the same text on every system.
const JVM_OPTIONS: &[&str] = &[
    "-XX:+IgnoreUnrecognizedVMOptions",
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    "-Duser.language=en",
    "-Duser.country=US",
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
];
/// Spares a JVM that meets only new classes the time of optimising them.
pub const QUICK_JIT: &str = "-XX:TieredStopAtLevel=1";
/// For classes that need no verifying, such as the compiler's own. That pays for `--release`.
pub const UNVERIFIED: &[&str] =
    &["-XX:+UnlockDiagnosticVMOptions", "-XX:-PrintWarnings", "-XX:-BytecodeVerificationRemote"];
/// Has javac load what it needs for most programs.
const SAMPLE: &str = "import java.util.*; class Sample { static class In { int[] a = {1}; }
    public static void main(String[] words) throws Exception { List<String> all = new ArrayList<>();
    for (String word : all) switch (word) { case \"a\": all.sort((a, b) -> a.length() > 1 ? 1 : 0); }
    all.forEach(System.out::println); System.out.println(\"\" + new In().a[0]); } }";

pub struct Jdk {
    pub javac: PathBuf,
    /// The JVM that came with the compiler: the `java` on the path may be an older one.
    java: PathBuf,
    /// As in `17.0.15` and `1.8.0_402`.
    version: String,
}

impl Jdk {
    pub fn find(scratch: &Path) -> Result<Self, Message> {
        let at_home = env::var_os("JAVA_HOME")
            .and_then(|home| which::which(Path::new(&home).join("bin/javac")).ok());
        let mut candidates = toolchain::candidates(&["javac"]).chain(at_home);
        let found = candidates.find_map(|javac| {
            let real = if cfg!(unix) { javac.canonicalize().ok()? } else { javac.clone() };
            real.ancestors()
                .nth(2)
                .and_then(Self::installed)
                .or_else(|| Self::behind(javac, scratch))
        });
        found.ok_or_else(|| Language::Java.toolchain().missing("javac"))
    }

    fn installed(home: &Path) -> Option<Self> {
        let release = fs::read_to_string(home.join("release")).ok()?;
        let version = release.split_once("JAVA_VERSION=\"")?.1.split('"').next()?.to_owned();
        let [javac, java] =
            ["javac", "java"].map(|name| home.join("bin").join(format!("{name}{EXE_SUFFIX}")));
        (javac.is_file() && java.is_file()).then_some(Self { javac, java, version })
    }

    /// Asks a shim every time, since anything may switch it. macOS's stub for a missing JDK fails.
    fn behind(javac: PathBuf, scratch: &Path) -> Option<Self> {
        let ask = Launch::new(&javac).args(["-J-XshowSettings:properties", "-J-version"]);
        let (_, settings) = run_tool_fully(&ask.only_asking(), None, scratch, &|| false).ok()?;
        let setting = |name: &str| settings.lines().find_map(|line| line.trim().strip_prefix(name));
        // Java 8 names the `jre` folder within it.
        let homes =
            setting("java.home = ").into_iter().flat_map(|home| Path::new(home).ancestors());
        homes.take(2).find_map(Self::installed).or_else(|| {
            let beside = which::which(javac.with_file_name("java")).ok();
            let java = beside.or_else(|| toolchain::candidates(&["java"]).next())?;
            Some(Self {
                javac,
                java,
                version: setting("java.version = ").unwrap_or_default().into(),
            })
        })
    }

    pub fn is_newer_than(&self, release: u32) -> bool {
        leading_number(&self.version).is_some_and(|own| own > release)
    }

    pub fn java(&self) -> Launch {
        jvm(&self.java)
    }

    pub fn javac(&self) -> Recipe {
        let options = JVM_OPTIONS.iter().chain([&QUICK_JIT]).chain(UNVERIFIED);
        Recipe { version: self.version.clone(), ..Recipe::new(in_utf8(&self.javac)) }
            .args(options.map(|option| format!("-J{option}")))
            // Joining strings the newer way would cost each case a bootstrap.
            .args(["-XDstringConcat=inline", "-proc:none", "-nowarn", "-encoding", "UTF-8"])
            .args(["-cp", ".", "-d", "."])
    }

    /// An archive of the classes that javac loads, which a JVM can write since Java 13.
    pub fn class_archive(&self) -> Option<Aid> {
        const FILES: &[&str] = &["javac.jsa"];
        // An archive that does not fit is passed over, with a warning that is none of the learner's.
        let apply = |recipe: Recipe, kept: &Path| {
            let mut archive = OsString::from("-J-XX:SharedArchiveFile=");
            archive.push(kept.join(FILES[0]));
            Recipe { speedups: vec![archive, "-J-Xlog:disable".into()], ..recipe }
        };
        let recipe = (self.javac().file("Sample.java", SAMPLE)).args([
            &format!("-J-XX:ArchiveClassesAtExit={}", FILES[0]),
            "--release",
            "11",
            "Sample.java",
        ]);
        self.is_newer_than(12).then(|| Aid { key: recipe.key(), recipe, files: FILES, apply })
    }
}

pub fn jvm(java: &Path) -> Launch {
    in_utf8(java).args(JVM_OPTIONS)
}

/// Under the C locale, a JVM on Linux cannot name a class file in Hangul.
fn in_utf8(program: &Path) -> Launch {
    let launch = Launch::new(program);
    if cfg!(target_os = "linux") { launch.env("LC_ALL", "C.UTF-8") } else { launch }
}
