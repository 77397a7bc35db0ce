## banrye problems

help-problems = List the problems that are built in, and those in BANRYE_PROBLEMS
help-problems-word = Only those with this in their number or title
help-problems-examples =
    banrye problems
    banrye problems 연구소
problems-built-in = Built in
problems-none = No problem has `{ $word }` in its number or title.
problems-faulty = faulty problem.toml or metadata.yaml
problems-no-answers = no reference
problems-no-inputs = no inputs
problems-tests-only = fixed tests only

## Finding a folder

folder-no-collection =
    BANRYE_PROBLEMS is not set, so no other folder was searched. If you have a collection of problem folders, such as testcase.ac's, point to it:
    { $system ->
        [windows] setx BANRYE_PROBLEMS C:\path\to\testcase-ac    (then open a new terminal)
       *[other] export BANRYE_PROBLEMS=/path/to/testcase-ac
    }
folder-looked-in = banrye also looked in { $folders } (BANRYE_PROBLEMS). `banrye problems` lists what is there.
folder-roots-missing = BANRYE_PROBLEMS names a folder that does not exist: { $missing }
folder-looked-in-some = { folder-looked-in } { folder-roots-missing }
folder-ambiguous = `{ $name }` could be several problems. Name one of them: { $names }
folder-bad-metadata = line { $line } cannot be read ({ $cause }).
folder-limit-too-high = `{ $key }` can be { GROUPED($most) } at most.

## Using a folder

folder-rights = The programs in { $folder } run with your rights, as your own do. Use only folders that you trust.
folder-no-header = It includes `{ $header }`, which is not beside it, in a folder above it, or among the compiler's headers. Put the file in one of those folders, or install the library that has it.
folder-no-reference = The problem's folder has no reference. Add a right solution whose name starts with `correct`, such as correct.py, or answer files such as 1.out for 1.in.
folder-no-inputs = The problem's folder has no input to try. Add a test such as 1.in, a generator, or a problem.toml that describes the input (see `banrye new --help`).
folder-no-generator = The problem's folder has no generator, and no problem.toml that describes its input.
folder-no-checker =
    Your answer is not the reference's, but several answers can be right in this problem, and its folder has no checker to tell. Add one, or for decimals a problem.toml with `tolerance = 1e-6`. The input was:
    { $input }
folder-references-differ =
    Two references disagree, so your solution cannot be blamed. On this input:
    { $input }
    { $one } gives:
    { $answer }
    { $other } gives:
    { $opinion }
    Remove the one that is wrong. If both are right, add a checker.
folder-tests-passed = Your solution passed the fixed tests ({ $count }), but the check could not be finished. { $why }
folder-setback = The counterexample may not be the smallest. { $why }
folder-no-validator = The folder has no validator, so no input was edited: the counterexample is the smallest failing input that the folder gave. A validator, or a problem.toml that describes the input, would let banrye shrink it.
folder-tests-only = Only the folder's fixed tests were run. Other inputs need a reference, and a generator or a problem.toml that describes the input.
folder-unanswered = Tests that were skipped, since there is no answer file and no reference: { $count }
folder-illegal-tests = Test files that were skipped as illegal: { $count }. The first is { $path }. { $why }
folder-failed-seeds = Seeds on which { $file } failed, and that were skipped: { $count }. The first is { $seed }.
folder-fewer-inputs = The generators are slow or their inputs are large, so they were run only { $made } times. With --cases { $cases } they go on.
