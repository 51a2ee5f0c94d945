id: secret-backend-invalid
area: ddl
severity: error
family: configuration
tags: [secret, ddl]
messages:
  - template: 'secret backend is not specified in with clause. Supported backends are: {backends}'
    sites:
      - path: src/frontend/src/handler/create_secret.rs
        line: 157
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'secret backend "{backend}" is not supported. Supported backends are: {backends}'
    sites:
      - path: src/frontend/src/handler/create_secret.rs
        line: 149
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by:
    Invalid Parameter Value: secret backend "aws" is not supported. Supported backends are: meta,hashicorp_vault
meaning: >-
  The statement does not say where the secret is kept, or names a store that RisingWave cannot use.
  There is no default.
trigger: >-
  `CREATE SECRET`, or `ALTER SECRET` with options, lacks a valid `backend` option.
situations:
  - A cloud provider's secret manager is named, or `vault` is written for `hashicorp_vault`.
solutions:
  - risk: read-only
    text: >-
      For a value in Vault, use `backend = 'hashicorp_vault'` with Vault's connection options, and
      `AS NULL`.
  - risk: changes-cluster
    text: Otherwise keep it in the meta store, as here for a new secret.
    command: CREATE SECRET <secret_name> WITH (backend = 'meta') AS '<secret_value>';
    runs_on: RisingWave
related:
  - {id: secret-store-key-missing, relation: similar}
provenance: {origin: model-written, verified: true}
