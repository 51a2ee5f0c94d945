id: kafka-sasl-authentication-failed
area: source
severity: error
family: authentication
tags: [kafka, auth, secret]
messages:
  - template: 'SASL authentication error: {reason}'
    third_party: librdkafka
    sites:
      - path: src/connector/src/error.rs
        line: 65
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'Authentication (Local: Authentication failure)'
    third_party: librdkafka
    sites:
      - path: src/connector/src/error.rs
        line: 65
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR librdkafka: librdkafka: FAIL [thrd:sasl_ssl://kafka:9096/bootstrap]: sasl_ssl://kafka:9096/bootstrap: SASL authentication error: Authentication failed during authentication due to invalid credentials with SASL mechanism SCRAM-SHA-512 (after 310ms in state AUTH_REQ)
meaning: >-
  SASL sign-in to the Kafka broker failed. The SQL client often sees only a transport failure, while
  the reason is in the node's log.
trigger: A new connection, or a re-authentication, with credentials that the broker does not accept.
situations:
  - >-
    A password or API key was rotated since the connector was defined.
  - The user has SCRAM credentials for the other hash size.
  - On Amazon MSK with IAM, the role lacks `kafka-cluster:Connect`.
solutions:
  - risk: read-only
    text: >-
      Sign in with the same user and mechanism from another Kafka client, and read the broker's log
      for its reason.
  - risk: changes-cluster
    text: >-
      Give the source the current password; for a table, use `ALTER TABLE`. If a connection object
      holds it, use `ALTER CONNECTION` (from v2.8.0).
    command: >-
      ALTER SOURCE <source_name> CONNECTOR WITH (properties.sasl.password = '<new_password>');
    runs_on: RisingWave
    when: {role: [source]}
    since: v2.5.0
  - risk: changes-cluster
    text: >-
      Give the sink the current password as a plain string, since `ALTER SINK` ignores a `SECRET`.
      If a connection object holds it, use `ALTER CONNECTION` (from v2.8.0).
    command: ALTER SINK <sink_name> CONNECTOR WITH (properties.sasl.password = '<new_password>');
    runs_on: RisingWave
    when: {role: [sink]}
    since: v2.7.3
  - risk: interrupts
    text: >-
      If the definition takes the password from a secret, change the secret; one kept in Vault is
      changed there instead. Running jobs keep the old value, so then restart the meta and compute
      nodes.
    command: ALTER SECRET <secret_name> WITH (backend = 'meta') AS '<new_password>';
    runs_on: RisingWave
  - risk: destructive
    text: >-
      This release cannot alter a password written into the definition, so drop the source or table
      and create it with the current one.
    loses: Saved offsets, a table's rows and dependent jobs.
    when: {role: [source]}
    before: v2.5.0
  - risk: destructive
    text: >-
      This release cannot alter a password written into the definition, so drop the sink and create
      it with the current one.
    loses: What the sink has yet to deliver; the new one may send rows again.
    when: {role: [sink]}
    before: v2.7.3
related:
  - {id: kafka-broker-transport-failure, relation: causes}
  - {id: kafka-sasl-mechanism-unsupported, relation: similar}
provenance: {origin: model-written, verified: true}
