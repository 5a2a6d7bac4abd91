import {tournamentHelp, tournamentHelpTopic} from '../../../ui/screens/tournaments/help.ts';
import type {ScreensPart} from '../../../ui/screens-part.ts';

export default {
	menuViews: ['tournaments'],
	help: {[tournamentHelpTopic]: tournamentHelp},
} satisfies ScreensPart;
