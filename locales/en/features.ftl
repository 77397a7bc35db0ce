## Why no input could be made.

generate-limit-unmet = No input that meets all the limits was found. The one that failed most often is `{ $limit }`.
generate-no-input = No input of this layout that meets the limits was found.
generate-hint-unmet = Compare the limits with the statement, as two of them may contradict each other. If they are right but hard to meet by chance, loosen one and name a `validator`.

## Each follows "when" in English, and precedes "경우" in Korean. `$many` is 1 for a repeated name.

fact-at-least = { $many ->
        [0] { $name }
       *[1] some { $name }
    } is at least { GROUPED($value) }
fact-at-most = { $many ->
        [0] { $name }
       *[1] some { $name }
    } is at most { GROUPED($value) }
fact-as-low-as-minus = { $many ->
        [0] { $name }
       *[1] some { $name }
    } is -{ GROUPED($value) } or less
fact-negative = { $many ->
        [0] { $name } is negative
       *[1] { $name } has a negative value
    }
fact-is = { $many ->
        [0] { $name }
       *[1] some { $name }
    } is { $what }
fact-odd = { $many ->
        [0] { $name }
       *[1] some { $name }
    } is odd
fact-even = { $many ->
        [0] { $name }
       *[1] some { $name }
    } is even
fact-equals = { $many ->
        [0] { $name }
       *[1] some { $name }
    } equals { $other }
fact-exceeds = { $many ->
        [0] { $name }
       *[1] some { $name }
    } is greater than { $other }
fact-differs = { $many ->
        [0] { $name }
       *[1] some { $name }
    } differs from { $other }
fact-row = a line of the input
fact-rows = the list of lines
fact-all-negative = every value of { $name } is negative
fact-sum-past-32-bits = the sum of { $name } does not fit in a 32-bit int
fact-repeated = { $name } has a repeated value
fact-equal-neighbours = { $name } has the same value twice in a row
fact-all-equal = all values of { $name } are equal
fact-unsorted = { $name } is not in ascending order
fact-sorted = { $name } is in ascending order
fact-descending = { $name } is in descending order
fact-largest-first = the first value of { $name } is its largest
fact-largest-last = the last value of { $name } is its largest
fact-largest-repeated = the largest value of { $name } occurs more than once
fact-as-long-as = { $name } has { GROUPED($value) } or more characters
fact-as-short-as = { $name } has { GROUPED($value) } or fewer characters
fact-odd-length = the length of { $name } is odd
fact-even-length = the length of { $name } is even
fact-repeated-letter = { $name } has a repeated character
fact-double-letter = { $name } has the same character twice in a row
fact-space = { $name } has a space
fact-two-spaces = { $name } has two spaces in a row
fact-edge-space = { $name } starts or ends with a space
fact-capital = { $name } has a capital letter
fact-digit = { $name } has a digit
fact-letter = { $name } has the character `{ $what }`
fact-parallel = two lines have the same pair of { $from } and { $to }, in either order
fact-cycle = the edges from { $from } to { $to } form a cycle, ignoring their directions
fact-disconnected = the graph is not connected
fact-degree = a vertex has { GROUPED($value) } or more edges
fact-line = there is a line `{ $line }`
fact-lines = there are { GROUPED($value) } or more lines `{ $line }`

## Of an input that no layout describes

fact-text-negative = the input has a negative number
fact-text-repeat = a line of the input has the same value twice
fact-text-zero = the input has a 0
fact-text-first-at-least = the input's first number is at least { GROUPED($value) }
fact-text-first-at-most = the input's first number is at most { GROUPED($value) }
fact-text-number = some number in the input is at least { GROUPED($value) }
fact-text-lines = the input has at least { GROUPED($value) } lines
