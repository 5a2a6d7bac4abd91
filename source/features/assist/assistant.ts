import {Observable} from '../../common/observable.ts';
import {bowOf, placementCells, placementsWithin} from '../../engine/fleet/placement.ts';
import {isHit, namesakes, type Shot} from '../../engine/game/shot.ts';
import {viewEvidence, type WatersView} from '../../engine/game/view.ts';
import {cellSetOf, includesLocation, type Location, locationAt, sameLocation} from '../../engine/location.ts';
import {printLocation} from '../../engine/notation/notation.ts';
import {drawSeed, type Random} from '../../engine/random/random.ts';
import {type Refusal, refuse} from '../../engine/refusal.ts';
import type {Level} from '../../engine/rules/levels.ts';
import type {Rules} from '../../engine/rules/rules.ts';
import type {Odds, Solver} from '../../solver/types.ts';

export type Advice = {
	readonly waters: WatersView;
	readonly odds: Odds;
	/** Where to fire next; nowhere once the last ship has sunk. */
	readonly target: Location | undefined;
};

export type AssistantOptions = {
	readonly rules: Rules;
	readonly level: Level;
	readonly solver: Solver;
	readonly random: Random;
	/** Drops the work under way, whose promise then rejects with the signal's reason. */
	readonly signal?: AbortSignal;
};

async function advise(options: AssistantOptions, shots: readonly Shot[]): Promise<Advice> {
	const {rules, level, solver, random, signal} = options;
	const odds = await solver.ask('odds', {rules, shots}, {signal});
	const seed = drawSeed(random);
	const [target] =
		odds.possible && odds.best
			? await solver.ask('aim', {rules, shots, level, count: 1, seed}, {signal})
			: [];
	return {waters: viewEvidence({rules, shots}), odds, target};
}

/** Ships of one name are taken to sink in the order of the fleet. */
function nextAfloat({rules, sunk}: WatersView, ship: number): number | undefined {
	return namesakes(rules, ship).find((other) => !sunk[other]);
}

/** The sinkings that a shot at this cell could be told, going by the hits in line with it. */
export function possibleSinkings(waters: WatersView, location: Location): Shot[] {
	const {rules, shots} = waters;
	if (rules.sinking === 'silent') {
		return [{location, result: 'hit'}];
	}

	const wrecked = shots.flatMap((shot) => shot.wreck ?? []);
	const earlier = shots.filter((shot) => isHit(shot) && !sameLocation(shot.location, location));
	const hits = [location, ...earlier.map((shot) => shot.location)].filter(
		(cell) => !includesLocation(wrecked, cell),
	);
	const hitCells = cellSetOf(rules, hits);
	const bows = [...hitCells];
	return rules.fleet.flatMap(({length}, ship): Shot[] => {
		if (nextAfloat(waters, ship) !== ship) {
			return [];
		}

		const wrecks = placementsWithin(rules, length, (cell) => hitCells.has(cell))
			.sort((a, b) => bows.indexOf(bowOf(a)) - bows.indexOf(bowOf(b)))
			.map((placement) => placementCells(rules, placement, length).map((cell) => locationAt(rules, cell)))
			.filter((cells) => includesLocation(cells, location));
		const sinking: Shot = {location, result: 'sunk', ship};
		return rules.sinking === 'wreck'
			? wrecks.map((wreck) => ({...sinking, wreck}))
			: wrecks.slice(0, 1).map(() => sinking);
	});
}

/** Calls the shots in a game on a real board, from the answers that it is given. */
export class Assistant extends Observable<Advice> {
	readonly #options: AssistantOptions;
	readonly #earlier: Advice[] = [];

	private constructor(options: AssistantOptions, first: Advice) {
		super(first);
		this.#options = options;
	}

	static async start(options: AssistantOptions): Promise<Assistant> {
		return new Assistant(options, await advise(options, []));
	}

	get level(): Level {
		return this.#options.level;
	}

	async record(shot: Shot): Promise<Refusal | undefined> {
		const current = this.get();
		const {shots} = current.waters;
		if (!current.target) {
			return refuse('The game is over; start a new one, or undo');
		}

		if (
			shot.result === 'repeat' ||
			includesLocation(
				shots.map(({location}) => location),
				shot.location,
			)
		) {
			return refuse(`${printLocation(shot.location)} has been answered already`);
		}

		const ship = shot.ship === undefined ? undefined : nextAfloat(current.waters, shot.ship);
		const advice = await advise(this.#options, [...shots, ship === undefined ? shot : {...shot, ship}]);
		if (!advice.odds.possible) {
			return refuse(
				`That cannot be true: no layout of the fleet fits that answer at ${printLocation(shot.location)}`,
			);
		}

		this.#earlier.push(current);
		this.set(advice);
		return undefined;
	}

	undo(): Refusal | undefined {
		const advice = this.#earlier.pop();
		if (advice) {
			this.set(advice);
		}

		return advice ? undefined : refuse('There is nothing to undo');
	}

	async restart(): Promise<void> {
		this.#earlier.length = 0;
		this.set(await advise(this.#options, []));
	}
}
