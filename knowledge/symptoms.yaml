# What finds a playbook for a question or an alert, beside the playbooks' own phrasings.
# Items in single quotes are regular expressions. How a resolved alert opens is in signals.yaml.

# How an alert opens, after any emoji and its sender's name.
firing:
  - '\[(?i:firing|alerting|triggered|re-triggered|alert|alarm|warning|critical|p[1-5]|sev ?\d)\b|\[Warn\b'
  - '(?i:firing|alerting|triggered|alert|alarm|critical|incident)\W{0,2}(?::|#\d|\||[-–—] )'
  - '(?:FIRING|ALERT|ALARM|CRITICAL)\b'
  - '(?i:warn|warning)\W{0,2}: *(?=RisingWave|RW)'
  - '(?i:firing|resolved)\**\n|(?i:alert ?name)\W{0,3}[=:]'
  - '(?i:\w+ priority issue is active)'
  - '#\d+: |(?i:new alert|alert (?:is )?(?:firing|triggered))\b'
  - '(?:RisingWave|RW)[A-Z]\w+\W*?(?:[:(\[{\n]|(?i:is firing|firing)\W*(?:\n|$))'

# Who may be named before that, as in `[Grafana] [FIRING:1]` or `RisingWave Cloud alert: ...`.
senders: [alertmanager, prometheus, grafana, datadog, pagerduty, opsgenie, cloudwatch, new relic,
          risingwave cloud, risingwave, prod, production, staging]

# The alert is over, or is a follow-up, or only says that its query failed.
not_firing:
  - '(?im:^[^\w\n]*(?:status|state)\W{1,9}(?:resolved|ok|normal|closed|acknowledged)\b)'
  - '\bRESOLVED\b|\[(?:Resolved|Recovered|OK)\b|\bResolved\**\n|(?i:\b(?:has|is|was|been|now) (?:resolved|recovered|cleared)\b)'
  - '(?i:back to normal|no longer firing|acknowledged by|resolved by)|DatasourceNoData|DatasourceError'

# It opens like an alert, but a person wrote it, or it is a line of a log.
not_an_alert:
  - 'risingwave_\w+::'
  - '(?i:\b(?:we[''’](?:re|ve|ll)|we are|let[''’]s|looking into|on it)\b)'
  - '\?(?:\s|$)'
  - '\bI(?: |[''’][a-z])|(?i:\b(?:anyone|anybody|someone|any ideas?|fyi|btw|lol|pls|thanks|ignore)\b)'

# An alert's labels. They say where it fired and not why, as `pod = compute-0` does in any alert.
labels:
  - '\b(?!(?i:alertname|summary|description|message|title|reason)\b)\w+[*`]* ?= ?(?:"[^"\n]*"|[^\s=]+)'
  - '(?m:^[^\w\n]*(?!(?i:alert|summary|description|message|title|reason|triggered|firing|alarm|critical|warn|incident|rising|rw))\w+[*`]*:[*`]* +\S+$)'
  - '(?m:(?<= )\([^()\n]*\)(?=\W*$))'            # Alertmanager ends a title with their values

# RisingWave's name in an alert. `rw` alone is also a mount's mode, and a database's read-write service.
risingwave:
  - '(?i:rising[ _-]?wave|hummock|barrier[ _-]?latency)'
  - '\bR[Ww](?:[A-Z][a-z]|[ _-][A-Za-z])'                                  # RWSinkLag, RW barrier latency
  - '(?<![\w-])rw(?:[-_][a-z]| (?:compute|meta|frontend|compactor|consumer|barrier|source|sink|cdc))'

# Things that other systems' alerts seldom name. With one, an asker gets a playbook for an alert that
# does not name RisingWave.
own_things:
  - '(?i:backfill|barrier|cdc|watermark|materiali[sz]ed.?view|window_end)'

# Systems that have checkpoints, compaction or write stalls of their own. `Cassandra sink` is ours.
other_systems:
  - '(?i:flink|spark|rocksdb|tikv|pebble|hbase|ksql)|Materialize\b'
  - '(?<!to )(?i:(?:tidb|cockroach|cassandra|scylla)(?!\w* ?(?:sink|cdc)))'
  - '(?i:thanos|mimir|loki|etcd|ceph|airflow|airbyte|github|gitlab|jenkins|kafka[ _-]?(?:connect|streams)\b)'

# A question about how to do something, or what something is. It gets no playbook unless it also has
# a word of trouble: `how do I write a hop window`, but `how do I fix a stuck window`.
learning:
  - '(?i:^\W*(?:is|are|can|could|do|does|should|would|how(?! long)|what|which|who|when|where|list|need)\b)'
  - '(?i:\bhow (?:do|does|to|can|would)\b|\bwhat(?:[''’]?s| is| are| does) (?:a|an|the)\b)'
  - '(?i:\b(?:is it possible|(?:want|planning|like) to|support(?:s|ed)?|syntax|examples?|docs)\b)'

# It is no plea for help, whatever words of trouble it has: `an example of lag()`, `fyi, maintenance`.
no_trouble:
  - '(?i:\b(?:fyi|heads.up|no action|ignore my|never ?mind|false alarm|hand.?over|examples? (?:of|for)|syntax (?:of|for))\b)'
  - '(?i:\b(?:can i use|explanation of|recording|slides|onboarding (?:page|docs?)|blog post|tutorial)\b|\blag\()'

# What is said to be well points away from the trouble: `views froze, no restarts, storage looks fine`.
is_well:
  - '(?i:\b(?:no|without) (?:errors?|restarts?|recover(?:y|ies)|crash(?:es)?|ooms?|alerts?)\b)'
  - '(?i:(?:\b(?!(?:and|but|so|while|though)\b)\w+ ){1,3}(?:is|are|looks?|seems?) (?:all )?(?:fine|normal|healthy|ok|okay|current|caught up)\b)'

# How words of trouble begin, once `same_words` has been applied.
trouble: >-
  not stuck slow stall stale stop lag behind late delay backlog pil grow high huge big larg spik full
  zero empty missing idle silent block bottleneck backpressure pressure skew fail crash oom kill dying
  dies died dead restart recover loop down refus timeout forever ages leak maxed pegged wrong fix debug
  troubleshoot investigat caus taking keeps repeatedly eating hog burning most speed faster catch reduce
  shrink reclaim holding

# How the names of RisingWave's things begin. Without one, as in `the build is stuck`, a question has to
# be nearer to a phrasing.
subjects: >-
  actor backfill backpressure barrier binlog bucket cdc checkpoint cluster compact compute connect consum
  create ddl debezium drop emit epoch flush fragment frontend gc index ingest job join kafka
  login lsn meta node offset partition postgres psql query recover replica select sink slot snapshot
  source sst state storage stream table topic upstream view wal watermark window worker
  udf pipeline serving lsm throughput exchange operator write agg topn insert dbt reads

# Words that say nothing of the symptom.
ignored_words: >-
  a about after again all also am an and any anyone are as at be been being but by can could did do does
  for from get getting go going got guys had has have hello help hey hi how i idea ideas if in into is it
  its just know like look looks me my now of on or our please pls really right rw s seems should since
  so some still team that the their them then there these they this to us ve very was we were what when
  where which while who why will with would you your risingwave rising wave
  today yesterday tonight night morning evening week weeks day days hour hours min mins minute minutes
  sec secs second seconds ago half actually anything something say says tell think see seeing sure
  much more than way super quite bit though because else other one two three few weird normal same
  firing alert alerts alerting alertname triggered critical warning severity summary description labels
  annotations value prod production staging namespace instance

# Other ways to say one thing. Each is read as the word on its left.
same_words:
  view: [views, mv, mvs, mview, mviews, matview, matviews, mat view, materialized view,
         materialized views, materialised view]
  postgres: [pg, postgresql]
  database: [db]
  memory: [mem, ram]
  cpu: [cores]
  compute: [cn, cns]
  frontend: ['4566']
  query: [queries]
  source: [src]
  lsm: [l 0]
  backfill: ['99.99']
  snapshot: [snapshotting, initial load, initial sync]
  backpressure: [back pressure]
  oom: [out of memory, '137', ooms, oomed, oomkilled]
  zero: ['0']
  not: [cannot, cant, wont, isnt, arent, doesnt, dont, didnt, hasnt, havent, couldnt, 'no', none, never,
        nothing, nobody, unable]
  stuck: [hang, hangs, hanging, hung, frozen, froze, freezes, wedged, halt, halted, choking, choked, spins, spinning, sitting, sits]
  slow: [slowly, slower, crawl, crawls, crawling, sluggish]
  stale: [out of date, outdated]
  growing: [grows, grow, grew, growth, increasing, increases, climbing, climbs, ballooning, exploding,
            going up, goes up, went up, getting bigger, gets bigger]
  timeout: [time out, times out, timing out, timed out]
  repeatedly: [again and again, over and over, constantly]
  failover: [fail over, fails over, failing over, failed over]

# Names of one kind of thing. The word on the left is read beside each, so that a phrasing about
# ClickHouse also fits a question about StarRocks.
kinds:
  destination: [clickhouse, starrocks, doris, snowflake, bigquery, redshift, iceberg, deltalake, redis,
                elasticsearch, opensearch, dynamodb, cassandra, warehouse, downstream, target, sink, sinks]
  upstream: [postgres, mysql, mariadb, mongo, mongodb, mssql, sqlserver, aurora, rds]
  kafka: [redpanda, msk, confluent, topic, broker, brokers]
  source: [nats, pulsar, kinesis, mqtt, pubsub]
  bucket: [s3, gcs, minio]
  window: [tumble, tumbling, hop, hopping, eowc]
  size: [gb, tb, gib, tib, gigabytes, terabytes]
  client: [psql, dbeaver, datagrip, metabase, superset, tableau, looker]

# Groups of questions and alerts that no playbook answers. A text that is nearest to one gets none.
no_playbook:
  - - good morning, thanks
    - who is on call this week
    - lunch, meeting or standup
    - review my pull request
    - write the postmortem or the runbook
    - link to the Grafana dashboard
    - upgrade to the new release
  - - back to normal, all good
    - it is fixed and has caught up
    - incident is resolved and closed
  - - CI build or deploy failed
    - Jenkins or GitHub is down
    - laptop, printer, VPN or wifi is slow
    - the website or mobile app is slow
    - nginx keeps restarting
  - - off sick, recovering at home, out of office
    - running late, stuck in traffic, train delayed
    - the office door, lift, gate, car park or kitchen is blocked
    - Windows or macOS update on my machine
  - - unit tests or snapshot tests keep failing
    - the web app's or another service's pod is crash looping
    - npm, node.js or gradle build runs out of memory
    - ticket backlog, sprint planning
  - - results are wrong
    - duplicate rows in the output
    - totals do not match
    - column has null values
  - - TLS certificate expires soon
    - license is about to expire
    - Kafka broker is down or has under replicated partitions
    - backup job failed
    - node clock skew, not synchronising
    - HTTP 5xx error rate
    - image pull back-off
    - KubeDeploymentReplicasMismatch
    - KubeQuotaAlmostFull
    - watchdog test notification
