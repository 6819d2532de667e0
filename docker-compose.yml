# PostgreSQL and one server: `docker compose up`. docs/hosting.md has the details.
name: bastide

services:
  database:
    image: postgres:15-bookworm
    restart: unless-stopped
    environment:
      POSTGRES_USER: bastide
      # No port of the database is published, so only the server can try this password.
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-bastide}
    volumes:
      - games:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the image first runs a temporary server on its socket alone.
      test: [CMD, pg_isready, --quiet, --host=127.0.0.1, --username=bastide]
      interval: 5s
      retries: 12

  server:
    build:
      context: .
      dockerfile: packaging/Dockerfile
    restart: unless-stopped
    depends_on:
      database:
        condition: service_healthy
    environment:
      DATABASE_URL: postgresql://bastide@database/bastide
      PGPASSWORD: ${POSTGRES_PASSWORD:-bastide}
      # These are passed on from the shell, or from a file .env beside this one.
      BASTIDE_DATABASE_DIRECT_URL:
      BASTIDE_PUBLIC_URL:
      BASTIDE_TRUSTED_PROXIES:
      BASTIDE_RATE_LIMIT:
      BASTIDE_MAX_CONNECTIONS:
      BASTIDE_MAX_WAITERS:
      BASTIDE_IDLE_TIMEOUT:
      BASTIDE_HEARTBEAT:
      BASTIDE_THREADS:
      BASTIDE_BOT_THREADS:
      BASTIDE_DATABASE_TIMEOUT_MS:
      BASTIDE_LOG_LEVEL:
      BASTIDE_SIGN_UP:
      BASTIDE_WEBHOOK_ALLOW_PRIVATE:
      BASTIDE_SMTP_URL:
      BASTIDE_CA_FILE:
      BASTIDE_SMTP_USER:
      BASTIDE_SMTP_PASSWORD:
      BASTIDE_MAIL_FROM:
      BASTIDE_MAIL_DELAY:
    ports:
      - ${BASTIDE_LISTEN:-127.0.0.1:8080}:8080
    read_only: true
    cap_drop: [ALL]
    security_opt: ['no-new-privileges:true']
    stop_grace_period: 30s
    healthcheck:
      test: [CMD, curl, --fail, --silent, 'http://127.0.0.1:8080/readyz']
      interval: 10s
      start_period: 30s

volumes:
  games:
