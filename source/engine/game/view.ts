import type {Fleet} from '../fleet/fleet.ts';
import {fleetCells, otherSide, type Rules, type Side, sides} from '../rules/rules.ts';
import type {Ending} from './ending.ts';
import type {Game} from './game.ts';
import {isPlacing, losesWeapons, shotsDue} from './game.ts';
import type {Policy} from './kinds.ts';
import {beforeShots, hasSunkFleet} from './race.ts';
import {byMissile, cellsFiredAt, type Evidence, isHit, type Shot} from './shot.ts';
import type {Waters} from './waters.ts';
import {type Sounding, soundingsOf, type WeaponStatus, weaponStatuses} from './weapon-use.ts';

export type Counters = {
	/** Missiles, which is the score. A weapon is one missile, however many cells it hits or misses. */
	readonly fired: number;
	readonly hits: number;
	readonly misses: number;
	/** The share of the missiles that hit something, from 0 to 100. */
	readonly hitRate: number;
};

/** One side's board, as a player or a watcher may see it. */
export type WatersView = {
	readonly rules: Rules;
	/** The shots still on show: all of them, or the latest where the rules forget. */
	readonly shots: readonly Shot[];
	readonly counters: Counters;
	readonly soundings: readonly Sounding[];
	/** Whether each ship of the rules' fleet is known to have sunk. */
	readonly sunk: readonly boolean[];
	/** Given to the fleet's owner, and to the other player once it is revealed or the game is over. */
	readonly fleet?: Fleet;
};

export type View = {
	readonly rules: Rules;
	readonly policy: Policy;
	/** The viewer's side; none for a watcher. */
	readonly side: Side | undefined;
	/** `waiting`: the viewer has sunk the fleet in a correspondence duel, and there is no result yet. */
	readonly phase: 'placing' | 'battle' | 'waiting' | 'over';
	readonly isAccepted: boolean;
	readonly placed: readonly boolean[];
	/** Indexed by the side whose fleet lies in them. */
	readonly waters: readonly [WatersView, WatersView];
	/** Who fired each shot, in order. */
	readonly shooters: readonly Side[];
	readonly turn: Side;
	readonly shotsDue: number;
	/** By the side that uses them. One is shown as lost only to a viewer who knows that its ship has sunk. */
	readonly weapons: readonly [readonly WeaponStatus[], readonly WeaponStatus[]];
	readonly asksReveal: boolean;
	readonly revealed: boolean;
	readonly hinted: boolean;
	readonly timeouts: readonly number[];
	readonly ending: Ending | undefined;
};

/** A repeat counts as fired, but as neither a hit nor a miss. */
const countsAsMiss: Readonly<Record<Shot['result'], boolean>> = {
	miss: true,
	hit: false,
	sunk: false,
	repeat: false,
	sounding: false,
};

/** What the shooter can see of the enemy's waters, going by the answers alone. */
export function viewEvidence({rules, shots}: Evidence): WatersView {
	const hits = shots.filter(isHit);
	const missiles = byMissile(shots);
	const hitting = missiles.filter((missile) => missile.some(isHit));
	const hitCells = cellsFiredAt(rules, hits);
	// Where sinkings are silent, they are known only if every ship is one cell long, or once the whole fleet
	// is hit.
	const isTold = rules.fleet.every(({length}) => length === 1) || hitCells.size === fleetCells(rules);
	const silentlySunk = isTold ? hitCells.size : 0;
	return {
		rules,
		shots,
		counters: {
			fired: missiles.length,
			hits: hits.length,
			misses: shots.filter((shot) => countsAsMiss[shot.result]).length,
			hitRate: shots.length === 0 ? 0 : (hitting.length / missiles.length) * 100,
		},
		soundings: soundingsOf({rules, shots}),
		sunk: rules.fleet.map((_, ship) =>
			rules.sinking === 'silent' ? ship < silentlySunk : shots.some((shot) => shot.ship === ship),
		),
	};
}

function viewWaters(rules: Rules, waters: Waters | undefined, showsFleet: boolean): WatersView {
	const shots = waters?.shots ?? [];
	return {
		...viewEvidence({rules, shots}),
		shots: rules.remembersShots ? shots : shots.slice(-1),
		fleet: showsFleet ? waters?.fleet : undefined,
	};
}

/** Until a correspondence duel is over, each side sees it as though the other had not fired a shot. */
function withOwnShotsOnly(game: Game, side: Side | undefined): Game {
	return {
		...game,
		waters: game.waters.map((waters, owner) =>
			waters && (side === undefined || owner === side) ? beforeShots(game.rules, waters.fleet) : waters,
		),
		shooters: game.shooters.filter((shooter) => shooter === side),
		turn: side ?? game.turn,
	};
}

function phaseOf(game: Game, side: Side | undefined): View['phase'] {
	if (game.ending || isPlacing(game)) {
		return game.ending ? 'over' : 'placing';
	}

	return side !== undefined && hasSunkFleet(game.waters, side) ? 'waiting' : 'battle';
}

/**
 * What one side, or a watcher, may see. Each field is copied in on purpose, so that a new field of `Game`
 * cannot leak.
 */
export function viewGame(whole: Game, side: Side | undefined): View {
	const game = whole.policy.correspondence && !whole.ending ? withOwnShotsOnly(whole, side) : whole;
	const {rules, policy, ending} = game;
	// Others may still be playing the same board.
	const isWithheld = ending?.reason === 'resigned' && policy.day !== undefined;
	const isOpen = game.revealed === true || (ending !== undefined && !isWithheld);
	// Two people at one keyboard watch the battle together.
	const seesOwn = !policy.sharesKeyboard;
	const watersOf = (owner: Side): WatersView =>
		viewWaters(rules, game.waters[owner], side !== undefined && (isOpen || (seesOwn && owner === side)));
	const waters = [watersOf(0), watersOf(1)] as const;
	const weaponsOf = (user: Side): WeaponStatus[] => {
		const {fleet, sunk} = waters[user];
		const knownSunk = fleet?.map((ship) => ship.sunk) ?? sunk;
		return weaponStatuses(waters[otherSide(user)], losesWeapons(policy) ? knownSunk : undefined);
	};

	return {
		rules,
		policy,
		side,
		phase: phaseOf(game, side),
		isAccepted: game.isAccepted,
		placed: sides.map((owner) => game.waters[owner] !== undefined),
		waters,
		shooters: game.shooters,
		turn: game.turn,
		shotsDue: shotsDue(game),
		weapons: [weaponsOf(0), weaponsOf(1)],
		asksReveal: rules.offersReveal && policy.offersReveal && game.revealed === undefined && !ending,
		revealed: game.revealed === true,
		hinted: game.hinted,
		timeouts: game.timeouts,
		ending,
	};
}
