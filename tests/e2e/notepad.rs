//! An operator's files, as Windows saves them.

use std::fs;

use bullscows_localdb::TestDb;
use rcgen::generate_simple_self_signed;
use tempfile::TempDir;

use crate::harness::{Process, bullscows};

fn notepad(text: &str) -> String {
    format!("\u{feff}{}", text.replace('\n', "\r\n"))
}

fn powershell(text: &str) -> Vec<u8> {
    notepad(text).encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[tokio::test]
async fn the_gateway_serves_a_certificate_and_a_key_that_were_saved_on_windows() {
    let made = generate_simple_self_signed(["127.0.0.1".into()]).unwrap();
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("cert"), notepad(&made.cert.pem())).unwrap();
    fs::write(folder.path().join("key"), powershell(&made.signing_key.serialize_pem())).unwrap();
    let mut command = bullscows(&["gateway", "--listen=127.0.0.1:0", "--backend-tls-ca=cert"]);
    command.args(["--tls-cert=cert", "--tls-key=key"]).current_dir(&folder);
    let mut gateway = Process::spawn(&mut command);
    let url = format!("https://{}", gateway.address_of("gateway").await);
    gateway.logged("gateway", "ready").await;

    let root = reqwest::Certificate::from_der(made.cert.der()).unwrap();
    let browser = reqwest::Client::builder().tls_certs_only([root]).build().unwrap();
    assert_eq!(browser.get(url).send().await.unwrap().status(), 200);
}

#[tokio::test]
async fn up_starts_again_after_its_master_key_was_saved_by_notepad() {
    let (url, folder) = (TestDb::create().await.url(), TempDir::new().unwrap());
    let mut up = bullscows(&["up", "--listen=127.0.0.1:0", "--database-url", &url, "--data-dir"]);
    up.arg(folder.path());
    Process::spawn(&mut up).ready_url().await;
    let key = folder.path().join("master-key");
    fs::write(&key, notepad(&fs::read_to_string(&key).unwrap())).unwrap();
    // auth becomes ready only with the key that sealed its signing keys.
    Process::spawn(&mut up).ready_url().await;
}
