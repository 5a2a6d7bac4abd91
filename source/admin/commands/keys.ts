import * as z from 'zod/mini';
import {text} from '../../common/schemas.ts';
import type {Refusal} from '../../engine/refusal.ts';
import {isRefusal, refuse} from '../../engine/refusal.ts';
import {storageCause} from '../../host/resources.ts';
import type {ListedKey} from '../../server/accounts/key-list.ts';
import {parseAuthorizedKeys} from '../../server/accounts/key-list.ts';
import type {Holder} from '../../storage/accounts/directory.ts';
import type {Storage} from '../../storage/storage.ts';
import type {Named} from '../accounts/find-player.ts';
import {playerOrder} from '../accounts/find-player.ts';
import {noFields} from '../context.ts';

const keyText = (): z.ZodMiniString => text(16_384);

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
export function describeKey(content: string): string {
	const key = isFingerprint(content) ? {fingerprint: content} : parseKeyFile(content);
	return isRefusal(key) ? '' : key.fingerprint;
}

/** Why the player of a key may not be joined to another. */
async function linkProblem(storage: Storage, player: Named, holder: Holder): Promise<Refusal | undefined> {
	const [owner] = await storage('namesOf', [holder.player]);
	if (holder.isBanned) {
		return refuse(
			`That key is banned, as ${owner}'s, and would bring its ban to ${player.name}; unban ${owner} first`,
		);
	}

	return (await storage('labels')).has(holder.player)
		? refuse(`That key is ${owner}'s, whom the authorized keys name; change its label there`)
		: undefined;
}

export const keyOrders = {
	keys: playerOrder(noFields, async ({accounts, authorizedKeys}, player) => {
		const rows = (await accounts.storage('keysOf', player.id)).map(({id, fingerprint}) => {
			const listed = authorizedKeys?.find(id);
			return {
				fingerprint: listed?.fingerprint ?? fingerprint,
				listed: authorizedKeys ? listed !== undefined : null,
			};
		});
		const lines = rows.map(
			({fingerprint, listed}) => `${fingerprint}${listed === false ? '  (not in the authorized keys)' : ''}`,
		);
		return {
			lines: rows.length > 0 ? lines : [`${player.name} has no key.`],
			table: {columns: ['fingerprint', 'listed'], rows},
		};
	}),

	link: playerOrder(
		() => ({key: keyText()}),
		async (context, player, given) => {
			const {accounts, authorizedKeys} = context;
			const key = parseKeyFile(given.key);
			if (isRefusal(key)) {
				return key;
			}

			const [holder] = await accounts.storage('holdersOfKeys', [key.id]);
			const other = holder?.player === player.id ? undefined : holder;
			const problem = other && (await linkProblem(accounts.storage, player, other));
			if (problem) {
				return problem;
			}

			const formerName = other && (await accounts.storage('names')).get(other.player);
			const warnings = await accounts.change((storage) => storage('link', key.id, player.id));
			await accounts.storage('keepFingerprint', key.id, key.fingerprint).catch(storageCause);
			return {
				warnings,
				lines: [
					`The key ${key.fingerprint} plays as ${player.name}.`,
					...(formerName === undefined
						? []
						: [`It has played as ${formerName}, whose games are now ${player.name}'s.`]),
					...(authorizedKeys && !authorizedKeys.find(key.id)
						? ['To let it in, add this line to the authorized keys:', key.text]
						: []),
				],
			};
		},
	),

	unlink: playerOrder(
		() => ({key: keyText(), games: z.optional(z.enum(['stay', 'go']))}),
		async ({accounts}, player, given) => {
			const {storage} = accounts;
			const file = isFingerprint(given.key) ? undefined : parseKeyFile(given.key);
			if (isRefusal(file)) {
				return file;
			}

			// As much of a fingerprint as is known for every key.
			const start = (fingerprint: string): string => fingerprint.slice('SHA256:'.length).slice(0, 20);
			const key = (await storage('keysOf', player.id)).find(({id, fingerprint}) =>
				file ? id === file.id : start(fingerprint) === start(given.key),
			);
			if (!key) {
				return refuse(`That is not a key of ${player.name}'s; "admin keys" lists theirs`);
			}

			if (await storage('isLabelled', key.id)) {
				return refuse(`The authorized keys give that key to ${player.name}; take its line out there first`);
			}

			const [before] = await storage('holdersOfKeys', [key.id]);
			const passesBefore = await storage('countPasses');
			const warnings = await accounts.change(() => storage('unlink', key.id, given.games));
			const [after] = await storage('holdersOfKeys', [key.id]);
			const name = after && (await storage('names')).get(after.player);
			const hasLostPass = (await storage('countPasses')) < passesBefore;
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
	),
};
