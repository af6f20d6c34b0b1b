# A server, a lab and workers on one PostgreSQL. See docs/deploy.md.
x-m2: &m2
  build: { context: .., dockerfile: deploy/Dockerfile }
  image: m2
  init: true
  restart: unless-stopped

# bubblewrap makes namespaces and mounts /proc, which Docker's default profiles forbid.
x-sandbox: &sandbox
  security_opt: [seccomp=unconfined, apparmor=unconfined, systempaths=unconfined]

services:
  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: m2
      POSTGRES_PASSWORD: ${DATABASE_PASSWORD:?give the database a password}
    configs: [{ source: databases, target: /docker-entrypoint-initdb.d/lab.sql }]
    volumes: ["database:/var/lib/postgresql/data"]
    ports: ["127.0.0.1:5432:5432"]
    healthcheck: { test: pg_isready --host 127.0.0.1 --username m2, interval: 2s, retries: 30 }

  server:
    <<: *m2
    command: m2 serve --root /tree --wiki --addr 0.0.0.0:8080
    volumes: ["${TREE:?give the folder of a built tree}:/tree:ro"]
    ports: ["127.0.0.1:8080:8080"]

  lab:
    <<: [*m2, *sandbox]
    command: lemma-lab serve --init --listen 0.0.0.0:8650 --public-url ${LAB_URL:-http://localhost:8650}
    environment:
      LEMMA_LAB_DATABASE_URL: postgres://m2:${DATABASE_PASSWORD}@database/lab
    volumes: ["lab:/home/node/state"]
    ports: ["127.0.0.1:8650:8650"]
    depends_on: { database: { condition: service_healthy } }

  # The replicas share one volume, and so one key.
  worker:
    <<: [*m2, *sandbox]
    command: m2 worker
    environment:
      M2_DATABASE_URL: postgres://m2:${DATABASE_PASSWORD}@database/m2
    volumes: ["workers:/home/node/state"]
    depends_on: { database: { condition: service_healthy } }

configs:
  databases: { content: "create database lab;" }

volumes: { database: {}, lab: {}, workers: {} }
