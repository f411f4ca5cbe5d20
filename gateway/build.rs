//! Compresses the web app's files, so that the gateway never compresses one while it serves.

use std::{
    env, fs,
    io::{self, Write},
    path::Path,
};

use brotli::enc::BrotliEncoderParams;
use flate2::{Compression, write::GzEncoder};

const DIST: &str = "web/dist";
/// Fonts and photographs are compressed already.
const TEXT_EXTENSIONS: [&str; 7] = ["html", "js", "css", "svg", "txt", "json", "webmanifest"];

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={DIST}");
    let out = Path::new(&env::var_os("OUT_DIR").expect("cargo sets OUT_DIR")).join("compressed");
    // The copies of an earlier app have other names, and would be embedded too.
    if out.exists() {
        fs::remove_dir_all(&out)?;
    }
    // Brotli's best quality takes seconds, which a debug build should not wait for.
    let is_release = env::var("PROFILE").is_ok_and(|profile| profile == "release");
    let brotli = BrotliEncoderParams { quality: if is_release { 11 } else { 5 }, ..<_>::default() };
    compress_folder(Path::new(DIST), &out, &brotli)
}

/// Writes `NAME.br` and `NAME.gz` under `to` for each text file under `from`.
fn compress_folder(from: &Path, to: &Path, brotli: &BrotliEncoderParams) -> io::Result<()> {
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        let (path, name) = (entry.path(), entry.file_name());
        if path.is_dir() {
            compress_folder(&path, &to.join(name), brotli)?;
        } else if path.extension().is_some_and(|it| TEXT_EXTENSIONS.iter().any(|text| it == *text))
        {
            let plain = fs::read(&path)?;
            let create = |suffix| fs::File::create(to.join(format!("{}.{suffix}", name.display())));
            brotli::BrotliCompress(&mut plain.as_slice(), &mut create("br")?, brotli)?;
            let mut gzip = GzEncoder::new(create("gz")?, Compression::best());
            gzip.write_all(&plain)?;
            gzip.finish()?;
        }
    }
    Ok(())
}
