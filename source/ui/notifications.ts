import type {Cancel} from '../common/clock.ts';
import type {TerminalControl} from '../terminal/control.ts';
import type {Shell} from './context.ts';

/** The least time that a line stays up for, however quickly keys are pressed. */
const seconds = {notice: 15, calledOff: 4};

/** Shows what the host sends unasked, on whatever screen the player is. */
export function followHost({session, status, navigation}: Shell, terminal: TerminalControl): Cancel {
	const after = (time: number): number => session.clock.now() + time * 1000;
	let rungFor: number | undefined;
	const stopRinging = session.offer.subscribe(() => {
		const offer = session.offer.get();
		if (offer && !offer.hasAgreed && offer.id !== rungFor && session.player.get().settings.bell) {
			rungFor = offer.id;
			terminal.ringBell();
		}
	});
	const stopListening = session.listen((event) => {
		if (event.type === 'seated') {
			status.dropBulletins(({tone}) => tone !== 'accent');
			navigation.showGame();
		} else if (event.type === 'announcement') {
			status.post({text: `Notice: ${event.text}`, tone: 'accent', until: after(seconds.notice)});
		} else if (event.type === 'calledOff') {
			status.post({text: event.reason, tone: 'bad', until: after(seconds.calledOff)});
		} else if (event.type === 'caughtUp') {
			status.say('Caught up with the shots fired in another window');
		}
	});
	return (): void => {
		stopRinging();
		stopListening();
	};
}
