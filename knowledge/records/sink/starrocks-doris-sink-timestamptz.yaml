id: starrocks-doris-sink-timestamptz
area: sink
severity: error
family: unsupported-operation
tags: [sink, starrocks, doris, data-type]
messages:
  - template: TIMESTAMP WITH TIMEZONE is not supported for Starrocks sink as Starrocks doesn't store time values with timezone information. Please convert to TIMESTAMP first.
    sites:
      - path: src/connector/src/sink/starrocks.rs
        line: 305
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: TIMESTAMP WITH TIMEZONE is not supported for Doris sink as Doris doesn't store time values with timezone information. Please convert to TIMESTAMP first.
    sites:
      - path: src/connector/src/sink/doris.rs
        line: 210
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: starrocks can not support Timestamptz
    sites:
      - path: src/connector/src/sink/starrocks.rs
        line: 181
        commit: 5e6e2ca106f9b4ffe53d0f665636bc9953d61b5b
        release: v1.7.0
  - template: doris can not support Timestamptz
    sites:
      - path: src/connector/src/sink/doris.rs
        line: 173
        commit: 5e6e2ca106f9b4ffe53d0f665636bc9953d61b5b
        release: v1.7.0
example: |
  Doris error: TIMESTAMP WITH TIMEZONE is not supported for Doris sink as Doris doesn't store time values with timezone information. Please convert to TIMESTAMP first.
meaning: >-
  The sink has a `timestamptz` column, and the target's `DATETIME` holds only a clock time. You have
  to choose the zone in which it is written.
trigger: The type check of a new StarRocks or Doris sink.
situations:
  - The query passes on `proctime()`, a Kafka timestamp or a CDC column with a zone.
solutions:
  - risk: read-only
    text: Find the columns of type `timestamp with time zone`.
    command: DESCRIBE <relation>;
    runs_on: RisingWave
  - risk: read-only
    text: >-
      Convert each to the zone that readers assume: `event_time AT TIME ZONE 'UTC' AS event_time`.
provenance: {origin: model-written, verified: true}
