id: protobuf-schema-recursive
area: source
severity: error
family: unsupported-operation
tags: [protobuf, data-type, source]
messages:
  - template: 'circular reference detected: {path}, conflict with {field}, kind {kind}. Adding {type_name} to {option} may help.'
    sites:
      - path: src/connector/codec/src/decoder/protobuf/parser.rs
        line: 63
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'circular reference detected: {path}, conflict with {field}, kind {kind}'
    sites:
      - path: src/connector/src/parser/protobuf/parser.rs
        line: 233
        commit: 0bc2da252ca1402ca4c5a25fc34468f3f61bc184
        release: v1.5.0
example: |
  ERROR: Failed to run the query
  Caused by: failed to map protobuf type: circular reference detected: parent(shop.Node.parent), conflict with parent(shop.Node.parent), kind shop.Node. Adding shop.Node to "messages_as_jsonb" may help.
meaning: >-
  A Protobuf message type nests itself, which a struct column cannot express. In v3.0, such types
  can be ingested as `jsonb` instead.
trigger: Mapping the schema to columns reaches the same field twice on one path.
situations:
  - The schema uses `google.protobuf.Struct` or OpenTelemetry's `AnyValue`.
  - A message of your own models a tree.
solutions:
  - risk: read-only
    text: >-
      Note the type after `kind` in the message. If it is a map's entry type, take the message that
      holds the map instead: `google.protobuf.Struct` for `google.protobuf.Struct.FieldsEntry`.
  - risk: changes-cluster
    text: >-
      List the recursive type's full name in `messages_as_jsonb` after `ENCODE PROTOBUF`, separating
      several with commas and no spaces. Repeat if another cycle is reported.
example_fix:
  after: |
    ENCODE PROTOBUF (message = 'shop.Event', schema.registry = 'http://registry:8081',
      messages_as_jsonb = 'shop.Node')
provenance: {origin: model-written, verified: true}
