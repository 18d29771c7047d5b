## Presets

preset-twelve = Twelve Men’s Morris
    .brief = Twelve pieces each, and the diagonals make mills.
    .about = Flying and the diagonals are where house rules differ most, so agree on them before the first move.
preset-morabaraba = Morabaraba
    .brief = Twelve cows each, no swinging between mills, and a ten-move draw.
    .about =
        After Mind Sports South Africa’s Generally Accepted Rules. They leave open whose ten moves count
        and what a full board means: here it is ten each, and a draw.
preset-nerenchi = Nerenchi
    .brief = From Sri Lanka: while placing, a mill earns another turn.
    .about =
        Sources disagree, so these rules are a reconstruction. Parker (1909) also gives an extra move
        after a capture, which is left out here.
preset-nine = Nine Men’s Morris
    .brief = Nine pieces each, and no diagonals.
    .about = With perfect play this game is a draw.
with-house-rules = { $name }, house rules
house-rule = House rule
house-rules = { $changed ->
        [0] House rules
       *[other] House rules ({ $changed } changed)
    }
rules-in-brief =
    { $side } starts. Take turns to place your { -pieces }, then to slide one along a line. Three on a line
    are a mill, which { -takes } an enemy { -piece }. You win when your opponent has two left, or cannot move.

## Options: each has its name and short values, then a line on each value.

option-pieces = { -Pieces }
explain-pieces = Each side has { $count } { -pieces }.
option-diagonals = Diagonals
    .is-mills = Make mills
    .is-moves = Moves only
    .is-none = None
explain-diagonals =
    .is-mills = The four diagonals are lines like any other.
    .is-moves = { -Pieces } slide along the diagonals, but three on one are no mill.
    .is-none = The board has no diagonals.
option-flying = Flying
    .is-3 = With three
    .is-4 = With four
    .is-off = Never
explain-flying =
    .is-3 = A side that is down to three { -pieces } may move to any empty point.
    .is-4 = A side that is down to four { -pieces } may move to any empty point.
    .is-off = However few they are, { -pieces } only slide.
option-remake = Closing a mill again
    .is-free = Free
    .is-no-swing = No swing
    .is-no-return = No return
explain-remake =
    .is-free = A mill may be opened and closed again, and { -takes } a { -piece } each time.
    .is-no-swing = A { -piece } that left one mill to close another must wait a turn to close the first again.
    .is-no-return = A { -piece } that has just left a mill must wait a turn to close it again.
option-ten-moves = Ten-move draw
    .is-off = Off
    .is-on = On
explain-ten-moves =
    .is-off = There is no limit on moves without a { -capture }.
    .is-on = Once a side has three { -pieces }, ten moves each without a { -capture } are a draw.
option-full-board = Full board
    .is-draw = Draw
    .is-first-loses = First player loses
explain-full-board =
    .is-draw = If all 24 points are filled, the game is a draw.
    .is-first-loses = If all 24 points are filled, { white } loses.
option-protect = { -Pieces } in mills
    .is-on = Safe
    .is-off = Not safe
explain-protect =
    .is-on = A { -piece } in a mill cannot be { -taken }, unless all of that side’s { -pieces } are in mills.
    .is-off = Any { -piece } can be { -taken }, even from a mill.
option-placing-mill = A mill while placing
    .is-capture = Earns a { -capture }
    .is-again = Earns a turn
explain-placing-mill =
    .is-capture = It { -takes } a { -piece }, as it does later. Two mills at once still { -take } one.
    .is-again = It { -takes } nothing, but you place again. Placing ends when 22 { -pieces } stand.
option-repetition = Repetition
explain-repetition = The game is a draw when the same position stands for the third time.
