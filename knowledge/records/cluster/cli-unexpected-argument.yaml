id: cli-unexpected-argument
area: cluster
severity: critical
family: configuration
tags: [startup, config, upgrade]
messages:
  - template: 'error: unexpected argument {argument} found'
    third_party: clap
    generic: true
    sites:
      - path: src/compute/src/lib.rs
        line: 54
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'Found argument {argument} which wasn''t expected'
    third_party: clap
    generic: true
  - template: 'error: unrecognized subcommand {subcommand}'
    third_party: clap
    generic: true
example: |
  error: unexpected argument '--etcd-endpoints' found
  Usage: risingwave meta-node [OPTIONS]
meaning: >-
  The binary does not know a word on its command line, and exits before starting. Flags differ
  between releases and between node types.
trigger: >-
  The command line is parsed at start-up.
situations:
  - >-
    A Compose file, Helm chart or operator is newer or older than the image it starts.
  - >-
    A flag of one node type was given to another, or put outside `--meta-opts` or `--compute-opts`
    in standalone mode.
solutions:
  - risk: read-only
    text: >-
      List what this very image accepts for the node type: `meta-node`, `compute-node`,
      `frontend-node` or `compactor-node`.
    command: >-
      risingwave <node_type> --help
    runs_on: shell
  - risk: changes-cluster
    text: >-
      Pin the image to a release and take the manifest from the same release, or remove the flag. If
      it is an etcd flag, migrate the metadata to a SQL store first.
references:
  - title: "A flag that the image did not know"
    url: https://github.com/risingwavelabs/risingwave/issues/19886
provenance: {origin: model-written, verified: true}
