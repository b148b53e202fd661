export type WordClass = "noun" | "verb" | "property" | "prefix" | "infix" | "not" | "and" | "letter";

export interface Word {
  /** The internal name, as in `text_<name>`. */
  readonly name: string;
  /** The name on the pause screen. */
  readonly shown: string;
  readonly class: WordClass;
}

/** The names in a list that spaces divide, as a union type. */
type NamesIn<List extends string> = List extends `${infer First} ${infer Rest}` ? First | NamesIn<Rest> : List;

function names(list: string): string[] {
  return list.trim().split(/\s+/);
}

/** The nouns that the game ships objects for, with the three that only official levels add. */
export const STANDARD_NOUNS: ReadonlySet<string> = new Set(
  names(`
  algae anni arrow baba badbad banana bat bed bee belt bird blob boat boba bog bolt book bottle box brick bubble
  bucket bug burger cake car cart cash cat circle cliff clock cloud cog crab crystal cup cursor dog donut door dot
  drink drum dust ear egg eye fence fire fish flag flower fofo foliage foot fort frog fruit fungi fungus gate gem
  ghost grass guitar hand hedge hihat house husk husks ice image it jelly jiji keke key knight ladder lamp lava
  leaf lever lift lily line lizard lock love me mirror monitor monster moon nose orb pants pawn piano pillar pipe
  pixel pizza plane planet plank potato pumpkin reed ring road robot rock rocket rose rubble sax seed shell shirt
  shovel sign skull spike sprout square star statue stick stump sun sword teeth tile tower track train tree trees
  triangle trumpet turnip turtle ufo vase vine violet wall water what wind worm`),
);

/** The nouns that version 480 adds. */
export const NOUNS_OF_480: readonly string[] = names(
  "arm bean bomb bone brain bunny cactus chair cheese chili fox hotdog no palm paper scissors snail table yes",
);

const COLOUR_NAMES = "red orange yellow lime green cyan blue purple pink rosy black grey silver white brown";
const MOOD_NAMES = "best sad wonder party pet happy angry";

const NAMES_BY_CLASS = {
  noun: ["text empty level all group group2 group3"],
  verb: ["is has make eat fear follow mimic play write become"],
  prefix: ["lonely idle powered often seldom powered2 powered3"],
  infix: ["on near nextto facing seeing without above below besideleft besideright feeling facedby"],
  not: ["not"],
  and: ["and"],
  letter: ["a b c d e f g h i j k l m n o p q r s t u v w x y z", "0 1 2 3 4 5 6 7 8 9 sharp flat ab ba"],
  property: [
    "you you2 move auto chill nudgeright nudgeup nudgeleft nudgedown shift fall fallright fallup fallleft tele back",
    "select stop push pull swap still lockedright lockedup lockedleft lockeddown reverse phantom sleep",
    "right up left down turn deturn",
    "win end done bonus defeat sink hot melt open shut weak boom safe float more revert word broken power hide",
    MOOD_NAMES,
    COLOUR_NAMES,
    "hold power2 power3",
  ],
} as const satisfies Record<WordClass, readonly string[]>;

type WordOf<Class extends WordClass> = NamesIn<(typeof NAMES_BY_CLASS)[Class][number]>;

export type Verb = WordOf<"verb">;
export type Prefix = WordOf<"prefix">;
export type Infix = WordOf<"infix">;
export type Property = WordOf<"property">;

/** What a rule can give its subject: a property, or a verb. */
export type Ability = Property | Verb;

export const COLOURS = names(COLOUR_NAMES) as readonly Property[];

type Inert = NamesIn<typeof MOOD_NAMES | typeof COLOUR_NAMES>;

/** The properties that change only how an object is drawn. */
export const INERT = [...names(MOOD_NAMES), ...COLOURS] as readonly Inert[];

export function isInert(word: string): word is Inert {
  return INERT.includes(word as Inert);
}

const NEW_IN_480: readonly WordOf<WordClass>[] = [
  "write",
  "become",
  "powered2",
  "powered3",
  "facedby",
  "hold",
  "power2",
  "power3",
  "happy",
  "angry",
];

const SHOWN_NAMES: Record<string, string> = { turn: "turn right", deturn: "turn left", nextto: "next to" };

function shownName(name: string): string {
  return SHOWN_NAMES[name] ?? name.replace(/^(fall|nudge|locked|beside)(.+)/, "$1 ($2)");
}

/** Every word of any version that is not a plain noun, by internal name. */
export const EVERY_WORD: ReadonlyMap<string, Word> = new Map(
  Object.entries(NAMES_BY_CLASS).flatMap(([wordClass, lists]) =>
    lists.flatMap(names).map((name) => [name, { name, shown: shownName(name), class: wordClass as WordClass }]),
  ),
);

/** Those of version 448. */
export const WORDS: ReadonlyMap<string, Word> = new Map(
  [...EVERY_WORD].filter(([name]) => !NEW_IN_480.some((word) => word === name)),
);

export function isProperty(word: string): word is Property {
  return EVERY_WORD.get(word)?.class === "property";
}
