## A blank line starts a new paragraph.

guide = A guide to Twelve Men’s Morris
    .about = Two players, twelve pieces each, and no luck. Line up three of your own to take one of theirs, until they have too few pieces or no move.
    .lessons = You can also learn by playing.
    .contents = Contents
guide-part =
    .rules = How to play
    .strategy = Strategy
    .history = History
    .questions = Questions

## How to play

guide-board = The board
    .text =
        Three squares lie one inside another. Pieces stand on the 24 points where lines meet.

        There are 20 lines of three points: the twelve sides of the squares, four lines that cross from the outer
        square to the inner one, and four diagonals that join the corners. No line runs through the centre.
    .caption = Two of the 20 lines: the diagonal from a7 to c5, and the cross-line from d1 to d3.
guide-placing = Placing
    .text =
        The board starts empty, and each player holds twelve pieces. White goes first. In turn, each puts one
        piece on any empty point.

        Nothing on the board moves until you have placed all twelve.
    .caption = White has b6 and d6, and would complete the line on f6.
guide-mills = Mills and captures
    .text =
        Three of your pieces on one line are a mill. Each time you close one, you take an enemy piece, which
        leaves the game for good. A move that closes two mills at once still takes one piece.

        Pieces that stand in a mill are safe, unless every piece that their side has on the board is in one.
    .caption = White has closed a mill, and may take g4 or d3. Black’s bottom row is safe.
guide-sliding = Sliding
    .text =
        Once your hand is empty, a move is one step along a line to an empty point. Pieces never jump, and you
        may not pass.

        Mills capture as before. You may slide a piece out of a mill, and slide it back on a later turn to
        capture again.
    .caption = The piece on b6 can go to c5 or to b4.
guide-flying = Flying
    .text =
        When you are down to three pieces, and have none in hand, you fly: a piece may go to any empty point,
        however far. Your opponent goes on sliding until they too have three.
    .caption = White has three pieces, and flies from a1 to f6 for a mill.
guide-winning = Winning
    .text =
        There are two ways to win. Leave your opponent with two pieces, which can never make a mill. Or leave
        them with no legal move on their turn: a blockade.
    .caption = Black is to move, and all four pieces are shut in. White has won.
guide-draws = Draws
    .text =
        If all 24 pieces are placed and none is taken, the board is full and the game is drawn. It is also drawn
        when the same position stands for the third time with the same side to move, or when both players agree.

## Strategy

guide-corners = Start on the corners
    .text =
        A corner lies on three lines, and a point halfway along a side on only two. So a piece on a corner can
        join more mills, and stops more of your opponent’s.

        Best of all are the corners of the middle square, which also have four ways to slide.
    .caption = The four strongest points: b6, f6, b2 and f2.
guide-opening = Placing is the whole opening
    .text =
        Twenty-four pieces fill 24 points. Unless someone captures, nobody will ever slide, so do not save your
        plans for later: every piece that you place should threaten, block or make room.
guide-blocking = Block as readily as you build
    .text =
        With 20 lines, threats come quickly. Before every move, look for two enemy pieces on a line whose third
        point is empty, and remember the diagonals. The best block also makes a threat of your own.
    .caption = Black has g7 and f6, so White must place on e5.
guide-double-threats = Make two threats at once
    .text =
        One threat is simply blocked. Two on different points cannot both be. Look for an empty point where two
        lines cross, each of which holds one of your pieces and none of theirs.
    .caption = A white piece on b6 would threaten both d6 and b4.
guide-running-mill = Build a running mill
    .text =
        If a piece can leave one mill and close another with the same step, it can swing back and forth and
        capture on every turn. Few games survive that, so break up your opponent’s before it starts.
        Morabaraba forbids the swing.
    .caption = The piece on d7 closes a mill on d6, and another when it returns.
guide-mobility = Keep room to move
    .text =
        When placing ends the board is crowded, and a side that cannot slide has lost, however many pieces it
        has. Keep a piece next to an empty point. When you capture, think about who can use the point that you
        clear.

## History

guide-origin = Where it comes from
    .text =
        Games of the morris family were played in the Roman Empire, and may be older. Their boards turn up across
        the Old World, but many cannot be dated.

        You may read that the game is from Egypt in 1400 BCE. That is the date that R. C. Bell gave for boards
        at Kurna, and Friedrich Berger disputes it.
guide-africa = Where it is played
    .text =
        As Morabaraba, the twelve-piece game is played in South Africa, Botswana and Lesotho. It is an organised
        mind sport, and has had world championships since 1997. Lesotho also has a board of its own, with 25
        points.
guide-names = Other names
    .text =
        Twelve Man Morris, 12 Men’s Morris and Twelve Men’s Merels are all this game. It is sometimes called
        Nerenchi, after a Sri Lankan game on the same board in which a mill made while placing earns another turn
        and no capture.

## Questions

guide-nine = How does it differ from Nine Men’s Morris?
    .text =
        Each side has three more pieces, and the board has four diagonals, which makes 20 lines in place of 16.
        Threats come faster, the board is far more crowded, and it can fill up before anyone slides.
guide-morabaraba = Is it the same as Morabaraba?
    .text =
        Very nearly: the board, the twelve pieces and the aim are the same. In Morabaraba the pieces are cows, a
        capture is a shot, and the dark cows start.

        Tournament rules differ in two ways. A cow that leaves one mill to close another may not go straight back
        to close the first; an ordinary mill may still be opened and closed at once. And when a side is down to
        three cows, ten moves without a shot are a draw, which Merels counts as ten each.
guide-diagonals = Do the diagonals make mills?
    .text =
        Yes. Three on a diagonal are a mill like any other. Some people play that pieces slide along the
        diagonals but make no mill there, so agree before you start. Merels plays either way: see the house rules
        under New game.
guide-when-fly = When can pieces fly?
    .text =
        When their side has exactly three left and none in hand. This is the other rule on which houses differ:
        some fly with four, and some never.
guide-drawn = Can the game be drawn?
    .text =
        Yes: by a full board, by the same position standing three times, or by agreement. Morabaraba adds its
        ten-move draw.
guide-solved = Who wins with best play?
    .text =
        White, who moves first. Gévay and Danner solved the game by computer, and Merels can solve it too. Starting
        on a corner of the middle square, White wins by the 25th move; on any other corner, by the 35th. A first
        piece anywhere else only draws.

        Nobody can remember it all, so between people the game is wide open. Nine Men’s Morris, by contrast, is a
        draw with best play.
