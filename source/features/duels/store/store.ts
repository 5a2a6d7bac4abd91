import {policyOf} from '../../../engine/game/kinds.ts';
import type {GameRecord} from '../../../engine/game/record.ts';
import {replay} from '../../../engine/game/replay.ts';
import type {Outcome} from '../../../scoring/scores.ts';
import {readOpen} from '../../../storage/games/game-files.ts';
import {
	accountsIn,
	correspondenceOwner,
	parseCorrespondenceName,
	serverOwner,
} from '../../../storage/games/game-paths.ts';
import type {DataFolder, StorePart} from '../../../storage/store-part.ts';
import {isNewsTo} from '../inbox.ts';
import {pointsFor, ratedResultOf} from '../ratings.ts';
import {CorrespondenceFiles} from './correspondence-files.ts';
import {DuelStore} from './duel-store.ts';
import {addToInbox} from './inbox.ts';
import {eraseFromLadder, ladder, readLadder} from './ladder.ts';
import {MuteStore} from './mutes.ts';
import {RatingStore} from './rating-store.ts';

declare module '../../../storage/storage.ts' {
	interface ServerStores {
		duels: DuelStore;
		ratings: RatingStore;
		mutes: MuteStore;
	}
}

function outcomeOf(folder: DataFolder, record: GameRecord): Outcome | undefined {
	return ratedResultOf(record) && {points: pointsFor(readLadder(folder), record.id)};
}

function tellBothPlayers(folder: DataFolder, record: GameRecord): void {
	const {policy, ending} = replay(record);
	if (!policy.isShared) {
		return;
	}

	const points = outcomeOf(folder, record)?.points;
	for (const [side, account] of accountsIn(record).entries()) {
		const isKept = policy.correspondence && true;
		const isSeen = (ending && !isNewsTo(side === 0 ? 0 : 1, ending)) || undefined;
		addToInbox(folder.documents, account, {game: record.id, points, isKept, isSeen});
	}
}

export default {
	stores: {duels: DuelStore, ratings: RatingStore, mutes: MuteStore},
	derived: [ladder],
	afterSave(folder, record): void {
		if (policyOf(record.kind).correspondence) {
			folder.shared(CorrespondenceFiles).noteSaved(record);
		}
	},
	outcomeOf,
	openGamesOf: (folder, player): GameRecord[] =>
		folder
			.shared(DuelStore)
			.correspondence(player, false)
			.map(({record}) => record),
	erase: eraseFromLadder,
	afterScoring: tellBothPlayers,
	isTakingPart({documents}, account): boolean {
		return [
			...readOpen(documents, serverOwner).flatMap(accountsIn),
			...documents.list(correspondenceOwner).flatMap((name) => parseCorrespondenceName(name).accounts),
		].includes(account);
	},
} satisfies StorePart;
