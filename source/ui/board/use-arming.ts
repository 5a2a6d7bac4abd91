import {useState} from 'react';
import {Observable} from '../../common/observable.ts';
import {isUsable, type WeaponStatus} from '../../engine/game/weapon-use.ts';
import {type WeaponName, weapons} from '../../engine/rules/weapons.ts';
import {useShell, useWatch} from '../context.ts';
import {useKeys} from '../hooks/use-input.ts';
import {weaponKeys} from '../keys/tables.ts';
import {type Armed, capitalised, nextArmed} from './weapons.ts';

export type Arming = {
	readonly statuses: readonly WeaponStatus[];
	/** Unset while Enter fires a plain missile. */
	readonly armed: Armed | undefined;
	arm(armed: Armed | undefined): void;
	/** For a click: arms a weapon, then turns it if it can be turned, and then puts it away. */
	toggle(weapon: WeaponName): void;
	/** Gives what is armed, and goes back to plain missiles, so that no weapon is spent by a second Enter. */
	take(): Armed | undefined;
};

function describeArmed({weapon, direction}: Armed): string {
	const name = capitalised(weapon);
	if (direction) {
		return direction === 'across'
			? `${name} runs along a row from the left. Press v again for a column.`
			: `${name} runs down a column until it hits a ship or an island.`;
	}

	return weapons[weapon].answer === 'count'
		? `${name} counts ship cells in a 3x3 square. Each hit there takes one off.`
		: `${name} ${weapons[weapon].does}.`;
}

/** Which weapon the next shot uses. */
export function useArming(
	statuses: readonly WeaponStatus[],
	isActive: boolean,
	onChange?: () => void,
): Arming {
	const {status} = useShell();
	const [state] = useState(() => new Observable<Armed | undefined>(undefined));
	const armed = useWatch(state);

	function choose(next: Armed | undefined): void {
		state.set(next);
		onChange?.();
		if (next) {
			status.say(describeArmed(next), 'plain');
		}
	}

	// One that is lost while it is armed can still be put away.
	const canChange = isActive && (statuses.some(isUsable) || armed !== undefined);
	useKeys(weaponKeys, {weapon: canChange && ((): void => choose(nextArmed(statuses, state.get())))});
	return {
		statuses,
		armed: isActive ? armed : undefined,
		arm: (next): void => state.set(next),
		toggle(weapon): void {
			if (canChange) {
				choose(
					nextArmed(
						statuses.filter((each) => each.weapon === weapon),
						state.get(),
					),
				);
			}
		},
		take(): Armed | undefined {
			const taken = state.get();
			if (taken) {
				state.set(undefined);
			}

			return taken;
		},
	};
}
