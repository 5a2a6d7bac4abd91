import type {Named} from '../../../admin/find-player.ts';
import {argument, option} from '../../../cli/arguments/fields.ts';
import {asJson} from '../../../cli/arguments/options.ts';
import {filePath, oneOf} from '../../../cli/arguments/value-types.ts';
import {readTextFile} from '../../../cli/io/read-text-file.ts';
import {
	type AdminSide,
	type Answer,
	notSent,
	notTyped,
	type OrderDefinition,
	order,
	pathArgument,
	playerOrder,
} from '../../../cli/orders/order.ts';
import {text} from '../../../common/schemas.ts';
import type {Refusal} from '../../../engine/refusal.ts';
import {isRefusal, refuse} from '../../../engine/refusal.ts';
import {storageCause} from '../../../host/resources.ts';
import type {Holder} from '../../../storage/accounts/directory.ts';
import {Documents} from '../../../storage/files/documents.ts';
import {diskCause} from '../../../storage/files/errors.ts';
import type {ServerStorage} from '../../../storage/storage.ts';
import {loginsOf} from '../host/service.ts';
import {largestKeysFile} from '../keys/authorized-keys.ts';
import type {ListedKey} from '../keys/key-list.ts';
import {parseAuthorizedKeys} from '../keys/key-list.ts';
import {checkKeys, screenfulOfFaults} from './check-keys.ts';

const largestKeyFile = 16 * 1024;

function parseKeyFile(content: string): ListedKey | Refusal {
	const {permits, problems} = parseAuthorizedKeys(content);
	const [key, another] = permits.values();
	if (key && !another) {
		return key;
	}

	const why = problems[0]?.replace(/^.*?: /, '') ?? 'it is empty';
	return refuse(another ? 'That file holds several keys; give one' : `That file will not do: ${why}`);
}

const isFingerprint = (typed: string): boolean => /^SHA256:\S+$/i.test(typed);

/** For the log. The text itself is never logged, since it may be a private key given by mistake. */
function describeKey(content: string): string {
	const key = isFingerprint(content) ? {fingerprint: content} : parseKeyFile(content);
	return isRefusal(key) ? '' : key.fingerprint;
}

/** Why the player of a key may not be joined to another. */
async function linkProblem(
	storage: ServerStorage,
	player: Named,
	holder: Holder,
): Promise<Refusal | undefined> {
	const [owner] = await storage.names.namesOf([holder.player]);
	if (holder.isBanned) {
		return refuse(
			`That key is banned, as ${owner}'s, and would bring its ban to ${player.name}; unban ${owner} first`,
		);
	}

	return (await storage.accounts.labels()).has(holder.player)
		? refuse(`That key is ${owner}'s, whom the authorized keys name; change its label there`)
		: undefined;
}

async function checkKeysFile(folder: string, file: string): Promise<Answer> {
	const content = await readTextFile(file, largestKeysFile);
	try {
		return isRefusal(content)
			? content
			: checkKeys(new Documents(folder, () => {}), parseAuthorizedKeys(content, screenfulOfFaults));
	} catch (error) {
		return refuse(`In ${folder}, ${diskCause(error)}`);
	}
}

/** A public key's text, or its fingerprint. */
const keyText = notTyped(() => text(largestKeyFile), describeKey);

async function sendKeyFile({send, print}: AdminSide<{key: typeof keyText}>, file: string): Promise<number> {
	const key = await readTextFile(file, largestKeyFile);
	return print(isRefusal(key) ? key : await send({key}));
}

const job = 'Keys and passes';

export const keyOrders: readonly OrderDefinition[] = [
	playerOrder({
		name: 'keys',
		description: "list the fingerprints of a player's keys",
		job,
		fields: {json: asJson},
		async run({host, storage}, player): Promise<Answer> {
			const rows = (await storage.accounts.keysOf(player.id)).map(({id, fingerprint}) => {
				const listed = loginsOf(host).keys.file?.find(id);
				return {
					fingerprint: listed?.fingerprint ?? fingerprint,
					listed: loginsOf(host).keys.file ? listed !== undefined : null,
				};
			});
			const lines = rows.map(
				({fingerprint, listed}) =>
					`${fingerprint}${listed === false ? '  (not in the authorized keys)' : ''}`,
			);
			return {
				lines: rows.length > 0 ? lines : [`${player.name} has no key.`],
				table: {columns: ['fingerprint', 'listed'], rows},
			};
		},
	}),

	playerOrder({
		name: 'link',
		description: 'give a player another public key, with any games that it has played',
		job,
		fields: {file: pathArgument('<keyfile>'), key: keyText},
		give: (side, {file}): Promise<number> => sendKeyFile(side, file),
		async run(context, player, given): Promise<Answer> {
			const {host, storage} = context;
			const key = parseKeyFile(given.key);
			if (isRefusal(key)) {
				return key;
			}

			const [holder] = await storage.directory.holdersOfKeys([key.id]);
			const other = holder?.player === player.id ? undefined : holder;
			const problem = other && (await linkProblem(storage, player, other));
			if (problem) {
				return problem;
			}

			const formerName = other && (await storage.names.all()).get(other.player);
			const warnings = await host.directory.change(() => storage.accounts.link(key.id, player.id));
			await storage.accounts.keepFingerprint(key.id, key.fingerprint).catch(storageCause);
			return {
				warnings,
				lines: [
					`The key ${key.fingerprint} plays as ${player.name}.`,
					...(formerName === undefined
						? []
						: [`It has played as ${formerName}, whose games are now ${player.name}'s.`]),
					...(!loginsOf(host).keys.admits(key.id)
						? ['To let it in, add this line to the authorized keys:', key.text]
						: []),
				],
			};
		},
	}),

	playerOrder({
		name: 'unlink',
		description: 'take a key away from a player',
		job,
		fields: {
			source: notSent(argument('<key>', 'its file, or its fingerprint', filePath)),
			key: keyText,
			games: option(
				'--games <stay|go>',
				'whether the games that it played stay with the player (default: go, if it had games before it was linked)',
				oneOf('choice', ['stay', 'go']),
			),
		},
		give: async (side, {source}): Promise<number> =>
			/^SHA256:/i.test(source) ? side.print(await side.send({key: source})) : sendKeyFile(side, source),
		async run({host, storage}, player, given): Promise<Answer> {
			const file = isFingerprint(given.key) ? undefined : parseKeyFile(given.key);
			if (isRefusal(file)) {
				return file;
			}

			// As much of a fingerprint as is known for every key.
			const start = (fingerprint: string): string => fingerprint.slice('SHA256:'.length).slice(0, 20);
			const key = (await storage.accounts.keysOf(player.id)).find(({id, fingerprint}) =>
				file ? id === file.id : start(fingerprint) === start(given.key),
			);
			if (!key) {
				return refuse(`That is not a key of ${player.name}'s; "admin keys" lists theirs`);
			}

			if (await storage.accounts.isLabelled(key.id)) {
				return refuse(`The authorized keys give that key to ${player.name}; take its line out there first`);
			}

			const [before] = await storage.directory.holdersOfKeys([key.id]);
			const passesBefore = await storage.passes.countPasses();
			const warnings = await host.directory.change(() => storage.accounts.unlink(key.id, given.games));
			const [after] = await storage.directory.holdersOfKeys([key.id]);
			const name = after && (await storage.names.all()).get(after.player);
			const hasLostPass = (await storage.passes.countPasses()) < passesBefore;
			return {
				warnings,
				lines: [
					`The key ${file?.fingerprint ?? key.fingerprint} no longer plays as ${player.name}.`,
					...(name === undefined ? [] : [`It plays as ${name} again.`]),
					before?.account === after?.account
						? 'The games that it played go with it.'
						: `The games that it played stay with ${player.name}.`,
					...(hasLostPass ? ['The pass that it asked for no longer works; "admin pass" gives another.'] : []),
				],
			};
		},
	}),

	order({
		name: 'check-keys',
		description: 'say what the server would make of an authorized keys file',
		job,
		fields: {file: pathArgument('<file>'), json: asJson},
		give: async ({print, folder}, {file}): Promise<number> => print(await checkKeysFile(folder, file)),
	}),
];
