//! No output destroys a user's data, and a bad one is found before the work.

use std::fs;

use crate::desk::Desk;

const TRIANGLE: &str = "a,b\nb,c\nc,a\n";

#[test]
fn a_file_that_is_read_is_never_overwritten() {
    let desk = Desk::with_classes();
    desk.write("folder/deep/a.csv", TRIANGLE);
    desk.write("hubs/hubs_edge_labels.txt", "unused");
    let cases = [
        ("entropy folder", "folder/deep/a.csv"),
        ("prototype learn hubs", "hubs/hubs_A.txt"),
        ("train hubs lattice", "hubs/hubs_edge_labels.txt"),
    ];
    for (command, file) in cases {
        let before = desk.read(file);
        desk.assert_fails(&format!("{command} -o {file}"), 1, "would overwrite");
        assert_eq!(desk.read(file), before);
    }
    // A file that merely lies beside the input may be written again and again.
    for _ in 0..2 {
        desk.text("entropy lattice -o lattice/entropy.csv");
    }
}

#[test]
fn an_output_is_checked_before_any_input_is_read() {
    let desk = Desk::new();
    desk.write("folder/locked.json", "mine");
    let locked = desk.0.path().join("folder/locked.json");
    let mut permissions = fs::metadata(&locked).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&locked, permissions).unwrap();
    desk.assert_fails("train absent -o nowhere/model", 1, "its folder does not exist");
    desk.assert_fails("train absent -o folder", 1, "it is a folder");
    desk.assert_fails("train absent -o folder/locked.json", 1, "it is read-only");
    desk.assert_fails("convert absent -o folder/locked.json/inside", 1, "cannot write");
    desk.assert_fails("embed absent -o a.csv --save-model folder/../a.csv", 2, "another output");
}

#[test]
fn rows_without_names_come_with_a_warning_if_numbered_files_are_out_of_order() {
    let desk = Desk::with_classes();
    for number in 0..12 {
        desk.write(&format!("bare/g{number}.csv"), TRIANGLE);
        desk.write(&format!("padded/g{number:02}.csv"), TRIANGLE);
    }
    let warns =
        |arguments| desk.run(arguments, 0).1.contains("\"g11\" comes before that of \"g2\"");
    assert!(warns("embed bare -o rows.npy") && warns("entropy bare -o rows.npy"));
    for quiet in ["embed bare -o rows.csv", "embed padded -o rows.npy", "embed hubs -o rows.npy"] {
        assert!(!desk.run(quiet, 0).1.contains("warning"), "{quiet}");
    }
}

#[cfg(unix)]
#[test]
fn standard_output_is_written_through_and_holds_the_file_alone() {
    let desk = Desk::with_classes();
    for (command, file) in
        [("train hubs lattice", "a.json"), ("entropy hubs", "a.csv"), ("convert hubs", "a.graphml")]
    {
        desk.text(&format!("{command} -o {file}"));
        desk.write("log", "earlier\n");
        let log = fs::File::options().append(true).open(desk.0.path().join("log")).unwrap();
        let run = desk.command(&format!("{command} -o /dev/stdout")).stdout(log).output().unwrap();
        assert!(run.status.success());
        assert_eq!(desk.read("log"), format!("earlier\n{}", desk.read(file)));
        assert_eq!(desk.text(&format!("{command} -o /dev/stdout")), desk.read(file));
    }
}

#[cfg(unix)]
#[test]
fn an_interrupt_leaves_no_draft() {
    use std::os::unix::process::ExitStatusExt;
    use std::process::{Command, Stdio};

    let desk = Desk::new();
    let files = || fs::read_dir(desk.0.path()).unwrap().count();
    // The table is begun before standard input is read. More than a pipe holds is taken only then.
    let mut child = desk.command("entropy - -o a.csv").stdin(Stdio::piped()).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    std::io::Write::write_all(&mut input, &vec![b'\n'; 1 << 22]).unwrap();
    assert_eq!(files(), 1);
    Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
    assert_eq!(child.wait().unwrap().signal(), Some(2));
    assert_eq!(files(), 0);
}
