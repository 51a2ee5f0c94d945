id: file-source-file-skipped
area: source
severity: error
family: external-system
tags: [files, s3, parquet, source]
messages:
  - template: Fetch Error, exceeded max retries; marking split dirty and skipping
    sites:
      - path: src/stream/src/executor/source/fs_fetch_executor.rs
        line: 406
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: Fetch Error, retrying file split
    sites:
      - path: src/stream/src/executor/source/fs_fetch_executor.rs
        line: 390
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR risingwave_stream::executor::source::fs_fetch_executor: Fetch Error, exceeded max retries; marking split dirty and skipping source_name=logs reading_file=2026/03/part-7.parquet max_retries=3
meaning: >-
  A file source failed to read a file, and after three retries sets it aside and goes on with
  others. The mark is kept only in memory, so the file is tried again when the actor restarts.
trigger: Fetching or decoding the object named in `reading_file` keeps failing.
situations:
  - The file was deleted after it was listed, or may not be read.
  - A Parquet source meets a truncated file, or one of another format.
solutions:
  - risk: read-only
    text: Read the line's `error=` field, then download the file and open it.
  - risk: changes-cluster
    text: Restore the file or the access to it.
  - risk: destructive
    text: >-
      To retry skipped files, restart the actors as a superuser. This briefly interrupts all
      streaming jobs.
    command: RECOVER;
    runs_on: RisingWave
    loses: >-
      Writes that were acknowledged since the last checkpoint, and any foreground `CREATE` in
      progress.
prevention:
  - Narrow `match_pattern` to finished data files, for example `*.parquet`.
provenance: {origin: model-written, verified: true}
