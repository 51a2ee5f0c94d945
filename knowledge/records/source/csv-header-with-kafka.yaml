id: csv-header-with-kafka
area: source
severity: error
family: unsupported-operation
tags: [source, kafka, parser, config]
messages:
  - template: 'CSV HEADER is not supported when creating table with Kafka connector'
    sites:
      - path: src/frontend/src/handler/create_source/external_schema.rs
        line: 271
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by:
    Protocol error: CSV HEADER is not supported when creating table with Kafka connector
meaning: >-
  CSV from Kafka must be declared as having no header line. A header is assumed unless you say
  otherwise, so this appears even if you never asked for one.
trigger: >-
  A Kafka source or table uses `ENCODE CSV` without `without_header = 'true'`.
situations:
  - >-
    The clause was copied from an S3 source.
solutions:
  - risk: read-only
    text: Add `without_header = 'true'` inside the parentheses after `ENCODE CSV`.
  - risk: read-only
    text: >-
      Declare the columns in the order of the fields, as they are matched by position.
example_fix:
  before: >-
    FORMAT PLAIN ENCODE CSV (delimiter = ',')
  after: >-
    FORMAT PLAIN ENCODE CSV (delimiter = ',', without_header = 'true')
provenance: {origin: model-written, verified: true}
