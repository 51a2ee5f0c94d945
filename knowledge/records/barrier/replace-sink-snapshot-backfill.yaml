id: replace-sink-snapshot-backfill
area: barrier
severity: error
family: broken-invariant
tags: [sink, backfill, barrier, ddl]
messages:
  - template: replace sink must not use snapshot backfill
    sites:
      - path: src/meta/src/barrier/checkpoint/state.rs
        line: 910
        commit: 6469eb736d691e8e9b8a419a57edd6429ca77417
example: |
  WARN risingwave_meta::barrier::worker: database entering recovery on inject failure database_id=1 e=replace sink must not use snapshot backfill
meaning: >-
  The meta node was given a replacement sink that would first copy historical rows. `REPLACE SINK`
  switches sinks on a single barrier and forwards only later changes. The frontend normally rules
  this plan out; failing this late can also send the database into recovery.
trigger: >-
  The barrier for a `REPLACE SINK` is built, and the new job is of the snapshot backfill or batch
  refresh kind.
situations:
  - >-
    A frontend produced a backfilling plan although it forces `snapshot = 'false'`. Writing
    `snapshot = 'true'` yourself gets a different error, before anything is sent.
solutions:
  - risk: read-only
    text: Once recovery is over, confirm that the sink still has its old definition.
    command: SELECT id, name, definition FROM rw_catalog.rw_sinks;
    runs_on: RisingWave
  - risk: read-only
    text: Compare the frontend's build with the meta node's, and report the statement if they match.
    command: SELECT host, type, rw_version FROM rw_catalog.rw_worker_nodes;
    runs_on: RisingWave
  - risk: changes-cluster
    text: >-
      If the destination needs the history, add a second sink with `CREATE SINK`, which backfills by
      default. The old sink keeps writing too.
example_fix:
  after: >-
    REPLACE SINK orders_sink FROM orders_v2 WITH (connector = 'kafka', topic = 'orders',
    properties.bootstrap.server = 'kafka:9092', primary_key = 'id', snapshot = 'false') FORMAT
    UPSERT ENCODE JSON;
prevention:
  - >-
    Use `REPLACE SINK` only for cut-overs that need no old rows, and not in the middle of a rolling
    upgrade.
related:
  - id: replace-sink-old-job-missing
    relation: similar
  - id: coordinated-sink-no-commit-metadata
    relation: similar
  - id: search-sink-append-only-delete
    relation: similar
  - id: search-sink-append-only-update
    relation: similar
  - id: iceberg-sink-schema-change-op
    relation: similar
references:
  - title: REPLACE SINK
    url: https://docs.risingwave.com/sql/commands/sql-replace-sink
provenance: {origin: model-written, verified: true}
