id: frontend-request-panicked
area: sql
severity: error
family: broken-invariant
tags: [panic, planner, session]
messages:
  - template: 'Panicked when handling the request: {reason}'
    generic: true
    sites:
      - path: src/utils/pgwire/src/error.rs
        line: 67
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'Panicked when processing: {reason}'
    generic: true
    sites:
      - path: src/utils/pgwire/src/error.rs
        line: 47
        commit: c320675ef628c0c8d6bab7d60b90141d9c41adf2
        release: v1.0.0
example: |
  ERROR:  Panicked when handling the request: called `Option::unwrap()` on a `None` value
  This is a bug. We would appreciate a bug report at:
meaning: >-
  The frontend hit a bug while working on this statement. It caught the panic and closed this one
  connection. The text after the colon is the panic's own message, without its location.
trigger: A statement reaches a case that the parser, planner or a DDL handler does not expect.
situations:
  - An unusual mix of subqueries, joins or window functions, often in generated SQL.
  - An `ALTER` or `CREATE SINK` on a kind of object that its handler overlooked.
solutions:
  - risk: read-only
    text: >-
      Find `panicked at` in the frontend's log for that moment. The file and line there help to
      identify the bug; search the tracker for them.
    unless: {says: [panicked at]}
  - risk: read-only
    text: >-
      Reconnect and repeat your `SET` commands. After DDL or a write, check whether it took effect
      before you send it again.
  - risk: read-only
    text: >-
      If `EXPLAIN` of the statement panics too, remove clauses until it stops, and express that part
      differently.
  - risk: changes-cluster
    text: >-
      Try a newer release, and report the smallest failing statement with its table definitions if
      it still panics.
related:
  - {id: optimizer-rule-changed-schema, relation: similar}
  - {id: stream-key-missing-panic, relation: similar}
references:
  - title: How the frontend catches panics
    url: https://github.com/risingwavelabs/risingwave/pull/10702
provenance: {origin: model-written, verified: true}
