id: source-message-skipped
area: source
severity: warning
family: bad-data
tags: [source, parser]
symptom: true
messages:
  - template: failed to parse message, skipping
    sites:
      - path: src/connector/src/parser/mod.rs
        line: 333
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: message parsing failed {error}, skipping
    sites:
      - path: src/connector/src/parser/mod.rs
        line: 347
        commit: c320675ef628c0c8d6bab7d60b90141d9c41adf2
        release: v1.0.0
example: |
  ERROR source_parse_chunk{actor_id=12 source_id=7}: risingwave_connector::parser: failed to parse message, skipping split_id="2" offset="90411"
meaning: >-
  A message could not be decoded and was dropped, wholly or in part. A streaming job goes on with
  the next one. In v3.0.3 the log is rate-limited, so more may be affected than it shows.
trigger: >-
  Typically the payload is unreadable, or a primary key column cannot be filled from it.
situations:
  - The topic's real encoding is not the declared one.
  - A second producer, or a test message, wrote something else to the topic.
solutions:
  - risk: read-only
    text: Read the line's `error=` field, which says what could not be decoded.
  - risk: read-only
    text: Fetch the message by `split_id` (the partition) and `offset`.
    command: kcat -C -b <broker> -t <topic> -p <split_id> -o <offset> -c 1
    runs_on: shell
    when: {connector: [kafka]}
  - risk: changes-cluster
    text: >-
      Correct the producer and send the lost messages again, or create a source with the right
      format that starts from an earlier point.
related:
  - {id: json-payload-invalid, relation: follows-from}
  - {id: schema-registry-magic-byte-missing, relation: follows-from}
provenance: {origin: model-written, verified: true}
