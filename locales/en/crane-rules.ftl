crane-rules-title = The crane game (Programmers 64061)
crane-rules =
    Dolls are stacked in the columns of an N×N board; a number is a kind of doll, and 0 is an empty cell. Each move names a column:
    - The crane takes that column's topmost doll. If the column is empty, nothing happens.
    - The doll goes on top of a basket. If it lands on a doll of the same kind, both vanish.
    The answer is how many dolls vanished.
crane-rules-input = solution(board, moves). The board is given a row at a time from the top, with N from 5 to 30 and dolls from 1 to 100. There are 1 to 1,000 moves, each from 1 to N. On stdin: N, the N rows, the number of moves, the moves.
crane-rules-traps =
    - A move names a column, from 1, but the board is a list of rows, from 0.
    - A column may be empty from the start, or become so. Nothing goes into the basket then.
    - A pair is two dolls.
    - After a pair, the doll below is on top again and can pair with the next.
    - The board is not always 5×5, and a doll can have up to three digits.

crane-mistake-empty-pick-goes-in = An empty column is treated as if it gave a doll: a 0, an undefined or the doll before.
crane-mistake-empty-pick-goes-in-advice = When no doll is found, go on to the next move and leave the basket alone.
crane-mistake-doll-stays = A picked doll stays on the board, and is picked again.
crane-mistake-doll-stays-advice = Set the cell to 0 after picking, in the board itself and not in a copy.
crane-mistake-takes-whole-column = One move takes every doll in the column.
crane-mistake-takes-whole-column-advice = Leave the loop over the rows as soon as one doll is picked.
crane-mistake-counts-pairs = The answer counts pairs, not dolls.
crane-mistake-counts-pairs-advice = Add 2 for each pair.
crane-mistake-row-column-swapped = A move is taken as a row, whose dolls are picked from the left.
crane-mistake-row-column-swapped-advice = The move belongs in the second index: board[row][move - 1].
crane-mistake-picks-from-bottom = The lowest doll of a column is picked, not the topmost.
crane-mistake-picks-from-bottom-advice = board[0] is the top row. Check which way you scan, or in which order you fill your stacks.
crane-mistake-top-row-skipped = The top row is never reached.
crane-mistake-top-row-skipped-advice = Check that the loop over the rows includes index 0.
crane-mistake-bottom-row-skipped = The bottom row is never reached.
crane-mistake-bottom-row-skipped-advice = Check that the loop over the rows includes index N-1.
crane-mistake-one-of-pair-stays = A pair is counted, but its lower doll stays in the basket.
crane-mistake-one-of-pair-stays-advice = On a match, take the basket's top doll out too.
crane-mistake-matches-anywhere = A doll pairs with an equal one anywhere in the basket.
crane-mistake-matches-anywhere-advice = Compare with the top doll only; do not search the basket.
crane-mistake-no-chain = After a pair, the dolls below it never pair again.
crane-mistake-no-chain-advice = Keep the basket as a stack: remembering the last doll, or one pass over the picks, is not enough.
crane-mistake-size-hard-coded = Only five rows or columns are used, as if the board were always 5×5.
crane-mistake-size-hard-coded-advice = Look for a literal 5 or 4, and use the board's real size.
crane-mistake-counts-basket = The answer counts the dolls left in the basket, not those that vanished.
crane-mistake-counts-basket-advice = Keep a count that grows by 2 with each pair, and return that.
crane-mistake-basket-as-string = The basket is a string of digits, so dolls such as 11 and 1 get mixed up.
crane-mistake-basket-as-string-advice = Dolls go up to 100. Keep them in a list of numbers.
crane-mistake-faulty-rescan = Pairs are sought after all the picks, by a scan that misses some or takes too many.
crane-mistake-faulty-rescan-advice = Remove exactly two and step back one place, or use a stack and compare as each doll lands.
crane-mistake-removes-by-value = A pair is removed by its value, so an equal doll lower in the basket goes.
crane-mistake-removes-by-value-advice = remove, replace and filter also find dolls below the top. Take off the top one with pop.
