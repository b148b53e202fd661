# Holds an engine to its baseline on every push. Copy this to .github/workflows/conformance.yml.
#
# Before the first run:
# 1. Add ruleproof to package.json as a dev dependency, from its git URL or from a tarball made by `npm pack`, and
#    commit package-lock.json (and the tarball). It is on no registry, so `npx --no` never looks for it in one.
#    npm 12 takes a git URL only if .npmrc has the line `allow-git=root`: commit that too.
# 2. Set ADAPTER below, and add the step that builds your engine.
# 3. Write the baseline, and commit it:
#      npx --no -- ruleproof run --recorded --adapter "COMMAND" --baseline ruleproof-baseline.yaml --update-baseline

name: Conformance

on: [push, pull_request]

permissions:
  contents: read

env:
  ADAPTER: python3 adapter.py
  BASELINE: ruleproof-baseline.yaml
  # For npm 12, should .npmrc lack it.
  npm_config_allow_git: root

defaults:
  run:
    shell: bash

jobs:
  shard:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    env:
      SHARD: ${{ matrix.shard }}
      SHARDS: ${{ strategy.job-total }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm
      - run: npm ci
      # Build your engine here.
      - name: Play this shard
        # The verdict is the merged report's, so a shard fails only if it leaves no results.
        # It has the baseline so that known crashes and hangs do not stop it.
        run: |
          out="$RUNNER_TEMP/shards/$SHARD"
          npx --no -- ruleproof run --recorded --adapter "$ADAPTER" --shard "$SHARD/$SHARDS" \
            --baseline "$BASELINE" --out "$out" ||
            test -s "$out/results.json"
      - uses: actions/upload-artifact@v6
        with:
          name: shard-${{ matrix.shard }}
          path: ${{ runner.temp }}/shards
          if-no-files-found: error
          overwrite: true

  conformance:
    needs: shard
    # A skipped job counts as a passed check, so this one runs after a failed shard too, and fails for want of it.
    if: ${{ always() }}
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm
      - run: npm ci
      - uses: actions/download-artifact@v7
        with:
          pattern: shard-*
          path: ${{ runner.temp }}/shards
          merge-multiple: true
      - name: Merge the shards and hold them to the baseline
        run: |
          npx --no -- ruleproof report "$RUNNER_TEMP"/shards/*/results.json --baseline "$BASELINE" --out "$RUNNER_TEMP/report"
      - name: Write the job summary
        if: ${{ !cancelled() }}
        run: |
          if [ -f "$RUNNER_TEMP/report/summary.md" ]; then
            cat "$RUNNER_TEMP/report/summary.md"
          else
            echo "There is no report: a shard is missing, or the baseline cannot be read. See the log."
          fi >> "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v6
        if: ${{ !cancelled() }}
        with:
          name: conformance-report
          path: ${{ runner.temp }}/report
          if-no-files-found: ignore
          overwrite: true
