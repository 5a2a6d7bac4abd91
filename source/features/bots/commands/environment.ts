import type {Rules} from '../../../engine/rules/rules.ts';

/** This process's environment with the rules added, and without any variable that would give the seed away. */
export function botEnvironment(own: NodeJS.ProcessEnv, rules: Rules, seed: string): NodeJS.ProcessEnv {
	const tellsSeed = (name: string, value = ''): boolean =>
		value.includes('--seed') || (/seed/i.test(name) && value.includes(seed));
	return {
		...Object.fromEntries(Object.entries(own).filter(([name, value]) => !tellsSeed(name, value))),
		// On a pipe, Python would hold its shots back, and on Windows misread a ship's name.
		PYTHONUNBUFFERED: '1',
		PYTHONIOENCODING: 'utf-8',
		BATTLESHIP_RULES: JSON.stringify(rules),
	};
}
