import fc from 'fast-check';
import {seededRandom} from '../../source/engine/random/random.ts';
import {adminProperty, chatProperty, deadlineProperty, namesProperty} from './fuzz/admin.ts';
import {botLinesProperty, repliesProperty} from './fuzz/bots.ts';
import {soundGridsProperty, spoiltGridsProperty} from './fuzz/grids.ts';
import {keysProperty} from './fuzz/keys.ts';
import {coordinatesProperty, shotsProperty} from './fuzz/notation.ts';
import {ruleFlagsProperty, storedRulesProperty} from './fuzz/rules.ts';
import {authorizedProperty, remoteProperty} from './fuzz/server.ts';
import {storedProperty} from './fuzz/stored-games.ts';

const properties: Readonly<Record<string, () => fc.IRawProperty<unknown, false>>> = {
	keys: keysProperty,
	coordinates: coordinatesProperty,
	'shot lists': shotsProperty,
	'stored games': storedProperty,
	'authorized keys': authorizedProperty,
	'remote commands': remoteProperty,
	'rule flags': ruleFlagsProperty,
	'stored rules': storedRulesProperty,
	'sound grids': soundGridsProperty,
	'spoilt grids': spoiltGridsProperty,
	"bots' lines": botLinesProperty,
	'replies to bots': repliesProperty,
	chat: chatProperty,
	names: namesProperty,
	'admin commands': adminProperty,
	deadlines: deadlineProperty,
};

export function soakFuzz(runs: number, seed: string): string {
	const faults = Object.entries(properties).flatMap(([name, property]) => {
		try {
			fc.assert(property(), {numRuns: runs, seed: seededRandom(seed)(2 ** 31)});
			return [];
		} catch (cause) {
			return new Error(`A fault in ${name}`, {cause});
		}
	});
	if (faults.length > 0) {
		throw new AggregateError(faults, faults.map(({message}) => message).join('; '));
	}

	return `${runs} inputs each for ${Object.keys(properties).join(', ')}: no fault`;
}
