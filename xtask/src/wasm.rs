//! Builds the core to WebAssembly, for the page to import.

use std::{env, fs, path::PathBuf};

use anyhow::{Context, Result};
use walrus::RawCustomSection;
use wasm_bindgen_cli_support::Bindgen;
use wasmparser::{Validator, WasmFeatures};
use xshell::{Shell, cmd};

const FOLDER: &str = "web/src/core/api/wasm";
const TARGET: &str = "wasm32-unknown-unknown";
/// conda-forge's matching compiler and WebAssembly library.
const CONDA_PACKAGES: [&str; 2] = ["rust=1.96", "rust-std-wasm32-unknown-unknown=1.96"];
/// What iOS 15.4, Chrome 95 and Firefox 115 all run. That Chrome has no reference types.
const EVERYWHERE: WasmFeatures = WasmFeatures::WASM1
    .union(WasmFeatures::SIGN_EXTENSION)
    .union(WasmFeatures::SATURATING_FLOAT_TO_INT)
    .union(WasmFeatures::MULTI_VALUE)
    .union(WasmFeatures::BULK_MEMORY);

/// One way of building the same source.
struct Build {
    name: &'static str,
    /// The small core is fetched before the first move, so its size matters more than its speed.
    opt_level: &'static str,
    is_whole: bool,
    has_simd: bool,
}

const BUILDS: [Build; 3] = [
    Build { name: "small", opt_level: "'z'", is_whole: false, has_simd: false },
    Build { name: "whole_simd", opt_level: "3", is_whole: true, has_simd: true },
    Build { name: "whole", opt_level: "3", is_whole: true, has_simd: false },
];

pub fn build(sh: &Shell) -> Result<()> {
    let _path = sh.push_env("PATH", env::join_paths(toolchain(sh)?.into_iter().chain(path()))?);
    BUILDS.iter().try_for_each(|build| build.run(sh))
}

impl Build {
    fn run(&self, sh: &Shell) -> Result<()> {
        let &Build { name, opt_level, is_whole, has_simd } = self;
        let whole = is_whole.then_some("--features=whole");
        // With one profile and one folder, all builds share the macros that run on this machine.
        cmd!(sh, "cargo build --locked --profile wasm --package merels-wasm {whole...} --target {TARGET}")
            .args(["--target-dir", "target/wasm", "--config", &format!("profile.wasm.opt-level={opt_level}")])
            .env("RUSTFLAGS", if has_simd { "-Ctarget-feature=+simd128" } else { "" })
            .run()?;
        let built = sh.read_binary_file(format!("target/wasm/{TARGET}/wasm/merels_wasm.wasm"))?;
        // Rust's library claims reference types, and the glue would use them. So the list of claims is emptied.
        let mut module = walrus::Module::from_buffer(&built)?;
        let claims = module.customs.remove_raw("target_features").context("the core names no features")?;
        module.customs.add(RawCustomSection { data: vec![0], ..claims });
        // Both whole cores import from one glue, whose name is written into them.
        let glue = if is_whole { "whole" } else { name };
        Bindgen::new()
            .input_bytes(glue, module.emit_wasm())
            .web(true)?
            .typescript(true)
            .omit_default_module_path(true)
            .remove_name_section(true)
            .remove_producers_section(true)
            .generate(sh.current_dir().join(FOLDER))?;
        let file = |name| sh.current_dir().join(FOLDER).join(format!("{name}_bg.wasm"));
        fs::rename(file(glue), file(name))?;
        let allowed = if has_simd { EVERYWHERE | WasmFeatures::SIMD } else { EVERYWHERE };
        Validator::new_with_features(allowed).validate_all(&fs::read(file(name))?).with_context(|| {
            format!("the {name} core would not run in the oldest browsers that we support")
        })?;
        Ok(())
    }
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
