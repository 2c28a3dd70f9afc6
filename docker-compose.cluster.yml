# The same deployment on a Redis Cluster of three primaries and three replicas:
# docker compose -f docker-compose.yml -f docker-compose.cluster.yml up -d
#
# Nodes remember each other by address, so theirs are fixed. Set CLUSTER_NET to three other
# octets if this subnet is taken.

x-command: &command
  - redis-server
  - /etc/redis/redis.conf
  - --maxmemory
  - ${REDIS_MAXMEMORY:-1gb}
  - --cluster-enabled
  - "yes"
  - --cluster-node-timeout
  - "3000"

x-node: &node
  extends: { file: docker-compose.yml, service: redis }
  command: *command

services:
  secrets:
    environment:
      REDIS_ADDRESS: redis+cluster://redis:6379,redis-2:6379,redis-3:6379

  redis:
    command: *command
    volumes: ["node-1-data:/data"]
    networks: { default: { ipv4_address: "${CLUSTER_NET:-172.29.87}.11" } }

  redis-2:
    <<: *node
    volumes: ["node-2-data:/data"]
    networks: { default: { ipv4_address: "${CLUSTER_NET:-172.29.87}.12" } }

  redis-3:
    <<: *node
    volumes: ["node-3-data:/data"]
    networks: { default: { ipv4_address: "${CLUSTER_NET:-172.29.87}.13" } }

  redis-4:
    <<: *node
    volumes: ["node-4-data:/data"]
    networks: { default: { ipv4_address: "${CLUSTER_NET:-172.29.87}.14" } }

  redis-5:
    <<: *node
    volumes: ["node-5-data:/data"]
    networks: { default: { ipv4_address: "${CLUSTER_NET:-172.29.87}.15" } }

  redis-6:
    <<: *node
    volumes: ["node-6-data:/data"]
    networks: { default: { ipv4_address: "${CLUSTER_NET:-172.29.87}.16" } }

  form-cluster:
    image: redis:8.2.8-alpine
    restart: "no"
    user: redis
    command:
      - sh
      - /etc/redis/form_cluster.sh
      - ${CLUSTER_NET:-172.29.87}.11:6379
      - ${CLUSTER_NET:-172.29.87}.12:6379
      - ${CLUSTER_NET:-172.29.87}.13:6379
      - ${CLUSTER_NET:-172.29.87}.14:6379
      - ${CLUSTER_NET:-172.29.87}.15:6379
      - ${CLUSTER_NET:-172.29.87}.16:6379
    volumes:
      - ./deploy/redis/form_cluster.sh:/etc/redis/form_cluster.sh:ro
      - redis-secrets:/secrets/redis:ro
    depends_on:
      redis: { condition: service_healthy }
      redis-2: { condition: service_healthy }
      redis-3: { condition: service_healthy }
      redis-4: { condition: service_healthy }
      redis-5: { condition: service_healthy }
      redis-6: { condition: service_healthy }

  backend:
    depends_on:
      form-cluster: { condition: service_completed_successfully }

networks:
  default:
    ipam:
      config:
        - subnet: ${CLUSTER_NET:-172.29.87}.0/24
          ip_range: ${CLUSTER_NET:-172.29.87}.128/25

volumes:
  node-1-data:
  node-2-data:
  node-3-data:
  node-4-data:
  node-5-data:
  node-6-data:
