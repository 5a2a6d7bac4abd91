import {isUsable, type WeaponStatus} from '../../engine/game/weapon-use.ts';
import {runsAlongLine, type WeaponUse} from '../../engine/rules/weapons.ts';
import type {Piece} from '../piece.ts';

/** A weapon that is ready to be aimed. */
export type Armed = Omit<WeaponUse, 'cell'>;

export function capitalised(word: string): string {
	return word.charAt(0).toUpperCase() + word.slice(1);
}

/** Every way to arm what is left. A weapon that runs along a line has two. */
function waysToArm(statuses: readonly WeaponStatus[]): Armed[] {
	return statuses.filter(isUsable).flatMap(({weapon}): Armed[] =>
		runsAlongLine(weapon)
			? [
					{weapon, direction: 'across'},
					{weapon, direction: 'down'},
				]
			: [{weapon}],
	);
}

/** The next of these weapons. After the last comes none, which is a plain missile. */
export function nextArmed(statuses: readonly WeaponStatus[], armed: Armed | undefined): Armed | undefined {
	const ways = waysToArm(statuses);
	return ways[
		ways.findIndex(({weapon, direction}) => weapon === armed?.weapon && direction === armed.direction) + 1
	];
}

const arrows = {across: '→', down: '↓'};

function chip(status: WeaponStatus, letters: number, armed: Armed | undefined): Piece[] {
	const name = capitalised(status.weapon).slice(0, letters);
	const left = status.isLost && status.left > 0 ? '×' : String(status.left);
	if (armed?.weapon === status.weapon) {
		return [{text: `[${name} ${left}${armed.direction ? arrows[armed.direction] : ''}]`, tone: 'cursor'}];
	}

	return isUsable(status)
		? [
				{text: ` ${name} `, tone: 'plain'},
				{text: `${left} `, tone: 'accent'},
			]
		: [{text: ` ${name} ${left} `, tone: 'muted'}];
}

export function widthOf(pieces: readonly Piece[]): number {
	return pieces.reduce((sum, {text}) => sum + text.length, 0);
}

/** Each weapon with the uses that it has left, or `×` if it was lost with its ship. Names are cut to fit. */
export function weaponChips(statuses: readonly WeaponStatus[], width: number, armed?: Armed): Piece[][] {
	const cutTo = (letters: number): Piece[][] => statuses.map((status) => chip(status, letters, armed));
	return [Number.POSITIVE_INFINITY, 4].map(cutTo).find((chips) => widthOf(chips.flat()) <= width) ?? cutTo(2);
}

/** The same for somebody else's weapons, none of which is armed, so that the last needs no room for a bracket. */
export function weaponLine(statuses: readonly WeaponStatus[], width: number): Piece[] {
	const pieces = weaponChips(statuses, width + 1).flat();
	return pieces.map((piece) => (piece === pieces.at(-1) ? {...piece, text: piece.text.trimEnd()} : piece));
}
