id: pulsar-compression-unsupported
area: source
severity: error
family: unsupported-operation
tags: [pulsar, source]
messages:
  - template: 'got a {codec} compressed message but ''{feature}'' cargo feature is deactivated'
    third_party: pulsar-rs
    sites:
      - path: src/connector/Cargo.toml
        line: 128
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR risingwave_stream::executor::source::source_executor: stream source reader error error=consumer error: Decompression error: got a Snappy compressed message but 'snap' cargo feature is deactivated
meaning: >-
  A Pulsar message is compressed with a codec that this build leaves out. v3.0 reads LZ4 and ZSTD,
  but not zlib or Snappy.
trigger: >-
  The source receives the first such message.
situations:
  - >-
    A producer sets `compressionType` to `SNAPPY` or `ZLIB`.
solutions:
  - risk: read-only
    text: >-
      Use the codec named in the message to find the producer.
  - risk: changes-cluster
    text: >-
      Switch the producer to a codec that your release reads, or to no compression. Stored messages
      keep their codec, so republish those that you need to a new topic.
related:
  - {id: source-reader-retrying, relation: causes}
provenance: {origin: model-written, verified: true}
