"""What RisingWave's and Kubernetes' tools print about a cluster, as against its logs."""
