import {isRefusal, type Refusal} from '../../engine/refusal.ts';
import {isModeName} from '../../engine/rules/modes.ts';
import type {Rules} from '../../engine/rules/rules.ts';
import type {JobOptions, Solver} from '../types.ts';

/** Why no game can be played by these rules, if none can. */
export async function dealProblem(
	solver: Solver,
	rules: Rules,
	options?: JobOptions,
): Promise<Refusal | undefined> {
	const fleet = isModeName(rules.key)
		? undefined
		: await solver.ask('deal', {rules, seed: rules.key}, options);
	return isRefusal(fleet) ? fleet : undefined;
}
