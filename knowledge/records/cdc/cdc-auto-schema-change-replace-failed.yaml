id: cdc-auto-schema-change-replace-failed
area: cdc
severity: error
family: conflict
tags: [cdc, schema-change, meta]
symptom: true
messages:
  - template: "failed to replace the table: {cause}"
    sites:
      - path: src/meta/service/src/ddl_service.rs
        line: 1484
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: "failed to get replace table plan: {cause}"
    sites:
      - path: src/meta/service/src/ddl_service.rs
        line: 1507
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  AUTO_SCHEMA_CHANGE_FAIL {"autoSchemaChangeFail": {"tableName": "orders", "failInfo": "failed to get replace table plan: ..."}}
meaning: >-
  RisingWave accepted an upstream column change but could not alter its own table to match. It
  records the event and goes on with the old columns.
trigger: The `ALTER TABLE` that automatic schema change runs for you fails.
situations:
  - A dropped column is still used by a materialized view or sink.
  - The cluster was recovering at that moment.
solutions:
  - risk: read-only
    text: Read the cause and the upstream statement.
    command: SELECT info FROM rw_catalog.rw_event_logs WHERE event_type = 'AUTO_SCHEMA_CHANGE_FAIL';
    runs_on: RisingWave
  - risk: changes-cluster
    text: If the table missed a new column, run the `ALTER TABLE ... ADD COLUMN` yourself.
  - risk: destructive
    text: >-
      If it missed the removal of a column, rebuild the dependants without the column, then drop it
      from the table.
    loses: The column's values and the state of the jobs that are rebuilt.
known_bugs:
  - {issue: 25909}
related:
  - {id: drop-column-in-use, relation: follows-from}
provenance: {origin: model-written, verified: true}
