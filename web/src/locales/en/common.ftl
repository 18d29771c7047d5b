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

## Keeping progress

keep = This browser may clear your progress.
    .open = Keep it safe
    .decline = Not needed
    .title = Keep your progress
    .why = Your games and progress are kept in this browser alone, and it has not promised to keep them. Safari clears them after a week without a visit. A backup holds them all, and Restore, under Games, brings them back.
    .installed = Installing Merels also protects them.
    .by-hand = Installing Merels also protects them: choose Add to Home Screen or Install in the browser’s menu. On an iPhone or iPad the installed app starts empty, so restore a backup there.
    .backup = Save a backup
    .install = Install

## Trouble

trouble-storage = This browser is not saving your games. You can play on, but a reload will lose them.
outage =
    .silence = Merels cannot be reached, and the page keeps trying. Check your connection or, if you started Merels yourself, that it is still running.
    .busy = The server is busy, and the page keeps trying.
    .other = Something else answered in place of Merels, with status { $status }. It may be a proxy or a network’s sign-in page. The page keeps trying.
trouble-move-lost = Your move { $move } did not arrive in time, so it was not played.
trouble-failed = That did not work: { $cause }
trouble-other-tab = This game was changed in another tab, and is shown as it stands there.
trouble-unsolved = the Perfect level needs solved tables for these rules, which “merels solve” makes.
trouble-address-vs = The address asks for “{ $vs }” as the opponent, which must be “computer” or “friend”.
trouble-address-level = The address asks for level “{ $level }”, but the levels are 1 to 8.
analyse = Analyse
