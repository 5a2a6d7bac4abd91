import {type Refusal, refuse} from '../../../engine/refusal.ts';
import type {HostParts} from '../../../host/context.ts';
import type {ServerStorage} from '../../../storage/storage.ts';
import type {Door, DoorSource} from '../../accounts/feature.ts';
import type {Competition} from './competition.ts';
import type {Competitions} from './competitions.ts';
import {madeUpNames} from './nicknames.ts';

/** Each PIN is a door into its competition, and so is each code that lets a pupil back in. */
export class PinDoors implements DoorSource {
	readonly #host: HostParts<ServerStorage>;
	readonly #competitions: Competitions;

	constructor(host: HostParts<ServerStorage>, competitions: Competitions) {
		this.#host = host;
		this.#competitions = competitions;
	}

	async find(code: string): Promise<Door | undefined> {
		const {pins} = this.#competitions;
		const all = await this.#competitions.all();
		const returnCode = pins.returnCodes.find(({digits}) => digits === code);
		const competition = all.find((other) =>
			returnCode ? other.id === returnCode.competition : other.isOpen && pins.of(other)?.digits === code,
		);
		if (!competition) {
			return undefined;
		}

		const door = this.#doorInto(competition);
		return returnCode
			? {
					...door,
					claimAccount: (): string | undefined =>
						pins.dropReturnCode(returnCode.player) ? returnCode.player : undefined,
				}
			: door;
	}

	/** A locked one counts, so that a latecomer is told of the lock, and a pupil can come back. */
	async isAnyOpen(): Promise<boolean> {
		const {pins} = this.#competitions;
		const all = await this.#competitions.all();
		return (
			pins.returnCodes.length > 0 || all.some((competition) => competition.isOpen && pins.of(competition))
		);
	}

	async thatMade(player: string): Promise<Door | undefined> {
		const {pins} = this.#competitions;
		const room = (await this.#rooms()).find(
			(competition) => pins.isIn(competition, player) && pins.memberOf(competition, player)?.isNew,
		);
		return room && this.#doorInto(room);
	}

	/** The lesson that a player is in, or else the only one that would take them. A duel on the clock comes first. */
	async awaiting(player: string): Promise<Door | undefined> {
		const {pins} = this.#competitions;
		if (this.#host.rooms.liveSeatOf({id: player})) {
			return undefined;
		}

		const lessons = (await this.#rooms()).filter(
			(room) => room.type === 'event' && pins.isShownTo(room, player),
		);
		const refusals = await Promise.all(lessons.map((lesson) => pins.whyNot(lesson, player)));
		const [only, another] = lessons.filter((_, index) => !refusals[index]);
		const lesson = lessons.find((other) => pins.isIn(other, player)) ?? (another ? undefined : only);
		return lesson && this.#doorInto(lesson);
	}

	removedAs(name: string): string[] {
		return this.#competitions.pins.removedAs(name);
	}

	async #rooms(): Promise<Competition[]> {
		return (await this.#competitions.all()).filter(({isInRoom}) => isInRoom);
	}

	#doorInto(competition: Competition): Door {
		const {pins} = this.#competitions;
		return {
			name: competition.name,
			madeUpNames: pins.of(competition)?.makesNames ? madeUpNames(this.#host.resources.random) : undefined,
			whyNot: (player): Promise<Refusal | undefined> => pins.whyNot(competition, player),
			whyNotName: async (name): Promise<Refusal | undefined> =>
				(await pins.isFitName(competition, name)) ? undefined : refuse('Choose another nickname'),
			async enter(player, isNew): Promise<Refusal | undefined> {
				if (isNew) {
					await pins.changeMember(competition, {player, isNew});
				}

				return pins.admit(competition, player);
			},
			leadIn: async (context, newPass): Promise<number> =>
				(await import('../commands/lead-in.ts')).leadIn(competition, context, newPass),
		};
	}
}
