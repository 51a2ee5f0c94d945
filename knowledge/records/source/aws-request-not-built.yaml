id: aws-request-not-built
area: source
severity: error
family: configuration
tags: [source, sink, kinesis, s3, config]
messages:
  - template: 'failed to construct request'
    third_party: AWS SDK
    generic: true
    sites:
      - path: src/connector/src/source/kinesis/enumerator/client.rs
        line: 72
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR: ExecuteError: internal error: connector error: failed to construct request
meaning: >-
  The AWS SDK could not put a request together, so nothing was sent. The message does not say for
  which service: it can be Kinesis, S3 or another that the connector uses.
trigger: >-
  Something that the request needs is missing or unusable, such as the region, endpoint, credentials
  or a name.
solutions:
  - risk: read-only
    text: >-
      Check the connector's region, its stream, table or bucket name, and that any endpoint is a
      whole URL with `https://`.
  - risk: read-only
    text: >-
      Check that it has both an access key and its secret, or that the nodes have a role that it may
      use.
related:
  - {id: s3-region-missing, relation: similar}
provenance:
  origin: model-written
  note: >-
    Not provoked, and no step was tried. The wording is from a public report of a Kinesis source.
