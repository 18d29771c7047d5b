## The board

board = Board
point = { $point }, { $piece ->
        [white] { white } { -piece }
        [black] { black } { -piece }
       *[none] empty
    }{ $state ->
        [selected] , selected
        [target] , legal move
        [capturable] , can be { -taken }
        [movable] , can move
       *[plain] { "" }
    }
in-hand = { $count } in hand
on-board = { $count } on the board
taken = { $count } { -taken }
time-left = { $time } left
you = You
computer = Computer

## What to do now. $who is "you" for the player who faces the computer.

do-place = { $who ->
        [you] Your turn: place a { -piece }
       *[side] { $side }: place a { -piece }
    }
do-slide = { $who ->
        [you] Your turn: slide a { -piece }
       *[side] { $side }: slide a { -piece }
    }
do-fly = { $who ->
        [you] Your turn: fly to any empty point
       *[side] { $side }: fly to any empty point
    }
do-capture = { $who ->
        [you] A mill! { -Take } a marked { -piece }
       *[side] A mill! { $side }: { -take } a marked { -piece }
    }
do-selected = Choose where { $point } goes
thinking = The computer is thinking…
earlier-start = The start of the game
earlier = { $back ->
        [one] One move ago.
       *[other] { $back } moves ago.
    } Tap the board to return to the game.

## Moves in words

said-placed = { $side } placed on { $to }.
said-moved = { $side } moved { $from } to { $to }.
said-mill = That closed a mill.
said-took = It { -took } { $point }.
hint-place = Hint: place on { $to }.
hint-move = Hint: move { $from } to { $to }.
hint-take = Hint: { -take } { $point }.
hint-then-take = Then { -take } { $point }.

## Rules that are about to matter

notice-aim = Three of your { -pieces } on one line make a mill.
notice-seen-twice = This position has now stood twice. A third time is a draw.
notice-banned = { $from } just left a mill, so it may not go straight back to { $to }.
notice-flying-begins = With only { $pieces } { -pieces }, { $side } may now fly to any empty point.
notice-sliding-begins = All { -pieces } are placed. Now they slide along a line to the next empty point.
notice-set-aside = With 22 on the board, placing ends and the rest are set aside. Now { -pieces } slide.
notice-place-again = That mill earns { $side } one more placement.
notice-other-waits = The other hand is empty, so { $side } places again.
notice-ten-moves = Drawn in { $moves ->
        [one] one move
       *[other] { $moves } moves
    } unless a { -piece } is { -taken }.
notice-some-protected = { -Pieces } that stand in a mill are safe.
notice-all-in-mills = All of them stand in mills, so any may be { -taken }.

## Why a try did nothing

refused-game-over = The game is over.
refused-must-place = Nothing moves until every { -piece } in hand is placed.
refused-hand-empty = Your hand is empty. First choose one of your { -pieces } on the board.
refused-not-own-piece = You have no { -piece } on { $point }.
refused-occupied = { $point } is occupied. Choose an empty point.
refused-not-adjacent = { $to } is not next to { $from }. A { -piece } slides one step along a line.
refused-banned = This { -piece } just left a mill on { $to }. It must wait a turn before it closes one there.
refused-must-capture = That closes a mill, so it must { -take } a { -piece }.
refused-no-mill = That closes no mill, so it { -takes } nothing.
refused-no-capture-while-placing = Under these rules nothing is { -taken } while placing.
refused-not-enemy-piece = Your opponent has no { -piece } on { $point }.
refused-protected = { $point } stands in a mill. It is safe while other { -pieces } do not.
refused-stuck = The { -piece } on { $point } has no empty point next to it.
refused-unreadable = Type a move like d6, d6-d7 or d6-d7xa1.
refused-wait = It is not your turn.
refused-blind = Taps made while the board was waiting for the connection were left out.

## Endings

result-draw = Draw
result-aborted = Called off
result-you-win = You win
result-wins = { $side } wins
ended-two-pieces = { $loser } has only two { -pieces } left, too few for a mill.
ended-blocked = { $loser } is blocked, and a side with no legal move loses.
ended-full-board = The board is full, so nobody can move.
ended-full-board-lost = The board is full, which under these rules loses for the first player.
ended-repetition = The same position stood three times.
ended-ten-moves = Ten moves each passed without a { -capture } while a side had three { -pieces }.
ended-resignation = { $loser } resigned.
ended-agreement = Both sides agreed.
ended-abandoned = { $loser } left the game.
ended-aborted = The game ended before both sides had moved, and does not count.
ended-time = { $loser } ran out of time.

## Buttons

undo = Undo
redo = Redo
hint = Hint
coach = Coach
offer-lessons = New to the game?
    .link = Learn by playing
    .decline = No lessons, thanks
draw = Draw
resign = Resign
rematch = Rematch
review = Review
rules = Rules
play-on = Play on
take-back = Take it back
resign-ask = Resign this game?
    .computer = The computer will win.
    .friend = { $side } gives up, and { $other } wins.
draw-ask = Agree a draw?
    .text = { $side } offers a draw. Does { $other } accept?
    .yes = Accept
draw-offer = Offer a draw?
    .text = The computer accepts if it sees nothing better, and that ends the game.
    .yes = Offer a draw
    .open = The computer is thinking about your offer of a draw.
draw-declined = The computer declines the draw, and plays on.
moves = Moves
moves-empty = No moves yet.
type-move = Type a move
step-first = Go to the start
step-back = One move back
step-forward = One move forward
step-last = Go to the last move

## New game

new-game = New game
start-game = Start
    .waiting = Waiting for the connection…
opponent = Opponent
    .computer = Computer
    .friend = Friend here
    .online = Online
online-way = Play against
    .invite = A friend
    .invite-about = You get a link to send. With no clock, a game can last for days.
    .pair = Anyone
    .pair-about = The next person who wants the same rules and clock.
your-name = Your name
    .optional = Optional
colour = You play
colour-random = Either
clock-minutes = Clock, minutes each
clock-none = None
clock-increment = Seconds added a move
fair-start = Fair start
    .about = Begin a few moves in, from a position that is proved to be even.
fair-start-given = These first moves are a fair start: with best play, a draw.
level = Level
level-named = Level { $level } · { $name }
level-1 = Beginner
    .about = still learning, and often misses a threat.
level-2 = Learner
    .about = usually blocks, and seldom plans.
level-3 = Casual
    .about = sees simple traps.
level-4 = Steady
    .about = punishes mistakes, and finishes a won game.
level-5 = Club
    .about = plans several moves ahead.
level-6 = Expert
    .about = rarely slips.
level-7 = Master
    .about = very hard to beat.
level-8 = Champion
    .about = the engine at its best.
level-perfect = Perfect
    .about = plays from the solved game, and never errs.
