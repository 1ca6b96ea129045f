name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 26
          cache: npm
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - run: python -m pip install numpy
      - run: npm test
      - name: Programs in Python and Perl
        run: npx vitest run --project languages
      - run: npm run package
      - name: The in-host suite, in desktop VS Code
        run: ${{ runner.os == 'Linux' && 'xvfb-run -a' || '' }} npx vitest run test/editor/in-host.test.ts
        env:
          TEST_EDITOR: desktop
