//! Which of the user's environment variables a process gets.
//!
//! A judge has none of the user's settings, so only what a toolchain needs to be found and to work
//! is passed on. Anything else might change a verdict, as `PYTHONUNBUFFERED` does.

use std::env;
use std::process::Command;

/// How much of banrye's environment a process gets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Inherits {
    /// For a compiler, a runtime or a learner's program.
    #[default]
    Toolchains,
    /// For `--cmd`, which may load the user's libraries and may build as it runs.
    Libraries,
    /// For `--build`, which should work as it does in the user's shell.
    Everything,
}

/// Names in upper case. A `*` stands for any start or any end.
const TOOLCHAINS: &[&str] = &[
    // Where things are, and which version is meant: JAVA_HOME, GOROOT, NVM_DIR, PYENV_VERSION.
    "PATH *HOME *ROOT *_DIR *_VERSION TMPDIR TMP TEMP XDG_* PYTHONUSERBASE",
    // Version managers and environments.
    "ASDF_* MISE_* __MISE_* PYENV* RUSTUP_* CONDA* MAMBA_* VIRTUAL_ENV PY_PYTHON* UV_* SCOOP*",
    // Compilers and loaders.
    "*LIBRARY_PATH *INCLUDE_PATH *FRAMEWORK_PATH CPATH COMPILER_PATH LD_RUN_PATH GCC_EXEC_PREFIX",
    "CCACHE_* NIX_* TOOLCHAINS MACOSX_DEPLOYMENT_TARGET",
    "INCLUDE LIB LIBPATH VCINSTALLDIR VSINSTALLDIR VSCMD_* WINDOWSSDK* MSYSTEM",
    // Windows itself, and what runs its programs on Linux.
    "SYSTEMDRIVE WINDIR COMSPEC PATHEXT OS PROCESSOR_* NUMBER_OF_PROCESSORS PROGRAMDATA",
    "PROGRAMFILES* PROGRAMW6432 COMMONPROGRAM* *APPDATA *PROFILE HOMEDRIVE HOMEPATH",
    "WSL_INTEROP WINE*",
];

const LIBRARIES: &[&str] = &[
    "*_PATH CLASSPATH PYTHONPATH RUBYLIB PERL5LIB R_LIBS* BUNDLE_* USER USERNAME LOGNAME",
    "GOPATH GOCACHE GOMODCACHE GOTMPDIR GOENV GOFLAGS GOPROXY GOTOOLCHAIN GO111MODULE CGO_* CC CXX",
    "DOTNET_ROOT* DOTNET_CLI_* DOTNET_NOLOGO DOTNET_ROLL_FORWARD NUGET_* MSBUILD*",
    "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT CARGO_* DOCKER_* *_PROXY SSL_CERT_FILE",
];

impl Inherits {
    pub(super) fn apply(self, command: &mut Command) {
        if self != Self::Everything {
            let allowed = env::vars_os().filter(|(name, _)| self.allows(&name.to_string_lossy()));
            command.env_clear().envs(allowed);
            // One locale for all, in which Hangul names and text work.
            if cfg!(unix) {
                let locale = if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" };
                command.env("LANG", locale);
            }
        }
        command.env("NO_COLOR", "1");
    }

    fn allows(self, name: &str) -> bool {
        let name = name.to_ascii_uppercase();
        let lines = TOOLCHAINS.iter().chain(LIBRARIES.iter().filter(|_| self == Self::Libraries));
        lines.flat_map(|line| line.split(' ')).any(|pattern| match pattern.split_once('*') {
            Some((start, end)) => name.starts_with(start) && name.ends_with(end),
            None => name == pattern,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_finds_a_toolchain_passes_and_what_changes_a_program_does_not() {
        let everyone = "Path SystemRoot windir LOCALAPPDATA USERPROFILE ProgramFiles(x86) HOME \
            DEVELOPER_DIR SDKROOT CONDA_PREFIX CONDA_BUILD_SYSROOT PYENV_VERSION ASDF_DATA_DIR \
            MISE_ENV SDKMAN_DIR JENV_VERSION VOLTA_HOME RUSTUP_TOOLCHAIN CARGO_HOME VIRTUAL_ENV \
            JAVA_HOME KOTLIN_HOME DOTNET_ROOT GOROOT LD_LIBRARY_PATH C_INCLUDE_PATH";
        let commands = "PYTHONPATH CLASSPATH NODE_PATH GOCACHE https_proxy USER";
        let nobody = "PYTHONUNBUFFERED PYTHONOPTIMIZE PYTHONSAFEPATH PYTHONINTMAXSTRDIGITS \
            NODE_OPTIONS NODE_ENV JAVA_TOOL_OPTIONS _JAVA_OPTIONS JAVA_OPTS RUBYOPT GODEBUG \
            DOTNET_GCHeapHardLimit RUST_MIN_STACK LD_PRELOAD MALLOC_PERTURB_ GLIBC_TUNABLES \
            ASAN_OPTIONS FORCE_COLOR LC_ALL TZ DEBUG LOCAL ONLINE_JUDGE";
        for (names, expected) in
            [(everyone, [true, true]), (commands, [false, true]), (nobody, [false, false])]
        {
            for name in names.split(' ') {
                let allowed = [Inherits::Toolchains, Inherits::Libraries].map(|by| by.allows(name));
                assert_eq!(allowed, expected, "{name}");
            }
        }
    }
}
