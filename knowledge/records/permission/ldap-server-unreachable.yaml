id: ldap-server-unreachable
area: permission
severity: error
family: connectivity
tags: [auth, network, tls]
messages:
  - template: Failed to connect to LDAP server
    sites:
      - path: src/utils/pgwire/src/ldap_auth.rs
        line: 459
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  psql: error: connection to server at "rw.internal", port 4566 failed: FATAL:  Failed to start a new session: Failed to connect to LDAP server
meaning: >-
  The frontend could not reach the directory or set up TLS with it. Each LDAP login makes a new
  connection, so new LDAP sessions fail while open ones carry on.
trigger: A login under an `ldap` host rule connects to `ldapserver` or `ldapurl`.
situations:
  - >-
    The port is blocked, or does not suit the scheme: the defaults are 389 for `ldap` and 636 for
    `ldaps`.
  - The directory's certificate comes from a private authority.
solutions:
  - risk: read-only
    text: >-
      Test the name and port from a frontend's host. The cause after this message tells a network
      fault from a certificate fault.
  - risk: interrupts
    text: >-
      For a private authority, set `LDAPTLS_CACERT` in the frontends' environment to its PEM file
      and restart them.
related:
  - {id: tls-certificate-untrusted, relation: similar}
provenance: {origin: model-written, verified: true}
