name: grade
on: [push, pull_request]
jobs:
  grade:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: sudo apt-get update && sudo apt-get install -y bubblewrap
      # Ubuntu's AppArmor would stop bubblewrap.
      - run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      # Make the archive with `npm pack` in a checkout of linkdiff, and commit it beside this class.
      - run: npm install --global ./linkdiff-2.0.0.tgz
      - run: linkdiff grade submissions --no-large --baseline linkdiff-baseline.json --out grades
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: grades
          path: grades
