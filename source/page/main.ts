// The page's script. It shows the server's own game, and knows none of its rules.
import {Connection} from './connection.ts';
import {showNotice} from './notice.ts';
import {openPlainView} from './plain-view.ts';
import {openScreenView} from './screen-view.ts';

const greetings = {
	first: '',
	back: 'Connected again.',
	afresh: 'Connected again. If you were signed in, your games are saved.',
};

const connection = new Connection({
	onLost(): void {
		document.body.classList.add('is-offline');
		showNotice('Not connected. Trying again…');
	},
	onConnected(how): void {
		document.body.classList.remove('is-offline');
		showNotice(greetings[how], 3);
	},
});

const view = (new URLSearchParams(location.search).has('plain') ? openPlainView : openScreenView)(connection);
connection.open(view);
