import type {ReactElement} from 'react';
import {Panel} from '../components/panel.tsx';
import {Screen, usePage} from '../components/screen.tsx';
import {entriesOf, itemOf} from './entries.tsx';
import type {EntrySource} from './entry.ts';
import {Menu} from './menu.tsx';
import {useMenuContext, useOverview} from './use-menu-context.ts';

/** The entries of a section of the main menu that has several. */
export function Section({title, features}: {title: string; features: readonly EntrySource[]}): ReactElement {
	const {columns} = usePage();
	const entries = entriesOf(features, useMenuContext(useOverview()));
	return (
		<Screen title={title}>
			<Panel title={title} width={columns}>
				<Menu items={entries.map(itemOf)} width={columns - 4} />
			</Panel>
		</Screen>
	);
}
