## A problem file's keys

format-not-toml = This is not valid TOML: { $detail }.
format-file-too-long = The problem file is larger than banrye's limit of { $most } KiB.
format-key-unknown = `{ $key }` is not a key of a problem file.
format-value-wrong = `{ $key }` cannot have this value.
format-wants-text = `{ $key }` must be text in quotes.
format-wants-path = `{ $key }` must be the path of a program.
format-wants-version = This banrye reads only `version = 1`. A later version needs a newer banrye.
format-wants-flag = Write `true` or `false`, without quotes.
format-wants-tolerance = Write a number that is 0 or more and below 1, without quotes: `tolerance = 1e-6`.
format-wants-seconds = Write a number of seconds, above 0 and up to 3600, without quotes: `time_limit = 2`.
format-wants-mib = Write a whole number of MiB, without quotes: `memory_limit = 256`.
format-no-input = The file does not describe the input.
format-hint-input = Add the layout and the limits, such as `input = "A B"` and `limits = "1 <= A, B <= 9"`.
format-hint-quotes = Write `key = "text"`. Text of several lines stands between `"""` and `"""`.
format-hint-backslash = Between double quotes, write a backslash twice. Or use `'''` in place of `"""`.
format-hint-key-twice = Each key can stand only once. Delete one of the two.
format-hint-path = Write it as `"right.py"` or `"solutions/right.py"`, with `/` between folders.
format-hint-nearest = Did you mean `{ $name }`?
format-hint-known = These exist: { $names }.

## Writing a line

format-stray-character = `{ $found }` has no meaning here.
format-quote-unclosed = This quote is never closed.
format-line-too-long = This line has too many parts. Split it into several.
format-expression-too-deep = This is nested deeper than banrye's limit of { $most } levels.
format-number-too-large = This number has too many digits.
format-expected-sign = `{ $sign }` is missing here.
format-expected-name = A name should stand here.
format-expected-value = A number or a name is missing here.
format-expected-end = The line should end before this.
format-expected-pattern = A pattern in quotes should follow `matches`, such as `"[a-z]+"`.
format-hint-comment = Start a comment with `#`, and put text in quotes.
format-hint-limit = A limit looks like `1 <= N <= 100`, `C in "L", "D"` or `S matches "[a-z]+"`.

## The layout

format-indent = This line's indent fits no block.
format-empty-block = Nothing follows `{ $name }`, so there is nothing to repeat.
format-too-deep = Repetitions and arrays are nested deeper than banrye's limit of { $most } levels.
format-too-many-names = There are more names, arrays and totals than banrye's limit of { $most }.
format-expected-until = `end`, or the last line in quotes, should follow `until`.
format-end-not-last = `until end` reads all that is left, so it must come last, outside any block.
format-grid-shares-line = `{ $name }` has several lines, so it needs a line of its own in the layout.
format-name-twice = The name `{ $name }` is used twice.
format-name-later = `{ $name }` is needed here, before the input gives it.
format-count-unknown = This count has no single value at this point of the input.
format-always-too-large = Even the smallest input has more than banrye's limit of { $most } values.
format-hint-block = Put `:` after a repetition, as in `tests[T]:`, and indent the lines below it equally.
format-hint-repeat = A repetition looks like `roads[M]: u v w` or `cases[until "0 0"]: a b`.
format-hint-layout = Part the names with spaces, as in `N M` or `K A[K]`, and put fixed text in quotes.
format-hint-rename = Give one of them another name, such as `{ $name }2`.
format-hint-count = A count may use the values that come before it, in its own block or around it.
format-hint-smaller = Lower the limits. A wrong answer nearly always shows on a small input too.

## The limits

format-name-unknown = `input` has no name `{ $name }`.
format-is-repetition = `{ $name }` is a repetition, not a value.
format-indices = The number of indices of `{ $name }` must be { $count }, not { $given }.
format-function-unknown = There is no function `{ $name }`.
format-miscalled = `{ $name }` cannot take these arguments.
format-structure-alone = `{ $name }` must be a limit of its own. It cannot be part of a calculation, `or` or `not`.
format-not-repeated = This needs an array or a repeated name, but has a single value.
format-not-grid = `symmetric` needs a grid, or repeated lines of text.
format-names-apart = These names belong to different arrays or repetitions, so their values do not pair up.
format-expected-number = A number should stand here.
format-expected-integer = An integer should stand here.
format-expected-text = Text should stand here.
format-expected-condition = This is a value, not a condition.
format-text-and-number = This compares text with a number.
format-divides-by-zero = This divides by zero.
format-word-unlisted = `{ $word }` is not one of: { $words }.
format-word-unwritable = A listed text cannot start or end with a space, or hold a line break.
format-space-not-last = Only the last value on a line can hold a space or be empty.
format-pattern-invalid = This is not a valid regular expression: { $detail }.
format-pattern-unwritable = banrye cannot write text for this pattern.
format-pattern-slow = The pattern of `{ $name }` repeats a repetition, which is too slow for a text of over { GROUPED($most) } letters.
format-no-range = `{ $name }` has no range, list or pattern.
format-no-lower-bound = `{ $name }` has no lower bound.
format-no-upper-bound = `{ $name }` has no upper bound.
format-past-64-bits = `{ $name }` can be too large for a 64-bit integer.
format-limit-unmet = No input meets `{ $limit }` together with the other limits.
format-hint-unknown-name = Add it to `input`. If it is text, write it in quotes: `"{ $name }"`.
format-hint-repetition = Put the limit on `len({ $name })`, or on its values: { $names }.
format-hint-usage = Write it as `{ $usage }`.
format-hint-not-repeated = Name an array such as `A[N]`, or a value in a repetition such as `rows[N]: a b`.
format-hint-apart = Write a limit for each, or compare them through `min` and `max`.
format-hint-length = A text's length is `len(S)`. To compare the text itself, put the other side in quotes.
format-hint-text = A name is text once it has a pattern, such as `S matches "[a-z]+"`.
format-hint-pattern = A pattern looks like `"[a-z]+"` or `"[01]{"{"}1,8{"}"}"`. Signs such as `(` and `*` stand for themselves inside `[ ]`.
format-hint-pattern-slow = Write it with one repetition: `a*` for `(a*)*`, or `[a-z ]+` for `([a-z]+ ?)+`.
format-hint-range = Add a line to `limits`, such as `1 <= { $name } <= 100`, `{ $name } in "L", "D"` or `{ $name } matches "[a-z]+"`.
format-hint-digits = Lower the bound, or describe it as text: `{ $name } matches "[1-9][0-9]{"{"}0,99{"}"}"`.
format-hint-unmet = Compare this line, and the others on the same names, with the statement.

## Functions

format-type-unknown = There is no type `{ $name }`.
format-type-too-deep = A type has at most two pairs of brackets.
format-type-mismatch = `{ $name }` cannot be passed as `{ $kind }`.
format-not-passed = No parameter of the function holds `{ $name }`.
format-hint-signature = A function looks like `solution(n: int, edges: int[][]) -> long`.
format-hint-types = The types are `int`, `long`, `double`, `bool` and `string`, each also with `[]` or `[][]`.
format-hint-type = By its limits, `{ $name }` needs the type `{ $kind }`.
format-hint-brackets = By the layout, the number of `[]` in its type is { $count }.
format-hint-rows = A repetition is passed as rows (`int[][]`), single values (`int[]`) or lines (`string[]`).
format-hint-one-line = Only a repetition of one line can be passed whole. Pass each of its names.
format-hint-whole-rows = Only some lines have it. Pass the whole repetition.
format-hint-parameter = Each parameter must be a name in `input`.
format-hint-not-passed = Add it to `function`, or pass the repetition that it is in. Only sizes can be left out.

## Reading an input

format-value-of = This cannot be `{ $name }`. { $cause }
format-not-integer = `{ $found }` is not an integer.
format-not-number = `{ $found }` is not a number.
format-leading-zero = `{ $found }` starts with a zero, which only text with a pattern keeps.
format-too-many-places = `{ $found }` has more decimal places than its bounds, which have { $most }.
format-value-too-large = `{ $found }` is too large for a 64-bit integer.
format-not-of-type = `{ $found }` is no value of the type `{ $kind }`.
format-line-ends-early = This line ends before `{ $layout }`.
format-line-has-more = This line should be `{ $layout }`, but goes on with `{ $found }`.
format-no-choice = This line is none of `{ $layout }`.
format-array-length = The number of values in `{ $name }` should be { $expected }, but this line has { $found }.
format-count-negative = A count that follows from this is negative or too large.
format-input-ends-early = The input ends here, but `{ $layout }` should follow.
format-input-has-more = The input should have ended before `{ $found }`.
format-input-too-large = The input has more than banrye's limit of { $most } values.
format-limit-broken = The input breaks the limit `{ $limit }`.
format-limit-broken-by = The input breaks the limit `{ $limit }`: { $values }.
format-argument-count = The number of arguments should be { $expected }, but it is { $found }.
format-argument-unexpected = `{ $found }` cannot stand here. Values in a list are parted by commas.
format-expected-list = A list in `[ ]` should stand here.
format-expected-single = A single value on one line should stand here.
format-length-differs = This list's length is { $found }, but that of another with the same count is { $expected }.
format-sizes-disagree = The lengths of the arguments do not fit the counts in `input`.
format-hint-input-or-file = If the input is right, correct `input` or `limits` in the problem file.
format-hint-input-or-limit = If the input is right, correct that limit in the problem file.
format-hint-counts = Check the counts in the input, and `input` in the problem file.
format-hint-arguments = Paste them in this order: { $names }.
