# Model-written questions and alerts, under the playbooks that would be right for them.
questions:
  barrier-stuck:
    - Not sure what's going on. Queries answer fine but every view has the same numbers it had at 9, and the logs are clean.
    - the in flight barrier graph is a straight line going up since the deploy
    - I ran ALTER TABLE ADD COLUMN 40 minutes ago and psql is still waiting, a colleague's DROP is doing the same
    - commit epoch hasnt changed in a while, whole thing looks dead but pods are green
    - barrier latency at 18 min and going up, what do i look at first
    - none of our MVs have updated since about 2am
    - tried to drop an mv and it's just been sitting there for 20 minutes
    - checkpoints stopped, no errors in logs that i can see
    - barier latancy thru the roof
    - dashboards are showing numbers from an hour ago, all views look frozen
    - 900 barriers in flight??
    - flush doesn't come back
  recovery-loop:
    - Since the network maintenance the jobs get torn down and rebuilt about once a minute. Pods all have zero restarts.
    - rw_recovery_status flips between RECOVERING and RUNNING
    - we restarted meta an hour ago and the cluster is still starting
    - streaming keeps failing over
    - cluster has recovered like 14 times in the past hour
    - it keeps going into recovery and I can't run any DDL
    - after the upgrade meta says recovering and never gets to running
    - jobs come up for 30 secs then everything resets, over and over
    - why do we get a recovery every night at 3
  create-stuck:
    - Started a new MV over the trades table before I left and this morning my terminal is still sitting there. Can I tell how far along it is?
    - the migration job has been on the same CREATE for 3h
    - ddl progress 0.0% and not budging
    - adding an index on a 2B row table, no end in sight
    - my create mv has been at 43% since lunch
    - kicked off an index build on orders 5 hours ago, still not done
    - backfill for user_sessions isn't moving
    - show jobs says 99.99% forever
    - new materialized view taking ages to create, is that normal
    - dbt deploy blocked on one model that won't finish creating
  node-oom:
    - compute-1 restart count is 23 and there is nothing in its log before it goes
    - Memory on the streaming nodes is a sawtooth, goes up to the limit and then the container is gone. Started after we added a join.
    - exit 137 on the compactor
    - k8s keeps evicting our compute pods
    - compute-2 got oomkilled three times tonight
    - CN memory climbs until k8s kills it
    - compute pods restarting every 10 min
    - mem at 97% on all compute nodes should i worry
    - meta pod crashlooping
    - one of the workers keeps dying
  source-idle:
    - I can see the messages with kcat but the table in RisingWave has had the same count all afternoon, and everything else is updating fine
    - source throughput panel is flat zero for payments
    - new pulsar source, no errors, no rows either
    - orders stopped coming in at 14:05
    - kafka source shows 0 rows/s but producers are definitely writing
    - clicks table hasn't had a new row in 40 mins
    - made a new source, select returns nothing
    - we stopped ingesting from kinesis
    - files are landing in the bucket but rw doesn't read them
    - no events coming through from the orders topic
  kafka-lag:
    - We're ingesting, just not fast enough. The gap to the head of the topic gets bigger every hour.
    - msk says our group is 12 million behind
    - newest event in the table is from 3 hours ago and slowly advancing, kafka has current ones
    - lag on kafka src wont go down
    - consumer lag on the events topic is 40M and climbing
    - we're 2 hours behind on kafka and not catching up
    - burrow shows rw-consumer-1042 lagging badly
    - partition 7 is way behind the rest
    - rw reads the topic slower than we write to it
  cdc-snapshot-stuck:
    - Created a table from our postgres source on Friday. Upstream has 900M rows, we have 210M and that's not changed since Saturday.
    - mysql initial dump is taking days
    - how long should the cdc snapshot take? it's been 9 hours
    - sql server table never got past the initial copy
    - pg cdc table has been doing its initial snapshot for 2 days
    - added a mysql cdc table, only 3M of 80M rows so far and it's not moving
    - cdc backfill stuck
    - the first sync of customers from postgres never completes
    - snapshot phase is crawling on the big table
  cdc-lag:
    - The database team paged us, the primary's disk is filling and they say it's our slot
    - an order that I changed in postgres ten minutes ago still has the old status in rw
    - mongo changes are arriving really late
    - OldestReplicationSlotLag going up on rds
    - DBA says our replication slot is holding 400GB of WAL
    - updates in postgres take 30 min to show up in rw
    - aurora disk almost full, they blame the risingwave slot
    - mysql cdc is way behind the binlog
    - cdc tables stopped getting changes
    - restart_lsn hasn't moved since yesterday
  sink-lag:
    - The view is right when I query it, but the Redis keys the app reads are an hour old
    - starrocks is missing the last 2 hours, mv looks fine
    - output topic has had no messages since 6
    - writes from rw to mysql are way behind
    - mv has the rows but they never get to clickhouse
    - iceberg sink hasn't committed in 3 hours
    - kafka sink is quiet, downstream team is complaining
    - jdbc sink 45 min behind
    - logstore lag going up on one sink
    - nothing written to snowflake since midnight
    - our sink to postgres is super slow
  write-stall:
    - Grafana has a red line on write stop compaction groups and the L0 panel keeps going up. We only have the one compactor.
    - compactor is idle but level 0 is enormous
    - storage says writes are being held back
    - compaction cant keep pace with the backfill
    - seeing write stop in grafana for group 2
    - L0 file count is exploding
    - compactors pinned at 100% and falling behind
    - is compaction keeping up? pending bytes look huge
    - hummock write stall, what now
  backpressure:
    - Something is hogging the compute nodes, all at 95% cpu, and I don't know which of our 200 views it is
    - the fragment graph in the dashboard has red edges from the source down to a hash join
    - which job is burning the most cpu
    - one slow join is holding everything up
    - backpressure 100% on half the fragments
    - how do i find which mv is the bottleneck
    - compute cpu maxed since the new join went in
    - one CN at 100% cpu and the others idle
    - everything upstream of fragment 88 is blocked
    - throughput tanked after we added the big join
  storage-growth:
    - We only have about 300GB of actual data but the bucket is 6TB and gains 100GB a day
    - aws cost for the state bucket is out of control
    - hummock dir keeps getting bigger
    - why is the state for this join so big
    - s3 bucket went from 2TB to 9TB in a week
    - finance is asking why the object storage bill tripled
    - dropped a bunch of MVs but the bucket didn't get smaller
    - how can i see which job has the biggest state
    - minio is nearly out of space
    - GC doesn't seem to delete anything
  windows-not-emitting:
    - Our per-minute rollup only gives a row when the next batch of events arrives, so at night it's hours late
    - the source table has rows from just now but the tumble mv ends at 11:40
    - session windows dont close
    - emit on window close = nothing emitted
    - tumble window mv with emit on window close has no rows
    - 5 min windows stopped coming out though events are flowing
    - watermark seems stuck at last night
    - the most recent hour never shows up in the windowed agg
    - eowc sink outputs nothing
  slow-query:
    - The customer page does one lookup on an mv by email and it takes 8s now, it was instant last month
    - superset charts take a minute to load from rw
    - selects are timing out but streaming looks healthy
    - reads are slow
    - select * from orders_mv where id = 5 takes 12 seconds
    - api p99 went from 20ms to 3s on reads from rw
    - metabase queries are timing out
    - why is my query so slow
    - adhoc selects crawl during the day
    - count(*) on the events table just spins
  cannot-connect:
    - None of the services can get a connection this morning, psql from my laptop just sits there and then gives up
    - dbeaver says timeout when i open the rw connection
    - frontend not answering
    - cant get into risingwave
    - can't psql into prod
    - apps getting connection refused from the frontend
    - is rw down? nothing can connect
    - 4566 times out from the bastion
    - my login stopped working
    - grafana datasource keeps losing its connection to risingwave
  none:
    - the office printer is jammed again
    - redis in the checkout service is out of memory
    - our nginx pods keep restarting
    - the mobile app is slow to start
    - snowflake credits are running low
    - is it safe to run two meta nodes
    - what's the best way to dedupe events
    - could you add me to the oncall rotation
    - which connectors work with upsert
    - I want to rename a column in an mv
    - need a sink from orders to bigquery, who can do that
    - github actions is down
    - are temporal joins cheaper than regular joins
    - does anyone have the grafana link
    - how do i see the definition of a view
    - the sum in this view is wrong
    - planning to move the cluster to a new region next month
    - how are checkpoints stored
    - how do I create a kafka source with protobuf
    - what's the difference between a sink and a subscription
    - does risingwave support recursive CTEs
    - who owns the orders pipeline
    - can you give me read access to the analytics schema
    - when are we upgrading to 3.0
    - what does backfill mean
    - how do i write a hop window
    - anyone up for coffee
    - the revenue total is off by 3% compared with the warehouse
    - is there a terraform provider
    - how do I change the parallelism of an mv
    - thanks that fixed it
    - what is a watermark
    - can I use mysql as the meta store
    - how do I set up a sink to iceberg
    - jenkins is stuck again
    - what port does the dashboard use
    - we should write a postmortem for yesterday
    - how much memory should a compute node have
    - how do I drop a table
    - list all materialized views in a schema
    - where do I find the logs
    - how do i connect from python
    - is it possible to pause a source
    - hello
    - help
    - it's broken
    - kafka
  # A person's words about an alert.
  barrier-stuck backpressure:
    - RisingWaveBarrierLatencyHigh fired again, where do I start
    - '[FIRING:1] RisingWaveBarrierLatencyHigh prod - anyone know what this is?'
    - 'alert: risingwave barrier latency is high, can someone take a look'
    - we got Too Many Barriers twice today
    - RisingWaveBarrierLatencyHigh fired twice overnight
    - "incident: risingwave barrier latency is high, we're on it"
    - '[WARN] risingwave_meta::barrier: barrier latency is high'
alerts:
  barrier-stuck:
    - "[FIRING:1] CheckpointTooOld\nLabels:\n - alertname = CheckpointTooOld\n - cluster = eu1\n - component = compute\n - container = compute\n - grafana_folder = Data Platform\n - job = risingwave-compute\n - node = ip-10-2-3-4.ec2.internal\n - pod = risingwave-compute-0\n - prometheus = monitoring/k8s\n - team = streaming\nSource: https://grafana.example.com/alerting/grafana/x/view?orgId=1"
    - '[FIRING:1] RisingWaveBarrierLatencyHigh (prod critical)'
    - "**Firing**\n\nValue: A=312\nLabels:\n - alertname = Too Many Barriers 1\n - grafana_folder = Streaming\nSilence: https://grafana.example.com/alerting/silence/new?matcher=x"
    - '[Triggered] RW checkpoint age above 10m on env:prod'
    - ':rotating_light: *[FIRING:2] StreamingStalled* time() - last_committed_barrier_time > 600'
    - 'RisingWave Cloud alert: Barrier pending for too long in project analytics'
    - "[FIRING:1] RisingWaveEpochNotAdvancing\nLabels:\n - cluster = eu-west-1\n - team = data-platform\n - pod = risingwave-meta-0\n - container = meta\n - endpoint = metrics\nAnnotations:\n - runbook_url = https://wiki.example.com/rw\n - summary = No epoch committed for 5 minutes"
  recovery-loop:
    - ':fire: RisingWaveRecoveryLoop is firing'
    - '[FIRING:1] Recovery Triggered global'
    - 'Triggered #4821: RisingWave recovery count above 3 in 10m'
    - '[FIRING:1] RWFrequentRecoveries severity=page cluster=main'
    - '[Alerting] increase(recovery_failure_cnt[5m]) > 0'
  create-stuck:
    - '[FIRING:1] RisingWaveBackfillStalled job_name=orders_enriched progress unchanged for 1h'
    - 'ALERT RisingWaveLongRunningDDL: a creating job is older than 6h'
  node-oom:
    - '[FIRING:1] KubePodCrashLooping (risingwave risingwave-compute-1 warning) Pod is crash looping.'
    - '[FIRING:1] RisingWaveComputeMemoryHigh compute-0 at 94% of its limit'
    - '[FIRING:1] Unexpected Termination [Error] compute risingwave-compute-0'
    - '[P2] [Triggered] Pod rw-compute-3 restarted 5 times in 15m'
  source-idle:
    - "[FIRING:1] SourceNoInput\nLabels:\n - alertname = SourceNoInput\n - cluster = eu1\n - component = compute\n - container = compute\n - grafana_folder = Data Platform\n - job = risingwave-compute\n - node = ip-10-2-3-4.ec2.internal\n - pod = risingwave-compute-0\n - prometheus = monitoring/k8s\n - team = streaming\nSource: https://grafana.example.com/alerting/grafana/x/view?orgId=1"
    - '[FIRING:1] RisingWaveSourceThroughputZero source_name=orders'
    - '[FIRING:1] SourceDown source_status_is_up == 0 for clicks'
    - 'ALARM: "risingwave-no-rows-ingested" in EU (Ireland)'
  kafka-lag:
    - "[FIRING:1] HighConsumerLag\nLabels:\n - alertname = HighConsumerLag\n - cluster = eu1\n - component = compute\n - container = compute\n - grafana_folder = Data Platform\n - job = risingwave-compute\n - node = ip-10-2-3-4.ec2.internal\n - pod = risingwave-compute-0\n - prometheus = monitoring/k8s\n - team = streaming\nSource: https://grafana.example.com/alerting/grafana/x/view?orgId=1"
    - '[FIRING:3] RisingWaveKafkaLagHigh topic=events lag=8200000'
    - '[FIRING:1] KafkaConsumerGroupLag consumergroup=rw-consumer-17 topic=orders'
  cdc-snapshot-stuck:
    - "[FIRING:1] RisingWaveCdcSnapshotSlow\nThis rule belongs to the analytics engineering group in Berlin. Page the secondary outside office times, open a ticket in the tracker, attach screenshots, and notify finance, marketing and customer success whenever quarterly reporting might be affected."
    - '[FIRING:1] RisingWaveCdcSnapshotNoProgress table=customers'
  cdc-lag:
    - '[FIRING:1] RisingWaveCDCLagHigh source=pg_main 1800s'
    - '[Warn] Replication slot risingwave_orders retains 120 GB of WAL'
  sink-lag:
    - "[FIRING:1] SinkBehind\n*Details:*\n • *container:* `compute`\n • *pod:* `risingwave-compute-0`\n • *node:* `compute-pool-1`\n • *component:* `compute`"
    - "[FIRING:1] SinkBehind\nLabels:\n - alertname = SinkBehind\n - cluster = eu1\n - component = compute\n - container = compute\n - grafana_folder = Data Platform\n - job = risingwave-compute\n - node = ip-10-2-3-4.ec2.internal\n - pod = risingwave-compute-0\n - prometheus = monitoring/k8s\n - team = streaming\nSource: https://grafana.example.com/alerting/grafana/x/view?orgId=1"
    - '[FIRING:1] RisingWaveSinkLogStoreLag sink_name=to_clickhouse'
    - 'Alert: Sink lag too large'
    - '[FIRING:1] RWSinkErrors sink=orders_jdbc'
  write-stall:
    - "[FIRING:1] CompactionBacklog\nLabels:\n - alertname = CompactionBacklog\n - cluster = eu1\n - component = compute\n - container = compute\n - grafana_folder = Data Platform\n - job = risingwave-compute\n - node = ip-10-2-3-4.ec2.internal\n - pod = risingwave-compute-0\n - prometheus = monitoring/k8s\n - team = streaming\nSource: https://grafana.example.com/alerting/grafana/x/view?orgId=1"
    - '[FIRING:1] Write Stall (group 2)'
    - '[FIRING:1] Lagging Compaction'
    - '[FIRING:1] HummockL0SubLevelsHigh'
    - '[Grafana] [Alerting] Abnormal Object Storage Failure (streaming_upload)'
  backpressure:
    - '[FIRING:1] RisingWaveBackpressureHigh fragment 12->13 0.98'
    - '[FIRING:2] CPU Saturation (avg/core) - compute @ 10.0.3.4:1222'
    - '[FIRING:1] CPUThrottlingHigh namespace=risingwave pod=risingwave-compute-0'
  storage-growth:
    - '[FIRING:1] Lagging Vacuum'
    - '[FIRING:1] Lagging Version (pinned)'
    - '[FIRING:1] RisingWaveObjectStoreSizeGrowth +30% in 24h'
  windows-not-emitting:
    - '[FIRING:1] RisingWaveWatermarkStalled view=trips_5m'
  slow-query:
    - '[FIRING:1] RisingWaveSlowQueries (eu1 compute risingwave-compute-0 monitoring/k8s streaming warning)'
    - '[FIRING:1] RisingWaveBatchQueryLatencyP99 4.2s'
  cannot-connect:
    - '[FIRING:1] RisingWaveFrontendDown instance=10.1.2.3:4566'
    - '[FIRING:1] BlackboxProbeFailed target=risingwave-frontend:4566 tcp connect'
  none:
    - '[FIRING:1] KubeJobFailed namespace=risingwave job_name=nightly-report'
    - '[FIRING:1] PrometheusRuleFailures group=risingwave.rules'
    - '[FIRING:1] KubeHpaMaxedOut namespace=risingwave'
    - '[FIRING:1] NodeNetworkReceiveErrs nodepool=risingwave'
    - "[FIRING:1] NodeClockNotSynchronising\nLabels:\n - alertname = NodeClockNotSynchronising\n - cluster = eu1\n - component = compute\n - container = compute\n - grafana_folder = Data Platform\n - job = risingwave-compute\n - node = ip-10-2-3-4.ec2.internal\n - pod = risingwave-compute-0\n - prometheus = monitoring/k8s\n - team = streaming\nSource: https://grafana.example.com/alerting/grafana/x/view?orgId=1"
    - "[FIRING:1] ConfigReloadFailed\nLabels:\n - alertname = ConfigReloadFailed\n - cluster = eu1\n - component = compute\n - container = compute\n - grafana_folder = Data Platform\n - job = risingwave-compute\n - node = ip-10-2-3-4.ec2.internal\n - pod = risingwave-compute-0\n - prometheus = monitoring/k8s\n - team = streaming\nSource: https://grafana.example.com/alerting/grafana/x/view?orgId=1"
    - '[RESOLVED] RisingWaveBarrierLatencyHigh (prod critical)'
    - '[Recovered] RW checkpoint age above 10m on env:prod'
    - "**Resolved**\n\nLabels:\n - alertname = Too Many Barriers 1"
    - "Alert: RisingWaveSinkLag\nStatus: resolved"
    - 'Alert: Sink lag too large has been resolved'
    - '[FIRING:1] FlinkCheckpointDurationHigh job=sessions'
    - '[FIRING:1] Write Stall on RocksDB, instance tikv-2'
    - '[FIRING:1] KafkaConsumerGroupLag consumergroup=billing-service'
    - '[FIRING:1] PostgresReplicationLag service=orders-rw'
    - '[FIRING:1] KubePodCrashLooping (payments api-7d9 warning)'
    - '[FIRING:1] CPU Saturation on web-3'
    - '[FIRING:1] FlinkBackpressureHigh job=feed-risingwave'
    - '[FIRING:1] CertificateExpiringSoon namespace=risingwave'
    - '[FIRING:1] RisingWaveLicenseExpiry 14 days left'
    - '[FIRING:1] RisingWaveMetaBackupFailed'
    - '[FIRING:1] DatasourceNoData rulename=RisingWaveBarrierLatencyHigh'
    - '[FIRING:1] KubeDeploymentGenerationMismatch namespace=risingwave'
