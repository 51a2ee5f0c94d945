id: snowflake-jwt-invalid
area: sink
severity: error
family: authentication
tags: [sink, snowflake, auth]
messages:
  - template: 'JWT token is invalid'
    third_party: Snowflake
    generic: true
    sites:
      - path: src/connector/src/sink/jdbc_jni_client.rs
        line: 112
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by these errors (recent errors listed first):
    1: gRPC request to meta service failed: Internal error
    2: failed to validate sink: Caught Java Exception: JWT token is invalid. [5b1c7a52-0000-4c1e-9d55-7f3a9e0c1d22]
meaning: >-
  The server rejected a signed token. From Snowflake, this means that a key-pair sign-in failed: the
  private key was read, but the account, user, public key or time did not match.
trigger: >-
  A Snowflake connector signs in with `private_key_pem` or `private_key_file`.
situations:
  - >-
    The user's public key was rotated or never set.
  - >-
    `username` is not the login name, or `jdbc.url` names another account.
solutions:
  - risk: read-only
    text: Have an administrator look up the UUID that follows the message.
    command: >-
      SELECT SYSTEM$GET_LOGIN_FAILURE_DETAILS('<uuid>');
    runs_on: Snowflake
  - risk: changes-cluster
    text: >-
      If the key's fingerprint is not the user's `RSA_PUBLIC_KEY_FP`, register the connector's
      public key with `ALTER USER`, without replacing a key that other clients use.
related:
  - {id: snowflake-sink-auth-options, relation: similar}
references:
  - title: 'Snowflake: key pair troubleshooting'
    url: https://docs.snowflake.com/user-guide/key-pair-auth-troubleshooting
provenance: {origin: model-written, verified: true}
