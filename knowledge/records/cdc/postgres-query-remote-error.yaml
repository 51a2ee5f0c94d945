id: postgres-query-remote-error
area: cdc
severity: error
family: external-system
tags: [postgres, batch]
messages:
  - template: "postgres_query received error from remote server"
    sites:
      - path: src/batch/executors/src/executor/postgres_query.rs
        line: 152
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR: Failed to run the query: postgres_query received error from remote server: db error
meaning: >-
  The remote Postgres would not start the SQL passed to `postgres_query`. A following `db error:
  ERROR:` line is that server's own message, not RisingWave's.
trigger: >-
  The remote server fails the query, or the connection breaks, before execution begins; errors on
  later rows do not carry this text.
situations:
  - The remote user lacks `SELECT` on a table in the query.
  - A constant expression fails during planning, as `1/0` does.
solutions:
  - risk: read-only
    text: Run the inner query in psql on that server as the same user.
  - risk: read-only
    text: If the query is at fault, mend it there, then put it back with each single quote doubled.
  - risk: changes-cluster
    text: If the cause is `permission denied`, grant the read.
    command: GRANT SELECT ON <schema>.<table> TO <query_user>;
    runs_on: the remote PostgreSQL
related:
  - {id: external-query-arguments, relation: similar}
provenance: {origin: model-written, verified: true}
