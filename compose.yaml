services:
  app:
    build: .
    # APP_ID, PRIVATE_KEY and WEBHOOK_SECRET, as `npm start` writes them when it registers the App.
    env_file: .env
    environment:
      HOST: 0.0.0.0
      PORT: "3000"
      QUEUE_REDIS_URL: redis://redis:6379
    ports:
      # For a reverse proxy on this machine, which adds TLS.
      - 127.0.0.1:3000:3000
    depends_on:
      redis:
        condition: service_healthy
    restart: unless-stopped
    stop_grace_period: 30s
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

  redis:
    image: redis:7-alpine
    # An evicted key would be a lost job.
    command: [redis-server, --appendonly, "yes", --maxmemory-policy, noeviction]
    volumes:
      - queue:/data
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s
    restart: unless-stopped

volumes:
  queue:
