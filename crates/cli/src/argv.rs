//! Lets a value begin with a minus sign.
//!
//! clap knows `-3` as a number but takes `-2/3` for flags, and its `allow_hyphen_values` makes a
//! list of cards swallow the flags after it. So the arguments are respelled before clap sees
//! them, and no command has to care.

use std::ffi::{OsStr, OsString};

use clap::{Arg, Command};

/// Joins a flag to a value that begins with `-`, and moves the positional values behind a `--`
/// if one of them does, or a flag could take it.
pub(crate) fn protect_values(root: &Command, arguments: Vec<OsString>) -> Vec<OsString> {
    // The flags of the root are global.
    let wants_value = |command, flag: &OsStr, next: &OsStr| {
        wants_value(command, flag, next) || wants_value(root, flag, next)
    };
    let mut command = root;
    let mut rest = arguments.into_iter().peekable();
    let mut flags: Vec<OsString> = rest.next().into_iter().collect();
    let mut values = Vec::new();
    while let Some(mut argument) = rest.next() {
        if argument == "--" {
            values.extend(rest.by_ref());
        } else if is_flag(&argument) {
            let value =
                rest.next_if(|next| wants_value(command, &argument, next) && !is_long_flag(next));
            if let Some(value) = value {
                argument.push("=");
                argument.push(value);
            }
            flags.push(argument);
        } else if command.has_subcommands() {
            command = command.find_subcommand(&argument).unwrap_or(command);
            flags.push(argument);
        } else {
            values.push(argument);
        }
    }
    // A last flag that lacks its value must not take the first of the values that are moved behind it.
    let lacks_value = flags
        .last()
        .is_some_and(|last| is_flag(last) && wants_value(command, last, OsStr::new("")));
    if lacks_value || values.iter().any(|value| bytes(value).starts_with(b"-")) {
        flags.push("--".into());
    }
    flags.extend(values);
    flags
}

fn is_flag(argument: &OsStr) -> bool {
    is_long_flag(argument) || matches!(bytes(argument), [b'-', c, ..] if c.is_ascii_alphabetic())
}

fn is_long_flag(argument: &OsStr) -> bool {
    matches!(bytes(argument), [b'-', b'-', c, ..] if c.is_ascii_alphabetic())
}

/// Whether the next argument belongs to this flag.
fn wants_value(command: &Command, flag: &OsStr, next: &OsStr) -> bool {
    let flag = flag.to_string_lossy();
    let options = || {
        let takes_value = |arg: &&Arg| arg.get_action().takes_values();
        command.get_arguments().filter(takes_value)
    };
    if let Some(name) = flag.strip_prefix("--") {
        // An optional value is taken only if it is one of the flag's own words.
        let is_word =
            |arg: &Arg| (arg.get_possible_values().iter()).any(|word| next == word.get_name());
        let fits = |arg: &Arg| !arg.is_require_equals_set() || is_word(arg);
        return options().any(|arg| arg.get_long() == Some(name) && fits(arg));
    }
    // In a cluster such as `-st`, whatever follows the first option is already its value.
    let first_option = flag.find(|c| options().any(|arg| arg.get_short() == Some(c)));
    first_option == Some(flag.len() - 1)
}

fn bytes(argument: &OsStr) -> &[u8] {
    argument.as_encoded_bytes()
}

#[cfg(test)]
mod tests {
    use clap::ArgAction;

    use super::*;

    #[test]
    fn values_may_begin_with_a_minus_sign() {
        let solve = Command::new("solve")
            .arg(Arg::new("cards").num_args(1..))
            .arg(Arg::new("target").long("target").short('t'))
            .arg(Arg::new("steps").long("steps").action(ArgAction::SetTrue));
        let command = Command::new("make24").subcommand(solve);
        for (given, expected) in [
            ("1 --steps 2", "--steps 1 2"),
            ("-2/3 --steps -1&2|15", "--steps -- -2/3 -1&2|15"),
            ("--steps -(1+2)*3 -.5 --3", "--steps -- -(1+2)*3 -.5 --3"),
            ("--target -2/3 1", "--target=-2/3 1"),
            ("-t -2/3 1", "-t=-2/3 1"),
            ("-t5 -1", "-t5 -- -1"),
            ("--target=5 -1", "--target=5 -- -1"),
            ("--target --steps", "--target --steps"),
            ("4 6 8 --target", "--target -- 4 6 8"),
            ("1 -- --steps", "-- 1 --steps"),
        ] {
            let split = |text| -> Vec<OsString> {
                let line = format!("make24 solve {text}");
                line.split(' ').map(OsString::from).collect()
            };
            assert_eq!(protect_values(&command, split(given)), split(expected));
        }
    }
}
