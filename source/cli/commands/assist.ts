import {Assistant} from '../../client/assistant.ts';
import {isRefusal} from '../../engine/refusal.ts';
import type {Level} from '../../engine/rules/levels.ts';
import type {Rules} from '../../engine/rules/rules.ts';
import {assistPlain} from '../../plain/analysis/assist.ts';
import type {LocalPlace} from '../command.ts';
import {openLineIo} from '../io/open-line-io.ts';
import {fail} from '../io/output.ts';
import {showScreen} from '../io/show-screen.ts';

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
			return showScreen(opened, opened.terminal, {assistant});
		}

		await assistPlain(openLineIo(opened.stdio), assistant);
		return 0;
	});
}
