id: idle-in-transaction-timeout
area: sql
severity: error
family: timeout
tags: [session]
messages:
  - template: terminating connection due to idle-in-transaction timeout
    generic: true
    sites:
      - path: src/utils/pgwire/src/error.rs
        line: 75
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR pgwire::pg_protocol: error when process message error=terminating connection due to idle-in-transaction timeout
meaning: >-
  The server closed a connection that sat idle inside an open transaction. RisingWave's limit is 60
  seconds by default. PostgreSQL words its own limit the same way, so in a connector's error look at
  that server.
trigger: >-
  A statement arrives after an open transaction has been idle for longer than
  `idle_in_transaction_session_timeout`.
situations:
  - An IDE in manual-commit, read-only mode is left open.
  - An application does slow work between two reads of one transaction.
solutions:
  - risk: read-only
    text: Reconnect, and commit as soon as the reads are done or use autocommit.
    unless: {says: [connector error, sink error, cannot pass validation]}
  - risk: read-only
    text: If the pauses are needed, raise the limit for that session, in milliseconds.
    command: SET idle_in_transaction_session_timeout = 600000;
    runs_on: RisingWave
    unless: {says: [connector error, sink error, cannot pass validation]}
  - risk: read-only
    text: >-
      Logged in as the connector's user, read the limit of the server that closed the connection. It
      has to outlast the connector's longest pause.
    command: SHOW idle_in_transaction_session_timeout;
    runs_on: the connector's PostgreSQL
    when: {says: [connector error, sink error, cannot pass validation]}
related:
  - {id: read-only-transaction, relation: similar}
provenance: {origin: model-written, verified: true}
