coach-about = The coach marks threats, and stops you after a bad move.
coach-threats = The computer threatens { $count ->
        [one] a mill
       *[other] mills
    } on { $points }.
coach-warning = { $change ->
        [win-to-draw] { $move } gives up a win
       *[other] { $move } loses the game
    }
    .estimated = { $change ->
            [win-to-draw] { $move } seems to give up a win
           *[other] { $move } seems to lose the game
        }
    .answer = The best answer to it is { $move }.

## The first step of a hint: the idea, without the move

idea-wins = You can win at once.
idea-mill = You can close a mill.
idea-double-threat = Threaten two mills at once.
idea-block = A mill needs blocking.
idea-blockade = Play for a blockade.
idea-combination = Prepare a double threat.
idea-swing = Build a running mill.
idea-hems-in = Leave the other side no room.
idea-wins-pieces = You can win a { -piece } by force.
idea-threat = Make a threat that forces a block.
idea-piece = Think about the { -piece } on { $from }.
idea-square = Look at the { square } square.
idea-capture = The { -piece } to { -take } is on the { square } square.
idea-more = Hint again shows the move.
square = { $square ->
        [1] inner
        [2] middle
       *[3] outer
    }
