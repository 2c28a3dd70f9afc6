package toolbridge.calls

import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.flow.MutableStateFlow
import kotlinx.coroutines.flow.update
import kotlinx.coroutines.launch
import toolbridge.Call
import toolbridge.Outcome
import toolbridge.journal.Entry
import toolbridge.journal.Journal
import toolbridge.link.Connection
import toolbridge.link.log
import toolbridge.wire.newId
import java.io.IOException
import java.util.concurrent.atomic.AtomicInteger

private val FINAL_STATES = setOf("completed", "failed", "denied", "expired", "cancelled")

/**
 * Decides which calls to take up: those that the backend offers, and those that an ended run left in
 * the journal. It knows no transport. A stale offer does no harm, because its claim is refused.
 */
internal class Runner(
    val setup: Setup,
    val connection: Connection,
    private val prompts: Prompts,
    private val scope: CoroutineScope,
    private val onOutcome: (callId: String, Outcome) -> Unit,
) {
    data class Activity(val running: Int = 0, val ended: Int = 0)

    val activity = MutableStateFlow(Activity())
    val openStreams = AtomicInteger()

    /** Apart from the others, so that tools which block cannot hold up a lease. */
    val toolThreads = Dispatchers.IO.limitedParallelism(setup.concurrency)

    private var journal: Journal? = null
    private var installId: String? = null
    private var takesMore = true
    private val offers = LinkedHashMap<String, Call>()
    private val leftovers = LinkedHashSet<String>()
    private val declined = HashSet<String>()
    private val runs = HashMap<String, CallRun>()

    fun tools() = setup.tools.value.filterValues { it.missingAt(connection.level) == null }

    /** A new connection is told afresh what is open, but not what has ended meanwhile. */
    @Synchronized
    fun welcomed(journal: Journal, installId: String) {
        this.journal = journal
        this.installId = installId
        offers.clear()
        declined.clear()
        runs.values.forEach { it.claim.renewSoon() }
        lookAtJournal()
    }

    @Synchronized
    fun hear(call: Call) {
        val isOurs = call.installId == null || call.installId == installId
        val run = runs[call.id]
        if (call == run?.call || offers[call.id]?.let { it.isNewerThan(call) } == true) return
        val waits = isOurs && (call.state == "queued" || call.state == "awaiting_consent")
        if (waits) offers[call.id] = call else offers.remove(call.id)
        if (!isOurs || call.state != "awaiting_consent") prompts.movedOn(call)
        if (!isOurs || call.state in FINAL_STATES) {
            declined.remove(call.id)
            if (run != null && call.isNewerThan(run.call)) run.claim.lost.complete(Unit)
        } else if (call.state != "running") {
            run?.claim?.renewSoon() // the claim may have lapsed, or Redis may have lost it
        }
        takeUp()
    }

    /** Another run may have ended since the last look, and left calls behind. */
    @Synchronized
    fun lookAtJournal() {
        leftovers.clear()
        leftovers += journal?.openCalls().orEmpty() - runs.keys
        takeUp()
    }

    @Synchronized
    fun toolsDeclared() {
        declined.clear()
        takeUp()
    }

    @Synchronized
    fun takeNoMore() {
        takesMore = false
    }

    @Synchronized
    fun halt() {
        takesMore = false
        runs.values.forEach(CallRun::halt)
    }

    /** The calls that this run has or would take, if it had the time. */
    @Synchronized
    fun unfinished(): Set<String> = runs.keys + candidates().filter { journal?.take(it)?.use { true } == true }

    private fun candidates(): List<String> {
        val tools = tools()
        val queued = offers.values.filter { it.state == "queued" && it.tool in tools }.map { it.id }
        return (leftovers + queued).filter { it !in runs && it !in declined }
    }

    private fun takeUp() {
        val tools = tools()
        for (call in offers.values.filter { it.state == "awaiting_consent" && it.tool in tools }) {
            prompts.show(call)
            offers.remove(call.id)
        }
        for (callId in candidates()) {
            if (!takesMore || runs.size >= setup.concurrency) return
            val record = journal?.take(callId) ?: continue
            leftovers.remove(callId)
            val entry = entryFor(callId, record)
            if (entry == null) record.close() else launch(CallRun(entry, record, this), record)
        }
    }

    private fun entryFor(callId: String, record: Journal.Record): Entry? = try {
        record.readOpen() ?: offers.remove(callId)?.let { call ->
            // A call that has run here is offered again if Redis has lost writes.
            record.readFinished()?.takeIf { it.call.asksTheSameAs(call) }?.copy(call = call) ?: Entry(call, newId())
        }
    } catch (error: IOException) {
        log.warning("Call $callId is left alone, because it may have run. ${error.message}")
        declined += callId
        null
    }

    private fun launch(run: CallRun, record: Journal.Record) {
        runs[run.call.id] = run
        activity.update { it.copy(running = runs.size) }
        var outcome = Outcome.UNFINISHED
        scope.launch { outcome = run.serve() }.invokeOnCompletion { cause ->
            record.close()
            ended(run, outcome, wasCutShort = cause != null)
        }
    }

    @Synchronized
    private fun ended(run: CallRun, outcome: Outcome, wasCutShort: Boolean) {
        runs.remove(run.call.id)
        if (run.isDeclined) {
            declined += run.call.id
            offers.getOrPut(run.call.id) { run.call }
        }
        onOutcome(run.call.id, outcome)
        if (!wasCutShort) takeUp()
        activity.update { Activity(runs.size, it.ended + 1) }
    }
}

/** An id is used again if Redis has forgotten its call, and revisions then start over. */
internal fun Call.isNewerThan(other: Call) = compareValuesBy(this, other, Call::createdAt, Call::revision) > 0

private fun Call.asksTheSameAs(other: Call) = tool == other.tool && arguments == other.arguments &&
    inputFiles.map { it.sha256 } == other.inputFiles.map { it.sha256 }
