id: cdc-auto-schema-change-not-add-or-drop
area: cdc
severity: error
family: unsupported-operation
tags: [cdc, schema-change, postgres, mysql]
messages:
  - template: >-
      New columns should be a subset or superset of the original columns (including hidden columns),
      since only `ADD COLUMN` and `DROP COLUMN` is supported
    sites:
      - path: src/meta/service/src/ddl_service.rs
        line: 1394
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
      - path: src/meta/service/src/ddl_service.rs
        line: 1396
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: >-
      New columns should be a subset or superset of the original columns (including hidden columns)
    sites:
      - path: src/meta/service/src/ddl_service.rs
        line: 1408
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'New columns should be a subset or superset of the original columns, since only `ADD COLUMN` and `DROP COLUMN` is supported'
    sites:
      - path: src/meta/service/src/ddl_service.rs
        line: 1014
        commit: e21c37449a133796334467a4910ca60ab0439065
        release: v2.5.0
  - template: 'New columns should be a subset or superset of the original columns'
    sites:
      - path: src/meta/service/src/ddl_service.rs
        line: 1016
        commit: e21c37449a133796334467a4910ca60ab0439065
        release: v2.5.0
example: |
  AUTO_SCHEMA_CHANGE_FAIL {"autoSchemaChangeFail": {"failInfo": "New columns should be a subset or superset of the original columns (including hidden columns), since only `ADD COLUMN` and `DROP COLUMN` is supported", "tableName": "orders"}}
meaning: >-
  An upstream schema change was not applied, because RisingWave's table would have to both gain and
  lose columns to match. The table keeps its old columns, and later schema changes fail too while
  each side has a column that the other lacks.
trigger: With `auto.schema.change` on, each side has a name and type pair that the other lacks.
situations:
  - A column was renamed or changed type, or one statement both added and dropped.
  - An earlier drop could not be applied, and then a column was added.
solutions:
  - risk: read-only
    text: See which table and statement it was.
    command: >-
      SELECT timestamp, info FROM rw_catalog.rw_event_logs WHERE event_type =
      'AUTO_SCHEMA_CHANGE_FAIL' ORDER BY timestamp DESC;
    runs_on: RisingWave
    unless: {says: [upstreamDdl]}
  - risk: changes-cluster
    text: Add the new column by hand. Existing rows are not read again to fill it.
    command: ALTER TABLE <cdc_table> ADD COLUMN <new_column> <new_type>;
    runs_on: RisingWave
  - risk: destructive
    text: Drop the column that upstream no longer has, so that the sides agree.
    command: ALTER TABLE <cdc_table> DROP COLUMN <obsolete_column>;
    runs_on: RisingWave
    loses: The obsolete column's values.
  - risk: destructive
    text: For a changed type, or to get every value, drop and recreate the table.
    loses: The table and its dependants until they are reloaded.
related:
  - {id: cdc-auto-schema-change-replace-failed, relation: follows-from}
provenance: {origin: model-written, verified: true}
