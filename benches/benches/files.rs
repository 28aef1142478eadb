//! Checks answers through the `make24` binary, and reports rows a second and peak memory.
//!
//! `cargo bench --package make24-benches --bench files [-- ROWS...]`
//!
//! The rows are made beforehand and piped in over and over, so that neither a disk nor this program
//! sets the pace. Each run first proves itself by the summary that the binary prints.

use std::io::{BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use make24_solver::{Hand, Puzzle, Solver};

/// The rows that are repeated. Every size is a multiple of it.
const BLOCK: usize = 10_000;
const SIZES: [usize; 2] = [100_000, 10_000_000];

struct Workload {
    input: &'static str,
    header: &'static str,
    row: fn(usize, &Hand, &str) -> String,
    output: &'static str,
}

const WORKLOADS: [Workload; 3] = [
    Workload {
        input: "JSON Lines",
        header: "",
        row: |id, hand, answer| {
            let nums = hand.to_string().replace(' ', ",");
            format!("{{\"id\":{id},\"nums\":[{nums}],\"target\":24,\"answer\":\"{answer}\"}}\n")
        },
        output: "json",
    },
    Workload {
        input: "CSV",
        header: "id,cards,answer\n",
        row: |id, hand, answer| format!("{id},{hand},{answer}\n"),
        output: "csv",
    },
    Workload {
        input: "plain lines",
        header: "",
        row: |_, hand, answer| format!("{hand}\t{answer}\n"),
        output: "text",
    },
];

fn main() {
    // `cargo test --all-targets` runs this too, without the flag.
    if !env::args().any(|argument| argument == "--bench") {
        return;
    }
    let asked: Vec<usize> = env::args().filter_map(|size| size.parse().ok()).collect();
    let sizes = if asked.is_empty() { &SIZES[..] } else { &asked };
    let (binary, answers) = (build(), answers());
    println!("| Input | Output | Rows | Rows a second | Peak memory |");
    println!("| --- | --- | --- | --- | --- |");
    for workload in &WORKLOADS {
        let row = |(id, (hand, answer)): (usize, &(Hand, String))| (workload.row)(id, hand, answer);
        let block: String = answers.iter().enumerate().map(row).collect();
        for size in sizes {
            let rows = size.next_multiple_of(BLOCK);
            let (time, peak) = measure(&binary, workload, &block, rows);
            let speed = rows as f64 / time.as_secs_f64();
            let peak = peak.map_or("unknown".into(), |kib| format!("{:.1} MiB", kib / 1024.0));
            let Workload { input, output, .. } = workload;
            println!("| {input} | {output} | {rows} | {speed:.0} | {peak} |");
        }
    }
}

fn build() -> PathBuf {
    let status = Command::new(env!("CARGO"))
        .args(["build", "--quiet", "--release", "--package", "make24"])
        .status();
    assert!(
        status.is_ok_and(|status| status.success()),
        "the build failed"
    );
    let name = format!("make24{}", env::consts::EXE_SUFFIX);
    Path::new(env!("CARGO_TARGET_TMPDIR"))
        .with_file_name("release")
        .join(name)
}

/// Random solvable hands, of which three in four come with a right answer.
fn answers() -> Vec<(Hand, String)> {
    let mut rng = fastrand::Rng::with_seed(24);
    let mut answers = Vec::new();
    while answers.len() < BLOCK {
        let hand = Hand::new([(); 4].map(|()| rng.u8(1..=13))).unwrap();
        let outcome = Solver::new().solve(&Puzzle::new(hand.clone(), 24));
        let Some(solution) = outcome.solution() else {
            continue;
        };
        // The wrong ones are false equations, unused cards and unclosed brackets in turn.
        let answer = match answers.len() % 12 {
            0 => format!("{solution} = 25"),
            4 => format!("{} * {}", hand[0], hand[1]),
            8 => format!("({solution}"),
            _ => solution.to_string(),
        };
        answers.push((hand, answer));
    }
    answers
}

/// The time that `rows` rows take, and the peak memory in KiB.
fn measure(
    binary: &Path,
    workload: &Workload,
    block: &str,
    rows: usize,
) -> (Duration, Option<f64>) {
    let started = Instant::now();
    let mut child = Command::new(binary)
        .args(["check", "--input", "-", "--format", workload.output])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let mut stdout = BufReader::with_capacity(1 << 16, child.stdout.take().unwrap());
    thread::scope(|scope| {
        scope.spawn(|| {
            stdin.write_all(workload.header.as_bytes()).unwrap();
            (0..rows / BLOCK).for_each(|_| stdin.write_all(block.as_bytes()).unwrap());
        });
        for _ in 0..rows + usize::from(workload.output == "csv") {
            assert_ne!(stdout.skip_until(b'\n').unwrap(), 0, "rows were lost");
        }
    });
    // Its input is still open, so the process is still there to be asked.
    let measured = (started.elapsed(), peak_memory(child.id()));
    drop(stdin);
    assert_eq!(stdout.read(&mut [0]).unwrap(), 0, "rows were added");
    let summary = String::from_utf8(child.wait_with_output().unwrap().stderr).unwrap();
    let expected = format!("{rows} rows: {} correct {} wrong", rows / 4 * 3, rows / 4);
    assert!(summary.replace(',', "").starts_with(&expected), "{summary}");
    measured
}

/// Only Linux keeps this where it is easy to read.
fn peak_memory(process: u32) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let line = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:"))?;
    line.split_whitespace().next()?.parse().ok()
}
