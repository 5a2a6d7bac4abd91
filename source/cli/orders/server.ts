import {notRunning} from '../../admin/context.ts';
import {say} from '../../admin/report.ts';
import {count} from '../../engine/notation/notation.ts';
import {isRefusal, type Refusal, refuse} from '../../engine/refusal.ts';
import {printable} from '../../engine/rules/setup.ts';
import {argument, optionWithDefault} from '../arguments/fields.ts';
import {anyText, wholeNumber} from '../arguments/value-types.ts';
import {callClaimant} from '../server/folder-claim.ts';
import {retry} from '../server/retry.ts';
import {adminSecret} from '../server/secrets.ts';
import {backup} from './backup.ts';
import {type Answer, type OrderDefinition, order} from './order.ts';
import type {OrdersPart} from './orders-part.ts';
import {who} from './who.ts';

/** In characters: a line that is said to the players, or put on the menu. */
const longestLine = 200;
/** In seconds: how long before a stop the players can be warned. */
const longestWarning = 3600;

/** The players are reminded so many seconds before a stop. */
const reminders = [300, 60, 10];

function parseLine(text: string): string | Refusal {
	const line = printable(text.replace(/\s/g, ' '));
	return line.length > longestLine ? refuse(`A line may be at most ${longestLine} characters long`) : line;
}

function describeWait(seconds: number): string {
	return seconds % 60 === 0 ? count(seconds / 60, 'minute') : count(seconds, 'second');
}

async function untilStopped(folder: string): Promise<void> {
	const secret = adminSecret(folder);
	await retry(async () => {
		const socket = typeof secret === 'string' ? await callClaimant(folder, secret) : undefined;
		socket?.destroy();
		return socket ? undefined : 'stopped';
	});
}

const lineArgument = argument('<text...>', '', anyText);

const job = 'The server';

const orders: readonly OrderDefinition[] = [
	who,

	order({
		name: 'say',
		description: 'tell everybody who is on',
		job,
		fields: {text: lineArgument},
		async run({host, server}, {text}): Promise<Answer> {
			const line = parseLine(text);
			if (isRefusal(line)) {
				return line;
			}

			if (line === '' || !server) {
				return refuse(line ? `${notRunning}, so nobody would hear` : 'There is nothing to say');
			}

			host.players.announce(line);
			return say(`Told ${count(host.players.size, 'player')}.`);
		},
	}),

	order({
		name: 'motd',
		description: 'set a line for the menu; "" takes it away',
		job,
		fields: {text: lineArgument},
		mayPrecedeStart: true,
		async run({host, storage}, {text}): Promise<Answer> {
			const line = parseLine(text);
			if (isRefusal(line)) {
				return line;
			}

			await storage.admin.setMotd(line);
			host.showMotd(line || undefined);
			return say(line ? `The menu says: ${line}` : 'The menu has no line of yours.');
		},
	}),

	backup,

	order({
		name: 'stop',
		description: 'warn the players, start no new duel, and stop',
		job,
		fields: {
			// An upgrade sends this order to the server of the release before, so its fields must stay as they are.
			seconds: optionWithDefault('--in <number>', 'seconds from now', wholeNumber(0, longestWarning), 0),
		},
		async give({send, print, folder}, {seconds}): Promise<number> {
			const answer = await send();
			if (seconds === 0 && !isRefusal(answer)) {
				await untilStopped(folder);
			}

			return print(answer);
		},
		// A server that is stopping closes its storage, so the order is recorded first.
		afterRecording({stop}, {seconds}): void {
			if (seconds === 0) {
				stop();
			}
		},
		async run(context, {seconds}): Promise<Answer> {
			const {resources, players, services} = context.host;
			if (!context.server) {
				return say(`${notRunning}.`);
			}

			const warn = (left: number): void =>
				players.announce(
					`The server stops in ${describeWait(left)}. Games can be resumed later, but a guest's only in the same browser.`,
				);
			for (const cancel of context.countdown.splice(0)) {
				cancel();
			}

			for (const service of services) {
				service.prepareToStop?.();
			}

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
	}),
];

const part: OrdersPart = {orders};
export default part;
