id: jsonb-offset-too-large
area: streaming
severity: critical
family: resource-limit
tags: [json, panic, memory]
messages:
  - template: offset too large
    third_party: jsonbb
    generic: true
example: |
  thread 'rw-streaming' panicked at /root/.cargo/registry/src/index.crates.io-0000/jsonbb-0.2.3/src/entry.rs:74:9:
  offset too large
meaning: >-
  When raised in the `jsonbb` crate, this means that JSONB data outgrew the format's offsets. The
  values of one JSONB column in a chunk share a buffer, so many large documents
  can reach the limit together.
trigger: A JSONB value or column buffer grows past that limit while it is being built.
situations:
  - A sink's log store merges rows with large documents into one chunk.
  - >-
    A shared CDC source collects one very large upstream transaction into a chunk.
  - '`jsonb_agg` or `jsonb_object_agg` collects a huge group.'
solutions:
  - risk: read-only
    text: Measure the largest documents in the job's input.
    command: >-
      SELECT max(octet_length(<jsonb_column>::varchar)) FROM <relation>;
    runs_on: RisingWave
  - risk: changes-cluster
    text: >-
      Build the job on only the JSON fields it needs, or on smaller groups.
  - risk: destructive
    text: >-
      For a sink or view that is already created, try smaller chunks, and apply them with `RECOVER`.
      Use `ALTER MATERIALIZED VIEW` for a view.
    command: >-
      ALTER SINK <sink_name> SET CONFIG (streaming.developer.chunk_size = 32);
    runs_on: RisingWave
    loses: >-
      Through `RECOVER`: foreground `CREATE`s, and writes acknowledged since the last checkpoint.
    since: v2.8.0
known_bugs:
  - issue: 22282
  - issue: 26662
  - issue: 27121
references:
  - title: jsonbb entry format
    url: https://github.com/risingwavelabs/jsonbb/blob/2fa9f9a6a3718fbf5e408c9f186c8711c26ecdc0/src/entry.rs
provenance: {origin: model-written, verified: true}
