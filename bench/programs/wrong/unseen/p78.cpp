/*
 * HDU 1175 连连看
 * BFS + 优先队列
 */
#include <iostream>
#include <cstdio>
#include <queue>
using namespace std;

struct Step
{
    int x, y, way, times;
    bool operator < (const Step &o) const
    {
        return times > o.times;
    }
};

int Map[1005][1005];
int Hash[1005][1005];
int Move[4][2] = {{-1, 0}, {0, -1}, {1, 0}, {0, 1}};
int N, M;

bool Search(int bx, int by, int ex, int ey)
{
    priority_queue<Step> pq;
    Step head, tail;
    for (int i = 0; i < N; ++i)
    {
        for (int j = 0; j < M; ++j)
        {
            Hash[i][j] = 2;
        }
    }
    head.x = bx;
    head.y = by;
    head.way = -1;
    head.times = 0;
    pq.push(head);
    while (!pq.empty())
    {
        head = pq.top();
        pq.pop();
        tail = head;
        for (int k = 0; k < 4; ++k)
        {
            tail.x = head.x + Move[k][0];
            tail.y = head.y + Move[k][1];
            tail.way = k;
            if (tail.x < 0 || tail.x >= N || tail.y < 0 || tail.y >= M)
            {
                continue;
            }
            if (head.way != -1 && head.way != k)
            {
                tail.times++;
            }
            if (tail.times > Hash[tail.x][tail.y])
            {
                continue;
            }
            if (tail.x == ex && tail.y == ey)
            {
                return true;
            }
            if (Map[tail.x][tail.y] == 0)
            {
                Hash[tail.x][tail.y] = tail.times;
                pq.push(tail);
            }
        }
    }
    return false;
}

int main()
{
    while (cin >> N >> M && N + M != 0)
    {
        for (int i = 0; i < N; ++i)
        {
            for (int j = 0; j < M; ++j)
            {
                scanf("%d", &Map[i][j]);
            }
        }
        int Q, a, b, c, d;
        cin >> Q;
        while (Q--)
        {
            cin >> a >> b >> c >> d;
            int p = Map[a - 1][b - 1], s = Map[c - 1][d - 1];
            if (p == s && p > 0 && Search(a - 1, b - 1, c - 1, d - 1))
                cout << "YES" << endl;
            else
                cout << "NO" << endl;
        }
    }
    return 0;
}
