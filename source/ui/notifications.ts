import type {Cancel} from '../common/clock.ts';
import type {TerminalControl} from '../terminal/control.ts';
import type {Shell} from './context.ts';

/** The least time that a line stays up for, however quickly keys are pressed. */
const seconds = {notice: 15, calledOff: 4};

/** Shows the host's notifications, on whatever screen the player is. */
export function followHost({session, status, navigation}: Shell, terminal: TerminalControl): Cancel {
	const after = (time: number): number => session.clock.elapsed() + time * 1000;
	let rungFor: number | undefined;
	const stopRinging = session.offer.subscribe(() => {
		const offer = session.offer.get();
		if (offer && !offer.hasAgreed && offer.id !== rungFor && session.player.get().settings.bell) {
			rungFor = offer.id;
			terminal.ringBell();
		}
	});
	const stopListening = session.listen((notification) => {
		if (notification.type === 'seated') {
			status.dropBulletins(({tone}) => tone !== 'accent');
			navigation.showGame();
		} else if (notification.type === 'announcement') {
			status.post({
				text: `From the admin: ${notification.text}`,
				tone: 'accent',
				until: after(seconds.notice),
			});
		} else if (notification.type === 'tournament') {
			status.post({text: `Tournament ${notification.text}`, tone: 'good', until: after(seconds.calledOff)});
		} else if (notification.type === 'chatTakenBack') {
			status.dropBulletins(({text}) => notification.names.some((name) => text.startsWith(`• ${name}: `)));
		} else if (notification.type === 'calledOff') {
			status.post({text: notification.reason, tone: 'bad', until: after(seconds.calledOff)});
		} else if (notification.type === 'caughtUp') {
			status.say('Caught up with the shots fired in another window');
		}
	});
	return (): void => {
		stopRinging();
		stopListening();
	};
}
