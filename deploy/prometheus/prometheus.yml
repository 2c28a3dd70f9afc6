global:
  scrape_interval: 5s
  scrape_timeout: 4s
  evaluation_interval: 15s

rule_files:
  - alerts.yml

# Docker's DNS answers a service's name with the address of every replica.
scrape_configs:
  - job_name: backend
    dns_sd_configs:
      - { names: [backend], type: A, port: 8700, refresh_interval: 5s }
  - job_name: worker
    dns_sd_configs:
      - { names: [worker], type: A, port: 9100, refresh_interval: 5s }
