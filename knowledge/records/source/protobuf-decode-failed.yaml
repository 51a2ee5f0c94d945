id: protobuf-decode-failed
area: source
severity: warning
family: bad-data
tags: [protobuf, parser, source]
messages:
  - template: 'failed to decode Protobuf message: {reason}'
    third_party: prost
    generic: true
    sites:
      - path: src/connector/src/parser/protobuf/parser.rs
        line: 55
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'failed to parse message: failed to decode Protobuf message: {reason}'
    third_party: prost
  - template: 'invalid wire type value: {value}'
    third_party: prost
    generic: true
  - template: 'invalid wire type: {actual} (expected {expected})'
    third_party: prost
    generic: true
example: |
  ERROR risingwave_connector::parser: failed to parse message, skipping error=failed to parse message: failed to decode Protobuf message: invalid tag value: 0 split_id="0" offset="42"
meaning: >-
  Bytes did not decode as the expected Protobuf type; a source skips that message. RisingWave's
  nodes use Protobuf among themselves too, so if no connector is involved, suspect mixed releases or
  a wrong port instead.
trigger: The data's field numbers, wire types or length disagree with the message definition.
situations:
  - >-
    `invalid tag value: 0`: often the data has a schema registry header, but the source uses
    `schema.location`.
  - >-
    `invalid wire type`: `message` names another type than the producer writes, or a field's type
    changed.
solutions:
  - risk: read-only
    text: Decode one message without a schema and compare its field numbers with the `.proto` file.
    command: protoc --decode_raw < message.bin
    runs_on: shell
    when: {role: [source]}
  - risk: read-only
    text: >-
      If no source is involved, check that all nodes run one release, and that the address called is
      the right port.
    command: SELECT host, type, rw_version FROM rw_catalog.rw_worker_nodes;
    runs_on: RisingWave
    unless: {role: [source]}
  - risk: changes-cluster
    text: >-
      If the producer is at fault, have it write the message type that the source names, with a
      registry header exactly when the source uses `schema.registry`.
    when: {role: [source]}
  - risk: destructive
    text: >-
      If the definition is at fault, recreate the source or table with the producer's message type,
      and with `schema.registry` only if the producer uses one.
    loses: >-
      Its read position, the jobs that read from it and, for a table, rows that upstream no longer
      holds.
    when: {role: [source]}
related:
  - {id: source-message-skipped, relation: causes}
provenance: {origin: model-written, verified: true}
