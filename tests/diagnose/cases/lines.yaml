# Log lines that the cases share. "ledger" messages are those of `tests/fake_source.py`.
routine: ' INFO risingwave_meta::hummock::manager::gc: nothing to collect'
recovered: ' INFO risingwave_meta::barrier::worker: recovery success'
row_count: >-
  ERROR risingwave_stream::task: actor exit with error actor_id=7
  error=Executor error: invalid backfill state: row_count
sealed: >-
  ERROR risingwave_meta::barrier::worker: recovery failed
  error=ledger shard 4 is sealed and cannot be rotated
no_room: 'ERROR risingwave_meta::ledger: ledger has no room for another segment file'
upload: 'ERROR risingwave_meta::ledger: failed to upload the rotated ledger segment'
closed: >-
  ERROR risingwave_stream::task: actor exit with error actor_id=8
  error=Executor error: exchange channel from local upstream actor 7 closed unexpectedly
unreachable: >-
  WARN risingwave_rpc_client::meta_client: Failed to send_heartbeat error=gRPC request to meta
  service failed: transport error: tcp connect error: Connection refused (os error 111)
panic: |-
  thread 'rw-streaming' panicked at src/storage/src/hummock/spool.rs:2:5:
  spool drained twice within epoch 8
sink: >-
  ERROR risingwave_stream::executor::sink: reset log reader stream successfully after sink error;
  retrying after backoff sink_id=42 error=
no_topic: >-
  Kafka error: Message production error: UnknownTopicOrPartition (Broker: Unknown topic or partition)
timed_out: 'Kafka error: Message production error: MessageTimedOut (Local: Message timed out)'
source: >-
  ERROR risingwave_stream::executor::source: stream source reader error source_name="orders"
  source_id=12 error=
no_access: >-
  Kafka error: Message consumption error: TopicAuthorizationFailed (Broker: Topic authorization failed)
login: >-
  ERROR librdkafka: librdkafka: FAIL [thrd:b:9096]: SASL authentication error: bad credentials
typo: >-
  ERROR pgwire::pg_protocol: error when process message error=Failed to run the query:
  Catalog error: table or source not found: ordres
padded: >-
  WARN risingwave_connector::parser: failed to parse non-pk column, padding with `NULL`
  error=Undefined field `referrer` at ``
join: ' WARN high_join_amplification: large rows matched for join key matched_rows_len=9000000'
probe: >-
  ERROR pgwire::pg_protocol: error when reading message error=Connection reset by peer (os error 104)
unknown: >-
  ERROR risingwave_stream::task: actor exit with error actor_id=9 error=Executor error: the moon is in the way
unwrap: called `Option::unwrap()` on a `None` value
