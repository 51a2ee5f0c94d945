id: client-encoding-not-utf8
area: sql
severity: error
family: configuration
tags: [session, config]
messages:
  - template: Only support 'UTF8' for CLIENT_ENCODING
    sites:
      - path: src/common/src/session_config/mod.rs
        line: 536
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to get/set session config: Invalid value `SQL_ASCII` for `client_encoding`: Only support 'UTF8' for CLIENT_ENCODING
meaning: >-
  The client asked for a character encoding that RisingWave does not recognize as UTF-8, the one it
  supports. Even the alias `UNICODE` is refused.
trigger: '`client_encoding` is set to anything that does not spell UTF8.'
situations:
  - An ANSI ODBC driver or a Windows client derives the encoding from the system's code page.
solutions:
  - risk: read-only
    text: >-
      Find the `SET client_encoding` in the script or the driver's settings, and remove it or make
      it ask for UTF-8.
    command: SET client_encoding = 'UTF8';
    runs_on: RisingWave
  - risk: read-only
    text: With ODBC, choose the Unicode build of the PostgreSQL driver.
provenance: {origin: model-written, verified: true}
