import type {ReactElement} from 'react';
import {Screen, usePage} from '../../../../ui/components/screen.tsx';
import {useShell, useWatch} from '../../../../ui/context.ts';
import type {EntrySource} from '../../../../ui/menu/entry.ts';
import {Menu} from '../../../../ui/menu/menu.tsx';
import {shownName} from '../../../../ui/mode-names.ts';
import {describeStage, describeTournamentTerms} from '../../text/tournaments.ts';
import {tournamentHelpTopic} from './help.ts';
import {TournamentScreen} from './tournament.tsx';

function TournamentList(): ReactElement {
	const {session, navigation} = useShell();
	const page = usePage();
	const items = (useWatch(session.view('tournaments')) ?? []).map((summary) => ({
		label: summary.name,
		detail: `${describeStage(summary)}${summary.own?.state === 'playing' && summary.stage !== 'finished' ? ' · you are in' : ''} · ${describeTournamentTerms(summary, shownName)}`,
		onSelect: (): void => navigation.push(<TournamentScreen name={summary.name} />, {stays: true}),
	}));
	return (
		<Screen title="Tournaments" helpTopic={tournamentHelpTopic}>
			<Menu items={items} width={page.columns} limit={Math.min(items.length, page.rows - 5)} />
		</Screen>
	);
}

/** The menu's entry. It opens the only tournament at once, or else lists them. */
export const tournaments: EntrySource = ({session, navigation}) => {
	const [first, another] = session.view('tournaments').get() ?? [];
	const open = (): void =>
		navigation.push(another || !first ? <TournamentList /> : <TournamentScreen name={first.name} />, {
			stays: true,
		});
	return first ? [{label: 'Tournaments', state: `${describeStage(first)} · ${first.name}`, open}] : [];
};

/** For a command line that opens a tournament. The app knows by the key to come back to it after each game. */
export function tournamentScreen(name: string, passLine?: string): ReactElement {
	return <TournamentScreen key="stays" name={name} passLine={passLine} />;
}
