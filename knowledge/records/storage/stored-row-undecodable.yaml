id: stored-row-undecodable
area: storage
severity: critical
family: corrupt-state
tags: [state, data-type, schema-change]
messages:
  - template: 'Invalid null tag value encoding: {byte}'
    sites:
      - path: src/common/src/util/value_encoding/error.rs
        line: 29
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'Invalid bool value encoding: {byte}'
    sites:
      - path: src/common/src/util/value_encoding/error.rs
        line: 19
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'Invalid UTF8 value encoding: {detail}'
    sites:
      - path: src/common/src/util/value_encoding/error.rs
        line: 21
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'Invalid Date value encoding: days: {days}'
    sites:
      - path: src/common/src/util/value_encoding/error.rs
        line: 23
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'invalid Timestamp value encoding: secs: {secs} nsecs: {nsecs}'
    sites:
      - path: src/common/src/util/value_encoding/error.rs
        line: 25
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'Invalid jsonb encoding'
    sites:
      - path: src/common/src/util/value_encoding/error.rs
        line: 31
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  Executor error: Storage error: Deserialize row error: Invalid null tag value encoding: 114
meaning: >-
  A row in RisingWave's internal encoding could not be decoded with the column types the reader has.
  The bytes carry no type information, so this usually means that writer and reader disagree on the
  schema.
trigger: A query or actor decodes bytes that are not valid for the type it expects.
situations:
  - >-
    A bug in a schema change, such as of a struct column's fields, left old rows that the new types
    cannot read.
  - A bug in an upgrade changed the layout of an operator's state.
solutions:
  - risk: read-only
    text: >-
      Find out what was altered or upgraded last, and compare the present column types with the
      earlier ones.
    command: SHOW CREATE TABLE <table>;
    runs_on: RisingWave
  - risk: destructive
    text: If the old schema cannot be brought back, drop the table or view and create it again.
    loses: Its stored rows, so first make sure that the upstream can replay them.
related:
  - {id: stream-schema-check-failed, relation: similar}
provenance: {origin: model-written, verified: true}
