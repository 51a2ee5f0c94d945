id: bigquery-sink-append-rejected
area: sink
severity: error
family: external-system
tags: [sink, bigquery]
messages:
  - template: bigquery insert error {detail}
    sites:
      - path: src/connector/src/sink/big_query.rs
        line: 803
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  Sink error: BigQuery error: bigquery insert error [RowError { index: 3, code: FieldsError, message: "Field value of id cannot be empty." }]
meaning: >-
  BigQuery's Storage Write API did not accept a batch. A list of `RowError` blames single rows; a
  `Status` is about the request as a whole.
trigger: The response to an append carries row errors or an error status.
situations:
  - A `REQUIRED` column got NULL, or a value is out of its type's range.
  - The table's schema was changed after the sink was created.
solutions:
  - risk: read-only
    text: Read the `message` inside the error, which usually names the field.
  - risk: changes-cluster
    text: Make the table accept the rows, for example by relaxing the column.
    command: ALTER TABLE <target_table> ALTER COLUMN <column> DROP NOT NULL;
    runs_on: the target BigQuery
related:
  - {id: sink-retrying-after-error, relation: causes}
provenance: {origin: model-written, verified: true}
