import {type CommandsPart, command} from '../../cli/command.ts';
import {openLines} from '../../cli/io/open-lines.ts';
import {fail} from '../../cli/io/output.ts';
import {showScreen} from '../../cli/io/show-screen.ts';

const train = command({
	name: 'train',
	description: 'practise on your own mistakes, and on positions with a best answer',
	where: 'anywhere',
	fields: {},
	showsScreen: (): boolean => true,
	async run(context): Promise<number> {
		const {session, stdio, terminal} = context;
		if (terminal) {
			const {default: TrainScreen} = await import('./screens/training.tsx');
			const {createElement} = await import('react');
			return showScreen(context, terminal, {above: createElement(TrainScreen)});
		}

		const {trainPlain} = await import('./plain.ts');
		const refusal = await trainPlain(await openLines(context), session);
		return refusal ? fail(stdio, refusal) : 0;
	},
});

const commands: CommandsPart = [train];
export default commands;
