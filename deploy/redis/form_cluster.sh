#!/bin/sh
# Joins the nodes named in the arguments into a Cluster, once, and waits until all of them serve.
set -eu
REDISCLI_AUTH=$(cat /secrets/redis/password)
export REDISCLI_AUTH

says() {
  redis-cli -h "${1%:*}" -p "${1#*:}" cluster info | tr -d '\r' | grep -qx "$2"
}

if says "$1" cluster_known_nodes:1; then
  redis-cli --cluster create "$@" --cluster-replicas 1 --cluster-yes
fi
for node in "$@"; do
  until says "$node" cluster_state:ok; do sleep 1; done
done
