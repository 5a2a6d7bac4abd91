// The help names no key that the player's device lacks.
import type {Capabilities} from '../../../terminal/terminal.ts';
import type {HelpPage} from './pages.ts';

/** A browser keeps these for itself. */
const shortcuts = /^ctrl\+/;
/** A touch screen has a button for each key that has a hint, and these have none. */
const missingTerms = /^(b5|backspace|tab|pgdn\/pgup|home\/end)$/;
const missingKeys = /\b(Space|Esc|Tab|Page Up|[Vv]im|j and k|1 to 9|right click|wheel|[Tt]ype a cell)\b/;

function withoutMissingKeys(meaning: string): string {
	return meaning
		.split(/(?<=\.) /)
		.filter((sentence) => !missingKeys.test(sentence))
		.join(' ');
}

export function forDevice(page: HelpPage, {isBrowser, isTouchScreen}: Capabilities): HelpPage {
	const terms = page.filter(([term]) => !(isBrowser && shortcuts.test(term)));
	if (!isTouchScreen) {
		return terms;
	}

	return terms
		.filter(([term]) => !missingTerms.test(term))
		.map(([term, meaning]) => [term, withoutMissingKeys(meaning)] as const)
		.filter(([, meaning]) => meaning !== '');
}
