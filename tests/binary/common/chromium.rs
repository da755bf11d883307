//! A headless Chromium that opens local files, and keeps off the network.

use std::{
    path::{Path, PathBuf},
    process::Command,
};

/// Google's build comes first, since Ubuntu's Chromium is a snap that cannot read temporary files.
const NAMES: [&str; 3] = ["google-chrome", "chromium", "chromium-browser"];
const FLAGS: [&str; 9] = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND",
    "--hide-scrollbars",
];

/// The browser's program.
pub struct Chromium(PathBuf);

impl Chromium {
    /// Looks for it on the `PATH`.
    pub fn find() -> Option<Self> {
        let mut found = NAMES.into_iter().filter_map(|name| which::which(name).ok());
        found.next().map(Self)
    }

    /// Opens a file with a fresh profile, and returns what the browser prints.
    pub fn open(&self, file: &Path, options: &[&str]) -> String {
        let profile = tempfile::tempdir().unwrap();
        let mut command = Command::new(&self.0);
        command.args(FLAGS).args(options);
        command.arg(format!("--user-data-dir={}", profile.path().display()));
        // Chromium refuses to start as root with its sandbox on.
        #[cfg(unix)]
        if rustix::process::geteuid().is_root() {
            command.arg("--no-sandbox");
        }
        let output = command.arg(file).output().unwrap();
        let errors = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success(), "Chromium failed: {errors}");
        String::from_utf8(output.stdout).unwrap()
    }
}
