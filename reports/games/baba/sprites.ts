/** Our own pictures of the nouns, on a tile of 40 by 40. None is the game's art. */

export interface Sprite {
  colour: string;
  /** SVG paths: filled and stroked in the colour, then filled and stroked in the board's dark. */
  body: string;
  limbs?: string;
  holes?: string;
  marks?: string;
  /** The point between the eyes, which look the way the object faces. */
  eyes?: readonly [x: number, y: number];
  /** It covers its tile, so the rest of a stack stands on it. */
  ground?: boolean;
  /** The picture points right, and turns with the object. */
  turns?: boolean;
  /** Letters that tell apart the nouns with no picture of their own. */
  initials?: string;
}

const disc = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 1 ${2 * r} 0a${r} ${r} 0 1 1 ${-2 * r} 0z`;

function slab(x: number, y: number, width: number, height: number, r: number): string {
  const [across, down] = [width - 2 * r, height - 2 * r];
  const corner = (dx: number, dy: number): string => `a${r} ${r} 0 0 1 ${dx} ${dy}`;
  return `M${x + r} ${y}h${across}${corner(r, r)}v${down}${corner(-r, r)}h${-across}${corner(-r, -r)}v${-down}${corner(r, -r)}z`;
}

const FLOOR = slab(1, 1, 38, 38, 4);

const CREATURES: Record<string, Sprite> = {
  baba: { colour: "#fdf3e3", body: slab(7, 12, 26, 22, 10) + disc(12, 11, 5) + disc(28, 11, 5), eyes: [20, 22] },
  keke: { colour: "#ff9457", body: "M20 5c5 6 14 13 14 21 0 6-6 9-14 9S6 32 6 26c0-8 9-15 14-21z", eyes: [20, 24] },
  me: { colour: "#c38bff", body: slab(9, 8, 22, 22, 7), limbs: "M15 29v5M25 29v5M9 22l-4 3M31 22l4 3", eyes: [20, 18] },
  fofo: { colour: "#6fdc9a", body: "M6 33V24a14 14 0 0 1 28 0v9z", limbs: "M20 11V6l5-1", eyes: [20, 23] },
  jiji: { colour: "#ffd166", body: "M7 7l8 6h10l8-6v18c0 6-6 9-13 9S7 31 7 25z", eyes: [20, 22] },
  ghost: { colour: "#ffb3da", body: "M8 35V18a12 12 0 0 1 24 0v17l-4-4-4 4-4-4-4 4-4-4z", eyes: [20, 18] },
  robot: {
    colour: "#a9bdd6",
    body: slab(7, 13, 26, 21, 3) + disc(20, 6, 2.5),
    limbs: "M20 7v7",
    marks: "M15 29h10",
    eyes: [20, 21],
  },
  bat: { colour: "#9d8cff", body: "M2 13l11 4 1-7 4 4h4l4-4 1 7 11-4-2 14-6-2-4 4-6 3-6-3-4-4-6 2z", eyes: [20, 21] },
  bird: {
    colour: "#62c6ff",
    body: `${disc(20, 19, 11)}M29 15l9 4-9 4zM2 11l12 5-4 7z`,
    limbs: "M17 30v5M23 30v5",
    eyes: [20, 17],
  },
  crab: {
    colour: "#ff7a70",
    body: slab(8, 17, 24, 14, 7) + disc(7, 11, 4) + disc(33, 11, 4),
    limbs: "M7 12l4 9M33 12l-4 9M11 29l-4 5M29 29l4 5",
    eyes: [20, 23],
  },
  jelly: {
    colour: "#6fe3e1",
    body: "M7 23v-4a13 13 0 0 1 26 0v4z",
    limbs: "M12 24q-3 5 0 10M20 24q3 5 0 11M28 24q-3 5 0 10",
    eyes: [20, 16],
  },
  bunny: { colour: "#f3d9f0", body: disc(20, 25, 11) + slab(12, 3, 6, 17, 3) + slab(22, 3, 6, 17, 3), eyes: [20, 25] },
  fox: { colour: "#f08a4b", body: "M6 5l10 8h8l10-8 2 17-16 13L4 22z", holes: disc(20, 30, 2), eyes: [20, 21] },
  snail: {
    colour: "#d9b36c",
    body: disc(14, 21, 11) + slab(3, 28, 32, 7, 3) + slab(23, 14, 15, 20, 7),
    limbs: "M27 15l-1-7M34 15l1-7",
    marks: "M14 21a2 2 0 0 1 4 0 5 5 0 0 1-10 0 7 7 0 0 1 8-7",
    eyes: [30, 22],
  },
  skull: {
    colour: "#f2647c",
    body: slab(7, 6, 26, 21, 10) + slab(13, 22, 14, 12, 2),
    holes: disc(14.5, 18, 3.6) + disc(25.5, 18, 3.6),
    marks: "M17.5 29v5M22.5 29v5",
  },
};

const THINGS: Record<string, Sprite> = {
  rock: { colour: "#c9a173", body: "M5 27l4-13 9-6 11 3 6 12-3 10H10z", marks: "M18 9l3 10 13 4M21 19l-6 7" },
  flag: { colour: "#ffd84d", body: "M12 6l22 8-22 9z", limbs: "M12 6v28M8 34h8" },
  key: { colour: "#f5c542", body: disc(12, 20, 8), limbs: "M19 20h16v6M29 20v5", holes: disc(11, 20, 3) },
  door: { colour: "#e0705a", body: "M9 35V16a11 11 0 0 1 22 0v19z", holes: `${disc(20, 19, 3)}M18.5 20h3l1 7h-5z` },
  box: { colour: "#d6904f", body: slab(7, 7, 26, 26, 3), marks: "M12 12h16v16H12zM12 28l16-16" },
  love: { colour: "#ff74a8", body: "M20 34C9 26 5 21 5 15a8 8 0 0 1 15-3 8 8 0 0 1 15 3c0 6-4 11-15 19z" },
  star: { colour: "#ffe98a", body: "M20 4l4.7 10.5L36 15.7l-8.4 7.7L30 35l-10-6-10 6 2.4-11.6L4 15.7l11.3-1.2z" },
  tree: { colour: "#58c26f", body: "M20 3l10 13h-4l8 13H6l8-13h-4z", limbs: "M20 29v6" },
  cog: {
    colour: "#9fb0c0",
    body: disc(20, 20, 11),
    limbs: "M20 6v28M6 20h28M10 10l20 20M30 10L10 30",
    holes: disc(20, 20, 4.5),
  },
  bolt: { colour: "#fff06a", body: "M24 3L9 23h9l-3 14 16-21h-9z" },
  fire: { colour: "#ff8040", body: "M21 4c1 8 11 11 11 21a12 11 0 0 1-24 0c0-4 2-7 4-9l3 4c3-4 2-11 6-16z" },
  orb: { colour: "#e58cff", body: disc(20, 20, 12), marks: "M13 19a7 7 0 0 1 6-6" },
  flower: {
    colour: "#b9a4ff",
    body: disc(20, 11, 6) + disc(29, 20, 6) + disc(20, 29, 6) + disc(11, 20, 6),
    holes: disc(20, 20, 3.5),
  },
  fruit: { colour: "#f0566a", body: disc(20, 23, 11), limbs: "M20 13V7l6-2" },
  moon: { colour: "#ffe9a8", body: "M25 5a15 15 0 1 0 9 24A14 14 0 0 1 25 5z" },
  pillar: { colour: "#a3abc4", body: "M9 5h22v5h-4v20h4v5H9v-5h4V10H9z", marks: "M18 12v16M22 12v16" },
  fence: { colour: "#b98a5e", body: "M8 35V10l4-5 4 5v25zM24 35V10l4-5 4 5v25z", limbs: "M2 17h36M2 28h36" },
  line: { colour: "#d5d9ea", body: disc(20, 20, 5) },
  bomb: { colour: "#8e97b8", body: disc(18, 24, 11), limbs: "M24 16l4-6 6-2", marks: "M12 23a6 6 0 0 1 5-5" },
  cactus: { colour: "#5cc486", body: slab(15, 4, 10, 32, 5), limbs: "M8 13v9h8M32 10v9h-8" },
  cheese: { colour: "#ffd45e", body: "M4 19L28 8l8 11v13H4z", holes: disc(13, 25, 2.5) + disc(27, 24, 3) },
  arm: { colour: "#f2b8a0", body: slab(4, 24, 27, 10, 5) + slab(23, 12, 9, 22, 4) + disc(26, 10, 6) + disc(14, 25, 7) },
  bean: {
    colour: "#a6d65f",
    body: "M13 7c8-3 10 4 10 9s11 3 11 11c0 7-10 9-18 5S3 11 13 7z",
    marks: "M12 15q0 8 6 11",
  },
  bone: {
    colour: "#eee6d2",
    body: slab(8, 16, 24, 8, 1) + disc(8, 16, 5) + disc(8, 24, 5) + disc(32, 16, 5) + disc(32, 24, 5),
  },
  brain: {
    colour: "#ffa3b8",
    body: disc(14, 14, 8) + disc(26, 14, 8) + disc(12, 24, 9) + disc(28, 24, 9) + disc(20, 20, 6),
    marks: "M20 10v18M8 19q5-2 7 2M32 19q-5-2-7 2M11 27l4-1M29 27l-4-1",
  },
  chair: { colour: "#c98f5a", body: slab(10, 4, 6, 20, 2) + slab(10, 20, 21, 6, 2), limbs: "M12 25v10M29 25v10" },
  chili: {
    colour: "#f4503f",
    body: "M22 13c3-5 12-3 11 4-2 12-14 19-29 16 10-4 14-11 18-20z",
    limbs: "M29 11q0-5 5-6",
  },
  hotdog: {
    colour: "#e8a25c",
    body: slab(7, 11, 26, 18, 7) + slab(2, 16, 36, 8, 4),
    marks: "M8 16h24M8 24h24M10 21l4-2 4 2 4-2 4 2 4-2",
  },
  palm: {
    colour: "#4fc98a",
    body: "M20 11Q9 1 3 17q9-5 17-3 8-2 17 3Q31 1 20 11zM20 12Q9 15 9 25q5-7 11-10 6 3 11 10 0-10-11-13z",
    limbs: "M20 13q2 12-1 22M14 35h10",
  },
  paper: { colour: "#e9ecf5", body: "M9 4h15l8 8v24H9z", marks: "M24 4v8h8M14 18h13M14 24h13M14 30h8" },
  scissors: {
    colour: "#b7c4dc",
    body: disc(12, 30, 6) + disc(28, 30, 6),
    limbs: "M14 26L29 5M26 26L11 5",
    holes: disc(12, 30, 3) + disc(28, 30, 3),
  },
  table: { colour: "#b57d4f", body: slab(3, 12, 34, 7, 2), limbs: "M9 18v15M31 18v15M9 24h22" },
  yes: { colour: "#5fd6a2", body: "M5 22l5-5 7 7L31 8l5 5-19 21z" },
  no: { colour: "#ff6b7d", body: "M7 12l5-5 8 8 8-8 5 5-8 8 8 8-5 5-8-8-8 8-5-5 8-8z" },
  level: {
    colour: "#8fb4ff",
    body: slab(6, 6, 28, 28, 7),
    holes: disc(14, 26, 3) + disc(26, 14, 3),
    marks: "M14 26v-6h12v-6",
  },
  cursor: { colour: "#ff9ad5", body: disc(20, 20, 2), limbs: "M5 13V5h8M27 5h8v8M35 27v8h-8M13 35H5v-8" },
};

const GROUNDS: Record<string, Sprite> = {
  wall: { colour: "#7683a3", body: FLOOR, marks: "M1 13.5h38M1 26.5h38M20 1v12M10 14v12M30 14v12M20 27v12" },
  brick: { colour: "#7a4a44", body: FLOOR, marks: "M1 20h38M14 1v19M27 20v19" },
  hedge: { colour: "#2d6b45", body: FLOOR, marks: "M7 16q5-7 10 0M22 14q5-7 10 0M14 30q5-7 10 0" },
  tile: { colour: "#424b66", body: FLOOR, marks: "M20 7l13 13-13 13L7 20z" },
  water: {
    colour: "#3585dc",
    body: FLOOR,
    marks: "M7 14q3-4 6.5 0t6.5 0 6.5 0 6.5 0M7 27q3-4 6.5 0t6.5 0 6.5 0 6.5 0",
  },
  lava: { colour: "#dd5a26", body: FLOOR, marks: disc(12, 13, 3.5) + disc(28, 19, 2.5) + disc(17, 29, 3) },
  ice: { colour: "#7dbbd6", body: FLOOR, marks: "M7 18L18 7M9 26L26 9M25 33l8-8" },
  grass: { colour: "#3f9455", body: FLOOR, marks: "M8 11l3 6 3-6M24 15l3 6 3-6M13 26l3 6 3-6" },
  belt: { colour: "#6c68b5", body: FLOOR, marks: "M9 11l8 9-8 9M23 11l8 9-8 9", turns: true },
};

const SPRITES: ReadonlyMap<string, Sprite> = new Map([
  ...Object.entries({ ...CREATURES, ...THINGS }),
  ...Object.entries(GROUNDS).map(([name, sprite]) => [name, { ...sprite, ground: true }] as const),
]);

const TOKEN_SHAPES = [
  disc(20, 20, 14),
  "M20 4l14 8v16l-14 8-14-8V12z",
  "M20 3l17 17-17 17L3 20z",
  "M20 4l16 12-6 18H10L4 16z",
];

/** Any other noun is a token, whose shape and hue follow from its name. */
export function spriteOf(noun: string): Sprite {
  return SPRITES.get(noun) ?? tokenOf([...noun.slice(0, 40)]);
}

function tokenOf(letters: string[]): Sprite {
  const hash = letters.reduce((sum, letter) => (sum * 131 + letter.charCodeAt(0)) % 9973, 7);
  const body = TOKEN_SHAPES[hash % TOKEN_SHAPES.length] as string;
  return { colour: `hsl(${(hash * 47) % 360} 70% 72%)`, body, initials: letters.slice(0, 3).join("") };
}
