## The analysis board

tab-moves = Moves
tab-review = Review
players = { $white } – { $black }
untitled = Analysis
untitled-position = Set-up position
tree-empty = Play moves for both sides, or open a game.
study-missing = That game is not kept in this browser.
study-copied = Another tab has changed this analysis, so your changes here are kept as a copy.
play-from = Play on
    .computer = Play the computer
done = Done

## Values. $moves counts the winner's moves, and is 0 where that is not known.

engine = Engine
    .proved = All proved
    .depth = Depth { $depth }
    .deeper = Search deeper
all-moves = All moves
worths = Values on the board
    .about =
        A square is proved: W wins, D draws and L loses, with the winner’s moves to the end where they are known.
        A circle is an estimate of the mover’s score out of 100, in which a draw is 50.
worth-win =
    .short = W{ $moves ->
            [0] { "" }
           *[other] { $moves }
        }
    .label = { $moves ->
            [0] Win
           *[other] Win in { $moves }
        }
    .full = Proved: { worth-win.label }.
worth-draw =
    .short = D
    .label = Draw
    .full = Proved: Draw.
worth-loss =
    .short = L{ $moves ->
            [0] { "" }
           *[other] { $moves }
        }
    .label = { $moves ->
            [0] Loss
           *[other] Loss in { $moves }
        }
    .full = Proved: { worth-loss.label }.
worth-estimated =
    .short = { $score }
    .label = { $score }%
    .full = Estimated score: { $score }%.
proved-win = { $moves ->
        [0] { $side } wins
       *[other] { $side } wins in { $moves }
    } · proved
proved-draw = Draw · proved
chances = Estimated chances: { white } wins { $white }%, draw { $draw }%, { black } wins { $black }%
share = { $share }%
    .white = { white } wins { $share }%
    .draw = Draw { $share }%
    .black = { black } wins { $share }%

## Notes

annotate = Annotate
about-game = About this game
event = Event or title
result = Result
comment = Comment
mark = Mark
    .none = None
    .about = From brilliant (!!) through good, interesting and doubtful to a mistake (?) and a blunder (??).
promote = Make this the main line
prune = Delete from here
    .ask = Delete { $move }?
    .text = { $count ->
            [one] This move
           *[other] These { $count } moves
        } and any notes will leave the analysis.
    .yes = Delete
    .no = Keep

## Review

graph = { white }’s chances through the game
review-empty = There is nothing to review yet
    .about = Open a game, or play some moves.
reviewing = Reviewing: { $done } of { $all } moves
reviewed = { $count ->
        [0] No move changed the outcome
        [one] One move changed the outcome
       *[other] { $count } moves changed the outcome
    }
mistakes = { $count ->
        [0] No mistakes
        [one] One mistake
       *[other] { $count } mistakes
    }
basis-proved = proved
basis-estimated = estimated
show-line = Better line
next-mistake = Next
retry-next = Next mistake
retry-leave = Back to review
retry-count = Mistake { $number } of { $all }

## Opening a record

open = Open
    .title = Open a game
open-legal = Open the legal part
open-file = Choose a file
empty-board = Empty board
paste = Paste a game or a position
    .hint = A Merels link, PGN, Sanmill, PlayOK, or just moves: d6 d2 b4 … You can also drop a file here.
    .long = The record is too long to show here.
text-too-large = This text is larger than the { $most } MB that can be opened here.
games-found = Games found
games-earlier = Earlier games
games-later = Later games
rules-named = { $name }
rules-assumed = { $name } (assumed)
other-rules = Played by other rules?
    .about = This choice applies to games whose record does not state its rules.
ply-count = { $count ->
        [0] no moves
        [one] one move
       *[other] { $count } moves
    }
unfinished = The record stops before the { -capture } of { $move }, so that move is left out.
recent = Earlier analysis
    .when = { DATETIME($when, day: "numeric", month: "short", year: "numeric") }
    .more = Show more
forget = Delete { $name }
    .ask = Delete this analysis?
    .text = Its variations and notes will be gone. Games that you played stay in Games.

## What can be wrong with a record

problem-on-line = Line { $line }: { $text }
problem-no-game = No game was found in this text.
problem-not-text = This is not plain text. Save the record as UTF-8 text.
problem-too-long = This game is longer than can be opened here.
problem-too-deep = Its variations stand too deep inside one another.
problem-not-a-move = “{ $text }” is not a move on this board, like d6, d6-d7 or d6-d7xa1.
problem-illegal = { $side }’s move { $number }, { $played }, is illegal. { $why }
problem-misnumbered = { $played } is marked “{ $text }”, but it is { $side }’s move { $number }. A move is missing or extra before it.
problem-moves-or-remark = “{ $text }” may be moves or a remark. Number the moves, or put the remark in { "{" }braces{ "}" }.
problem-title-or-remark = “{ $text }” may begin another game or be a remark. Number the moves, or put the remark in { "{" }braces{ "}" }.
record-garbled = Line { $line }: Some letters are lost, because the file is not in UTF-8. Save it as UTF-8 to keep them.
problem-tag = “{ $text }” is not a tag like [Event "Club night"].
problem-open-comment = A comment opens with { "{" } and is never closed.
problem-open-variation = A variation opens with ( and is never closed.
problem-stray-bracket = A ) closes no variation.
problem-variant = The variant “{ $text }” is played by other rules than any here.
problem-rules = The rules “{ $text }” cannot be read: { $detail }.
problem-position = The position cannot be read: { $detail }.
problem-capture-owed = The position was saved between a mill and its { -capture }, and does not say which move closed the mill.

## Sharing

share-game = Share
link = Link
    .about = The link holds the whole game with its notes. Nothing is uploaded.
    .local = The link holds the whole game, but its address works on this computer alone. To send the game to someone, copy the record.
link-damaged = this link is cut short or damaged.
link-private = This address names a game that is kept in one browser, and does not hold the game. Use Share there to make a link that does.
link-newer = this link was made by a newer Merels. Reload the page to update.
record = Record
position = Position
save-record = Download PGN
save-picture = Save picture
with-review = Include the review’s notes

## Setting up a position

brush = { -Pieces } to put on the board
to-move = To move
hands = In hand
hand-of = { $side }’s hand
hand-fewer = One fewer in { $side }’s hand
hand-more = One more in { $side }’s hand
empty-hands = Empty hands
clear-board = Clear
start-position = Start
editor-possible = This position is possible
editor-help = Tap a point to put a { -piece } there, and again to take it off.
editor-impossible = This position is impossible
editor-unread = That is not a position
editor-unreadable = A position is written like W../.B./.../....../.../.../... w 11 11, or as Sanmill writes it.
impossible-shared = Both sides have a { -piece } on { $point }.
impossible-too-many = { $side } has { $count } { -pieces }, board and hand together, but these rules give { $most }.
impossible-too-few = { $side } has fewer than three { -pieces } and is not to move, so the game would already have ended.
impossible-hands = Hands of { $white } and { $black } do not fit { $side } being to move, since the sides place in turn.
impossible-ban = { $side }’s banned return must start from a { -piece } of its own, once the hands are empty.
