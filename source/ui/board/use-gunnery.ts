import {useMemo, useState} from 'react';
import {includesLocation, type Location, sameLocation} from '../../engine/location.ts';
import {alreadyGuessed} from '../../engine/notation.ts';
import {type Refusal, refuse} from '../../engine/refusal.ts';
import type {WatersView} from '../../engine/view.ts';
import type {Watchable} from '../../play/observable.ts';
import {type GameView, isOwnTurn} from '../../play/views.ts';
import {useShell} from '../context.ts';
import {useKey} from '../hooks/use-input.ts';
import {useCommand} from '../hooks/use-work.ts';
import {stepOf} from '../keyboard.ts';
import {changeTiles, type Tile, withHeat} from './tiles.ts';
import {useAim} from './use-aim.ts';
import {type Hints, useHints} from './use-hints.ts';
import {useTiles} from './use-tiles.ts';

export type Gunnery = {
	/** Unset when there is nothing to aim at. */
	readonly cursor: Watchable<Location> | undefined;
	/** The cells of a salvo chosen so far. */
	readonly aimed: readonly Location[];
	readonly tiles: readonly Tile[];
	readonly hints: Hints;
	point(cell: Location, isDrag: boolean): void;
};

/** Aiming and firing at the enemy's waters, alone or in a duel, with hints where they are offered. */
export function useGunnery(view: GameView, waters: WatersView, onActivity?: () => void): Gunnery {
	const {session} = useShell();
	const run = useCommand();
	const {rules, shots} = waters;
	const isArmed = view.phase === 'battle' && view.side !== undefined;
	const [aimed, setAimed] = useState<readonly Location[]>([]);

	async function choose(cell: Location | undefined): Promise<Refusal | undefined> {
		if (!cell || !isOwnTurn(view)) {
			return cell && refuse('It is not your turn');
		}

		if (view.policy.duel && shots.some((shot) => sameLocation(shot.location, cell))) {
			return alreadyGuessed(cell);
		}

		const cells = includesLocation(aimed, cell)
			? aimed.filter((other) => !sameLocation(other, cell))
			: [...aimed, cell];
		if (cells.length < view.shotsDue) {
			setAimed(cells);
			return undefined;
		}

		const refusal = await session.send({type: 'fire', game: view.id, cells: cells.slice(-view.shotsDue)});
		setAimed((current) => (current.length === 0 ? current : []));
		return refusal;
	}

	// Enter straight after `t` means the best cell, even if the cursor has not reached it yet.
	const aim = useAim(rules, shots.at(-1)?.location, (cell) =>
		run(hints.pendingBest()?.then(choose) ?? choose(cell)),
	);
	const hints = useHints(view, aimed, aim.moveTo);

	useKey((key) => {
		if (!isArmed) {
			return;
		}

		const isAiming = stepOf(key) !== undefined || /^[a-j\d]$/i.test(key);
		if (isAiming) {
			hints.stopSeeking();
		}

		if (isAiming || ['o', 't', 'enter', ' '].includes(key)) {
			onActivity?.();
		}

		if (key === 'o') {
			hints.toggleMap();
		} else if (key === 't') {
			hints.seekBest();
		} else if (key === 'backspace' && aimed.length > 0) {
			setAimed(aimed.slice(0, -1));
		} else {
			aim.press(key);
		}
	});

	const seen = useTiles(waters);
	const {odds} = hints;
	const tiles = useMemo(() => {
		const fired = hints.fired;
		const heated = odds ? withHeat(rules, seen, odds, fired) : seen;
		return changeTiles(rules, heated, isArmed ? aimed : [], {symbol: '+', tone: 'aimed'});
	}, [hints.fired, rules, seen, odds, aimed, isArmed]);

	return {
		cursor: isArmed ? aim.cursor : undefined,
		aimed,
		tiles,
		hints,
		point(cell: Location, isDrag: boolean): void {
			if (isArmed) {
				hints.stopSeeking();
				aim.point(cell, isDrag);
			}
		},
	};
}
