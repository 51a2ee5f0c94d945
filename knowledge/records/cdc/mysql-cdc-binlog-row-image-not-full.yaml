id: mysql-cdc-binlog-row-image-not-full
area: cdc
severity: error
family: configuration
tags: [cdc, mysql, config]
messages:
  - template: >-
      MySQL binlog_row_image should be 'FULL'.\nPlease modify the config and restart your MySQL
      server.
    sites:
      - path: java/connector-node/risingwave-connector-service/src/main/java/com/risingwave/connector/source/common/MySqlValidator.java
        line: 133
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  source cannot pass validation: INTERNAL: MySQL binlog_row_image should be 'FULL'.\nPlease modify the config and restart your MySQL server.
meaning: >-
  The binlog leaves some columns out of each changed row. RisingWave replaces whole rows, so it
  needs every column in every event.
trigger: Validation finds `binlog_row_image` set to `MINIMAL` or `NOBLOB`.
situations:
  - The image was reduced to save binlog space.
solutions:
  - risk: read-only
    text: Confirm the value, and that the disk has room for larger binlogs.
    command: SHOW GLOBAL VARIABLES LIKE 'binlog_row_image';
    runs_on: the upstream MySQL
  - risk: changes-cluster
    text: >-
      Switch to full images and persist the setting (on a managed service, through its parameters).
      Open sessions keep the old value, so recycle the application's connections.
    command: SET GLOBAL binlog_row_image = 'FULL';
    runs_on: the upstream MySQL
related:
  - {id: mysql-cdc-binlog-disabled, relation: similar}
provenance: {origin: model-written, verified: true}
