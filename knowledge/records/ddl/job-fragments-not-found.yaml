id: job-fragments-not-found
area: ddl
severity: error
family: not-found
tags: [ddl, meta, catalog]
messages:
  - template: "table_fragment not exist: id={id}"
    sites:
      - path: src/meta/src/error.rs
        line: 80
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
      - path: src/meta/src/manager/catalog/fragment.rs
        line: 323
        commit: 71898b4873a32b9df911a8157864100c0dfab27d
        release: v1.6.0
example: |
  ERROR: gRPC request to meta service failed: Internal error: table_fragment not exist: id=3012
meaning: >-
  The meta node found no streaming fragments for this id. Depending on the release, the id is a job's
  or a single fragment's.
trigger: >-
  An operation looks up fragments that were removed, never saved, or are not running just then.
situations:
  - >-
    The job was cancelled, dropped or cleaned up by a recovery while the statement ran.
solutions:
  - risk: read-only
    text: >-
      See whether any fragments remain.
    command: >-
      SELECT fragment_id, table_id FROM rw_catalog.rw_fragments WHERE table_id = <id> OR fragment_id
      = <id>;
    runs_on: RisingWave
  - risk: changes-cluster
    text: >-
      Repeat the statement when no recovery or other DDL is under way.
  - risk: changes-cluster
    text: >-
      If the object stays listed without fragments, take a meta backup and report it with the meta
      log.
known_bugs:
  - {issue: 14297}
related:
  - {id: catalog-id-not-found, relation: similar}
provenance: {origin: model-written, verified: true}
