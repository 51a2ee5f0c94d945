id: kafka-msk-iam-token-failed
area: source
severity: error
family: authentication
tags: [kafka, auth]
messages:
  - template: failed to generate AWS MSK IAM token
    sites:
      - path: src/connector/src/source/kafka/client_context.rs
        line: 151
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'Failed to acquire SASL OAUTHBEARER token: {reason}'
    third_party: librdkafka
    sites:
      - path: src/connector/src/source/kafka/client_context.rs
        line: 151
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR librdkafka: Global error: Authentication (Local: Authentication failure): Failed to acquire SASL OAUTHBEARER token: failed to generate AWS MSK IAM token
meaning: >-
  RisingWave could not produce the token with which it signs in to Kafka. For Amazon MSK the token
  is signed from AWS credentials, so the fault lies before the broker is asked.
trigger: >-
  A client needs its first OAuth token or a fresh one, usually under `properties.sasl.mechanism =
  'AWS_MSK_IAM'`.
situations:
  - No keys were given and the node has no AWS role of its own.
  - >-
    The role in `aws.credentials.role.arn` cannot be assumed, or STS is unreachable.
solutions:
  - risk: read-only
    text: For MSK, check on a meta and a compute node which AWS identity is available.
    command: aws sts get-caller-identity
    runs_on: shell
  - risk: changes-cluster
    text: >-
      Attach a role to the meta and compute nodes or fix the trust policy. In new DDL you can give
      `aws.credentials.access_key_id` and `aws.credentials.secret_access_key` instead.
  - risk: changes-cluster
    text: If the reason is a timeout, open the route from the meta and compute nodes to STS.
related:
  - {id: kafka-sasl-authentication-failed, relation: similar}
references:
  - title: Ingest data from Amazon MSK
    url: https://docs.risingwave.com/integrations/sources/amazon-msk
provenance: {origin: model-written, verified: true}
