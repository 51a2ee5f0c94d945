id: redshift-sink-s3-options
area: sink
severity: error
family: configuration
tags: [sink, redshift, s3, config]
messages:
  - template: 'Either assume_role or access_key and secret_key must be provided for Redshift COPY command'
    sites:
      - path: src/connector/src/sink/snowflake_redshift/redshift.rs
        line: 983
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'S3 configuration is required for redshift s3 sink'
    sites:
      - path: src/connector/src/sink/snowflake_redshift/redshift.rs
        line: 572
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'S3 configuration is required for S3 sink'
    sites:
      - path: src/connector/src/sink/snowflake_redshift/redshift.rs
        line: 307
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR risingwave_stream::task::actor_manager: actor exit with error actor_id=214 error=Executor error: Sink error: config error: S3 configuration is required for S3 sink
meaning: >-
  The Redshift sink loads through S3, but its bucket or credentials are not set. Redshift reads the
  files itself, so the `COPY` needs a role or keys from the sink's options; those of RisingWave's
  pod are not passed on.
trigger: >-
  The sink starts or a `COPY` is built, since validation checks none of this.
situations:
  - >-
    `with_s3` defaults to true, and only JDBC options were given.
  - >-
    `s3.bucket_name` or `s3.region_name` is missing.
solutions:
  - risk: read-only
    text: >-
      Check the definition for `s3.bucket_name` and `s3.region_name`, and for either
      `s3.assume_role` or `s3.credentials.access` with `s3.credentials.secret`. Plain JDBC inserts
      need `with_s3 = 'false'` instead.
  - risk: destructive
    text: The `s3.*` options cannot be altered, so drop an existing sink and create it with them.
    loses: >-
      Rows that it had accepted but not loaded.
related:
  - {id: redshift-copy-failed, relation: similar}
provenance: {origin: model-written, verified: true}
