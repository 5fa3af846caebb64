# For docker-compose.yml. Names are resolved through DNS, so that every replica is scraped.
global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files: [alerts.yml]

scrape_configs:
  - job_name: leafscout-api
    authorization: { credentials_file: leafscout-key }
    dns_sd_configs: [{ names: [api], type: A, port: 8000 }]

  - job_name: leafscout-workers
    authorization: { credentials_file: leafscout-key }
    dns_sd_configs: [{ names: [survey-worker, training-worker], type: A, port: 9100 }]
