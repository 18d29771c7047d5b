//! The signals that would otherwise end the program in the middle of writing games.

use std::io;

use tokio::signal;

/// Completes on Ctrl-C, or when the system asks the program to end, at any time after this call.
pub fn stop() -> io::Result<impl Future<Output = ()>> {
    #[cfg(unix)]
    let (mut interrupted, mut asked) = {
        use signal::unix::{SignalKind, signal};
        // With this one caught, a write past the limit on a file's size fails as on a full disk.
        drop(signal(libc::SIGXFSZ.into())?);
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?)
    };
    #[cfg(windows)]
    let (mut interrupted, mut asked) = (signal::windows::ctrl_c()?, signal::windows::ctrl_close()?);
    Ok(async move {
        tokio::select! {
            _ = interrupted.recv() => {}
            _ = asked.recv() => {}
        }
    })
}
