id: data-directory-used-by-other-cluster
area: object-store
severity: critical
family: conflict
tags: [startup, meta, object-store]
messages:
  - template: 'Data directory is already used by another cluster with id {cluster_id}, path {path}.'
    sites:
      - path: src/meta/src/hummock/manager/mod.rs
        line: 674
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  called `Result::unwrap()` on an `Err` value: ObjectStore(Internal error: Data directory is already used by another cluster with id "0b5f6c1e-7a42-4c11-9d30-2f8e5a6b7c90", path hummock/cluster_id/0.)
meaning: >-
  The data directory belongs to a cluster with another id than the one in this meta store. The meta
  node refuses to start, because two clusters in one directory would overwrite and collect each
  other's files.
trigger: At start-up, the id in the object `cluster_id/0` differs from the meta store's.
situations:
  - The meta store was wiped or not persisted, while the bucket or MinIO volume survived.
  - >-
    A second deployment copied the first one's bucket and directory, or points at the wrong meta
    database.
solutions:
  - risk: read-only
    text: >-
      Decide whether you need the old data. If so, keep the marker: without the matching meta store
      or a backup of it, the files cannot be used.
  - risk: changes-cluster
    text: To keep the old data, connect the meta node to the original meta store.
  - risk: changes-cluster
    text: >-
      To start afresh, use a new, empty meta database and an unused `--data-directory`
      (`RW_DATA_DIRECTORY`).
  - risk: destructive
    text: Or, if the old cluster is gone for good, empty its whole data directory.
    loses: Every table and view of the old cluster, permanently.
prevention:
  - Persist and back up the meta store together with the bucket.
known_bugs:
  - issue: 16819
provenance: {origin: model-written, verified: true}
