#include <stdio.h>

long long sums[200001];

int main(void) {
  int t, n, q;
  scanf("%d", &t);
  while (t--) {
    scanf("%d %d", &n, &q);
    for (int i = 1; i <= n; i++) {
      scanf("%lld", &sums[i]);
      sums[i] += sums[i - 1];
    }
    while (q--) {
      int l, r;
      scanf("%d %d", &l, &r);
      int sum = sums[r] - sums[l - 1];
      printf("%d\n", sum);
    }
  }
  return 0;
}
