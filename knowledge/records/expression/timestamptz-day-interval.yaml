id: timestamptz-day-interval
area: expression
severity: error
family: unsupported-operation
tags: [watermark, data-type]
messages:
  - template: timestamp with time zone +/- interval of days
    sites:
      - path: src/expr/impl/src/scalar/timestamptz.rs
        line: 203
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR risingwave_expr: failed to evaluate expression error=error while evaluating expression `timestamptz_interval_sub_legacy('2026-02-03 10:00:00+00:00', '2 days')`: Unsupported function: timestamp with time zone +/- interval of days
meaning: >-
  Days or months were added to a `timestamptz` in an expression that was planned without a time
  zone. Their length depends on the zone, so only hours and smaller units work there.
trigger: >-
  A stored expression, typically a watermark, is evaluated with an interval that has days or months.
situations:
  - >-
    `WATERMARK FOR ts AS ts - INTERVAL '7 days'` was created on an older release, and fails when
    rows arrive.
solutions:
  - risk: read-only
    text: Look in the table's definition for an interval of days or months.
    command: SHOW CREATE TABLE <table>;
    runs_on: RisingWave
  - risk: changes-cluster
    text: >-
      Write the interval in hours, such as `168 hours`; that ignores daylight saving changes. An
      ordinary table's watermark can usually be altered in place. Keep `WITH TTL` if it had it.
    command: ALTER TABLE <table> ALTER WATERMARK FOR <column> AS <column> - INTERVAL '168 hours';
    runs_on: RisingWave
    since: v3.0.0
  - risk: changes-cluster
    text: >-
      If the expression cannot be altered in place, create a table or source under a new name, with
      the interval in hours (`168 hours` for 7 days), and move its consumers over.
related:
  - {id: expr-unsupported-function, relation: similar}
references:
  - title: The fix for watermark expressions
    url: https://github.com/risingwavelabs/risingwave/pull/25175
provenance: {origin: model-written, verified: true}
