name: Test and publish

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

# One run at a time for each branch, so that a slow one cannot finish after a later push's.
concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    env:
      # Ubuntu's Chromium and Firefox packages are snaps; the runner's own browsers are not.
      CHROMIUM: /usr/bin/google-chrome
      FIREFOX: /usr/bin/firefox
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0 # A test reads the history of the golden runs.
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - run: .ci/run
      - run: tools/site "${SITE:-$(tools/pages address "$GITHUB_REPOSITORY")}"
        env:
          SITE: ${{ vars.SITE }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: build/site

  publish:
    if: github.event_name == 'push'
    needs: test
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      # An old run can be started again by hand.
      - id: branch
        run: tools/pages newest "$GITHUB_REF" "$GITHUB_SHA" >> "$GITHUB_OUTPUT"
      - id: deployment
        if: steps.branch.outputs.newest == 'true'
        uses: actions/deploy-pages@v5
