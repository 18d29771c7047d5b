//! The page's TypeScript types, written from the Rust ones.

use std::fmt::Write;

use anyhow::Result;
use ts_rs::TS;

use crate::workspace;

pub fn write() -> Result<()> {
    let sh = workspace::shell()?;
    let folder = sh.current_dir().join("web/src/api/generated");
    sh.remove_path(&folder)?;
    merels_api::Request::export_all_to(&folder)?;
    merels_api::Response::export_all_to(&folder)?;
    merels_online::NewGame::export_all_to(&folder)?;
    merels_online::Action::export_all_to(&folder)?;
    merels_online::Refused::export_all_to(&folder)?;
    merels_online::ClientMessage::export_all_to(&folder)?;
    merels_online::ServerMessage::export_all_to(&folder)?;
    let mut index = String::new();
    for name in sh.read_dir(&folder)?.iter().filter_map(|file| file.file_stem()) {
        writeln!(index, "export type * from \"./{}\";", name.display())?;
    }
    Ok(sh.write_file(folder.join("index.ts"), index)?)
}
