# Publishes a LaTeX blueprint, or an m2 tree, on GitHub Pages.
#
# 1. Save this file as .github/workflows/pages.yml.
# 2. In Settings > Pages, set the source to "GitHub Actions".
# 3. In Settings > Secrets and variables > Actions, set the variable M2_PACKAGE to what npm should
#    install m2 from: the git address of its repository with a commit, or the address of a tarball.
name: Pages

on:
  push:
    branches: [main, master]
  workflow_dispatch:

env:
  # The blueprint's entry file. If there is no such file, the repository is published as a tree.
  ENTRY: blueprint/src/web.tex
  # The folder of a Lake project, such as ".", to show what Lean finds in place of \leanok.
  LEAN_PROJECT: ""

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - id: pages
        uses: actions/configure-pages@v5

      - name: Install m2
        env:
          M2_PACKAGE: ${{ vars.M2_PACKAGE }}
        run: npm install --global --allow-git=all --allow-scripts=better-sqlite3 "${M2_PACKAGE:?Set the variable M2_PACKAGE, as the top of this workflow says}"

      - name: Install Lean and the project's dependencies
        if: env.LEAN_PROJECT != ''
        uses: leanprover/lean-action@v1
        with:
          lake-package-directory: ${{ env.LEAN_PROJECT }}
          test: false
          lint: false
      - name: Let bubblewrap make its namespaces
        if: env.LEAN_PROJECT != ''
        run: |
          sudo apt-get update && sudo apt-get install --yes bubblewrap
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0

      - name: Build the site
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
        run: |
          if [ -f "$ENTRY" ]; then
            m2 blueprint "$ENTRY" --out _site --url "$SITE_URL" ${LEAN_PROJECT:+--lean "$LEAN_PROJECT"}
          else
            if [ -n "$LEAN_PROJECT" ]; then m2 build --project "$LEAN_PROJECT"; else m2 build --no-lean; fi
            m2 site build --out _site --url "$SITE_URL"
          fi
      # One formula that cannot be set should not keep the rest offline, so this only reports.
      - name: Check the site
        continue-on-error: true
        run: m2 site check _site
      - uses: actions/upload-pages-artifact@v3
        with:
          path: _site

  deploy:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
