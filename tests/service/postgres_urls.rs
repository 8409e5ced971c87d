//! PostgreSQL URLs and variables as people have them.

use std::os::unix::fs::PermissionsExt;

use tokio::net::{TcpListener, TcpStream};
use tokio_util::sync::CancellationToken;

use crate::harness::*;

type Variables<'a> = &'a [(&'a str, &'a str)];

async fn serve(url: &str, variables: Variables<'_>) -> Node {
    let flags = ["--store", url, "--log-level", "trace"];
    let node = patiently(Node::launch(command(BINARY).args(flags).envs(variables.iter().copied()))).await;
    node.create("", classic()).await;
    assert!(!node.log().contains("hunter"), "{}", node.log());
    node
}

/// Checks that a node does not start, and that it shows no password.
async fn refused(url: &str, variables: Variables<'_>, cause: &str) {
    let mut command = command(BINARY);
    command.args(["--store", url, "--listen", "127.0.0.1:0"]).envs(variables.iter().copied()).kill_on_drop(true);
    let output = patiently(command.output()).await.unwrap();
    let error = String::from_utf8(output.stderr).unwrap();
    let is_right = !output.status.success() && error.lines().count() == 1 && error.contains(cause);
    assert!(is_right && !error.contains("hunter"), "{url} with {variables:?} gave: {error}");
}

/// The system completes connections to it, and then nothing is said.
async fn silent_host() -> (TcpListener, String) {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let address = listener.local_addr().unwrap().to_string();
    (listener, address)
}

/// Also returns its certificate, which is for `localhost`.
fn database_with_tls(settings: &str, hba: &str) -> (Database, String) {
    let made = rcgen::generate_simple_self_signed(["localhost".into()]).unwrap();
    let files =
        [("server.crt", &*made.cert.pem()), ("server.key", &*made.signing_key.serialize_pem()), ("pg_hba.conf", hba)];
    (Database::start(&format!("ssl = on\n{settings}"), &files), made.cert.pem())
}

/// The distinct values of `column` among the sessions of the application.
async fn sessions(database: &Database, application: &str, column: &str) -> Vec<String> {
    let query = format!(
        "SELECT DISTINCT ({column})::text FROM pg_stat_activity JOIN pg_stat_ssl USING (pid) WHERE application_name = $1"
    );
    let rows = connect(&database.url()).await.query(&query, &[&application]).await.unwrap();
    rows.iter().map(|row| row.get(0)).collect()
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn hosts_that_are_silent_or_read_only_are_passed_over() {
    let database = Database::start("", &[]);
    let standby = Database::start("", &[("standby.signal", "")]);
    let (_listener, silent) = silent_host().await;
    let [writable, read_only] = [&database, &standby].map(|database| format!("127.0.0.1:{}", database.port));
    let url = |hosts: &[&str], query: &str| format!("postgres://postgres:hunter2@{}/postgres?{query}", hosts.join(","));
    serve(&url(&[&silent, &writable], ""), &[]).await;
    serve(&url(&[&silent, &silent, &silent, &silent, &silent, &writable], "sslmode=disable"), &[]).await;
    serve(&url(&[&read_only, &writable], ""), &[]).await;
    serve(&url(&[&read_only, &writable], "target_session_attrs=primary&load_balance_hosts=random"), &[]).await;
    let in_query = format!("host=127.0.0.1&port={}&host=127.0.0.1&port={}", standby.port, database.port);
    serve(&url(&[], &in_query), &[]).await;

    refused(&url(&[&read_only], "target_session_attrs=read-write"), &[], "read-only, as a standby is").await;
    let each =
        format!("{read_only}: the database is read-only, as a standby is; {silent}: the database did not answer");
    refused(&url(&[&silent, &read_only], ""), &[], &each).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_node_moves_to_the_second_host_when_the_first_falls_silent() {
    let database = Database::start("", &[]);
    let (listener, first) = silent_host().await;
    let second = format!("127.0.0.1:{}", database.port);
    let fail = CancellationToken::new();
    let relay = async |mut client: TcpStream, to: String, fail: CancellationToken| {
        let mut server = TcpStream::connect(to).await.unwrap();
        fail.run_until_cancelled(tokio::io::copy_bidirectional(&mut client, &mut server)).await;
        // Neither end is told.
        if fail.is_cancelled() {
            std::future::pending::<()>().await;
        }
    };
    let relay_all = async {
        loop {
            tokio::spawn(relay(listener.accept().await.unwrap().0, second.clone(), fail.clone()));
        }
    };
    let test = async {
        let node = serve(&format!("postgres://postgres@{first},{second}/postgres"), &[]).await;
        node.create("g", classic()).await;
        fail.cancel();
        assert_eq!(eventually(async || node.roll_as("g", "r").await.ok()).await.version, 2);
        assert!(node.log().contains(&format!("connected to another host of the database host={second}")));
    };
    tokio::select! {
        () = relay_all => {}
        () = test => {}
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_node_leaves_a_host_that_turns_read_only() {
    let database = Database::start("", &[]);
    let node = serve(&format!("{}/postgres?target_session_attrs=read-write", database.url()), &[]).await;
    let admin = connect(&database.url()).await;
    let set_read_only = async |value| {
        admin.batch_execute(&format!("ALTER SYSTEM SET default_transaction_read_only = {value}")).await.unwrap();
        admin.batch_execute("SELECT pg_reload_conf()").await.unwrap();
    };
    set_read_only("on").await;
    until(async || node.log().contains("read-only, as a standby is")).await;
    set_read_only("off").await;
    eventually(async || node.try_create(json!({"spec": classic()})).await.ok()).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn variables_fill_in_what_the_url_leaves_out() {
    let (database, certificate) = database_with_tls("", "host all all 127.0.0.1/32 trust");
    let scratch = Store::sqlite();
    let root = scratch.file("root.crt", certificate);
    let port = database.port.to_string();
    connect(&database.url()).await.batch_execute("CREATE DATABASE games").await.unwrap();
    let variables = [
        ("PGHOST", "localhost"),
        ("PGHOSTADDR", "127.0.0.1"),
        ("PGPORT", &port),
        ("PGUSER", "postgres"),
        ("PGDATABASE", "games"),
        ("PGAPPNAME", "it's \\ ours"),
        ("PGSSLMODE", "verify-full"),
        ("PGSSLROOTCERT", &root),
        ("PGSSLMAXPROTOCOLVERSION", "TLSv1.2"),
        ("PGSSLCERT", &format!("{root}.absent")),
        ("PGPASSFILE", &format!("{root}.absent")),
        ("PGCLIENTENCODING", "LATIN1"),
        ("PGSERVICE", ""),
    ];
    let _node = serve("postgres://", &variables).await;
    assert_eq!(sessions(&database, "it's \\ ours", "datname || ' ' || version").await, ["games TLSv1.2"]);

    let url = format!("{}/postgres", database.url());
    refused(&url, &[("PGSSLMODE", "verify-full")], "no trusted certificate has signed it").await;
    refused(&url, &[("PGSSLMODE", "verify-full"), ("PGSSLROOTCERT", &root)], "not valid for name").await;
    let absent = format!("{root}.absent");
    refused(&url, &[("PGSSLMODE", "verify-full"), ("PGSSLROOTCERT", &absent)], "cannot read sslrootcert").await;
    refused(&url, &[("PGSSLMODE", "require"), ("PGSSLROOTCERT", "system")], "need sslmode=verify-full").await;
    for roots in ["system", &absent] {
        serve(&format!("{url}?sslmode=require"), &[("PGSSLROOTCERT", roots)]).await;
    }
    refused(&url, &[("PGCHANNELBINDING", "require")], "channel binding").await;
    let overruled = [("PGSSLMODE", "verify-full"), ("PGPORT", "none"), ("PGUSER", "nobody"), ("PGDATABASE", "games")];
    let _node = serve(&format!("{url}?sslmode=disable&application_name=plain"), &overruled).await;
    assert_eq!(sessions(&database, "plain", "datname || ' ' || ssl").await, ["postgres false"]);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn tls_is_required_of_every_server_but_one_on_a_unix_socket() {
    let sockets = tempfile::tempdir().unwrap();
    std::fs::set_permissions(&sockets, std::fs::Permissions::from_mode(0o777)).unwrap();
    let directory = sockets.path().to_str().unwrap();
    let database = Database::start(&format!("unix_socket_directories = '{directory}'"), &[]);
    let port = database.port;
    let url = format!("{}/postgres", database.url());
    for variable in [("PGSSLMODE", "verify-full"), ("PGSSLMODE", "require"), ("PGREQUIRESSL", "1")] {
        refused(&url, &[variable], "server does not support TLS").await;
    }
    refused(&format!("{url}?ssl=true"), &[("PGSSLMODE", "disable")], "server does not support TLS").await;

    let encoded = directory.replace('/', "%2F");
    serve(&format!("postgres://postgres@{encoded}:{port}/postgres?sslmode=require"), &[]).await;
    serve(&format!("postgres://postgres@/postgres?host={directory}&port={port}"), &[("PGSSLMODE", "verify-ca")]).await;
    serve(&format!("postgres://postgres@127.0.0.1:{port},{encoded}:{port}/postgres?sslmode=require"), &[]).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn prefer_falls_back_to_the_clear_and_says_so() {
    let (refuses_tls, _) = database_with_tls("", "hostnossl all all 127.0.0.1/32 trust");
    let no_shared_cipher = "ssl_max_protocol_version = 'TLSv1.2'\nssl_ciphers = 'ECDHE-ECDSA-AES128-SHA'";
    let (fails_handshake, _) = database_with_tls(no_shared_cipher, "host all all 127.0.0.1/32 trust");
    for (database, cause) in [(&refuses_tls, "no pg_hba.conf entry"), (&fails_handshake, "HandshakeFailure")] {
        let url = format!("{}/postgres", database.url());
        for query in ["", "?sslmode=prefer", "?sslmode=allow"] {
            let log = serve(&format!("{url}{query}"), &[]).await.log();
            assert!(log.contains("not encrypted") && log.contains(cause), "{log}");
        }
        refused(&format!("{url}?sslmode=require"), &[], cause).await;
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn the_password_comes_from_the_url_the_variable_or_a_passfile() {
    let hba = "host all postgres 127.0.0.1/32 trust\nhostssl all ann 127.0.0.1/32 scram-sha-256";
    let (database, _) = database_with_tls("", hba);
    let admin = connect(&database.url()).await;
    admin.batch_execute(r"CREATE ROLE ann LOGIN SUPERUSER PASSWORD 'hunter:\2'").await.unwrap();
    let scratch = Store::sqlite();
    let home = ("HOME", scratch.directory().to_str().unwrap());
    let port = database.port;
    let url = format!("postgres://ann@127.0.0.1:{port}/postgres?channel_binding=require");
    refused(&url, &[home], "needs a password").await;
    refused(&format!("{url}&passfile={}/absent", home.1), &[], "cannot read passfile").await;
    refused(&url, &[("PGPASSWORD", "hunter3")], "/postgres: password authentication failed").await;
    serve(&url, &[("PGPASSWORD", r"hunter:\2")]).await;
    serve(&url.replace("ann@", "ann:hunter%3A%5C2@"), &[("PGPASSWORD", "hunter3")]).await;

    let lines =
        format!("# ours\n\n*:*:*:bob:hunter3\n*:1:*:*:hunter3\n127.0.0.1:{port}:*:ann:hunter\\:\\\\2\n*:*:*:*:x\n");
    let passfile = scratch.file("passwords", format!("\u{feff}{}", lines.replace('\n', "\r\n")));
    serve(&format!("{url}&passfile={passfile}"), &[home]).await;
    serve(&url, &[home, ("PGPASSFILE", &passfile)]).await;
    scratch.file(".pgpass", lines);
    serve(&url, &[home]).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn harmless_parameters_are_taken() {
    let database = Database::start("", &[]);
    let query = "gssencmode=disable&client_encoding=utf8&target_session_attrs=any&sslcompression=0&sslsni=1&\
                 krbsrvname=postgres&keepalives=1&keepalives_idle=10&keepalives_count=3&connect_timeout=10&\
                 fallback_application_name=ours&options=-c%20work_mem%3D8MB&sslcrl=&ssl_min_protocol_version=TLSv1.2";
    let _node = serve(&format!("postgres://postgres@127.0.0.1/postgres?port={}&{query}", database.port), &[]).await;
    assert_eq!(sessions(&database, "ours", "usename").await, ["postgres"]);
}

#[tokio::test]
async fn what_is_not_supported_is_refused_by_name() {
    let (_listener, host) = silent_host().await;
    let url = format!("postgres://ann:hunter2@{host}/games");
    for (rest, cause) in [
        ("?gssencmode=require", "gssencmode is not supported; use one of: disable, prefer"),
        (
            "?target_session_attrs=standby",
            "target_session_attrs is not supported; use one of: any, read-write, primary",
        ),
        ("?client_encoding=LATIN1", "client_encoding is not supported"),
        ("?sslpassword=hunter3", "sslpassword is not supported"),
        ("?sslcrl=root.crl", "sslcrl is not supported"),
        ("?service=games", "service is not supported"),
        ("?sslmode=", "sslmode is not supported"),
        ("?connect_timeout=soon", "connect_timeout in the store's URL has an invalid value"),
        ("?sslkey=client.key", "sslkey needs a certificate in sslcert"),
        ("?port=1,2", "one for each host"),
        ("?sslmod=require", "unknown parameter sslmod"),
    ] {
        refused(&format!("{url}{rest}"), &[], cause).await;
    }
    for (name, value) in [("PGSSLMODE", "on"), ("PGGSSENCMODE", "require"), ("PGSSLCRL", "a"), ("PGSERVICE", "a")] {
        refused(&url, &[(name, value)], &format!("{name} is not supported")).await;
    }
    refused("postgres:///games", &[], "names no host").await;
}

#[tokio::test]
async fn a_mistyped_url_does_not_show_its_password() {
    let (_listener, host) = silent_host().await;
    for (url, cause) in [
        (format!("postgres://ann@{host}/games?password=a&hunter=2"), "percent-encode"),
        (format!("postgres://ann@{host}/games&password=hunter2"), "percent-encode"),
        (format!("postgres://{host}/games?user=ann;password=hunter2"), "percent-encode"),
        (format!("postgres://ann:a@{host}?hunter=2@{host}/games"), "percent-encode"),
        (format!("postgres://ann:a@hunter2@{host}/games"), "percent-encode"),
        ("postgres://127.0.0.1:hunter2/games".into(), "port in the store's URL has an invalid value"),
    ] {
        refused(&url, &[], cause).await;
    }
}
