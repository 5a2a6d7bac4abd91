import fc from 'fast-check';
import {expect, test} from 'vitest';
import {shuffled} from '../../scripts/harness/fleets.ts';
import {deploy} from '../../source/engine/fleet/fleet.ts';
import {apply} from '../../source/engine/game/game.ts';
import {placeMove} from '../../source/engine/game/record.ts';
import {replay} from '../../source/engine/game/replay.ts';
import {viewGame} from '../../source/engine/game/view.ts';
import {allLocations} from '../../source/engine/location.ts';
import {seededRandom} from '../../source/engine/random/random.ts';
import {isRefusal} from '../../source/engine/refusal.ts';
import {modes} from '../../source/engine/rules/modes.ts';

const rules = modes['classic-6'];

test("two hunts in any order end as the live duel would, and neither shows in the other side's view", () => {
	fc.assert(
		fc.property(fc.nat(), fc.constantFrom(0, 1), (seed, first) => {
			const random = seededRandom(String(seed));
			const placing = [0, 1].map((side) => placeMove(side, deploy(rules, random)));
			const hunts = [0, 1].map(() => shuffled(allLocations(rules), random));
			const begin = (type, moves) =>
				replay({rules, kind: {type, duel: {house: 'standard', first}, terms: {}}, moves});
			const shoot = (game, side) =>
				apply(game, {
					type: 'fire',
					side,
					cells: [hunts[side][game.waters[1 - side].shots.length] ?? hunts[side][0]],
				});

			let live = begin('match', placing);
			while (!live.ending) {
				live = shoot(live, live.turn);
			}

			let apart = begin('correspondence', [{type: 'accept'}, ...placing]);
			while (!apart.ending) {
				const side = random(2);
				const next = shoot(apart, side);
				if (!isRefusal(next) && !next.ending) {
					expect(viewGame(next, 1 - side)).toEqual(viewGame(apart, 1 - side));
					expect(viewGame(next, undefined)).toEqual(viewGame(apart, undefined));
				}

				apart = isRefusal(next) ? apart : next;
			}

			expect(apart.ending).toEqual(live.ending);
			expect(apart.shooters.slice(0, live.shooters.length)).toEqual(live.shooters);
		}),
		{seed: 1, numRuns: 60},
	);
});
