import type {PageClient, View} from './client.ts';
import {element, onSubmit} from './elements.ts';
import {describeSignIn} from './sign-in.ts';

const mostLines = 2000;
/** The plain game has no menu, so this takes the place of the command line that follows `ssh HOST`. */
const afterTheEnd = 'Press Enter to play, or type a command such as lobby, play --daily, scores or help.';

/** The plain game as ordinary text and a field, which a screen reader reads as it would any page. */
export function openPlainView(client: PageClient): View {
	const [log, field] = [element('lines'), element<HTMLInputElement>('line')];
	const addLine = (): HTMLElement => log.appendChild(document.createElement('div'));
	let hasEnded = false;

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
	const view: View = {
		describe: () => ({isPlain: true, columns: 80, rows: 24}),
		reset: (): void => log.replaceChildren(),
		print,
		end(message): void {
			hasEnded = true;
			const {signIn} = client;
			const who = signIn.isSignedIn ? `${describeSignIn(signIn)} To sign out, type sign out.\n` : '';
			print(`${message ?? ''}\n${who}${afterTheEnd}\n`);
		},
	};
	onSubmit(element('line-form'), () => {
		const line = field.value;
		if (client.signIn.isSignedIn && /^\s*(sign|log)[ -]?out\s*$/i.test(line)) {
			field.value = '';
			client.signOut();
		} else if (hasEnded) {
			[hasEnded, field.value] = [false, ''];
			client.open(view, line.trim() || undefined);
		} else if (client.type(`${line}\n`)) {
			field.value = '';
			print(`${line}\n`);
		}
	});
	return view;
}
