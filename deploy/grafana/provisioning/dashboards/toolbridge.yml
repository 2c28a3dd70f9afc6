apiVersion: 1
providers:
  - name: toolbridge
    type: file
    options:
      path: /etc/grafana/dashboards
