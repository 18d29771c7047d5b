## The list

daily = Daily puzzle
    .date = { DATETIME($date, weekday: "long", day: "numeric", month: "long") }
    .open = Today’s puzzle
your-rating = Your rating: { NUMBER($rating, useGrouping: 0) }
    .changed = { your-rating } ({ $sign }{ $by })
    .about = It picks the next puzzle, and rises when you solve one at the first try. { $solved } of { $all } solved.
by-theme = Practise a theme
    .count = { $solved } / { $all }
proof = These puzzles are played by the rules of Twelve Men’s Morris. That game is solved, so each move asked of you is proved to be the only one that wins, or that holds the draw.
theme-double-threat = Double threat
    .about = Threaten two mills at once.
theme-right-capture = The right { -capture }
    .about = Close a mill, and choose well.
theme-only-defence = The only defence
    .about = One way holds the draw.
theme-running-mill = Running mill
    .about = Set up a { -piece } between two mills.
theme-blockade = Blockade
    .about = Leave the other side no move.
theme-flying = Flying
    .about = Three { -pieces }, and the whole board.
theme-placing = Placing
    .about = With { -pieces } still in hand.
theme-moving = Moving
    .about = With every { -piece } placed.

## One puzzle

puzzle = Puzzle
    .next = Next puzzle
    .skip = Skip
    .all = All puzzles
    .rating = Difficulty { NUMBER($rating, useGrouping: 0) }
    .solved = Solved
    .tried = Tried
    .finished = That is the solution
    .missing = That link names no puzzle in this version, so here is another.
puzzle-ask = { $goal ->
        [win] { $side } to play and win
       *[draw] { $side } to play and hold the draw
    }
    .first = { $left ->
            [one] Only one move does it.
           *[other] Find { $left } moves. Each time, only one will do.
        }{ $action ->
            [fly] { " " }With three { -pieces }, you fly.
           *[other] { "" }
        }
    .next = { $left ->
            [one] One more move to find.
           *[other] { $left } more moves to find.
        }
puzzle-choose = Choose with care: it matters which.
puzzle-outcome = { $goal ->
        [win] From here the win is yours with best play.
       *[draw] From here best play is a draw. Anything else would have lost.
    }
puzzle-ended-blocked = With no legal move, the other side loses.
puzzle-ended-two-pieces = With two { -pieces } left, the other side loses.
slip-capture = The mill is right, but another { -piece } must go.
