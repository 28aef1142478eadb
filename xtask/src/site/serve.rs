//! A file server on loopback, for looking at the site.

use std::net::Ipv4Addr;
use std::path::Path;

use anyhow::{Context, Result};
use tokio::net::TcpListener;

#[tokio::main(flavor = "current_thread")]
pub(super) async fn serve(site: &Path, port: u16) -> Result<()> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).await;
    let listener = listener
        .with_context(|| format!("could not listen on port {port}; choose another with --port"))?;
    println!("Serving http://{}/ until Ctrl-C", listener.local_addr()?);
    let files = warp::fs::dir(site.to_owned());
    warp::serve(files).incoming(listener).run().await;
    Ok(())
}
