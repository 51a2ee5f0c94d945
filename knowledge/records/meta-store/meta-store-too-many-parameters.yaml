id: meta-store-too-many-parameters
area: meta-store
severity: error
family: resource-limit
tags: [meta-store, hummock]
messages:
  - template: "too many arguments for query: {count}"
    third_party: sqlx
    sites:
      - path: src/meta/src/error.rs
        line: 125
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: "too many SQL variables"
    third_party: SQLite
  - template: "Prepared statement contains too many placeholders"
    third_party: MySQL
example: |
  WARN risingwave_meta::hummock: failed to access meta store: Execution Error: encountered unexpected or invalid data: PgConnection::run(): too many arguments for query: 90412
meaning: >-
  One generated statement had more bind parameters than the database allows: 65,535 on PostgreSQL
  and MySQL, 32,766 on SQLite. The meta node sent a whole list of rows or ids at once, so a retry
  with the same list fails too.
trigger: >-
  A bulk insert or delete of metadata grows past that number.
situations:
  - >-
    Time-travel metadata is cleaned up after very heavy writes.
  - >-
    A `*_batch_size` setting under `[meta.developer]` was raised too far.
solutions:
  - risk: read-only
    text: >-
      Read the start of the log line to learn which task sent the statement.
  - risk: changes-cluster
    text: >-
      If all batch sizes are at their defaults, upgrade to the newest patch release, and report the
      log line if it persists.
  - risk: interrupts
    text: >-
      Put any raised batch size, such as `hummock_time_travel_sst_info_insert_batch_size`, back to
      its default and restart meta, which ends unfinished foreground `CREATE`s.
references:
  - title: "Deleting time-travel metadata in batches"
    url: https://github.com/risingwavelabs/risingwave/pull/20588
provenance: {origin: model-written, verified: true}
