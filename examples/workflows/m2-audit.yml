# The gate: audits each pull request against its base.
#
# 1. In Settings > Secrets and variables > Actions, set the variable M2_PACKAGE to what npm should
#    install m2 from: the git address of its repository with a commit, or the address of a tarball.
# 2. Make the check "audit" required for the main branch.
# 3. A pull request can edit this file, so have an owner review changes under .github/.
name: Audit

on:
  pull_request:

permissions:
  contents: read

concurrency:
  group: audit-${{ github.ref }}
  cancel-in-progress: true

jobs:
  audit:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 22

      - name: Install m2
        env:
          M2_PACKAGE: ${{ vars.M2_PACKAGE }}
        run: npm install --global --allow-git=all --allow-scripts=better-sqlite3 "${M2_PACKAGE:?Set the variable M2_PACKAGE, as the top of this workflow says}"

      # Most changes need no Lean. Exit code 2 says that this one needs more than the files.
      - name: Audit the change
        id: files
        run: |
          code=0
          m2 audit --changed || code=$?
          project=$(for folder in lean .; do
            if [ -f "$folder/lakefile.toml" ] || [ -f "$folder/lakefile.lean" ]; then echo "$folder"; break; fi
          done)
          if [ "$code" = 2 ] && [ -n "$project" ]; then echo "project=$project" >> "$GITHUB_OUTPUT"; else exit "$code"; fi

      - name: Install elan and bubblewrap
        if: steps.files.outputs.project
        run: |
          sudo apt-get update && sudo apt-get install --yes bubblewrap elan
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0

      # Lake runs a project's own code with no sandbox, so it only ever sees the base branch.
      - name: Fetch the dependencies that the base pins
        if: steps.files.outputs.project
        env:
          PROJECT: ${{ steps.files.outputs.project }}
        run: |
          git switch --detach "origin/$GITHUB_BASE_REF"
          if grep -qs '"name": *"mathlib"' "$PROJECT/lake-manifest.json"; then
            (cd "$PROJECT" && lake exe cache get)
          elif grep -qs '"url"' "$PROJECT/lake-manifest.json"; then
            (cd "$PROJECT" && lake build)
          fi
          git switch --detach "$GITHUB_SHA"

      - name: Audit the change with Lean
        if: steps.files.outputs.project
        env:
          PROJECT: ${{ steps.files.outputs.project }}
        run: |
          m2 lean install --project "$PROJECT"
          m2 build
          m2 audit --changed
