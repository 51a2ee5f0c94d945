id: jsonb-in-stream-key
area: sql
severity: error
family: unsupported-operation
tags: [planner, json]
messages:
  - template: JSONB column "{column}" should not be in the {key}.
    sites:
      - path: src/frontend/src/optimizer/plan_visitor/jsonb_stream_key_checker.rs
        line: 34
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by:
    Not supported: JSONB column "aggregation group key" should not be in the events.payload.
meaning: >-
  The streaming job would use a `jsonb` value as part of a state key, which is refused by default
  because large keys slow storage badly. The message prints the kind of key and the column in each
  other's places.
trigger: >-
  A `jsonb` column is grouped or deduplicated on, or partitions or orders a window function or
  top-N, in a materialized view or sink.
situations:
  - '`GROUP BY payload->''user''` uses `->`, which yields `jsonb`.'
  - '`SELECT DISTINCT` or `UNION` covers a `jsonb` column.'
solutions:
  - risk: read-only
    text: >-
      Key on a scalar taken from the document, with `->>`. Use `UNION ALL` if duplicates cannot
      occur.
  - risk: changes-cluster
    text: >-
      If the values are known to be small, lift this limit for the session and create the job again.
    command: SET streaming_allow_jsonb_in_stream_key = true;
    runs_on: RisingWave
provenance: {origin: model-written, verified: true}
