/** The editor's slots from object000 on, each as its column and row in the tile grid and, unless it is spare, its name. */
const SLOTS = `
  1,0=baba 2,0=keke 3,0=rock 4,0=text_grass 5,0=tile 6,0=text_and 7,0=text_hide 8,0=text_follow 9,0=text_float
  10,0=text_lonely 11,0=lava 0,1=water 1,1=wall 2,1=text_empty 3,1=text_tile 4,1=text_weak 5,1=text_near 6,1=cloud
  7,1=pillar 8,1=text_fungus 9,1=text_baba 10,1=text_keke 11,1=text_flag 0,2=flag 1,2=ice 2,2=text_shift 3,2=rose
  4,2=text_all 5,2=text_right 6,2=text_cloud 7,2=text_pillar 8,2=fungus 9,2=text_rock 10,2=text_lava 11,2=text_wall
  0,3=text_ice 1,3=text_is 7,3=text_rose 3,3=text_more 4,3=text_safe 5,3=text_up 6,3=star 0,11=text_word
  8,3=text_fruit 9,3=text_water 10,3=text_win 11,3=text_push 0,4=text_stop 1,4=text_move 2,4=text_best 3,4=text_tele
  4,4=hand 5,4=text_left 6,4=text_star 7,4=text_red 8,4=fruit 9,4=text_melt 10,4=text_hot 11,4=text_you 0,5=text_not
  1,5=text_sink 2,5=love 3,5=door 4,5=text_hand 5,5=text_down 6,5=dust 7,5=text_flower 8,5=text_tree 10,10=ghost
  10,5=text_defeat 11,5=skull 0,6=grass 1,6=text_skull 2,6=text_love 3,6=text_door 4,6=text_text 5,6=text_sleep
  6,6=text_dust 7,6=text_blue 8,6=tree 9,6=key 10,6=text_key 11,6=text_open 0,7=text_shut 1,7=text_has 2,7=box
  3,7=text_box 4,7=belt 5,7=text_make 6,7=text_fall 7,7=flower 8,7=text_fence 9,7=text_belt 10,7=me 11,7=text_me
  2,8=text_swap 3,8=text_pull 4,8=text_on 6,8=moon 11,10=text_ghost 8,8=fence 0,9=hedge 1,9=text_hedge 2,9=text_level
  3,9=text_orb 4,9=orb 5,9=text_bonus 6,9=text_moon 7,9=text_group 8,9=text_line 9,9=brick 10,9=text_brick
  11,9=text_wonder 0,10=text_eat 1,10=text_statue 2,10=statue 9,10=text_facing 8,10=line 7,10=text_fear 6,10=text_sad
  0,12 1,12 2,12 3,12 4,12 5,12 6,12 7,12 8,12 9,12 10,12 11,12 12,12 0,13 1,13 2,13 3,13 4,13 5,13 6,13 7,13 8,13
  9,13 10,13 11,13 12,13 13,13 14,13 15,13 16,13 5,10=cursor 0,14 1,14 2,14 3,14 4,14`;

const LISTED = SLOTS.trim()
  .split(/\s+/)
  .map((entry, number) => {
    const [place = "", name] = entry.split("=");
    return { place, slot: slotNumbered(number), name };
  });

/** Each "column,row" has a slot, such as `object041`, by which a level redefines it. */
export const SLOT_AT: ReadonlyMap<string, string> = new Map(LISTED.map(({ place, slot }) => [place, slot]));

/** By slot. A spare one has none. */
export const DEFAULT_NAMES: ReadonlyMap<string, string> = new Map(
  LISTED.flatMap(({ slot, name }) => (name ? [[slot, name] as const] : [])),
);

/** The slot that `object041` or `041` stands for. */
export function slotWritten(text: string): string | undefined {
  const number = /^(?:object)?(\d{1,3})$/i.exec(text)?.[1];
  return number && slotNumbered(Number(number));
}

function slotNumbered(number: number): string {
  return `object${String(number).padStart(3, "0")}`;
}
