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

/** Serves over HTTP until there is nothing to do, and returns within [budget]. */
internal suspend fun runWithin(setup: Setup, budget: Duration, linger: Duration): WakeReport {
    require(budget.isPositive()) { "The budget must be more than zero, not $budget." }
    val began = Moment()
    val grace = minOf(LONGEST_GRACE, budget / 4)
    val outcomes = ConcurrentHashMap<String, Outcome>()
    fun note(callId: String, outcome: Outcome) {
        if (outcome == Outcome.DROPPED) outcomes.putIfAbsent(callId, outcome) else outcomes[callId] = outcome
    }
    val signOuts = setup.signOuts.value
    return withContext(Dispatchers.IO) {
        var session: Session
        var unfinished: Set<String>
        do {
            // Nobody is looking at the screen, so prompts stay open and are reported.
            session = Session(setup, Transport.HTTP, onConsent = { awaitCancellation() }, onOutcome = ::note)
            session.serveWithin(began, budget, grace, linger)
            unfinished = session.runner.unfinished()
            // A call may have come as the session ended, or another run may have served it since it was
            // offered. While calls may still start, a new session finds out which.
            val mayGoOn = session.hasCaughtUp.isCompleted && setup.signOuts.value == signOuts && began.age < budget / 2
        } while (unfinished.isNotEmpty() && mayGoOn)
        val failure = session.connection.whyNotServed().takeUnless { session.hasCaughtUp.isCompleted }
        WakeReport(unfinished.associateWith { Outcome.UNFINISHED } + outcomes, session.prompts.waiting(), failure)
    }
}

private suspend fun Session.serveWithin(began: Moment, budget: Duration, grace: Duration, linger: Duration) {
    serve(grace) {
        // A call that started in the second half would likely be cut short, and could never run again.
        firstOf({ awaitQuiet(linger) }, { began.awaitAge(budget / 2) })
        runner.takeNoMore()
        firstOf({ runner.activity.first { it.running == 0 } }, { began.awaitAge(budget - grace) })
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
