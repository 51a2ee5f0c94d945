id: iceberg-commit-conflict
area: iceberg
severity: warning
family: conflict
tags: [iceberg, sink, compaction]
messages:
  - template: 'Requirement failed: branch {branch} has changed: expected id'
    third_party: Apache Iceberg
    sites:
      - path: src/connector/src/sink/iceberg/commit.rs
        line: 690
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: Cannot commit {table} because Glue detected concurrent update
    third_party: Apache Iceberg
    sites:
      - path: src/connector/src/sink/iceberg/commit.rs
        line: 690
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: org.apache.iceberg.exceptions.CommitFailedException
    third_party: Apache Iceberg
    sites:
      - path: src/connector/src/sink/iceberg/commit.rs
        line: 690
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  Failed to commit iceberg table error=Caught Java Exception: Requirement failed: branch main has changed: expected id 5521 != 9034
meaning: >-
  The catalog refused a commit, usually because another writer changed the Iceberg table first. A
  sink that is committing data reloads the table and retries, 8 times by default, so an occasional
  conflict is usually harmless.
trigger: Most often, two commits to one table overlap.
situations:
  - Compaction or snapshot expiry, by RisingWave or another service, runs beside the sink.
  - Several sinks write to the same table.
solutions:
  - risk: read-only
    text: If you have an Iceberg source on the table, check that new snapshots still appear.
    command: >-
      SELECT timestamp_ms, summary FROM rw_catalog.rw_iceberg_snapshots WHERE source_name =
      '<iceberg_source>' ORDER BY timestamp_ms DESC LIMIT 10;
    runs_on: RisingWave
  - risk: changes-cluster
    text: >-
      If conflicts are constant, leave maintenance to one system and, if the sink is decoupled,
      commit less often by raising its interval.
    command: >-
      ALTER SINK <sink_name> CONNECTOR WITH (commit_checkpoint_interval = <more_checkpoints>);
    runs_on: RisingWave
    since: v2.4.0
known_bugs:
  - {issue: 18003}
related:
  - {id: sink-commit-retrying, relation: causes}
provenance: {origin: model-written, verified: true}
