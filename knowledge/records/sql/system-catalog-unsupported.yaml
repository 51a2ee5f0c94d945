id: system-catalog-unsupported
area: sql
severity: error
family: unsupported-operation
tags: [catalog, binder]
messages:
  - template: '{schema}.{table} is not supported, please use `SHOW` commands for now.'
    sites:
      - path: src/frontend/src/binder/relation/table_or_source.rs
        line: 140
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Feature is not yet implemented: pg_catalog.pg_statio_user_tables is not supported, please use `SHOW` commands for now.
meaning: >-
  The query names a relation in a system schema that this release does not have. Only part of
  PostgreSQL's `pg_catalog` and `information_schema` is provided.
trigger: >-
  A qualified name under `pg_catalog`, `information_schema` or `rw_catalog` matches no system table
  or view.
situations:
  - A database IDE, BI tool or monitoring agent inspects the server as if it were PostgreSQL.
  - >-
    A runbook queries an `rw_catalog` table from another release, such as the removed
    `rw_parallel_units`.
solutions:
  - risk: read-only
    text: List what the schema does hold.
    command: SELECT table_name FROM information_schema.tables WHERE table_schema = '<schema>';
    runs_on: RisingWave
  - risk: read-only
    text: For object definitions and columns, query `rw_relations` and `rw_columns` instead.
  - risk: read-only
    text: >-
      In a tool, choose its RisingWave connection type if it has one, or turn off the feature that
      reads this relation.
references:
  - title: PostgreSQL catalogs
    url: https://docs.risingwave.com/sql/system-catalogs/pg-catalog
  - title: Information schema
    url: https://docs.risingwave.com/sql/system-catalogs/information-schema
provenance: {origin: model-written, verified: true}
