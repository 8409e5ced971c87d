//! An empty variable counts as unset, since that is what a template leaves of a setting that nobody gave.

use clap::error::ErrorKind;
use clap::parser::ValueSource;
use clap::{Arg, ArgMatches, Command, Parser};

/// A variable with one of these words in its name may not be empty. Without it, a server would be open to
/// all, or speak in the clear, or start on a new store.
const NEVER_EMPTY: [&str; 4] = ["KEY", "TOKEN", "TLS", "STORE"];

/// As [`Parser::parse`].
pub(super) fn parse<P: Parser>() -> P {
    let declared = P::command();
    let mut command = without_empty_variables(declared.clone());
    // This comes first, so that an empty variable is not reported as a missing flag.
    if let Some(arg) = wrongly_empty(&declared, &command.clone().ignore_errors(true).get_matches()) {
        let name = arg.get_env().unwrap_or_default().display();
        clap::Error::raw(ErrorKind::InvalidValue, format!("{name} is empty; give it a value, or unset it\n")).exit();
    }
    P::from_arg_matches(&command.get_matches_mut()).unwrap_or_else(|error| error.format(&mut command).exit())
}

fn has_empty_variable(arg: &Arg) -> bool {
    arg.get_env().and_then(std::env::var_os).is_some_and(|value| value.is_empty())
}

fn without_empty_variables(command: Command) -> Command {
    command
        .mut_args(|arg| if has_empty_variable(&arg) { arg.env(None) } else { arg })
        .mut_subcommands(without_empty_variables)
}

/// An argument of the chosen command whose variable may not be empty, is, and is not overridden by its flag.
fn wrongly_empty<'a>(command: &'a Command, matches: &ArgMatches) -> Option<&'a Arg> {
    if let Some((name, matches)) = matches.subcommand() {
        return wrongly_empty(command.find_subcommand(name)?, matches);
    }
    command.get_arguments().filter(|arg| has_empty_variable(arg)).find(|arg| {
        let name = arg.get_env().unwrap_or_default().to_string_lossy();
        name.split('_').any(|word| NEVER_EMPTY.contains(&word))
            && matches.value_source(arg.get_id().as_str()) != Some(ValueSource::CommandLine)
    })
}
