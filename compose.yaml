services:
  wordlebot:
    build: .
    restart: unless-stopped
    # Docker's default of 64 MB is too little for Chromium.
    shm_size: 512mb
    # Time for a game under way to close its browser, which saves the site's streak.
    stop_grace_period: 30s
    volumes:
      - data:/data

volumes:
  data:
