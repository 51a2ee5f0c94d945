id: grpc-message-too-large
area: cluster
severity: error
family: resource-limit
tags: [grpc, meta]
messages:
  - template: "decoded message length too large: found {size} bytes, the limit is: {limit} bytes"
    third_party: tonic
    sites:
      - path: src/rpc_client/src/error.rs
        line: 30
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: "message length too large: found {size} bytes, the limit is: {limit} bytes"
    third_party: tonic
example: |
  failed to collect stack trace: gRPC request to monitor service failed: Operation was attempted past the valid range: Error, decoded message length too large: found 9120455 bytes, the limit is: 4194304 bytes
meaning: >-
  A gRPC message was bigger than its receiver accepts. The library's default is 4 MiB. RisingWave
  raises it in code for some services.
trigger: >-
  A request or reply grows past the limit, usually along with the number of actors, tables or SST
  files.
situations:
  - >-
    An await-tree dump or diagnose report is taken on a cluster with many actors.
  - >-
    An old release sends a large plan, catalog snapshot or storage version.
solutions:
  - risk: read-only
    text: >-
      Note which service and call the message names. The monitor service carries diagnostics, such
      as await-tree dumps, rather than streaming data.
  - risk: changes-cluster
    text: >-
      If a `CREATE` statement fails, split the query into smaller materialized views, so that each
      plan is smaller.
  - risk: interrupts
    text: >-
      Upgrade to the newest patch release, and report the call's name if the error remains.
references:
  - title: "A larger limit for the monitor service"
    url: https://github.com/risingwavelabs/risingwave/pull/25208
provenance: {origin: model-written, verified: true}
