id: webhook-signature-rejected
area: source
severity: error
family: authentication
tags: [webhook, auth, secret]
messages:
  - template: Signature verification failed
    generic: true
    sites:
      - path: src/frontend/src/webhook/utils.rs
        line: 113
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: '`SECURE_COMPARE()` failed'
    sites:
      - path: src/frontend/src/webhook/utils.rs
        line: 145
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  HTTP/1.1 401 Unauthorized from risingwave-frontend:4560
  Signature verification failed
meaning: >-
  A webhook request did not pass the table's `VALIDATE` expression, and its data was not stored.
  Status 401 means that the two sides differed; 400 means that the comparison gave NULL, usually for
  a missing header.
trigger: The frontend evaluates the expression on a request's headers and raw body.
situations:
  - The sender has another secret, or adds a prefix such as `sha256=` that the expression lacks.
  - The expression spells the header with capitals, although header names arrive in lower case.
  - A proxy rewrote the body after it was signed.
solutions:
  - risk: read-only
    text: >-
      Compare the expression with the sender's signing rules: header, hash, hex or base64, and
      prefix.
    command: SHOW CREATE TABLE <table>;
    runs_on: RisingWave
  - risk: changes-cluster
    text: >-
      Give both sides the same secret, or create a table with the corrected expression, then have
      the sender redeliver.
references:
  - title: Ingest data from a webhook
    url: https://docs.risingwave.com/integrations/sources/webhook
provenance: {origin: model-written, verified: true}
