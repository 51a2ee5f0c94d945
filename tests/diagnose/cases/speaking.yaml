# Whether the bot speaks unasked.
- name: a team's record speaks, though its message is a third party's
  text: 'GatewayError: quota of data-eng used up'
  record: orders-slot
  speaks: true
- name: a very short phrase is never enough
  text: "risingwave_meta::ledger\nall quiet"
  speaks: false
- name: a few words amid a sentence are somebody's own
  text: 'is rw_catalog slow? I think we cannot open the spool until Monday'
  speaks: false
- name: a short message needs signs
  text: cannot open the spool
  speaks: false
- name: and speaks with them
  text: 'ERROR risingwave_meta::ledger: cannot open the spool'
  speaks: true
- name: or in one of RisingWave's wrappers
  text: 'Ledger error: cannot open the spool'
  speaks: true
- name: a short panic speaks if it is in its own file
  text: "thread 'main' panicked at src/storage/src/hummock/spool.rs:5:1:\ncannot open the spool"
  speaks: true
- name: distinctive words speak in chat
  text: anyone seen batch refresh job 4 has no snapshot backfill info before?
  speaks: true
- name: an identifier speaks after a client's label
  text: 'psycopg2.errors.InternalError: invalid backfill state: row_count'
  speaks: true
- name: PostgreSQL's wording of a SQL error does not
  text: 'ERROR:  column "a" must appear in the GROUP BY clause or be used in an aggregate function'
  speaks: false
- name: a library's error speaks with a message of RisingWave's around it
  text: 'failed to upload the rotated ledger segment: Connection refused (os error 111)'
  speaks: true
- name: a long library message speaks alone
  text: 'The request signature we calculated does not match the signature you provided.'
  speaks: true
- name: but not under another program's stack
  text: |
    The request signature we calculated does not match the signature you provided.
        at org.apache.flink.fs.s3.Writer.close(Writer.java:9)
  speaks: false
- name: RisingWave's name in a bucket is no sign
  text: 'Error: creating S3 Bucket (risingwave-state): AccessDenied: Access Denied status code: 403'
  speaks: false
- name: nor in a user or a host
  text: '2026-03-14 03:02:11 UTC [8] risingwave_user@risingwave-compute-0 FATAL:  password authentication failed for user "rw_cdc"'
  speaks: false
- name: the pod that a line is filed under is one
  log: ['[risingwave-compute-0] 03:00:00 ERROR opendal::services: No space left on device']
  speaks: true
- name: a bare panic deep in a crate speaks
  text: "thread 'main' panicked at src/storage/src/hummock/spool.rs:9:5:\n$unwrap"
  speaks: true
- name: one in a file that any program may have does not
  text: "thread 'main' panicked at src/storage/src/lib.rs:9:5:\n$unwrap"
  speaks: false
- name: nor one with another program's backtrace
  text: "thread 'main' panicked at src/storage/src/hummock/spool.rs:9:5:\n$unwrap\n  3: mz_storage::render::go"
  speaks: false
- name: a resolved alert is no new failure
  text: ':white_check_mark: *[RESOLVED] Errors* Executor error: invalid backfill state: row_count'
  speaks: false
- name: one that is partly resolved still is
  text: '[FIRING:1, RESOLVED:1] Errors Executor error: invalid backfill state: row_count'
  speaks: true
