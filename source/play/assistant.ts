import {cellsOf} from '../engine/fleet.ts';
import type {Level} from '../engine/levels.ts';
import {includesLocation, type Location} from '../engine/location.ts';
import {printLocation} from '../engine/notation.ts';
import {drawSeed, type Random} from '../engine/random.ts';
import {type Refusal, refuse} from '../engine/refusal.ts';
import type {Rules} from '../engine/rules.ts';
import {isHit, type Shot} from '../engine/shot.ts';
import {viewEvidence, type WatersView} from '../engine/view.ts';
import type {Odds, Solver} from '../solver/types.ts';
import {Observable} from './observable.ts';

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
};

async function advise(options: AssistantOptions, shots: readonly Shot[]): Promise<Advice> {
	const {rules, level, solver, random} = options;
	const odds = await solver.ask('odds', {rules, shots});
	const seed = drawSeed(random);
	const [target] =
		odds.possible && odds.best ? await solver.ask('aim', {rules, shots, level, count: 1, seed}) : [];
	return {waters: viewEvidence({rules, shots}), odds, target};
}

/** The sinkings that a shot at this cell could be told, going by the hits in line with it. */
export function possibleSinkings({rules, shots, sunk}: WatersView, location: Location): Shot[] {
	if (rules.sinking === 'silent') {
		return [{location, result: 'hit'}];
	}

	const wrecked = shots.flatMap((shot) => shot.wreck ?? []);
	const hits = [location, ...shots.filter(isHit).map((shot) => shot.location)].filter(
		(cell) => !includesLocation(wrecked, cell),
	);
	return rules.fleet.flatMap(({length}, ship): Shot[] => {
		const wrecks = (sunk[ship] ? [] : hits)
			.flatMap((bow) => [
				cellsOf({bow, length, direction: 'across'}),
				cellsOf({bow, length, direction: 'down'}),
			])
			.filter(
				(cells) => includesLocation(cells, location) && cells.every((cell) => includesLocation(hits, cell)),
			);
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

	private constructor(options: AssistantOptions, opening: Advice) {
		super(opening);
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

		const advice = await advise(this.#options, [...shots, shot]);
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
