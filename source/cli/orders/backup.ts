import path from 'node:path';
import {say} from '../../admin/report.ts';
import {count} from '../../engine/notation/notation.ts';
import {isRefusal, refuse} from '../../engine/refusal.ts';
import {diskCause} from '../../storage/files/errors.ts';
import {giveToOwner} from '../../storage/files/ownership.ts';
import {backUp} from '../../storage/server/backup.ts';
import {orderLogFile, recordOrder} from '../../storage/server/order-log.ts';
import {type ProgressBar, progressBar} from '../io/progress-bar.ts';
import {type Answer, order, pathArgument} from './order.ts';

function copyFolder(folder: string, copy: string, bar: ProgressBar): Answer {
	try {
		return say(
			`Copied ${count(backUp(folder, path.resolve(copy), bar.show), 'file')} to ${path.resolve(copy)}.`,
		);
	} catch (error) {
		bar.end();
		return refuse(`No backup could be made in ${copy}: ${diskCause(error)}`);
	}
}

/** The server has no part in a backup, so the command records the order itself. */
function makeBackup(folder: string, copy: string, now: number, bar: ProgressBar): Answer {
	const answer = copyFolder(folder, copy, bar);
	try {
		recordOrder(folder, {
			time: new Date(now).toISOString(),
			order: `backup ${path.resolve(copy)}`,
			refused: isRefusal(answer) ? answer.refused : undefined,
		});
		giveToOwner(folder, path.join(folder, orderLogFile));
		return answer;
	} catch (error) {
		return {...answer, warnings: [`The order could not be recorded: ${diskCause(error)}.`]};
	}
}

export const backup = order({
	name: 'backup',
	description: 'make an exact copy of the data folder, even while people play',
	job: 'The server',
	fields: {copy: pathArgument('<folder>')},
	give: ({print, folderProblem, folder, clock, stdio}, {copy}): Promise<number> =>
		print(folderProblem() ?? makeBackup(folder, copy, clock.now(), progressBar(stdio))),
});
