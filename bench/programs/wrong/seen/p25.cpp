#include <cstdio>
#include <vector>
#include <utility>
using namespace std;
typedef pair<int, int> pii;

int h, w, stamp;
int cell[1004][1004], seen[1004][1004];
const int ox[] = {0, 1, 0, -1};
const int oy[] = {1, 0, -1, 0};

bool check(pii from, pii to) {
  ++stamp;
  vector<pii> cur(1, from);
  for (int round = 0; round <= 3; ++round) {
    vector<pii> nxt;
    for (size_t i = 0; i < cur.size(); ++i) {
      for (int k = 0; k < 4; ++k) {
        int x = cur[i].first + ox[k], y = cur[i].second + oy[k];
        while (x >= 1 && x <= h && y >= 1 && y <= w && cell[x][y] == 0) {
          if (seen[x][y] != stamp) {
            seen[x][y] = stamp;
            nxt.push_back(pii(x, y));
          }
          x += ox[k];
          y += oy[k];
        }
        if (pii(x, y) == to) return true;
      }
    }
    cur.swap(nxt);
  }
  return false;
}

int main() {
  while (scanf("%d%d", &h, &w) == 2 && (h | w)) {
    for (int i = 1; i <= h; ++i)
      for (int j = 1; j <= w; ++j) scanf("%d", cell[i] + j);
    int q;
    for (scanf("%d", &q); q; --q) {
      pii s, t;
      scanf("%d%d%d%d", &s.first, &s.second, &t.first, &t.second);
      int u = cell[s.first][s.second], v = cell[t.first][t.second];
      puts(u && u == v && check(s, t) ? "YES" : "NO");
    }
  }
  return 0;
}
