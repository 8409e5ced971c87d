//! Certificates as people make them.

use std::path::Path;

use rcgen::{BasicConstraints, CertificateParams, DnType, IsCa, KeyPair};

use crate::harness::*;

/// The three recipes of "Creating Certificates" in PostgreSQL's manual, and what can go wrong with them. Every
/// server's certificate has the key `server.key`.
const RECIPES: &str = r#"
    set -e
    request() { openssl req -new -nodes -text -out $1.csr -keyout $1.key -subj "/CN=$2"; }
    sign() { # the request, the issuer, the result, and then options
        from=$1 by=$2 to=$3; shift 3
        openssl x509 -req -in $from.csr -text -days 365 -CA $by.crt -CAkey $by.key -CAcreateserial -out $to.crt "$@"
    }
    extensions() { printf '%s\n' "$@" > extensions; }
    authority='basicConstraints=critical,CA:true'

    openssl req -new -x509 -days 365 -nodes -text -out self-signed.crt -keyout server.key -subj /CN=localhost
    openssl req -new -key server.key -out server.csr -subj /CN=localhost

    extensions $authority subjectKeyIdentifier=hash
    for root in root impostor; do
        request $root root.example
        openssl x509 -req -in $root.csr -text -days 3650 -extfile extensions -signkey $root.key -out $root.crt
    done
    sign server root version-1

    # Each of these has the extensions that follow its name.
    leaf() { name=$1 by=$2; shift 2; extensions "$@"; sign server $by $name -extfile extensions; }
    issuer() { name=$1; shift; extensions "$@"; sign intermediate root issuer -extfile extensions $days; cat leaf.crt issuer.crt > $name.crt; }
    root() { name=$1; shift; extensions "$@"; openssl x509 -req -in root.csr -extfile extensions -signkey root.key -out $name.crt $days; }

    request intermediate intermediate.example
    sign intermediate root intermediate -extfile extensions
    sign server root marked-authority -extfile extensions
    openssl x509 -req -in server.csr -days -1 -extfile extensions -signkey server.key -out expired-self-signed.crt
    sign server intermediate leaf
    issuer version-1-chain $authority

    leaf leaf intermediate subjectAltName=DNS:localhost
    sign server root expired -extfile extensions -days -1
    issuer chain $authority
    issuer leaf-issuer basicConstraints=CA:false
    issuer unfit-issuer $authority keyUsage=digitalSignature
    sign intermediate root issuer
    cat leaf.crt issuer.crt > version-1-issuer.crt
    root short-root $authority,pathlen:0
    root leaf-root basicConstraints=CA:false
    root unmarked-root subjectKeyIdentifier=hash
    root unfit-root $authority keyUsage=digitalSignature
    root root-for-clients $authority extendedKeyUsage=clientAuth
    root constrained-root $authority 'nameConstraints=permitted;DNS:example.com'
    days='-days -1'
    issuer expired-issuer $authority
    root expired-root $authority

    leaf named root subjectAltName=DNS:localhost
    leaf common-name root subjectKeyIdentifier=hash
    leaf for-clients root extendedKeyUsage=clientAuth
    leaf unknown-extension root 1.2.3.4=critical,ASN1:NULL
    leaf other-name root subjectAltName=DNS:db.example
    openssl req -new -key server.key -out wildcard.csr -subj '/CN=*.db.example'
    extensions subjectKeyIdentifier=hash
    sign wildcard root wildcard -extfile extensions
"#;

const CLIENT_RECIPE: &str = r#"
    request ann ann
    sign ann root ann
    sign ann impostor stranger
    openssl pkey -in ann.key -aes256 -passout pass:secret -out encrypted.key
    openssl rsa -in ann.key -traditional -out traditional.key
    cat ann.crt ann.key > both.pem
"#;

/// A database that can show any of the certificates of a script.
struct Bench {
    database: Database,
    scratch: Store,
}

impl Bench {
    async fn new(script: &str, settings: &str, hba: &str) -> Self {
        let scratch = Store::sqlite();
        let made = command("sh").args(["-c", script]).current_dir(scratch.directory()).output().await.unwrap();
        assert!(made.status.success(), "{}", String::from_utf8_lossy(&made.stderr));
        let read = |entry: std::io::Result<std::fs::DirEntry>| {
            let entry = entry.unwrap();
            (entry.file_name().into_string().unwrap(), std::fs::read_to_string(entry.path()).unwrap())
        };
        let files = Vec::from_iter(scratch.directory().read_dir().unwrap().map(read));
        let files = Vec::from_iter(files.iter().map(|(name, text)| (&**name, &**text)).chain([("pg_hba.conf", hba)]));
        let settings = format!("ssl = on\nssl_cert_file = 'self-signed.crt'\n{settings}");
        Self { database: Database::start(&settings, &files), scratch }
    }

    async fn show(&self, certificate: &str) {
        let setting = format!("ALTER SYSTEM SET ssl_cert_file = '{certificate}.crt'");
        connect(&self.database.url()).await.batch_execute(&setting).await.unwrap();
        self.database.crash();
        self.database.resume();
    }

    fn path(&self, name: &str) -> String {
        self.scratch.directory().join(name).to_str().unwrap().into()
    }

    /// `host` is only the name that is checked.
    fn url(&self, host: &str, mode: &str, root: &str) -> String {
        let root = if root == "system" { root.into() } else { self.path(&format!("{root}.crt")) };
        let port = self.database.port;
        format!("postgres://postgres@{host}:{port}/postgres?hostaddr=127.0.0.1&sslmode={mode}&sslrootcert={root}")
    }
}

const REMEDIES: &str = "put the server's own certificate in sslrootcert, or reissue it";
const ANYONE: &str = "host all all 127.0.0.1/32 trust";

fn psql_connects(url: &str) -> bool {
    Database::program("psql").args(["--no-password", "--command=SELECT", url]).output().unwrap().status.success()
}

async fn accepted(url: &str) {
    let node = Node::start(&["--store", url]).await;
    node.create("", classic()).await;
    assert!(!node.log().contains("not encrypted"), "{}", node.log());
}

async fn refused(url: &str, cause: &str) {
    snakepit(&["--store", url]).await.fails_with(cause);
}

#[tokio::test]
#[ignore = "needs PostgreSQL and openssl"]
async fn a_certificate_is_accepted_for_its_own_name_by_its_authority_or_by_itself() {
    let bench = Bench::new(RECIPES, "", ANYONE).await;
    for (certificate, root) in [
        ("self-signed", "self-signed"),
        ("version-1", "version-1"),
        ("marked-authority", "marked-authority"),
        ("chain", "root"),
        ("common-name", "root"),
    ] {
        bench.show(certificate).await;
        accepted(&format!("{}/postgres", bench.database.url())).await;
        accepted(&bench.url("127.0.0.1", "verify-ca", root)).await;
        accepted(&bench.url("LocalHost", "verify-full", root)).await;
        accepted(&(bench.url("localhost", "verify-full", root) + "&ssl_max_protocol_version=TLSv1.2")).await;
        refused(&bench.url("127.0.0.1", "verify-full", root), "not valid for name").await;
        refused(&bench.url("localhost", "verify-full", "system"), REMEDIES).await;
        for mode in ["require", "verify-ca", "verify-full"] {
            refused(&bench.url("localhost", mode, "impostor"), REMEDIES).await;
        }
    }

    bench.show("wildcard").await;
    accepted(&bench.url("one.db.example", "verify-full", "root")).await;
    for host in ["db.example", "two.one.db.example", "one.db.example.com"] {
        refused(&bench.url(host, "verify-full", "root"), "not valid for name").await;
    }
    bench.show("other-name").await;
    accepted(&bench.url("db.example", "verify-full", "root")).await;
    refused(&bench.url("localhost", "verify-full", "root"), "not valid for name").await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL and openssl"]
async fn a_faulty_chain_is_refused_as_psql_refuses_it() {
    let bench = Bench::new(RECIPES, "", ANYONE).await;
    for (certificate, root, cause) in [
        ("expired", "root", "certificate expired"),
        ("expired-self-signed", "expired-self-signed", "certificate expired"),
        ("expired-issuer", "root", REMEDIES),
        ("leaf", "root", "have the server send any intermediate"),
        ("version-1-issuer", "root", REMEDIES),
        ("leaf-issuer", "root", REMEDIES),
        ("unfit-issuer", "root", REMEDIES),
        ("chain", "short-root", REMEDIES),
        ("named", "expired-root", REMEDIES),
        ("named", "leaf-root", REMEDIES),
        ("named", "unmarked-root", REMEDIES),
        ("named", "unfit-root", REMEDIES),
        ("named", "root-for-clients", REMEDIES),
        ("named", "constrained-root", "NameConstraintViolation"),
        ("for-clients", "root", "lacks serverAuth"),
        ("unknown-extension", "root", "UnsupportedCriticalExtension"),
    ] {
        bench.show(certificate).await;
        for mode in ["verify-ca", "verify-full"] {
            let url = bench.url("localhost", mode, root);
            assert!(!psql_connects(&url), "{certificate}");
            refused(&url, cause).await;
        }
    }
    // Only rustls checks chains, and it takes fewer than psql does.
    for certificate in ["version-1", "version-1-chain", "marked-authority"] {
        bench.show(certificate).await;
        refused(&bench.url("localhost", "verify-ca", "root"), REMEDIES).await;
    }
    bench.show("common-name").await;
    refused(&bench.url("localhost", "verify-full", "constrained-root"), REMEDIES).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL and openssl"]
async fn a_node_logs_in_with_a_client_certificate_and_picks_up_its_renewal() {
    let hba = "host all postgres 127.0.0.1/32 trust\nhostssl all ann 127.0.0.1/32 cert";
    let bench = Bench::new(&format!("{RECIPES}{CLIENT_RECIPE}"), "ssl_ca_file = 'root.crt'", hba).await;
    connect(&bench.database.url()).await.batch_execute("CREATE ROLE ann LOGIN SUPERUSER").await.unwrap();
    let anonymous = bench.url("localhost", "verify-full", "self-signed").replace("postgres@", "ann@");
    let url = |certificate, key| format!("{anonymous}&sslcert={}&sslkey={}", bench.path(certificate), bench.path(key));
    accepted(&url("ann.crt", "ann.key")).await;
    accepted(&url("ann.crt", "traditional.key")).await;
    let variable = ("PGSSLCERT", bench.path("both.pem"));
    Node::launch(command(BINARY).args(["--store", &anonymous]).envs([variable])).await.create("", classic()).await;

    refused(&anonymous, "requires a valid client certificate").await;
    refused(&(url("ann.crt", "ann.key") + "&sslcertmode=disable"), "requires a valid client certificate").await;
    refused(&url("ann.crt", "server.key"), "sslcert and sslkey do not fit").await;
    refused(&url("ann.crt", "encrypted.key"), "sslkey is encrypted").await;
    refused(&url("ann.key", "ann.key"), "sslcert holds no PEM certificate").await;
    refused(&url("absent.crt", "ann.key"), "cannot read sslcert").await;
    refused(&format!("{anonymous}&sslcert={}", bench.path("ann.crt")), "name the key's file in sslkey").await;

    let install = |name: &str| {
        let text = std::fs::read_to_string(bench.path(name)).unwrap();
        bench.scratch.file("current.crt", format!("\u{feff}{}", text.replace('\n', "\r\n")))
    };
    install("ann.crt");
    let node = Node::start(&["--store", &url("current.crt", "ann.key")]).await;
    install("stranger.crt");
    bench.show("self-signed").await;
    until(async || !node.is_serving().await).await;
    install("ann.crt");
    until(async || node.is_serving().await).await;
}

/// As `openssl req -x509` makes it: marked as an authority, and with no subjectAltName. Returns the two files.
fn self_signed(directory: &Path, name: &str, last_year: i32) -> [String; 2] {
    let mut fields = CertificateParams::default();
    fields.distinguished_name.push(DnType::CommonName, name);
    fields.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
    fields.not_after = rcgen::date_time_ymd(last_year, 1, 1);
    let key = KeyPair::generate().unwrap();
    [fields.self_signed(&key).unwrap().pem(), key.serialize_pem()].map(|text| {
        let path = directory.join(format!("{}.pem", rand::random::<u64>()));
        std::fs::write(&path, text).unwrap();
        path.to_str().unwrap().into()
    })
}

#[tokio::test]
async fn client_commands_trust_a_self_signed_authority_for_its_own_name_and_time() {
    let scratch = Store::sqlite();
    let [other, _] = self_signed(scratch.directory(), "127.0.0.1", 4000);
    for (name, last_year, outcome) in [
        ("127.0.0.1", 4000, "GAME_NOT_FOUND"),
        ("localhost", 4000, r#"only valid for "localhost""#),
        ("127.0.0.1", 2001, "certificate expired"),
    ] {
        let [certificate, key] = self_signed(scratch.directory(), name, last_year);
        let node = Node::start(&["--store", "memory", "--tls-cert", &certificate, "--tls-key", &key]).await;
        let server = format!("https://{}", node.address);
        let export = async |flags: &[&str]| snakepit(&[&["export", "g", "--server", &server], flags].concat()).await;
        export(&["--tls-ca", &certificate]).await.fails_with(outcome);
        export(&["--tls-ca", &other]).await.fails_with("invalid peer certificate");
        export(&[]).await.fails_with("invalid peer certificate");
        export(&["--tls-ca", &key]).await.fails_with("holds no PEM certificate");
    }
}

#[tokio::test]
#[ignore = "needs openssl"]
async fn the_server_shows_a_certificate_of_version_1() {
    let scratch = Store::sqlite();
    let made = std::process::Command::new("sh").args(["-c", RECIPES]).current_dir(scratch.directory()).output();
    assert!(made.unwrap().status.success());
    let path = |name: &str| scratch.directory().join(name).to_str().unwrap().to_owned();
    let (certificate, key) = (path("version-1.crt"), path("server.key"));
    let node = Node::start(&["--store", "memory", "--tls-cert", &certificate, "--tls-key", &key]).await;
    let server = format!("https://{}", node.address).replace("127.0.0.1", "localhost");
    snakepit(&["export", "g", "--server", &server, "--tls-ca", &certificate]).await.fails_with("GAME_NOT_FOUND");
    snakepit(&["export", "g", "--server", &server, "--tls-ca", &path("root.crt")]).await.fails_with("or reissue it");
    let mismatched = ["--store", "memory", "--tls-cert", &certificate, "--tls-key", &path("root.key")];
    snakepit(&mismatched).await.fails_with("do not fit each other");
}
