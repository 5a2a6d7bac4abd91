import {isRefusal, type Refusal} from '../engine/refusal.ts';
import {Observable} from '../play/observable.ts';
import type {Tone} from './theme.ts';

export type Question = {readonly text: string; onYes(): void};
type StatusState = {
	readonly message?: {readonly text: string; readonly tone: Tone};
	readonly question?: Question;
};

/** The line above the keys: a message that lasts until the next key, or a question to answer. */
export class Status extends Observable<StatusState> {
	constructor() {
		super({});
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

	ask(text: string, onYes: () => void): void {
		this.set({question: {text, onYes}});
	}

	clearMessage(): void {
		if (this.get().message) {
			this.set({question: this.get().question});
		}
	}

	dropQuestion(): void {
		if (this.get().question) {
			this.set({message: this.get().message});
		}
	}
}
