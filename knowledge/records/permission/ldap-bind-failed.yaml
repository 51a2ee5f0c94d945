id: ldap-bind-failed
area: permission
severity: error
family: authentication
tags: [auth]
messages:
  - template: 'LDAP bind failed: {reason}'
    sites:
      - path: src/utils/pgwire/src/ldap_auth.rs
        line: 593
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: LDAP bind failed
    sites:
      - path: src/utils/pgwire/src/ldap_auth.rs
        line: 532
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: LDAP bind unsuccessful
    sites:
      - path: src/utils/pgwire/src/ldap_auth.rs
        line: 541
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR pgwire::ldap_auth: LDAP bind unsuccessful error=LDAP operation result: rc=49 (invalidCredentials)
meaning: >-
  Signing in to the directory as this user failed. Result code 49 covers both a wrong password and a
  wrong distinguished name.
trigger: >-
  A login matches an `ldap` host rule, and the frontend tries the password against the directory.
situations:
  - >-
    The directory password has changed or the account is locked; a password set with `ALTER USER`
    plays no part.
  - >-
    `ldapprefix` and `ldapsuffix` do not add up to the user's real name in the directory.
solutions:
  - risk: read-only
    text: >-
      Try the same name and password without RisingWave. In simple bind mode, the frontend logs the
      `dn` that it built.
    command: ldapwhoami -x -H <ldap_url> -D '<dn>' -W
    runs_on: shell
  - risk: interrupts
    text: If all users fail, correct the rule's `auth_options` and restart the frontends.
related:
  - {id: ldap-search-failed, relation: similar}
  - {id: login-password-wrong, relation: similar}
references:
  - title: LDAP authentication
    url: https://docs.risingwave.com/operate/ldap-authentication
provenance: {origin: model-written, verified: true}
