"""A starter bot for duels: places its own fleet, and opens with strikes. See ../reference/bots.md."""
import json
import os
import random
import sys

rules = json.loads(os.environ["BATTLESHIP_RULES"])
ship_cells = sum(ship["length"] for ship in rules["fleet"])
islands = {(island["row"], island["column"]) for island in rules.get("islands", [])}
sea = {(row, column) for row in range(rules["rows"]) for column in range(rules["columns"])} - islands


def name(cell):
    return f"{chr(ord('A') + cell[0])}{cell[1] + 1}"


def around(cell, steps=((-1, 0), (1, 0), (0, -1), (0, 1))):
    return {(cell[0] + down, cell[1] + across) for down, across in steps}


def layout():
    """Lines that place the fleet at random, or None if a ship found no room."""
    free, lines = set(sea), []
    for ship in sorted(rules["fleet"], key=lambda ship: -ship["length"]):
        choices = [
            (bow, way, cells)
            for bow in free
            for way, (down, across) in (("across", (0, 1)), ("down", (1, 0)))
            if (cells := around(bow, [(down * step, across * step) for step in range(ship["length"])])) <= free
        ]
        if not choices:
            return None
        bow, way, cells = random.choice(choices)
        margin = (-1, 0, 1) if rules["apart"] else (0,)
        for cell in cells:
            free -= around(cell, [(down, across) for down in margin for across in margin])
        lines.append(f"Place {ship['name']} {name(bow)} {way}")
    return lines


def play():
    while not (lines := layout()):
        pass
    print("\n".join(lines))

    unfired, leads, hits = set(sea), set(), 0
    strikes = rules.get("weapons", {}).get("strike", 0)
    while hits < ship_cells:
        target = random.choice(list(leads & unfired or unfired))
        if strikes > 0:
            print(f"Use strike {name(target)}", flush=True)
            answer = input()  # "D5 miss; E4 hit", or "lost" once the weapon's ship has sunk
            strikes = 0 if answer == "lost" else strikes - 1
            results = {} if answer == "lost" else dict(part.split(" ", 1) for part in answer.split("; "))
        else:
            print(f"Fire at {name(target)}", flush=True)
            results = {name(target): input()}

        for cell in [cell for cell in unfired if name(cell) in results]:
            unfired.remove(cell)
            if results[name(cell)] != "miss":
                hits += 1
                leads |= around(cell)
    print("GAME OVER", flush=True)


play()
while sys.stdin.readline().strip() == "new":
    play()
