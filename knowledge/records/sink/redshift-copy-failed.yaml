id: redshift-copy-failed
area: sink
severity: error
family: bad-data
tags: [sink, redshift, s3]
messages:
  - template: 'Check ''stl_load_errors'' system table for details'
    third_party: Amazon Redshift
    sites:
      - path: src/connector/src/sink/snowflake_redshift/redshift.rs
        line: 541
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR risingwave_connector::sink::snowflake_redshift::redshift: Failed to execute copy into task for sink id 31: Caught Java Exception: ERROR: Load into table 'orders' failed.  Check 'stl_load_errors' system table for details.
meaning: >-
  Redshift rejected a row while loading the sink's files from S3. One bad row fails the `COPY`, so
  none of that load's rows arrive.
trigger: >-
  Typically, a JSON value does not fit its Redshift column.
situations:
  - >-
    Text is longer than the `VARCHAR`, whose length Redshift counts in bytes.
  - >-
    A `NOT NULL` column gets no value, or a number overflows its precision.
solutions:
  - risk: read-only
    text: Find the column and the value.
    command: >-
      SELECT starttime, colname, raw_field_value, err_reason FROM stl_load_errors ORDER BY starttime
      DESC LIMIT 10;
    runs_on: the target Redshift
  - risk: changes-cluster
    text: >-
      If a `VARCHAR` is too short and below Redshift's maximum, widen it. For an upsert sink, do so
      in the intermediate table as well as the target.
provenance: {origin: model-written, verified: true}
