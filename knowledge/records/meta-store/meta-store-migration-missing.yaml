id: meta-store-migration-missing
area: meta-store
severity: critical
family: schema-mismatch
tags: [meta-store, upgrade, startup]
messages:
  - template: "Migration file of version {version} is missing, this migration has been applied but its file is missing"
    third_party: SeaORM
    sites:
      - path: src/meta/src/controller/mod.rs
        line: 149
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  thread 'main' panicked at src/meta/node/src/lib.rs:462:10: Custom Error: Migration file of version 'm20250319_062702_example' is missing, this migration has been applied but its file is missing
meaning: >-
  The meta store has been used by another RisingWave build, normally a newer one than is now
  starting. It records schema migrations that this binary does not have, so the meta node refuses to
  run.
trigger: >-
  A start-up compares the `seaql_migrations` table with the migrations built into the binary.
situations:
  - >-
    The image was rolled back after an upgrade, or changed from `latest` or a nightly to an older
    tag.
  - >-
    A new cluster reuses an earlier cluster's database, volume or `~/.risingwave`.
solutions:
  - risk: read-only
    text: See the newest migrations; their names begin with a date.
    command: >-
      SELECT version FROM seaql_migrations ORDER BY version DESC LIMIT 5;
    runs_on: the meta store's database
  - risk: changes-cluster
    text: >-
      Run the newer release again. A new cluster instead needs an empty database and its own data
      directory.
  - risk: destructive
    text: >-
      To really go back, restore a meta snapshot from before the upgrade into an empty meta store.
    loses: >-
      Every write and DDL change since that snapshot.
prevention:
  - >-
    Pin image tags, and take a meta snapshot before each upgrade.
related:
  - {id: meta-store-init-failed, relation: causes}
references:
  - title: "A report of missing migration files"
    url: https://github.com/risingwavelabs/helm-charts/issues/152
  - title: "Backing up and restoring metadata"
    url: https://docs.risingwave.com/operate/meta-backup
provenance: {origin: model-written, verified: true}
