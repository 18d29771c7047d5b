games-empty = The games that you play are kept here, on this device.
games-more = Show more ({ $count } left)
tally = Against the computer
    .won = Won
    .drawn = Drawn
    .lost = Lost
    .helped = With help
game-unfinished = In progress
game-won = You won
game-lost = You lost
game-won-by = { $side } won
game-helped = With help
game-set-up = Set-up position
game-when = { DATETIME($when, day: "numeric", month: "short", year: "numeric") } · { $plies ->
        [one] one move
       *[other] { $plies } moves
    }
game-delete = Delete this game
    .ask = Delete this game?
    .text = It will leave your list and your tally for good.
    .yes = Delete
    .no = Keep
