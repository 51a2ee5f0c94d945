id: cdc-table-reader-retrying
area: backfill
severity: error
family: connectivity
tags: [cdc, backfill, network]
symptom: true
messages:
  - template: failed to create cdc table reader, retrying...
    sites:
      - path: src/stream/src/executor/backfill/cdc/cdc_backfill.rs
        line: 351
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
      - path: src/stream/src/executor/backfill/cdc/cdc_backill_v2.rs
        line: 268
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  WARN create_cdc_table_reader_with_retry: risingwave_stream::executor::backfill::cdc::cdc_backfill: failed to create cdc table reader, retrying...
meaning: >-
  A CDC table cannot set up its own reader on the upstream database, usually because it cannot
  connect. It uses this reader for the snapshot, apart from the source's replication stream. It
  keeps retrying, so an unfinished snapshot can stall without the job failing.
trigger: >-
  The table's actor starts, at creation or after a recovery.
situations:
  - The upstream is down or out of connections, or the password has changed.
  - >-
    A firewall, access rule or TLS setting keeps this compute node out.
solutions:
  - risk: read-only
    text: >-
      Read the `error` field of the line, which says why the attempt failed.
  - risk: read-only
    text: >-
      From a compute node's network, connect with the source's host, user and TLS mode, and select
      from the table.
  - risk: changes-cluster
    text: >-
      Mend the access or the table upstream; the next retry picks it up. Afterwards compare the
      table with upstream, since changes to rows already copied can be lost while a resumed backfill
      waits here.
references:
  - title: Changes lost while a resumed backfill creates its reader
    url: https://github.com/risingwavelabs/risingwave/issues/27026
provenance: {origin: model-written, verified: true}
