dust-rules-title = Fine dust (Baekjoon 17144)
dust-rules =
    Each cell of a room holds some dust. An air purifier fills two cells of the first column, one above the other. Each second, two things happen:
    - All cells spread at once. A cell gives a fifth of its dust, rounded down, to each of its four neighbours that is in the room and is not the purifier, and keeps the rest.
    - The wind moves dust one cell along two loops. Each starts at a cell of the purifier and runs right to the wall. The upper loop then follows the walls anticlockwise, and the lower one clockwise. Dust that reaches the purifier is gone.
    The answer is the dust that is left after T seconds.
dust-rules-input = R and C, from 6 to 50, and T, from 1 to 1,000; then R rows of C amounts, from 0 to 1,000. The purifier's cells are -1, with at least two rows above them and two below.
dust-rules-traps =
    - A share comes from what a cell held before this second's spreading.
    - A cell loses a share only for each neighbour that takes one.
    - The cell to the right of the purifier is clean after the wind.
    - The two -1s are no dust.

dust-mistake-spreads-in-place = Dust that has just come into a cell spreads on in the same second.
dust-mistake-spreads-in-place-advice = Work out every share from a copy of the room.
dust-mistake-spreads-into-purifier = Dust spreads into the purifier, and is lost there.
dust-mistake-spreads-into-purifier-advice = Treat the purifier as a wall while dust spreads.
dust-mistake-always-loses-four-shares = A cell loses four shares, even beside a wall or the purifier.
dust-mistake-always-loses-four-shares-advice = Take away one share for each neighbour that really gets one.
dust-mistake-dust-passes-through = Dust that reaches the purifier comes out on its right.
dust-mistake-dust-passes-through-advice = Drop it, and set the cell to the right of the purifier to 0.
dust-mistake-spreads-only-once = Dust spreads only in the first second.
dust-mistake-spreads-only-once-advice = Spread inside the loop over the seconds, and find the dusty cells anew each time.
dust-mistake-purifier-in-the-sum = The answer is 2 too small.
dust-mistake-purifier-in-the-sum-advice = Leave the purifier's two -1s out of the sum.

dust-error-purifier = The purifier must be two -1s in the first column, one above the other, with at least two rows above them and two below.
dust-title = Fine dust
dust-total = Dust
dust-key-dust = dust
dust-key-purifier = purifier
dust-key-wind = wind
dust-start = The purifier will run for { $seconds } s.
dust-ends = The { $second } s are over.
dust-spread = Second { $second }: the dust spreads, and { $total } is in the room.
dust-blew = Second { $second }: the wind blows, and the purifier takes in { $removed }.
