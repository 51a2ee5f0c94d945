id: cdc-auto-schema-change-unsupported-type
area: cdc
severity: error
family: unsupported-operation
tags: [cdc, schema-change, data-type, postgres, mysql]
messages:
  - template: "Unsupported data type '{type}' in source '{source}' table '{table}'"
    sites:
      - path: src/connector/src/parser/plain_parser.rs
        line: 158
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: "CDC auto schema change error: unsupported data type `{type}` in table `{table}`"
    sites:
      - path: src/connector/codec/src/decoder/mod.rs
        line: 40
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  AUTO_SCHEMA_CHANGE_FAIL {"autoSchemaChangeFail": {"failInfo": "Unsupported data type 'hstore' in source 'pg_shop' table 'pg_shop.public.categories'"}}
meaning: >-
  A schema change message lists a column of a type that RisingWave cannot map, so the whole change
  was discarded. Each message describes all columns, so this table's later changes fail as well
  while that column is there.
trigger: >-
  `auto.schema.change` is on and the upstream table has or gains such a column.
situations:
  - An extension type like `hstore` was added in Postgres, or a spatial one in MySQL.
solutions:
  - risk: read-only
    text: Compare the table with upstream to see which columns it has missed.
    command: DESCRIBE <cdc_table>;
    runs_on: RisingWave
  - risk: changes-cluster
    text: >-
      Add the supported ones yourself with `ALTER TABLE ... ADD COLUMN`, now and after each upstream
      change.
  - risk: changes-cluster
    text: >-
      To restore automatic changes, convert the upstream column to a mapped type such as `text` or
      `jsonb`.
related:
  - {id: cdc-auto-schema-change-not-add-or-drop, relation: similar}
provenance: {origin: model-written, verified: true}
