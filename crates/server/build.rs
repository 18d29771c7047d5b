//! Builds the page in `OUT_DIR`, or takes the finished site that `MERELS_SITE` names.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use anyhow::{Context, Result, ensure};
use walkdir::WalkDir;

/// What the page is built from, as seen from `web/`.
const SOURCES: &[&str] = &[
    "package.json",
    "package-lock.json",
    "tsconfig.json",
    "vite.config.ts",
    "build",
    "index.html",
    "guide.html",
    "public",
    "src",
    "../data/guide.json",
    "../data/guide-rules.json",
    "../data/lessons.json",
    "../data/openings.json",
    "../data/puzzles.tsv",
];

/// Folders within those that other tasks write, and that this build does not read.
const GENERATED: [&str; 2] = ["generated", "wasm"];

fn main() {
    println!("cargo::rerun-if-env-changed=MERELS_SITE");
    match env::var_os("MERELS_SITE").map_or_else(build_page, |site| Ok(site.into())) {
        Ok(site) => println!("cargo::rustc-env=MERELS_PAGE={}", site.display()),
        Err(error) => format!("{error:#}").lines().for_each(|line| println!("cargo::error={line}")),
    }
    if let Ok(site) = env::var("MERELS_SITE") {
        println!("cargo::rerun-if-changed={site}");
    }
}

fn build_page() -> Result<PathBuf> {
    let npm = which::which("npm").context(
        "building the page needs Node.js 20.19 or later with npm, and npm was not found: see https://nodejs.org",
    )?;
    let web = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("../../web");
    let copy = Path::new(&env::var("OUT_DIR")?).join("web");
    for source in SOURCES {
        mirror(&web, &copy, source)?;
    }
    let (lock, installed) = (copy.join("package-lock.json"), copy.join("node_modules/installed-lock.json"));
    if fs::read(&installed).ok() != Some(fs::read(&lock)?) {
        run(&npm, &["ci", "--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund"], &copy)?;
        fs::copy(lock, installed)?;
    }
    run(&npm, &["run", "build"], &copy)?;
    Ok(copy.join("dist"))
}

/// Copies one source afresh, and has Cargo watch its files.
fn mirror(web: &Path, copy: &Path, source: &str) -> Result<()> {
    if copy.join(source).is_dir() {
        fs::remove_dir_all(copy.join(source))?;
    }
    let entries = WalkDir::new(web.join(source)).into_iter();
    for entry in entries.filter_entry(|entry| !GENERATED.iter().any(|name| entry.file_name() == *name)) {
        let entry = entry?;
        let target = copy.join(entry.path().strip_prefix(web)?);
        if entry.file_type().is_file() {
            fs::create_dir_all(target.parent().context("a source has no folder")?)?;
            fs::copy(entry.path(), target)?;
            println!("cargo::rerun-if-changed={}", entry.path().display());
        }
    }
    Ok(())
}

fn run(npm: &Path, arguments: &[&str], folder: &Path) -> Result<()> {
    let output = Command::new(npm).args(arguments).current_dir(folder).stdin(Stdio::null()).output()?;
    ensure!(
        output.status.success(),
        "`npm {}` failed:\n{}",
        arguments.join(" "),
        String::from_utf8_lossy(&output.stderr)
    );
    Ok(())
}
