import type {Report, Row} from '../../../admin/report.ts';
import {inColumns} from '../../../common/columns.ts';
import {count} from '../../../engine/notation/notation.ts';
import {directoryOf} from '../../../storage/accounts/accounts-file.ts';
import {withNumberedNames} from '../../../storage/accounts/fixed-names.ts';
import {currentName} from '../../../storage/accounts/names.ts';
import type {Documents} from '../../../storage/files/documents.ts';
import type {AuthorizedKeys} from '../keys/key-list.ts';
import {readFingerprint} from '../store/fingerprints.ts';
import {numberedLabels, withLabels} from '../store/labels.ts';

export const screenfulOfFaults = 20;

const columns = ['change', 'name', 'was', 'fingerprint', 'problem'];

const problemRow = (problem: string): Row => ({change: 'problem', problem});

/** Says what a server would make of a keys file, and changes nothing. */
export function checkKeys(
	documents: Documents,
	{permits, problems: faults, isCutShort}: AuthorizedKeys,
): Report {
	if (isCutShort) {
		const lines = [...faults, 'The rest of the file was not checked. Put these right, and check it again.'];
		return {lines, table: {columns, rows: lines.map(problemRow)}};
	}

	const before = directoryOf(documents);
	const keys = [...permits.values()];
	const isStored = (account: string): boolean => documents.exists(`players/${account}`);
	const after = withNumberedNames(withLabels(before, keys, isStored));
	const problems = [...faults, ...numberedLabels(after)];
	const oldName = (account: string): string | undefined => currentName(documents, before.playerOf(account));
	const rows = keys.map(({id, fingerprint}) => {
		const account = before.accountOf(id);
		const player = after.playerOf(account);
		const name = after.labelOf(player) === undefined ? undefined : after.fixedNameOf(player);
		const formers = new Set(after.accountsOf(player).flatMap((other) => oldName(other) ?? []));
		const isParted = before
			.accountsOf(before.playerOf(account))
			.some((other) => after.playerOf(other) !== player);
		const [was = null] = [oldName(account)];
		const changes: [boolean, string][] = [
			[after.isBanned(account), 'banned'],
			[formers.size > 1, 'joined'],
			[was === null, 'added'],
			[isParted, 'parted'],
			[name !== undefined && name !== was, 'renamed'],
		];
		const change = changes.find(([applies]) => applies)?.[1] ?? 'admitted';
		return {
			change,
			name: name ?? (isParted ? null : was),
			was: formers.size > 1 ? [...formers].join(' + ') : was,
			fingerprint,
		};
	});
	const listed = new Set(keys.map(({id}) => before.accountOf(id)));
	const removed = before.list.labels
		.filter(({account, isListed}) => isListed && !listed.has(account))
		.map(({account}) => ({
			change: 'removed',
			name: oldName(account) ?? null,
			was: oldName(account) ?? null,
			fingerprint: readFingerprint(documents, account),
		}));
	const lines = inColumns(
		[...rows, ...removed].map(({change, name, was, fingerprint}) => [
			change,
			`${name ?? '(no label)'}${was !== null && was !== name ? `, was ${was}` : ''}`,
			fingerprint,
		]),
	);
	return {
		lines: [
			...lines,
			...problems,
			`${count(rows.filter(({change}) => change !== 'banned').length, 'key')} would be admitted. Nothing was changed.`,
		],
		table: {
			columns,
			rows: [...rows, ...removed, ...problems.map(problemRow)],
		},
	};
}
