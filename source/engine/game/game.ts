import {arrange, layoutProblem, operational} from '../fleet/fleet.ts';
import type {Placement} from '../fleet/placement.ts';
import {cellIndex, includesLocation, isIsland, isOnBoard, type Location} from '../location.ts';
import {alreadyGuessed, besideWreck, count, offBoard, onIsland, printLocation} from '../notation/notation.ts';
import {isRefusal, type Refusal, refuse} from '../refusal.ts';
import {otherSide, type Rules, type Side} from '../rules/rules.ts';
import type {Ending} from './ending.ts';
import {type GameKind, type Policy, policyOf} from './kinds.ts';
import {deadlineEnding, hasSunkFleet, raceEnding, raceOrder} from './race.ts';
import type {Attack, Move} from './record.ts';
import {isHit, missileCount, type Shot} from './shot.ts';
import {fire, initialize, type Waters, wasFiredAt} from './waters.ts';
import {closedCells, fireWeapon, type WeaponStatus, weaponProblem, weaponStatuses} from './weapon-use.ts';
import {clearedWater} from './wrecks.ts';

export type Game = {
	readonly rules: Rules;
	readonly policy: Policy;
	/** Each side's own fleet, once placed, with the shots fired at it. */
	readonly waters: readonly (Waters | undefined)[];
	/** Who fired each shot, in order. */
	readonly shooters: readonly Side[];
	readonly turn: Side;
	/** A correspondence duel is only a challenge until its second player accepts it. */
	readonly isAccepted: boolean;
	/** Whether the ships are shown; unset until that has been chosen. */
	readonly revealed: boolean | undefined;
	readonly hinted: boolean;
	/** Turns that each side has let run out in a row. */
	readonly timeouts: readonly number[];
	readonly ending: Ending | undefined;
};

export const timeoutsToForfeit = 3;
/** After this many shots a repeat is refused, since repeats could otherwise grow a record without end. */
export const guessLimit = 1000;

export function isPlacing(game: Game): boolean {
	return !game.waters[1] || (game.policy.duel !== undefined && !game.waters[0]);
}

export function shotsBy(game: Game, side: Side): readonly Shot[] {
	return game.waters[otherSide(side)]?.shots ?? [];
}

/** A side's score. */
export function missilesBy(game: Game, side: Side): number {
	return missileCount(shotsBy(game, side));
}

/** The two searches of a correspondence duel may not affect each other, so no weapon is lost there. */
export function losesWeapons({duel, correspondence}: Policy): boolean {
	return duel !== undefined && correspondence === undefined;
}

export function weaponsBy(game: Game, side: Side): WeaponStatus[] {
	const own = losesWeapons(game.policy) ? game.waters[side] : undefined;
	return weaponStatuses(
		{rules: game.rules, shots: shotsBy(game, side)},
		own?.fleet.map(({sunk}) => sunk),
	);
}

/** How many cells the side to move must aim at. */
export function shotsDue(game: Game): number {
	if (game.policy.duel?.house !== 'salvo') {
		return 1;
	}

	const afloat = game.waters[game.turn]?.fleet.filter((ship) => !ship.sunk).length ?? 0;
	const evidence = {rules: game.rules, shots: shotsBy(game, game.turn)};
	return Math.min(afloat, game.rules.rows * game.rules.columns - closedCells(evidence).size);
}

function place(game: Game, side: Side, ships: readonly Placement[]): Game | Refusal {
	const {rules} = game;
	if (game.waters[side] || !isPlacing(game)) {
		return refuse('Your fleet is already placed');
	}

	if (!game.isAccepted && side === 1) {
		return refuse('Accept the challenge first');
	}

	const fleet = arrange(rules, ships);
	const problem =
		ships.length > fleet.length
			? `The fleet has only ${count(fleet.length, 'ship')}`
			: layoutProblem(rules, fleet);
	return problem ? refuse(problem) : {...game, waters: game.waters.with(side, initialize(rules, fleet))};
}

/** Why nobody may ever fire at a cell, if that is so. */
export function cellProblem(rules: Rules, cell: Location): Refusal | undefined {
	if (!isOnBoard(rules, cell)) {
		return offBoard(rules, printLocation(cell));
	}

	return isIsland(rules, cell) ? onIsland(cell) : undefined;
}

function aimProblem(game: Game, cells: readonly Location[]): Refusal | undefined {
	const shots = shotsBy(game, game.turn);
	const cleared = clearedWater({rules: game.rules, shots});
	for (const [index, cell] of cells.entries()) {
		const misplaced = cellProblem(game.rules, cell);
		if (misplaced) {
			return misplaced;
		}

		if (includesLocation(cells.slice(0, index), cell)) {
			return refuse(`${printLocation(cell)} is in the salvo twice`);
		}

		const isRepeat = wasFiredAt(shots, cell);
		if (isRepeat && (game.policy.duel || game.rules.repeat === 'free')) {
			return alreadyGuessed(cell);
		}

		if (cleared.has(cellIndex(game.rules, cell))) {
			return besideWreck(cell);
		}

		if (isRepeat && shots.length >= guessLimit) {
			return refuse(`After ${guessLimit} guesses, only cells not yet fired at are accepted`);
		}
	}

	const due = shotsDue(game);
	return cells.length === due
		? undefined
		: refuse(`Aim at ${count(due, 'cell')} this turn, not ${cells.length}`);
}

function fireAt(target: Waters, cells: readonly Location[]): Waters {
	let waters = target;
	for (const [index, cell] of cells.entries()) {
		if (operational(waters.fleet)) {
			const {waters: after, shot} = fire(waters, cell);
			waters = index === 0 ? after : {...after, shots: after.shots.with(-1, {...shot, blind: true})};
		}
	}

	return waters;
}

function endingAfter({rules, fleet, shots}: Waters, shooter: Side): Ending | undefined {
	if (!operational(fleet)) {
		return {reason: 'sunk', winner: shooter};
	}

	const isSpent = rules.missiles !== undefined && missileCount(shots) >= rules.missiles;
	return isSpent ? {reason: 'out-of-missiles', winner: otherSide(shooter)} : undefined;
}

/** A weapon takes the whole turn, in place of a shot or a salvo. */
function takeTurn(game: Game, attack: Attack): Game | Refusal {
	const side = game.turn;
	const enemy = otherSide(side);
	const target = game.waters[enemy];
	if (!target) {
		return refuse('There is no fleet to fire at');
	}

	const problem =
		attack.type === 'fire'
			? aimProblem(game, attack.cells)
			: weaponProblem(target, weaponsBy(game, side), attack.use);
	if (problem) {
		return problem;
	}

	const waters = attack.type === 'fire' ? fireAt(target, attack.cells) : fireWeapon(target, attack.use);
	const fired = waters.shots.slice(target.shots.length);
	const keepsTurn = !game.policy.duel || (game.policy.duel.house === 'shoot-again' && fired.some(isHit));
	const {rules, policy, isAccepted, revealed, hinted} = game;
	// Every stored shot passes here whenever its game is read, and a spread of `game` would double the time.
	return {
		rules,
		policy,
		isAccepted,
		revealed,
		hinted,
		waters: game.waters.with(enemy, waters),
		shooters: game.shooters.concat(fired.map(() => side)),
		turn: keepsTurn ? side : enemy,
		timeouts: game.timeouts.with(side, 0),
		ending: endingAfter(waters, side),
	};
}

function loseTurn(game: Game): Game {
	const missed = (game.timeouts[game.turn] ?? 0) + 1;
	const enemy = otherSide(game.turn);
	return {
		...game,
		turn: enemy,
		timeouts: game.timeouts.with(game.turn, missed),
		ending: missed >= timeoutsToForfeit ? {reason: 'timeouts', winner: enemy} : undefined,
	};
}

function turnProblem(game: Game, side: Side): Refusal | undefined {
	if (isPlacing(game)) {
		return refuse('The fleets are still being placed');
	}

	return game.turn === side ? undefined : refuse('It is not your turn', 'not-your-turn');
}

/** A shot of a correspondence duel, for which it is always the turn of whoever has ships left to find. */
function fireWithoutTurns(game: Game, side: Side, attack: Attack): Game | Refusal {
	const first = game.policy.duel?.first ?? 0;
	const own = {...game, turn: side};
	const after = hasSunkFleet(game.waters, side)
		? refuse('You have sunk the whole fleet')
		: (turnProblem(own, side) ?? takeTurn(own, attack));
	return isRefusal(after)
		? after
		: {
				...after,
				turn: first,
				shooters: raceOrder(after.waters, first),
				ending: raceEnding(after.waters, first),
			};
}

function resignation({isAccepted}: Game, side: Side): Ending {
	return isAccepted
		? {reason: 'resigned', winner: otherSide(side)}
		: {reason: side === 0 ? 'withdrawn' : 'declined'};
}

/** The game after one more move, or why that move cannot be made. */
export function apply(game: Game, move: Move): Game | Refusal {
	if (game.ending) {
		return refuse('The game is over');
	}

	switch (move.type) {
		case 'place':
			return place(game, move.side, move.ships);
		case 'fire':
		case 'weapon':
			return game.policy.correspondence
				? fireWithoutTurns(game, move.side, move)
				: (turnProblem(game, move.side) ?? takeTurn(game, move));
		case 'timeout':
			return turnProblem(game, move.side) ?? loseTurn(game);
		case 'reveal':
			return !game.policy.offersReveal || game.revealed !== undefined
				? refuse('The ships cannot be shown now')
				: {...game, revealed: move.shown};
		case 'hint':
			return game.policy.offersHints
				? {...game, hinted: true}
				: refuse('Hints are not offered on the daily board, in an event or against another person');
		case 'unsaved':
			return game;
		case 'resign':
			return {...game, ending: resignation(game, move.side)};
		case 'accept':
			return game.isAccepted
				? refuse('That challenge has been accepted already')
				: {...game, isAccepted: true};
		case 'deadline':
			return {...game, ending: game.isAccepted ? deadlineEnding(game.waters) : {reason: 'lapsed'}};
		case 'award':
			return {...game, ending: {reason: 'decided', winner: move.side}};
		case 'abandon':
			return {...game, ending: {reason: 'abandoned', winner: otherSide(move.side)}};
		case 'void':
			return {...game, ending: {reason: 'void'}};
	}
}

export function newGame(rules: Rules, kind: GameKind): Game {
	const policy = policyOf(kind);
	return {
		rules,
		policy,
		waters: [undefined, undefined],
		shooters: [],
		turn: policy.duel?.first ?? 0,
		isAccepted: policy.correspondence === undefined,
		revealed: undefined,
		hinted: false,
		timeouts: [0, 0],
		ending: undefined,
	};
}
