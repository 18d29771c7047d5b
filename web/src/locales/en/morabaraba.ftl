## In Morabaraba these replace the words at the top of common.ftl.

-piece = cow
-pieces = cows
-Pieces = Cows
-take = shoot
-Take = Shoot
-takes = shoots
-took = shot
-taken = shot
-capture = shot
-captures = shots
# The first player, who has the dark cows.
white = Dark
black = Light
