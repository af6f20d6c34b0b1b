# The three commands, with Lean and the sandbox. Build it from the repository's root. See docs/deploy.md.
FROM node:22-trixie
RUN apt-get update && apt-get install --yes --no-install-recommends bubblewrap elan && rm -rf /var/lib/apt/lists/*

# npm packs a git URL, so the image gets the last commit and none of the checkout's other files.
RUN --mount=source=.git,target=/source.git \
    git config --global --add safe.directory '*' && \
    npm install --global --allow-git=all --allow-scripts=better-sqlite3 git+file:///source.git

USER node
ENV ELAN_HOME=/home/node/.elan M2_CONFIG_DIR=/home/node/state/config M2_CACHE_DIR=/home/node/cache
RUN m2 lean install && mkdir -p /home/node/state
WORKDIR /home/node/state
