import {assistPlain} from '../../plain/assist.ts';
import {Assistant} from '../../play/assistant.ts';
import {openLines} from '../open-lines.ts';
import type {AssistRequest} from '../request.ts';
import {show} from '../show.ts';
import {type VisitOptions, visit} from '../visit.ts';

export function runAssist(
	{rules, level, plain}: AssistRequest,
	options: Omit<VisitOptions, 'wantsScreen'>,
): Promise<number> {
	const {solver, random} = options.services;
	return visit({...options, wantsScreen: !plain}, async (opened) => {
		const assistant = await Assistant.start({rules, level, solver, random});
		if (opened.terminal) {
			return show(opened, opened.terminal, {assistant});
		}

		await assistPlain(openLines(opened.stdio), assistant);
		return 0;
	});
}
