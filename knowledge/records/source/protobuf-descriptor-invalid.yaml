id: protobuf-descriptor-invalid
area: source
severity: error
family: configuration
tags: [protobuf, source, sink, config]
messages:
  - template: cannot build descriptor pool from schema `{url}`
    sites:
      - path: src/connector/src/parser/protobuf/parser.rs
        line: 149
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'cannot build descriptor pool from schema: {url}, error: {error}'
    sites:
      - path: src/connector/src/parser/protobuf/parser.rs
        line: 146
        commit: 0bc2da252ca1402ca4c5a25fc34468f3f61bc184
        release: v1.5.0
  - template: 'failed to decode file descriptor set: failed to decode Protobuf message: {reason}'
    third_party: prost-reflect
    sites:
      - path: src/connector/src/parser/protobuf/parser.rs
        line: 149
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'failed to decode file descriptor set: failed to decode Protobuf message: invalid wire type value: {value}'
    third_party: prost-reflect
  - template: 'failed to decode file descriptor set: failed to decode Protobuf message: {field}: invalid wire type value: {value}'
    third_party: prost-reflect
  - template: 'failed to decode file descriptor set: failed to decode Protobuf message: {field}: invalid wire type: {actual} (expected {expected})'
    third_party: prost-reflect
  - template: 'failed to decode file descriptor set: failed to decode Protobuf message: invalid tag value: 0'
    third_party: prost-reflect
  - template: 'failed to decode file descriptor set: failed to decode Protobuf message: unexpected end group tag'
    third_party: prost-reflect
  - template: 'failed to decode file descriptor set: failed to decode Protobuf message: buffer underflow'
    third_party: prost-reflect
example: |
  ERROR: Failed to run the query
  Caused by: cannot build descriptor pool from schema `file:///schemas/order.proto`: failed to decode file descriptor set: failed to decode Protobuf message: invalid wire type value: 7
meaning: >-
  The file at `schema.location` is not a usable compiled descriptor set. RisingWave needs the binary
  output of `protoc` there, not the `.proto` text.
trigger: A Protobuf source or sink loads its schema from a file or URL.
situations:
  - The location points at the `.proto` source, or at a web page that displays the file.
  - The set was compiled without its imports.
solutions:
  - risk: read-only
    text: Compile the schema together with everything it imports.
    command: protoc --include_imports --descriptor_set_out=schema.pb <schema_file>.proto
    runs_on: shell
  - risk: changes-cluster
    text: >-
      Publish the compiled descriptor set where the nodes can read it: at the address that an
      existing definition names, or as the `schema.location` of the refused statement.
known_bugs:
  - {issue: 21361}
related:
  - {id: protobuf-message-not-in-schema, relation: similar}
provenance: {origin: model-written, verified: true}
