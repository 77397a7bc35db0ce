problem-unknown =
    `{ $name }` is not a problem that banrye knows: it is not among those that `banrye problems` lists, and there is no problem folder of that name here. { $places }
    With a right solution and a sample input, you can make it yourself:
    banrye new { $folder } --reference right.py --sample sample.txt
problem-mistyped = `{ $name }` is not a problem that banrye knows. Did you mean { $nearest }? The built-in ones with a name are { $names }.
problem-comes-first = `{ $name }` is a file whose path tells no known problem, so the problem comes first: a name from `banrye problems`, a number or a problem's folder. For example: banrye check snake { $name }
problem-no-file = The folder `{ $name }` has no problem.toml, no reference named `correct*` and no test with an answer. The problem comes first: one of { $names }, or a folder that `banrye new` made.
problem-no-rules = banrye has the rules only of its built-in problems, and { $problem } is not one.
problem-no-replay = { $problem } has no replay. Only the first twelve that `banrye problems` lists do.

## A problem file

problem-no-reference = There is no `reference`. Add a line that names a right solution, such as: reference = "right.py"
problem-no-program = The file { $path } is missing, or cannot be read.
problem-hint-relative = A path here starts from the folder of this file.
problem-hint-limit = The limit is on line { $line } of { $file }.
problem-hint-test = If this test is right, correct { $file } from the statement.
problem-validator-refuses = The validator { $file } refuses this input. { $how }
problem-guesses = The limits in { $file } are guesses (lines: { $lines }), so a counterexample may be one that the problem never gives. Correct each from the statement, and delete its `# guess`.
problem-unusable = Inputs from the generator that broke a limit or that the validator refused, and were skipped: { $count }

## A problem's own programs

problem-tool-failed = The { $role } { $file } failed, which is no fault of your solution. { $why }
problem-tool-compile-error =
    It does not compile:
    { $log }
problem-tool-language = banrye cannot run its language. Replace it with a program in one of these: { $known }.
problem-tool-ended = { $ending }{ $said }
problem-tool-error = It ended with an error:
problem-tool-time = It ran out of time ({ $seconds } s).
problem-tool-memory = It ran out of memory ({ $mib } MiB).
problem-tool-output = It printed more than { $mib } MiB.
problem-tool-no-value = It returned `{ $value }`, which is no answer.
problem-input-cut =
    { $start }
    {"..."} ({ $sizes })
problem-reference-ended =
    { $how }
    Its input was:
    { $input }
    { $layout ->
        [0] If the statement rules out such an input, correct the generator or the validator. If not, use another reference.
       *[1] If the statement rules out such an input, tighten the limits in problem.toml. If not, use another reference.
    }
problem-reference-varies =
    It gives different answers to this input:
    { $input }
    Tighten the limits if the statement rules it out. If several answers are right, add a checker.
problem-reference-silent =
    { $has_function ->
        [0] It prints nothing for any input. If it only defines a function, add `function` to problem.toml.
       *[other] It prints nothing, and has no function `{ $function }` that takes these arguments.
    }
problem-reference-stub = It prints labels with no values for every input, such as `{ $answer }`, so it looks unfinished. Use another reference.
problem-reference-differs =
    Its answer is not the one in { $path }. The file has:
    { $stated }
    The reference gives:
    { $answer }
    Correct the one that is wrong. If both are right, add `tolerance` or `checker` to problem.toml.
problem-generator-unreadable = With the seed { $seed }, line { $line } of its output does not fit `input`: { $cause }
problem-checker-refuses =
    It rejects the reference's own answer. { $how }
    The input was:
    { $input }
problem-checker-accepts-all =
    It accepts an answer that is plainly wrong:
    { $answer }
    The input was:
    { $input }
    A checker rejects by exiting with 1. What it prints does not count.
problem-validator-crashes =
    It crashed, which says nothing about the input. { $how }
    The input was:
    { $input }
    To refuse an input, use `assert` or exit with a code other than 0.
problem-unvouched-input = This input keeps the limits of problem.toml, but no reference has run on it. If it breaks a promise of the statement, add that to `limits`.
untested-answers = answers compared only on the examples
untested-no-reference = The problem has no reference, so answers were not compared beyond its examples.
untested-guesses = No other input was tried, since the limits in { $file } are guesses. Correct each from the statement, and delete its `# guess`.
check-answer-unknown = (not known)
check-accepted-unanswered = Right on the examples, and no crash or time-out in { $cases } cases.
