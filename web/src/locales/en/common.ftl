## The game's words. Morabaraba has its own, in morabaraba.ftl.

-piece = piece
-pieces = pieces
-Pieces = Pieces
-take = take
-Take = Take
-takes = takes
-took = took
-taken = taken
-capture = capture
-captures = captures
white = White
black = Black

## The frame

app-name = Merels
screen-play = Play
screen-learn = Learn
screen-puzzles = Puzzles
screen-guide = Guide
screen-games = Games
screen-analysis = Analysis
screen-editor = Set up
menu = Menu
close = Close
dismiss = Dismiss
copy = Copy
    .what = Copy: { $what }
    .done = Copied
    .failed = Selected: copy it with your keyboard or a long press
settings = Settings
theme = Appearance
    .system = Automatic
    .light = Light
    .dark = Dark
sound = Sounds
motion = Animations
keyboard-help =
    With a keyboard: Tab to the board, move with the arrow keys and press Enter. Or type a move,
    such as d6 or d6-d7. Away from the board, ← and → step through the game.

## Trouble

trouble-storage = This browser is not saving your games. You can play on, but a reload will lose them.
trouble-unreachable = Merels cannot be reached. Check your connection or, if you started it yourself, that it is still running.
trouble-failed = That did not work: { $cause }
trouble-other-tab = This game was changed in another tab, and is shown as it stands there.
trouble-unsolved = the Perfect level needs solved tables for these rules, which “merels solve” makes.
trouble-address-vs = The address asks for “{ $vs }” as the opponent, which must be “computer” or “friend”.
trouble-address-level = The address asks for level “{ $level }”, but the levels are 1 to 8.
analyse = Analyse
