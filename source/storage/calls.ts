import {diskCause} from './errors.ts';
import type {Call, CallResult} from './storage.ts';
import {Store, type StoreOptions} from './store.ts';

/** Answers calls from a store in this thread, with the notices that each one raised. */
export function answerCalls(options: StoreOptions): (call: Call) => CallResult {
	const notices = new Set<string>();
	const store = new Store(options, (notice) => notices.add(notice));
	return ({method, parameters}) => {
		notices.clear();
		try {
			const value: unknown = Reflect.apply(store[method], store, parameters);
			return {value, notices: [...notices]};
		} catch (error) {
			return {cause: diskCause(error), notices: [...notices]};
		}
	};
}
