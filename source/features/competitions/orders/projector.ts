import {setTimeout as sleep} from 'node:timers/promises';
import {createElement} from 'react';
import {unlessAborted} from '../../../cli/io/abort.ts';
import {printLines} from '../../../cli/io/output.ts';
import {showScreen} from '../../../cli/io/show-screen.ts';
import type {AdminSide, Order} from '../../../cli/orders/order.ts';
import type {Caller} from '../../../cli/with-session.ts';
import {withSession} from '../../../cli/with-session.ts';
import {Observable} from '../../../common/observable.ts';
import type {Refusal} from '../../../engine/refusal.ts';
import {isRefusal} from '../../../engine/refusal.ts';
import type {ProjectorView} from '../protocol/projector.ts';
import type {Projector} from '../screens/projector/projector.tsx';
import {ProjectorScreen} from '../screens/projector/projector.tsx';
import {describeLeaving} from '../text/projector.ts';

/** In milliseconds. */
const refreshEvery = 1000;

type Line = Pick<AdminSide, 'sendAnother' | 'sendIfRunning'>;

/** Shows the projector until the admin leaves it. It asks the server for the view every second, and so outlasts a restart. */
export async function runProjector(first: ProjectorView, line: Line, caller: Caller): Promise<number> {
	const {name} = first;
	const view = new Observable(first);
	const problem = new Observable<string | undefined>(undefined);
	async function send(order: Order, give = line.sendAnother): Promise<Refusal | undefined> {
		const report = await give(order);
		if (!isRefusal(report) && report.projector) {
			view.set(report.projector);
		}

		return isRefusal(report) ? report : undefined;
	}

	const projector: Projector = {
		view,
		problem,
		start: (): Promise<Refusal | undefined> =>
			send({type: first.tournament ? 'tournament start' : 'lesson start', name}),
		end: (): Promise<Refusal | undefined> => send({type: 'event close', name}),
		lock: (lock): Promise<Refusal | undefined> => send({type: 'pin', name, lock}),
		makeNames: (madeUp): Promise<Refusal | undefined> => send({type: 'lesson names', name, madeUp}),
		remove: (player): Promise<Refusal | undefined> => send({type: 'lesson remove', name, player}),
		undo: (): Promise<Refusal | undefined> => send({type: 'lesson undo', name}),
		letBackIn: (player): Promise<Refusal | undefined> => send({type: 'lesson return', name, player}),
	};
	return withSession(caller, true, async (context) => {
		const {signal} = context.stdio;
		context.session.player.set({...context.session.player.get(), name: 'projector'});
		async function follow(): Promise<void> {
			while (await unlessAborted(sleep(refreshEvery, true), signal)) {
				problem.set((await send({type: 'projector', name}, line.sendIfRunning))?.refused);
			}
		}

		const shown = context.terminal
			? showScreen(context, context.terminal, {root: createElement(ProjectorScreen, {projector})})
			: 0;
		const code = await Promise.race([shown, follow().then(() => shown)]);
		printLines(context.stdio, describeLeaving(view.get()));
		return code;
	});
}
