import type {Sounding, WeaponStatus} from '../../engine/game/weapon-use.ts';
import {printLocation} from '../../engine/notation/notation.ts';
import type {Rules} from '../../engine/rules/rules.ts';
import {runsAlongLine, weapons, weaponsOf} from '../../engine/rules/weapons.ts';

/** `Weapons: sonar 2, strike lost, torpedo 0`, or no line under rules without any. */
export function describeWeaponsLeft(statuses: readonly WeaponStatus[]): string[] {
	const each = statuses.map(({weapon, left, isLost}) => `${weapon} ${isLost && left > 0 ? 'lost' : left}`);
	return each.length === 0 ? [] : [`Weapons: ${each.join(', ')}`];
}

export function describeSoundings(soundings: readonly Sounding[]): string[] {
	return soundings.map(({cell, left}) => `Sonar ${printLocation(cell)}: ${left} not yet hit`);
}

/** How each of the rules' weapons is typed, and what it does. */
export function describeWeaponCommands(rules: Rules): string[] {
	return weaponsOf(rules).map((weapon) => {
		const typed = runsAlongLine(weapon) ? `${weapon} C or ${weapon} 4` : `${weapon} C4`;
		return `${typed} ${weapons[weapon].does}.`;
	});
}
