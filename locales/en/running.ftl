## How a run ended

run-exit-code = It ended with exit code { $code }. A judge takes any code but 0 for a runtime error.
run-exit-in-function = The program exited before the function returned a value.
run-bad-access = It touched memory that is not its own ({ $name }): an index out of range, a bad pointer or endless recursion.
run-bad-division = It divided by zero ({ $name }).
run-aborted = It aborted ({ $name }): an uncaught exception, a failed assertion or damaged memory.
run-bad-instruction = It reached code that must never run ({ $name }), such as the end of a function that should have returned a value.
run-signal = It was ended by signal { $signal }.

## Why a program cannot be judged

run-no-source = There is no program to check. Give a file, or a command with --cmd.
run-unknown-language = The program's language is not known. Give one of { $known } with --language, or run it with --cmd.
run-no-toolchain = `{ $program }` was not found, so the program cannot be run. { $how }
run-no-module = The module `{ $module }` is not installed. Install it with `{ $command }`, or remove the import if it is unused or misspelt.
run-no-own-module = The program needs `{ $module }`, which was not found. A judge takes one file: copy in what you use from it, or remove the import. To build the program your own way, use --cmd.
run-relative-import = The program imports another file in a way that works only inside its project. A judge takes one file: copy in what you use, or run the program with --cmd.
run-no-data-file = The program opens a file that banrye could not supply ({ $error }). Read the input from standard input, as the judge requires.
run-no-function = The file has no function that the site could call. It should look like this: { $signature }
run-no-function-here = In this language the program must have a `main` that reads standard input and prints the answer.
run-no-main = The file has no `main`, so it is not a program for this problem, whose input comes on standard input.
run-cannot-start = Cannot start `{ $program }`: { $error }
run-tool-broken = `{ $tool }` failed for a reason outside your program. Check that it is installed properly.
    { $log }
run-tool-overran = `{ $tool }` took too much time or memory to build the program.
run-no-scratch = Cannot use the temporary folder { $folder }: { $error }
run-bad-command = { $option } is empty, or has a quote that is not closed: { $command }
run-no-command = The command `{ $program }` was not found. Check its name and that it is installed.
run-command-not-runnable = `{ $program }` cannot be run as it is. Write `./` before a program in this folder and make sure that it is executable, or put its interpreter first.
run-command-needs-file = { $option } has `{ "{}" }`, but there is no file to put there.
source-not-text = The file is not source code in an encoding that banrye reads. Save it as UTF-8 or, to run a compiled program, use --cmd.
source-web-page = This is a web page, and no program. It may be an error page that was saved in place of the code: copy the code again.
source-narrow-long = `long` has 32 bits with this compiler and 64 on the site, and the program does not compile with `long long` in its place. Use only `long long`.
source-too-large = { $path } is over { $mib } MiB, too large to be a solution.
source-empty = The file has no code in it. Has it been saved?

## What to change for an online judge

source-reads-file = Line { $line } reads `{ $file }`. banrye put each input there, but an online judge has no such file: read standard input if you submit this anywhere.
source-writes-file = Line { $line } writes to `{ $file }`. An online judge looks only at standard output: print the answer there if you submit this anywhere.
source-odd-space = Line { $line } has an invisible character, as code copied from a web page often does. banrye passed over all of them; retype those spaces if you submit this anywhere.
source-last-definition = `{ $name }` is defined more than once. The last definition that the site could call counts, the one on line { $line }; keep only that one if you submit this anywhere.
source-top-level-call = Line { $line } calls `{ $name }` outside any function. banrye left that out, since it may change your globals; remove it if you submit this anywhere.
source-top-level-error = Line { $line }, outside any function, fails with { $error }. banrye passed over it; remove it if you submit this anywhere.
source-judged-through-stdin = The function does not give the answer when it is called as the site calls it, so the whole program was judged through standard input.
source-class-name = The class is `{ $name }`. If you submit this anywhere, make it a top-level class named `{ $expected }`.
source-package = Remove the `package` line (line { $line }) if you submit this anywhere.
source-unused-import = Line { $line } imports `{ $name }`, which is unused and which an online judge lacks. Remove it if you submit this anywhere.
source-borrowed-class = The class `{ $name }` comes from another file in the folder. Copy it into this file if you submit this anywhere.
source-own-main = The site brings its own `main`, so banrye left out the one on line { $line }. Remove it if you submit this anywhere.
source-void-main = Line { $line } declares `void main`, which an online judge refuses or counts as a runtime error. Write `int main` if you submit this anywhere.
source-windows-only = `{ $name }` on line { $line } exists only on Windows. banrye stood in for it; remove it or use the standard one if you submit this anywhere.
run-no-method = The file has no method that LeetCode could call. One in `class Solution` should take: { $parameters }
run-no-nodes = A linked list or a tree as an argument or a result is not supported.
run-no-result = `{ $name }` returns nothing. If it should, add its `return`. A problem whose answer is a changed argument is not supported.
