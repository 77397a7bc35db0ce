## banrye problems

help-problems = List the problems that are built in, and those in your collections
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
    For about 7,100 more Baekjoon problems, download testcase.ac's collection (11 MB):
    banrye collection add
folder-looked-in = banrye also looked in { $folders }. `banrye problems` lists what is there, and `banrye collection add` adds more.
folder-roots-missing = A collection's folder does not exist: { $missing }. `banrye collection list` shows whether you added it, or BANRYE_PROBLEMS names it.
folder-looked-in-some = { folder-looked-in } { folder-roots-missing }
folder-ambiguous = `{ $name }` could be several problems. Name one of them: { $names }
folder-bad-metadata = line { $line } cannot be read ({ $cause }).
folder-limit-too-high = `{ $key }` can be { GROUPED($most) } at most.

## Using a folder

folder-no-header = It includes `{ $header }`, which is not beside it, in a folder above it, or among the compiler's headers. Put the file in one of those folders, or install the library that has it.
folder-needs-library =
    { $library ->
        [boost] It uses Boost, which the site has and this computer lacks. Install it: `apt install libboost-dev`, `brew install boost`, or in MSYS2 `pacman -S mingw-w64-ucrt-x86_64-boost`.
       *[gnu] It uses `{ $header }`, which only GCC has. Install GCC, and put its g++ first on the PATH.
    }
folder-no-reference = The problem's folder has no reference. Add a right solution whose name starts with `correct`, such as correct.py, or answer files such as 1.out for 1.in.
folder-no-inputs = The problem's folder has no input to try. Add a test such as 1.in, a generator, or a problem.toml that describes the input (see `banrye new --help`).
folder-no-generator = The problem's folder has no generator, and no problem.toml that describes its input.
folder-no-function = The file only defines `{ $name }`, and the problem does not say how to call it. Add a problem.toml with a line such as: function = "{ $name }(numbers: int[], k: int) -> int"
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
folder-unfinished = The counterexample may not be the smallest. { $why }
folder-no-validator = The folder has no validator, so no input was edited: the counterexample is the smallest failing input that the folder gave. A validator, or a problem.toml that describes the input, would let banrye shrink it.
folder-tests-only = Only the folder's fixed tests were run. Other inputs need a reference, and a generator or a problem.toml that describes the input.
folder-unanswered = Tests that were skipped, since there is no answer file and no reference: { $count }
folder-illegal-tests = Test files that were skipped as illegal: { $count }. The first is { $path }. { $why }
folder-failed-seeds = Seeds on which { $file } failed, and that were skipped: { $count }. The first is { $seed }.
folder-unseeded = { $file } gives other inputs for the same seed, so --seed may not repeat this check. Keep a counterexample with --save.
folder-unconfirmed-reference = The right answer is that of { $file } alone: no answer file or second reference confirms it. If it does not follow the statement on this input, your solution may be right.
folder-fewer-inputs = The generators are slow or their inputs are large, so they were run only { $made } times. With --cases { $cases } they go on.
