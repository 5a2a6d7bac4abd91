import {type DOMElement, measureElement} from 'ink';
import {createRef, type RefObject} from 'react';
import {Observable} from '../common/observable.ts';

/** A board that fills the window can give up this many rows: the water under its last row, and the header. */
const spareRows = 2;

/** The height of the messages above the keys, so that a board can shrink for them. It is 0 while they are too few to matter. */
export class MessageRows extends Observable<number> {
	readonly box: RefObject<DOMElement | null> = createRef();

	constructor() {
		super(0);
	}

	/** To be called once any of the messages has rendered. */
	readonly measure = (): void => {
		if (!this.box.current) {
			return;
		}

		const {height} = measureElement(this.box.current);
		const rows = height > spareRows ? height : 0;
		if (rows !== this.get()) {
			this.set(rows);
		}
	};
}
