id: command-for-database-without-jobs
area: barrier
severity: error
family: not-found
tags: [barrier, meta, ddl]
messages:
  - template: database {database_id} not exist when handling command {command}
    sites:
      - path: src/meta/src/barrier/checkpoint/control.rs
        line: 349
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: database {database_id} does not exist while handling command {command}
    sites:
      - path: src/meta/src/barrier/checkpoint/control.rs
        line: 344
        commit: 448c6570b1b9d636736708340f61a85900c2b7d7
  - template: 'new database graph info can only be created for normal creating streaming job, but get command: {database_id} {command}'
    sites:
      - path: src/meta/src/barrier/checkpoint/control.rs
        line: 343
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by these errors (recent errors listed first):
    1: gRPC request to meta service failed: Internal error
    2: database 5 not exist when handling command Throttle { jobs: {61} }
meaning: >-
  A barrier command was aimed at a database that has no running streaming jobs. The database may
  well exist in the catalog; the barrier worker tracks it from its first job until a recovery finds
  it empty. Since v2.8, release builds refuse the command; older releases and debug builds panic on
  the meta node with the `new database graph info` text.
trigger: >-
  A command that changes existing jobs, such as a new rate limit, is handled for an untracked
  database.
situations:
  - The database has had no streaming job since the last recovery.
  - Before drops were exempted, a `DROP` for such a database did it too.
solutions:
  - risk: read-only
    text: Check that the target still exists; if not, there is nothing to redo.
    command: >-
      SELECT id, name, status FROM rw_catalog.rw_streaming_jobs WHERE database_id = <database_id>;
    runs_on: RisingWave
    since: v2.6.0
  - risk: read-only
    text: Check that the target still exists; if not, there is nothing to redo.
    command: SELECT name, status FROM rw_catalog.rw_streaming_jobs;
    runs_on: RisingWave
    before: v2.6.0
  - risk: destructive
    text: >-
      If the database has jobs and the command still fails, have a superuser make the barrier worker
      reload them from the catalog.
    command: RECOVER;
    runs_on: RisingWave
    loses: >-
      Writes acknowledged since the last checkpoint, and foreground `CREATE`s, in every database.
known_bugs:
  - issue: 24199
provenance: {origin: model-written, verified: true}
