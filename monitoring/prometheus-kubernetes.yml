# For a Prometheus inside the cluster. The file leafscout-key holds a key of scope `detect`.
rule_files: [alerts.yml]

scrape_configs:
  - job_name: leafscout-api
    scrape_interval: 15s
    authorization: { credentials_file: leafscout-key }
    kubernetes_sd_configs: [{ role: pod, namespaces: { names: [leafscout] } }]
    relabel_configs:
      - source_labels: [__meta_kubernetes_pod_container_name, __meta_kubernetes_pod_container_port_name]
        regex: leafscout;http
        action: keep
      - { source_labels: [__meta_kubernetes_pod_name], target_label: instance }

  - job_name: leafscout-workers
    scrape_interval: 15s
    authorization: { credentials_file: leafscout-key }
    kubernetes_sd_configs: [{ role: pod, namespaces: { names: [leafscout] } }]
    relabel_configs:
      - source_labels: [__meta_kubernetes_pod_container_name, __meta_kubernetes_pod_container_port_name]
        regex: leafscout;metrics
        action: keep
      - { source_labels: [__meta_kubernetes_pod_name], target_label: instance }
