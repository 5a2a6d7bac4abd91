// The page's script. It shows the server's own game, and knows none of its rules.
import {PageClient} from './client.ts';
import {showNotice} from './elements.ts';
import {openPlainView} from './plain-view.ts';
import {openScreenView} from './screen-view.ts';

const greetings = {
	first: '',
	back: 'Connected again.',
	afresh: 'Connected again. Your games are saved.',
};

const client = new PageClient({
	onLost(isShutdown): void {
		document.body.classList.add('is-offline');
		showNotice(
			isShutdown ? 'The server has stopped. Waiting for it to start again…' : 'Not connected. Trying again…',
		);
	},
	onConnected(how): void {
		document.body.classList.remove('is-offline');
		showNotice(greetings[how], 3);
	},
	onEnded(): void {
		document.body.classList.remove('is-offline');
		showNotice('');
	},
});

const address = new URL(location.href);
const code = address.searchParams.get('join')?.replace(/[^a-z\d]/gi, '');
// An invitation is followed once, so that a reload carries on with the duel.
if (address.searchParams.has('join')) {
	address.searchParams.delete('join');
	history.replaceState(null, '', address);
}

const view = (address.searchParams.has('plain') ? openPlainView : openScreenView)(client);
client.open(view, code ? `join ${code}` : undefined);
