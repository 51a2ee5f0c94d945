id: secret-store-key-missing
area: cluster
severity: error
family: configuration
tags: [secret, meta, config]
messages:
  - template: "secret_store_private_key is not configured"
    sites:
      - path: src/meta/src/rpc/ddl_controller.rs
        line: 809
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
      - path: src/meta/service/src/notification_service.rs
        line: 142
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR: gRPC request to meta service failed: Internal error: secret_store_private_key is not configured
meaning: >-
  The meta node has no key with which to encrypt or decrypt secrets. New secrets cannot be stored,
  and existing ones cannot be loaded, which can stop the cluster from starting.
trigger: >-
  A secret is stored or loaded while meta runs without `RW_SECRET_STORE_PRIVATE_KEY_HEX`.
situations:
  - >-
    This is the cluster's first secret.
  - >-
    A redeployment dropped the variable.
solutions:
  - risk: read-only
    text: >-
      If the cluster already holds secrets, find the key it used; a new one cannot read them.
  - risk: read-only
    text: >-
      If the cluster holds no secrets yet, make a key, and keep a copy somewhere safe.
    command: >-
      openssl rand -hex 16
    runs_on: shell
  - risk: interrupts
    text: >-
      Set the key as `RW_SECRET_STORE_PRIVATE_KEY_HEX` on every meta node and restart them;
      foreground `CREATE`s still running are aborted.
related:
  - {id: secret-decryption-failed, relation: similar}
references:
  - title: "Managing secrets"
    url: https://docs.risingwave.com/operate/manage-secrets
provenance: {origin: model-written, verified: true}
