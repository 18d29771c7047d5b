//! Files that change while they are in use.

use std::{
    fs::{self, File},
    path::Path,
    time::SystemTime,
};

use merels_rules::Position;
use merels_tables::{Error, Library, Tablebase, Value};

use crate::{OUTCOMES_ONLY, WITH_PLIES, rules, solve};

const THREE: &str = "twelve,pieces=3,flying=off";

fn probe(tables: &Tablebase) -> Result<Value, Error> {
    tables.value(&Position::parse("WW./..W/..B/B...../..B/.../... w 0 0", &rules(THREE)).unwrap())
}

#[test]
fn a_file_that_is_overwritten_gives_an_error_until_it_is_sound_again() {
    let dir = tempfile::tempdir().unwrap();
    let tables = solve(dir.path(), &rules(THREE), WITH_PLIES);
    let (value, folder) = (probe(&tables).unwrap(), dir.path().join(THREE));
    for name in ["moving-03.wins", "moving-03.plies"] {
        let (path, other) = (folder.join(name), fs::read(folder.join("ply02-01.wins")).unwrap());
        let sound = fs::read(&path).unwrap();
        let shifted = [&[0], &sound[..]].concat();
        for bytes in [&[], &sound[..100], &vec![0xFF; sound.len()], &shifted, &other] {
            fs::write(&path, bytes).unwrap();
            assert!(matches!(probe(&tables), Err(Error::Corrupt { path: named, .. }) if named == path));
            fs::write(&path, &sound).unwrap();
            assert_eq!(probe(&tables).unwrap(), value);
        }
    }
}

#[test]
fn a_repair_reaches_tables_that_are_open() {
    let dir = tempfile::tempdir().unwrap();
    let tables = solve(dir.path(), &rules(THREE), OUTCOMES_ONLY);
    let (value, path) = (probe(&tables).unwrap(), dir.path().join(THREE).join("moving-03.wins"));
    fs::write(&path, vec![0; fs::read(&path).unwrap().len()]).unwrap();
    assert!(probe(&tables).is_err());
    solve(dir.path(), &rules(THREE), OUTCOMES_ONLY);
    assert_eq!(probe(&tables).unwrap(), value);
}

#[test]
#[cfg(unix)]
fn a_library_follows_files_that_come_and_go() {
    let dir = tempfile::tempdir().unwrap();
    let (library, folder) = (Library::new(dir.path().into()), dir.path().join(THREE));
    let plies = || library.tables(&rules(THREE)).map(|tables| probe(&tables).unwrap().plies());
    let make_old = |folder: &Path| File::open(folder).unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
    solve(dir.path(), &rules(THREE), OUTCOMES_ONLY);
    make_old(&folder);
    assert_eq!(plies().unwrap(), None);
    solve(dir.path(), &rules(THREE), WITH_PLIES);
    assert_eq!(plies().unwrap(), Some(1));
    fs::remove_file(folder.join("moving-03.plies")).unwrap();
    assert_eq!(plies().unwrap(), None);
    fs::remove_dir_all(&folder).unwrap();
    assert!(matches!(plies(), Err(Error::Missing { .. })));
}
