//! Living in a shell: help, completions, manual pages, colour and closed pipes.

use std::io;

use crate::common::{command, finish, run};

fn commands() -> Vec<String> {
    let help = run("--help").stdout;
    let listing = help.lines().skip_while(|&line| line != "Commands:").skip(1);
    let names = listing.map_while(|line| line.split_whitespace().next());
    names
        .filter(|&name| name != "help")
        .map(String::from)
        .collect()
}

#[test]
fn every_command_has_examples_a_page_and_completions() {
    let (commands, script) = (commands(), run("completions bash").stdout);
    assert!(commands.iter().any(|name| name == "solve"));
    for name in commands {
        let help = run(&format!("{name} --help")).stdout;
        let examples = help.split_once("Examples:").map(|(_, examples)| examples);
        assert!(
            examples.is_some_and(|e| e.contains(&format!("make24 {name}"))),
            "{name}"
        );
        assert!(
            run(&format!("man {name}")).stdout.contains(".SH EXAMPLES"),
            "{name}"
        );
        assert!(script.contains(&format!("make24,{name})")), "{name}");
    }
}

#[test]
fn colour_needs_a_terminal_or_a_request() {
    let is_coloured = |variables: &[(&str, &str)]| {
        let mut command = command("solve 3 8");
        command
            .env_remove("NO_COLOR")
            .envs(variables.iter().copied());
        finish(&mut command, "").stdout.contains('\x1B')
    };
    assert!(!is_coloured(&[]));
    assert!(is_coloured(&[("CLICOLOR_FORCE", "1")]));
    assert!(!is_coloured(&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")]));
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    for arguments in [
        "solve 3 8",
        "solve 3 8 --json",
        "solve --input - --format csv",
        "unsolvable",
        "stats --json",
        "targets 3 8",
        "completions zsh",
        "man",
    ] {
        let (reader, writer) = io::pipe().unwrap();
        drop(reader);
        let run = finish(command(arguments).stdout(writer), "3 8\n");
        assert_eq!((run.code, &*run.stderr), (0, ""), "{arguments}");
    }
}
