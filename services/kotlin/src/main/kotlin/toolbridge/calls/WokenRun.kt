package toolbridge.calls

import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.awaitCancellation
import kotlinx.coroutines.flow.first
import kotlinx.coroutines.withContext
import kotlinx.coroutines.withTimeoutOrNull
import toolbridge.Outcome
import toolbridge.Transport
import toolbridge.WakeReport
import toolbridge.link.Moment
import toolbridge.link.PATIENCE
import toolbridge.link.firstOf
import java.util.concurrent.ConcurrentHashMap
import kotlin.time.Duration

/** A session over HTTP that ends when there is nothing to do, or within [budget]. */
internal suspend fun runWithin(setup: Setup, budget: Duration, linger: Duration): WakeReport {
    require(budget.isPositive()) { "The budget must be more than zero, not $budget." }
    val began = Moment()
    val grace = minOf(LONGEST_GRACE, budget / 4)
    val outcomes = ConcurrentHashMap<String, Outcome>()
    // Nobody is looking at the screen, so prompts stay open and are reported.
    val session = Session(setup, Transport.HTTP, onConsent = { awaitCancellation() }) { callId, outcome ->
        if (outcome == Outcome.DROPPED) outcomes.putIfAbsent(callId, outcome) else outcomes[callId] = outcome
    }
    return withContext(Dispatchers.IO) {
        session.serve(grace) {
            // A call that started in the second half would likely be cut short, and could never run again.
            firstOf({ session.awaitQuiet(linger) }, { began.awaitAge(budget / 2) })
            session.runner.takeNoMore()
            firstOf({ session.runner.activity.first { it.running == 0 } }, { began.awaitAge(budget - grace) })
        }
        val unfinished = session.runner.unfinished().associateWith { Outcome.UNFINISHED }
        val cause = session.connection.failure ?: "The backend did not answer in time."
        val failure = cause.takeUnless { session.hasCaughtUp.isCompleted }
        WakeReport(unfinished + outcomes, session.prompts.waiting(), failure)
    }
}

private suspend fun Session.awaitQuiet(linger: Duration) {
    // Without a network, a long budget is not spent on trying. WorkManager knows better when to.
    withTimeoutOrNull(PATIENCE) { connection.link.first { it != null } } ?: return
    hasCaughtUp.await()
    declarations.awaitDeclared()
    do {
        val quiet = runner.activity.first { it.running == 0 }
    } while (withTimeoutOrNull(linger) { runner.activity.first { it != quiet } } != null)
}
