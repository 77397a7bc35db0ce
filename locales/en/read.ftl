## Loading an input

label-hint = hint
input-waiting = Waiting for the input. Paste it here, then { $keys }.
input-end-unix = press Enter and Ctrl+D
input-end-windows = press Enter, Ctrl+Z and Enter
input-in-file = { $path }: { $text }
input-in-stdin = { $text }
input-hint-rules = `banrye rules { $problem }` describes the input.
input-other-game = This is an input for the other problem. Write `{ $game }` in place of `{ $asked }` in the command.
input-long-paste = A terminal may cut a very long line. Save the input in a file, and name the file.

## Any game

read-on-line = line { $line }: { $cause }
read-empty = The input is empty.
read-not-text = The input is not plain text in UTF-8, CP949 or UTF-16 with a byte order mark. Paste it into a .txt file, and save that as UTF-8.
read-too-long = The input is longer than banrye's limit of { $most } MiB.
read-too-many-games = There are more games than banrye's limit of { $most }. Split the file.
read-no-game = No game was found in the input.
read-several-games = A second game starts here, but only one was expected.
read-expected = Expected { $item }, but found `{ $found }`.
read-stops-early = The game stops here, but { $item } should follow.
read-too-large = { $found } is too large for { $item }: banrye's limit is { $most }.
read-negative = { $found } is negative, which { $item } cannot be.
read-not-whole = `{ $found }` cannot be { $item }. Write a whole number, in digits alone.
read-left-over = `{ $found }` is left over: it is no part of a game.
read-beyond-limits = This is beyond the official limits: { $cause }
read-answer-differs = The input states the answer { $stated }, but it is { $answer }.
read-array-unclosed = This bracket is not closed with `{ $closer }`.
read-array-commas = Put exactly one comma between two numbers.
read-array-expected-row = Expected another row or the closing bracket, but found `{ $found }`.
read-array-ragged = Row { $row } has { $given ->
        [one] 1 cell
       *[other] { $given } cells
    }, but row 1 has { $first }. All rows must be of one length.
read-array-too-long = The array has more numbers than banrye's limit of { $most }.
read-array-computed = This array is part of a calculation. Write out all its numbers.
read-hint-left-over = If it is the answer, label it, as in `answer: 9`. If not, remove it or correct the count above it.
read-hint-title = The line `{ $title }` was taken for a title. If it is data, put `#` before its words.
read-hint-copy-all = Check that the whole array was copied.
read-hint-beyond-limits = The judge never gives such an input, so a right solution need not handle it.

## Snake

snake-item-size = the board's size N
snake-item-apple-count = the number of apples K
snake-item-row = an apple's row
snake-item-column = an apple's column
snake-item-turn-count = the number of turns L
snake-item-second = a turn's time X
snake-no-apple-count = The number of apples K is missing above this line.
snake-no-turn-count = The number of turns L is missing above this line.
snake-apple-shape = An apple's line has two numbers: its row and its column.
snake-apple-count = { $announced ->
        [one] 1 apple
       *[other] { $announced } apples
    } announced, { $given } given.
snake-turn-count = { $announced ->
        [one] 1 turn
       *[other] { $announced } turns
    } announced, { $given } given.
snake-unknown-side = `{ $found }` is not a direction.
snake-missing-side = This turn has no direction.
snake-r-for-d = R is read as D. The problem writes a right turn as D.
snake-hint-form = A Snake input is, a line each: N; K; K apples as `row column`; L; L turns as `X L` or `X D`.
snake-hint-apple-count = Set K to { $given }, or correct the list of apples.
snake-hint-turn-count = Set L to { $given }, or correct the list of turns.
snake-hint-side = After the time, write L for left or D for right.
snake-hint-times = X counts from the start of the game, not from the turn before.
snake-error-empty-board = The board's size N must be at least 1.
snake-error-board-too-large = The board is wider than banrye's limit of { $most }.
snake-error-too-many-apples = There are more apples than banrye's limit of { $most }.
snake-error-too-many-turns = There are more turns than banrye's limit of { $most }.
snake-error-apple-at-zero = The apple at ({ $row }, { $column }) is off the board: columns and rows count from 1 to { $size }.
snake-error-apple-off-board = The apple at ({ $row }, { $column }) is off the board, whose rows and columns go up to { $size }.
snake-error-apple-at-start = No apple can be at (1, 1), where the snake starts.
snake-error-apple-repeated = There are two apples at ({ $row }, { $column }).
snake-error-turn-at-zero = Turn times start at 1: a turn is made after the move of second X.
snake-error-turn-out-of-order = Turn times must increase, but { $second } follows { $previous }.
snake-error-turn-too-late = A turn is later than banrye's limit of second { $most }.
snake-limit-size = N is { $size }, not from 2 to 100.
snake-limit-apples = there are { $count } apples, more than 100.
snake-limit-turns = there are { $count } turns, not from 1 to 100.
snake-limit-time = a turn is at second { $second }, later than 10000.
snake-limit-apple-at-start = an apple is at (1, 1), where the snake starts, so it does not count.
snake-limit-apple-repeated = the apple at ({ $row }, { $column }) is repeated, and counts once.

## The crane game

crane-item-size = the board's size N
crane-item-cell = a doll's number
crane-item-move-count = the number of moves M
crane-item-move = a move's column
crane-row-count = { $announced ->
        [one] 1 row
       *[other] { $announced } rows
    } announced, { $given } given.
crane-row-length = Row { $row } has { $given ->
        [one] 1 cell
       *[other] { $given } cells
    }, but N is { $size }.
crane-no-size = The board's size N is missing above this line.
crane-size-not-alone = The board's size N should stand on a line of its own.
crane-no-move-count = After row { $size }, the number of moves M should stand on a line of its own.
crane-move-count = { $announced ->
        [one] 1 move
       *[other] { $announced } moves
    } announced, { $given } given.
crane-no-moves = The moves are missing after this board.
crane-no-board = This list has no board of its own. A board is an array of rows, and goes with one list of moves.
crane-which-moves = It is not clear which list holds the moves. Name that one `moves`.
crane-hint-form = A crane input is two arrays, such as `[[0,1],[2,1]], [2,2]`; or, a line each: N; N rows; M; the M moves.
crane-hint-move-count = Set M to { $given }, or correct the moves.
crane-error-empty-board = The board's size N must be at least 1.
crane-error-board-too-large = The board has more cells than banrye's limit of { $most }.
crane-error-too-many-moves = There are more moves than banrye's limit of { $most }.
crane-error-move-zero = Move { $step } names column 0, but columns count from 1 to { $columns }.
crane-error-move-off-board = Move { $step } names column { $column }, but the board has { $columns ->
        [one] 1 column
       *[other] { $columns } columns
    }.
crane-limit-size = N is { $size }, not from 5 to 30.
crane-limit-not-square = the board is not square, but { $rows } high and { $columns } wide.
crane-limit-doll = doll { $doll } has a number above 100.
crane-limit-floating = a doll floats at row { $row }, column { $column }. It is taken when it is the topmost.
crane-limit-moves = there are { $count } moves, not from 1 to 1000.
