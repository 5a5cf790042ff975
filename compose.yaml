# A team's server. Put your HTTPS proxy in front of port 8743: see docs/server.md.

x-redliner: &redliner
  build: .
  init: true
  restart: unless-stopped
  depends_on:
    database:
      condition: service_healthy
  environment:
    REDLINE_DATABASE_URL: postgresql://redliner@database/redliner
    PGPASSWORD: ${POSTGRES_PASSWORD:?Choose a password for the database}
    REDLINE_PUBLIC_URL: ${REDLINE_PUBLIC_URL:?Give the address that people will use}
    REDLINE_ENGINE: ${REDLINE_ENGINE:-offline}
    REDLINE_DAILY_USD: ${REDLINE_DAILY_USD:-}
    ANTHROPIC_API_KEY: ${ANTHROPIC_API_KEY:-}

services:
  server:
    <<: *redliner
    ports:
      - 127.0.0.1:8743:8743

  worker:
    <<: *redliner
    command: [worker]

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: redliner
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Choose a password for the database}
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=redliner]
      interval: 2s
      retries: 30
    volumes:
      - database:/var/lib/postgresql/data

volumes:
  database:
