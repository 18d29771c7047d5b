//! Where a PostgreSQL database is, and connecting to it. Nothing here ever prints the address, which may hold a password.

use std::{env, future, str::FromStr, time::Duration};

use rustls::{ClientConfig, RootCertStore, crypto::ring};
use tokio::{sync::mpsc, time::timeout};
use tokio_postgres::{AsyncMessage, Client, Config, Notification, config::SslMode};
use tokio_postgres_rustls::MakeRustlsConnect;

use crate::database::DatabaseError;

const CONNECT_TIME: Duration = Duration::from_secs(3);
/// A process that stalls in a transaction is dropped, so that it holds up no other. Every query has an index, which a
/// plan that was made while its table was small would pass over.
const SETTINGS: &str =
    "SET idle_in_transaction_session_timeout = '3s'; SET enable_seqscan = off; SET jit = off";

/// The address of a PostgreSQL database.
#[derive(Clone)]
pub struct PostgresUrl {
    config: Config,
    tls: MakeRustlsConnect,
    /// Tells this process's own commits from those of the others.
    pub(crate) sender: i64,
}

impl FromStr for PostgresUrl {
    type Err = DatabaseError;

    fn from_str(url: &str) -> Result<PostgresUrl, DatabaseError> {
        let is_url = url.starts_with("postgres://") || url.starts_with("postgresql://");
        let mut config = Config::from_str(url).ok().filter(|_| is_url).ok_or(DatabaseError::BadUrl)?;
        if let (None, Ok(password)) = (config.get_password(), env::var("PGPASSWORD")) {
            config.password(password);
        }
        config.application_name("merels");
        Ok(PostgresUrl { config, tls: tls(), sender: rand::random() })
    }
}

impl PostgresUrl {
    /// A connection that runs on the current runtime, and what it is notified of. That ends when the connection does.
    pub(super) async fn connect(
        &self,
    ) -> Result<(Client, mpsc::UnboundedReceiver<Notification>), DatabaseError> {
        let tls = self.tls.clone();
        let connecting = async {
            let (client, mut connection) = match self.config.connect(tls.clone()).await {
                // This is what `sslmode=prefer` means, for a server whose certificate cannot be verified.
                Err(error)
                    if self.config.get_ssl_mode() == SslMode::Prefer && error.as_db_error().is_none() =>
                {
                    self.config.clone().ssl_mode(SslMode::Disable).connect(tls).await
                }
                connected => connected,
            }?;
            let (heard, notifications) = mpsc::unbounded_channel();
            tokio::spawn(async move {
                loop {
                    let next = future::poll_fn(|context| connection.poll_message(context));
                    match tokio::select! { message = next => message, () = heard.closed() => None } {
                        Some(Ok(AsyncMessage::Notification(notification))) => drop(heard.send(notification)),
                        Some(Ok(_)) => {}
                        _ => return,
                    }
                }
            });
            client.batch_execute(SETTINGS).await.map(|()| (client, notifications))
        };
        within(CONNECT_TIME, connecting).await
    }
}

/// Trusts this machine's authorities, or those in `SSL_CERT_FILE`.
#[expect(
    deprecated,
    reason = "ring has no post-quantum key exchange, but builds anywhere with only a C compiler"
)]
fn tls() -> MakeRustlsConnect {
    let mut roots = RootCertStore::empty();
    roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
    let config = ClientConfig::builder_with_provider(ring::default_provider().into())
        .with_safe_default_protocol_versions();
    MakeRustlsConnect::new(
        config.expect("ring has the usual versions").with_root_certificates(roots).with_no_client_auth(),
    )
}

pub(super) async fn within<T>(
    patience: Duration,
    work: impl Future<Output = Result<T, tokio_postgres::Error>>,
) -> Result<T, DatabaseError> {
    Ok(timeout(patience, work).await.map_err(|_| DatabaseError::Silent)??)
}
