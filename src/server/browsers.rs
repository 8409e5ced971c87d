//! Keeps other sites' pages out. Any page can send requests to localhost, and by pointing its own
//! name there it can pass for the same origin; so both `Origin` and `Host` are checked.
//!
//! A proxy may put its own `Host` in place of the browser's. A page of our own is then known by what only a browser
//! can vouch for: `Sec-Fetch-Site`, or a header that another origin could not have sent without our leave.

use std::net::IpAddr;

use http::header::{self, HeaderMap, HeaderValue};
use http::uri::Authority;
use http::{Method, Request};

use super::access::{Access, Role};

/// The clients of Connect and of gRPC-Web send one of these. A browser sends it to another origin only once a
/// preflight has allowed that.
const PREFLIGHTED_HEADERS: [&str; 2] = ["connect-protocol-version", "x-grpc-web"];
const UNKNOWN_NAME: &str = "this server does not go by that name; start it with --allow-host, or with keys";
const FOREIGN_ORIGIN: &str = "pages from that origin may not call this server; start it with --allow-origin";

#[derive(Clone, Debug, Default)]
pub(crate) struct Browsers {
    /// Such as `https://example.com`, in lower case; or `*`.
    pub(crate) origins: Vec<String>,
    /// Names that this server goes by, beside `localhost` and any IP address.
    pub(crate) hosts: Vec<String>,
}

impl Browsers {
    /// Returns the origin to answer to, if the request comes from another that is allowed.
    /// With keys, any `Host` will do: a page that has one has been let in.
    pub(super) fn check<B>(&self, request: &Request<B>, has_keys: bool) -> Result<Option<HeaderValue>, &'static str> {
        let host = request.headers().get(header::HOST).and_then(|host| Authority::try_from(host.as_bytes()).ok());
        let host = request.uri().authority().or(host.as_ref());
        if !has_keys && !host.is_some_and(|host| self.goes_by(host.host())) {
            return Err(UNKNOWN_NAME);
        }
        let Some(origin) = request.headers().get(header::ORIGIN) else { return Ok(None) };
        let text = origin.to_str().unwrap_or_default();
        let is_own = text.split_once("://").zip(host).is_some_and(|((_, origin), host)| *host == *origin);
        // The dashboard's files hold nothing secret, and a browser names its origin when it asks for a script.
        let is_asset = request.uri().path().starts_with("/assets/");
        if is_own {
            Ok(None)
        } else if self.origins.iter().any(|allowed| allowed == "*" || allowed.eq_ignore_ascii_case(text)) {
            Ok(Some(origin.clone()))
        } else if is_asset {
            Ok(None)
        } else {
            self.check_behind_proxy(request, text, has_keys).map(|()| None)
        }
    }

    /// Refuses a request unless its browser takes it for one to the page's own origin.
    fn check_behind_proxy<B>(&self, request: &Request<B>, origin: &str, has_keys: bool) -> Result<(), &'static str> {
        // It is sent only over HTTPS and to loopback, where no other site can point its name at us.
        if let Some(site) = request.headers().get("sec-fetch-site") {
            return if site == "same-origin" { Ok(()) } else { Err(FOREIGN_ORIGIN) };
        }
        let needs_preflight = request.method() == Method::POST
            && PREFLIGHTED_HEADERS.iter().any(|name| request.headers().contains_key(*name));
        let page = origin.strip_prefix("http://").and_then(|page| page.parse::<Authority>().ok());
        let page = page.filter(|_| needs_preflight).ok_or(FOREIGN_ORIGIN)?;
        // An unknown name may be another site's, pointed at the proxy. It gets only what a GET would give it.
        let only_reads = Access::of(request.uri().path()).is_some_and(|access| access.check_key(Role::Read).is_ok());
        if has_keys || only_reads || self.goes_by(page.host()) { Ok(()) } else { Err(UNKNOWN_NAME) }
    }

    fn goes_by(&self, name: &str) -> bool {
        name.trim_matches(['[', ']']).parse::<IpAddr>().is_ok()
            || name.eq_ignore_ascii_case("localhost")
            || self.hosts.iter().any(|host| host.eq_ignore_ascii_case(name))
    }
}

/// Lets a page of `origin` read a response.
pub(super) fn share_with(origin: HeaderValue, response: &mut HeaderMap) {
    let exposed = HeaderValue::from_static("grpc-status, grpc-message, grpc-status-details-bin");
    response.insert(header::ACCESS_CONTROL_ALLOW_ORIGIN, origin);
    response.insert(header::ACCESS_CONTROL_EXPOSE_HEADERS, exposed);
    response.append(header::VARY, HeaderValue::from_static("origin"));
}

/// The answer to a browser that asks whether it may send a request.
pub(super) fn preflight(request: &HeaderMap) -> HeaderMap {
    let mut response = HeaderMap::new();
    response.insert(header::ACCESS_CONTROL_ALLOW_METHODS, HeaderValue::from_static("GET, POST"));
    response.insert(header::ACCESS_CONTROL_MAX_AGE, HeaderValue::from_static("7200"));
    if let Some(asked) = request.get(header::ACCESS_CONTROL_REQUEST_HEADERS) {
        response.insert(header::ACCESS_CONTROL_ALLOW_HEADERS, asked.clone());
    }
    response
}
