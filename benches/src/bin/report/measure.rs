//! Timing one job. Each runs in a process of its own, so that its peak memory is its own and a
//! slow one can be stopped.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use anyhow::Result;
use clap::ValueEnum;
use make24_benches::{Job, Rival, Workload};
use make24_solver::Solver;

/// A job is repeated for about this long, and its best time counts.
const REPEAT_FOR: Duration = Duration::from_millis(600);

#[derive(Clone, Copy, clap::Subcommand)]
pub(crate) enum Subject {
    /// Time make24 on one workload
    #[command(hide = true)]
    Ours { workload: Workload, threads: usize },
    /// Time inrust on one workload
    #[command(hide = true)]
    Theirs { workload: Workload, rival: Rival },
}

#[derive(Clone, Copy)]
pub(crate) struct Measurement {
    pub(crate) seconds: f64,
    /// The peak of the whole process, where the system tells.
    pub(crate) megabytes: Option<f64>,
}

impl Subject {
    /// Measures in a child process of `program`. Gives `None` if that fails or outlasts `patience`.
    pub(crate) fn measure(self, program: &Path, patience: Duration) -> Result<Option<Measurement>> {
        let args = match self {
            Self::Ours { workload, threads } => {
                ["ours".into(), name(&workload), threads.to_string()]
            }
            Self::Theirs { workload, rival } => ["theirs".into(), name(&workload), name(&rival)],
        };
        let mut command = Command::new(program);
        let mut child = command.args(args).stdout(Stdio::piped()).spawn()?;
        let start = Instant::now();
        while child.try_wait()?.is_none() {
            if start.elapsed() > patience {
                child.kill()?;
            }
            thread::sleep(Duration::from_millis(50));
        }
        let output = String::from_utf8(child.wait_with_output()?.stdout)?;
        let [seconds, megabytes] = output.split_whitespace().collect::<Vec<_>>()[..] else {
            return Ok(None);
        };
        Ok(Some(Measurement {
            seconds: seconds.parse()?,
            megabytes: megabytes.parse().ok(),
        }))
    }

    /// The child's side of [`Subject::measure`].
    pub(crate) fn measure_here(self) -> Result<()> {
        let (workload, job) = match self {
            Self::Ours { workload, threads } => {
                (workload, workload.ours(Solver::new().with_threads(threads)))
            }
            Self::Theirs { workload, rival } => (workload, workload.theirs(rival)),
        };
        let seconds = time(&job);
        let megabytes = peak_megabytes().map_or("-".into(), |peak| peak.to_string());
        println!("{} {megabytes}", seconds / f64::from(workload.repeats()));
        Ok(())
    }
}

/// Asserts the job's answer, then returns its best time in seconds.
pub(crate) fn time(job: &Job) -> f64 {
    let start = Instant::now();
    job.verify();
    // The checked run stands for a job so long that checking is nothing beside it.
    let mut best = start.elapsed();
    let (again, is_long) = (Instant::now(), best > 6 * REPEAT_FOR);
    while !is_long && again.elapsed() < REPEAT_FOR {
        let start = Instant::now();
        job.run();
        best = best.min(start.elapsed());
    }
    best.as_secs_f64()
}

fn name(value: &impl ValueEnum) -> String {
    let value = value.to_possible_value().expect("no variant is skipped");
    value.get_name().to_owned()
}

fn peak_megabytes() -> Option<f64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let line = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:"))?;
    let kibibytes: f64 = line.trim().strip_suffix(" kB")?.parse().ok()?;
    Some(kibibytes * 1024.0 / 1e6)
}
