import {type ReactElement, useEffect, useMemo, useState} from 'react';
import {isRace, raceAfter, raceLength} from '../../../client/race.ts';
import type {GameView} from '../../../protocol/games/views.ts';
import {useIsActive, useSettings, useShell} from '../../context.ts';
import {useKeys} from '../../hooks/use-input.ts';
import type {KeyTable} from '../../keys/keyboard.ts';
import {Duel} from './duel.tsx';

/** In milliseconds: the wait before the first shot, between shots, and between the last few. */
const pauses = {first: 1200, usual: 140, last: 600};
const slowShots = 5;

const raceKeys = {
	skip: {keys: ['enter', ' '], hint: 'result', help: 'Go straight to the result.'},
} satisfies KeyTable;

/** A duel's screen. The result of a correspondence duel is first played out on it, shot for shot. */
export function RaceOrDuel({view}: {view: GameView}): ReactElement {
	const {session, keyboard} = useShell();
	const {animation} = useSettings();
	const isActive = useIsActive();
	const [shots, setShots] = useState(0);
	const length = isRace(view) && animation ? raceLength(view) : 0;
	const isRacing = shots < length;
	useEffect(() => {
		const laterPause = length - shots <= slowShots ? pauses.last : pauses.usual;
		const pause = shots === 0 ? pauses.first : laterPause;
		return isRacing && isActive ? session.clock.after(pause, () => setShots(shots + 1)) : undefined;
	}, [session, isRacing, isActive, shots, length]);
	// The Enter that fired the last shot may come twice.
	useKeys(raceKeys, {skip: isRacing && ((): unknown => keyboard.isEcho || setShots(length))}, 'widget');
	const shown = useMemo(() => (isRacing ? raceAfter(view, shots) : view), [view, isRacing, shots]);
	return <Duel key={String(isRace(view))} view={shown} isRacing={isRacing} />;
}
