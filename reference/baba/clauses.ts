// Written by `npm run clauses` from cases/baba/clauses.tsv.

/** The clauses that hold in only one version of the game, with that version. */
export const VERSION_OF_CLAUSE = {
  "baba.become.all": "480",
  "baba.become.itself": "480",
  "baba.become.level": "480",
  "baba.become.unprotected": "480",
  "baba.change.all-original": "480",
  "baba.change.all-outcome": "480",
  "baba.change.emptied-ghost": "448",
  "baba.change.idle-revert": "480",
  "baba.change.more-text": "480",
  "baba.change.source-last": "480",
  "baba.cond.abort-in-bracket": "448",
  "baba.cond.feeling-twice": "448",
  "baba.cond.garbled-ends": "480",
  "baba.cond.garbled-powered": "480",
  "baba.cond.no-abort": "480",
  "baba.cond.no-arguments-last": "448",
  "baba.cond.not-facing": "480",
  "baba.cond.not-facing-no-facing": "448",
  "baba.cond.not-feeling": "480",
  "baba.cond.not-feeling-any": "448",
  "baba.cond.not-lonely": "480",
  "baba.cond.not-on": "480",
  "baba.cond.not-seeing": "480",
  "baba.cond.not-seeing-hide": "448",
  "baba.cond.not-seeing-no-facing": "448",
  "baba.cond.not-without": "480",
  "baba.cond.power-asked-by-effects": "480",
  "baba.cond.power-asked-by-empties": "480",
  "baba.cond.power-asked-by-looking": "480",
  "baba.cond.power-asked-by-refresh": "480",
  "baba.cond.power-asked-by-stuck": "480",
  "baba.cond.power-asked-by-waiting": "480",
  "baba.cond.power-memory": "480",
  "baba.cond.seeing-felt": "480",
  "baba.cond.seeing-not-felt": "448",
  "baba.cond.visits-reset": "480",
  "baba.cond.without-abort": "448",
  "baba.empty.all-facing": "480",
  "baba.empty.all-ignores-not": "448",
  "baba.empty.all-no-facing": "448",
  "baba.empty.all-respects-not": "480",
  "baba.empty.bonus-destroyed": "480",
  "baba.empty.by-tile": "480",
  "baba.empty.chill-facing": "448",
  "baba.empty.chill-random": "480",
  "baba.empty.destroyed-late": "480",
  "baba.empty.every-rule": "480",
  "baba.empty.facing-test": "480",
  "baba.empty.fear-steps": "480",
  "baba.empty.first-rule-only": "448",
  "baba.empty.not-all-asks-level": "448",
  "baba.empty.not-on-empty": "448",
  "baba.empty.same-place": "480",
  "baba.empty.win-bonus": "448",
  "baba.empty.win-destroyed": "480",
  "baba.facedby.empty": "480",
  "baba.facedby.level": "480",
  "baba.facedby.negated-noun": "480",
  "baba.fall.reverse": "480",
  "baba.has.eaten-together": "480",
  "baba.hide.mimic-last-digit": "480",
  "baba.hide.mimic-rule": "480",
  "baba.hold.begins-late": "480",
  "baba.hold.no-own-steps": "480",
  "baba.hold.order": "480",
  "baba.hold.release": "480",
  "baba.hold.returns": "480",
  "baba.hold.stuck": "480",
  "baba.hold.undo": "480",
  "baba.hold.which": "480",
  "baba.icon.any-object": "448",
  "baba.icon.blank": "448",
  "baba.icon.hidden-is-there": "448",
  "baba.icon.hidden-not-stop": "448",
  "baba.icon.inherit": "448",
  "baba.icon.six": "448",
  "baba.level.all-nothing": "480",
  "baba.level.auto-write-you2": "480",
  "baba.level.bonus-safe": "480",
  "baba.level.chill": "480",
  "baba.level.collects-bonus": "480",
  "baba.level.hold": "480",
  "baba.level.not-idle-auto": "448",
  "baba.level.not-opposite": "480",
  "baba.level.not-text": "480",
  "baba.level.power-conditions": "480",
  "baba.level.power-negated": "448",
  "baba.level.power-positive": "448",
  "baba.level.revert-unlocks": "448",
  "baba.level.safe-bonus": "448",
  "baba.level.still-chill-wait": "448",
  "baba.level.text-eats": "480",
  "baba.level.tick": "448",
  "baba.level.vanish-conditions": "480",
  "baba.locked.reverse": "480",
  "baba.locked.still-not-swapped": "480",
  "baba.locked.still-swapped": "448",
  "baba.locked.still-swapped-by-swap": "480",
  "baba.move.fear-obstacles": "480",
  "baba.move.listed-first": "480",
  "baba.parse.new-words": "480",
  "baba.parse.not-and-refused": "480",
  "baba.parse.not-before-and": "448",
  "baba.parse.run-split": "480",
  "baba.pull.third-once": "448",
  "baba.pull.whole-chain": "480",
  "baba.rules.word-start-test": "480",
  "baba.select.icon-states": "448",
  "baba.select.jump-counts": "448",
  "baba.select.path": "448",
  "baba.select.wait-clears-facing": "448",
  "baba.tele.eaten-text": "480",
  "baba.tele.eaten-text-doomed": "448",
  "baba.undo.done-original": "480",
  "baba.undo.last-key": "448",
  "baba.undo.original-lost": "480",
  "baba.word.angry": "480",
  "baba.word.become": "480",
  "baba.word.facedby": "480",
  "baba.word.happy": "480",
  "baba.word.hold": "480",
  "baba.word.power2": "480",
  "baba.word.power3": "480",
  "baba.word.powered2": "480",
  "baba.word.powered3": "480",
  "baba.word.write": "480",
  "baba.write.cancel": "480",
  "baba.write.not-text-garbles": "480",
  "baba.write.protection": "480",
  "baba.write.special-targets": "480",
  "baba.write.subjects": "480",
} as const;

export type VersionedClauseId = keyof typeof VERSION_OF_CLAUSE;

export type ClauseId =
  | VersionedClauseId
  | "baba.base.cursor-select"
  | "baba.base.level-stop"
  | "baba.base.text-push"
  | "baba.basics.any-player"
  | "baba.basics.every-you"
  | "baba.basics.no-rule"
  | "baba.basics.no-you"
  | "baba.basics.overlap-at-end"
  | "baba.basics.pile-up"
  | "baba.basics.push-chain"
  | "baba.basics.push-over-stop"
  | "baba.basics.reading"
  | "baba.basics.rules-follow-text"
  | "baba.basics.shared-word"
  | "baba.basics.solid-line"
  | "baba.basics.start"
  | "baba.border.blocks"
  | "baba.border.destroys"
  | "baba.border.wraps"
  | "baba.change.all"
  | "baba.change.create"
  | "baba.change.identity"
  | "baba.change.make"
  | "baba.change.more"
  | "baba.change.negated-protection"
  | "baba.change.outcomes"
  | "baba.change.planned-first"
  | "baba.change.protection"
  | "baba.change.revert"
  | "baba.change.text"
  | "baba.change.text-is-all"
  | "baba.change.transform"
  | "baba.change.vanish"
  | "baba.cond.claiming"
  | "baba.cond.dice"
  | "baba.cond.level-argument"
  | "baba.cond.line"
  | "baba.cond.negated-argument"
  | "baba.cond.negated-noun"
  | "baba.cond.no-arguments"
  | "baba.cond.own-tests"
  | "baba.cond.powered-leaks-visits"
  | "baba.cond.seeing"
  | "baba.cond.sees-everything"
  | "baba.cond.text-argument"
  | "baba.cond.two-negated-nouns"
  | "baba.cond.without"
  | "baba.destroy.blast"
  | "baba.destroy.done"
  | "baba.destroy.eat"
  | "baba.destroy.endings"
  | "baba.destroy.fall"
  | "baba.destroy.layers"
  | "baba.destroy.order"
  | "baba.destroy.safe"
  | "baba.destroy.sink"
  | "baba.destroy.unlock"
  | "baba.empty.all"
  | "baba.empty.argument-near"
  | "baba.empty.argument-on"
  | "baba.empty.argument-sight"
  | "baba.empty.argument-without"
  | "baba.empty.as-target"
  | "baba.empty.blast-layer"
  | "baba.empty.blocks-more"
  | "baba.empty.bonus"
  | "baba.empty.boom"
  | "baba.empty.broken"
  | "baba.empty.broken-unconditional"
  | "baba.empty.derived"
  | "baba.empty.direction"
  | "baba.empty.eat-tested-ahead"
  | "baba.empty.eaten"
  | "baba.empty.eats"
  | "baba.empty.end"
  | "baba.empty.end-order"
  | "baba.empty.facing-count"
  | "baba.empty.facing-fails-bracket"
  | "baba.empty.facing-on-direction"
  | "baba.empty.fear"
  | "baba.empty.fear-border"
  | "baba.empty.feared"
  | "baba.empty.float-ignored"
  | "baba.empty.follow"
  | "baba.empty.follow-empty"
  | "baba.empty.follow-level"
  | "baba.empty.follow-once"
  | "baba.empty.has"
  | "baba.empty.held-back"
  | "baba.empty.inert"
  | "baba.empty.make"
  | "baba.empty.meets-no-object"
  | "baba.empty.move"
  | "baba.empty.not-empty-argument"
  | "baba.empty.not-ordinary"
  | "baba.empty.nudge"
  | "baba.empty.one-tile"
  | "baba.empty.open-shut-stack"
  | "baba.empty.power"
  | "baba.empty.pull"
  | "baba.empty.pull-locked"
  | "baba.empty.pull-no-swap"
  | "baba.empty.push"
  | "baba.empty.reverse"
  | "baba.empty.seeing-count"
  | "baba.empty.self-destruction"
  | "baba.empty.stop"
  | "baba.empty.subject-infix"
  | "baba.empty.subject-on"
  | "baba.empty.subject-prefix"
  | "baba.empty.swap"
  | "baba.empty.transform"
  | "baba.empty.unlock"
  | "baba.empty.weak"
  | "baba.empty.win"
  | "baba.empty.you"
  | "baba.empty.you2-fallback"
  | "baba.facing.five"
  | "baba.facing.follow"
  | "baba.facing.follow-adjacent"
  | "baba.facing.spawn"
  | "baba.facing.timing"
  | "baba.facing.turn"
  | "baba.fall.crush"
  | "baba.fall.from-border"
  | "baba.fall.lands"
  | "baba.fall.one-direction"
  | "baba.fall.order"
  | "baba.fall.repeats"
  | "baba.fall.sweeps"
  | "baba.grammar.and"
  | "baba.grammar.facing-arguments"
  | "baba.grammar.feeling-arguments"
  | "baba.grammar.not"
  | "baba.grammar.sentence"
  | "baba.grammar.verb-objects"
  | "baba.group.argument"
  | "baba.group.argument-list"
  | "baba.group.chained-conditions"
  | "baba.group.complement"
  | "baba.group.conditional-empty"
  | "baba.group.exclusion"
  | "baba.group.is-itself"
  | "baba.group.later-members-self-referring"
  | "baba.group.level-near-not-group"
  | "baba.group.membership"
  | "baba.group.mimic"
  | "baba.group.negated-exclusion"
  | "baba.group.not-group-group2"
  | "baba.group.not-group-loop"
  | "baba.group.one-stands-for-all"
  | "baba.group.outsiders"
  | "baba.group.pooled-condition-loops"
  | "baba.group.property"
  | "baba.group.self-contradiction"
  | "baba.group.self-negation-loop"
  | "baba.group.self-reference-doubles"
  | "baba.group.subject"
  | "baba.group.target"
  | "baba.group.textless-reading"
  | "baba.group.transfer"
  | "baba.group.transfer-drops-exclusions"
  | "baba.group.transfer-once"
  | "baba.group.transfer-shares-conditions"
  | "baba.group.verb-inherits-condition"
  | "baba.has.chain-order"
  | "baba.has.condemned-twice"
  | "baba.has.conditional"
  | "baba.has.drop"
  | "baba.has.drop-is-live"
  | "baba.has.drops-together"
  | "baba.has.drops-twice"
  | "baba.has.spawn-immune"
  | "baba.has.targets"
  | "baba.hide.rule-list"
  | "baba.id.creation-order"
  | "baba.id.double-push"
  | "baba.id.level-start"
  | "baba.id.next-round"
  | "baba.id.rule-order"
  | "baba.id.stacked-shift"
  | "baba.id.undo"
  | "baba.keys.fallback"
  | "baba.keys.second-set"
  | "baba.keys.wait"
  | "baba.level.above-empty"
  | "baba.level.above-level"
  | "baba.level.above-object"
  | "baba.level.all-done"
  | "baba.level.auto"
  | "baba.level.auto-keys"
  | "baba.level.auto-old-key"
  | "baba.level.bonus"
  | "baba.level.broken"
  | "baba.level.defeat"
  | "baba.level.direction"
  | "baba.level.done"
  | "baba.level.done-miscounted"
  | "baba.level.eat-float"
  | "baba.level.eaten"
  | "baba.level.eaten-float"
  | "baba.level.eats"
  | "baba.level.eats-level"
  | "baba.level.fall"
  | "baba.level.float"
  | "baba.level.hide"
  | "baba.level.hot"
  | "baba.level.icon-target"
  | "baba.level.idle-auto"
  | "baba.level.inert"
  | "baba.level.kills-one-by-one"
  | "baba.level.locked-nudge"
  | "baba.level.melt"
  | "baba.level.move"
  | "baba.level.near-level"
  | "baba.level.nominal-empty"
  | "baba.level.not-ordinary"
  | "baba.level.nudge"
  | "baba.level.player"
  | "baba.level.power"
  | "baba.level.power-idle"
  | "baba.level.protection"
  | "baba.level.pull"
  | "baba.level.push"
  | "baba.level.result-limit"
  | "baba.level.reverse"
  | "baba.level.reversed-undo"
  | "baba.level.rule-order"
  | "baba.level.shift"
  | "baba.level.sink"
  | "baba.level.still-facing"
  | "baba.level.still-pushable"
  | "baba.level.subject-exists"
  | "baba.level.subject-facing"
  | "baba.level.subject-other"
  | "baba.level.tele"
  | "baba.level.touches-empties"
  | "baba.level.transform"
  | "baba.level.turn"
  | "baba.level.unlock"
  | "baba.level.vanish"
  | "baba.level.weak"
  | "baba.level.win"
  | "baba.level.win-or-destroy-order"
  | "baba.level.without-level"
  | "baba.level.you"
  | "baba.level.you-second-keys"
  | "baba.level.you2-fallback"
  | "baba.level.zoom-offset"
  | "baba.limit.movement-attempts"
  | "baba.limit.objects"
  | "baba.limit.six-per-tile"
  | "baba.limit.too-complex"
  | "baba.locked.carried"
  | "baba.locked.condition"
  | "baba.locked.ignored"
  | "baba.locked.mover"
  | "baba.locked.pulled"
  | "baba.locked.pushed"
  | "baba.locked.self-movers"
  | "baba.locked.still"
  | "baba.locked.swap-reversed"
  | "baba.locked.swapped"
  | "baba.locked.you"
  | "baba.loop.complements"
  | "baba.loop.crash"
  | "baba.loop.fall"
  | "baba.loop.feeling"
  | "baba.loop.group"
  | "baba.loop.mimic-broken"
  | "baba.loop.near-group"
  | "baba.loop.push"
  | "baba.loop.start-doom-forgotten"
  | "baba.loop.start-keeps-rules"
  | "baba.loop.unused-rule"
  | "baba.loop.word"
  | "baba.meta.rule-changers"
  | "baba.move.attendant"
  | "baba.move.back"
  | "baba.move.back-creation"
  | "baba.move.back-restores-word"
  | "baba.move.back-two-tiles"
  | "baba.move.bounce"
  | "baba.move.contact-void"
  | "baba.move.destroyed-mover"
  | "baba.move.destruction"
  | "baba.move.eat"
  | "baba.move.eat-first"
  | "baba.move.fear"
  | "baba.move.fear-last-threat"
  | "baba.move.fear-no-facing"
  | "baba.move.fear-tie"
  | "baba.move.last-shove-decides"
  | "baba.move.late-no-bounce"
  | "baba.move.leaving"
  | "baba.move.nudge"
  | "baba.move.onward-once"
  | "baba.move.opposites-cancel"
  | "baba.move.phantom"
  | "baba.move.push"
  | "baba.move.ranks"
  | "baba.move.reverse"
  | "baba.move.same-phase-stack"
  | "baba.move.select"
  | "baba.move.select-landing"
  | "baba.move.select-running-facing"
  | "baba.move.shared-push-result"
  | "baba.move.sleep"
  | "baba.move.steps"
  | "baba.move.swap"
  | "baba.move.swap-pushed"
  | "baba.move.swap-unblocks"
  | "baba.move.unknown-kind"
  | "baba.move.unlock"
  | "baba.move.weak-mover"
  | "baba.move.weak-obstacle"
  | "baba.move.weak-pushed"
  | "baba.move.you-once"
  | "baba.order.after-movement"
  | "baba.order.condition-refresh"
  | "baba.order.direction-properties"
  | "baba.order.fixed-table"
  | "baba.order.late-rule"
  | "baba.order.movement"
  | "baba.order.nudge"
  | "baba.order.rereads"
  | "baba.order.stored-float"
  | "baba.parse.and-not-infix"
  | "baba.parse.fresh-start"
  | "baba.parse.long-letter-tail"
  | "baba.parse.long-letters"
  | "baba.parse.notes"
  | "baba.parse.overlapping-not"
  | "baba.parse.prefix-restart"
  | "baba.parse.retry-order"
  | "baba.parse.shared-not"
  | "baba.parse.shared-not-lost"
  | "baba.parse.shared-noun"
  | "baba.parse.spelled-text-unknown"
  | "baba.parse.spelling"
  | "baba.parse.spelling-overlap"
  | "baba.parse.spelling-stack"
  | "baba.parse.stacked-notes"
  | "baba.parse.stray-word-order"
  | "baba.parse.table-order"
  | "baba.parse.unsuitable-item"
  | "baba.parse.vocabulary"
  | "baba.parse.word-object-order"
  | "baba.pull.any-mover"
  | "baba.pull.chain"
  | "baba.pull.contacts"
  | "baba.pull.escapes"
  | "baba.pull.every-step"
  | "baba.pull.failed-push-remembered"
  | "baba.pull.first-blocked"
  | "baba.pull.follows"
  | "baba.pull.later-unblocked"
  | "baba.pull.moving-object"
  | "baba.pull.needs-step"
  | "baba.pull.pushed-pulls"
  | "baba.pull.pushes"
  | "baba.pull.sandwich"
  | "baba.pull.solid"
  | "baba.pull.stacked-movers"
  | "baba.pull.stacked-pullers"
  | "baba.pull.swaps"
  | "baba.pull.unhindered"
  | "baba.restart.forgets"
  | "baba.restart.history"
  | "baba.restart.setup"
  | "baba.rules.all-argument"
  | "baba.rules.all-subject"
  | "baba.rules.all-target"
  | "baba.rules.all-twice"
  | "baba.rules.bracketed-feeling"
  | "baba.rules.broken-test-nested"
  | "baba.rules.broken-timing"
  | "baba.rules.broken-unseen"
  | "baba.rules.cancel"
  | "baba.rules.cancel-feeling"
  | "baba.rules.derivation-order"
  | "baba.rules.garbled-inverse"
  | "baba.rules.known-nouns"
  | "baba.rules.listed"
  | "baba.rules.mimic-conditions"
  | "baba.rules.mimic-limit"
  | "baba.rules.mimic-once"
  | "baba.rules.not-subject"
  | "baba.rules.not-target"
  | "baba.rules.protection-garbles"
  | "baba.rules.unknown-empty"
  | "baba.rules.word-early-test"
  | "baba.rules.word-first-rule"
  | "baba.rules.word-group-condition"
  | "baba.rules.word-mimicked-member"
  | "baba.rules.word-stale"
  | "baba.rules.word-support"
  | "baba.rules.word-unsupported-freeze"
  | "baba.rules.wording"
  | "baba.save.leveltree"
  | "baba.select.old-tile"
  | "baba.select.start-delay"
  | "baba.select.twice"
  | "baba.shift.carries"
  | "baba.shift.doomed"
  | "baba.shift.facing"
  | "baba.shift.leaving"
  | "baba.shift.removed-by-back"
  | "baba.shift.several"
  | "baba.stack.alternatives"
  | "baba.stack.argument-reread"
  | "baba.stack.beyond-the-end"
  | "baba.stack.dangling"
  | "baba.stack.eleventh-word"
  | "baba.stack.infix"
  | "baba.stack.prefix"
  | "baba.stack.retry-limit"
  | "baba.stack.subject-not-reread"
  | "baba.stack.twelfth-word"
  | "baba.stack.verbless-run"
  | "baba.tele.back-pad"
  | "baba.tele.back-passenger"
  | "baba.tele.destroyed-after"
  | "baba.tele.destroyed-first"
  | "baba.tele.doomed"
  | "baba.tele.first-rule"
  | "baba.tele.listed-early"
  | "baba.tele.pair"
  | "baba.tele.random"
  | "baba.tele.survivor"
  | "baba.undo.bonus"
  | "baba.undo.counted-turns"
  | "baba.undo.done-no-reread"
  | "baba.undo.done-revives"
  | "baba.undo.earlier-bonus-lost"
  | "baba.undo.empty-history"
  | "baba.undo.hidden-state"
  | "baba.undo.level"
  | "baba.undo.next-turn-counts"
  | "baba.undo.no-effects"
  | "baba.undo.one-turn"
  | "baba.undo.restores"
  | "baba.undo.rules"
  | "baba.version.fear-before-move"
  | "baba.word.ab"
  | "baba.word.above"
  | "baba.word.all"
  | "baba.word.and"
  | "baba.word.auto"
  | "baba.word.ba"
  | "baba.word.back"
  | "baba.word.below"
  | "baba.word.besideleft"
  | "baba.word.besideright"
  | "baba.word.best"
  | "baba.word.black"
  | "baba.word.blue"
  | "baba.word.bonus"
  | "baba.word.boom"
  | "baba.word.broken"
  | "baba.word.brown"
  | "baba.word.chill"
  | "baba.word.cyan"
  | "baba.word.defeat"
  | "baba.word.deturn"
  | "baba.word.done"
  | "baba.word.down"
  | "baba.word.eat"
  | "baba.word.empty"
  | "baba.word.end"
  | "baba.word.facing"
  | "baba.word.fall"
  | "baba.word.fallleft"
  | "baba.word.fallright"
  | "baba.word.fallup"
  | "baba.word.fear"
  | "baba.word.feeling"
  | "baba.word.flat"
  | "baba.word.float"
  | "baba.word.follow"
  | "baba.word.green"
  | "baba.word.grey"
  | "baba.word.group"
  | "baba.word.group2"
  | "baba.word.group3"
  | "baba.word.has"
  | "baba.word.hide"
  | "baba.word.hot"
  | "baba.word.idle"
  | "baba.word.is"
  | "baba.word.left"
  | "baba.word.letters"
  | "baba.word.level"
  | "baba.word.lime"
  | "baba.word.lockeddown"
  | "baba.word.lockedleft"
  | "baba.word.lockedright"
  | "baba.word.lockedup"
  | "baba.word.lonely"
  | "baba.word.make"
  | "baba.word.melt"
  | "baba.word.mimic"
  | "baba.word.more"
  | "baba.word.move"
  | "baba.word.near"
  | "baba.word.nextto"
  | "baba.word.not"
  | "baba.word.nudgedown"
  | "baba.word.nudgeleft"
  | "baba.word.nudgeright"
  | "baba.word.nudgeup"
  | "baba.word.often"
  | "baba.word.on"
  | "baba.word.open"
  | "baba.word.orange"
  | "baba.word.party"
  | "baba.word.pet"
  | "baba.word.phantom"
  | "baba.word.pink"
  | "baba.word.play"
  | "baba.word.power"
  | "baba.word.powered"
  | "baba.word.pull"
  | "baba.word.purple"
  | "baba.word.push"
  | "baba.word.red"
  | "baba.word.reverse"
  | "baba.word.revert"
  | "baba.word.right"
  | "baba.word.rosy"
  | "baba.word.sad"
  | "baba.word.safe"
  | "baba.word.seeing"
  | "baba.word.seldom"
  | "baba.word.select"
  | "baba.word.sharp"
  | "baba.word.shift"
  | "baba.word.shut"
  | "baba.word.silver"
  | "baba.word.sink"
  | "baba.word.sleep"
  | "baba.word.still"
  | "baba.word.stop"
  | "baba.word.swap"
  | "baba.word.tele"
  | "baba.word.text"
  | "baba.word.turn"
  | "baba.word.up"
  | "baba.word.weak"
  | "baba.word.white"
  | "baba.word.win"
  | "baba.word.without"
  | "baba.word.wonder"
  | "baba.word.word"
  | "baba.word.yellow"
  | "baba.word.you"
  | "baba.word.you2";

/** The clauses that are bugs of the game. */
export const QUIRKS: readonly ClauseId[] = [
  "baba.become.all",
  "baba.become.level",
  "baba.border.wraps",
  "baba.change.emptied-ghost",
  "baba.cond.abort-in-bracket",
  "baba.cond.feeling-twice",
  "baba.cond.garbled-ends",
  "baba.cond.garbled-powered",
  "baba.cond.negated-argument",
  "baba.cond.no-arguments",
  "baba.cond.no-arguments-last",
  "baba.cond.not-facing-no-facing",
  "baba.cond.not-feeling-any",
  "baba.cond.not-seeing-hide",
  "baba.cond.not-seeing-no-facing",
  "baba.cond.not-without",
  "baba.cond.power-asked-by-effects",
  "baba.cond.power-asked-by-empties",
  "baba.cond.power-asked-by-looking",
  "baba.cond.power-asked-by-refresh",
  "baba.cond.power-asked-by-stuck",
  "baba.cond.power-asked-by-waiting",
  "baba.cond.power-memory",
  "baba.cond.powered-leaks-visits",
  "baba.cond.seeing-not-felt",
  "baba.cond.two-negated-nouns",
  "baba.cond.without-abort",
  "baba.empty.all-ignores-not",
  "baba.empty.all-no-facing",
  "baba.empty.blast-layer",
  "baba.empty.broken-unconditional",
  "baba.empty.chill-facing",
  "baba.empty.eat-tested-ahead",
  "baba.empty.end-order",
  "baba.empty.facing-count",
  "baba.empty.facing-fails-bracket",
  "baba.empty.facing-test",
  "baba.empty.fear-border",
  "baba.empty.fear-steps",
  "baba.empty.first-rule-only",
  "baba.empty.float-ignored",
  "baba.empty.follow-empty",
  "baba.empty.follow-level",
  "baba.empty.follow-once",
  "baba.empty.not-all-asks-level",
  "baba.empty.not-empty-argument",
  "baba.empty.not-on-empty",
  "baba.empty.one-tile",
  "baba.empty.open-shut-stack",
  "baba.empty.pull-locked",
  "baba.empty.pull-no-swap",
  "baba.empty.same-place",
  "baba.empty.seeing-count",
  "baba.empty.win-bonus",
  "baba.facedby.negated-noun",
  "baba.group.argument-list",
  "baba.group.chained-conditions",
  "baba.group.conditional-empty",
  "baba.group.later-members-self-referring",
  "baba.group.level-near-not-group",
  "baba.group.negated-exclusion",
  "baba.group.not-group-group2",
  "baba.group.not-group-loop",
  "baba.group.one-stands-for-all",
  "baba.group.pooled-condition-loops",
  "baba.group.self-negation-loop",
  "baba.group.self-reference-doubles",
  "baba.group.textless-reading",
  "baba.group.transfer-drops-exclusions",
  "baba.group.transfer-once",
  "baba.group.transfer-shares-conditions",
  "baba.group.verb-inherits-condition",
  "baba.has.chain-order",
  "baba.has.drops-twice",
  "baba.has.spawn-immune",
  "baba.hide.mimic-last-digit",
  "baba.level.above-empty",
  "baba.level.above-level",
  "baba.level.above-object",
  "baba.level.all-nothing",
  "baba.level.auto-old-key",
  "baba.level.auto-write-you2",
  "baba.level.done-miscounted",
  "baba.level.eat-float",
  "baba.level.eaten-float",
  "baba.level.idle-auto",
  "baba.level.kills-one-by-one",
  "baba.level.locked-nudge",
  "baba.level.near-level",
  "baba.level.nominal-empty",
  "baba.level.not-idle-auto",
  "baba.level.not-text",
  "baba.level.power-idle",
  "baba.level.power-negated",
  "baba.level.power-positive",
  "baba.level.reversed-undo",
  "baba.level.revert-unlocks",
  "baba.level.safe-bonus",
  "baba.level.still-chill-wait",
  "baba.level.still-facing",
  "baba.level.still-pushable",
  "baba.level.win-or-destroy-order",
  "baba.level.without-level",
  "baba.level.you-second-keys",
  "baba.level.you2-fallback",
  "baba.level.zoom-offset",
  "baba.locked.self-movers",
  "baba.locked.still-swapped",
  "baba.locked.still-swapped-by-swap",
  "baba.locked.swap-reversed",
  "baba.loop.start-doom-forgotten",
  "baba.loop.unused-rule",
  "baba.move.back-two-tiles",
  "baba.move.destroyed-mover",
  "baba.move.fear-last-threat",
  "baba.move.fear-no-facing",
  "baba.move.last-shove-decides",
  "baba.move.late-no-bounce",
  "baba.move.onward-once",
  "baba.move.select-running-facing",
  "baba.move.shared-push-result",
  "baba.move.unknown-kind",
  "baba.parse.and-not-infix",
  "baba.parse.long-letter-tail",
  "baba.parse.not-before-and",
  "baba.parse.overlapping-not",
  "baba.parse.prefix-restart",
  "baba.parse.retry-order",
  "baba.parse.shared-not-lost",
  "baba.parse.spelled-text-unknown",
  "baba.parse.stray-word-order",
  "baba.parse.word-object-order",
  "baba.pull.failed-push-remembered",
  "baba.pull.first-blocked",
  "baba.pull.later-unblocked",
  "baba.pull.sandwich",
  "baba.pull.stacked-pullers",
  "baba.pull.third-once",
  "baba.rules.all-twice",
  "baba.rules.bracketed-feeling",
  "baba.rules.broken-test-nested",
  "baba.rules.garbled-inverse",
  "baba.rules.protection-garbles",
  "baba.rules.unknown-empty",
  "baba.rules.word-early-test",
  "baba.rules.word-first-rule",
  "baba.rules.word-mimicked-member",
  "baba.rules.word-stale",
  "baba.rules.word-start-test",
  "baba.rules.word-unsupported-freeze",
  "baba.save.leveltree",
  "baba.select.jump-counts",
  "baba.select.old-tile",
  "baba.select.start-delay",
  "baba.select.wait-clears-facing",
  "baba.shift.doomed",
  "baba.shift.removed-by-back",
  "baba.stack.eleventh-word",
  "baba.stack.twelfth-word",
  "baba.tele.doomed",
  "baba.tele.eaten-text",
  "baba.tele.eaten-text-doomed",
  "baba.undo.done-no-reread",
  "baba.undo.earlier-bonus-lost",
  "baba.undo.original-lost",
  "baba.version.fear-before-move",
  "baba.write.not-text-garbles",
];
