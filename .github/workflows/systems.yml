# Not yet run: so far Windows has been tested only under Wine, and macOS only through Clang on Linux.
name: systems
on: [push, workflow_dispatch]
jobs:
  use:
    strategy:
      fail-fast: false
      matrix: { os: [windows-latest, macos-latest] }
    runs-on: ${{ matrix.os }}
    defaults: { run: { shell: bash } }
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: npm start -s
      - run: npm install --global "./$(npm pack --silent)"
      - run: linkdiff check cpp-reference/reference.cpp
      - name: Each faulty program gets its verdict
        run: |
          cd tests/fixtures/submissions/verdicts
          for pair in letter-case.c:WA hang.c:TLE hog.c:MLE flood.c:OLE crash.c:RE ce.cpp:CE; do
            linkdiff check "${pair%:*}" --no-large --no-corpus --time-limit 1 --memory-limit 64 >report.txt || true
            cat report.txt
            grep -q "^${pair#*:}  " report.txt
          done
      - name: fix mends a program
        run: |
          linkdiff fix examples/contestant/solution.cpp --no-large --output mended.cpp || true
          linkdiff check mended.cpp --no-large
      - name: grade agrees with a baseline made on Linux
        run: linkdiff grade submissions --no-large --sandbox off --baseline linkdiff-baseline.json --out grades
        working-directory: examples/class
