//! `make24 unsolvable`, `stats` and `targets`.

use serde_json::json;

use crate::common::run;

#[test]
fn unsolvable_hands_are_counted_as_published() {
    for (arguments, summary) in [
        ("", "458 of 1,820 hands cannot make 24"),
        ("--target 2", "62 of 1,820 hands cannot make 2"),
        ("--values 1..9", "91 of 495 hands cannot make 24"),
        ("--rules ten", "163 of 715 hands cannot make 10"),
        ("--size 5 --threads 1", "84 of 6,188 hands cannot make 24"),
    ] {
        let run = run(&format!("unsolvable {arguments}"));
        assert_eq!((run.code, run.stderr.trim_end()), (0, summary));
        assert!(summary.starts_with(&format!("{} of", run.stdout.lines().count())));
    }
}

#[test]
fn unsolvable_hands_are_in_numeric_order() {
    let arguments = "unsolvable --size 2 --values -2..0 --target -2 --ops +";
    assert_eq!(run(arguments).stdout, "-2 -2\n-2 -1\n-1 0\n0 0\n");
    let objects = run(&format!("{arguments} --json")).json_lines();
    assert_eq!(objects[1], json!({"cards": ["-2", "-1"]}));
}

#[test]
fn stats_rank_the_targets() {
    let top = run("stats --top 20 --json");
    let rows = top.json_lines();
    assert_eq!(
        rows[0],
        json!({"target": "2", "hands": 1758, "ordered": 27865})
    );
    assert_eq!((rows.len(), &rows[19]["target"]), (20, &json!("24")));
    assert!(top.stderr.ends_with("; 24 ranks 20th\n"));

    let table = run("stats --size 2 --values 1..2 --ops + --targets 1..3").stdout;
    assert_eq!(table, "target\thands\tordered\n3\t1\t2\n2\t1\t1\n1\t0\t0\n");
}

#[test]
fn targets_are_listed_when_piped() {
    for (arguments, expected) in [
        ("2 6", "3 4 8 12"),
        ("2 6 --targets -10..4", "-4 3 4"),
        ("2 6 --any-subset --ops +", "2 6 8"),
        ("25 50 --rules countdown", ""),
        ("25 100 --rules countdown", "100 125"),
    ] {
        let run = run(&format!("targets {arguments}"));
        let listed = run.stdout.lines().collect::<Vec<_>>().join(" ");
        assert_eq!((run.code, &*listed), (0, expected), "{arguments}");
    }
    assert_eq!(run("targets 7 --json").json(), json!({"target": "7"}));
}

#[test]
fn impossible_requests_are_refused_at_once() {
    for (arguments, words) in [
        ("unsolvable --values 9..1", "1..9"),
        ("unsolvable --values 1-9", "1..13"),
        ("unsolvable --size 17", "--size"),
        ("unsolvable --size 16 --values 1..1000", "hands"),
        ("unsolvable --rules countdown", "--target"),
        ("unsolvable --size 5 --algorithm shapes", "shapes"),
        ("stats --targets 0..999999999999", "targets"),
        (
            "targets 1 2 --targets -9223372036854775808..9223372036854775807",
            "targets",
        ),
    ] {
        let run = run(arguments);
        assert_eq!((run.code, &*run.stdout), (2, ""), "{arguments}");
        assert!(run.stderr.contains(words), "{arguments}: {}", run.stderr);
    }
}

#[test]
fn a_sweep_that_runs_out_of_time_lists_nothing() {
    let run = run("stats --size 8 --time-limit 0.01");
    assert_eq!((run.code, &*run.stdout), (3, ""));
}
