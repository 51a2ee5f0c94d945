id: iceberg-hive-metastore-unreachable
area: iceberg
severity: error
family: connectivity
tags: [iceberg, catalog, network]
messages:
  - template: Failed to connect to Hive Metastore
    third_party: Apache Iceberg
    sites:
      - path: src/connector/src/connector_common/iceberg/jni_catalog.rs
        line: 303
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  Iceberg error: Unexpected => Failed to load iceberg table., source: Caught Java Exception: Failed to connect to Hive Metastore
meaning: >-
  Iceberg's Hive client could not open a session with the metastore. The reason is further down the
  Java stack trace on the node.
trigger: An operation with `catalog.type = 'hive'` needs a new metastore connection.
situations:
  - >-
    `catalog.uri` has the wrong host or port; the metastore's Thrift port is usually 9083.
  - >-
    The metastore is down, or unreachable from this node.
solutions:
  - risk: read-only
    text: Test the metastore's port from the frontend, meta and compute nodes.
    command: nc -vz <metastore_host> 9083
    runs_on: shell
  - risk: changes-cluster
    text: >-
      Start the metastore or open the route. If a `CREATE` failed on a wrong address, run it again
      with `catalog.uri = 'thrift://<host>:9083'`.
related:
  - {id: iceberg-catalog-call-failed, relation: causes}
references:
  - title: Hive catalog
    url: https://docs.risingwave.com/iceberg/catalogs/hive
provenance: {origin: model-written, verified: true}
