screen-online = Online game
online-title = Your turn · Merels
online-time = { $minutes } min + { $increment } s
online-untimed = No clock
online-score = Score { $near }–{ $far }
online-watchers = { $count } watching
online-free-seat = Free seat
online-here = connected
online-away = away

## Screens with no game

online-connecting = Connecting…
    .about = The game opens as soon as the server answers.
online-seeking = Looking for an opponent…
    .about = The game starts when someone on this server asks for the same rules and clock. Keep this page open.
online-replaced = You are waiting in another tab
    .about = The game will start there, so this tab can be closed.
online-no-game = There is no such game
    .about = Check that the link is whole. A game that nobody joins is dropped after a week.
online-no-server = Online play needs a server
    .about = This copy of Merels runs on your device alone. Open the link that your friend sent, as it is.
online-cancel = Cancel
online-leave = Back to the board

## The status line

online-waiting = Waiting for your friend
    .move = Send them the link. You may make the first move meanwhile.
    .later = You may leave, and find this game under Games.
online-awaited = Waiting for { $name } to come back
    .about = The clocks start when they do. Until then you may call the game off.
online-to-move = { $name } is to move
online-reconnecting = Reconnecting…
    .safe = The game is kept on the server.
    .move = Your move is sent as soon as the connection is back.
    .resign = Your resignation is sent as soon as the connection is back.
    .order = What you asked is sent as soon as the connection is back.
online-unsent = What you last did in that game has not reached the server. Open the game again to send it.
online-missed =
    .move = Your move { $move } did not arrive in time, so it was not played.
    .resign = The game ended before your resignation arrived.
    .abort = The game had begun before that arrived, so it was not called off.
    .claim = The game had moved on before your claim arrived.
    .offer = The game had moved on before that arrived, so nothing was offered or accepted.
online-offer =
    .answer = The game goes on meanwhile, and a move declines.
    .draw = { $who ->
        [you] You have offered a draw.
       *[other] { $name } offers a draw.
    }
    .takeback = { $who ->
        [you] You have asked to take your move back.
       *[other] { $name } asks to take a move back.
    }
    .rematch = { $who ->
        [you] You have offered a rematch.
       *[other] { $name } offers a rematch, with colours swapped.
    }
online-refused =
    .not-now = That cannot be done at this point of the game.
    .already-offered = You have asked that already.
    .not-saved = The server could not save that, so it has not happened. Its disk may be full. Try again in a moment.
    .too-fast = The server has had too much from your network. Wait a moment.
    .crowded = The server has no room for another connection just now.

## Buttons

online-invite = Invitation
    .local = This address works on this computer alone. For others to join, start Merels with “merels serve --host 0.0.0.0” and open the address that it prints.
    .code = The invitation as a QR code
    .share = Send to a friend
online-join = Join this game
online-accept = Accept
online-decline = Decline
online-takeback = Take back
online-abort = Call off
online-resign = Your opponent will win.
online-claim = Claim win
    .soon = Claim in { $seconds }
online-next = Next game
online-rename = Name
    .save = Save

## The list of games

online-games = Online
    .others = On this device
    .delete = You will give up your seat in it. Its link will still show the game.
online-against = Against { $name }
    .unnamed = As { $side }
online-standing =
    .your-turn = Your turn
    .their-turn = Their turn
    .unjoined = Not joined yet
