# Marks in a paste that the diagnosis goes by. Items in single quotes are regular expressions.

# What RisingWave prints and other programs do not. Its name alone is not among them: teams put it
# in chat, and in the names of users, buckets, hosts and slots.
risingwave:
  - 'risingwave_\w+::'                              # risingwave_stream::task
  - '(?:ERROR|WARN|INFO) +risingwave_\w+: | risingwave_(?:meta_node|connector_node): '
  - 'com\.risingwave\.'
  - '/risingwave/(?:src|bin)/'
  - 'risingwavelabs/risingwave:'                    # the image
  - 'risingwave (?:meta|compute|frontend|compactor)-node'
  # A report of its own pod's death.
  - 'Name: +\S*risingwave\S*-(?:compute|meta|frontend|compactor)'
  - '(?:-node|-compute|-meta|-frontend|-compactor)-\d\S* .{0,80}(?:OOMKilled|exited with code)'
  - 'pgwire::|Hummock error|hummock::|path: hummock/|ObjectStore\(|madsim'
  - "thread '(?:rw|risingwave)-|rw-(?:main|streaming|standalone|batch|compaction|acceptor|dbz)\\b"
  - 'rw_catalog|rw_event_logs|port 4566|frontend:4560'
  - 'src/(?:meta/node|stream/src/executor|connector/src/(?:sink|source|parser))/'
  - 'recent errors listed first|QueryError: |ExecuteError: |PermissionDenied: '
  - 'Failed to (?:run the query|execute the statement|prepare the statement|bind expression)'
  - '(?:Executor|Connector|Bind|Expr|Scheduler|Remote sink|Sink) error: '
  - 'gRPC request to \w+ service|Actor \d+ exit|actor exit with error|cannot pass validation'
  - 'Panicked when |Feature is not yet implemented|ObjectStore failed with|get/set session config'
  - 'librdkafka: librdkafka|Caught Java Exception|DbzCdcEngine'

# Programs that share libraries, wordings or a folder layout with RisingWave.
other_programs:
  - '\bmz_|materialize/|databend|common_telemetry|greptime|arroyo|tikv|\bvector::'
  - 'airflow|airbyte|springframework|sqlalchemy'
  - 'org\.apache\.(?:flink|spark|kafka\.connect\.runtime)|io\.trino'

# The threads on which RisingWave panics.
threads: ['rw-|risingwave|main$|tokio-runtime|<unnamed>|frontend|compute|meta']

# How an alert opens when it is over: Grafana and Alertmanager, Datadog, PagerDuty.
resolved:
  - '\[(?:RESOLVED(?::\d+)?|Resolved|Recovered[^\]]{0,80}|OK)\]'
  - '(?:RESOLVED|Resolved|Recovered)\W{0,2}(?::|-| \|)'

# Routine lines that show streaming to be working again.
recovered:
  - 'recovery success|database enter running'
  - 'rw_event_logs::(?:\w+_recovery_success|barrier_complete)'

# Phrases, in lower case, that mark what part an entry plays.
marks:
  # It reports a crash, or something that stops streaming jobs.
  outage:
    [actor exit, exit unexpectedly, exited unexpectedly, recovery failed, entering recovery,
     get error from response stream, get error from control stream, failed to complete epoch,
     failed to collect barrier, failed to inject barrier, _barrier_fail, _recovery_start,
     _recovery_failure, fail to resolve worker node, cluster is recovering,
     cluster is under recovering, memory allocation of, overflowed its stack, oomkilled,
     exited with code]
  # It is about one source or sink.
  connector:
    [sink error, connector error, source reader error, connector source worker, rdkafka,
     connector_node, risingwave_connector, "::source", "::sink", "::auto_schema_change"]
  # That source or sink cannot go on, even if the entry is a warning.
  stuck: [after sink error, source reader error, terminated with error, "::sink_fail"]
  # It answers somebody's statement.
  statement:
    ["pgwire::", "risingwave_frontend::session", failed to create streaming job,
     "::create_stream_job_fail", "::dirty_stream_job_clear"]
  # It does no harm to any job: a load balancer's probe, or telemetry with no route out.
  harmless:
    [error when reading message, unable to set up an ssl connection, failed to accept connection,
     "::telemetry", telemetry post, telemetry report]
  # It only follows from another failure. A record says so itself, with `symptom`.
  consequence:
    [channel closed, channel is closed, closed unexpectedly, receiver dropped, receiver is dropped,
     receiver closed, under recovery, is recovering, recovery failed, entering recovery,
     expired worker, end of response stream, end of control stream, transport error,
     end of stream, h2 protocol error]

# Outside systems, and phrases that name them. Errors that name the same one may be one trouble.
systems:
  kafka: [kafka]
  cdc: [cdc, debezium, binlog, replication slot]
  kinesis: [kinesis]
  pulsar: [pulsar]
  iceberg: [iceberg]
  jdbc: [jdbc]

# What a step's `when` may name, and phrases that show a paste to be about each.
roles:
  sink:
    [sink error, sink_id, "::sink", '"sink ', validate sink, sink cannot pass, message production,
     create sink, "#producer"]
  source:
    [source reader, source_id, "::source", '"source ', source worker, splitenumerator,
     source cannot pass, message consumption, create source, debezium, "#consumer"]
nodes:
  meta: [risingwave_meta]
  compute: [risingwave_stream, risingwave_compute, rw-streaming]
  frontend: [risingwave_frontend, "pgwire::"]
  compactor: [risingwave_compactor, rw-compaction]
# Output that a step need not ask for again.
pasted:
  event-log: ["rw_event_logs::", "event_type |", "| event_type"]
  pod-description: ["last state:", "restart count:"]
  state-row: ["restored cdc backfill state:"]
connectors:
  kafka: [kafka]
  kinesis: [kinesis]
  pulsar: [pulsar]
  nats: [nats error, "::nats", async_nats]
  mqtt: [mqtt]
  pubsub: [pubsub]
  postgres: [postgres, psqlexception, replication slot]
  mysql: [mysql, mariadb, binlog]
  sql-server: [sqlserver, sql server, sql_server]
  mongodb: [mongodb]
  iceberg: [iceberg]
  redis: [redis error, redis sink, "::redis"]
  clickhouse: [clickhouse]
  elasticsearch: [elasticsearch, opensearch]
  starrocks: [starrocks]
  doris: [doris]
  bigquery: [bigquery]
  snowflake: [snowflake]
  dynamodb: [dynamodb]

# The parts of RisingWave. A short or generic message of one part is not taken for its own when it
# turns up inside another. `wrappers` open a part's errors, and `areas` are those of its records.
parts:
  sql:
    paths: [src/frontend/, src/sqlparser/, src/expr/, src/error/, src/batch/]
    areas: [sql, expression, permission, batch]
  connector:
    wrappers:
      - 'Executor error[:\s]+(?:Sink|Connector) error|Sink error[:\s]+[A-Z]\w+ error'
      - 'Remote sink error|cannot pass validation|failed to (?:validate sink|create source worker)'
      - 'after sink error|source reader error|rw_event_logs::sink_fail'
    paths: [src/connector/, java/, src/stream/]
    areas: [source, sink, cdc, iceberg]
  storage:
    wrappers: ['Hummock error|ObjectStore failed with']
    paths: [src/storage/, src/object_store/]
    areas: [storage]
  meta:
    wrappers: ['failed to access meta store|MetadataModel error']
    paths: [src/meta/]
    areas: [meta-store]
