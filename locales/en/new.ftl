help-new = Start a problem of your own, from its samples
help-new-folder = The folder to make. No file in it is ever overwritten
help-new-reference = A right solution. Without one, only the samples' answers are compared
help-new-sample = Inputs, one in each file, and perhaps their answers (input.txt output.txt). Or the examples as pasted from Programmers or LeetCode
help-new-examples =
    banrye new 1916 --reference blog.cpp --sample sample.txt
    banrye new cookies --sample examples.txt
    banrye check 1916 mine.py
new-written = Wrote { $path }:
new-next =
    Compare `input` with the statement. Correct each limit that is marked `# guess`, and delete its mark.
    Then check your solution: banrye check { $folder } mine.{ $extension }
new-layout-unsure = Part of the samples is only taken as text, since no layout explains it. Rewrite `input` from the statement.
new-return-unsure = The reference gave no result for the samples, so its return type is a guess. Correct it in `function`.
new-unknown-language = The language of { $path } is not known from its extension. A reference is in one of: { $known }.
new-too-long = { $path } is larger than the limit of { $most } MiB for this command.
new-sample-empty = { $path } holds no text. Paste a sample input of the problem into it.
new-no-layout = The samples are too large to describe. Give the statement's own samples.
new-not-arguments = The reference is a function, but a sample does not hold its arguments ({ $names }). Put one call's arguments in each file, as the site shows them: 3, [1, 2], "abc"
new-next-unanswered =
    You can check your solution on the examples now: banrye check { $folder } mine.py
    To look for crashes and time-outs too, correct each limit that is marked `# guess`, and delete its mark.
new-no-answers = Nothing here says what is right. Add a right solution with --reference, or give answers too: the examples as pasted from the site, or `--sample input.txt output.txt`.
new-bad-example = Example { $number } does not hold one value for each of: { $names }. Copy it from the site again, whole.
new-odd-arguments = The examples do not fit one function of ({ $names }). Each argument must be a number, a truth value or a text, or a list of one such kind, at most two deep.
