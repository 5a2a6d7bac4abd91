import type {Connection, View} from './connection.ts';
import {element, onSubmit} from './elements.ts';

const mostLines = 2000;

/** The plain game as ordinary text and a field, which a screen reader reads as it would any page. */
export function openPlainView(connection: Connection): View {
	const [log, field] = [element('lines'), element<HTMLInputElement>('line')];
	const addLine = (): HTMLElement => log.appendChild(document.createElement('div'));

	function print(text: string): void {
		const [restOfLine = '', ...lines] = text.split('\n');
		(log.lastElementChild ?? addLine()).append(restOfLine);
		for (const line of lines) {
			addLine().append(line);
		}

		while (log.childElementCount > mostLines) {
			log.firstElementChild?.remove();
		}

		field.scrollIntoView({block: 'nearest'});
	}

	element('plain-link').hidden = true;
	element('plain-game').hidden = false;
	field.focus();
	onSubmit(element('line-form'), () => {
		if (connection.type(`${field.value}\n`)) {
			print(`${field.value}\n`);
			field.value = '';
		}
	});
	return {
		describe: () => ({isPlain: true, columns: 80, rows: 24}),
		reset: (): void => log.replaceChildren(),
		print,
		lastWords: (): string => [...log.children].findLast(({textContent}) => textContent)?.textContent ?? '',
	};
}
