import type {LiveView} from '../../client/live-view.ts';
import type {Watchable} from '../../common/observable.ts';
import type {Note} from '../../engine/game/record.ts';
import {isUsable} from '../../engine/game/weapon-use.ts';
import {type Location, sameLocation} from '../../engine/location.ts';
import type {Refusal} from '../../engine/refusal.ts';
import {otherSide, type Side} from '../../engine/rules/rules.ts';
import {useShell} from '../context.ts';
import {useKeys} from '../hooks/use-input.ts';
import {useCommand} from '../hooks/use-work.ts';
import {firingKeys} from '../keys/tables.ts';
import type {OnPoint, UnderCursor} from './board.tsx';
import {reachUnderCursor} from './scenes.ts';
import {type Arming, useArming} from './use-arming.ts';
import type {CursorControl} from './use-cursor.ts';
import {useCursor} from './use-cursor.ts';
import {type Hints, useHints} from './use-hints.ts';
import {useRepeatGuard} from './use-repeat-guard.ts';
import {useShots} from './use-shots.ts';

/** A right click steps a cell through the pencil marks, and then clears it. */
const noteAfter = {water: 'suspect', suspect: null} as const;

export type Firing = {
	/** Unset when there is nothing to aim at. */
	readonly cursor: Watchable<Location> | undefined;
	readonly waiting: readonly Location[];
	readonly hints: Hints;
	readonly arming: Arming;
	readonly underCursor: UnderCursor | undefined;
	readonly onPoint: OnPoint;
};

/** Aiming, firing and pencilling at the enemy's waters, alone or in a duel, with hints where they are offered. */
export function useFiring(view: LiveView, enemy: Side, onActivity?: () => void): Firing {
	const {session} = useShell();
	const run = useCommand();
	const {id, rules, policy, notes, phase} = view;
	const isArmed = phase === 'battle' && view.side !== undefined;
	const shots = useShots(view);
	const withoutSlips = useRepeatGuard(view);
	const arming = useArming(view.weapons[otherSide(enemy)], isArmed, onActivity);
	const {armed} = arming;
	const aim: CursorControl = useCursor(rules, {
		isArmed,
		start: view.latest.get().waters[enemy].shots.at(-1)?.location,
		enter: policy.duel?.house === 'salvo' && !armed ? 'mark' : 'fire',
		onRubOut: shots.takeBack,
		onAim(): void {
			hints.stopSeeking();
			onActivity?.();
		},
		onFire(cells): void {
			// Enter straight after the hint means the best cell, even if the cursor has not reached it yet.
			const best = cells.length === 1 ? hints.pendingBest() : undefined;
			if (cells.length > 0) {
				onActivity?.();
				run(best?.then((cell) => fire(cell ? [cell] : [])) ?? fire(cells));
			}
		},
	});
	const hints = useHints(view, enemy, shots.waiting, (cell, use) => {
		aim.moveTo(cell);
		arming.arm(use && {weapon: use.weapon, direction: use.direction});
	});

	async function fire(cells: readonly Location[]): Promise<Refusal | undefined> {
		const taken = cells.length > 0 ? arming.take() : undefined;
		const refusal = await shots.choose(taken ? cells : withoutSlips(cells, aim.cursor), taken);
		// It was not spent, and the next Enter is still meant for it.
		const isLeft = arming.statuses.some((status) => status.weapon === taken?.weapon && isUsable(status));
		if (refusal && isLeft && cells.length === 1) {
			arming.arm(taken);
		}

		return refusal;
	}

	function pencil(
		cell: Location | undefined,
		choose: (old: Note['kind'] | undefined) => Note['kind'] | null,
	): void {
		const old = cell && notes.find((note) => sameLocation(note.cell, cell))?.kind;
		onActivity?.();
		run(cell ? session.send({type: 'note', game: id, cell, kind: choose(old)}) : Promise.resolve());
	}

	const withActivity = (action: () => void) => (): void => {
		onActivity?.();
		action();
	};

	const canPencil = isArmed && rules.remembersShots;
	useKeys(
		policy.offersHints
			? firingKeys
			: {
					...firingKeys,
					odds: {...firingKeys.odds, hint: undefined},
					hint: {...firingKeys.hint, hint: undefined},
				},
		{
			odds: isArmed && withActivity(hints.toggleMap),
			hint: isArmed && withActivity(hints.seekBest),
			pencil:
				canPencil &&
				((key): void => {
					const kind = key === 'w' ? 'water' : 'suspect';
					pencil(aim.commit('Nothing was marked'), (old) => (old === kind ? null : kind));
				}),
		},
	);

	return {
		cursor: isArmed ? aim.cursor : undefined,
		waiting: shots.waiting,
		hints,
		arming,
		underCursor: reachUnderCursor(rules, armed),
		onPoint(cell, how): void {
			if (how === 'menu' && canPencil) {
				pencil(cell, (old) => (old === undefined ? 'water' : noteAfter[old]));
			} else if (how !== 'menu' && isArmed) {
				aim.click(cell, how === 'drag');
			}
		},
	};
}
