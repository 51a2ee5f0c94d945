id: avro-schema-invalid
area: source
severity: error
family: bad-data
tags: [avro, schema-registry, parser]
messages:
  - template: failed to parse avro schema
    sites:
      - path: src/connector/src/parser/avro/confluent_resolver.rs
        line: 43
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
      - path: src/connector/src/parser/avro/glue_resolver.rs
        line: 96
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
      - path: src/connector/codec/src/decoder/json/mod.rs
        line: 210
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: Avro schema parse error {error}
    sites:
      - path: src/connector/src/parser/avro/schema_resolver.rs
        line: 33
        commit: 0bc2da252ca1402ca4c5a25fc34468f3f61bc184
        release: v1.5.0
example: |
  ERROR: Failed to run the query
  Caused by: connector error: failed to parse avro schema: Unknown primitive type: com.shop.Address
meaning: >-
  The schema was fetched, but the Avro library rejects it. This can also come from a JSON Schema,
  which RisingWave converts to Avro to derive columns.
trigger: Loading a schema for DDL, for a starting reader or for a newly seen schema id.
situations:
  - >-
    It uses a type from another subject through a schema reference.
  - The subject holds Protobuf or JSON Schema, while the source says `ENCODE AVRO`.
  - A name has characters that Avro forbids, such as a hyphen.
solutions:
  - risk: read-only
    text: >-
      Fetch the schema and read the part that the error names. In a Confluent registry, also check
      `schemaType` and `references`; a message may use an older version than the latest.
  - risk: changes-cluster
    text: >-
      Register a self-contained, valid version with referenced types written inline. If a `CREATE`
      was refused because `ENCODE` is not the schema's real type, correct that instead.
  - risk: destructive
    text: >-
      The `ENCODE` of an existing source or table cannot be altered; to change it, drop the object
      and create it anew.
    loses: >-
      How far it had read, a table's stored rows, and its dependants.
    when: {role: [source]}
related:
  - {id: avro-union-default-mismatch, relation: similar}
provenance: {origin: model-written, verified: true}
