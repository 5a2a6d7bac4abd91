import {text, whole} from '../../common/schemas.ts';
import {count} from '../../engine/notation/notation.ts';
import {isRefusal, type Refusal, refuse} from '../../engine/refusal.ts';
import {printable} from '../../engine/rules/setup.ts';
import {notRunning, order} from '../context.ts';
import {longestLine, longestWarning} from '../limits.ts';
import {say} from '../report.ts';

/** The players are reminded so many seconds before a stop. */
const reminders = [300, 60, 10];

function parseLine(text: string): string | Refusal {
	const line = printable(text.replace(/\s/g, ' '));
	return line.length > longestLine ? refuse(`A line may be at most ${longestLine} characters long`) : line;
}

function describeWait(seconds: number): string {
	return seconds % 60 === 0 ? count(seconds / 60, 'minute') : count(seconds, 'second');
}

export const serverOrders = {
	say: order(
		() => ({text: text()}),
		async ({host, accounts}, {text}) => {
			const line = parseLine(text);
			if (isRefusal(line) || line === '' || !accounts.server) {
				return isRefusal(line)
					? line
					: refuse(line ? `${notRunning}, so nobody would hear` : 'There is nothing to say');
			}

			host.offers.lobby?.tellAll(line);
			return say(`Told ${count(host.players.size, 'player')}.`);
		},
	),

	motd: order(
		() => ({text: text()}),
		async ({host, accounts}, {text}) => {
			const line = parseLine(text);
			if (isRefusal(line)) {
				return line;
			}

			host.serverSetup.show(await accounts.storage('changeServerSetup', {motd: line || undefined}));
			return say(line ? `The menu says: ${line}` : 'The menu has no line of yours.');
		},
	),

	stop: order(
		() => ({seconds: whole(0, longestWarning)}),
		async (context, {seconds}) => {
			const {
				resources,
				offers: {lobby},
			} = context.host;
			if (!context.accounts.server) {
				return say(`${notRunning}.`);
			}

			const warn = (left: number): void =>
				lobby?.tellAll(
					`The server stops in ${describeWait(left)}. Players with a key or a pass can resume later.`,
				);
			for (const cancel of context.countdown.splice(0)) {
				cancel();
			}

			lobby?.stopNewDuels();
			if (seconds === 0) {
				return say('The server has stopped.');
			}

			warn(seconds);
			context.countdown.push(
				...reminders
					.filter((left) => left < seconds)
					.map((left) => resources.clock.after((seconds - left) * 1000, () => warn(left))),
				resources.clock.after(seconds * 1000, context.stop),
			);
			return say(`The server stops in ${describeWait(seconds)}, and no new duel will begin.`);
		},
	),
};
