import type {ControlsMessage} from '../protocol/web/messages.ts';
import {element, onSubmit} from './elements.ts';
import {asPaste, sequenceOf} from './keys.ts';

type Button = {readonly key: string; readonly text: string; readonly className?: string};

export const isTouchScreen: boolean = matchMedia('(pointer: coarse)').matches;

const arrows = new Map(Object.entries({left: '←', up: '↑', down: '↓', right: '→'}));
/** The keys that the game's sentences may name, besides single characters. */
const keyNames = new Map(Object.entries({enter: 'Enter', tab: 'Tab'}));
const clearKey = 'ctrl-u';

/** The arrows have a row to themselves, in which each keeps its place. Enter comes next. */
function buttonsFor(keys: ControlsMessage['keys']): Button[] {
	const named = keys
		.filter(({key}) => !arrows.has(key))
		.map(({key, action}): Button => {
			const text = action.replace(/^./, (first) => first.toUpperCase());
			return {key, text, className: key === 'enter' ? 'enter' : ''};
		});
	return [
		...(named.length < keys.length
			? [...arrows].map(([key, text]) => ({key, text, className: 'arrow'}))
			: []),
		...named.filter(({key}) => key === 'enter'),
		...named.filter(({key}) => key !== 'enter'),
	];
}

/** The buttons and the text field that stand in for a keyboard on a touch screen. Gives the function that fills it. */
export function openKeyBar(
	type: (text: string) => void,
	focusGame: () => void,
): (controls: ControlsMessage) => void {
	const [form, input] = [element('field-form'), element<HTMLInputElement>('field')];
	let shownKeys = '';
	let shownField: string | undefined;

	function render({key, text, className}: Button, isInForce: boolean): HTMLElement {
		const button = Object.assign(document.createElement('button'), {textContent: text, className});
		// A button shows its key, so that "press n" makes sense here too.
		const keyName = key.length === 1 ? key : keyNames.get(key);
		if (keyName) {
			button.append(' ', Object.assign(document.createElement('kbd'), {textContent: keyName}));
		}

		button.disabled = !isInForce;
		// The focus stays where it is, so that a phone's keyboard does not close.
		button.addEventListener('mousedown', (event) => event.preventDefault());
		button.addEventListener('click', () => {
			input.value = key === clearKey ? '' : input.value;
			type(sequenceOf(key));
		});
		return button;
	}

	// A phone's keyboard rewrites whole words as it goes, so the game's field is given all of the text each time.
	input.addEventListener('input', () => type(sequenceOf(clearKey) + (input.value && asPaste(input.value))));
	// Whoever taps the game's own field expects a keyboard.
	element('screen').addEventListener('touchend', () => form.hidden || input.focus(), {capture: true});
	onSubmit(form, () => type(sequenceOf('enter')));
	document.body.classList.toggle('has-touch', isTouchScreen);
	return ({keys, field}) => {
		const isTyping = document.activeElement === input;
		if (JSON.stringify(keys) !== shownKeys) {
			shownKeys = JSON.stringify(keys);
			element('keys').replaceChildren(
				...buttonsFor(keys).map((button) =>
					render(
						button,
						keys.some(({key}) => key === button.key),
					),
				),
			);
		}

		// The game's copy of the text lags behind the typing, so it must not overwrite it.
		if (field?.id !== shownField || !isTyping) {
			input.value = field?.text ?? '';
		}

		shownField = field?.id;
		form.hidden = !field;
		input.ariaLabel = field?.label ?? '';
		input.placeholder = `${field?.label}: tap here to type`;
		if (isTyping && !field) {
			focusGame();
		}
	};
}
