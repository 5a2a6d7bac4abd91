"""A starter bot: fires at random, and next to each hit. See ../reference/bots.md."""
import json
import os
import random
import sys

rules = json.loads(os.environ["BATTLESHIP_RULES"])
ship_cells = sum(ship["length"] for ship in rules["fleet"])


def play():
    unfired = {(row, column) for row in range(rules["rows"]) for column in range(rules["columns"])}
    leads = set()
    hits = 0
    while hits < ship_cells:
        row, column = random.choice(list(leads & unfired or unfired))
        unfired.remove((row, column))
        print(f"Fire at {chr(ord('A') + row)}{column + 1}", flush=True)
        answer = input()  # miss, hit, or sunk and the ship
        if answer != "miss":
            hits += 1
            leads |= {(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)}
    print("GAME OVER", flush=True)


play()
while sys.stdin.readline().strip() == "new":
    play()
