//! gzip and Parquet, from a file and from standard input.

use std::io::Write;
use std::path::Path;

use flate2::Compression;
use flate2::write::GzEncoder;

use crate::common::{Run, command, finish, run_with_input};

const REPLIES: &str =
    "check --cards-field truth.numbers --target-field truth.target --answer-field chat";

fn gzip(bytes: impl AsRef<[u8]>) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes.as_ref()).unwrap();
    encoder.finish().unwrap()
}

fn fixture(name: &str) -> Vec<u8> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    std::fs::read(folder.join(name).with_extension("parquet")).unwrap()
}

/// Reads the bytes from a file whose name tells nothing, and then from a pipe.
fn both_ways(arguments: &str, bytes: &[u8]) -> Run {
    let test = std::thread::current().name().unwrap().replace(':', "-");
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(test);
    std::fs::write(&path, bytes).unwrap();
    let from_file = finish(command(arguments).arg("--input").arg(path), "");
    let piped = run_with_input(&format!("{arguments} --input -"), bytes);
    assert_eq!(
        (from_file.code, &from_file.stdout),
        (piped.code, &piped.stdout)
    );
    piped
}

#[test]
fn every_member_of_a_gzip_file_is_read() {
    let members = ["cards,answer\n4 6,\"So:\n3 8,3*8\n", "", "4*6\"\n3 8,3+8\n"];
    let plain = run_with_input("check --extract --input -", members.concat());
    assert_eq!(plain.stdout.lines().count(), 2);
    assert_eq!(
        both_ways("check --extract", &members.map(gzip).concat()),
        plain
    );
}

#[test]
fn a_damaged_gzip_file_is_an_error_and_gives_no_half_row() {
    let whole = gzip("3 3 8 8\n".repeat(500));
    let mut altered = whole.clone();
    altered[whole.len() - 6] ^= 1;
    for bytes in [
        &whole[..5],
        &whole[..whole.len() / 2],
        &whole[..whole.len() - 1],
        &altered,
    ] {
        let run = both_ways("solve", bytes);
        assert!(
            run.code == 2 && run.stderr.contains("gzip data is damaged"),
            "{run:?}"
        );
        assert!(run.stdout.lines().all(|line| line.starts_with("3 3 8 8: ")));
    }
}

#[test]
#[cfg(feature = "parquet")]
fn parquet_is_read_with_its_lists_and_structs() {
    let files = ["snappy", "zstd", "gzip", "lz4"].map(fixture);
    for bytes in files.iter().chain([&gzip(&files[0])]) {
        assert_eq!(
            both_ways(REPLIES, bytes).stdout,
            "4 6: correct: 4 * 6 = 24\n2 3: wrong: this makes 6, not 7\n1 2 3: correct: (1 + 2) * 3 = 9\n"
        );
    }
}

#[test]
#[cfg(feature = "parquet")]
fn parquet_keeps_its_numbers_and_its_text() {
    let rows = both_ways("solve --json --encoding gbk", &fixture("numbers")).json_lines();
    assert_eq!(rows[0]["id"], "é");
    assert_eq!(rows[0]["cards"], serde_json::json!(["1/10", "5/2"]));
    assert_eq!([&rows[0]["target"], &rows[1]["target"]], ["1/4", "24"]);
    assert_eq!(
        (&rows[2]["reason"], &rows[2]["line"]),
        (&"bad_target".into(), &3.into())
    );
}

#[test]
#[cfg(feature = "parquet")]
fn a_damaged_parquet_file_is_an_error_and_no_crash() {
    let whole = fixture("snappy");
    let cut = both_ways(REPLIES, &whole[..whole.len() - 9]);
    assert!(
        cut.code == 2 && cut.stderr.contains("Parquet file is damaged"),
        "{cut:?}"
    );
    for at in (5..whole.len()).step_by(61) {
        let mut bytes = whole.clone();
        bytes[at] ^= 0x55;
        let run = run_with_input(&format!("{REPLIES} --input -"), bytes);
        assert!(
            run.code <= 2 && !run.stderr.contains("panicked"),
            "{at}: {run:?}"
        );
    }
}

#[test]
#[cfg(not(feature = "parquet"))]
fn a_build_without_parquet_says_so() {
    let run = both_ways(REPLIES, &fixture("snappy"));
    assert!(
        run.code == 2 && run.stderr.contains("without the feature `parquet`"),
        "{run:?}"
    );
}
