//! What the tests of the binary share.

use std::fs;
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

/// A folder to run commands in.
pub struct Desk(pub TempDir);

impl Desk {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// With two small classes, `lattice` and `hubs`, as TU folders.
    pub fn with_classes() -> Self {
        let desk = Self::new();
        desk.text("generate small-world --nodes 14-18 --count 12 --mean-degree 4 --rewiring 0.02 -o lattice");
        desk.text("generate scale-free --nodes 14-18 --count 12 --mean-degree 4 -o hubs");
        desk
    }

    pub fn write(&self, name: &str, text: &str) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_graphent"));
        command.current_dir(self.0.path()).args(arguments.split(' '));
        command
    }

    pub fn run(&self, arguments: &str, code: i32) -> (String, String) {
        let Output { status, stdout, stderr } = self.command(arguments).output().unwrap();
        let [stdout, stderr] = [stdout, stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert_eq!(status.code(), Some(code), "{arguments}: {stderr}");
        (stdout, stderr)
    }

    pub fn text(&self, arguments: &str) -> String {
        self.run(arguments, 0).0
    }

    pub fn json(&self, arguments: &str) -> Value {
        serde_json::from_str(&self.text(&format!("{arguments} --json"))).unwrap()
    }

    pub fn assert_fails(&self, arguments: &str, code: i32, cause: &str) {
        let (stdout, stderr) = self.run(arguments, code);
        assert!(stdout.is_empty() && stderr.contains(cause), "{arguments}: {stdout}{stderr}");
    }
}

pub fn assert_near(value: &Value, expected: f64) {
    assert!((value.as_f64().unwrap() - expected).abs() < 1e-6, "{value} is not {expected}");
}
