import type {Tone} from './theme.ts';

/** Some text in one tone. A row is made of these. */
export type Piece = {
	readonly text: string;
	readonly tone: Tone;
	/** The text is blocks, inked with the tone's fill on that of this one. */
	readonly below?: Tone;
	/** The text stands on this tone's fill, in place of its own. */
	readonly on?: Tone;
};
