package locate

// An edit's rank is its cost in bits, moved by what is known of this failure. The lowest is tried first.
const (
	// pointedAt is for the line of a crash or a warning, and namedThere for one that holds a named mistake's rule.
	pointedAt, namedThere = -2.0, -2.5
	// roomier is for more room in what a crash ran out of.
	roomier = -4.0
	// inEndlessLoop is for the statements of a loop that does not end.
	inEndlessLoop = -1.5
	// leastSuspect is for a statement that passing runs reach as often as failing ones, and unreached for one that the counterexample does not.
	leastSuspect, unreached = 4.0, 8.0
	// ownBuild is for an edit that costs as much time as hundreds of others.
	ownBuild = 7.0
	// secondChance is for one that ran out of time. Where the program hangs as it is, most edits leave it so.
	secondChance, secondChanceOfHang = 4.0, 9.0
	// weakForce is for the guards of a forced branch that mends hardly any of the failures.
	weakForce = 5.0
	// blindGuard is for any guard of a forced branch, since a small input is often mended by luck.
	blindGuard = 1.5

	// Building on a partial edit costs furtherEdit, and more for each input that it breaks, for
	// mending few, for a rank beyond that of a likely edit, and for each stage that is already open.
	furtherEdit, eachBreak, mendsFew, eachStage = 1.0, 2.0, 3.0, 1.0
	likelyEdit                                  = 8.0

	// An edit of up to worthWatching, that does not mend the answer, is tried again for its slope. That costs
	// watchingDraft more in a program that seldom passes, or if something speaks for the edit. Else it costs watching, since one edit is likelier to do.
	worthWatching, watchingDraft, watching = 13.0, 3.0, 9.0
	// watchingScript takes the place of watching where a recording needs no compile.
	watchingScript = 5.0
	// The stage of such an edit gains a bit each time its gain doubles, up to furthestGain.
	furthestGain = 3.0
	// breaksAll is for such an edit that fails every input which passed. A few may have passed by luck.
	breaksAll = 8.0
	// timeSpent is added to a later stage each time that the seconds that it has had double, so that none starves the first.
	// The first pays less, but it does pay: the longer that no one edit mends the program, the likelier it is to need two.
	timeSpent, timeSpentAtFirst = 2.5, 1.5
	// sameSlip is for the change that the last edit of a chain has made, in another place.
	sameSlip = -5.0
	// knownToMend is the rank of an edit that has mended something in another stage.
	knownToMend = 2.0
	// nearDifference is for the function or loop in which the first wrong state is written.
	nearDifference = -1.5
	// inFocus is for the line that writes it, and for one whose edit has moved it later.
	inFocus = -2.0
	// rival is for the other edits of that line, in the same stage.
	rival = -4.0
	// laterCrash is for the line at which a half-mended text crashes.
	laterCrash = -5.0
	// outdone is for building on an edit, when another of the same line gets further.
	outdone = 4.0

	// closeRival is how much dearer an edit may be, and still be looked for when one has been found.
	closeRival = 3.0
	// teaches is what an edit gains, among those that pass, by naming a cause.
	teaches = 4.0
	// worthWaiting is how much cheaper a batch must be than the ready edits, for the search to wait for its compile.
	worthWaiting = 2.0
	// farFetched is where a search of the usual length stops.
	farFetched = 19.0
)
