name: grade
on: [push, pull_request]
jobs:
  grade:
    runs-on: ubuntu-22.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: sudo apt-get update && sudo apt-get install -y bubblewrap
      # Make the archive with `npm pack` in a checkout of linkdiff, and commit it beside this class.
      - run: npm install --global ./linkdiff-1.0.0.tgz
      - run: linkdiff grade submissions --no-large --baseline linkdiff-baseline.json --out grades
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: grades
          path: grades
