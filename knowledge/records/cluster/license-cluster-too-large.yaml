id: license-cluster-too-large
area: cluster
severity: error
family: license
tags: [license, scaling]
messages:
  - template: "a valid license key is set, but it is currently not effective because the CPU core in the cluster ({actual}) exceeds the maximum allowed by the license key ({limit}); consider removing some nodes or acquiring a new license key with a higher limit"
    sites:
      - path: src/license/src/manager.rs
        line: 206
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: "a valid license key is set, but it is currently not effective because the memory in the cluster ({actual}) exceeds the maximum allowed by the license key ({limit}); consider removing some nodes or acquiring a new license key with a higher limit"
    sites:
      - path: src/license/src/manager.rs
        line: 213
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: "the license key is currently not effective because the CPU core in the cluster ({actual}) exceeds the maximum allowed by the license key ({limit}); consider removing some nodes or acquiring a new license key with a higher limit"
    sites:
      - path: src/license/src/manager.rs
        line: 114
        commit: e8f053e09651e3f956a9944063dccc746794dfe2
        release: v2.3.0
example: |
  feature TimeTravel is not available due to license error: a valid license key is set, but it is currently not effective because the CPU core in the cluster (16) exceeds the maximum allowed by the license key (4); consider removing some nodes or acquiring a new license key with a higher limit
meaning: >-
  The cluster is bigger than its licence allows, so premium features are refused. What counts is the
  CPU and memory that the nodes can see, not what they use. v3.0 counts each host name once, the
  meta node included.
trigger: >-
  A premium feature is checked while the cluster's total is over the key's limit.
situations:
  - >-
    No key was ever set, and the built-in one covers only 4 cores and less than 20 GiB.
  - >-
    Nodes were added or enlarged.
  - >-
    Containers have no resource limits, so they report the whole host.
solutions:
  - risk: read-only
    text: >-
      See what each node reports.
    command: >-
      SELECT type, host, system_total_cpu_cores, system_total_memory_bytes FROM
      rw_catalog.rw_worker_nodes;
    runs_on: RisingWave
  - risk: changes-cluster
    text: >-
      To keep the cluster's size, install a key with higher limits through `ALTER SYSTEM SET
      license_key`, or in the key file if meta runs with `--license-key-path`.
  - risk: interrupts
    text: >-
      Set CPU and memory limits on the containers, or remove nodes, until the total fits. The key
      then works again by itself.
provenance: {origin: model-written, verified: true}
