import { join } from "node:path";
import { expect, test } from "vitest";
import { folder } from "../../tests/support/cli.ts";
import { LANGUAGES } from "./languages/registry.ts";
import { pastedLanguage } from "./pasted.ts";

const PROGRAMS = {
  C: "#include <stdio.h>\nint main(void) { return 0; }\n",
  "C++": "#include <iostream>\nint main() { std::cout << 1; }\n",
  Java: "class Main { public static void main(String[] args) {} }\n",
  Python: "for _ in range(int(input())):\n    print(1)\n",
  JavaScript: 'console.log(require("fs").readFileSync(0));\n',
  TypeScript: 'const text: string = require("fs").readFileSync(0, "utf8");\nconsole.log(text);\n',
  Rust: "fn main() {}\n",
  Go: "package main\n\nfunc main() {}\n",
  "C#": "class A { static void Main() { System.Console.Write(1); } }\n",
  Pascal: "begin\n  writeln(1);\nend.\n",
};

test.each(LANGUAGES.map(({ name }) => name))("%s is recognised in a text file", (name) => {
  expect(pastedLanguage(join(folder({ "a.txt": PROGRAMS[name] }), "a.txt"))?.name).toBe(name);
});
