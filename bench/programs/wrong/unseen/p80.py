from collections import deque
import sys

input = sys.stdin.readline
DIRS = [(0,1),(0,-1),(1,0),(-1,0)]

def bfs(start, goal):
    dq = deque()
    dq.append((start[0], start[1], 0))
    vis = {start}
    while dq:
        x, y, step = dq.popleft()
        if step >= 2:
            break
        for dx, dy in DIRS:
            nx = x+dx
            ny = y+dy
            while 0<=nx<n and 0<=ny<m:
                if (nx,ny) == goal:
                    return True
                if board[nx][ny] != 0:
                    break
                if (nx,ny) not in vis:
                    vis.add((nx,ny))
                    dq.append((nx, ny, step+1))
                nx += dx
                ny += dy
    return False

ans = []
while True:
    first = input().split()
    if not first:
        break
    n, m = int(first[0]), int(first[1])
    if n==0 and m==0:
        break
    board = []
    for i in range(n):
        board.append(list(map(int, input().split())))
    q = int(input())
    for i in range(q):
        x1, y1, x2, y2 = map(int, input().split())
        u = board[x1-1][y1-1]
        v = board[x2-1][y2-1]
        if u==0 or u!=v:
            ans.append('NO')
        elif bfs((x1-1,y1-1), (x2-1,y2-1)):
            ans.append('YES')
        else:
            ans.append('NO')
for s in ans:
    print(s)
