id: udf-connection-retry
area: expression
severity: error
family: connectivity
tags: [udf, network]
messages:
  - template: UDF connection error. retry...
    sites:
      - path: src/expr/impl/src/udf/external.rs
        line: 239
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: UDF tonic error. retry...
    sites:
      - path: src/expr/impl/src/udf/external.rs
        line: 258
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR risingwave_expr_impl::udf::external: UDF connection error. retry... backoff=400ms
meaning: >-
  A call to an external UDF server failed and will be repeated. `connection error` means up to five
  tries, after which a query fails and a streaming job uses NULL. `tonic error` comes from a
  function with `always_retry_on_network_error`, which retries for ever and holds up barriers
  meanwhile.
trigger: The UDF server is unreachable, or fails at the gRPC level.
situations:
  - It is restarting, or was killed for lack of memory.
  - With endless retries, each call exceeds the fixed 5-second request limit.
solutions:
  - risk: read-only
    text: Find the server's address and each function's retry mode.
    command: >-
      SELECT name, link, always_retry_on_network_error FROM rw_functions WHERE link IS NOT NULL;
    runs_on: RisingWave
  - risk: changes-cluster
    text: >-
      Start the UDF server if it is down, or scale it out if it is overloaded. The pause between
      endless retries doubles each time, so a job may resume late after a long outage.
  - risk: changes-cluster
    text: >-
      Afterwards, look for NULL results from the time of the outage. They are not retried, so build
      a new view if you need those values.
references:
  - title: User-defined functions
    url: https://docs.risingwave.com/sql/udfs/user-defined-functions
provenance: {origin: model-written, verified: true}
