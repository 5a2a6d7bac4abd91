import {Observable} from '../../common/observable.ts';
import type {OfferedKey} from '../../terminal/terminal.ts';
import {type Key, keyCaps, plainKey} from './key.ts';

/** One thing that keys do. Its handler, its place on the key line and its line of help all come from here. */
export type Binding = {
	/** Any of these does it. The first that no earlier binding has taken is the one shown. */
	readonly keys: readonly Key[];
	/** Shown in place of the key, where several share the work. */
	readonly label?: string;
	/** A word or two for the key line. Without one, it is only in the help. */
	readonly hint?: string;
	/** A word for each key's button on a touch screen, where the keys do different things. */
	readonly actions?: Partial<Record<Key, string>>;
	readonly help: string;
};

export type KeyTable<Name extends string = string> = Readonly<Record<Name, Binding>>;

/** A binding whose handler is left out, or false, is not in force. `otherwise` gets the keys that none has taken. */
export type KeyHandlers<Name extends string = string> = {
	readonly [Bound in Name | 'otherwise']?: ((key: Key) => unknown) | false | undefined;
};

/** Earlier tiers get a key first, and lead the key line. A question or a text field has the `focus`, and then nothing else gets keys. */
const tiers = ['focus', 'board', 'widget', 'screen', 'frame'] as const;
export type Tier = (typeof tiers)[number];

export type KeyListener = {readonly tier: Tier; current(): {table: KeyTable; handlers: KeyHandlers}};

/** A binding in force, with the keys that are left to it. */
export type LiveBinding = Binding & {readonly label: string; run(key: Key): unknown};

/** Longer than the wait before a held key repeats, which is up to 660 ms by default. */
const bounceMilliseconds = 700;

/** Hands each key to the one binding that it belongs to. */
export class Keyboard {
	/** The key line, as `key hint` pairs with line breaks between. */
	readonly hints = new Observable('');
	readonly isFocusTaken = new Observable(false);
	/** The time of the latest key. It changes before that key is handled. */
	readonly pressedAt = new Observable(0);
	/** The key before this one, unless something with the focus had it. */
	previous: Key | undefined;
	/** Whether this key is an Enter or a Space that may only be the last one again, bounced or held. */
	isEcho = false;
	/** By tier, and then the oldest first. */
	#listeners: readonly KeyListener[] = [];
	#confirmedAt: number | undefined;

	/** The Enter that started the program may still be down. */
	constructor(startedAt: number) {
		this.#confirmedAt = startedAt;
	}

	listen(listener: KeyListener): () => void {
		this.#listeners = [...this.#listeners, listener].sort(
			(a, b) => tiers.indexOf(a.tier) - tiers.indexOf(b.tier),
		);
		this.refresh();
		return (): void => {
			this.#listeners = this.#listeners.filter((other) => other !== listener);
			this.refresh();
		};
	}

	bindings(): LiveBinding[] {
		const taken = new Set<Key>();
		return this.#inForce().flatMap(({current}) =>
			Object.entries(current().table).flatMap(([name, binding]) => {
				const run = current().handlers[name];
				const keys = run ? binding.keys.filter((key) => !taken.has(key)) : [];
				for (const key of keys) {
					taken.add(key);
				}

				return run && keys[0] ? [{...binding, keys, label: binding.label ?? keys[0], run}] : [];
			}),
		);
	}

	/** The whole key line as buttons, however little of it fits the window. */
	buttons(): OfferedKey[] {
		return this.bindings().flatMap((binding) =>
			keyCaps(binding).flatMap(({key}) =>
				binding.hint ? {key, action: binding.actions?.[key] ?? binding.hint} : [],
			),
		);
	}

	/** To be called when the bindings in force may have changed. */
	refresh(): void {
		const hints = this.bindings()
			.flatMap(({label, hint}) => (hint ? `${label} ${hint}` : []))
			.join('\n');
		const isFocusTaken = this.#hasFocus();
		if (hints !== this.hints.get()) {
			this.hints.set(hints);
		}

		if (isFocusTaken !== this.isFocusTaken.get()) {
			this.isFocusTaken.set(isFocusTaken);
		}
	}

	/** A click or a paste: whatever Enter comes next is meant. */
	noteGesture(): void {
		this.#confirmedAt = undefined;
		this.previous = undefined;
	}

	press(typed: Key, arrivedAt: number, hasVimKeys: boolean): void {
		this.pressedAt.set(arrivedAt);
		const hasFocus = this.#hasFocus();
		const key = plainKey(typed, hasVimKeys && !hasFocus);
		const confirms = key === 'enter' || key === ' ';
		this.isEcho =
			confirms && this.#confirmedAt !== undefined && arrivedAt - this.#confirmedAt < bounceMilliseconds;
		this.#confirmedAt = confirms ? arrivedAt : undefined;

		const bound = this.#handlerOf(key);
		// A text field wants what was typed, capitals and all.
		const handler = bound ?? this.#inForce().flatMap(({current}) => current().handlers.otherwise || [])[0];
		handler?.(hasFocus && !bound ? typed : key);
		this.previous = hasFocus ? undefined : key;
	}

	#handlerOf(key: Key): ((key: Key) => unknown) | undefined {
		for (const listener of this.#inForce()) {
			const {table, handlers} = listener.current();
			for (const name in table) {
				const handler = handlers[name];
				if (handler && table[name]?.keys.includes(key)) {
					return handler;
				}
			}
		}

		return undefined;
	}

	#hasFocus(): boolean {
		return this.#listeners[0]?.tier === 'focus';
	}

	#inForce(): readonly KeyListener[] {
		return this.#hasFocus() ? this.#listeners.filter(({tier}) => tier === 'focus') : this.#listeners;
	}
}
