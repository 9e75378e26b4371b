//! What replacing a file does to the file, its links and its folder.

use std::{fs, io};

use graphent_files::{check_output, replace};

#[test]
fn an_interrupted_write_leaves_the_old_file_and_no_draft() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("model.json");
    fs::write(&path, "old").unwrap();
    let interrupted = replace(&path, |file| {
        file.write_all(&[0; 1 << 20])?;
        Err(io::Error::other("disk full"))
    });
    assert!(interrupted.is_err());
    check_output(&path).unwrap();
    assert_eq!(fs::read_to_string(&path).unwrap(), "old");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_read_only_file_is_refused() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut permissions = file.as_file().metadata().unwrap().permissions();
    permissions.set_readonly(true);
    file.as_file().set_permissions(permissions).unwrap();
    let error = replace(file.path(), |file| file.write_all(b"new")).unwrap_err();
    assert_eq!(error.kind(), io::ErrorKind::PermissionDenied);
    assert_eq!(fs::read(file.path()).unwrap(), b"");
}

#[cfg(unix)]
#[test]
fn links_are_followed_and_permissions_survive() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = tempfile::tempdir().unwrap();
    let [real, link, ring] = ["real", "link", "ring"].map(|name| folder.path().join(name));
    symlink("real", &link).unwrap();
    replace(&link, |file| file.write_all(b"old")).unwrap();
    fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
    replace(&link, |file| file.write_all(b"new")).unwrap();
    assert_eq!(fs::read_to_string(&real).unwrap(), "new");
    assert_eq!(fs::metadata(&real).unwrap().permissions().mode() & 0o777, 0o640);
    symlink("ring", &ring).unwrap();
    assert!(check_output(&ring).unwrap_err().to_string().contains("loop"));
}
