id: jemalloc-page-size
area: cluster
severity: critical
family: configuration
tags: [startup, memory]
messages:
  - template: "Unsupported system page size"
    third_party: jemalloc
example: |
  risingwave-standalone | <jemalloc>: Unsupported system page size
meaning: >-
  The binary's allocator was built for smaller memory pages than this kernel uses, so the process
  cannot start.
trigger: >-
  An ARM64 binary built for 4 KiB pages starts on a kernel with 16 or 64 KiB pages.
situations:
  - A Docker image or an old release is run on an ARM server with 64 KiB pages.
  - The binary was compiled on a machine with smaller pages.
solutions:
  - risk: read-only
    text: Read the kernel's page size.
    command: getconf PAGESIZE
    runs_on: shell
  - risk: changes-cluster
    text: >-
      Compile RisingWave with `JEMALLOC_SYS_WITH_LG_PAGE=16`, or move to a kernel with 4 KiB pages.
references:
  - title: "Support for large pages on ARM64"
    url: https://github.com/risingwavelabs/risingwave/pull/15956
provenance: {origin: model-written, verified: true}
