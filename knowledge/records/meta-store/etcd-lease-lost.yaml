id: etcd-lease-lost
area: meta-store
severity: critical
family: timeout
tags: [meta-store, meta]
messages:
  - template: "keep alive failed, stopping main loop"
    sites:
      - path: src/meta/src/rpc/election/etcd.rs
        line: 217
        commit: 5e6e2ca106f9b4ffe53d0f665636bc9953d61b5b
        release: v1.7.0
  - template: "lease keeper failed"
    sites:
      - path: src/meta/src/rpc/election/etcd.rs
        line: 183
        commit: 5e6e2ca106f9b4ffe53d0f665636bc9953d61b5b
        release: v1.7.0
  - template: "etcdserver: request timed out"
    third_party: etcd
  - template: "etcdserver: requested lease not found"
    third_party: etcd
  - template: lease expired or revoked {lease_id}
    sites:
      - path: src/meta/src/rpc/election_client.rs
        line: 170
        commit: c02ae2c68ba0b6fc4e1313f5e816e7defe1d0087
        release: v0.18.0
example: |
  ERROR risingwave_meta::rpc::election::etcd: keep alive failed, stopping main loop
meaning: >-
  Usually, etcd did not serve the meta node in time. In old releases the meta leader holds an etcd
  lease, and one that cannot renew it loses its place as leader and may exit.
trigger: >-
  etcd stalls or is unreachable during a write or a lease renewal.
situations:
  - >-
    etcd is on a slow or shared disk.
  - >-
    etcd was restarted or ran out of memory.
solutions:
  - risk: read-only
    text: >-
      Check `etcdctl endpoint health`, and etcd's log for slow `fdatasync` or `took too long`
      warnings.
  - risk: changes-cluster
    text: >-
      Put etcd on a dedicated SSD, or migrate to a SQL meta store.
  - risk: interrupts
    text: >-
      With a single meta node, lengthen the lease: `meta_leader_lease_secs = 86400` under `[meta]`,
      then restart it, which aborts a `CREATE` running in the foreground.
related:
  - {id: meta-leader-lost, relation: similar}
references:
  - title: "Meta failure"
    url: https://docs.risingwave.com/troubleshoot/meta-failure
provenance: {origin: model-written, verified: true}
