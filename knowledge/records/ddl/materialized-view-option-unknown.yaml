id: materialized-view-option-unknown
area: ddl
severity: error
family: configuration
tags: [ddl]
messages:
  - template: 'unexpected options in WITH clause: {options}'
    sites:
      - path: src/frontend/src/handler/create_mv.rs
        line: 415
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by:
    Protocol error: unexpected options in WITH clause: ["parallelism"]
meaning: >-
  `CREATE MATERIALIZED VIEW` was given a `WITH` option that it does not take. The list shows the
  ones left unrecognised.
trigger: An option is misspelt, belongs to another kind of object, or is newer than this release.
situations:
  - A session setting such as parallelism is written as an option.
  - Connector options or `retention_seconds` were copied from a table or sink.
solutions:
  - risk: read-only
    text: >-
      Take the option out. If it was meant to set the parallelism, do that in the session before the
      `CREATE`.
    command: SET streaming_parallelism = 4;
    runs_on: RisingWave
  - risk: read-only
    text: >-
      To expire old rows from the view, use a temporal filter such as `WHERE ts > now() - INTERVAL
      '7 days'`.
related:
  - {id: source-unknown-with-option, relation: similar}
provenance: {origin: model-written, verified: true}
