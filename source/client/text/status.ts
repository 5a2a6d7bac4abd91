import {cellsOf} from '../../engine/fleet/fleet.ts';
import {isHit, type Shot} from '../../engine/game/shot.ts';
import type {WatersView} from '../../engine/game/view.ts';
import {locateWrecks} from '../../engine/game/wrecks.ts';
import {includesLocation, type Location} from '../../engine/location.ts';
import {count, printLocation} from '../../engine/notation/notation.ts';
import {otherSide, type ShipKind} from '../../engine/rules/rules.ts';
import type {GameView} from '../../protocol/games/views.ts';
import {isOwnTurn, mustPlace} from '../../protocol/games/views.ts';
import {describeSoundings, describeWeaponsLeft} from './weapons.ts';

export function listShips(ships: readonly ShipKind[]): string {
	return ships.map(({name, length}) => `${name} (${length})`).join(', ');
}

function listCells(cells: readonly Location[]): string {
	return cells.map(printLocation).join(', ');
}

/** The state of a cell after a shot. A repeated shot changes nothing. */
const cellStates: Record<Shot['result'], 'miss' | 'hit' | undefined> = {
	miss: 'miss',
	hit: 'hit',
	sunk: 'hit',
	repeat: undefined,
	sounding: undefined,
};

function describeFleet({rules, sunk}: WatersView): string[] {
	const [wrecks, afloat] = [true, false].map((isSunk) =>
		rules.fleet.filter((_, ship) => sunk[ship] === isSunk),
	);
	if (rules.sinking === 'silent' && wrecks?.length === 0) {
		return [`The fleet is ${listShips(rules.fleet)}, and sinkings are not told.`];
	}

	return [
		wrecks?.length ? `Sunk: ${listShips(wrecks)}.` : 'Nothing is sunk.',
		afloat?.length ? `Afloat: ${listShips(afloat)}.` : 'Nothing is afloat.',
	];
}

/** A hit is open while it is not known to be part of a sunken ship. */
function describeHits(waters: WatersView): string[] {
	const wrecks = locateWrecks(waters);
	const wrecked = wrecks.flatMap((cells) => cells ?? []);
	const open = waters.shots
		.filter((shot) => shot.result === 'hit' && !includesLocation(wrecked, shot.location))
		.map(({location}) => location);
	const unplaced = waters.rules.fleet.filter(
		(_, ship) => waters.shots.some((shot) => shot.ship === ship) && !wrecks[ship],
	);
	const doubt = unplaced.length > 0 ? `, though some of them belong to the sunk ${listShips(unplaced)}` : '';
	return [open.length === 0 ? 'No hit is open.' : `Open hits: ${listCells(open)}${doubt}.`];
}

function describeDamage({fleet = [], shots}: WatersView): string {
	const hits = shots.filter(isHit).map(({location}) => location);
	const harmed = fleet.flatMap((ship) => {
		const struck = cellsOf(ship).filter((cell) => includesLocation(hits, cell));
		return struck.length === 0 ? [] : `${ship.name} is ${ship.sunk ? 'sunk' : `hit at ${listCells(struck)}`}`;
	});
	return harmed.length === 0 ? 'Your fleet is unharmed.' : `Your fleet: ${harmed.join('; ')}.`;
}

/** A whole position in sentences, for somebody who did not fire its shots. */
export function describeEvidence(waters: WatersView): string[] {
	const cells = (state: 'miss' | 'hit'): string =>
		listCells(
			waters.shots
				.filter(({result}) => cellStates[result] === state)
				.map(({location}) => location)
				.sort((a, b) => a.row - b.row || a.column - b.column),
		) || 'none';
	return [
		`Misses: ${cells('miss')}.`,
		`Hits: ${cells('hit')}.`,
		...describeFleet(waters),
		...describeHits(waters),
		...(waters.rules.islands ? [`Islands: ${listCells(waters.rules.islands)}.`] : []),
		...describeSoundings(waters.soundings),
	];
}

/** What a duel between people is waiting for, if that is the other player. */
export function describeWait(view: GameView): string | undefined {
	const opponent = view.names[otherSide(view.side ?? 0)];
	if (!view.policy.match || view.ending || mustPlace(view) || isOwnTurn(view)) {
		return undefined;
	}

	return `Waiting for ${opponent} to ${view.phase === 'placing' ? 'place' : 'fire'}.`;
}

/** The state of a battle in sentences, for whoever cannot see a board. */
export function describeStatus(view: GameView): string[] {
	const {waters, side = 0, rules, policy, notes} = view;
	const target = waters[otherSide(side)];
	const {fired, hits} = target.counters;
	const noted = (['water', 'suspect'] as const).flatMap((kind) => {
		const cells = notes.filter((note) => note.kind === kind).map(({cell}) => cell);
		return cells.length === 0 ? [] : `Marked as ${kind}: ${listCells(cells)}.`;
	});
	return [
		`You have fired ${count(fired, 'shot')} and made ${count(hits, 'hit')}.`,
		...describeFleet(target),
		...(rules.remembersShots ? describeHits(target) : []),
		...(rules.islands ? [`Islands: ${listCells(rules.islands)}.`] : []),
		...describeSoundings(target.soundings),
		...describeWeaponsLeft(view.weapons[side]),
		...noted,
		...(policy.duel && !policy.sharesKeyboard && !(policy.correspondence && !view.ending)
			? [describeDamage(waters[side])]
			: []),
		...(policy.match && !view.ending ? [describeWait(view) ?? 'It is your turn.'] : []),
	];
}
