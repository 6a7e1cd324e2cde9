import sys
from itertools import accumulate


def main():
    numbers = map(int, sys.stdin.buffer.read().split())
    answers = []
    for _ in range(next(numbers)):
        n, q = next(numbers), next(numbers)
        sums = [0, *accumulate(next(numbers) for _ in range(n))]
        for _ in range(q):
            left, right = next(numbers), next(numbers)
            answers.append(sums[right] - sums[left - 1])
    print("\n".join(map(str, answers)))


main()
