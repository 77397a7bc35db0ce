divergence-heading = Where your program leaves the true game:
divergence-value =
    { $point ->
        [pass] After pass { $pass } of the loop at line { $line }
        [before] On reaching line { $line } (time { $pass })
       *[after] After line { $line } (time { $pass })
    }, your `{ $name }` is { $got } and { $truth }{ $numbering ->
        [own] , as your program counts
       *[same] {""}
    }.{ $source ->
        [line] {" "}Line { $setter } set it.
        [none] {" "}No line has changed it since the time before.
       *[unknown] {""}
    }
divergence-ends-early = Line { $line } ends your loop in pass { $pass }, but the true game goes on. { $time }: { $event }
divergence-goes-on = Your loop at line { $line } goes on after pass { $pass }, but the true game ends there. { $time }: { $event }

state =
    { $id ->
        [head] the head is at
        [heading] the true heading is
        [body] the body is
        [length] by the true length, it should be
        [tail] the tail is at
        [snake-board] by the true snake and apples, that cell should be
        [body-cells] by the true body, that cell should be
        [apple-cells] by the apples that are left, that cell should be
        [clock] by the true clock, it should be
        [dolls] the true board has
        [basket] the basket holds
        [picks] the dolls picked so far are
        [vanished-dolls] the number of dolls that have vanished is
        [pairs] the number of pairs that have vanished is
        [robot] the robot is at
        [shark] the shark is at
        [shark-size] the shark's size is
        [meals] the number of fish eaten at this size is
        [fish] the true sea has
        [dust-spread] the dust there after spreading is
        [dust-blown] the dust there after the wind is
        [belt-walked] the durability after the robots have walked is
        [robots-walked] once the robots have walked, that cell should be
        [belt] the durability there is
        [robots] by the true robots, that cell should be
        [vanished-blocks] the number of blocks that have vanished is
        [blocks] after the fall that cell is
        [people] the number of people there is
        [days] by the days so far, it should be
        [bridge] that part of the bridge carries
        [trucks-on] the bridge carries
        [trucks-waiting] the trucks that wait are
        [load] the load on the bridge is
        [hands] the true thumbs give
        [left-thumb] the left thumb is at
        [right-thumb] the right thumb is at
        [matrix] the true matrix has
        [minima] the least numbers give
        [minute] the record's time in minutes is
        [parked] the car's minutes add up to
       *[fees] the true fees give
    } { $value }
