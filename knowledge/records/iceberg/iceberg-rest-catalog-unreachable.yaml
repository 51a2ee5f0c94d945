id: iceberg-rest-catalog-unreachable
area: iceberg
severity: error
family: connectivity
tags: [iceberg, catalog, network]
messages:
  - template: Error occurred while processing GET request
    third_party: Apache Iceberg
    sites:
      - path: src/connector/src/connector_common/iceberg/jni_catalog.rs
        line: 303
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: Error occurred while processing POST request
    third_party: Apache Iceberg
    sites:
      - path: src/connector/src/connector_common/iceberg/jni_catalog.rs
        line: 436
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: Error occurred while processing HEAD request
    third_party: Apache Iceberg
    sites:
      - path: src/connector/src/connector_common/iceberg/jni_catalog.rs
        line: 397
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  connector error: Unable to load iceberg catalog: Caught Java Exception: Error occurred while processing GET request
meaning: >-
  An HTTP request to the REST catalog, or to its token endpoint, failed at the network level.
  Iceberg's Java client uses this wording for I/O errors, not for refusals by the server.
trigger: The Java client calls a REST catalog whose host does not resolve, connect or complete TLS.
situations:
  - >-
    `catalog.uri` says `localhost` while RisingWave runs in a container.
  - The catalog's certificate is from an authority that the JVM does not trust.
solutions:
  - risk: read-only
    text: >-
      Read the cause in the node's Java stack trace: `UnknownHostException`, a refused connection or
      `SSLHandshakeException`.
    unless: {says: [UnknownHostException, Connection refused, SSLHandshakeException]}
  - risk: read-only
    text: >-
      Call the catalog from the frontend, meta and compute nodes; any HTTP status proves the route.
    command: curl -i <catalog_uri>/v1/config
    runs_on: shell
  - risk: changes-cluster
    text: >-
      Open the route, or add the server's certificate authority to the JVM's trust store. If a
      `CREATE` failed on a wrong `catalog.uri` or `catalog.oauth2_server_uri`, correct it and run it
      again.
  - risk: destructive
    text: >-
      Neither `catalog.uri` nor `catalog.oauth2_server_uri` can be changed with `ALTER`, so to point
      an existing source or sink elsewhere, drop it and create it anew.
    loses: >-
      Its position and whatever is dropped along with it; a recreated sink can duplicate rows in the
      Iceberg table.
related:
  - {id: iceberg-catalog-call-failed, relation: causes}
references:
  - title: REST catalog
    url: https://docs.risingwave.com/iceberg/catalogs/rest
provenance: {origin: model-written, verified: true}
