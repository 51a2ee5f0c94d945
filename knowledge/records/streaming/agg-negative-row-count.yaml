id: agg-negative-row-count
area: streaming
severity: critical
family: inconsistent-stream
tags: [aggregation, panic, state]
messages:
  - template: row count should be non-negative
    sites:
      - path: src/stream/src/executor/aggregate/agg_group.rs
        line: 64
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR risingwave_stream::executor::aggregate::agg_group: row count should be non-negative group=OwnedRow([Some(Utf8("eu-west"))]) row_count=-1
meaning: >-
  A streaming aggregation got more deletes for a group than the rows that it has counted. The fault
  is usually upstream, and the aggregation is the first place to notice.
trigger: A retraction takes a group's row count below zero.
situations:
  - >-
    The `GROUP BY` key or a filter uses a function whose result changed between a row's insert and
    its delete.
  - An upstream operator emitted the same delete twice.
solutions:
  - risk: read-only
    text: Note the `group=` value, and look for that key in the view's inputs.
    when: {says: [group=]}
  - risk: read-only
    text: >-
      Search the view and its upstream views for UDFs and other functions that are not repeatable.
    command: >-
      SHOW CREATE MATERIALIZED VIEW <view>;
    runs_on: RisingWave
  - risk: destructive
    text: >-
      To get running before a rebuild, turn off the job's consistency checks, so that negative
      counts pass as zero. Then run `RECOVER`, which aborts foreground `CREATE`s.
    command: >-
      ALTER MATERIALIZED VIEW <view> SET CONFIG (streaming.unsafe_disable_strict_consistency =
      true);
    runs_on: RisingWave
    loses: >-
      Exact aggregates: affected groups keep wrong counts and sums. `RECOVER` also loses
      uncheckpointed writes.
    since: v2.8.0
prevention:
  - Store the result of a volatile function in a table column before grouping by it.
known_bugs:
  - issue: 14095
provenance: {origin: model-written, verified: true}
