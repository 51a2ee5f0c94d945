id: cdc-backfill-parallelism-range
area: backfill
severity: error
family: configuration
tags: [cdc, backfill, postgres]
messages:
  - template: Invalid value for {option}, should be in range [0,{max}]
    sites:
      - path: src/frontend/src/optimizer/plan_node/generic/cdc_scan.rs
        line: 91
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by:
    Invalid value for backfill.parallelism, should be in range [0,256]
meaning: >-
  `backfill.parallelism` is above its ceiling of 256. The value is the number of actors that read
  the upstream table at once, and 0 selects the serial backfill.
trigger: A PostgreSQL CDC table is planned with a larger value.
situations:
  - The option was mistaken for a number of splits or rows.
solutions:
  - risk: read-only
    text: >-
      Check the connection limit, as each actor opens a connection of its own.
    command: SHOW max_connections;
    runs_on: the upstream PostgreSQL
  - risk: changes-cluster
    text: >-
      Create the table with a smaller `backfill.parallelism`, and set the size of the splits with
      `backfill.num_rows_per_split`.
provenance: {origin: model-written, verified: true}
