import type {ModeName} from '../engine/rules/modes.ts';
import type {Rules} from '../engine/rules/rules.ts';
import {titleOf} from '../engine/rules/setup.ts';

/** The modes that New game opens on, in order, by the names that it gives them. */
export const mainModes: ReadonlyMap<string, string> = new Map<ModeName, string>([
	['classic-10', 'Classic'],
	['classic-6', 'Quick'],
	['arsenal', 'Weapons'],
	['sea-battle', 'Sea Battle'],
]);

/** Rules by the name that New game shows for them. */
export function shownName(rules: Pick<Rules, 'key'>): string {
	return mainModes.get(rules.key) ?? titleOf(rules);
}
