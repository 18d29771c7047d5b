## The list

learn =
    .rules = The rules
    .strategy = Strategy
    .progress = { $done ->
            [0] { $all } lessons of about a minute, in which you make the moves.
           *[other] { $done } of { $all } lessons done.
        }
    .start = { $done ->
            [0] Start
           *[other] Continue
        }
    .finished = done
    .all-done = You have done them all
    .reader = Would you rather read?
    .guide = The guide has the rules, strategy and history.
first-game = Your first game
    .about = Against level 1, with the coach to mark threats and catch mistakes.
    .play = Play level 1

## In a lesson

lesson =
    .step = Step { $number } of { $all }
    .right = That’s it
    .wrong = Not quite
    .continue = Continue
    .next = Next lesson
    .all = All lessons

## The lessons. Each turn says what to do, then `about` it, what to say to a `wrong` try and, if it ends a step,
## to the `right` one. Other attributes answer the wrong tries that data/lessons.json names.

lesson-board = The board
    .about = 24 points, joined by 20 lines of three.
turn-side = Tap the third point of this line
    .about = Pieces stand where lines meet, and every line has three points. These two pieces are on the top side of the outer square.
    .wrong = That is another line. Follow the top side to its right-hand end.
    .right = Each of the three squares has four sides. That makes twelve lines.
turn-cross = Now finish this line
    .about = Four more lines run across, from the outer square to the inner one.
    .wrong = Follow the line through both pieces, outwards to the left.
    .centre = No line runs through the centre. This one ends on the outer square, to the left.
    .right = Four cross-lines make sixteen.
turn-diagonal = And this one
    .about = The corners are joined by diagonals. They are easy to overlook.
    .wrong = Follow the slanting line through both pieces, down to the outer corner.
    .centre = No line runs through the centre. Go the other way, to the outer corner.
    .right = Four diagonals make 20 lines in all. The whole game is played on them.

lesson-placing = Placing
    .about = Twelve each, one at a time.
turn-first = Place a piece anywhere
    .about = You are White, and White starts. You have twelve pieces in hand, and any empty point will do.
turn-second = Black has answered. Place another
    .about = You take turns, one piece at a time.
    .right = So it goes on until both hands are empty. Until then, nothing on the board moves.
turn-pair = Place a piece in line with your first
    .about = Your aim is three on one line. Three lines pass through b6: choose a point on any of them.
    .wrong = That shares no line with b6. Look along the side, down the side or along the diagonal.
    .right = Two on a line, with the third point empty, are a threat. Black should block it.

lesson-mills = Mills
    .about = Three on a line take an enemy piece.
turn-mill = Make three on a line
    .about = Three of your pieces on one line are a mill. A mill takes any one enemy piece off the board.
    .wrong = Your two pieces are on the top side of the middle square. Fill its third point.
    .right = That piece is out of the game for good.
turn-slant = Find the mill
    .about = Any of the 20 lines will do, and the three may be placed in any order.
    .wrong = Your pieces are at the two ends of a diagonal. Fill the gap between them.
    .right = Diagonals make mills like any other line.
turn-two-mills = Close two mills with one piece
    .about = One corner completes two of your lines.
    .wrong = Look for the corner where your top side meets your right-hand side.
    .right = Even two mills at once take just one piece.

lesson-capturing = Capturing
    .about = What is safe, and what to take.
turn-protected = Close your mill
    .about = Black has a mill on the bottom side. Pieces that stand in a mill are safe, so take one of the others.
    .wrong = First complete your line, on f6.
    .right = Only the two pieces outside the mill could be taken.
turn-unprotected = Close it again
    .about = This time every black piece is in a mill. Then none is safe.
    .wrong = First complete your line, on f6.
    .right = When all of a side’s pieces stand in mills, you may take any of them.
turn-choose = Close a mill, and take the right piece
    .about = Before you take, ask what Black is about to do.
    .wrong = You could close a mill on g7, and stop Black’s with the capture.
    .stray = That piece was harmless. Black still has b2 and f2, and closes a mill between them.
    .right = Black was about to close a mill on d2. Taking one of that pair stops it.

lesson-sliding = Sliding
    .about = One step along a line.
turn-slide = Slide one of your pieces
    .about = All pieces are placed. Now a move is one step along a line to an empty point. Tap a piece and then its goal, or drag it.
    .right = One step each turn, with no jumping and no passing.
turn-slide-mill = Slide into a mill
    .about = Mills still capture. Find two of your pieces on a line, and a third that can step in.
    .wrong = b6 and d6 need a piece on f6, and must both stay where they are.
    .own-line = That piece was part of the line, so now d6 is empty. Bring a third piece to f6.
    .right = A piece slides along a diagonal as along any line.

lesson-reopening = Reopening a mill
    .about = Out, back, and capture again.
turn-open = Open your mill
    .about = A mill captures each time that it is closed. Slide one piece out of it, from a point that Black cannot step into.
    .wrong = Move one of the three pieces on the top side.
    .left = Black could step from a4 to a7, and your mill would stay open.
    .corner = Black could step from g4 to g7, and your mill would stay open.
turn-close = Now close it again
    .about = Black could not get in the way.
    .wrong = Slide the same piece back to d7.
    .right = A mill that you can open safely captures on every second turn.

lesson-flying = Flying
    .about = With three left, move anywhere.
turn-fly = Fly into a mill
    .about = You are down to three pieces, so you may fly: any piece to any empty point.
    .wrong = b6 and d6 stay. Fly your other piece to the end of their line.
    .right = A side with three pieces is weak, but quick.
turn-fly-block = Fly to the rescue
    .about = One more capture and you lose. Where is Black about to close a mill?
    .wrong = Black has b6 and d6, and a piece next to f6. You must get there first.
    .right = Just in time. With best play, this is now a draw.

lesson-winning = Two ways to win
    .about = Leave two pieces, or leave no move.
turn-two-left = Win by capturing
    .about = Black has three pieces. With two, nobody can make a mill, and the game is lost.
    .wrong = You have d6 and f6. Slide a third piece to b6.
    .right = That is the first way to win: leave your opponent two pieces.
turn-no-move = Win by blocking
    .about = A side that cannot move also loses. Black has just one move left: take it away.
    .wrong = Black can still slide g7 to g4. Occupy that point, and leave your other pieces where they are.
    .right = That is the second way: a blockade.

lesson-draws = Draws
    .about = A full board, or repetition.
turn-full = Place your last piece
    .about = Nobody has closed a mill, and two points are left.
    .right = With all 24 points filled, nobody can move, and the game is drawn.
turn-repeat = Slide b4 back to b6
    .about = Both sides have been stepping to and fro. One more round, and the same position will stand for the third time.
    .wrong = That makes a new position. To repeat the old one, slide b4 to b6.
    .right = The same position three times is a draw. Players may also just agree to one.

lesson-morabaraba = Morabaraba
    .about = Cows, shots and two more rules.
turn-shoot = Slide d7 to d6, and shoot a cow
    .about = In Morabaraba the pieces are cows, a capture is a shot, and the dark cows start. This move leaves one mill and closes another.
    .wrong = Slide the cow on d7 down to d6, between b6 and f6.
turn-no-swing = Try to go straight back
    .about = Then make any other move. A cow that left one mill to close another must wait a turn before it closes the first again.
    .right = Only that swing is banned. An ordinary mill may still be opened and closed at once.
turn-ten-moves = Make any move
    .about = Once a side has three cows, ten moves each without a shot are a draw. Nine have gone by.
    .right = Ten moves each, and no shot. Choose Morabaraba under New game to play by these rules.

lesson-corners = Corners and the middle square
    .about = Where your first pieces belong.
turn-corner = Start on a point with three lines
    .about = Some points lie on three lines and some on only two. More lines mean more mills.
    .wrong = That point lies on only two lines. With best play, starting there is just a draw.
    .right = Corners lie on three lines. The game is solved: start on one, and with best play White wins.
turn-middle = Take the best corner left
    .about = Black has taken a corner of the middle square. Those have four neighbours, where other corners have three.
    .wrong = Choose a corner of the middle square. Here, nothing else keeps your win.
    .right = The middle square’s corners are the strongest points. Here, only they keep the win.

lesson-blocking = Blocking
    .about = Always look for their mill.
turn-block = Stop Black’s mill
    .about = Look for two black pieces on a line whose third point is empty.
    .wrong = Black has g7 and f6 on a diagonal, and closes it on e5.
    .right = Check for threats before every move, on the diagonals too. Here any other move loses.
turn-slide-block = Block with a slide
    .about = Now a threat needs two on a line, and a third piece next to the gap.
    .wrong = Black has f2 and f4, and g7 can step to f6.
    .right = While you stand there, that mill cannot close. Any other move loses.

lesson-double-threats = Double threats
    .about = Two threats cannot both be blocked.
turn-fork = Threaten two mills at once
    .about = Find the point where two lines cross, each with one of your pieces and none of Black’s.
    .wrong = That lets the win go. Where does the line through d7 meet the line through g4?
turn-fork-mill = Black blocked one. Close the other
    .about = You threatened both a7 and g1.
    .wrong = Your top side is still open, on a7.
    .right = One threat is blocked, but two win a piece.
turn-prevent = Stop Black’s double threat
    .about = Black has no threat yet, but one point would give two. Take it first.
    .wrong = That loses. Look at where the line through d2 meets the diagonal through e3.
    .right = On f2, Black would have threatened both b2 and g1. Any other move loses.

lesson-opening = Placing is the whole opening
    .about = Make each piece force something.
turn-force = Make a threat that prepares another
    .about = A threat decides Black’s move for them. Choose the one that also brings you into line with f4 for a double threat.
    .wrong = That lets the win go. Make a threat along the bottom side, with a piece on a corner.
turn-force-fork = Black had to block. Now two threats
    .about = Your new piece on g1 has opened a diagonal.
    .wrong = That lets the win go. Where does the diagonal from g1 meet the line through f4?
    .right = Threats on e3 and f6, and Black can stop only one. The win is yours with best play.
turn-late = Strike before the board fills
    .about = With no capture, the game is drawn before anyone slides. You have three pieces left to do it with.
    .wrong = That lets the win go. One empty point makes two threats.
    .right = Threats on e3 and f6. The capture will make room, and with best play you win.

lesson-running-mill = The running mill
    .about = A capture on every turn.
turn-swing = Leave one mill and close another
    .about = One step can open your mill and complete a second line.
    .wrong = b6 and f6 need a piece between them, and one is next door.
turn-swing-back = Now swing back
    .about = The step that closed one mill opened the other.
    .wrong = Slide the same piece back to d7.
    .right = That is a running mill: it captures on every turn. Only Morabaraba forbids it.
turn-build = Build a running mill
    .about = You have one mill. Prepare a second line beside it, for d7 to swing into.
    .wrong = That lets the win go. With b6, which point would complete a line through d6?
    .right = Now d7 can swing to d6 and back. No other move wins.

lesson-blockades = Mobility and blockades
    .about = Keep your room, and take theirs.
turn-room = Place your last piece with care
    .about = Black places once more, and then you must slide. Will you have a move?
    .wrong = Black fills the other point near your pieces, and you cannot move at all.
    .right = Black cannot fill both b2 and d2, so you keep a move. It even wins, where the others lose.
turn-squeeze = Leave Black just one move
    .about = Black can slide to b6 or to e4. Close the door that more black pieces could use.
    .wrong = That loses. Three black pieces are next to b6: get there first.
turn-shut = Now shut the last door
    .about = Black has left one point empty.
    .wrong = Black can still slide to e3. Occupy it.
    .right = On a crowded board, room matters as much as pieces.
