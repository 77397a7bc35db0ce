help-check = Find the smallest input on which your solution fails, and why
help-check-problem = A name from `banrye problems`, a number, a problem's folder or a problem.toml. Leave it out, and each file's path tells its problem
help-check-paths = Solution files or folders; - takes a paste
help-check-json = Print one JSON object a solution
help-check-seed = Which generated cases to use; the same seed gives the same result
help-check-cases = How many cases to try (default 2000)
help-check-input = Also try the cases in this file; may be repeated
help-check-only = Run just the --input cases, and show all that the program prints
help-check-language = python, c, cpp, java, javascript, rust, kotlin, go or csharp, if the file's name does not say
help-check-cmd = Run this command, which reads stdin; {"{}"} stands for the file
help-check-time-limit = CPU seconds a case (default: the problem's, or 3)
help-check-memory-limit = MiB of memory a case (default: the problem's, or 512)
help-check-jobs = How many cases run at once (default: all cores)
help-check-fresh = Start a new process for every case (slower)
help-check-save = Write the counterexample to this file
help-check-report = Write a page with the verdict, your program step by step, and a replay; for several files, their table and causes
help-check-csv = Write a table that Excel opens
help-check-force = Replace a file that banrye did not write, or that has been changed since
help-check-sandbox = Also confine the one file, and the problem, that you name (Linux)
help-check-no-sandbox = Run every program with your rights; only for code that you trust
help-check-watch = Check again each time the file is saved
help-check-trace = Show your variables at each pass of the main loop, on the counterexample
help-check-repair-time = How long to search for an edit that repairs it (default: 10 for one file, 0 for several)
help-check-examples =
    banrye check snake solution.py
    banrye check 1753 mine.py
    banrye check crane Solution.java --report report.html
    banrye check snake - --language cpp
    banrye check snake solution.py --input case.txt --only
    banrye check snake homework/ --csv results.csv
    banrye check my-study-repository/

check-whole-number-within = It must be a whole number from { $least } to { $most }.
check-seconds = It must be a number of seconds from 0.01 to 3600.
check-any-seconds = It must be a number of seconds from 0 to 3600.
check-languages = The languages are { $names }. For any other, use --cmd.
check-stdin-twice = Only one thing can be pasted. Put the solution or the input in a file.
check-paste-language = A pasted solution needs its language: add --language with one of { $names }.
check-paste-now = Paste your solution, then { $keys }.
check-watch-needs-file = --watch needs a file to watch.
check-output-one-file = --save, and --report with --watch, hold one solution's result. Check one file, or use --csv.
check-report-html = --report writes a web page, so its name must end in .html.
check-no-programs = { $path } holds no solution in a known language. For other languages, use --cmd.
check-files-passed-over = Files passed over, as they do not look like programs ({ $count }): { $names }
check-needs-file = Add the solution to check, as in: banrye check { $problem } solution.py
check-other-problem = This is a solution to another problem. Run it with: banrye check { $problem }
check-no-legal-case = No input was found that the problem allows: the validator or the limits refuse all that were made. Check the validator, or add a generator to problem.toml.
check-fewer-cases =
    { $why ->
        [slow] The cases take long, so the search ended after { $tried } of { $cases }. With --cases { $cases } it goes on.
       *[illegal] Only { $tried } cases were run, not { $cases }: the validator refused the others.
    }
check-limit-once = A case ran over a limit once, but not when run again, so it was not counted. The program is close to a limit, or the machine is busy.
check-over-output-limit = The debug prints were too long to judge { $cases } of the { $tried } cases tried. Remove them, and check again.
check-about-file = { $file }: { $text }

check-preparing = Preparing
check-building = Building the problem's programs
check-generating = Making inputs
check-searching = Searching
check-shrinking = Shrinking the counterexample
check-enlarging = Trying large inputs
check-diagnosing = Looking for the cause
check-precompiling = Making later builds faster (once)
check-watching = Waiting for the next save. Ctrl+C stops.

check-verdict =
    { $id ->
        [accepted] Accepted
        [wrong_answer] Wrong answer
        [runtime_error] Runtime error
        [time_limit] Time limit
        [memory_limit] Memory limit
        [output_limit] Output limit
        [compile_error] Compile error
       *[not_judged] Not judged
    }
check-accepted =
    { $cases ->
        [one] The one case passed.
       *[other] All { $cases } cases passed.
    } That is good evidence, but no proof that the program is right.
check-accepted-only =
    { $cases ->
        [one] The one case passed.
       *[other] All { $cases } cases passed.
    }
untested-large = large inputs not tried
untested-maybe-large = only small inputs tried
untested-some = some cases not tried
untested-others = only the given inputs tried
untested-doubt = in doubt on large inputs
untested-size = { $name } was tried up to { GROUPED($tried) }, and its limit is { GROUPED($limit) }. banrye makes no input that large.
untested-doubt-fault = The program { check-fails } on an input that the validator accepts: { $input }. That was not counted, since the statement may forbid it or the reference may be wrong there. Check it against the statement.
untested-doubt-memory = The program ran out of memory on a large input ({ $sizes }), and that was not counted. The site's tests may be gentler.
untested-doubt-time =
    The program ran out of time on a large input ({ $sizes }), and that was not counted. { $why ->
        [reference] The reference is slow there too, so the site most likely has no such test.
        [estimate] It would take about { $seconds } s. The site's tests may be gentler, and its computer or runtime faster.
        *[gentler] The site's tests may be gentler.
    }
untested-size-not-found = The validator's range for { $name } goes to { GROUPED($limit) }, and banrye could make no legal input past { GROUPED($tried) }. Only the folder's own inputs may go further.
untested-doubt-tests = The program ran out of time on an input with hundreds of tests, and that was not counted. The problem states no limit on their number, and the site's inputs may have few.
untested-small-inputs = The largest input had { $size }, and the folder's inputs may not reach the problem's limits. A slow method, an overflow or a deep recursion may show only there.
untested-generator = The validator refused every input of { $file }.
untested-refused =
    The validator refused every { $class ->
        [small] small input
        [larger] input of middling size
        [heavy] input at the problem's limits
       *[random] random input
    } that was made. If those are legal, correct the validator.
untested-refused-large = The validator refused every input of more than { GROUPED($ran) } values, up to { GROUPED($refused) }. If those are legal, correct the validator.
untested-extremes = The search ended before the last of the cases at the problem's limits. A higher --cases reaches them.
untested-only = Only your input was tried, which is no proof. Leave out --only for a full check.
check-at-case = (case { $case })
check-heading-counterexample = Smallest failing input found:
check-heading-large-counterexample = Failing input:
check-heading-input = Input:
check-input-test = Part { $number } of { $count }, the first with a wrong answer. --save writes the whole input.
check-input-cut = ... too long for the screen; --save writes all of it.
check-large-input =
    { $sizes }{ $shape ->
        [random] , with random values
        [all-highest] , with values as high as they may be
        [all-lowest] , with values as low as they may be
        [ascending] , in ascending order where that is allowed
        [descending] , in descending order where that is allowed
        [widest] , with intervals as wide as they may be
        [winding] , with one long winding path
        [winding-inverted] , with one long winding path
        [nested] , with deeply nested brackets
        *[none] {""}
    }. It is too long to show; --save writes it.
check-more-lines = ... lines left out: { $count }
check-heading-stream =
    { $hidden ->
        [0] { $label }:
       *[other] { $label }, last lines:
    }
check-heading-line = Line { $line }: { $error }
check-heading-cause = Cause: { check-fault-name }
check-heading-aside = Also fix: { check-fault-name }
check-heading-named = Cause: { $id } (predicts your output on all { $cases } cases tried)
check-heading-pair = Cause: { $id } (together with { $partner }, predicts your output on all { $cases } cases tried)
check-heading-partial = Cause: { $id } (explains this case, and something else is wrong too)
check-heading-unnamed = No known mistake explains it. What the runs show:
check-heading-hint = What the runs show:
check-heading-answer =
    { $lines ->
        [0] { $label }: { check-actual-nothing }
        [1] { $label }:
       *[other] { $label } ({ $lines } lines):
    }
check-cause = { $summary } { $advice }
check-cause-named = { check-cause } This predicts the program's output on all { $cases } cases tried.
check-cause-pair = { check-cause } Together with { $partner }, this predicts the program's output on all { $cases } cases tried.
check-cause-partial = { check-cause } This explains the case shown, and something else is wrong too.
check-cause-with-id = { $text } ({ check-fault-name })
check-next-trace = Add --trace to watch your variables on this input.
check-label-expected = Expected
check-label-actual = Yours
check-label-other-run = Another run
check-label-input = Input
check-label-stdout = Your output
check-label-stderr = Your error output
check-label-compiler = The compiler's message
check-label-line = Line { $line }
check-label-save = Save it
check-label-replay = Replay
check-label-one-file = One file in full
check-verbatim = { $text }
check-actual-nothing = (nothing)

check-fails =
    { $verdict ->
        [runtime_error] crashes
        [time_limit] runs too long
        [memory_limit] runs away with memory or time
        [output_limit] prints too much or runs too long
       *[wrong_answer] answers wrongly
    }
check-others =
    { $verdict ->
        [wrong_answer] and on none of { $without } others
       *[other] and { $without } others all ran to the end
    }
check-trigger-always = The program { check-fails } on every one of the { $cases } cases tried, so look at what all cases share: reading the input, the main loop, giving the answer.
check-trigger-when = The program { check-fails } when { $fact }: on all { $with } such cases tried, { check-others }.
check-trigger-only-when = The program { check-fails } only when { $fact }: on { $failed } of { $with } such cases tried, { check-others }.
check-blank-line = The program prints only an empty line.
check-blank-line-advice = Look at why the text that it prints is still empty on this input.
check-trigger-slow = The program runs out of time at { $sizes }, where the reference takes { $reference } s. The slowest case that it passed{ $case } took { $seconds } s. If it is not stuck in a loop, it needs a faster method for large inputs.
growth-onset = Time limit, from about { $name } = { GROUPED($from) } (the limit is { $name } = { GROUPED($limit) } in { $seconds } s).
growth-power = Your time grows like { $power }, so { $name } = { GROUPED($limit) } would take { $time }.
growth-exponential = Your time grows exponentially with { $name }, so { $name } = { GROUPED($limit) } would take { $time }.
growth-reference = The reference takes { $seconds } s at that size.
growth-duration =
    about { GROUPED($count) } { $unit ->
        [year] years
        [day] days
        [hour] hours
        [minute] minutes
        *[second] s
    }
growth-ages = over a thousand years
growth-seconds = { $seconds } s
growth-chart = Running time by { $name }, on logarithmic axes. The dashed part is an estimate.
growth-chart-limit = Time limit: { $seconds } s
check-needs-64-bits = The right answer does not fit in 32 bits. Look for an `int` that overflows.
check-trigger-large = The program { check-fails } from about { $sizes }. It passes smaller inputs of the same shape.
check-trigger-beyond = The program passes the problem's small inputs, and { check-fails } only where the numbers are larger.
check-wrong-despite-prints = The answer itself is wrong: the last number printed is not the right one, so removing the other output is not enough.
check-pattern-stuck = The program answered { $answer } on every case, whatever the input.
check-pattern-more = Every wrong answer was too large by exactly { $by }.
check-pattern-less = Every wrong answer was too small by exactly { $by }.
check-pattern-large = Every wrong answer was too large.
check-pattern-small = Every wrong answer was too small.

check-difference = First difference, at { $place }: expected { $expected }, got { $got }.
check-difference-word = line { $line }, word { $word }
check-difference-item = index { $path }
check-difference-end = nothing more
check-difference-spacing = The spacing first differs on line { $line }. `·` is a space, `→` a tab and `¶` the end of a line.
check-near-remainder = The right answer is the remainder of yours, divided by { GROUPED($modulus) }. See whether the problem asks for that.
check-near-case = The two differ only in upper and lower case.
check-near-decimal = The two numbers are nearly equal. If the statement allows an error, add `tolerance = 1e-6` to problem.toml; if not, print the number as it asks.
check-checker-rejects = The problem's checker rejects your answer. The expected one is only one of the right answers.
check-other-order = Only the order differs. If the problem allows any order, add `any_order = true` to its problem.toml.
check-several-answers = If the problem allows several answers, its problem.toml needs a `checker`.

check-heaviest-time = Slowest case{ $case }: { $seconds } s of { $limit } s. The reference took { $reference } s.
check-heaviest-memory = Most memory: { $mib } MiB of { $limit } MiB. The reference took { $reference } MiB.
check-of-sizes = {" "}({ $sizes })
check-reference-near-limit = A case took { $seconds } s, which is over the limit. The reference itself needs half of the limit there on this computer, so it had { $times } times as long.
check-too-heavy-for-python = One of the heaviest cases ({ $sizes }) took { $seconds } s, which is over the limit. Python gets { $times } times as long there, since PyPy is that much faster. Submit it as PyPy.
check-much-slower = That is far slower than the reference. A judge with a tighter limit or harder tests may say "time limit".
check-reference-is-slow-too = That is over the limit, and was let pass only because the reference is slow there too.

check-fault-name = { $id }
output-fault-summary =
    { $id ->
        [no-output] The program ends without printing an answer.
        [not-a-number] The program's answer is not a whole number.
        [number-format] The number is not written plainly, as in 03, +3 or 3n. A judge compares text, and rejects that.
        [extra-output] The program prints more than the answer, which a judge rejects. Its logic was judged on the last number printed.
        [output-format] The words are right, and the spaces or the line breaks are not. The site rejects that.
       *[nondeterministic] The program answers differently on the same input.
    }
output-fault-advice =
    { $id ->
        [no-output] Check that your function is called, and that every way out of the loop prints the answer.
        [not-a-number] Check that every path gives the count itself: not a list, a string, a decimal or nothing.
        [number-format] Print just the digits, with no padding. In JavaScript, print a BigInt with String(answer).
        [extra-output] Remove debug prints and input prompts, and print the answer once.
        [output-format] Compare the spaces before and between the words, and the empty lines. Spaces at the end of a line do not matter.
       *[nondeterministic] Look for a variable with no first value, an index out of range, or randomness.
    }

check-row-failed = fails on case { $case }, for no known cause
check-row-cases = cases passed: { $cases }
check-summary = Files: { $files }. { $counts }.
check-summary-count = { $verdict } { $count }
check-summary-no-proof = Passing every case is good evidence, but no proof.
