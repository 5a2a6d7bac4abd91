import type {LocalPlace} from '../../../cli/command.ts';
import {openLineIo} from '../../../cli/io/open-line-io.ts';
import {fail} from '../../../cli/io/output.ts';
import {showScreen} from '../../../cli/io/show-screen.ts';
import {isRefusal} from '../../../engine/refusal.ts';
import type {Level} from '../../../engine/rules/levels.ts';
import type {Rules} from '../../../engine/rules/rules.ts';
import {Assistant} from '../assistant.ts';
import {assistPlain} from '../plain.ts';

export async function runAssist(place: LocalPlace, rules: Rules, level: Level): Promise<number> {
	const solver = (await place.openPool(1)).solver();
	return place.withSession(true, async (opened) => {
		const {signal} = opened.stdio;
		const dealt = await solver.ask('deal', {rules, seed: ''}, {signal});
		if (isRefusal(dealt)) {
			return fail(opened.stdio, dealt);
		}

		const assistant = await Assistant.start({rules, level, solver, random: place.random, signal});
		if (opened.terminal) {
			const {Assist} = await import('../screens/assist.tsx');
			const {createElement} = await import('react');
			return showScreen(opened, opened.terminal, {root: createElement(Assist, {assistant})});
		}

		await assistPlain(openLineIo(opened.stdio), assistant);
		return 0;
	});
}
