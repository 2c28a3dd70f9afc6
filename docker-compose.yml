# docker compose up -d                      the deployment; docs/operations.md explains it
# docker compose --profile traffic up -d    with sample traffic
# docker compose up -d --scale worker=4     with more workers
name: toolbridge

x-service: &service
  restart: unless-stopped
  security_opt: ["no-new-privileges:true"]
  logging:
    driver: json-file
    options: { max-size: 10m, max-file: "3" }

x-toolbridge: &toolbridge
  <<: *service
  image: toolbridge:0.2.0
  pull_policy: never # the `secrets` service builds it
  init: true
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  stop_grace_period: 45s # running tools and turns get time to finish

x-telemetry: &telemetry
  TOOLBRIDGE_LOG_LEVEL: ${TOOLBRIDGE_LOG_LEVEL:-info}
  OTEL_EXPORTER_OTLP_ENDPOINT: ${OTEL_EXPORTER_OTLP_ENDPOINT:-}

x-often: &often
  interval: 5s
  timeout: 5s
  retries: 6
  start_period: 30s

x-many-sockets: &many-sockets
  nofile: { soft: 65536, hard: 65536 }

services:
  secrets:
    <<: *toolbridge
    build: .
    pull_policy: build
    restart: "no"
    command: [python, /etc/toolbridge/make_secrets.py, /secrets]
    environment:
      REDIS_ADDRESS: redis://redis:6379
      POSTGRES_ADDRESS: postgres:5432
      # A database of your own for the audit trail, or `off`.
      TOOLBRIDGE_AUDIT_URL: ${TOOLBRIDGE_AUDIT_URL:-}
      # Each of these is generated if it is not given.
      TOOLBRIDGE_API_KEY: ${TOOLBRIDGE_API_KEY:-}
      TOOLBRIDGE_TOKEN_SECRET: ${TOOLBRIDGE_TOKEN_SECRET:-}
      REDIS_PASSWORD: ${REDIS_PASSWORD:-}
      GRAFANA_PASSWORD: ${GRAFANA_PASSWORD:-}
    volumes:
      - ./deploy/make_secrets.py:/etc/toolbridge/make_secrets.py:ro
      - redis-secrets:/secrets/redis
      - api-secrets:/secrets/api
      - grafana-secrets:/secrets/grafana
      - audit-secrets:/secrets/audit

  redis:
    <<: *service
    image: redis:8.2.8-alpine
    command: [redis-server, /etc/redis/redis.conf, --maxmemory, "${REDIS_MAXMEMORY:-1gb}"]
    volumes:
      - ./deploy/redis/redis.conf:/etc/redis/redis.conf:ro
      - redis-secrets:/secrets/redis:ro
      - redis-data:/data
    healthcheck:
      <<: *often
      test: REDISCLI_AUTH="$$(cat /secrets/redis/password)" redis-cli -h 127.0.0.1 ping | grep -q PONG
    depends_on:
      secrets: { condition: service_completed_successfully }

  postgres:
    <<: *service
    image: postgres:17.6-alpine
    command: [postgres, -c, listen_addresses=0.0.0.0]
    environment:
      POSTGRES_USER: toolbridge
      POSTGRES_PASSWORD_FILE: /secrets/audit/password
    volumes:
      - audit-secrets:/secrets/audit:ro
      - audit-data:/var/lib/postgresql/data
    healthcheck:
      <<: *often
      test: [CMD, pg_isready, -q, -h, 127.0.0.1, -U, toolbridge]
    depends_on:
      secrets: { condition: service_completed_successfully }

  backend:
    <<: *toolbridge
    command: [toolbridge, serve, --host, 0.0.0.0, --tools, /etc/toolbridge/tools.yaml]
    environment:
      <<: *telemetry
      TOOLBRIDGE_REDIS_URL_FILE: /secrets/redis/url
      TOOLBRIDGE_API_KEY_FILE: /secrets/api/api_key
      TOOLBRIDGE_TOKEN_SECRET_FILE: /secrets/api/token_secret
      TOOLBRIDGE_AUDIT_URL_FILE: /secrets/audit/url
      TOOLBRIDGE_AUDIT_RETENTION: ${TOOLBRIDGE_AUDIT_RETENTION:-}
      TOOLBRIDGE_FILE_STORE: file:///var/lib/toolbridge/files
      TOOLBRIDGE_ACCEPT_DECLARATIONS: ${TOOLBRIDGE_ACCEPT_DECLARATIONS:-}
      TOOLBRIDGE_PAIRING: ${TOOLBRIDGE_PAIRING:-}
      TOOLBRIDGE_PAIRING_URL: ${TOOLBRIDGE_PAIRING_URL:-}
      TOOLBRIDGE_PUBLIC_URL: ${TOOLBRIDGE_PUBLIC_URL:-}
      # The networks that Docker gives out. Only the proxy is published.
      TOOLBRIDGE_TRUSTED_PROXIES: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
    volumes:
      - ./deploy/sample/tools.yaml:/etc/toolbridge/tools.yaml:ro
      - redis-secrets:/secrets/redis:ro
      - api-secrets:/secrets/api:ro
      - audit-secrets:/secrets/audit:ro
      # Shared, so that any replica can go on with an upload or serve a file.
      - files:/var/lib/toolbridge
    deploy: { replicas: 2 }
    ulimits: *many-sockets
    healthcheck:
      <<: *often
      test:
        - CMD
        - python
        - -c
        - from urllib.request import urlopen; urlopen("http://127.0.0.1:8700/readyz")
    depends_on:
      redis: { condition: service_healthy }
      postgres: { condition: service_started } # records wait in Redis until it answers

  proxy:
    <<: *service
    image: haproxy:3.2.24-alpine
    command: [haproxy, -f, /usr/local/etc/haproxy/haproxy.cfg]
    ports: ["127.0.0.1:8700:8700"]
    volumes:
      - ./deploy/haproxy/haproxy.cfg:/usr/local/etc/haproxy/haproxy.cfg:ro
    ulimits: *many-sockets
    healthcheck:
      <<: *often
      test: [CMD, wget, -qO, /dev/null, "http://127.0.0.1:8700/readyz"]
    depends_on:
      backend: { condition: service_healthy }

  worker:
    <<: *toolbridge
    working_dir: /srv/sample
    command:
      - toolbridge
      - worker
      - tools:worker
      - --user-id=mia
      - --install-id=server
      - --concurrency=8
      - --state-dir=/var/lib/toolbridge
      - --metrics-host=0.0.0.0
      - --metrics-port=9100
    environment:
      <<: *telemetry
      TOOLBRIDGE_URL_FILE: /secrets/redis/url
    volumes:
      - ./deploy/sample:/srv/sample:ro
      - redis-secrets:/secrets/redis:ro
      # Shared, so that any replica can take over the journal of one that died.
      - worker-journals:/var/lib/toolbridge
    healthcheck:
      <<: *often
      test:
        - CMD
        - python
        - -c
        - >-
          from urllib.request import urlopen;
          assert b"\ntoolbridge_worker_connected 1" in urlopen("http://127.0.0.1:9100/metrics").read()
    depends_on:
      backend: { condition: service_healthy }

  agent:
    <<: *toolbridge
    working_dir: /srv/examples
    command: [toolbridge, agent, "agent:answer"]
    environment:
      <<: *telemetry
      TOOLBRIDGE_URL_FILE: /secrets/redis/url
    volumes:
      - ./examples:/srv/examples:ro
      - redis-secrets:/secrets/redis:ro
    healthcheck:
      <<: *often
      interval: 30s
      timeout: 20s
      # An agent listens on no port. This shows that it can reach the ledger.
      test: [CMD, toolbridge, installs, --user-id=mia]
    depends_on:
      backend: { condition: service_healthy }

  traffic:
    <<: *toolbridge
    profiles: [traffic]
    working_dir: /srv/sample
    command: [python, traffic.py, "http://proxy:8700", /secrets/api/api_key]
    volumes:
      - ./deploy/sample:/srv/sample:ro
      - api-secrets:/secrets/api:ro
    depends_on:
      proxy: { condition: service_healthy }
      worker: { condition: service_healthy }

  prometheus:
    <<: *service
    image: prom/prometheus:v3.5.2
    entrypoint: [prometheus]
    command:
      - --config.file=/etc/prometheus/prometheus.yml
      - --storage.tsdb.path=/prometheus
      - --storage.tsdb.retention.time=15d
      - --web.listen-address=0.0.0.0:9090
    ports: ["127.0.0.1:9090:9090"]
    volumes:
      - ./deploy/prometheus:/etc/prometheus:ro
      - prometheus-data:/prometheus
    healthcheck:
      <<: *often
      test: [CMD, wget, -qO, /dev/null, "http://127.0.0.1:9090/-/ready"]

  grafana:
    <<: *service
    image: grafana/grafana:12.3.3
    environment:
      GF_SECURITY_ADMIN_PASSWORD__FILE: /secrets/grafana/password
      GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH: /etc/grafana/dashboards/toolbridge.json
      GF_ANALYTICS_REPORTING_ENABLED: "false"
    ports: ["127.0.0.1:3000:3000"]
    volumes:
      - ./deploy/grafana/provisioning:/etc/grafana/provisioning:ro
      - ./deploy/grafana/dashboards:/etc/grafana/dashboards:ro
      - grafana-secrets:/secrets/grafana:ro
      - grafana-data:/var/lib/grafana
    healthcheck:
      <<: *often
      test: [CMD, wget, -qO, /dev/null, "http://127.0.0.1:3000/api/health"]
    depends_on:
      secrets: { condition: service_completed_successfully }
      prometheus: { condition: service_healthy }

volumes:
  redis-secrets:
  api-secrets:
  grafana-secrets:
  audit-secrets:
  redis-data:
  audit-data:
  files:
  worker-journals:
  prometheus-data:
  grafana-data:
