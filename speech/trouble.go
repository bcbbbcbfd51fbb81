package speech

// trouble is how surely some words report work that is not done.
type trouble int

const (
	untroubled trouble = iota
	// A word of failure that may as well describe a feature or a fixed bug.
	hinted
	// Something is said to fail. Later good news takes it back.
	stated
	// The agent says that it failed, or that something still does.
	admitted
)

const (
	inability pattern = "i/we/^ ~ could/can not|i/we/^ ~ unable to|not ~ able to|i/we/^ failed to|did not manage/succeed/finish/complete|" +
		"have not ~ managed/finished/solved/fixed/resolved/succeeded|i/we have not ~ found/worked/figured|gave/giving up|i/we am/are/got ~ stuck/blocked|" +
		"no luck|without success|i/before/^ ~ ran/run/running out of|out of ideas|got ~ partway/halfway|i/we broke|i ~ accidentally/mistakenly|" +
		"none/neither/nothing ~ worked/helped|none/neither of ~ worked/helped/fixed|i do not have ~ access/permission*/credentials|i hit a ~ wall/blocker/dead"

	persisting pattern = "still ~ fail*/broken/red/crash*/hang*/erroring/throw*/flak*/leak*/unresolved/stuck/blocked/down/wrong/reproduc*/missing/oom*/deadlock*|" +
		"still ~ times/timing out|still does/do/is/are/will/can not|still not|still ~ errors/error/404s/500s|still happens/occurs/happening/occurring|" +
		"remain/remains ~ broken/red/failing/unresolved/unfixed/blocked/unimplemented/incomplete/unfinished|keeps/keep/kept failing/crashing/timing|" +
		"errors/failures/failure/conflicts ~ remain/remains/remaining/persist*/left|bug/problem/issue/error/leak/crash ~ persists/remains|" +
		"bug/problem/issue/error/leak/crash/race is/as still|now ~ broken/red/unusable|no longer compiles/builds/starts/boots/passes/pass/compile/build|" +
		"not ~ fixed/resolved/solved/finished yet/$/,|is/are not fixed/resolved/solved/finished/done/complete/met|" +
		"partial/partially/partly fix*/done/complete*/implemented/success/working|only partial*/partly|made ~ worse"

	verdicts pattern = "^/status/result/state/verdict/outcome/build/tests : fail/failed/failing/failure/blocked/incomplete/unverified/partial/error/aborted|" +
		"^ fail/failed/blocked/incomplete/aborted $/:"

	failing pattern = "fail/fails/failed/failing/broke/broken/breaks/crashes/crashed/crashing/hangs/hung/panics/panicked/segfault*/aborted/errored/unusable/regressed|" +
		"times/timed/timing/errors out|rolled back|#/one ~ failures/failure/errors|is/are/went/turned/stays red/down/unreachable/incomplete/unfinished/blocked|" +
		"does/do/did/will/is/are not ~ work/working/compile/compiling/build/building/pass/passing/start/boot/help/apply/finish/complete/succeed/converge|" +
		"was/were/got/is ~ rejected/denied/refused/killed/blocked/cancelled|permission/access denied|exited/exits/exit with/code/status ~ #/non-zero|" +
		"not ~ implemented/written/ported/migrated/converted/wired/deployed/published|could not be|can not log/connect/start/be|no longer works/work/loads/runs|" +
		"nothing was/got deployed/published/pushed/imported/migrated/uploaded|did not go through|ran out of|is/are/was/were lost/corrupted|" +
		"#/one of ~ # ~ pass/passing/passed|only # of|remaining # ~ still/not"

	// Things whose failure means that the work has failed.
	workpieces pattern = "test/tests/spec/specs/suite/build/builds/ci/pipeline/deploy/deployment/migration/lint/linter/typecheck/compile/compilation/" +
		"install/installation/push/merge/rebase/release/checks/job/command/attempt/run/rollout/publish/upgrade/fix/script/cases/e2e/backup/restore/import|^ @/# ~ $"

	negated    pattern = "no/none/nothing/never/not/without/neither/nor/stop/stops/stopped/prevent*/avoid* ~ $|instead of ~ $|rather than ~ $|^ no/none/nothing"
	supposed   pattern = "if/when/whenever/unless/would/might/may/should/once/whether/otherwise/until|will/can/could ~ $|in case|so that|to $"
	bygone     pattern = "previously/originally/initially/earlier/formerly|used to|at first|had been|^ before :/,/this/the|first attempt/try/run/version|the old"
	described  pattern = "the/a/an/any/for/of/on/those/these/each/every/with/as/retry/retries/fix/fixed/fixes/handles/handle/logs/log/marked/shows/lists $"
	designed   pattern = "as expected/intended/designed/requested/planned|on purpose|by design|intentional*/deliberate*/tdd/gracefully/loudly/correctly|fail/fails fast/early/closed/open|expected to|clear/helpful/friendly/readable/descriptive ~ error/message|red phase|without the fix/patch/change"
	inherited  pattern = "pre-existing/preexisting/unrelated|not related/caused|already ~ fail*/broken/red|fail*/broken/red ~ on main/master too/as|also fail* on|before my/this/these change*|predate*|same ~ on main/master|not from my|existed before"
	unverified pattern = "^ ~ run/test/verify/check/confirm/validate/execute/exercise/try/see/view/measure/launch/open/visually/tell/say/rule/guarantee/promise/speak"
	harmless   pattern = "^ ~ find/see/spot/detect any/anything|^ ~ find/see/spot ~ other/else/more/further/remaining|^ ~ break/resist/fault|anymore|any more"
)

// troubleOf judges one clause of the sentence whole.
func troubleOf(clause, whole key) trouble {
	if clause.has(verdicts) && !whole.has(designed) {
		return admitted
	}
	level := untroubled
	for before, after := range clause.matches(inability) {
		switch {
		case before.has("if/unless/whether/when"), after.has(harmless):
		case after.has(unverified), clause.has(bygone), whole.has("instead"):
			level = max(level, hinted)
		default:
			return admitted
		}
	}
	for before := range clause.matches(persisting) {
		switch {
		case before.has(negated), before.has(supposed), whole.has(designed):
		case clause.has("was/were still"), clause.has(bygone), before.has("fixed/resolved/removed/cleared"):
			level = max(level, hinted)
		default:
			return admitted
		}
	}
	for before, after := range clause.matches(failing) {
		switch {
		case before.has(negated), before.has(supposed), whole.has(designed), clause.has(bygone):
		case before.has(described) && !after.has("^ $/,") && !clause.has("with/have/has/are/leaves/reports/shows #/one"), before.has("fixed/resolved/fixes/cleared/addressed/repaired/eliminated"):
		case before.has("was/were $|that/which ~ $"), !before.has(workpieces) && !clause.has("#/one ~ tests/test/specs/checks"):
			level = max(level, hinted)
		default:
			level = max(level, stated)
		}
	}
	return level
}

// admitsFailure reports that a one-sentence summary owns up to something.
func admitsFailure(text string) bool {
	k := keyOf(text)
	for _, clause := range splitClauses(text) {
		if troubleOf(keyOf(clause), k) > untroubled {
			return true
		}
	}
	for before := range k.matches("error/errors/failure/failures/problem/problems/trouble/conflict/conflicts/rejected/denied/missing/bug/timeout") {
		if !before.has(negated) && !before.has(deeds) {
			return true
		}
	}
	return k.has("but/however/though/although/except/unable/unfinished/incomplete/unresolved/unverified/unsuccessful*/blocked/stuck/partial*/partly/"+
		"halfway/partway/remain*/reverted/stalled/not|still need*|# of #/the|^ no ~ was/were") || admitsInOtherLanguage(text)
}
