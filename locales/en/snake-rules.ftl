snake-rules-title = Snake (Baekjoon 3190)
snake-rules =
    A snake one cell long starts in row 1, column 1 of an N×N board, facing right. Each second, in this order:
    - The head tries the next cell. If that is off the board or part of the snake, the game ends, and this second is the answer.
    - If the cell holds an apple, the apple is gone and the tail stays, so the snake grows. If not, the tail moves up one cell.
    - If a turn is set for this second, the snake turns 90°: L to its left, D to its right.
snake-rules-input = N (2 to 100); K (0 to 100); K lines "row column", all different and none at 1 1; L (1 to 100); L lines "X C", with X increasing and at most 10,000.
snake-rules-traps =
    - The head moves before the tail does, so entering the tail's cell ends the game.
    - The starting cell is part of the body from the very beginning.
    - X counts from the start of the game, and the turn comes after the move of second X.
    - After the last turn the snake goes straight on. It may also die with turns left over.
    - The second of the crash counts.
    - Apples are given as row, then column, both from 1, and each is eaten only once.

snake-mistake-start-cell-not-body = The starting cell (1,1) is not counted as body until the head has entered it.
snake-mistake-start-cell-not-body-advice = Check that (1,1) is marked as snake before the first move.
snake-mistake-tail-open-after-eating = In the second after an apple, the head may enter the tail's cell.
snake-mistake-tail-open-after-eating-advice = Look for growth that is applied a second late, or a test that leaves the tail out after eating.
snake-mistake-tail-moves-first = The tail moves before the head does, so the head may enter the tail's cell.
snake-mistake-tail-moves-first-advice = Test for a crash against the whole body first, and only then remove the tail.
snake-mistake-passes-through-body = Only walls end the game: the snake never runs into itself.
snake-mistake-passes-through-body-advice = Check that the body is marked and tested, and that an apple really makes it longer.
snake-mistake-apple-off-by-one = Each apple is placed one row lower and one column further right.
snake-mistake-apple-off-by-one-advice = The input counts from 1. If your board counts from 0, subtract 1 from row and column.
snake-mistake-row-column-swapped = An apple's row and column are swapped.
snake-mistake-row-column-swapped-advice = The first number is the row. Check the order of x and y where you read and where you index.
snake-mistake-apple-stays = An eaten apple stays on the board, and is eaten again.
snake-mistake-apple-stays-advice = Remove the apple from the board, list or set when it is eaten.
snake-mistake-tail-never-moves = The tail never moves: every cell visited stays body.
snake-mistake-tail-never-moves-advice = With no apple, take the tail off the queue and also clear its cell on the board.
snake-mistake-turn-early = Turns come one second early: before the move of second X, not after it.
snake-mistake-turn-early-advice = Move first, then turn if the time is X. Check where the clock starts and where it ticks.
snake-mistake-turn-late = Turns come one second late: after the move of second X+1.
snake-mistake-turn-late-advice = Check that the clock has already ticked when you compare it with X.
snake-mistake-left-right-swapped = Left and right are swapped: L turns right and D turns left.
snake-mistake-left-right-swapped-advice = Facing right, D must point the snake down, to higher rows. Check your direction table.
snake-mistake-turn-times-as-gaps = X is counted from the turn before, not from the start of the game.
snake-mistake-turn-times-as-gaps-advice = Compare X with the total time, or move only X minus the time so far.
snake-mistake-stops-at-last-turn = The game stops at the last turn, though the snake has hit nothing.
snake-mistake-stops-at-last-turn-advice = When the turns run out, keep going straight until a crash.
snake-mistake-wall-too-near = The board is one cell too small: the last row and column count as wall.
snake-mistake-wall-too-near-advice = Check the bounds test: counting from 1, N is still on the board; from 0, N-1 is.
snake-mistake-wall-too-far = The board is one cell too large: the snake can step into the wall.
snake-mistake-wall-too-far-advice = Check the bounds test: the board is 1 to N, or 0 to N-1, and never 0 to N.
snake-mistake-last-second-not-counted = The second of the crash is not counted, so the answer is one too small.
snake-mistake-last-second-not-counted-advice = Let the clock tick before the crash test, or add 1 when you print.
snake-mistake-starts-too-long = The snake is one cell too long, as if it started with length 2.
snake-mistake-starts-too-long-advice = Check that the body starts with one cell, and that the start is not added twice.
snake-mistake-turn-from-first-heading = Every turn is made from the first heading: D always points down, and L up.
snake-mistake-turn-from-first-heading-advice = Work the new direction out from the current one, and store it.
snake-mistake-head-starts-ahead = The snake starts on two cells, with its head already at (1,2).
snake-mistake-head-starts-ahead-advice = At second 0, head and tail are both at (1,1). Start the body with that one cell.
snake-mistake-time-capped = The game stops after about N×N seconds, though the snake has hit nothing.
snake-mistake-time-capped-advice = The snake can pass a cell many times. Loop until a crash, with no limit on the count.
