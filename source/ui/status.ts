import type {ReactElement} from 'react';
import {Observable} from '../common/observable.ts';
import {isRefusal, type Refusal} from '../engine/refusal.ts';
import type {Tone} from './theme.ts';

/** One with `onNo` has a cost either way, so only `y` or `n` answers it. */
type Question = {readonly text: string; onYes(): void; onNo?(): void};
/** A line that the player did not ask for. A key removes it, but not before the time `until`. */
type Bulletin = {
	readonly text: string;
	readonly tone: Tone;
	readonly until: number;
	/** It replaces an earlier line on the same subject. */
	readonly subject?: string;
};

type StatusState = {
	readonly message?: {readonly text: string; readonly tone: Tone};
	readonly question?: Question;
	readonly bulletins: readonly Bulletin[];
	/** What features keep on show, by name. */
	readonly pinned: Readonly<Record<string, ReactElement | undefined>>;
	/** A text field that stays open when the screen changes. */
	readonly field?: ReactElement;
};

/** The lines above the keys: bulletins, pinned lines, a message that lasts until the next key, and a question or a field. */
export class Status extends Observable<StatusState> {
	constructor() {
		super({bulletins: [], pinned: {}});
	}

	say(text: string, tone: Tone = 'accent'): void {
		this.set({...this.get(), message: {text, tone}});
	}

	/** Shows a result if it is a refusal, and tells whether it was. */
	readonly showRefusal = (result: unknown): result is Refusal => {
		if (isRefusal(result) && result.code !== 'cancelled') {
			this.say(result.refused, result.code === 'already-guessed' ? 'accent' : 'bad');
		}

		return isRefusal(result);
	};

	ask(text: string, onYes: () => void, onNo?: () => void): void {
		this.set({...this.get(), message: undefined, question: {text, onYes, onNo}});
	}

	/** Keeps lines on show on every screen. With none, it takes away those of that name. */
	pin(name: string, lines: ReactElement | undefined): void {
		const {pinned} = this.get();
		if (lines !== pinned[name]) {
			this.set({...this.get(), pinned: {...pinned, [name]: lines}});
		}
	}

	setField(field: ReactElement | undefined): void {
		this.set({...this.get(), field});
	}

	/** Two of each tone are kept, so that chat cannot push a notice away. */
	post(bulletin: Bulletin): void {
		const isOutdated = ({subject}: Bulletin): boolean =>
			subject !== undefined && subject === bulletin.subject;
		const bulletins = this.get().bulletins.filter((other) => !isOutdated(other));
		const old = bulletins.filter(({tone}) => tone === bulletin.tone).slice(0, -1);
		const kept = bulletins.filter((other) => !old.includes(other) && other.text !== bulletin.text);
		this.set({...this.get(), bulletins: [...kept, bulletin]});
	}

	dropBulletins(isStale: (bulletin: Bulletin) => boolean): void {
		const {bulletins} = this.get();
		if (bulletins.some(isStale)) {
			this.set({...this.get(), bulletins: bulletins.filter((bulletin) => !isStale(bulletin))});
		}
	}

	clearMessage(): void {
		if (this.get().message) {
			this.set({...this.get(), message: undefined});
		}
	}

	dropQuestion(): void {
		if (this.get().question) {
			this.set({...this.get(), question: undefined});
		}
	}
}
