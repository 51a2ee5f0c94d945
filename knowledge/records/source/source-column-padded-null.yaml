id: source-column-padded-null
area: source
severity: warning
family: bad-data
tags: [source, parser, json]
symptom: true
messages:
  - template: failed to parse non-pk column, padding with `NULL`
    sites:
      - path: src/connector/src/parser/chunk_builder.rs
        line: 301
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  WARN risingwave_connector::parser::chunk_builder: failed to parse non-pk column, padding with `NULL` split_id="0" offset="512" column="amount" suppressed_count=37
meaning: >-
  One field of a message could not be read, so the parser put NULL in that column and went on with
  the row. `suppressed_count` tells how many similar warnings were left out of the log.
trigger: A column outside the primary key is missing from a message or has an unusable value.
situations:
  - The field is optional, and the NULL is what you want.
  - The producer renamed the field or changed its type.
solutions:
  - risk: read-only
    text: >-
      Use the `error=` field to tell a missing field from a wrong type, and see how widespread it
      is.
    command: SELECT count(*) FROM <table> WHERE <column> IS NULL;
    runs_on: RisingWave
  - risk: changes-cluster
    text: >-
      Align the producer and the column. That does not repair rows that are already stored.
related:
  - {id: source-value-type-mismatch, relation: follows-from}
  - {id: source-field-undefined, relation: follows-from}
provenance: {origin: model-written, verified: true}
