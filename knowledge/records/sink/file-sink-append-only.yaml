id: file-sink-append-only
area: sink
severity: error
family: unsupported-operation
tags: [sink, files, s3, parquet]
messages:
  - template: File sink only supports append-only mode at present. Please change the query to append-only, and specify it explicitly after the `FORMAT ... ENCODE ...` statement. For example, `FORMAT xxx ENCODE xxx(force_append_only='true')`
    sites:
      - path: src/connector/src/sink/file_sink/opendal_sink.rs
        line: 135
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  config error: File sink only supports append-only mode at present. Please change the query to append-only, and specify it explicitly after the `FORMAT ... ENCODE ...` statement. For example, `FORMAT xxx ENCODE xxx(force_append_only='true')`
meaning: >-
  A file sink only adds new files, so it cannot apply updates or deletes. The sink was planned as
  one that carries them.
trigger: >-
  Validation of a file-based sink that is not append-only.
situations:
  - A `snowflake` sink, which stages files on S3, was given `type = 'upsert'`.
solutions:
  - risk: read-only
    text: >-
      Give it an insert-only query and `type = 'append-only'`, or use an Iceberg upsert sink if the
      files must reflect changes.
  - risk: destructive
    text: >-
      Or force the sink to be append-only, with `FORMAT PLAIN ENCODE JSON (force_append_only =
      'true')`.
    loses: The files show no deletions, and can hold several versions of an updated row.
provenance: {origin: model-written, verified: true}
