id: json-payload-invalid
area: source
severity: warning
family: bad-data
tags: [source, parser, json]
messages:
  - template: failed to parse json payload
    sites:
      - path: src/connector/src/parser/json_parser.rs
        line: 56
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: failed to parse debezium json payload
    sites:
      - path: src/connector/src/parser/debezium/simd_json_parser.rs
        line: 73
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: InternalError(TapeError) at character {position}
    third_party: simd-json
    sites:
      - path: src/connector/src/parser/json_parser.rs
        line: 56
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR risingwave_connector::parser: failed to parse message, skipping error=failed to parse json payload: InternalError(TapeError) at character 0 ('o') split_id="1" offset="77"
meaning: >-
  RisingWave could not parse the bytes as one JSON document, so no row comes of them. A failure at
  character 0 suggests that they are not JSON at all.
trigger: >-
  A JSON message or a line of a file is parsed into a row.
situations:
  - >-
    The data is Avro, Protobuf or compressed, or has a schema registry header that the source does
    not expect.
  - >-
    A file is pretty-printed rather than holding one document on each line.
  - The key, which `FORMAT DEBEZIUM` parses by default, is plain text such as `Struct{id=1}`.
solutions:
  - risk: read-only
    text: Look at the raw bytes of a message or line that failed.
    unless: {connector: [kafka]}
  - risk: read-only
    text: Inspect the key and value at the logged offset.
    command: kcat -C -b <broker> -t <topic> -p <split_id> -o <offset> -c 1 -K '|' | xxd | head
    runs_on: shell
    when: {connector: [kafka]}
  - risk: changes-cluster
    text: >-
      Unless the source has `schema.registry`, have the producer write plain JSON (in Kafka Connect,
      `JsonConverter` for both key and value).
  - risk: destructive
    text: >-
      The encoding cannot be altered: if it is the wrong one, drop the source or table and recreate
      it.
    loses: >-
      Its read position, a table's contents, and whatever depends on it.
provenance: {origin: model-written, verified: true}
