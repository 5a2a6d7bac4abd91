import type {Terminal} from '@xterm/xterm';
import {element, onSubmit} from './elements.ts';
import {isOneKey, sequenceOf} from './keys.ts';

type Button = {readonly key: string; readonly text: string; readonly className?: string};

const arrowButtons: readonly Button[] = Object.entries({left: '←', up: '↑', down: '↓', right: '→'}).map(
	([key, text]) => ({key, text, className: 'arrow'}),
);
/** Only a text field binds this key, so it shows that the game wants text. */
const clearKey = 'ctrl+u';

/** The hints on the key line, such as `enter fire`. It is the lowest line of every screen. */
function readKeyLine({buffer, rows}: Terminal): string[] {
	const lines = Array.from({length: rows}, (_, y) => buffer.active.getLine(y)?.translateToString().trim());
	return lines.findLast(Boolean)?.split(/ [·.] /) ?? [];
}

/** A button for each key of each hint, with Enter first and a way back always. */
function buttonsFor(hints: readonly string[]): Button[] {
	const hinted = hints.flatMap((hint): Button[] => {
		const [label = '', ...words] = hint.split(' ');
		const keys = label === '/' ? [label] : label.split('/');
		const action = words.join(' ').replace(/^./, (first) => first.toUpperCase());
		return keys.filter(isOneKey).map((key) => ({key, text: keys.length > 1 ? `${action} ${key}` : action}));
	});
	const enter = hinted.find(({key}) => key === 'enter');
	const hasWayBack = hinted.some(({key}) => ['q', 'esc', 'escape'].includes(key));
	return [
		...(hinted.some(({key}) => key === clearKey) ? [] : arrowButtons),
		...(enter ? [{...enter, className: 'enter'}] : []),
		...hinted.filter((button) => button !== enter),
		...(hasWayBack ? [] : [{key: 'esc', text: 'Back'}]),
	];
}

/** The buttons and the text field that stand in for a keyboard on a touch screen. */
export function openKeyBar(terminal: Terminal, type: (text: string) => void): void {
	const [form, field] = [element('field-form'), element<HTMLInputElement>('field')];
	let shown = '';

	function press(key: string): void {
		field.value = '';
		type(sequenceOf(key));
	}

	function render({key, text, className = ''}: Button): HTMLElement {
		const button = Object.assign(document.createElement('button'), {textContent: text, className});
		// The focus stays where it is, so that a phone's keyboard does not close.
		button.addEventListener('mousedown', (event) => event.preventDefault());
		button.addEventListener('click', () => press(key));
		return button;
	}

	terminal.onWriteParsed(() => {
		const buttons = buttonsFor(readKeyLine(terminal));
		if (JSON.stringify(buttons) !== shown) {
			shown = JSON.stringify(buttons);
			element('keys').replaceChildren(...buttons.map(render));
			form.hidden = !buttons.some(({key}) => key === clearKey);
			field.value = form.hidden ? '' : field.value;
		}
	});
	// A phone's keyboard rewrites whole words as it goes, so the game's field is given all of the text each time.
	field.addEventListener('input', () =>
		type(
			sequenceOf(clearKey) + (field.value && `\u001B[200~${field.value.replace(/\p{Cc}/gu, '')}\u001B[201~`),
		),
	);
	onSubmit(form, () => press('enter'));
	document.body.classList.toggle('has-touch', matchMedia('(pointer: coarse)').matches);
}
