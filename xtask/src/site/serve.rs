//! A file server on loopback, for looking at the site.

use std::fs;
use std::net::Ipv4Addr;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use tiny_http::{Header, Response, Server};

pub(super) fn serve(site: &Path, port: u16) -> Result<()> {
    let server = Server::http((Ipv4Addr::LOCALHOST, port)).map_err(|error| {
        anyhow!("could not listen on port {port} ({error}); choose another with --port")
    })?;
    println!("Serving http://{}/ until Ctrl-C", server.server_addr());
    for request in server.incoming_requests() {
        let found =
            locate(site, request.url()).and_then(|file| Some((fs::read(&file).ok()?, file)));
        let response = match found {
            Some((contents, file)) => {
                Response::from_data(contents).with_header(content_type(&file))
            }
            None => Response::from_string("Not found\n").with_status_code(404),
        };
        // A browser that hangs up is no reason to stop.
        let _ = request.respond(response);
    }
    Ok(())
}

/// The file that a request asks for, if its path has only names that the site could have.
fn locate(site: &Path, url: &str) -> Option<PathBuf> {
    let path = url.split('?').next()?.strip_prefix('/')?;
    let path = if path.is_empty() { "index.html" } else { path };
    let is_plain = |name: &str| {
        name.starts_with(|first: char| first.is_ascii_alphanumeric())
            && name
                .chars()
                .all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c))
    };
    path.split('/').all(is_plain).then(|| site.join(path))
}

fn content_type(file: &Path) -> Header {
    let kind = match file.extension().and_then(|extension| extension.to_str()) {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css",
        Some("js") => "text/javascript",
        Some("svg") => "image/svg+xml",
        Some("wasm") => "application/wasm",
        Some("webmanifest") => "application/manifest+json",
        _ => "application/octet-stream",
    };
    Header::from_bytes("Content-Type", kind).expect("the header is ASCII")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn requests_stay_inside_the_site() {
        let cases = [
            ("/", Some("site/index.html")),
            ("/?from=chat", Some("site/index.html")),
            ("/app-1f/make24_bg.wasm", Some("site/app-1f/make24_bg.wasm")),
            ("/../Cargo.toml", None),
            ("/app/../../Cargo.toml", None),
            ("//Cargo.toml", None),
            ("/%2e%2e/Cargo.toml", None),
            ("/a\\..\\..\\Cargo.toml", None),
        ];
        for (url, file) in cases {
            assert_eq!(
                locate(Path::new("site"), url),
                file.map(PathBuf::from),
                "{url}"
            );
        }
    }
}
