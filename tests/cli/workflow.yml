# For actionlint, which reads action.yml through a workflow that uses it.
on: pull_request
permissions:
  contents: read
jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - id: sooth
        uses: ./
        with:
          source: |
            CHANGELOG.md
            docs/**/*.md
          text: release-notes.md
          fail-on: fail
      - if: ${{ !cancelled() }}
        env:
          VERDICTS: ${{ steps.sooth.outputs.verdicts }}
        run: echo "$VERDICTS"
