id: illegal-instruction
area: cluster
severity: critical
family: configuration
tags: [startup]
messages:
  - template: 'Illegal instruction'
    third_party: the operating system
  - template: 'Exit Code: 132'
    third_party: the container runtime
  - template: 'exited with code 132'
    third_party: the container runtime
  - template: 'Exited (132)'
    third_party: the container runtime
example: |
  risingwave-standalone | Illegal instruction (core dumped)
meaning: >-
  The process was killed by SIGILL, usually over a CPU instruction that this machine lacks. On
  x86-64, the usual one to be missing is AVX2.
trigger: >-
  The binary starts on a processor, or a virtual one, without an extension that it was built for.
situations:
  - >-
    The hypervisor presents a generic CPU model that hides AVX2.
  - >-
    An x86-64 image runs under emulation on an ARM machine.
solutions:
  - risk: read-only
    text: >-
      On x86-64, check for AVX2; no output means that it is missing.
    command: >-
      grep -o -m1 avx2 /proc/cpuinfo
    runs_on: shell
  - risk: changes-cluster
    text: >-
      Pass the host's CPU type through to the virtual machine, pull the image for the machine's own
      architecture, or move to newer hardware.
references:
  - title: "Deployment issues"
    url: https://docs.risingwave.com/troubleshoot/troubleshoot-deployment-issues
  - title: "Hardware requirements"
    url: https://docs.risingwave.com/deploy/hardware-requirements
provenance: {origin: model-written, verified: true}
