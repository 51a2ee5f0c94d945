id: nats-stream-not-found
area: source
severity: error
family: not-found
tags: [nats, source]
messages:
  - template: stream {stream} not found, set `allow_create_stream` to true to create a stream
    sites:
      - path: src/connector/src/connector_common/common.rs
        line: 1146
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR: Failed to run the query
  Caused by: failed to create SplitEnumerator: stream EVENTS not found, set `allow_create_stream` to true to create a stream
meaning: >-
  RisingWave could not get the JetStream stream by that name. Any failure of the look-up gives this
  text, including JetStream being off or the account lacking access.
trigger: A NATS source is created or its reader starts.
situations:
  - '`stream` holds a subject, or the name in another letter case.'
  - The stream lives in a different account, or was kept in memory and vanished with a restart.
solutions:
  - risk: read-only
    text: List the streams that the source's account sees.
    command: nats stream ls
    runs_on: shell
  - risk: changes-cluster
    text: >-
      Create the stream in NATS with the retention you need, or correct `stream` in the refused
      `CREATE`.
  - risk: changes-cluster
    text: >-
      Or add `allow_create_stream = 'true'` to the refused `CREATE`. Set `max_bytes` too, since a
      stream made this way keeps only 1,000,000 bytes by default.
provenance: {origin: model-written, verified: true}
