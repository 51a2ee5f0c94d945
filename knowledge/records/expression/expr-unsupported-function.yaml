id: expr-unsupported-function
area: expression
severity: error
family: unsupported-operation
tags: [data-type, binder]
messages:
  - template: 'Unsupported function: {signature}'
    sites:
      - path: src/expr/core/src/error.rs
        line: 49
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
      - path: src/frontend/src/binder/expr/function.rs
        line: 1165
        commit: f27f085e4433eb4b3b9e8df61b3f94406f654d89
        release: v1.2.0
example: |
  ERROR:  Failed to run the query
  Caused by these errors (recent errors listed first):
    1: Expr error
    2: Unsupported function: cast(timestamp with time zone) -> timestamp without time zone
meaning: >-
  This release does not implement the function, or not in the way that it is used here. After
  `Feature is not yet implemented`, it has no function of that name at all.
trigger: >-
  A query, often a tool's own, calls a function that the release lacks. Or the function exists, but
  not with these types or options, or not in this place.
situations:
  - A query with `DISTINCT ON` selects a set-returning function.
  - >-
    A `timestamp` column has `DEFAULT now()`, which gives `timestamptz`.
  - An option is not implemented, such as `%L` in `format`.
  - During an upgrade, the frontend is newer than a compute node.
solutions:
  - risk: read-only
    text: >-
      A cast to or from `timestamptz` can lack the session's time zone. Name the zone, as in `now()
      AT TIME ZONE 'UTC'`, or declare a new column as `timestamptz`.
    when: {says: [time zone, timestamptz]}
    unless: {says: ['yet implemented: unsupported function']}
  - risk: read-only
    text: >-
      Cast the arguments to a signature from the `HINT`, if there is one. If not, do without the
      function or option that the message names.
    unless: {says: ['yet implemented: unsupported function']}
  - risk: read-only
    text: >-
      Check the name's spelling, or write the query without that function. In a BI tool or ORM, turn
      off the feature that calls it.
    when: {says: ['yet implemented: unsupported function']}
  - risk: changes-cluster
    text: >-
      Upgrade. Only v1.6 and earlier report a missing function in these words, and many of
      PostgreSQL's functions have been added since.
    when: {says: ['yet implemented: unsupported function']}
known_bugs:
  - {issue: 18500}
related:
  - {id: function-does-not-exist, relation: similar}
provenance: {origin: model-written, verified: true}
