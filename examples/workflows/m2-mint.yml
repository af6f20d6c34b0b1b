# Gives permanent tags to the nodes that a merge has brought, and commits them.
#
# 1. Set the variable M2_PACKAGE, as m2-audit.yml says.
# 2. If the main branch is protected, the push needs a token that may write to it.
#    Save that as the secret M2_MINT_TOKEN.
name: Mint

on:
  push:
    branches: [main, master]
    paths: ["nodes/~/**"]
  workflow_dispatch:

permissions:
  contents: write

# Two mints at once would give one node two tags.
concurrency:
  group: mint

jobs:
  mint:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      # Before the checkout, so that no install script finds the token.
      - name: Install m2
        env:
          M2_PACKAGE: ${{ vars.M2_PACKAGE }}
        run: npm install --global --allow-git=all --allow-scripts=better-sqlite3 "${M2_PACKAGE:?Set the variable M2_PACKAGE, as the top of m2-audit.yml says}"
      - uses: actions/checkout@v4
        with:
          ref: ${{ github.ref }}
          token: ${{ secrets.M2_MINT_TOKEN || github.token }}

      # If another merge comes first, the tags are drawn again on top of it. Nobody has seen them yet.
      - name: Mint and push
        run: |
          git config user.name 'github-actions[bot]'
          git config user.email '41898282+github-actions[bot]@users.noreply.github.com'
          for _attempt in 1 2 3; do
            git fetch origin "$GITHUB_REF"
            git reset --hard FETCH_HEAD
            m2 mint
            git add --all
            if git diff --cached --quiet; then exit 0; fi
            git commit --message 'Mint tags'
            if git push origin "HEAD:$GITHUB_REF"; then exit 0; fi
          done
          exit 1
