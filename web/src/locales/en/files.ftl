file-too-large = “{ $name }” is larger than the { $most } MB that can be opened here.

## Backups

backup = Backup
    .about = Your games, analysis, progress and settings live in this browser alone. One file keeps them all, or takes them to another device.
    .save = Save a backup
restore = Restore
    .ask = Restore this backup?
    .text = It holds { $games ->
            [one] one game
           *[other] { $games } games
        } and { $studies ->
            [one] one analysis
           *[other] { $studies } analyses
        }. They and its progress join what is here, and nothing here is lost. Its settings replace those here.
    .done = The backup is restored.
    .doubled = The backup is restored. { $count ->
            [one] One game or analysis had changed in both places, so both copies are kept.
           *[other] { $count } games or analyses had changed in both places, so both copies of each are kept.
        }
    .no = Cancel
backup-foreign = this file is not a Merels backup. To bring in a game, open it on the analysis board.
backup-damaged = this backup is damaged, so nothing was restored.
backup-newer = this backup was made by a newer Merels. Reload the page to update, and try again.
backup-no-storage = this browser’s storage cannot be used.
