id: ldap-search-failed
area: permission
severity: error
family: authentication
tags: [auth, config]
messages:
  - template: LDAP bind as search user failed
    sites:
      - path: src/utils/pgwire/src/ldap_auth.rs
        line: 487
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: LDAP search failed
    sites:
      - path: src/utils/pgwire/src/ldap_auth.rs
        line: 516
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  psql: error: connection to server at "rw.internal", port 4566 failed: FATAL:  Failed to start a new session: LDAP bind as search user failed
meaning: >-
  The frontend could not look the user up in the directory. The user's own password has not been
  tried yet, so everyone under this host rule is likely to be affected.
trigger: In search-and-bind mode, the service account's sign-in or the search request fails.
situations:
  - The password in `ldapbindpasswd` was rotated or has expired.
  - '`ldapsearchfilter` is not a valid filter.'
solutions:
  - risk: read-only
    text: Repeat the look-up with the rule's values, putting a real name in place of `$username`.
    command: ldapsearch -x -H <ldap_url> -D '<ldapbinddn>' -W -b '<ldapbasedn>' '<filter>'
    runs_on: shell
  - risk: interrupts
    text: >-
      Put values that work in the rule's `auth_options`, and restart the frontends, which read them
      at startup.
related:
  - {id: ldap-server-unreachable, relation: similar}
provenance: {origin: model-written, verified: true}
