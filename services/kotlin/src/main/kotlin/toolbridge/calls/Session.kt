package toolbridge.calls

import kotlinx.coroutines.CompletableDeferred
import kotlinx.coroutines.CoroutineExceptionHandler
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.NonCancellable
import kotlinx.coroutines.SupervisorJob
import kotlinx.coroutines.delay
import kotlinx.coroutines.flow.MutableStateFlow
import kotlinx.coroutines.flow.first
import kotlinx.coroutines.launch
import kotlinx.coroutines.withContext
import kotlinx.coroutines.withTimeoutOrNull
import toolbridge.Call
import toolbridge.ConsentRequest
import toolbridge.Decision
import toolbridge.Outcome
import toolbridge.Refused
import toolbridge.Transport
import toolbridge.journal.Journal
import toolbridge.link.Connection
import toolbridge.link.Listener
import toolbridge.link.firstOf
import toolbridge.wire.Welcome
import kotlin.time.Duration
import kotlin.time.Duration.Companion.seconds

/** How long a session that is ending may take to hand in what it has. */
internal val LONGEST_GRACE = 3.seconds

private val JOURNAL_LOOKS_EVERY = 2.seconds

/** One run of a device, in the foreground or woken: it connects, serves calls, and winds down. */
internal class Session(
    private val setup: Setup,
    transport: Transport,
    onConsent: suspend (ConsentRequest) -> Decision,
    private val isConnected: MutableStateFlow<Boolean> = MutableStateFlow(false),
    onOutcome: (callId: String, Outcome) -> Unit = { _, _ -> },
) : Listener {
    private val failure = CompletableDeferred<Throwable>()

    // Not the caller's child: it goes on briefly after a cancellation, and a tool that blocks must
    // not keep the caller past its budget.
    private val job = SupervisorJob()
    private val scope = CoroutineScope(job + Dispatchers.IO + CoroutineExceptionHandler { _, e -> failure.complete(e) })

    val connection = Connection(setup.gateway, transport)
    val prompts = Prompts(connection, scope, onConsent)
    val runner = Runner(setup, connection, prompts, scope, onOutcome)
    val declarations = Declarations(runner)
    val hasCaughtUp = CompletableDeferred<Unit>()

    @Volatile
    private var journal: Journal? = null

    /** Serves until [until] returns, the caller is cancelled, or the install is signed out. */
    suspend fun serve(grace: Duration = LONGEST_GRACE, until: suspend () -> Unit) {
        val signOuts = setup.signOuts.value
        scope.launch { connection.keepOpen(declarations::takeCurrent, this@Session) }
        scope.launch { declarations.keepDeclared() }
        scope.launch { watchJournal() }
        try {
            firstOf(
                until,
                { setup.signOuts.first { it != signOuts } },
                { connection.link.collect { isConnected.value = it != null } },
                { throw failure.await() },
            )
        } catch (refusal: Refused) {
            // The revocation can end the link ahead of the sign-out's own reply.
            if (setup.signOutsUnderWay.get() == 0 && setup.signOuts.value == signOuts) throw refusal
        } finally {
            withContext(NonCancellable) {
                withContext(Dispatchers.IO) {
                    windDown(grace)
                    if (setup.signOuts.value != signOuts) journal?.erase() // what its calls have written since
                }
            }
        }
    }

    private suspend fun windDown(grace: Duration) {
        runner.halt()
        withTimeoutOrNull(grace * 0.8) { firstOf({ runner.activity.first { it.running == 0 } }, failure::await) }
        job.cancel()
        isConnected.value = false
        withTimeoutOrNull(grace * 0.1) { job.join() }
    }

    private suspend fun watchJournal(): Nothing {
        while (true) {
            delay(JOURNAL_LOOKS_EVERY)
            runner.lookAtJournal()
            journal?.forgetOldCalls()
        }
    }

    override fun welcomed(welcome: Welcome) {
        val current = setup.journalOf(welcome)
        if (journal?.let { it.folder != current.folder } == true) {
            throw Refused("unauthorized", "The new token is for another user or install than the first one.")
        }
        journal = current.also { it.forgetOldCalls() }
        declarations.note(welcome.rejected)
        prompts.welcomed()
        runner.welcomed(current, welcome.installId)
    }

    override fun heard(call: Call) = runner.hear(call)

    override fun caughtUp() {
        hasCaughtUp.complete(Unit)
    }
}
