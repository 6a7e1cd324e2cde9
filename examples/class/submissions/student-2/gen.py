# Prints a small random board, for trying link.c by hand.
import random

print(3, 3)
for _ in range(3):
    print(*(random.choice([0, 0, 1]) for _ in range(3)))
print("1\n1 1 3 3\n0 0")
