id: iceberg-parquet-no-column-index
area: iceberg
severity: error
family: unsupported-operation
tags: [iceberg, parquet, batch]
messages:
  - template: Parquet file metadata does not contain a column index
    third_party: iceberg-rust
    sites:
      - path: src/connector/src/source/iceberg/mod.rs
        line: 537
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  Connector error: IcebergV2 error: Unexpected => Parquet file metadata does not contain a column index
meaning: >-
  The Iceberg reader tried to skip pages by an index that this Parquet file does not have. The index
  is optional, so the file is valid.
trigger: A query with a `WHERE` filter reads an Iceberg source, for example on v2.8.0.
situations:
  - >-
    The data files come from a writer that leaves out page indexes, or were migrated from an older
    table.
solutions:
  - risk: read-only
    text: Confirm that the same query works without its filter.
  - risk: changes-cluster
    text: Upgrade to v2.8.1 or later.
  - risk: changes-cluster
    text: >-
      If you cannot upgrade yet, rewrite the table's files with an engine that writes page indexes,
      such as Spark's `rewrite_data_files` with `rewrite-all`.
known_bugs:
  - {issue: 25059, fixed_in: v2.8.1}
related:
  - {id: iceberg-decimal-filter-conversion, relation: similar}
provenance: {origin: model-written, verified: true}
