id: struct-field-not-found
area: sql
severity: error
family: not-found
tags: [binder, data-type]
messages:
  - template: column "{field}" not found in struct type
    sites:
      - path: src/frontend/src/binder/struct_field.rs
        line: 134
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by these errors (recent errors listed first):
    1: Failed to bind expression: (address).zipCode
    2: Bind error: column "zipcode" not found in struct type
meaning: >-
  The struct has no field of that name. Field names are compared exactly, after unquoted ones have
  been put in lower case.
trigger: '`(column).field` names a field that is not in the column''s declared type.'
situations:
  - A Protobuf or Avro field in camel case is written without quotes.
  - The producer added the field after the source's schema was loaded.
solutions:
  - risk: read-only
    text: >-
      Read the field names in the column's type, and quote them as shown: `(address)."zipCode"`.
    command: DESCRIBE <relation>;
    runs_on: RisingWave
  - risk: read-only
    text: If the field is not listed, compare the type with the producer's current schema.
related:
  - {id: not-a-composite-type, relation: similar}
provenance: {origin: model-written, verified: true}
