# Copy compose.env to .env and fill it in. Then, in this folder: docker compose up --build --detach
x-service: &service
  restart: unless-stopped
  logging: { driver: local } # which rotates them

x-fleshwound: &fleshwound
  <<: *service
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  init: true
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  # Docker fills a new volume as it makes a container, and fails if two do so at once. So only
  # web does, and the others follow it. An upload is spooled to /tmp, which is therefore on disk.
  volumes: ["data:/data:nocopy", "/tmp"]
  env_file: .env
  environment:
    DATABASE_URL: postgresql://fleshwound:${POSTGRES_PASSWORD:?set it in .env}@postgres:5432/fleshwound
    REDIS_URL: redis://redis:6379
    # Only the proxy can reach these containers, and it drops a visitor's own X-Forwarded-For.
    FLESHWOUND_PROXIES: "*"
    FLESHWOUND_LOG_FORMAT: json

services:
  web:
    <<: *fleshwound
    volumes: ["data:/data", "/tmp"]
    command: [serve, --host, 0.0.0.0]
    depends_on:
      postgres: { condition: service_healthy }
      redis: { condition: service_started }

  web2:
    <<: *fleshwound
    command: [serve, --host, 0.0.0.0]
    depends_on:
      web: { condition: service_started }

  worker:
    <<: *fleshwound
    command: [worker, --concurrency, "2"]
    # A lower priority inside a container counts for nothing against the others.
    cpu_shares: 16
    healthcheck: { disable: true }
    depends_on:
      web: { condition: service_healthy }

  postgres:
    <<: *service
    image: postgres:17
    environment:
      POSTGRES_USER: fleshwound
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, fleshwound]
      interval: 5s
      retries: 20

  redis:
    <<: *service
    image: redis:7
    command: [redis-server, --save, ""]

  proxy:
    <<: *service
    image: caddy:2
    ports: ["80:80", "443:443"]
    environment:
      FLESHWOUND_URL: ${FLESHWOUND_URL:?set it in .env}
      WEB: web:8000 web2:8000
    volumes: ["./Caddyfile:/etc/caddy/Caddyfile:ro", "certificates:/data"]

volumes:
  data:
  postgres:
  certificates:
