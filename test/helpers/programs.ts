import {test} from 'vitest';
import {findProgram} from '../../scripts/harness/find-program.ts';

/**
 * A `test` for what needs outside programs: `testWith('ssh', 'ssh-keygen')('it joins', ...)`, or its `each`.
 * Where one is missing the test is skipped, and says why. Under .ci/run, which must install it, it fails.
 * `sh` and the base utilities are taken for granted.
 */
export function testWith(...programs) {
	const missing = programs.filter((program) => !findProgram(program));
	return testNeeding(missing);
}

/** The same for whatever else a machine may lack. */
export function testNeeding(missing) {
	if (missing.length === 0) {
		return test;
	}

	const reason = `needs ${missing.join(' and ')}`;
	const refuse = async ({skip}, run) => {
		if (process.env.BATTLESHIP_SKIP_NO_TESTS) {
			throw new Error(`This test ${reason}, which .ci/run must have.`);
		}

		// The default reporter only counts skipped tests.
		console.warn(`Skipped: it ${reason}.`);
		skip(reason);
		await run();
	};

	return test.extend({programs: [refuse, {auto: true}]});
}
