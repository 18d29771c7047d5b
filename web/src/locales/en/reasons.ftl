## How a move changed the outcome

change-win-to-draw = Turns a win into a draw
change-draw-to-loss = Turns a draw into a loss
change-win-to-loss = Turns a win into a loss
better-was = Better was { $move }.
that-move = That
answer = { $count ->
        [one] The reply is { $moves }.
       *[other] Play goes on { $moves }.
    }

## Why a move is bad

fault-ends-game = { $reason ->
        [repetition] It repeats the position a third time.
        [ten-moves] It runs out the ten-move count.
       *[full-board] It fills the board.
    }
fault-wrong-capture = It { -takes } the wrong { -piece }: { $taken }, not { $better }.
fault-lets-fly = It lets the other side fly.
fault-missed-block = It misses the block on { $point }.
fault-unblocked = It leaves { $point }, where it was blocking a mill.
fault-missed-mill = It misses the mill on { $point }.
fault-double-threat = It allows { $by }, with threats on both { $first } and { $second }.
fault-blockade = It walks into a blockade.
fault-swing = It allows a { -piece } to swing between mills on { $first } and { $second }.
fault-allows-mill = It allows a mill on { $point }.
fault-hemmed-in = It leaves its own side almost no room to move.
fault-loses-pieces = It goes on to lose { $count ->
        [one] a { -piece }
       *[other] { $count } { -pieces }
    }.

## Why a move is good

merit-wins = { $move } wins at once.
merit-mill = { $move } closes a mill on { $point }.
merit-double-threat = { $move } threatens mills on both { $first } and { $second }.
merit-block = { $move } blocks the mill on { $point }.
merit-blockade = { $move } leads to a blockade.
merit-combination = { $move } leads to { $by }, with threats on both { $first } and { $second }.
merit-swing = { $move } leads to a { -piece } that swings between mills on { $first } and { $second }.
merit-hems-in = { $move } leaves the other side almost no room to move.
merit-wins-pieces = { $move } goes on to win { $count ->
        [one] a { -piece }
       *[other] { $count } { -pieces }
    }.
merit-threat = { $move } forces a block on { $point }.

## A position set as a problem

retry = Try again
    .whose = Try again: { $name }
retry-ask = { $goal ->
        [win] Find a move that wins for { $side }
       *[draw] Find a move that holds the draw for { $side }
    }
    .played = The game went { $move }.
retry-right = { $goal ->
        [win] Yes, { $move } wins
       *[draw] Yes, { $move } holds
    }
retry-wrong = { $goal ->
        [win] { $move } does not win
       *[draw] { $move } loses
    }
retry-another = Try another move.
retry-answer = The answer is on the board
retry-show = Show the answer
