# HDU 1175 连连看
D = [(1, 0), (0, 1), (-1, 0), (0, -1)]


def inside(x, y):
    return 1 <= x <= n and 1 <= y <= m


def go(x, y, d, left):
    while True:
        x += D[d][0]
        y += D[d][1]
        if not inside(x, y):
            return False
        if [x, y] == target:
            return True
        if table[x][y] > 0:
            return False
        if left > 0:
            for nd in range(4):
                if nd % 2 != d % 2:
                    go(x, y, nd, left - 1)


def ask(x, y):
    if table[x][y] == 0:
        return False
    if table[x][y] != table[target[0]][target[1]]:
        return False
    for d in range(4):
        if go(x, y, d, 2):
            return True
    return False


while True:
    n, m = [int(i) for i in input().split()]
    if n + m == 0:
        break
    table = [None]
    for _ in range(n):
        table.append([None] + [int(i) for i in input().split()])
    for _ in range(int(input())):
        nums = [int(i) for i in input().split()]
        target = nums[2:]
        if ask(nums[0], nums[1]):
            print("YES")
        else:
            print("NO")
