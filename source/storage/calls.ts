import {setImmediate as nextTurn} from 'node:timers/promises';
import {diskCause} from './errors.ts';
import {NeedsRebuild, type Rebuild} from './rebuilding.ts';
import type {Call, CallResult, Transport} from './storage.ts';
import {Store, type StoreOptions} from './store.ts';

const sliceMilliseconds = 10;
/** A call that still needs one after this many is up against something that undoes them. */
const mostRebuilds = 8;

/** Answers calls from a store in this thread, with the notices that each one raised. */
export function answerCalls(options: StoreOptions): Transport {
	let heard = new Set<string>();
	const store = new Store(options, (notice) => heard.add(notice));
	const rebuilds = new Map<string, Promise<void>>();

	async function runInSlices(rebuild: Rebuild, notices: Set<string>): Promise<void> {
		for (;;) {
			heard = notices;
			for (const deadline = performance.now() + sliceMilliseconds; performance.now() < deadline; ) {
				if (rebuild.next().done) {
					return;
				}
			}

			await nextTurn();
		}
	}

	async function run(
		{method, parameters}: Call,
		notices: Set<string>,
		triesLeft: number,
	): Promise<CallResult> {
		try {
			heard = notices;
			const value: unknown = Reflect.apply(store[method], store, parameters);
			return {value, notices: [...notices]};
		} catch (error) {
			if (!(error instanceof NeedsRebuild) || triesLeft === 0) {
				return {
					cause: error instanceof NeedsRebuild ? error.message : diskCause(error),
					notices: [...notices],
				};
			}

			const rebuild =
				rebuilds.get(error.what) ??
				runInSlices(error.start(), notices).finally(() => rebuilds.delete(error.what));
			rebuilds.set(error.what, rebuild);
			await rebuild;
			return run({method, parameters}, notices, triesLeft - 1);
		}
	}

	return (call) => run(call, new Set(), mostRebuilds);
}
