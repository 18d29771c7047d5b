//! Builds the core to WebAssembly, for the page to import.

use std::{collections::BTreeMap, env, path::PathBuf};

use anyhow::{Context, Result};
use merels_engine::Level;
use serde_json::json;
use wasm_bindgen_cli_support::Bindgen;
use xshell::{Shell, cmd};

const FOLDER: &str = "web/src/api/wasm";
const TARGET: &str = "wasm32-unknown-unknown";
/// conda-forge's matching compiler and WebAssembly library.
const CONDA_PACKAGES: [&str; 2] = ["rust=1.96", "rust-std-wasm32-unknown-unknown=1.96"];

pub fn build(sh: &Shell) -> Result<()> {
    let _path = sh.push_env("PATH", env::join_paths(toolchain(sh)?.into_iter().chain(path()))?);
    let _simd = sh.push_env("RUSTFLAGS", "-Ctarget-feature=+simd128");
    cmd!(
        sh,
        "cargo build --locked --profile wasm --package merels-wasm --target {TARGET} --target-dir target/wasm"
    )
    .run()?;
    let root = sh.current_dir();
    Bindgen::new()
        .input_path(root.join(format!("target/wasm/{TARGET}/wasm/merels_wasm.wasm")))
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(root.join(FOLDER))?;
    Ok(sh.write_file(format!("{FOLDER}/needs.json"), needs())?)
}

/// What the page must know to send each call to the right worker.
fn needs() -> String {
    let lanes = merels_api::LANES.iter().map(|(name, lane)| (name[..1].to_lowercase() + &name[1..], lane));
    let light: Vec<u8> = Level::all().filter(|level| !level.uses_knowledge()).map(Level::number).collect();
    json!({ "lanes": lanes.collect::<BTreeMap<_, _>>(), "levelsWithoutData": light }).to_string()
}

fn path() -> Vec<PathBuf> {
    env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect()
}

/// Makes sure of a compiler for WebAssembly, and gives its folder if it is not the usual one.
fn toolchain(sh: &Shell) -> Result<Option<PathBuf>> {
    let conda = sh.current_dir().join("target/wasm-toolchain");
    if sh.path_exists(cmd!(sh, "rustc --print target-libdir --target {TARGET}").read()?) {
        return Ok(None);
    }
    if !sh.path_exists(conda.join("bin/cargo")) {
        if cmd!(sh, "rustup target add {TARGET}").run().is_ok() {
            return Ok(None);
        }
        cmd!(
            sh,
            "micromamba create --yes --quiet --prefix {conda} --channel conda-forge {CONDA_PACKAGES...}"
        )
        .run()
        .context("this needs Rust's WebAssembly target, from rustup or, with micromamba, from conda-forge")?;
    }
    Ok(Some(conda.join("bin")))
}
