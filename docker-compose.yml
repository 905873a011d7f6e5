# Kafka, Redis and one container for each role, published on this machine's loopback address only.
#
#   docker compose up --build                                  the dashboard is at http://127.0.0.1:8080
#   docker compose up --scale classify=3                       any role but ingest and web can be scaled
#   docker compose --profile gpu up --build --scale classify=0 classify on an NVIDIA GPU
name: handraise

x-role: &role
  image: handraise
  build: {context: ., dockerfile: deploy/Dockerfile}
  environment:
    HANDRAISE_CONFIG: /etc/handraise/handraise.yaml
    HANDRAISE_KAFKA: kafka:19092
    HANDRAISE_REDIS: redis://redis:6379
  volumes: [./deploy/handraise.yaml:/etc/handraise/handraise.yaml:ro]
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  restart: unless-stopped
  stop_grace_period: 30s
  depends_on:
    kafka: {condition: service_healthy}
    redis: {condition: service_healthy}

services:
  kafka:
    image: apache/kafka:4.2.1
    ports: ["127.0.0.1:9092:9092"]
    environment:
      KAFKA_NODE_ID: 1
      KAFKA_PROCESS_ROLES: broker,controller
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@localhost:9093
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_INTER_BROKER_LISTENER_NAME: INSIDE
      KAFKA_LISTENERS: OUTSIDE://:9092,INSIDE://:19092,CONTROLLER://:9093
      KAFKA_ADVERTISED_LISTENERS: OUTSIDE://127.0.0.1:9092,INSIDE://kafka:19092
      KAFKA_LISTENER_SECURITY_PROTOCOL_MAP: OUTSIDE:PLAINTEXT,INSIDE:PLAINTEXT,CONTROLLER:PLAINTEXT
      KAFKA_AUTO_CREATE_TOPICS_ENABLE: "false"
      KAFKA_GROUP_INITIAL_REBALANCE_DELAY_MS: 0
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: 1
      KAFKA_TRANSACTION_STATE_LOG_REPLICATION_FACTOR: 1
      KAFKA_TRANSACTION_STATE_LOG_MIN_ISR: 1
      KAFKA_LOG_DIRS: /var/lib/kafka/data
    volumes: [kafka:/var/lib/kafka/data]
    restart: unless-stopped
    healthcheck:
      test: /opt/kafka/bin/kafka-broker-api-versions.sh --bootstrap-server localhost:19092
      interval: 30s
      start_interval: 3s
      start_period: 60s

  redis:
    image: redis:7.4
    command: [redis-server, --appendonly, "yes", --appendfsync, always, --maxmemory-policy, noeviction]
    volumes: [redis:/data]
    restart: unless-stopped
    healthcheck:
      test: redis-cli ping | grep PONG
      interval: 3s

  ingest:
    <<: *role
    command: [serve, --roles, ingest]
    ports: ["127.0.0.1:8081:8080"]
  preprocess:
    <<: *role
    command: [serve, --roles, preprocess]
  classify:
    <<: *role
    command: [serve, --roles, classify]
  classify-gpu:
    <<: *role
    profiles: [gpu]
    image: handraise:gpu
    build: {context: ., dockerfile: deploy/Dockerfile, target: gpu}
    command: [serve, --roles, classify, --device, cuda]
    deploy:
      resources:
        reservations:
          devices: [{driver: nvidia, count: 1, capabilities: [gpu]}]
  track:
    <<: *role
    command: [serve, --roles, track]
  alert:
    <<: *role
    command: [serve, --roles, alert]
  web:
    <<: *role
    command: [serve, --roles, web]
    ports: ["127.0.0.1:8080:8080"]

volumes:
  kafka:
  redis:
