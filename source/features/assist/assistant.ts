import {Observable} from '../../common/observable.ts';
import {bowOf, placementCells, placementsWithin} from '../../engine/fleet/placement.ts';
import {cellProblem} from '../../engine/game/game.ts';
import {isHit, namesakes, type Shot} from '../../engine/game/shot.ts';
import {viewEvidence, type WatersView} from '../../engine/game/view.ts';
import {wasFiredAt} from '../../engine/game/waters.ts';
import {reachOf, usableWeapons, weaponProblem, weaponStatuses} from '../../engine/game/weapon-use.ts';
import {cellSetOf, includesLocation, type Location, locationAt, sameLocation} from '../../engine/location.ts';
import {printLocation, printUse} from '../../engine/notation/notation.ts';
import {drawSeed, type Random} from '../../engine/random/random.ts';
import {type Refusal, refuse} from '../../engine/refusal.ts';
import type {Level} from '../../engine/rules/levels.ts';
import type {Rules} from '../../engine/rules/rules.ts';
import {type WeaponUse, weapons} from '../../engine/rules/weapons.ts';
import type {Odds, Solver} from '../../solver/types.ts';

export type Advice = {
	readonly waters: WatersView;
	readonly odds: Odds;
	/** Where to fire next; nowhere once the last ship has sunk. */
	readonly target: Location | undefined;
	/** The weapon to use. Its cells are answered one by one, and `target` is the next. */
	readonly weapon?: WeaponInUse;
};

type WeaponInUse = {
	readonly use: WeaponUse;
	/** Those still to be answered, in order. A sonar has none. */
	readonly cells: readonly Location[];
	readonly hasBegun: boolean;
};

type AssistantOptions = {
	readonly rules: Rules;
	readonly level: Level;
	readonly solver: Solver;
	readonly random: Random;
	/** Drops the work under way, whose promise then rejects with the signal's reason. */
	readonly signal?: AbortSignal;
};

function adviseWeapon({waters, odds}: Omit<Advice, 'target'>, use: WeaponUse): Advice {
	const cells = weapons[use.weapon].answer === 'count' ? [] : reachOf(waters, use);
	return {waters, odds, target: cells[0] ?? use.cell, weapon: {use, cells, hasBegun: false}};
}

async function advise(
	options: AssistantOptions,
	shots: readonly Shot[],
	weapon?: WeaponInUse,
): Promise<Advice> {
	const {rules, level, solver, random, signal} = options;
	const waters = viewEvidence({rules, shots});
	const odds = await solver.ask('odds', {rules, shots}, {signal});
	const seed = drawSeed(random);
	if (!odds.possible || !odds.best) {
		return {waters, odds, target: undefined};
	}

	if (weapon?.cells[0]) {
		return {waters, odds, target: weapon.cells[0], weapon};
	}

	const turn = {count: 1, weapons: usableWeapons(weaponStatuses(waters))};
	const attack = await solver.ask('attack', {rules, shots, level, ...turn, seed}, {signal});
	return attack.type === 'fire'
		? {waters, odds, target: attack.cells[0]}
		: adviseWeapon({waters, odds}, attack.use);
}

/** `Fire at E5` or `Use strike E5`, as a bot calls them. */
export function printCall({target, weapon}: Advice): string {
	if (!target) {
		return 'GAME OVER';
	}

	return weapon ? `Use ${printUse(weapon.use)}` : `Fire at ${printLocation(target)}`;
}

/** The sonar whose number is awaited, if one is. */
export function awaitedSonar({weapon}: Advice): WeaponUse | undefined {
	return weapon?.cells.length === 0 ? weapon.use : undefined;
}

function answerProblem({waters, target, weapon}: Advice, shot: Shot): Refusal | undefined {
	if (!target) {
		return refuse('The game is over; start a new one, or undo');
	}

	if (weapon?.hasBegun && (shot.use || !sameLocation(shot.location, target))) {
		return refuse(`The ${printUse(weapon.use)} comes to ${printLocation(target)} next`);
	}

	if (shot.use) {
		return undefined;
	}

	return shot.result === 'repeat' || wasFiredAt(waters.shots, shot.location)
		? refuse(`${printLocation(shot.location)} has been answered already`)
		: cellProblem(waters.rules, shot.location);
}

/** An answer at the next cell of the weapon in use is that weapon's. Any other is a missile of its own. */
function attribute({weapon}: Advice, shot: Shot): {shot: Shot; weapon?: WeaponInUse} {
	const [next, ...later] = weapon?.cells ?? [];
	if (!weapon || !next || shot.use || !sameLocation(next, shot.location)) {
		return {shot};
	}

	const {use, hasBegun} = weapon;
	const hasStopped = weapons[use.weapon].answer === 'first' && isHit(shot);
	return {
		shot: hasBegun ? {...shot, follows: true} : {...shot, use},
		weapon: {use, cells: hasStopped ? [] : later, hasBegun: true},
	};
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
		const problem = answerProblem(current, shot);
		if (problem) {
			return problem;
		}

		const ship = shot.ship === undefined ? undefined : nextAfloat(current.waters, shot.ship);
		const answered = attribute(current, ship === undefined ? shot : {...shot, ship});
		const advice = await advise(this.#options, [...current.waters.shots, answered.shot], answered.weapon);
		if (!advice.odds.possible) {
			return refuse(
				`That cannot be true: no layout of the fleet fits that answer at ${printLocation(shot.location)}`,
			);
		}

		this.#earlier.push(current);
		this.set(advice);
		return undefined;
	}

	/** Takes the player's own choice of weapon in place of the advice. */
	choose(use: WeaponUse): Refusal | undefined {
		const current = this.get();
		const {waters, weapon} = current;
		const problem = weapon?.hasBegun
			? refuse(`Answer the rest of the ${printUse(weapon.use)} first`)
			: weaponProblem(waters, weaponStatuses(waters), use);
		if (!problem) {
			this.set(adviseWeapon(current, use));
		}

		return problem;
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
