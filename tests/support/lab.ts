// A small problem, and programs for it in C, which builds in a moment.

export const SPEC = `name: Largest
n        1 <= n <= 30
a[1..n]  -1000 <= a[i] <= 1000

sample input:
3
1 5 2

sample output:
5
`;

/** It prints the largest of a list, unless `start` or `after` spoils that. */
export const largest = ({ start = -1000, after = "" } = {}) => `#include <stdio.h>
int main(void) {
  int n, best = ${start};
  scanf("%d", &n);
  for (int i = 0; i < n; i++) {
    int a;
    scanf("%d", &a);
    if (a > best) best = a;
  }
  ${after}
  printf("%d\\n", best);
  return 0;
}
`;

export const sum = (sign = "+") =>
  `#include <stdio.h>\nint main(void) { int a, b; scanf("%d %d", &a, &b); printf("%d\\n", a ${sign} b); return 0; }\n`;

/** Files for `folder`, from inputs and their answers. */
export const testFiles = (prefix, tests, extension = "out") =>
  Object.fromEntries(
    Object.entries(tests).flatMap(([name, [input, answer]]) => [
      [`${prefix}/${name}.in`, input],
      [`${prefix}/${name}.${extension}`, answer],
    ]),
  );
