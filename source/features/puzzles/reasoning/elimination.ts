import type {Task} from '../../../engine/task.ts';
import {countBits} from '../rules/bits.ts';
import {plural} from '../rules/words.ts';
import type {Knowledge, Stretch} from './knowledge.ts';
import {
	explainSupposition,
	findLongSupposition,
	holds,
	inOrder,
	keepNeeded,
	refute,
	shorten,
	tellRefutation,
} from './supposition.ts';
import {nameStretch, type Step, sayWhatFollows} from './technique.ts';
import {explainUse, findUse, setsAnything, type Use} from './techniques.ts';

function supposeShip(known: Knowledge, {line, bits}: Stretch): Knowledge {
	const supposed = known.copy();
	supposed.placeShip(line, bits);
	return supposed;
}

function tellWhyNot(known: Knowledge, place: Stretch): string {
	const supposed = supposeShip(known, place);
	const {clauses} = tellRefutation(supposed, shorten(supposed, refute(supposed.copy()) as Use[]));
	return `If a ship of ${countBits(place.bits)} were at ${nameStretch(known, place)}, ${inOrder(clauses)}`;
}

/** The step that opens once some places are ruled out, with no more of them than it needs. */
function* stepWithout(
	known: Knowledge,
	places: readonly Stretch[],
): Task<[Step, readonly Stretch[]] | undefined> {
	const use = findUse(known.without(places));
	if (use) {
		const needed = keepNeeded(places, (fewer) => setsAnything(known.without(fewer), use));
		return [explainUse(known.without(needed), use), needed];
	}

	const supposition = yield* findLongSupposition(known.without(places));
	if (supposition) {
		const needed = keepNeeded(places, (fewer) => holds(known.without(fewer), supposition));
		const uses = keepNeeded(supposition.uses, (fewer) =>
			holds(known.without(needed), {...supposition, uses: fewer}),
		);
		return [explainSupposition(known.without(needed), {...supposition, uses}), needed];
	}

	return undefined;
}

/** The last resort: tries a whole ship in each of its places, and goes on without those that fail. */
export function* findElimination(known: Knowledge): Task<Step | undefined> {
	const failed: Stretch[] = [];
	for (const place of known.fleet.lengths.flatMap((length) => known.placesOf(length))) {
		yield 0;
		if (refute(supposeShip(known, place))) {
			failed.push(place);
		}
	}

	const found = failed.length > 0 ? yield* stepWithout(known, failed) : undefined;
	if (!found) {
		return undefined;
	}

	const [step, needed] = found;
	return {
		...step,
		technique: 'elimination',
		level: 'expert',
		reason: `A whole ship leads to a contradiction in ${plural(needed.length, 'place')}, ${sayWhatFollows(known, step)}`,
		detail: [...needed.map((place) => tellWhyNot(known, place)), ...(step.detail ?? [step.reason])],
	};
}
