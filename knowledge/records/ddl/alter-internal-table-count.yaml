id: alter-internal-table-count
area: ddl
severity: error
family: broken-invariant
tags: [ddl, schema-change]
messages:
  - template: 'Different number of internal tables. New: {new}, Old: {old}'
    sites:
      - path: src/meta/src/stream/stream_graph/fragment.rs
        line: 1066
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by these errors (recent errors listed first):
    1: gRPC request to meta service failed: Internal error
    2: Different number of internal tables. New: 2, Old: 1
meaning: >-
  A change to a table or source was abandoned because its new plan does not match the running one.
  The job is planned afresh from its definition and must end up with as many state tables as before.
trigger: An `ALTER` that replaces the job produces a plan with more or fewer stateful operators.
situations:
  - >-
    On an old release, a column was added to a table on a shared CDC source.
  - The object was created by an earlier release that planned it differently.
solutions:
  - risk: read-only
    text: >-
      Keep the definition and the release number for a bug report.
    command: SHOW CREATE TABLE <table>;
    runs_on: RisingWave
  - risk: changes-cluster
    text: >-
      Upgrade if you are on an old release. Otherwise create the wanted shape under a new name, load
      it, and point consumers at it.
related:
  - {id: concurrent-schema-change, relation: similar}
references:
  - title: Support for altering CDC tables
    url: https://github.com/risingwavelabs/risingwave/pull/17334
provenance: {origin: model-written, verified: true}
