locate-searching = Looking for the faulty line
locate-heading-repair =
    { $count ->
        [one] Fix, at line { $lines }:
       *[other] Fix, at lines { $lines }:
    }
locate-verified = With this edit, all { $cases } cases passed. Your file is unchanged.
locate-heading-first-step =
    { $count ->
        [one] A first step, at line { $lines }:
       *[other] A first step, at lines { $lines }:
    }
locate-first-step =
    This edit fixes { $fixed } of { $failing } failing cases tried{ $cases ->
        [0] {""}
       *[other] , and breaks none of { $cases } passing ones
    }. { $rest ->
        [wrong] Something else is wrong too: make the edit, and check again.
       *[unknown] The time was up before a whole check: make the edit, and check again.
    }
locate-heading-suspects = Lines to look at:
locate-heading-suspect = Look at line { $line }:
locate-left-alone = No edit was tried: there is no sandbox, and banrye does not know that `{ $name }` on line { $line } leaves your files alone.

locate-crash = The program crashes here: { $error }
locate-hot =
    { $percent }% of the time goes in { $part ->
        [loop] the loop that starts here.
        [function] this function.
        *[line] this line.
    }
locate-hot-with-advice = { $reason } { $advice }
locate-idiom =
    { $id ->
        [list-index] `index` reads the list from its start each time. Keep a dict from value to position.
        [list-count] `count` reads the whole list each time. Count all values once, with `collections.Counter`.
        [pop-front] A change at the front of a list moves all its other items. Use `collections.deque`.
        [list-remove] `remove` searches the list, and then moves all that follows. A set, a heap or a deque does neither.
        [in-list] `in` reads the whole list each time. A set answers at once.
        [sum-slice] `sum` adds up the whole slice each time. With prefix sums it is one subtraction.
        [min-again] `min` and `max` read the whole list each time. A heap (`heapq`) keeps the least at hand.
        [input] `input()` is slow for many lines. Use `sys.stdin.readline`.
        [java-string] Adding to a `String` copies all of it. Use a `StringBuilder`.
        [java-contains] `contains` and `indexOf` read the whole list each time. Use a `HashSet` or a `HashMap`.
        [java-remove-front] A change at the front of an `ArrayList` moves all its other items. Use an `ArrayDeque`.
        [java-linked-get] `get` walks along a `LinkedList` each time. Use an iterator, or an `ArrayList`.
        [java-scanner] `Scanner` is slow for much input. Use `BufferedReader` and `StringTokenizer`.
        [java-print] Each print is written out at once. Gather the output in a `StringBuilder`, and print it once.
        [js-shift] `shift` and `unshift` move all the other items. Keep an index to the front of the queue.
        [js-includes] `includes` and `indexOf` read the whole array each time. Use a `Set` or a `Map`.
        [js-log] Each `console.log` is written out at once. Gather the lines in an array, and print them with one `join`.
        [endl] `endl` writes out the buffer each time. Use `'\n'`.
        [strlen] `strlen` reads the whole string on each pass. Keep the length in a variable.
        [erase-front] A change at the front of a `vector` or a `string` moves all its other items. Use a `deque`.
        [linear-find] `find` and `count` read the whole range each time. Sort it once and use `lower_bound`, or use a `map`.
        [cin] `cin` is slow for much input. Start with `ios::sync_with_stdio(false); cin.tie(nullptr);`.
        *[sort-again] If this sorts again on each pass, sort once, or keep the items in a heap.
    }
locate-finding = A sanitizer reports "{ $error }" here on the counterexample, and on none of { $passing } passing cases.
locate-lead =
    Only a lead: a sanitizer reports "{ $error }" here{ $passing ->
        [0] {""}
       *[other] , but also on { $passing } of the passing cases tried
    }.{ $changes ->
        [yes] {" "}Built with it, the program answers otherwise, so its answer depends on undefined behaviour.
       *[no] {" "}That may be harmless.
    }
locate-edit =
    { $how ->
        [removed] Without this code
        [added] With `{ $code }` added here
        [moved] With this code moved
       *[changed] With `{ $code }` here
    }
locate-unconfirmed = { $edit }, all { $cases } cases pass. The problem has no new cases to confirm that, so it may fit only these.
locate-partial = Only a lead: a small change here fixes { $fixed } of { $failing } failing cases tried. The fault may be here, or in the values that reach this line.
locate-odd-word = This line prints `{ $word }`, and no right answer has anything like it.
locate-odd-spacing = This line prints the right characters with the wrong spaces: `{ $word }` where the answer has `{ $right }`.
locate-odd-value = This line returns `{ $value }`, and no right answer is a value of that type.
locate-no-return = The function ends after this line, and returns nothing.
locate-missed-answer = In all { $cases } failing cases tried, the right answer is `{ $answer }`. Look at how your program tells when that is the answer.
locate-trap =
    { $id ->
        [shared-rows] This makes one row and repeats it, so a change to one row shows in all.
        [shallow-copy] This copies only the outer array. Both copies share the same rows.
        [identity] `is` asks whether two are the same object. Equal numbers and strings need not be: use `==`.
        [or-constant] The constant after `or` or `||` is tested on its own, and not compared with anything.
        [result-dropped] This call makes a new value and changes nothing. Its result has to be stored.
        [changed-in-loop] Removing items from a list while looping over it skips some of them.
        [compares-for-nothing] `==` only compares, and its result is not used. To assign, write `=`.
        [negative-remainder] In this language the remainder of a negative number is negative: -1 % 4 is -1, not 3.
        [assigns-in-test] `=` in a condition assigns. To compare, write `==`.
        [empty-body] The `;` ends the statement, so what follows it runs once, whatever the condition.
        [chained-comparison] `a < b < c` compares the truth of `a < b` with c. Write two tests, joined by `&&`.
        [compares-references] `==` asks whether two are the same object. For strings and boxed numbers, use `equals`.
        [whole-division] Dividing whole numbers drops the fraction first, so nothing is left to round.
        [char-for-string] A string never equals a char. Use double quotes.
        [uninitialised] This variable is used before it is given a value, so it holds whatever was in memory.
       *[sorts-as-text] Without a function to compare by, `sort` orders numbers as text: 10 comes before 9.
    }

trace-running = Tracing
trace-unavailable = There is no trace of this program. One needs a Python, Java, C, C++ or JavaScript file of up to 64 KiB that banrye builds itself.
trace-heading-loop = Your variables after each pass from line { $line } (0 is the start, and a dot is no change):
trace-heading-steps = Your variables before each line (a dot is no change):
trace-pass = Pass
trace-step = Step
trace-end = End
trace-line = Line
trace-rows-cut = {"  "}... { $count } left out ...
trace-constant = Unchanged: { $names }
trace-hidden = No room for: { $names }. --report shows all.
trace-stopped = The program was stopped after { GROUPED($steps) } steps.

trace-page-title = Your program
trace-page-first = First step
trace-page-last = Last step
trace-page-output = Printed so far
trace-page-back = Previous line
trace-page-forward = Next line
trace-page-previous-pass = Previous pass
trace-page-next-pass = Next pass
trace-page-by-line = next and previous line
trace-page-by-pass = previous and next pass
trace-page-caption =
    Step { GROUPED($step) } of { GROUPED($steps) }: { $side ->
        [after] after
       *[before] before
    } line { $line }{ $pass ->
        [0] {""}
       *[other] , where pass { $pass } of { $passes } ends
    }{ $skipped ->
        [0] {""}
       *[other] {" "}(steps left out before it: { GROUPED($skipped) })
    }
trace-page-cut = The run is long, so steps in its middle are left out: { GROUPED($count) } in all.
trace-page-corner = top left of { $rows } × { $columns }
