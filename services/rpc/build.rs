//! Generates the server of gRPC's health protocol.

use std::{env, error::Error, fs, path::PathBuf};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=proto");
    let mut compiler = protox::Compiler::new(["proto"])?;
    compiler.include_source_info(true).open_file("grpc/health/v1/health.proto")?;
    let out_dir = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out_dir.join("health.binpb"), compiler.encode_file_descriptor_set())?;
    let server_only = tonic_prost_build::configure().build_client(false);
    Ok(server_only.compile_fds(compiler.file_descriptor_set())?)
}
