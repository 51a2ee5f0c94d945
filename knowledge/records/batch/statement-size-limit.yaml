id: statement-size-limit
area: batch
severity: error
family: resource-limit
tags: [batch, dml, memory]
messages:
  - template: "max_single_query_size_bytes {limit} has been exceeded, please either reduce the query size or increase the limit"
    sites:
      - path: src/utils/pgwire/src/pg_protocol.rs
        line: 641
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: "max_total_query_size_bytes {limit} has been exceeded, please either retry or increase the limit"
    sites:
      - path: src/utils/pgwire/src/pg_protocol.rs
        line: 647
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR: max_total_query_size_bytes 1073741824 has been exceeded, please either retry or increase the limit
meaning: >-
  The frontend turned a statement away because of its size in bytes, not its result's. One limit is
  for a single message and the other for all large messages in progress; both default to 1 GiB.
trigger: >-
  A message from the client would take the frontend over either limit.
situations:
  - >-
    A bulk loader sends huge multi-row `INSERT` statements over many connections.
solutions:
  - risk: changes-cluster
    text: >-
      Send smaller batches over fewer connections, and retry the refused ones, which did not run.
  - risk: interrupts
    text: >-
      If the frontend has memory to spare, raise the named setting under `[frontend]` and restart
      it.
provenance: {origin: model-written, verified: true}
