id: file-source-listing-failed
area: source
severity: error
family: configuration
tags: [files, s3, source, auth]
messages:
  - template: fail to create source, please check your config.
    sites:
      - path: src/connector/src/source/filesystem/opendal_source/opendal_enumerator.rs
        line: 72
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: list object fail
    sites:
      - path: src/connector/src/source/reader/reader.rs
        line: 219
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
      - path: src/connector/src/source/reader/reader.rs
        line: 248
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR: Failed to run the query
  Caused by: gRPC request to meta service failed: Internal error: fail to create source, please check your config.
meaning: >-
  A file source could not list its bucket or directory. The underlying error comes with the message.
trigger: >-
  The meta node lists one entry as a test, a compute node scans for new files, or the frontend lists
  them for a batch query.
situations:
  - The bucket, region or `s3.endpoint_url` is wrong.
  - The identity may read objects but not list them.
  - >-
    An S3 source has no keys, and AWS settings in the node's environment or profile are ignored
    unless `enable_config_load` is true.
solutions:
  - risk: read-only
    text: >-
      For S3, list the same prefix with the source's credentials; for other storage, use its own
      client.
    command: aws s3 ls s3://<bucket>/<prefix> --region <region>
    runs_on: shell
  - risk: changes-cluster
    text: >-
      Allow listing (`s3:ListBucket` on S3). If a `CREATE` failed, correct its options:
      `s3.bucket_name` takes the bare name, and a path belongs in `match_pattern`.
  - risk: destructive
    text: >-
      `ALTER` does not accept a file source's bucket, path or credentials, so an existing source or
      table with wrong ones must be dropped and recreated.
    loses: >-
      A table's rows, dependent jobs, and the record of which files were read.
related:
  - {id: file-source-file-skipped, relation: similar}
references:
  - title: Ingest data from S3
    url: https://docs.risingwave.com/integrations/sources/s3
provenance: {origin: model-written, verified: true}
