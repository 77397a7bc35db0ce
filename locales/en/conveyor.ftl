conveyor-rules-title = Robots on a conveyor belt (Baekjoon 20055)
conveyor-rules =
    A belt is a ring of 2N cells, each with a durability. Robots get on at position 1, and get off the moment that they reach position N. A cell loses 1 when a robot is put on it or walks on to it. Each round has four parts:
    - The belt turns by one position, with its robots.
    - Each robot, the oldest first, walks one cell on if that cell is free and its durability is not 0.
    - A robot is put on position 1, if its durability is not 0.
    - If K cells or more have durability 0, the belt stops.
    The answer is the number of the last round, counted from 1.
conveyor-rules-input = N, from 2 to 100, and K, from 1 to 2N; then 2N durabilities, from 1 to 1,000.
conveyor-rules-traps =
    - A robot can reach position N by riding or by walking, and gets off at once either way.
    - The belt starts empty, and turns before the first robot gets on.
    - Several cells can wear out in one round, so the count may jump past K.
    - Worn cells on the underside count too.

conveyor-mistake-stays-at-the-end = A robot that rides to position N stays there, and holds up the one behind.
conveyor-mistake-stays-at-the-end-advice = Take it off right after the belt turns, too.
conveyor-mistake-rides-round-again = A robot that walks to position N stays on the belt, and comes round to position 1.
conveyor-mistake-rides-round-again-advice = Take it off after the robots have walked, too.
conveyor-mistake-newest-walks-first = Robots walk from position 1 onwards, so one can walk many cells in a round.
conveyor-mistake-newest-walks-first-advice = Go from position N - 1 down to 1.
conveyor-mistake-robots-do-not-ride = The belt turns, but its robots stay where they were.
conveyor-mistake-robots-do-not-ride-advice = Turn the robots along with the durabilities.
conveyor-mistake-starts-with-a-robot = A robot is put on before the belt first turns.
conveyor-mistake-starts-with-a-robot-advice = Start with an empty belt. A round begins with the turn.
conveyor-mistake-counts-from-zero = The answer is one too small.
conveyor-mistake-counts-from-zero-advice = The first round is number 1, and the round in which the belt stops counts.
conveyor-mistake-blocked-by-a-robot-that-left = A robot waits behind one that has already walked on.
conveyor-mistake-blocked-by-a-robot-that-left-advice = Robots walk one after another, so look at where they are now.

conveyor-title = Conveyor belt
conveyor-clock = { $step ->
        [0] Start
       *[other] Action { $step }
    }
conveyor-round = Round
conveyor-worn = Worn out
conveyor-key-robot = robot
conveyor-key-cell = durability
conveyor-key-worn = worn out
conveyor-start = The belt will stop when the worn cells number { $most }.
conveyor-turned = The belt turns. Robots on it: { $robots }.
conveyor-walked = { $robots ->
        [0] No robot walks.
        [one] One robot walks on.
       *[other] { $robots } robots walk on.
    }
conveyor-ends = Worn cells: { $worn }. That reaches { $most }, so the belt stops.
conveyor-loaded = A robot gets on at position 1.
conveyor-not-loaded = No robot gets on at position 1.
