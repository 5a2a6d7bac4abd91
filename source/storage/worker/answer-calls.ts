import {setImmediate as nextTurn} from 'node:timers/promises';
import {types} from 'node:util';
import {type LongWork, NeedsRebuild} from '../derived/long-work.ts';
import {diskCause} from '../files/errors.ts';
import type {Call, CallResult, StorageTransport} from '../storage.ts';
import {coreStores} from '../store.ts';
import {DataFolder, type StoreOptions, type StorePart} from '../store-part.ts';

const sliceMilliseconds = 10;
/** A call that still needs one after this many is up against something that undoes them. */
const mostRebuilds = 8;

/** Answers calls from the core's stores and these, in this thread, with the notices that each one raised. */
export function answerFrom(options: StoreOptions, parts: readonly StorePart[]): StorageTransport {
	let heard = new Set<string>();
	const folder = new DataFolder(options, [coreStores, ...parts], (notice) => heard.add(notice));
	const stores = new Map(
		folder.parts
			.flatMap((part) => Object.entries(part.stores))
			.map(([name, Class]) => [name, folder.shared(Class)]),
	);
	const rebuilds = new Map<string, Promise<unknown>>();
	let lastLongCall: Promise<unknown> | undefined;

	async function runInSlices(work: LongWork<unknown>, notices: Set<string>): Promise<unknown> {
		for (;;) {
			heard = notices;
			for (const deadline = performance.now() + sliceMilliseconds; performance.now() < deadline; ) {
				const {done, value} = work.next();
				if (done) {
					return value;
				}
			}

			await nextTurn();
		}
	}

	/** A long call changes the games that a rebuild reads, so the two never overlap. */
	function runLongCall(work: LongWork<unknown>, notices: Set<string>): Promise<unknown> {
		lastLongCall = Promise.allSettled([lastLongCall, ...rebuilds.values()]).then(() =>
			runInSlices(work, notices),
		);
		return lastLongCall;
	}

	function rebuild({what, start}: NeedsRebuild, notices: Set<string>): Promise<unknown> {
		const work =
			rebuilds.get(what) ??
			Promise.allSettled([lastLongCall])
				.then(() => runInSlices(start(), notices))
				.finally(() => rebuilds.delete(what));
		rebuilds.set(what, work);
		return work;
	}

	function invoke({store: name, method, parameters}: Call, notices: Set<string>): unknown {
		const store = stores.get(name);
		if (!store) {
			throw new Error(`This data folder has no store called ${name}`);
		}

		heard = notices;
		const result: unknown = Reflect.apply(Reflect.get(store, method), store, parameters);
		return types.isGeneratorObject(result) ? runLongCall(result as LongWork, notices) : result;
	}

	async function run(call: Call, notices: Set<string>): Promise<CallResult> {
		let missing: NeedsRebuild | undefined;
		for (let tries = 0; tries <= mostRebuilds; tries++) {
			try {
				if (missing) {
					await rebuild(missing, notices);
				}

				const value = await invoke(call, notices);
				return {value, notices: [...notices]};
			} catch (error) {
				if (!(error instanceof NeedsRebuild)) {
					return {cause: diskCause(error), notices: [...notices]};
				}

				missing = error;
			}
		}

		return {cause: missing?.message, notices: [...notices]};
	}

	return (call) => run(call, new Set());
}
