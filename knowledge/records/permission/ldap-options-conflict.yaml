id: ldap-options-conflict
area: permission
severity: error
family: configuration
tags: [auth, config]
messages:
  - template: >-
      Cannot mix simple bind parameters (ldapprefix/ldapsuffix) with search+bind parameters
      (ldapsearchfilter/ldapbinddn/ldapsearchattribute)
    sites:
      - path: src/utils/pgwire/src/ldap_auth.rs
        line: 410
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: Cannot use STARTTLS (ldaptls) with ldaps scheme
    sites:
      - path: src/utils/pgwire/src/ldap_auth.rs
        line: 232
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: Cannot specify both ldapurl and {option} parameter
    sites:
      - path: src/utils/pgwire/src/ldap_auth.rs
        line: 275
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: LDAP server (ldapserver) is required
    sites:
      - path: src/utils/pgwire/src/ldap_auth.rs
        line: 206
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  psql: error: connection to server at "rw.internal", port 4566 failed: FATAL:  Failed to start a new session: Cannot use STARTTLS (ldaptls) with ldaps scheme
meaning: >-
  An LDAP host rule has options that are incomplete or exclude each other. The fault shows when a
  user logs in.
trigger: A user matches the rule and sends a password.
situations:
  - Options from two different examples were merged into one `auth_options`.
solutions:
  - risk: read-only
    text: >-
      Make three choices: `ldapurl` or `ldapserver` with separate options; `ldaps` or `ldaptls`; a
      prefix and suffix or a search.
  - risk: interrupts
    text: >-
      In the configuration file, keep only one of the options that exclude each other, or add the
      missing `ldapserver`, and restart the frontends.
related:
  - {id: ldap-bind-failed, relation: similar}
provenance: {origin: model-written, verified: true}
