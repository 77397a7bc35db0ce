## Help

help-banrye = Finds the smallest input that your solution gets wrong, and why
help-banrye-lang = Language of the messages
help-banrye-help = Show this help
help-banrye-version = Show the version
help-banrye-examples =
    banrye check snake my.py          judge a solution and find a counterexample
    banrye solve snake input.txt      print the right answer to an input
    banrye replay snake input.txt     watch it step by step
    banrye rules crane                read the rules and their traps
welcome-heading = Start with one of these
welcome-more =
    `banrye problems` lists the built-in problems, and `banrye collection add` gets more.
    For any other, see `banrye new --help`.
    See every command with `banrye --help`. 한국어: banrye --lang ko

help-solve = Print the right answer to each case in an input
help-solve-problem = A name from `banrye problems`, a problem's number or folder, or a problem.toml
help-solve-file = The input, in any form that you copied it; with none, or -, it is read from stdin
help-solve-json = Print one JSON object a case
help-solve-strict = Refuse a case that is beyond the official limits
help-solve-no-sandbox = Run a collection's programs with your rights
help-solve-examples =
    banrye solve snake input.txt
    banrye solve snake                    then paste the input
    banrye solve crane input.txt --json   also shows the picks and the basket

help-completions = Print a script that makes Tab complete banrye's commands
help-completions-shell = The shell
help-completions-examples =
    bash, in ~/.bashrc:
      source <(banrye completions bash)
    zsh, in ~/.zshrc:
      autoload -U compinit; compinit; source <(banrye completions zsh)
    fish, in config.fish:
      banrye completions fish | source
    PowerShell, in $PROFILE:
      banrye completions powershell | Out-String | Invoke-Expression

heading-usage = Usage
heading-commands = Commands
heading-arguments = Arguments
heading-options = Options
heading-examples = Examples
note-default = default: { $value }

## A command line that does not parse

call-unknown-subcommand = `{ $subcommand }` is not a command. The commands are { $subcommands }.
call-unknown-option = There is no option `{ $argument }`.
call-negative = No option takes a negative number.
call-extra-argument = `{ $argument }` is one argument too many. Put quotes around a name that has spaces.
call-missing = Something is missing: { $argument }
call-needs-value = { $argument } needs a value.
call-bad-value = `{ $value }` cannot be { $argument }: { $reason }
call-takes-no-value = { $argument } takes no value.
call-repeated = { $argument } can be given only once.
call-conflict = { $argument } cannot be used with { $other }.
call-not-text = An argument is not valid Unicode text.
call-unclear = The command line cannot be understood.
call-did-you-mean = Did you mean: { $command }
call-more = For examples, run `{ $command } --help`.
call-unknown-language = BANRYE_LANG is `{ $value }`, and is ignored. Set it to ko or en.
value-choices = choose one of { $choices }.
value-whole-number = it must be a whole number, written in digits.
value-number = it must be a number.
value-out-of-range = it is too small or too large.
