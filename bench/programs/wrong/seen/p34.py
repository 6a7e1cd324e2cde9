import sys


def cross(g, x, y):
	"""从(x,y)不转弯能到的空格子(含自己)"""
	res = [(x, y)]
	for a, b in ((0, 1), (0, -1), (1, 0), (-1, 0)):
		i, j = x + a, y + b
		while 0 <= i < len(g) and 0 <= j < len(g[0]) and g[i][j] == '0':
			res.append((i, j))
			i += a
			j += b
	return res


def see(g, p, q):
	if p[0] == q[0]:
		return all(g[p[0]][j] == '0' for j in range(min(p[1], q[1]) + 1, max(p[1], q[1])))
	if p[1] == q[1]:
		return all(g[i][p[1]] == '0' for i in range(min(p[0], q[0]) + 1, max(p[0], q[0])))
	return False


def solve(g, x1, y1, x2, y2):
	if g[x1][y1] != g[x2][y2]:
		return 'NO'
	if g[x1][y1] == 0:
		return 'NO'
	other = cross(g, x2, y2)
	for p in cross(g, x1, y1):
		for q in other:
			if see(g, p, q):
				return 'YES'
	return 'NO'


lines = iter(sys.stdin)
out = []
for head in lines:
	n, m = map(int, head.split())
	if n == 0:
		break
	g = [next(lines).split() for _ in range(n)]
	for _ in range(int(next(lines))):
		x1, y1, x2, y2 = map(int, next(lines).split())
		out.append(solve(g, x1 - 1, y1 - 1, x2 - 1, y2 - 1))
print('\n'.join(out))
