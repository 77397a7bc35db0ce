//! Gets a collection as one packed file: by HTTP, or from git.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use ureq::tls::{RootCerts, TlsConfig};

use crate::language::{install, toolchain};
use crate::message::{Message, msg};
use crate::storage::files::cannot_write;

/// Packed or not.
pub const MOST_BYTES: u64 = 1 << 30;
const PATIENCE: Option<Duration> = Some(Duration::from_secs(30));

/// Is told what is being done, and how many of how many bytes are through.
pub type OnProgress<'a> = &'a dyn Fn(&Message, u64, Option<u64>);

/// Reports each read.
pub struct Watched<'a, R> {
    pub reader: R,
    pub doing: Message,
    pub done: u64,
    pub total: Option<u64>,
    pub on_progress: OnProgress<'a>,
}

impl<R: Read> Read for Watched<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.reader.read(buffer)?;
        self.done += count as u64;
        (self.on_progress)(&self.doing, self.done, self.total);
        Ok(count)
    }
}

pub fn download(
    url: &str,
    likely_bytes: Option<u64>,
    to: &Path,
    on_progress: OnProgress,
) -> Result<(), Message> {
    let failed = |cause: String| msg!("collection-cannot-download", url, cause);
    let doing = msg!("collection-downloading");
    on_progress(&doing, 0, likely_bytes);
    let config = ureq::Agent::config_builder()
        .tls_config(tls())
        .timeout_resolve(PATIENCE)
        .timeout_connect(PATIENCE)
        .timeout_per_read(PATIENCE);
    let response = config.build().new_agent().get(url).call();
    let body = response.map_err(|error| failed(error.to_string()))?.into_body();
    let total = body.content_length().or(likely_bytes);
    let reader = body.into_with_config().limit(MOST_BYTES).reader();
    let mut file = File::create(to).map_err(|error| cannot_write(to, &error))?;
    let copied = io::copy(&mut Watched { reader, doing, done: 0, total, on_progress }, &mut file);
    copied.map(drop).map_err(|error| failed(error.to_string()))
}

/// With the system's certificates, among which a school's proxy has its own.
fn tls() -> TlsConfig {
    let tls = TlsConfig::builder().root_certs(RootCerts::PlatformVerifier);
    #[cfg(any(windows, target_os = "macos"))]
    let tls = tls.provider(ureq::tls::TlsProvider::NativeTls);
    #[cfg(not(any(windows, target_os = "macos")))]
    #[expect(deprecated, reason = "the other provider takes minutes to compile")]
    let tls =
        tls.unversioned_rustls_crypto_provider(rustls::crypto::ring::default_provider().into());
    tls.build()
}

/// Packs the newest commit. Git shows its own progress, and may ask for a password.
pub fn clone(url: &str, to: &Path) -> Result<(), Message> {
    let git = toolchain::find(&["git"], &install::GIT)?;
    let repository = to.with_extension("git");
    let run = |command: &mut Command| match command.stdout(Stdio::null()).status() {
        Ok(status) if status.success() => Ok(()),
        Ok(_) => Err(msg!("collection-cannot-clone", url)),
        Err(error) => Err(msg!("run-cannot-start", program = "git", error = error.to_string())),
    };
    let quiet = (!io::stderr().is_terminal()).then_some("--quiet");
    let clone = ["--bare", "--depth=1", "--", url];
    run(Command::new(&git).arg("clone").args(quiet).args(clone).arg(&repository))?;
    let archive = ["-c", "core.autocrlf=false", "archive", "--format=tar.gz", "HEAD", "-o"];
    run(Command::new(&git).arg("--git-dir").arg(&repository).args(archive).arg(to))
}
